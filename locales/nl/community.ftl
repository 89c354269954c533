# Model-made translation of ../en-US/community.ftl.

ranking-rating = Rating
ranking-wins = Overwinningen
ranking-streak = Langste winstreeks
ranking-bot = Botladder
period-all = Aller tijden
period-month = Deze maand
period-week = Deze week
leaderboard-empty = Hier staat nog niemand. Speel een ratingpartij tegen een vriend uit om op de lijst te komen: { $command }
leaderboard-empty-wins = Hier staat nog niemand. Win een ratingpartij van een vriend om op de lijst te komen: { $command }
leaderboard-empty-bot = Hier staat nog niemand. Versla de bot zonder hints of terugnemen om op de lijst te komen: { $command } met een `level`
leaderboard-past-end = Op deze pagina staat niemand.
leaderboard-rule = Voor een vaste plaats moet je winnen van of gelijkspelen tegen { $count } verschillende mensen. Volgorde: minste nog te verslaan, dan hoogste score, dan wie er het eerst was.
button-go-to-page = Pagina { $page }

count-wins = { $count ->
    [one] { $count } overwinning
   *[other] { $count } overwinningen
}
count-draws = { $count ->
    [one] { $count } remise
   *[other] { $count } remises
}
count-losses = { $count ->
    [one] { $count } nederlaag
   *[other] { $count } nederlagen
}
count-streak = { $count } achter elkaar

profile-empty = Nog geen partijen op deze server. Start er een met `/connect4` of `/tictactoe`.
profile-rank = plaats { $rank }
profile-unranked = Voorlopig. Tegenstanders te gaan (winst of gelijkspel): { $count }
profile-streak = Winstreeks: { $current } (record: { $best })
profile-ladder = Hoogste verslagen botniveau: { $level }
profile-head-to-head = { $caller } tegen { $name }: { $record }
profile-last-games = Laatste partijen
profile-won = Gewonnen van { $name }
profile-drew = Remise tegen { $name }
profile-lost = Verloren van { $name }
profile-assisted = met hints of teruggenomen zetten
profile-chart = Rating in { $game }

settings-title = Instellingen voor deze server
settings-footer = Wijzigingen gelden voor nieuwe partijen. Kanalen of rollen beperk je via Serverinstellingen → Integraties.
switch-on = aan
switch-off = uit
language-automatic = Zelfde als de server
language-of-discord = Zelfde als je Discord
theme-classic = Klassieke schijven
theme-shapes = Vormen, voor kleurenblinde spelers
theme-hearts = Hartjes
style-emoji = Emoji
style-text = Gewone tekst, voor schermlezers

abort-done = Die partij is zonder uitslag beëindigd: { $link }
abort-which = { $games ->
    [0] Die speler heeft geen lopende partijen op deze server.
   *[other] Die speler heeft { $games } lopende partijen. Voer de opdracht opnieuw uit en kies er een bij de optie `game`.
}
reset-question-player = Een nieuw seizoen starten voor { $name }? De ratings en totalen van deze speler op deze server beginnen opnieuw. De partijen blijven bewaard.
reset-question-server = Een nieuw seizoen starten voor de hele server? Alle ratings en ranglijsten beginnen opnieuw. De partijen blijven bewaard.
button-reset = Nieuw seizoen starten
reset-done = Er is een nieuw seizoen begonnen.

export-ready = Dit is alles wat ik over je heb opgeslagen.
export-needs-files = Ik mag hier geen bestanden bijvoegen. Gebruik `/privacy export` in een privébericht aan mij.
erase-question = Je gegevens op alle servers verwijderen? Je lopende partijen worden opgegeven en je ratings, naam en voorkeuren worden gewist. Dit kan niet ongedaan worden gemaakt.
button-erase = Mijn gegevens verwijderen
erase-done = Je gegevens zijn verwijderd.

help-title = Vier op een rij en boter-kaas-en-eieren
help-start =
    Beginnen
    `/connect4` of `/tictactoe`: kies een `opponent`, een `level` om tegen de bot te spelen, of geen van beide voor een open uitdaging.
    `/watch`: de bot speelt tegen zichzelf.
help-play =
    Spelen
    Tik op een knop onder het bord of gebruik `/move`. Maak een rij af om te winnen; is je tijd op, dan verlies je.
    `/games` toont je partijen, `/board` haalt er een terug en met `/forfeit` geef je er een op.
help-compete =
    Klimmen
    Partijen tussen twee mensen op een server tellen mee voor de rating. Zie `/leaderboard` en `/profile`.
help-yours =
    Aanpassen
    `/preferences`: pings en een bord voor schermlezers. `/privacy`: je gegevens exporteren of verwijderen.
    Serverbeheerders hebben `/settings` en `/moderate`.

# Model-made translation of ../en-US/community.ftl.

ranking-rating = Wertung
ranking-wins = Siege
ranking-streak = Längste Siegesserie
ranking-bot = Bot-Rangliste
period-all = Gesamt
period-month = Dieser Monat
period-week = Diese Woche
leaderboard-empty = Hier steht noch niemand. Beende eine gewertete Partie gegen Freunde, um auf die Liste zu kommen: { $command }
leaderboard-empty-wins = Hier steht noch niemand. Gewinne eine gewertete Partie gegen Freunde, um auf die Liste zu kommen: { $command }
leaderboard-empty-bot = Hier steht noch niemand. Besiege den Bot ohne Tipps und Zurücknehmen, um auf die Liste zu kommen: { $command } mit einem `level`
leaderboard-past-end = Auf dieser Seite steht niemand.
leaderboard-rule = Für die Wertung brauchst du Sieg oder Remis gegen { $count } verschiedene Leute. Reihenfolge: wem am wenigsten fehlen, dann der höchste Wert, dann wer ihn zuerst erreicht hat.
button-go-to-page = Seite { $page }

count-wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
count-draws = { $count } Remis
count-losses = { $count ->
    [one] { $count } Niederlage
   *[other] { $count } Niederlagen
}
count-streak = { $count } in Folge

profile-empty = Noch keine Partien auf diesem Server. Starte eine mit `/connect4` oder `/tictactoe`.
profile-rank = Platz { $rank }
profile-unranked = Vorläufig. Fehlende Gegner (Sieg oder Remis): { $count }
profile-streak = Siegesserie: { $current } (Rekord: { $best })
profile-ladder = Höchste besiegte Bot-Stufe: { $level }
profile-head-to-head = { $caller } gegen { $name }: { $record }
profile-last-games = Letzte Partien
profile-won = Sieg gegen { $name }
profile-drew = Remis gegen { $name }
profile-lost = Niederlage gegen { $name }
profile-assisted = mit Tipps oder Zugrücknahme
profile-chart = Wertung in { $game }

settings-title = Einstellungen für diesen Server
settings-footer = Änderungen gelten für neue Partien. Kanäle oder Rollen schränkst du unter Servereinstellungen → Integrationen ein.
switch-on = an
switch-off = aus
language-automatic = Wie der Server
language-of-discord = Wie dein Discord
theme-classic = Klassische Steine
theme-shapes = Formen, bei Farbenblindheit
theme-hearts = Herzen
style-emoji = Emojis
style-text = Nur Text, für Screenreader

abort-done = Die Partie wurde ohne Ergebnis beendet: { $link }
abort-which = { $games ->
    [0] Diese Person hat keine laufenden Partien auf diesem Server.
   *[other] Diese Person hat { $games } laufende Partien. Führe den Befehl erneut aus und wähle eine in der Option `game`.
}
reset-question-player = Neue Saison für { $name } starten? Wertungen und Bilanz dieser Person auf diesem Server beginnen von vorn. Die Partien bleiben erhalten.
reset-question-server = Neue Saison für den ganzen Server starten? Alle Wertungen und Bestenlisten beginnen von vorn. Die Partien bleiben erhalten.
button-reset = Neue Saison starten
reset-done = Eine neue Saison hat begonnen.

export-ready = Hier ist alles, was ich über dich gespeichert habe.
export-needs-files = Ich darf hier keine Dateien anhängen. Nutze `/privacy export` in einer Direktnachricht an mich.
erase-question = Deine Daten auf allen Servern löschen? Deine laufenden Partien werden aufgegeben, und deine Wertungen, dein Name und deine Einstellungen werden gelöscht. Das lässt sich nicht rückgängig machen.
button-erase = Meine Daten löschen
erase-done = Deine Daten wurden gelöscht.

help-title = Vier gewinnt und Tic-Tac-Toe
help-start =
    Loslegen
    `/connect4` oder `/tictactoe`: Wähle einen `opponent`, ein `level` für eine Partie gegen den Bot oder nichts davon für eine offene Herausforderung.
    `/watch`: Der Bot spielt gegen sich selbst.
help-play =
    Spielen
    Tippe auf einen Button unter dem Brett oder nutze `/move`. Eine vollständige Reihe gewinnt; läuft deine Zeit ab, verlierst du.
    `/games` zeigt deine Partien, `/board` holt eine zurück und mit `/forfeit` gibst du eine auf.
help-compete =
    Aufsteigen
    Partien zwischen zwei Personen auf einem Server werden gewertet. Siehe `/leaderboard` und `/profile`.
help-yours =
    Anpassen
    `/preferences`: Pings und ein Brett für Screenreader. `/privacy`: deine Daten exportieren oder löschen.
    Wer den Server verwaltet, hat `/settings` und `/moderate`.

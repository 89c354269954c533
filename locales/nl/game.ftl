# Model-made translation of ../en-US/game.ftl.

former-player = Een oud-speler
versus = { $first } vs. { $second }
piece-red = rood
piece-yellow = geel

time-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } seconden
}
time-minutes = { $count ->
    [one] { $count } minuut
   *[other] { $count } minuten
}
time-hours = { $count } uur
time-days = { $count ->
    [one] { $count } dag
   *[other] { $count } dagen
}

challenge-named = { $opponent }, { $name } daagt je uit voor { $game }
challenge-open = { $name } wil { $game } spelen. Iedereen kan accepteren
challenge-expires = verloopt { $time }
challenge-declined = { $name } heeft de uitdaging voor { $game } geweigerd.
challenge-cancelled = De uitdaging van { $name } voor { $game } is geannuleerd.
challenge-expired = De uitdaging van { $name } voor { $game } is verlopen.
terms-challenger-first = { $name } speelt met { $piece } en begint
terms-challenger-second = { $name } speelt met { $piece } en zet als tweede
terms-line = { $line } op een rij wint
terms-timer = { $time } per zet
terms-rated = Met rating: { $players }

status-to-move = { $name } is aan zet { $piece }
status-thinking = { $name } denkt na { $piece }
status-played = { $name } speelde { $move }
status-time = tijd verloopt { $time }
status-wins = { $name } wint { $piece }
status-draw = Remise
status-aborted = Afgebroken
reason-line = { $line } op een rij
reason-forfeit = { $name } gaf op
reason-timeout = de tijd van { $name } is op
reason-full = het bord is vol
reason-blocked = alle rijen zijn geblokkeerd
reason-agreed = in onderling overleg
reason-timeout-draw = de tijd van { $name } is op, maar { $opponent } kon geen rij meer afmaken
reason-left = { $name } vertrok voordat beiden hadden gezet
reason-no-first-move = { $name } zette niet op tijd
reason-unseen = de tijd van { $name } is om, maar het bord was misschien niet te zien
reason-stopped = de partij is gestopt
reason-stopped-by = gestopt door moderator { $name }

status-score = { $draws ->
    [0] Stand: { $score }
    [one] Stand: { $score }, { $draws } remise
   *[other] Stand: { $score }, { $draws } remises
}
status-picked = Kolom { $column } gekozen. Kies nu de rij.
status-draw-offered = { $name } biedt remise aan. Accepteer, of speel door om te weigeren.
status-rematch-asked = { $name } wil revanche. Druk op Revanche om te beginnen.
status-rematch-started = De revanche is hieronder begonnen.
remark-undone = De laatste twee zetten zijn teruggenomen.
remark-draw-declined = Het remiseaanbod is geweigerd.
remark-time-given-back = De bot was even offline, dus die tijd is teruggegeven.
remark-relocated = { $players }: deze partij is hierheen verplaatst omdat het kanaal weg is. De klok begint opnieuw.
board-has-moved = Deze partij is verplaatst naar een nieuwer bericht: { $link }
board-is-out-of-reach = Ik kan het bericht van de partij niet wijzigen, dus alleen jij ziet dit. `/board` plaatst het opnieuw.
board-needs-access = Ik kan dit bord alleen bijwerken als iemand erop tikt. Een beheerder kan dat oplossen door mij dit kanaal te laten zien, of door mij opnieuw aan de server toe te voegen met mijn uitnodigingslink.

unrated-bot = Zonder rating: een partij tegen de bot
unrated-assisted = Gespeeld met hints of terugnemen, dus telt niet voor de botladder
unrated-no-server = Zonder rating: voor ratings is een server met de bot nodig
unrated-server = Zonder rating: ratingpartijen staan uit op deze server
unrated-chosen = Zonder rating: een vriendschappelijke partij
unrated-daily-limit = Zonder rating: deze twee speelden de afgelopen 24 uur al { $games } ratingpartijen
unrated-repeat = Zonder rating: een herhaling van een recente partij tussen deze twee
unrated-aborted = Zonder rating: de partij is afgebroken
unrated-no-show = Zonder rating: een speler kwam niet opdagen

words-column = Kolom { $column }, van onderaf: { $pieces }.
words-row = Rij { $row }: { $pieces }.
words-cell = { $piece } op { $cell }
words-empty = leeg

button-accept = Accepteren
button-decline = Weigeren
button-cancel = Annuleren
button-play-bot = Tegen de bot
button-forfeit = Opgeven
button-offer-draw = Bied remise
button-accept-draw = Accepteer remise
button-undo = Terugnemen
button-back = Terug
button-rematch = Revanche
button-stop = Stoppen
button-previous = Vorige
button-next = Volgende

forfeit-question = Deze partij opgeven? Dat telt als nederlaag.
forfeit-question-early = Deze partij verlaten? Zolang niet beide spelers hebben gezet, eindigt ze zonder uitslag.
forfeit-question-many-exits = Deze partij opgeven? Dat telt als nederlaag, want je kunt niet meer gratis vroeg stoppen ({ $games } keer per dag).
dismissed = Oké, er is niets veranderd.
sorry-for-the-wait = Sorry voor het wachten. Daar komt-ie.
private-too-many = Alleen jij ziet dit, omdat je net veel hebt geplaatst. Probeer het over een minuut opnieuw.
private-shared-before = Alleen jij ziet dit, omdat deze partij al is gedeeld.

ping-accepted = { $name }, { $opponent } heeft je uitdaging geaccepteerd:
ping-your-turn = { $name }, je bent aan zet tegen { $opponent }:
ping-little-time = { $name }, je tijd tegen { $opponent } verloopt { $time }:
ping-game-over = { $name }, je partij tegen { $opponent } is afgelopen:

games-title = Je partijen
games-none = Je hebt hier geen lopende partijen. Start er een met `/connect4` of `/tictactoe`.
games-footer = /board haalt een partij naar de onderkant van de chat.
games-your-turn = **jij bent aan zet**
games-their-turn = tegenstander aan zet
games-your-answer = **wacht op je antwoord**
games-challenge = uitdaging staat open
games-watching = de bot speelt tegen zichzelf
games-anyone = iedereen
games-moves = { $moves ->
    [one] { $moves } zet
   *[other] { $moves } zetten
}

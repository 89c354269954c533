# Model-made translation of ../en-US/game.ftl.

former-player = Ehemaliges Mitglied
versus = { $first } vs. { $second }
piece-red = Rot
piece-yellow = Gelb

time-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
time-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
time-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
time-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}

challenge-named = { $opponent }, { $name } fordert dich zu { $game } heraus
challenge-open = { $name } möchte { $game } spielen. Alle können annehmen
challenge-expires = läuft { $time } ab
challenge-declined = { $name } hat die Herausforderung zu { $game } abgelehnt.
challenge-cancelled = Die Herausforderung von { $name } zu { $game } wurde zurückgezogen.
challenge-expired = Die Herausforderung von { $name } zu { $game } ist abgelaufen.
terms-challenger-first = { $name } spielt { $piece } und fängt an
terms-challenger-second = { $name } spielt { $piece } und zieht als Zweites
terms-line = { $line } in einer Reihe gewinnen
terms-timer = { $time } pro Zug
terms-rated = Gewertet: { $players }

status-to-move = { $name } ist am Zug { $piece }
status-thinking = { $name } überlegt { $piece }
status-played = { $name } hat { $move } gespielt
status-time = Zeit läuft { $time } ab
status-wins = { $name } gewinnt { $piece }
status-draw = Remis
status-aborted = Abgebrochen
reason-line = { $line } in einer Reihe
reason-forfeit = { $name } hat aufgegeben
reason-timeout = { $name } hat die Zeit überschritten
reason-full = das Brett ist voll
reason-blocked = alle Reihen sind blockiert
reason-agreed = von beiden vereinbart
reason-timeout-draw = { $name } hat die Zeit überschritten, aber { $opponent } konnte keine Reihe mehr vollenden
reason-left = { $name } ist gegangen, bevor beide gezogen hatten
reason-no-first-move = { $name } hat nicht rechtzeitig gezogen
reason-unseen = die Zeit von { $name } ist abgelaufen, aber das Brett war vielleicht nicht zu sehen
reason-stopped = die Partie wurde gestoppt
reason-stopped-by = von der Moderation gestoppt: { $name }

status-score = { $draws ->
    [0] Stand: { $score }
   *[other] Stand: { $score }, { $draws } Remis
}
status-picked = Spalte { $column } gewählt. Wähle jetzt die Zeile.
status-draw-offered = { $name } bietet Remis an. Nimm an oder spiel weiter, um abzulehnen.
status-rematch-asked = { $name } möchte eine Revanche. Drücke „Revanche“, um sie zu starten.
status-rematch-started = Die Revanche hat weiter unten begonnen.
remark-undone = Die letzten beiden Züge wurden zurückgenommen.
remark-draw-declined = Das Remisangebot wurde abgelehnt.
remark-time-given-back = Der Bot war eine Weile offline, daher wurde diese Zeit gutgeschrieben.
remark-relocated = { $players }: Diese Partie geht hier weiter, weil es ihren Kanal nicht mehr gibt. Die Uhr startet neu.
board-has-moved = Diese Partie wurde in eine neuere Nachricht verschoben: { $link }
board-is-out-of-reach = Ich kann die Nachricht der Partie nicht ändern, daher siehst nur du das hier. `/board` postet sie neu.
board-needs-access = Ich kann dieses Brett nur aktualisieren, wenn jemand darauf tippt. Ein Admin kann das beheben: mir Zugriff auf diesen Kanal geben oder mich mit meinem Einladungslink neu zum Server hinzufügen.

unrated-bot = Ungewertet: Partie gegen den Bot
unrated-assisted = Mit Tipps oder Zurücknehmen gespielt, zählt also nicht für die Bot-Rangliste
unrated-no-server = Ungewertet: Wertungen gibt es nur auf Servern mit dem Bot
unrated-server = Ungewertet: Auf diesem Server sind gewertete Partien aus
unrated-chosen = Ungewertet: Freundschaftspartie
unrated-daily-limit = Ungewertet: Die beiden haben in den letzten 24 Stunden { $games } gewertete Partien gespielt
unrated-repeat = Ungewertet: Wiederholung einer kürzlich gespielten Partie der beiden
unrated-aborted = Ungewertet: Die Partie wurde abgebrochen
unrated-no-show = Ungewertet: jemand ist nicht erschienen

words-column = Spalte { $column }, von unten: { $pieces }.
words-row = Zeile { $row }: { $pieces }.
words-cell = { $piece } auf { $cell }
words-empty = leer

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Abbrechen
button-play-bot = Gegen den Bot
button-forfeit = Aufgeben
button-offer-draw = Remis bieten
button-accept-draw = Remis annehmen
button-undo = Zurücknehmen
button-back = Zurück
button-rematch = Revanche
button-stop = Stopp
button-previous = Zurück
button-next = Weiter

forfeit-question = Diese Partie aufgeben? Das zählt als Niederlage.
forfeit-question-early = Diese Partie verlassen? Solange nicht beide gezogen haben, endet sie ohne Ergebnis.
forfeit-question-many-exits = Diese Partie aufgeben? Das zählt als Niederlage, weil du deine freien frühen Abbrüche verbraucht hast ({ $games } pro Tag).
dismissed = Alles klar, nichts wurde geändert.
sorry-for-the-wait = Entschuldige die Wartezeit. Jetzt geht’s los.
private-too-many = Nur du siehst das, weil du gerade viel gepostet hast. Versuch es in einer Minute noch einmal.
private-shared-before = Nur du siehst das, weil diese Partie schon geteilt wurde.

ping-accepted = { $name }, { $opponent } hat deine Herausforderung angenommen:
ping-your-turn = { $name }, du bist gegen { $opponent } am Zug:
ping-little-time = { $name }, deine Zeit gegen { $opponent } läuft { $time } ab:
ping-game-over = { $name }, deine Partie gegen { $opponent } ist zu Ende:

games-title = Deine Partien
games-none = Du hast hier keine laufenden Partien. Starte eine mit `/connect4` oder `/tictactoe`.
games-footer = /board holt eine Partie ans Ende des Chats.
games-your-turn = **du bist am Zug**
games-their-turn = Gegner am Zug
games-your-answer = **wartet auf deine Antwort**
games-challenge = Herausforderung offen
games-watching = der Bot spielt gegen sich selbst
games-anyone = alle
games-moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}

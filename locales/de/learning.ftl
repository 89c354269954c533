# Model-made translation of ../en-US/learning.ftl.

command-review = Geh eine beendete Partie durch und sieh, was sie entschieden hat
command-puzzle = Löse das heutige Vier-gewinnt-Rätsel
option-review-game = Welche deiner beendeten Partien. Leer lassen für die letzte

help-learn =
    Lernen
    `/review` zeigt, was eine Partie entschieden hat, und `/puzzle` hat jeden Tag ein neues Rätsel. Gegen den Bot gibt es „Tipp“ und „Zurücknehmen“. `/analyse` analysiert jede Partie, die du einfügst.

button-review = Analyse
button-hint = Tipp
button-first = Anfang
button-last = Ende
button-next-mistake = Nächster Fehler
button-share = Teilen
button-another = Noch eins

denied-nothing-to-review = Du hast hier noch keine Partie beendet. Starte eine mit `/connect4` oder `/tictactoe`.
denied-live-position = Diese Stellung steht in einer anderen deiner Partien auf dem Brett oder könnte dort bald entstehen, daher kann ich gerade nicht helfen.
denied-copied-move = Nach diesem Zug wäre ich in derselben Stellung am Zug wie du in einer anderen Partie. Zieh zuerst dort oder wähle hier einen anderen Zug.
denied-puzzle-gone = Dieses Rätsel ist nicht verfügbar. Das heutige findest du mit `/puzzle`.

step-title = Zug { $number } von { $total }
step-end = Endstellung
step-best = { $name } hat { $move } gespielt, den besten Zug.
step-sound = { $name } hat { $move } gespielt.
step-mistake = { $name } hat { $move } gespielt, ein Fehler. Der beste Zug war { $best }.
summary-withheld = In dieser Partie kam eine Stellung aus einer deiner laufenden Partien vor. Die Zusammenfassung bleibt daher vorerst verborgen.
game-shared = { $name } hat eine Partie geteilt.

value-wins = { $moves ->
    [one] Gewinnt sofort
   *[other] Gewinnt in { $moves }
}
value-draws = Remis
value-loses = Verliert in { $moves }
value-unclear = Unklar
value-estimated = { $claim } (Schätzung)

hint-wins = { $moves ->
    [one] Spiel { $move }: Das gewinnt sofort.
   *[other] Spiel { $move }: Das gewinnt in { $moves } Zügen.
}
hint-blocks = Spiel { $move }: Das blockiert eine Reihe, die ich als Nächstes vollenden würde.
hint-lasts = { $moves ->
    [one] Spiel { $move }, auch wenn ich so oder so mit dem nächsten Zug gewinnen kann.
   *[other] Spiel { $move }: Bei bestem Gegenspiel verliert jeder Zug, aber nach diesem brauche ich { $moves } Züge.
}
hint-only-move = Spiel { $move }: Nur dieser Zug hält die Stellung.
hint-draws = Spiel { $move }: Das hält das Remis, und kein Zug ist besser.
hint-looks-best = Spiel { $move }: Das sieht am besten aus, auch wenn ich nichts Zwingendes sehe.

puzzle-daily = Tagesrätsel
puzzle-practice = Übungsrätsel
puzzle-task = { $moves ->
    [one] Du spielst { $piece }. Gewinne mit diesem Zug.
   *[other] Du spielst { $piece }. Gewinne in { $moves } Zügen.
}
puzzle-right = Richtig! Ich antworte mit { $move }.
puzzle-slower = Mit { $move } gewinnst du auch, aber in { $moves } Zügen. Es geht schneller: Versuch es noch mal, ohne Abzug.
puzzle-wrong = Mit { $move } vergibst du den Sieg. Versuch es noch mal.
puzzle-solved = Gelöst!
puzzle-next = Das nächste Tagesrätsel kommt { $time }.
puzzle-first-attempt = Nur dein erster Versuch zählt für deine Serie.
puzzle-uncounted = Dieser Versuch zählt nicht für deine Serie.
puzzle-streak = Tagesrätsel-Serie: { $current } (Rekord: { $best })
puzzle-shared-solved = { $attempts ->
    [one] { $name } hat es im ersten Versuch gelöst.
   *[other] { $name } hat es in { $attempts } Versuchen gelöst.
}
puzzle-shared-unsolved = { $name } hat es noch nicht gelöst.
puzzle-invitation = Probier es selbst mit `/puzzle`.

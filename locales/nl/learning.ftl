# Model-made translation of ../en-US/learning.ftl.

command-review = Loop een afgelopen partij door en zie wat de doorslag gaf
command-puzzle = Los de Vier op een rij-puzzel van vandaag op
option-review-game = Welke van je afgelopen partijen. Laat leeg voor de laatste

help-learn =
    Leren
    `/review` laat zien wat een partij besliste en `/puzzle` heeft elke dag een nieuwe puzzel. Tegen de bot heb je Hint en Terugnemen. `/analyse` analyseert elke partij die je plakt.

button-review = Analyse
button-hint = Hint
button-first = Begin
button-last = Einde
button-next-mistake = Volgende fout
button-share = Delen
button-another = Nog een

denied-nothing-to-review = Je hebt hier nog geen partij uitgespeeld. Start er een met `/connect4` of `/tictactoe`.
denied-live-position = Deze stelling staat op het bord in een andere partij van je, of kan daar snel ontstaan, dus ik kan er nu niet bij helpen.
denied-copied-move = Na die zet zou ik dezelfde stelling spelen waarin jij in een andere partij aan zet bent. Zet eerst daar, of kies hier een andere zet.
denied-puzzle-gone = Die puzzel is niet beschikbaar. Die van vandaag vind je met `/puzzle`.

step-title = Zet { $number } van { $total }
step-end = Eindstelling
step-best = { $name } speelde { $move }, de beste zet.
step-sound = { $name } speelde { $move }.
step-mistake = { $name } speelde { $move }, een fout. De beste zet was { $best }.
summary-withheld = In deze partij kwam een stelling voor uit een partij die je nog speelt, dus de samenvatting blijft nog even verborgen.
game-shared = { $name } heeft een partij gedeeld.

value-wins = { $moves ->
    [one] Wint meteen
   *[other] Wint in { $moves }
}
value-draws = Remise
value-loses = Verliest in { $moves }
value-unclear = Onduidelijk
value-estimated = { $claim } (schatting)

hint-wins = { $moves ->
    [one] Speel { $move }: dat wint meteen.
   *[other] Speel { $move }: dat wint in { $moves } zetten.
}
hint-blocks = Speel { $move }: dat blokkeert een rij die ik anders afmaak.
hint-lasts = { $moves ->
    [one] Speel { $move }, al kan ik hoe dan ook met mijn volgende zet winnen.
   *[other] Speel { $move }: bij het beste tegenspel verliest elke zet, maar na deze heb ik { $moves } zetten nodig.
}
hint-only-move = Speel { $move }: dat is de enige zet die standhoudt.
hint-draws = Speel { $move }: dat houdt remise, en geen zet is beter.
hint-looks-best = Speel { $move }: dat lijkt het beste, al zie ik niets geforceerds.

puzzle-daily = Dagpuzzel
puzzle-practice = Oefenpuzzel
puzzle-task = { $moves ->
    [one] Je speelt met { $piece }. Win met deze zet.
   *[other] Je speelt met { $piece }. Win in { $moves } zetten.
}
puzzle-right = Goed! Ik antwoord met { $move }.
puzzle-slower = Met { $move } win je ook, maar in { $moves } zetten. Het kan sneller: probeer het opnieuw, zonder straf.
puzzle-wrong = Met { $move } laat je de winst glippen. Probeer het opnieuw.
puzzle-solved = Opgelost!
puzzle-next = De volgende dagpuzzel komt { $time }.
puzzle-first-attempt = Alleen je eerste poging telt voor je reeks.
puzzle-uncounted = Deze poging telt niet voor je reeks.
puzzle-streak = Dagpuzzelreeks: { $current } (record: { $best })
puzzle-shared-solved = { $attempts ->
    [one] { $name } loste hem in één keer op.
   *[other] { $name } loste hem in { $attempts } pogingen op.
}
puzzle-shared-unsolved = { $name } heeft hem nog niet opgelost.
puzzle-invitation = Probeer het zelf met `/puzzle`.

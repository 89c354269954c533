# Model-made translation of ../en-US/review.ftl.

review-decider = Zet { $number } besliste de partij: { $name } speelde { $played }.
review-last-mistake = De laatste fout was zet { $number }: { $name } speelde { $played }.
review-best-wins = { $moves ->
    [one] { $best } had meteen gewonnen.
   *[other] { $best } had in { $moves } zetten gewonnen.
}
review-best-draws = Met { $best } was het remise gebleven.
review-best-unclear = { $best } had misschien standgehouden: daarna is geen gedwongen verlies gevonden.
review-no-mistake = Geen van beide spelers maakte een fout.
review-accuracy = { $chances ->
    [one] Nauwkeurigheid van { $name }: { $percent }% ({ $kept } van { $chances } zet die ertoe deed)
   *[other] Nauwkeurigheid van { $name }: { $percent }% ({ $kept } van { $chances } zetten die ertoe deden)
}
review-no-chances = Nauwkeurigheid van { $name }: geen enkele zet had de uitslag kunnen verslechteren
review-strip = Wie er na elke zet gewonnen stond ({ $level } is niemand):
review-estimate = Dit is een schatting: niet elke stelling kon worden opgelost.

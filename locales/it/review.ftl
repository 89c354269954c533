# Model-made translation of ../en-US/review.ftl.

review-decider = La mossa { $number } ha deciso la partita: { $name } ha giocato { $played }.
review-last-mistake = L’ultimo errore è stato alla mossa { $number }: { $name } ha giocato { $played }.
review-best-wins = { $moves ->
    [one] Giocando { $best } avrebbe vinto subito.
   *[other] Giocando { $best } avrebbe vinto in { $moves } mosse.
}
review-best-draws = Giocando { $best } avrebbe mantenuto il pareggio.
review-best-unclear = Giocando { $best } forse avrebbe retto: dopo questa mossa non è stata trovata una sconfitta forzata.
review-no-mistake = Nessuno ha commesso errori.
review-accuracy = { $chances ->
    [one] Precisione di { $name }: { $percent }% ({ $kept } su { $chances } mossa importante)
   *[other] Precisione di { $name }: { $percent }% ({ $kept } su { $chances } mosse importanti)
}
review-no-chances = Precisione di { $name }: nessuna mossa poteva peggiorare il risultato
review-strip = Chi stava vincendo dopo ogni mossa ({ $level } significa nessuno):
review-estimate = È una stima: non è stato possibile risolvere tutte le posizioni.

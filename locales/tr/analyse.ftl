command-analyse = Yapıştırdığın herhangi bir oyunu incele, bitmiş olsun olmasın
option-analyse-moves = Hamleler; örneğin 4453, d1 d2 e1 veya ?pos= içeren bir bağlantı

analyse-player = Oyuncu { $letter }
analyse-to-move = Sıra: { $name }.
analyse-best = En iyi hamle: { $best }.

analyse-unreadable = { $number }. hamleyi okuyamıyorum.
analyse-off-board = { $number }. hamle tahtanın dışında.
analyse-column-full = { $number }. hamle dolu bir sütunda.
analyse-cell-taken = { $number }. hamle dolu bir karede.
analyse-wrong-row = { $number }. hamlede pul o satıra düşmüyor.
analyse-after-end = { $number }. hamle oyun bittikten sonra geliyor.
analyse-advice = Tahta: { $board }. Hamleleri { $example } gibi yaz ya da `game` veya `size` ile başka bir tahta seç.

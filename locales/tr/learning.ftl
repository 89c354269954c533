# Model-made translation of ../en-US/learning.ftl.

command-review = Biten bir oyunu incele ve sonucu neyin belirlediğini gör
command-puzzle = Bugünün Hedef 4 bulmacasını çöz
option-review-game = Biten oyunlarından hangisi. Sonuncusu için boş bırak

help-learn =
    Öğren
    `/review` oyunun sonucunu neyin belirlediğini gösterir, `/puzzle` her gün yeni bir bulmaca sunar. Bota karşı İpucu ve Geri al düğmeleri var. `/analyse` yapıştırdığın oyunu inceler.

button-review = İncele
button-hint = İpucu
button-first = İlk
button-last = Son
button-next-mistake = Sonraki hata
button-share = Paylaş
button-another = Bir tane daha

denied-nothing-to-review = Burada henüz biten bir oyunun yok. `/connect4` veya `/tictactoe` ile bir oyun başlat.
denied-live-position = Bu konum başka bir oyununda tahtada ya da yakında olabilir, o yüzden şimdilik yardım edemem.
denied-copied-move = Bu hamleden sonra, başka bir oyunda sıranın sende olduğu konumun aynısını ben oynardım. Önce orada oyna ya da burada başka bir hamle seç.
denied-puzzle-gone = Bu bulmaca açık değil. Bugünkü için `/puzzle` kullan.

step-title = Hamle { $number }/{ $total }
step-end = Son konum
step-best = { $name }, { $move } oynadı: en iyi hamle.
step-sound = { $name }, { $move } oynadı.
step-mistake = { $name }, { $move } oynadı: bu bir hata. En iyi hamle: { $best }.
summary-withheld = Bu oyun, hâlâ oynadığın bir oyunun konumundan geçti; bu yüzden özeti şimdilik gizli.
game-shared = { $name } bir oyun paylaştı.

value-wins = { $moves ->
    [one] Hemen kazanır
   *[other] { $moves } hamlede kazanır
}
value-draws = Berabere
value-loses = { $moves } hamlede kaybeder
value-unclear = Belirsiz
value-estimated = { $claim } (tahmin)

hint-wins = { $moves ->
    [one] { $move } oyna: hemen kazandırır.
   *[other] { $move } oyna: { $moves } hamlede kazandırır.
}
hint-blocks = { $move } oyna: sonraki hamlede tamamlayacağım diziyi engeller.
hint-lasts = { $moves ->
    [one] { $move } oyna, ama ne yaparsan yap sonraki hamlemde kazanabilirim.
   *[other] { $move } oyna: en iyi oyuna karşı her hamle kaybeder, ama bundan sonra kazanmam { $moves } hamle sürer.
}
hint-only-move = { $move } oyna: konumu koruyan tek hamle bu.
hint-draws = { $move } oyna: beraberliği korur, daha iyi bir hamle de yok.
hint-looks-best = { $move } oyna: kesin bir sonuç görmesem de en iyisi bu gibi.

puzzle-daily = Günlük bulmaca
puzzle-practice = Alıştırma bulmacası
puzzle-task = { $moves ->
    [one] { $piece } ile oynuyorsun. Bu hamlede kazan.
   *[other] { $piece } ile oynuyorsun. { $moves } hamlede kazan.
}
puzzle-right = Doğru! Ben de { $move } oynuyorum.
puzzle-slower = { $move } oynamak da kazandırır, ama { $moves } hamlede. Daha hızlı bir yol var: cezasız yeniden dene.
puzzle-wrong = { $move } oynarsan galibiyet kaçar. Yeniden dene.
puzzle-solved = Çözüldü!
puzzle-next = Sonraki günlük bulmaca { $time } geliyor.
puzzle-first-attempt = Serin için yalnızca ilk denemen sayılır.
puzzle-uncounted = Bu deneme serine sayılmaz.
puzzle-streak = Günlük bulmaca serisi: { $current } (rekor: { $best })
puzzle-shared-solved = { $attempts ->
    [one] { $name } ilk denemede çözdü.
   *[other] { $name }, { $attempts } denemede çözdü.
}
puzzle-shared-unsolved = { $name } henüz çözmedi.
puzzle-invitation = `/puzzle` ile sen de dene.

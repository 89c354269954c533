# Model-made translation of ../en-US/review.ftl.

review-decider = Oyunu { $number }. hamle belirledi: { $name }, { $played } oynadı.
review-last-mistake = Son hata { $number }. hamledeydi: { $name }, { $played } oynadı.
review-best-wins = { $moves ->
    [one] { $best } oynamak hemen kazandırırdı.
   *[other] { $best } oynamak { $moves } hamlede kazandırırdı.
}
review-best-draws = { $best } oynamak beraberliği korurdu.
review-best-unclear = { $best } oynamak oyunu kurtarabilirdi: sonrasında zorunlu bir yenilgi bulunamadı.
review-no-mistake = İki oyuncu da hata yapmadı.
review-accuracy = { $name } için doğruluk: %{ $percent } ({ $chances } kritik hamlede { $kept } doğru)
review-no-chances = { $name } için doğruluk: hiçbir hamle sonucu kötüleştiremezdi
review-strip = Her hamleden sonra kim kazanıyordu ({ $level } hiç kimse demek):
review-estimate = Bu bir tahmin: konumların hepsi çözülemedi.

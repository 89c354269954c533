terms-clock = kişi başı { $time }, hamle başına +{ $increment }
terminal-both-clocks = Kalan süre: { $time } (rakip: { $other })

option-series = Biri kazanana kadar, taraf değiştirerek birkaç oyun oyna
series-single = Tek oyun
series-best-of = { $games } oyunluk seri
series-game = { $number }. oyun
series-won = { $name } seriyi kazandı.
series-drawn = Seri berabere bitti.
series-unfinished = Seri yarım kaldı.
series-next-starts = Sonraki oyun { $time } ya da ikiniz de hazır olunca
series-ready = { $name } hazır
series-next-started = Sonraki oyun aşağıda başladı.
button-next-game = Sonraki oyun
ping-game-started = { $players }: oyununuz başladı.
refused-already-ready = Hazırsın. Sonraki oyun rakibin de hazır olunca ya da aradan sonra başlar.
denied-next-game-elsewhere = Sonraki oyun düğmesine oyunun kendi kanalında bas ya da orada başlamasını bekle.

option-opening = Boş tahtadan ya da kimseye üstünlük vermeyen birkaç hamleden başla
opening-empty = Boş tahta
opening-balanced = Kurayla seçilen dengeli açılış
opening-moves = Kurayla seçilen açılış: { $moves }
denied-opening-to-play = Bu açılış daha oynanacak. Oyunu ondan sonra inceleyebilirsin.

option-season = Hangi sezon
season-name = { $number }. sezon
season-will-be-kept = İlk on burada paylaşılır ve `/leaderboard` eski sezonu saklar.
season-ended = { $number }. sezon bitti ve yenisi başladı. İşte son sıralama.
season-empty = O sezon bu listede kimse yoktu.
denied-unknown-season = Henüz böyle bir sezon yok. Bu sunucu { $number }. sezonda.

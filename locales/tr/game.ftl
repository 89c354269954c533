# Model-made translation of ../en-US/game.ftl.

former-player = Eski bir oyuncu
versus = { $first } – { $second }
piece-red = kırmızı
piece-yellow = sarı

time-seconds = { $count } saniye
time-minutes = { $count } dakika
time-hours = { $count } saat
time-days = { $count } gün

challenge-named = { $opponent }, { $name } sana { $game } oyununda meydan okuyor
challenge-open = { $name }, { $game } oynamak istiyor. Herkes kabul edebilir
challenge-expires = süresi { $time } doluyor
challenge-declined = { $name }, { $game } meydan okumasını reddetti.
challenge-cancelled = { $name } adlı oyuncunun { $game } meydan okuması iptal edildi.
challenge-expired = { $name } adlı oyuncunun { $game } meydan okumasının süresi doldu.
terms-challenger-first = { $name }, { $piece } ile oynuyor ve ilk hamleyi yapıyor
terms-challenger-second = { $name }, { $piece } ile oynuyor ve ikinci hamleyi yapıyor
terms-line = Art arda { $line } taş dizen kazanır
terms-timer = Hamle başına { $time }
terms-rated = Puanlı: { $players }

status-to-move = Sıra: { $name } { $piece }
status-thinking = { $name } düşünüyor { $piece }
status-played = { $name }, { $move } oynadı
status-time = süre { $time } doluyor
status-wins = { $name } kazandı { $piece }
status-draw = Berabere
status-aborted = İptal edildi
reason-line = art arda { $line } taş
reason-forfeit = { $name } pes etti
reason-timeout = { $name } süresini aştı
reason-full = tahta doldu
reason-blocked = tüm diziler engellendi
reason-agreed = iki oyuncu anlaştı
reason-timeout-draw = { $name } süresini aştı ama { $opponent } artık dizi tamamlayamıyordu
reason-left = { $name }, iki taraf da hamle yapmadan ayrıldı
reason-no-first-move = { $name } zamanında hamle yapmadı
reason-unseen = { $name } süresini doldurdu, ancak tahtayı görmemiş olabilir
reason-stopped = oyun durduruldu
reason-stopped-by = moderatör { $name } tarafından durduruldu

status-score = { $draws ->
    [0] Skor: { $score }
   *[other] Skor: { $score }, { $draws } beraberlik
}
status-picked = { $column }. sütun seçildi. Şimdi satırı seç.
status-draw-offered = { $name } beraberlik teklif ediyor. Kabul et ya da reddetmek için oynamaya devam et.
status-rematch-asked = { $name } rövanş istiyor. Başlatmak için Rövanş düğmesine bas.
status-rematch-started = Rövanş aşağıda başladı.
remark-undone = Son iki hamle geri alındı.
remark-draw-declined = Beraberlik teklifi reddedildi.
remark-time-given-back = Bot bir süre çevrimdışıydı, bu yüzden o süre geri verildi.
remark-relocated = { $players }: kanalı artık olmadığı için bu oyun buraya taşındı. Süre baştan başlıyor.
board-has-moved = Bu oyun daha yeni bir mesaja taşındı: { $link }
board-is-out-of-reach = Oyunun mesajını değiştiremiyorum, bu yüzden bunu yalnızca sen görüyorsun. `/board` mesajı yeniden gönderir.
board-needs-access = Bu tahtayı yalnızca biri dokunduğunda güncelleyebiliyorum. Bunu düzeltmek için bir yönetici bu kanalı görmeme izin verebilir veya davet bağlantımla beni sunucuya yeniden ekleyebilir.

unrated-bot = Puansız: bota karşı oyun
unrated-assisted = İpucu veya geri alma kullanıldığı için bot sıralamasına sayılmaz
unrated-no-server = Puansız: puanlama için botun bulunduğu bir sunucu gerekir
unrated-server = Puansız: bu sunucuda puanlı oyunlar kapalı
unrated-chosen = Puansız: dostluk oyunu
unrated-daily-limit = Puansız: bu ikili son 24 saatte { $games } puanlı oyun oynadı
unrated-repeat = Puansız: bu ikilinin yakın zamandaki bir oyununun tekrarı
unrated-aborted = Puansız: oyun iptal edildi
unrated-no-show = Puansız: bir oyuncu gelmedi

words-column = Sütun { $column }, alttan yukarı: { $pieces }.
words-row = Satır { $row }: { $pieces }.
words-cell = { $cell } karesinde { $piece }
words-empty = boş

button-accept = Kabul et
button-decline = Reddet
button-cancel = İptal
button-play-bot = Botla oyna
button-forfeit = Pes et
button-offer-draw = Beraberlik öner
button-accept-draw = Beraberliği kabul et
button-undo = Geri al
button-back = Geri
button-rematch = Rövanş
button-stop = Durdur
button-previous = Önceki
button-next = Sonraki

forfeit-question = Pes etmek istiyor musun? Yenilgi sayılır.
forfeit-question-early = Oyundan ayrılmak istiyor musun? İki taraf da hamle yapana kadar oyun sonuçsuz biter.
forfeit-question-many-exits = Pes etmek istiyor musun? Cezasız erken çıkış hakların (günde { $games }) bittiği için yenilgi sayılır.
dismissed = Tamam, hiçbir şey değişmedi.
sorry-for-the-wait = Beklettiğim için üzgünüm. İşte geliyor.
private-too-many = Az önce çok paylaşım yaptığın için bunu yalnızca sen görüyorsun. Bir dakika sonra tekrar dene.
private-shared-before = Bu oyun daha önce paylaşıldığı için bunu yalnızca sen görüyorsun.

ping-accepted = { $name }, { $opponent } meydan okumanı kabul etti:
ping-your-turn = { $name }, { $opponent } karşısında sıra sende:
ping-little-time = { $name }, { $opponent } karşısındaki süren { $time } doluyor:
ping-game-over = { $name }, { $opponent } ile oyunun bitti:

games-title = Oyunların
games-none = Burada devam eden oyunun yok. `/connect4` veya `/tictactoe` ile bir oyun başlat.
games-footer = /board bir oyunu sohbetin en altına getirir.
games-your-turn = **sıra sende**
games-their-turn = sıra rakipte
games-your-answer = **yanıtın bekleniyor**
games-challenge = meydan okuma bekliyor
games-watching = bot kendisiyle oynuyor
games-anyone = herkes
games-moves = { $moves } hamle

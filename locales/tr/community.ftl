# Model-made translation of ../en-US/community.ftl.

ranking-rating = Puan
ranking-wins = Galibiyet
ranking-streak = En uzun galibiyet serisi
ranking-bot = Bot sıralaması
period-all = Tüm zamanlar
period-month = Bu ay
period-week = Bu hafta
leaderboard-empty = Burada henüz kimse yok. Listeye girmek için bir arkadaşınla puanlı bir oyun bitir: { $command }
leaderboard-empty-wins = Burada henüz kimse yok. Listeye girmek için bir arkadaşına karşı puanlı bir oyun kazan: { $command }
leaderboard-empty-bot = Burada henüz kimse yok. Listeye girmek için botu ipucu ve geri alma kullanmadan yen: bir `level` seçerek { $command }
leaderboard-past-end = Bu sayfada kimse yok.
leaderboard-rule = Sıralamaya girmek için { $count } farklı kişiyi yen ya da onlarla berabere kal. Sıra: en az rakibi kalan, sonra en yüksek skor, sonra ilk ulaşan.
button-go-to-page = Sayfa { $page }

count-wins = { $count } galibiyet
count-draws = { $count } beraberlik
count-losses = { $count } yenilgi
count-streak = üst üste { $count }

profile-empty = Bu sunucuda henüz oyun yok. `/connect4` veya `/tictactoe` ile bir oyun başlat.
profile-rank = { $rank }. sıra
profile-unranked = Geçici. Kalan rakip (galibiyet ya da beraberlik): { $count }
profile-streak = Galibiyet serisi: { $current } (rekor: { $best })
profile-ladder = Yenilen en yüksek bot seviyesi: { $level }
profile-head-to-head = { $caller }, { $name } karşısında: { $record }
profile-last-games = Son oyunlar
profile-won = { $name } karşısında galibiyet
profile-drew = { $name } ile beraberlik
profile-lost = { $name } karşısında yenilgi
profile-assisted = ipucu veya geri alma ile
profile-chart = { $game } puanı

settings-title = Bu sunucunun ayarları
settings-footer = Değişiklikler yeni oyunlarda geçerli olur. Kanalları veya rolleri sınırlamak için Sunucu Ayarları → Entegrasyonlar bölümünü kullan.
switch-on = açık
switch-off = kapalı
language-automatic = Sunucuyla aynı
language-of-discord = Discord’unla aynı
theme-classic = Klasik pullar
theme-shapes = Renk körü oyuncular için şekiller
theme-hearts = Kalpler
style-emoji = Emoji
style-text = Ekran okuyucular için düz metin

abort-done = Oyun sonuçsuz bitirildi: { $link }
abort-which = { $games ->
    [0] Bu oyuncunun bu sunucuda devam eden oyunu yok.
   *[other] Bu oyuncunun devam eden { $games } oyunu var. Komutu yeniden çalıştır ve `game` seçeneğinden birini seç.
}
reset-question-player = { $name } için yeni sezon başlatılsın mı? Bu sunucudaki puanları ve toplamları sıfırlanır. Oyunları saklanır.
reset-question-server = Tüm sunucu için yeni sezon başlatılsın mı? Tüm puanlar ve sıralamalar sıfırlanır. Oyunlar saklanır.
button-reset = Yeni sezon başlat
reset-done = Yeni sezon başladı.

export-ready = İşte hakkında sakladığım her şey.
export-needs-files = Burada dosya ekleme iznim yok. `/privacy export` komutunu bana direkt mesajda çalıştır.
erase-question = Tüm sunuculardaki verilerin silinsin mi? Devam eden oyunlarında pes etmiş sayılırsın; puanların, adın ve tercihlerin silinir. Bu işlem geri alınamaz.
button-erase = Verilerimi sil
erase-done = Verilerin silindi.

help-title = Hedef 4 ve XOX
help-start =
    Başla
    `/connect4` veya `/tictactoe`: bir `opponent` seç, botla oynamak için bir `level` seç ya da herkese meydan okumak için ikisini de boş bırak.
    `/watch`: bot kendisiyle oynar.
help-play =
    Oyna
    Tahtanın altındaki bir düğmeye dokun veya `/move` kullan. Bir diziyi tamamlarsan kazanır, süren biterse kaybedersin.
    `/games` oyunlarını listeler, `/board` bir oyunu geri getirir, `/forfeit` ile pes edersin.
help-compete =
    Yüksel
    Bir sunucuda iki kişi arasındaki oyunlar puanlıdır. `/leaderboard` ve `/profile` komutlarına göz at.
help-yours =
    Kişiselleştir
    `/preferences`: bildirimler ve ekran okuyucular için tahta. `/privacy`: verilerini dışa aktar veya sil.
    Sunucu yöneticileri için `/settings` ve `/moderate` var.

member-challenge = Meydan oku
member-profile = Profil

button-puzzle = Bulmaca
button-leaderboard = Sıralama
help-member-menu = Meydan oku ve Profil, her üyenin menüsünde Uygulamalar altında da var.
leaderboard-legend = Galibiyet–beraberlik–mağlubiyet
private-may-not-post = Burada mesaj gönderemediğin için bunu yalnızca sen görüyorsun.

menu-level = Botun seviyesini değiştir
button-level = Seviye
button-next-level = Sonraki seviye: { $level }
refused-level-fixed = Botun seviyesi yalnızca ilk hamlenden önce değiştirilebilir.

preferences-title = Tercihlerin
setting-line = { $name }: { $value }
setting-theme = Taşlar
setting-timer = Hamle başına süre
setting-rated = Puanlı oyunlar
setting-language = Dil
setting-pings = Bildirimler
setting-board = Tahta

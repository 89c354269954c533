member-challenge = Tantang
member-profile = Profil

button-puzzle = Teka-teki
button-leaderboard = Peringkat
help-member-menu = Tantang dan Profil juga ada di menu setiap anggota, di bagian Aplikasi.
leaderboard-legend = Menang–seri–kalah
private-may-not-post = Hanya kamu yang melihat ini, karena kamu tidak boleh mengirim pesan di sini.

menu-level = Ubah level bot
button-level = Level
button-next-level = Level berikutnya: { $level }
refused-level-fixed = Level bot hanya bisa diubah sebelum langkah pertamamu.

preferences-title = Preferensimu
setting-line = { $name }: { $value }
setting-theme = Bidak
setting-timer = Waktu per langkah
setting-rated = Permainan dengan rating
setting-language = Bahasa
setting-pings = Ping
setting-board = Papan

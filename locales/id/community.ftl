# Model-made translation of ../en-US/community.ftl.

ranking-rating = Rating
ranking-wins = Kemenangan
ranking-streak = Kemenangan beruntun terbaik
ranking-bot = Peringkat lawan bot
period-all = Sepanjang masa
period-month = Bulan ini
period-week = Minggu ini
leaderboard-empty = Belum ada siapa-siapa. Selesaikan permainan dengan rating melawan teman untuk masuk daftar: { $command }
leaderboard-empty-wins = Belum ada siapa-siapa. Menangkan permainan dengan rating melawan teman untuk masuk daftar: { $command }
leaderboard-empty-bot = Belum ada siapa-siapa. Kalahkan bot tanpa petunjuk atau mengurungkan langkah untuk masuk daftar: { $command } dengan `level`
leaderboard-past-end = Tidak ada siapa pun di halaman ini.
leaderboard-rule = Agar masuk peringkat, menang atau seri melawan { $count } orang berbeda. Urutan: sisa lawan paling sedikit, lalu skor tertinggi, lalu yang lebih dulu mencapainya.
button-go-to-page = Halaman { $page }

count-wins = { $count } menang
count-draws = { $count } seri
count-losses = { $count } kalah
count-streak = { $count } beruntun

profile-empty = Belum ada permainan di server ini. Mulai dengan `/connect4` atau `/tictactoe`.
profile-rank = peringkat { $rank }
profile-unranked = Sementara: menang atau seri melawan { $count } orang lagi.
profile-streak = Kemenangan beruntun: { $current } (terbaik { $best })
profile-ladder = Level bot tertinggi yang dikalahkan: { $level }
profile-head-to-head = { $caller } melawan { $name }: { $record }
profile-last-games = Permainan terakhir
profile-won = Menang atas { $name }
profile-drew = Seri dengan { $name }
profile-lost = Kalah dari { $name }
profile-assisted = dibantu petunjuk atau urungkan
profile-chart = Rating di { $game }

settings-title = Pengaturan untuk server ini
settings-footer = Perubahan berlaku untuk permainan baru. Untuk membatasi channel atau role, buka Pengaturan Server → Integrasi.
switch-on = aktif
switch-off = nonaktif
language-automatic = Sama dengan server
language-of-discord = Sama dengan Discord-mu
theme-classic = Keping klasik
theme-shapes = Bentuk, untuk pemain buta warna
theme-hearts = Hati
style-emoji = Emoji
style-text = Teks biasa, untuk pembaca layar

abort-done = Permainan itu diakhiri tanpa hasil: { $link }
abort-which = { $games ->
    [0] Pemain itu tidak punya permainan aktif di server ini.
   *[other] Pemain itu punya { $games } permainan aktif. Jalankan lagi perintahnya dan pilih satu di opsi `game`.
}
reset-question-player = Mulai musim baru untuk { $name }? Rating dan total hasilnya di server ini diulang dari awal. Permainannya tetap disimpan.
reset-question-server = Mulai musim baru untuk seluruh server? Semua rating dan papan peringkat diulang dari awal. Permainan tetap disimpan.
button-reset = Mulai musim baru
reset-done = Musim baru telah dimulai.

export-ready = Ini semua data yang kusimpan tentangmu.
export-needs-files = Aku tidak diizinkan melampirkan file di sini. Jalankan `/privacy export` di pesan langsung denganku.
erase-question = Hapus datamu di semua server? Kamu dianggap menyerah di permainan yang masih aktif, lalu rating, nama, dan preferensimu dihapus. Ini tidak bisa dibatalkan.
button-erase = Hapus dataku
erase-done = Datamu sudah dihapus.

help-title = Empat Sejajar dan tic-tac-toe
help-start =
    Mulai
    `/connect4` atau `/tictactoe`: pilih `opponent`, pilih `level` untuk melawan bot, atau kosongkan keduanya untuk tantangan terbuka.
    `/watch`: bot melawan dirinya sendiri.
help-play =
    Main
    Ketuk tombol di bawah papan, atau pakai `/move`. Lengkapi satu garis untuk menang; jika waktumu habis, kamu kalah.
    `/games` menampilkan permainanmu, `/board` memunculkannya lagi, dan `/forfeit` untuk menyerah.
help-compete =
    Naik peringkat
    Permainan antara dua orang di server dihitung untuk rating. Lihat `/leaderboard` dan `/profile`.
help-yours =
    Atur sesukamu
    `/preferences`: ping dan papan untuk pembaca layar. `/privacy`: ekspor atau hapus datamu.
    Pengelola server punya `/settings` dan `/moderate`.

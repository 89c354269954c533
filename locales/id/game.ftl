# Model-made translation of ../en-US/game.ftl.

former-player = Mantan pemain
versus = { $first } vs { $second }
piece-red = merah
piece-yellow = kuning

time-seconds = { $count } detik
time-minutes = { $count } menit
time-hours = { $count } jam
time-days = { $count } hari

challenge-named = { $opponent }, { $name } menantangmu main { $game }
challenge-open = { $name } ingin main { $game }. Siapa saja boleh menerima
challenge-expires = berakhir { $time }
challenge-declined = { $name } menolak tantangan { $game }.
challenge-cancelled = Tantangan { $game } dari { $name } dibatalkan.
challenge-expired = Tantangan { $game } dari { $name } sudah kedaluwarsa.
terms-challenger-first = { $name } memakai { $piece } dan jalan pertama
terms-challenger-second = { $name } memakai { $piece } dan jalan kedua
terms-line = { $line } sejajar untuk menang
terms-timer = { $time } per langkah
terms-rated = Dengan rating: { $players }

status-to-move = Giliran { $name } { $piece }
status-thinking = { $name } sedang berpikir { $piece }
status-played = { $name } memainkan { $move }
status-time = waktu habis { $time }
status-wins = { $name } menang { $piece }
status-draw = Seri
status-aborted = Dibatalkan
reason-line = { $line } sejajar
reason-forfeit = { $name } menyerah
reason-timeout = { $name } kehabisan waktu
reason-full = papan penuh
reason-blocked = semua garis terhalang
reason-agreed = disepakati kedua pemain
reason-timeout-draw = { $name } kehabisan waktu, tetapi { $opponent } tidak bisa lagi membuat garis
reason-left = { $name } keluar sebelum keduanya melangkah
reason-no-first-move = { $name } tidak melangkah tepat waktu
reason-unseen = { $name } kehabisan waktu, tetapi mungkin tidak melihat papannya
reason-stopped = permainan dihentikan
reason-stopped-by = dihentikan oleh moderator { $name }

status-score = { $draws ->
    [0] Skor: { $score }
   *[other] Skor: { $score }, { $draws } seri
}
status-picked = Kolom { $column } dipilih. Sekarang pilih barisnya.
status-draw-offered = { $name } menawarkan seri. Terima, atau lanjut main untuk menolak.
status-rematch-asked = { $name } ingin tanding ulang. Tekan Tanding ulang untuk memulai.
status-rematch-started = Tanding ulang sudah dimulai di bawah.
remark-undone = Dua langkah terakhir diurungkan.
remark-draw-declined = Tawaran seri ditolak.
remark-time-given-back = Bot sempat offline, jadi waktu yang hilang dikembalikan.
remark-relocated = { $players }: permainan ini pindah ke sini karena channel-nya sudah tidak ada. Waktu dihitung dari awal.
board-has-moved = Permainan ini sudah pindah ke pesan yang lebih baru: { $link }
board-is-out-of-reach = Aku tidak bisa mengubah pesan permainan, jadi hanya kamu yang melihat ini. `/board` mengirimnya lagi.
board-needs-access = Aku hanya bisa memperbarui papan ini saat ada yang mengetuknya. Untuk memperbaikinya, admin bisa mengizinkanku melihat channel ini, atau menambahkanku lagi ke server dengan tautan undanganku.

unrated-bot = Tanpa rating: permainan melawan bot
unrated-assisted = Memakai petunjuk atau mengurungkan langkah, jadi tidak masuk peringkat lawan bot
unrated-no-server = Tanpa rating: rating hanya ada di server yang memiliki bot ini
unrated-server = Tanpa rating: server ini menonaktifkan permainan dengan rating
unrated-chosen = Tanpa rating: permainan santai
unrated-daily-limit = Tanpa rating: keduanya sudah main { $games } kali dengan rating dalam 24 jam terakhir
unrated-repeat = Tanpa rating: mengulang permainan keduanya baru-baru ini
unrated-aborted = Tanpa rating: permainan dibatalkan
unrated-no-show = Tanpa rating: ada pemain yang tidak hadir

words-column = Kolom { $column }, dari bawah: { $pieces }.
words-row = Baris { $row }: { $pieces }.
words-cell = { $piece } di { $cell }
words-empty = kosong

button-accept = Terima
button-decline = Tolak
button-cancel = Batal
button-play-bot = Lawan bot
button-forfeit = Menyerah
button-offer-draw = Tawarkan seri
button-accept-draw = Terima seri
button-undo = Urungkan
button-back = Kembali
button-rematch = Tanding ulang
button-stop = Hentikan
button-previous = Sebelumnya
button-next = Berikutnya

forfeit-question = Menyerah dalam permainan ini? Kamu akan dihitung kalah.
forfeit-question-early = Keluar dari permainan ini? Sebelum kedua pihak melangkah, permainan berakhir tanpa hasil.
forfeit-question-many-exits = Menyerah dalam permainan ini? Kamu akan dihitung kalah, karena jatah keluar awal gratismu sudah habis ({ $games } per hari).
dismissed = Oke, tidak ada yang berubah.
sorry-for-the-wait = Maaf membuatmu menunggu. Ini dia.
private-too-many = Hanya kamu yang melihat ini, karena kamu baru saja banyak mengirim. Coba lagi dalam semenit.
private-shared-before = Hanya kamu yang melihat ini, karena permainan ini sudah pernah dibagikan.

ping-accepted = { $name }, { $opponent } menerima tantanganmu:
ping-your-turn = { $name }, giliranmu melawan { $opponent }:
ping-little-time = { $name }, waktumu melawan { $opponent } habis { $time }:
ping-game-over = { $name }, permainanmu melawan { $opponent } sudah selesai:

games-title = Permainanmu
games-none = Kamu tidak punya permainan aktif di sini. Mulai dengan `/connect4` atau `/tictactoe`.
games-footer = /board memindahkan permainan ke bagian bawah obrolan.
games-your-turn = **giliranmu**
games-their-turn = giliran lawan
games-your-answer = **menunggu jawabanmu**
games-challenge = tantangan menunggu
games-watching = bot melawan dirinya sendiri
games-anyone = siapa saja
games-moves = { $moves } langkah

# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Permainan apa?
terminal-ask-size = Ukuran berapa?
terminal-size = { $size }, { $line } sejajar
terminal-ask-players = Siapa yang main?
terminal-human-human = Manusia lawan manusia
terminal-human-computer = Manusia lawan komputer
terminal-computer-human = Komputer lawan manusia (komputer mulai duluan)
terminal-computer-computer = Komputer lawan komputer
terminal-ask-level = Seberapa kuat komputer yang menjadi pemain { $number }?
terminal-ask-name = Siapa nama panggilan pemain { $number }?
terminal-player = Pemain { $number }
terminal-bad-name = Nama panggilan maksimal { $most } karakter, dan semuanya harus bisa ditampilkan.
terminal-ask-piece = Bidak mana yang dipakai { $name }?
terminal-red = Merah
terminal-yellow = Kuning
terminal-bad-choice = Ketik angka dari 1 sampai { $last }, atau q untuk keluar.

terminal-title =
    { $game }: { $first } melawan { $second }.
    Susun { $line } sejajar untuk menang. Ketik q untuk keluar.
terminal-played = { $name } memainkan { $played }.
terminal-valid-moves = Langkah yang sah: { $moves }
terminal-time-left = Sisa waktu: { $time }
terminal-to-move = Giliran { $name }:
terminal-unreadable = Itu bukan langkah. Ketik langkah seperti { $example }, atau q untuk keluar.
terminal-off-board = Itu di luar papan.
terminal-column-full = Kolom itu penuh.
terminal-cell-taken = Kotak itu sudah terisi.

terminal-wins = { $winner } menang!
terminal-wins-on-time = { $loser } kehabisan waktu. { $winner } menang!
terminal-draw-full = Seri: papan penuh.
terminal-draw-blocked = Seri: semua garis terhalang, jadi tidak ada yang bisa menang.
terminal-aborted = Dibatalkan: waktu habis sebelum kedua pemain melangkah.
terminal-score = Skor: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } seri
terminal-ask-again = Main lagi (Enter), ulas permainan (r), atau berhenti (n)?
terminal-bad-again = Tekan Enter, atau ketik r atau n.
terminal-goodbye = Terima kasih sudah bermain.

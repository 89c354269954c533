terms-clock = masing-masing { $time }, +{ $increment } per langkah
terminal-both-clocks = Sisa waktu: { $time } (lawan: { $other })

option-series = Mainkan beberapa permainan dengan giliran pertama bergantian, sampai ada yang menang
series-single = Satu permainan
series-best-of = Terbaik dari { $games }
series-game = permainan { $number }
series-won = { $name } memenangi seri pertandingan ini.
series-drawn = Seri pertandingan berakhir imbang.
series-unfinished = Seri pertandingan tidak selesai.
series-next-starts = Permainan berikutnya { $time }, atau saat keduanya siap
series-ready = { $name } sudah siap
series-next-started = Permainan berikutnya sudah dimulai di bawah.
button-next-game = Main lanjut
ping-game-started = { $players }: permainan kalian sudah dimulai.
refused-already-ready = Kamu sudah siap. Permainan berikutnya dimulai saat lawanmu juga siap, atau setelah jeda.
denied-next-game-elsewhere = Tekan Main lanjut di channel permainan itu, atau tunggu sampai dimulai di sana.

option-opening = Mulai dari papan kosong, atau dari beberapa langkah yang tidak menguntungkan siapa pun
opening-empty = Papan kosong
opening-balanced = Pembukaan seimbang, diundi
opening-moves = Pembukaan hasil undian: { $moves }
denied-opening-to-play = Pembukaan ini masih akan dimainkan. Setelah itu kamu bisa mengulas permainannya.

option-season = Musim yang mana
season-name = Musim { $number }
season-will-be-kept = Sepuluh besar terakhir dikirim di sini, dan `/leaderboard` menyimpan musim lama.
season-ended = Musim { $number } telah berakhir, dan musim baru dimulai. Ini klasemen akhirnya.
season-empty = Tidak ada siapa pun di daftar ini pada musim itu.
denied-unknown-season = Musim itu belum ada. Server ini berada di musim { $number }.

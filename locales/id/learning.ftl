# Model-made translation of ../en-US/learning.ftl.

command-review = Ulas permainan yang sudah selesai dan lihat apa penentunya
command-puzzle = Pecahkan teka-teki Empat Sejajar hari ini
option-review-game = Permainanmu yang sudah selesai. Kosongkan untuk yang terakhir

help-learn =
    Belajar
    `/review` menunjukkan penentu sebuah permainan, dan `/puzzle` punya teka-teki baru tiap hari. Saat melawan bot ada Petunjuk dan Urungkan. `/analyse` mengulas permainan apa pun yang kamu tempel.

button-review = Ulas
button-hint = Petunjuk
button-first = Awal
button-last = Akhir
button-next-mistake = Kesalahan berikutnya
button-share = Bagikan
button-another = Satu lagi

denied-nothing-to-review = Kamu belum punya permainan yang selesai di sini. Mulai dengan `/connect4` atau `/tictactoe`.
denied-live-position = Posisi ini sedang ada di permainanmu yang lain, atau bisa segera muncul di sana, jadi aku belum bisa membantu.
denied-copied-move = Setelah langkah itu, aku akan memainkan posisi yang sama dengan giliranmu di permainan lain. Melangkahlah di sana dulu, atau pilih langkah lain di sini.
denied-puzzle-gone = Teka-teki itu tidak tersedia. Teka-teki hari ini ada di `/puzzle`.

step-title = Langkah { $number } dari { $total }
step-end = Posisi akhir
step-best = { $name } memainkan { $move }, langkah terbaik.
step-sound = { $name } memainkan { $move }.
step-mistake = { $name } memainkan { $move }, sebuah kesalahan. Langkah terbaiknya { $best }.
summary-withheld = Permainan ini melewati posisi dari permainan yang masih kamu mainkan, jadi ringkasannya disembunyikan dulu.
game-shared = { $name } membagikan permainan.

value-wins = { $moves ->
    [1] Langsung menang
   *[other] Menang dalam { $moves } langkah
}
value-draws = Seri
value-loses = Kalah dalam { $moves } langkah
value-unclear = Belum jelas
value-estimated = { $claim } (perkiraan)

hint-wins = { $moves ->
    [1] Mainkan { $move }: langsung menang.
   *[other] Mainkan { $move }: menang dalam { $moves } langkah.
}
hint-blocks = Mainkan { $move }: ini menghalangi garis yang akan kulengkapi berikutnya.
hint-lasts = { $moves ->
    [1] Mainkan { $move }, walau apa pun langkahmu, aku bisa menang di langkah berikutnya.
   *[other] Mainkan { $move }: semua langkah kalah melawan permainan terbaik, tapi dengan ini aku butuh { $moves } langkah.
}
hint-only-move = Mainkan { $move }: hanya langkah ini yang bisa bertahan.
hint-draws = Mainkan { $move }: hasilnya tetap seri, dan tidak ada langkah yang lebih baik.
hint-looks-best = Mainkan { $move }: tampaknya paling baik, walau aku belum melihat hasil yang pasti.

puzzle-daily = Teka-teki harian
puzzle-practice = Teka-teki latihan
puzzle-task = { $moves ->
    [1] Kamu memakai { $piece }. Menanglah dengan langkah ini.
   *[other] Kamu memakai { $piece }. Menanglah dalam { $moves } langkah.
}
puzzle-right = Benar! Aku balas dengan { $move }.
puzzle-slower = Memainkan { $move } juga menang, tapi dalam { $moves } langkah. Ada cara lebih cepat: coba lagi, tanpa penalti.
puzzle-wrong = Memainkan { $move } membuat kemenangan lepas. Coba lagi.
puzzle-solved = Terpecahkan!
puzzle-next = Teka-teki harian berikutnya hadir { $time }.
puzzle-first-attempt = Hanya percobaan pertama yang dihitung untuk runtunanmu.
puzzle-uncounted = Percobaan ini tidak dihitung untuk runtunanmu.
puzzle-streak = Runtunan teka-teki harian: { $current } (terbaik { $best })
puzzle-shared-solved = { $attempts ->
    [1] { $name } memecahkannya di percobaan pertama.
   *[other] { $name } memecahkannya dalam { $attempts } percobaan.
}
puzzle-shared-unsolved = { $name } belum memecahkannya.
puzzle-invitation = Coba sendiri dengan `/puzzle`.

command-analyse = Ulas permainan apa pun yang kamu tempel, selesai atau belum
option-analyse-moves = Langkah-langkahnya, misalnya 4453, d1 d2 e1, atau tautan dengan ?pos=

analyse-player = Pemain { $letter }
analyse-to-move = Giliran { $name }.
analyse-best = Langkah terbaiknya { $best }.

analyse-unreadable = Aku tidak bisa membaca langkah { $number }.
analyse-off-board = Langkah { $number } ada di luar papan.
analyse-column-full = Langkah { $number } ada di kolom yang penuh.
analyse-cell-taken = Langkah { $number } ada di kotak yang sudah terisi.
analyse-wrong-row = Pada langkah { $number }, kepingnya tidak jatuh di baris itu.
analyse-after-end = Langkah { $number } ada setelah permainan berakhir.
analyse-advice = Papannya { $board }. Tulis langkah seperti { $example }, atau pilih papan lain dengan `game` atau `size`.

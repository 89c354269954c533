# Model-made translation of ../en-US/review.ftl.

review-decider = Langkah { $number } menentukan permainan: { $name } memainkan { $played }.
review-last-mistake = Kesalahan terakhir ada di langkah { $number }: { $name } memainkan { $played }.
review-best-wins = { $moves ->
    [1] Seandainya memainkan { $best }, bisa langsung menang.
   *[other] Seandainya memainkan { $best }, bisa menang dalam { $moves } langkah.
}
review-best-draws = Seandainya memainkan { $best }, hasilnya bisa tetap seri.
review-best-unclear = Seandainya memainkan { $best }, mungkin masih bisa bertahan: tidak ditemukan kekalahan pasti setelahnya.
review-no-mistake = Kedua pemain tidak membuat kesalahan.
review-accuracy = Akurasi { $name }: { $percent }% ({ $kept } dari { $chances } langkah penting)
review-no-chances = Akurasi { $name }: tidak ada langkah yang bisa memperburuk hasil
review-strip = Siapa yang unggul setelah tiap langkah ({ $level } berarti tidak ada):
review-estimate = Ini perkiraan: tidak semua posisi bisa dipecahkan.

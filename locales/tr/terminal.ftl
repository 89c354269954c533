# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Hangi oyun?
terminal-ask-size = Hangi boyut?
terminal-size = { $size }, art arda { $line } taş
terminal-ask-players = Kimler oynuyor?
terminal-human-human = İnsan insana karşı
terminal-human-computer = İnsan bilgisayara karşı
terminal-computer-human = Bilgisayar insana karşı (bilgisayar başlar)
terminal-computer-computer = Bilgisayar bilgisayara karşı
terminal-ask-level = { $number }. oyuncu olan bilgisayar ne kadar güçlü olsun?
terminal-ask-name = { $number }. oyuncunun takma adı ne?
terminal-player = Oyuncu { $number }
terminal-bad-name = Takma ad en fazla { $most } karakter olabilir ve hepsi yazdırılabilir olmalı.
terminal-ask-piece = { $name } hangi taşları alıyor?
terminal-red = Kırmızı
terminal-yellow = Sarı
terminal-bad-choice = 1 ile { $last } arasında bir sayı ya da çıkmak için q yaz.

terminal-title =
    { $game }: { $first } ile { $second } karşı karşıya.
    Kazanmak için art arda { $line } taş diz. Çıkmak için q yaz.
terminal-played = { $name }, { $played } oynadı.
terminal-valid-moves = Geçerli hamleler: { $moves }
terminal-time-left = Kalan süre: { $time }
terminal-to-move = Sıra sende, { $name }:
terminal-unreadable = Bu bir hamle değil. { $example } gibi bir hamle ya da çıkmak için q yaz.
terminal-off-board = Orası tahtanın dışında.
terminal-column-full = Bu sütun dolu.
terminal-cell-taken = Bu kare zaten dolu.

terminal-wins = { $winner } kazandı!
terminal-wins-on-time = { $loser } süresini aştı. { $winner } kazandı!
terminal-draw-full = Berabere: tahta doldu.
terminal-draw-blocked = Berabere: tüm diziler engellendi, kimse kazanamaz.
terminal-aborted = İptal edildi: iki oyuncu da hamle yapmadan süre doldu.
terminal-score = Skor: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } beraberlik
terminal-ask-again = Yeniden oyna (Enter), oyunu incele (r) ya da bitir (n)?
terminal-bad-again = Enter’a bas ya da r veya n yaz.
terminal-goodbye = Oynadığın için teşekkürler.

# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Яка гра?
terminal-ask-size = Який розмір?
terminal-size = { $size }, { $line } в ряд
terminal-ask-players = Хто грає?
terminal-human-human = Людина проти людини
terminal-human-computer = Людина проти комп’ютера
terminal-computer-human = Комп’ютер проти людини (починає комп’ютер)
terminal-computer-computer = Комп’ютер проти комп’ютера
terminal-ask-level = Який рівень у комп’ютера за гравця { $number }?
terminal-ask-name = Який нік у гравця { $number }?
terminal-player = Гравець { $number }
terminal-bad-name = { $most ->
    [one] Нік може містити щонайбільше { $most } символ, і лише друковані.
    [few] Нік може містити щонайбільше { $most } символи, і лише друковані.
   *[many] Нік може містити щонайбільше { $most } символів, і лише друковані.
}
terminal-ask-piece = Які фішки вибирає { $name }?
terminal-red = Червоні
terminal-yellow = Жовті
terminal-bad-choice = Введіть число від 1 до { $last } або q для виходу.

terminal-title =
    { $game }: { $first } — { $second }.
    Складіть { $line } в ряд, щоб перемогти. Для виходу введіть q.
terminal-played = { $name } грає { $played }.
terminal-valid-moves = Можливі ходи: { $moves }
terminal-time-left = Залишилося часу: { $time }
terminal-to-move = Ходить { $name }:
terminal-unreadable = Це не хід. Введіть, наприклад, { $example } або q для виходу.
terminal-off-board = Це за межами поля.
terminal-column-full = Цей стовпець заповнений.
terminal-cell-taken = Ця клітинка вже зайнята.

terminal-wins = Перемагає { $winner }!
terminal-wins-on-time = { $loser }: час вийшов. Перемагає { $winner }!
terminal-draw-full = Нічия: поле заповнене.
terminal-draw-blocked = Нічия: усі лінії перекрито, перемогти ніхто не може.
terminal-aborted = Партію перервано: час вийшов до того, як обидві сторони зробили хід.
terminal-score = { $draws ->
    [one] Рахунок: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } нічия
    [few] Рахунок: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } нічиї
   *[many] Рахунок: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } нічиїх
}
terminal-ask-again = Зіграти ще (Enter), розібрати партію (r) чи закінчити (n)?
terminal-bad-again = Натисніть Enter або введіть r чи n.
terminal-goodbye = Дякую за гру.

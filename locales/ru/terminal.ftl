# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Какая игра?
terminal-ask-size = Какой размер?
terminal-size = { $size }, { $line } в ряд
terminal-ask-players = Кто играет?
terminal-human-human = Человек против человека
terminal-human-computer = Человек против компьютера
terminal-computer-human = Компьютер против человека (начинает компьютер)
terminal-computer-computer = Компьютер против компьютера
terminal-ask-level = Какой уровень у компьютера за игрока { $number }?
terminal-ask-name = Какой ник у игрока { $number }?
terminal-player = Игрок { $number }
terminal-bad-name = { $most ->
    [one] В нике может быть не больше { $most } символа, и только печатные.
   *[other] В нике может быть не больше { $most } символов, и только печатные.
}
terminal-ask-piece = Какие фишки выбирает { $name }?
terminal-red = Красные
terminal-yellow = Жёлтые
terminal-bad-choice = Введите число от 1 до { $last } или q для выхода.

terminal-title =
    { $game }: { $first } — { $second }.
    Соберите { $line } в ряд, чтобы победить. Для выхода введите q.
terminal-played = { $name } играет { $played }.
terminal-valid-moves = Возможные ходы: { $moves }
terminal-time-left = Осталось времени: { $time }
terminal-to-move = Ходит { $name }:
terminal-unreadable = Это не ход. Введите, например, { $example } или q для выхода.
terminal-off-board = Это за пределами поля.
terminal-column-full = Этот столбец заполнен.
terminal-cell-taken = Эта клетка уже занята.

terminal-wins = Побеждает { $winner }!
terminal-wins-on-time = { $loser }: время вышло. Побеждает { $winner }!
terminal-draw-full = Ничья: поле заполнено.
terminal-draw-blocked = Ничья: все линии перекрыты, победить никто не может.
terminal-aborted = Партия прервана: время вышло до того, как обе стороны сделали ход.
terminal-score = { $draws ->
    [one] Счёт: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } ничья
    [few] Счёт: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } ничьи
   *[many] Счёт: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } ничьих
}
terminal-ask-again = Сыграть ещё (Enter), разобрать партию (r) или закончить (n)?
terminal-bad-again = Нажмите Enter или введите r либо n.
terminal-goodbye = Спасибо за игру.

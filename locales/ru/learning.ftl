# Model-made translation of ../en-US/learning.ftl.

command-review = Разобрать завершённую партию и узнать, что решило исход
command-puzzle = Решить задачу дня по игре «Четыре в ряд»
option-review-game = Какая из ваших завершённых партий. Оставьте пустым для последней

help-learn =
    Обучение
    `/review` покажет, что решило исход партии, а в `/puzzle` каждый день новая задача. В игре с ботом есть кнопки «Подсказка» и «Вернуть ход».

button-review = Разбор
button-hint = Подсказка
button-first = В начало
button-last = В конец
button-next-mistake = След. ошибка
button-share = Поделиться
button-another = Ещё одна

denied-nothing-to-review = Здесь у вас пока нет завершённых партий. Начните игру: `/connect4` или `/tictactoe`.
denied-rated-position = Эта позиция стоит на поле в одной из ваших рейтинговых партий, поэтому сейчас я не могу с ней помочь.
denied-puzzle-gone = Эта задача недоступна. Сегодняшняя — в `/puzzle`.

step-title = Ход { $number } из { $total }
step-end = Финальная позиция
step-best = { $name } играет { $move } — это лучший ход.
step-sound = { $name } играет { $move }.
step-mistake = { $name } играет { $move } — это ошибка. Лучший ход: { $best }.
summary-withheld = В этой партии встречалась позиция, которая стоит на поле в одной из ваших рейтинговых партий, поэтому итоги пока скрыты.
game-shared = { $name } делится партией.

value-wins = { $moves ->
    [1] Выигрывает сразу
    [one] Выигрывает за { $moves } ход
    [few] Выигрывает за { $moves } хода
   *[many] Выигрывает за { $moves } ходов
}
value-draws = Ведёт к ничьей
value-loses = { $moves ->
    [one] Проигрывает за { $moves } ход
    [few] Проигрывает за { $moves } хода
   *[many] Проигрывает за { $moves } ходов
}
value-unclear = Неясно
value-estimated = { $claim } (оценка)

hint-wins = { $moves ->
    [1] Сыграйте { $move }: это сразу выигрывает.
    [one] Сыграйте { $move }: это победа за { $moves } ход.
    [few] Сыграйте { $move }: это победа за { $moves } хода.
   *[many] Сыграйте { $move }: это победа за { $moves } ходов.
}
hint-blocks = Сыграйте { $move }: это перекроет линию, которую я иначе соберу следующим ходом.
hint-lasts = { $moves ->
    [1] Сыграйте { $move }, хотя при любом ходе я могу сразу выиграть.
    [one] Сыграйте { $move }: при лучшей игре проигрывает любой ход, но после этого мне понадобится { $moves } ход.
    [few] Сыграйте { $move }: при лучшей игре проигрывает любой ход, но после этого мне понадобится { $moves } хода.
   *[many] Сыграйте { $move }: при лучшей игре проигрывает любой ход, но после этого мне понадобится { $moves } ходов.
}
hint-only-move = Сыграйте { $move }: только этот ход удерживает позицию.
hint-draws = Сыграйте { $move }: это сохраняет ничью, а хода лучше нет.
hint-looks-best = Сыграйте { $move }: этот ход выглядит лучшим, хотя ничего форсированного я не вижу.

puzzle-daily = Задача дня
puzzle-practice = Тренировочная задача
puzzle-task = { $moves ->
    [1] Вы играете за { $piece }. Выиграйте этим ходом.
    [one] Вы играете за { $piece }. Выиграйте за { $moves } ход.
    [few] Вы играете за { $piece }. Выиграйте за { $moves } хода.
   *[many] Вы играете за { $piece }. Выиграйте за { $moves } ходов.
}
puzzle-right = Верно! Мой ответ: { $move }.
puzzle-slower = { $moves ->
    [one] Ход { $move } тоже выигрывает, но за { $moves } ход. Можно быстрее: попробуйте ещё раз, без штрафа.
    [few] Ход { $move } тоже выигрывает, но за { $moves } хода. Можно быстрее: попробуйте ещё раз, без штрафа.
   *[many] Ход { $move } тоже выигрывает, но за { $moves } ходов. Можно быстрее: попробуйте ещё раз, без штрафа.
}
puzzle-wrong = Ход { $move } упускает победу. Попробуйте ещё раз.
puzzle-solved = Решено!
puzzle-next = Следующая задача дня появится { $time }.
puzzle-first-attempt = В серию идёт только первая попытка.
puzzle-uncounted = Эта попытка не идёт в серию.
puzzle-streak = Серия задач дня: { $current } (рекорд: { $best })
puzzle-shared-solved = { $attempts ->
    [1] { $name } решает её с первой попытки.
    [one] { $name } решает её за { $attempts } попытку.
    [few] { $name } решает её за { $attempts } попытки.
   *[many] { $name } решает её за { $attempts } попыток.
}
puzzle-shared-unsolved = { $name }: задача пока не решена.
puzzle-invitation = Попробуйте и вы: `/puzzle`.

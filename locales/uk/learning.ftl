# Model-made translation of ../en-US/learning.ftl.

command-review = Розібрати завершену партію й дізнатися, що вирішило її долю
command-puzzle = Розв’язати задачу дня з гри «Чотири в ряд»
option-review-game = Яка з ваших завершених партій. Залиште порожнім для останньої

help-learn =
    Навчання
    `/review` покаже, що вирішило долю партії, а в `/puzzle` щодня нова задача. У грі з ботом є кнопки «Підказка» та «Повернути хід».

button-review = Розбір
button-hint = Підказка
button-first = На початок
button-last = У кінець
button-next-mistake = Наст. помилка
button-share = Поділитися
button-another = Ще одна

denied-nothing-to-review = Тут у вас поки немає завершених партій. Почніть гру: `/connect4` або `/tictactoe`.
denied-live-position = Ця позиція стоїть на полі в іншій вашій партії або скоро може там виникнути, тож зараз я не можу з нею допомогти.
denied-copied-move = Після цього ходу мені довелося б ходити в тій самій позиції, де зараз ваш хід в іншій партії. Спершу походіть там або виберіть тут інший хід.
denied-puzzle-gone = Ця задача недоступна. Сьогоднішня — у `/puzzle`.

step-title = Хід { $number } з { $total }
step-end = Фінальна позиція
step-best = { $name } грає { $move } — це найкращий хід.
step-sound = { $name } грає { $move }.
step-mistake = { $name } грає { $move } — це помилка. Найкращий хід: { $best }.
summary-withheld = У цій партії траплялася позиція з партії, яку ви ще граєте, тож підсумки поки приховано.
game-shared = { $name } ділиться партією.

value-wins = { $moves ->
    [1] Виграє одразу
    [one] Виграє за { $moves } хід
    [few] Виграє за { $moves } ходи
   *[many] Виграє за { $moves } ходів
}
value-draws = Веде до нічиєї
value-loses = { $moves ->
    [one] Програє за { $moves } хід
    [few] Програє за { $moves } ходи
   *[many] Програє за { $moves } ходів
}
value-unclear = Неясно
value-estimated = { $claim } (оцінка)

hint-wins = { $moves ->
    [1] Зіграйте { $move }: це одразу виграє.
    [one] Зіграйте { $move }: це перемога за { $moves } хід.
    [few] Зіграйте { $move }: це перемога за { $moves } ходи.
   *[many] Зіграйте { $move }: це перемога за { $moves } ходів.
}
hint-blocks = Зіграйте { $move }: це перекриє лінію, яку я інакше складу наступним ходом.
hint-lasts = { $moves ->
    [1] Зіграйте { $move }, хоча за будь-якого ходу я можу одразу виграти.
    [one] Зіграйте { $move }: за найкращої гри програє будь-який хід, але після цього мені знадобиться { $moves } хід.
    [few] Зіграйте { $move }: за найкращої гри програє будь-який хід, але після цього мені знадобиться { $moves } ходи.
   *[many] Зіграйте { $move }: за найкращої гри програє будь-який хід, але після цього мені знадобиться { $moves } ходів.
}
hint-only-move = Зіграйте { $move }: лише цей хід утримує позицію.
hint-draws = Зіграйте { $move }: це зберігає нічию, а кращого ходу немає.
hint-looks-best = Зіграйте { $move }: цей хід видається найкращим, хоча нічого форсованого я не бачу.

puzzle-daily = Задача дня
puzzle-practice = Тренувальна задача
puzzle-task = { $moves ->
    [1] Ви граєте за { $piece }. Виграйте цим ходом.
    [one] Ви граєте за { $piece }. Виграйте за { $moves } хід.
    [few] Ви граєте за { $piece }. Виграйте за { $moves } ходи.
   *[many] Ви граєте за { $piece }. Виграйте за { $moves } ходів.
}
puzzle-right = Правильно! Моя відповідь: { $move }.
puzzle-slower = { $moves ->
    [one] Хід { $move } теж виграє, але за { $moves } хід. Можна швидше: спробуйте ще раз, без штрафу.
    [few] Хід { $move } теж виграє, але за { $moves } ходи. Можна швидше: спробуйте ще раз, без штрафу.
   *[many] Хід { $move } теж виграє, але за { $moves } ходів. Можна швидше: спробуйте ще раз, без штрафу.
}
puzzle-wrong = Хід { $move } втрачає перемогу. Спробуйте ще раз.
puzzle-solved = Розв’язано!
puzzle-next = Наступна задача дня з’явиться { $time }.
puzzle-first-attempt = У серію йде лише перша спроба.
puzzle-uncounted = Ця спроба не йде в серію.
puzzle-streak = Серія задач дня: { $current } (рекорд: { $best })
puzzle-shared-solved = { $attempts ->
    [1] { $name } розв’язує її з першої спроби.
    [one] { $name } розв’язує її за { $attempts } спробу.
    [few] { $name } розв’язує її за { $attempts } спроби.
   *[many] { $name } розв’язує її за { $attempts } спроб.
}
puzzle-shared-unsolved = { $name }: задачу поки не розв’язано.
puzzle-invitation = Спробуйте й ви: `/puzzle`.

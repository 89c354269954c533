# Model-made translation of ../en-US/game.ftl.

former-player = Колишній гравець
versus = { $first } — { $second }
piece-red = червоний
piece-yellow = жовтий

time-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунди
   *[many] { $count } секунд
}
time-minutes = { $count ->
    [one] { $count } хвилина
    [few] { $count } хвилини
   *[many] { $count } хвилин
}
time-hours = { $count ->
    [one] { $count } година
    [few] { $count } години
   *[many] { $count } годин
}
time-days = { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[many] { $count } днів
}

challenge-named = { $opponent }, { $name } кидає вам виклик: { $game }
challenge-open = { $name } хоче зіграти: { $game }. Прийняти виклик може будь-хто
challenge-expires = спливає { $time }
challenge-declined = { $name } відхиляє виклик ({ $game }).
challenge-cancelled = Виклик скасовано: { $game }, { $name }.
challenge-expired = Термін виклику минув: { $game }, { $name }.
terms-challenger-first = { $name } грає за { $piece } і робить перший хід
terms-challenger-second = { $name } грає за { $piece } і робить другий хід
terms-line = Для перемоги: { $line } в ряд
terms-timer = { $time } на хід
terms-rated = Рейтингова: { $players }

status-to-move = Ходить { $name } { $piece }
status-thinking = { $name } думає { $piece }
status-played = { $name }: хід { $move }
status-time = час вийде { $time }
status-wins = Перемагає { $name } { $piece }
status-draw = Нічия
status-aborted = Партію перервано
reason-line = { $line } в ряд
reason-forfeit = { $name } здається
reason-timeout = { $name } не вкладається в час
reason-full = поле заповнене
reason-blocked = усі лінії перекрито
reason-agreed = за згодою сторін
reason-timeout-draw = { $name } не вкладається в час, але { $opponent } вже не може зібрати лінію
reason-left = { $name } виходить до того, як обидві сторони зробили хід
reason-no-first-move = { $name } не робить хід вчасно
reason-unseen = у гравця { $name } вийшов час, але поле могло бути не видно
reason-stopped = гру зупинено
reason-stopped-by = гру зупинено модератором { $name }

status-score = { $draws ->
    [0] Рахунок: { $score }
    [one] Рахунок: { $score }, { $draws } нічия
    [few] Рахунок: { $score }, { $draws } нічиї
   *[many] Рахунок: { $score }, { $draws } нічиїх
}
status-picked = Вибрано стовпець { $column }. Тепер виберіть рядок.
status-draw-offered = { $name } пропонує нічию. Прийміть її або зробіть хід, щоб відмовитися.
status-rematch-asked = { $name } пропонує реванш. Натисніть «Реванш», щоб почати.
status-rematch-started = Реванш почався нижче.
remark-undone = Два останні ходи скасовано.
remark-draw-declined = Пропозицію нічиєї відхилено.
remark-time-given-back = Бот певний час був не в мережі, тож цей час повернуто.
remark-relocated = { $players }: партію перенесено сюди, бо її каналу більше немає. Відлік часу почато заново.
board-has-moved = Партію перенесено в нове повідомлення: { $link }
board-is-out-of-reach = Я не можу змінити повідомлення з партією, тому це бачите лише ви. `/board` надішле його знову.
board-needs-access = Я можу оновлювати цю дошку, лише коли на неї натискають. Щоб це виправити, адміністратор може дозволити мені переглядати цей канал або знову додати мене на сервер за моїм посиланням-запрошенням.

unrated-bot = Без рейтингу: партія з ботом
unrated-assisted = Були підказки або повернення ходу, тож партія не йде в таблицю «Переможці бота»
unrated-no-server = Без рейтингу: для рейтингу потрібен сервер, де є бот
unrated-server = Без рейтингу: на цьому сервері рейтингові партії вимкнено
unrated-chosen = Без рейтингу: товариська партія
unrated-daily-limit = { $games ->
    [one] Без рейтингу: за останню добу ці гравці зіграли між собою { $games } рейтингову партію
    [few] Без рейтингу: за останню добу ці гравці зіграли між собою { $games } рейтингові партії
   *[many] Без рейтингу: за останню добу ці гравці зіграли між собою { $games } рейтингових партій
}
unrated-repeat = Без рейтингу: повтор нещодавньої партії цих гравців
unrated-aborted = Без рейтингу: партію перервано
unrated-no-show = Без рейтингу: один із гравців не з’явився

words-column = Стовпець { $column }, знизу вгору: { $pieces }.
words-row = Рядок { $row }: { $pieces }.
words-cell = { $piece } на { $cell }
words-empty = порожньо

button-accept = Прийняти
button-decline = Відхилити
button-cancel = Скасувати
button-play-bot = Грати з ботом
button-forfeit = Здатися
button-offer-draw = Нічия?
button-accept-draw = Прийняти нічию
button-undo = Повернути хід
button-back = Назад
button-rematch = Реванш
button-stop = Стоп
button-previous = Назад
button-next = Далі

forfeit-question = Здатися? Буде зараховано поразку.
forfeit-question-early = Вийти з партії? Доки обидві сторони не зробили хід, вона завершиться без результату.
forfeit-question-many-exits = Здатися? Буде зараховано поразку: ви вичерпали ранні виходи без штрафу ({ $games } на день).
dismissed = Гаразд, нічого не змінилося.
sorry-for-the-wait = Вибачте за очікування. Зараз усе буде.
private-too-many = Це бачите лише ви, бо ви щойно багато публікували. Спробуйте за хвилину.
private-shared-before = Це бачите лише ви, бо цією партією вже поділилися.

ping-accepted = { $name }, { $opponent } приймає ваш виклик:
ping-your-turn = { $name }, { $opponent } чекає на ваш хід:
ping-little-time = { $name }, { $opponent } чекає, а ваш час вийде { $time }:
ping-game-over = { $name }, вашу партію завершено (суперник: { $opponent }):

games-title = Ваші партії
games-none = Тут у вас немає поточних партій. Почніть гру: `/connect4` або `/tictactoe`.
games-footer = /board переносить партію в кінець чату.
games-your-turn = **ваш хід**
games-their-turn = хід суперника
games-your-answer = **чекає на вашу відповідь**
games-challenge = виклик чекає на відповідь
games-watching = бот грає сам із собою
games-anyone = будь-хто
games-moves = { $moves ->
    [one] { $moves } хід
    [few] { $moves } ходи
   *[many] { $moves } ходів
}

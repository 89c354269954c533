# Model-made translation of ../en-US/game.ftl.

former-player = Бывший игрок
versus = { $first } — { $second }
piece-red = красный
piece-yellow = жёлтый

time-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
   *[many] { $count } секунд
}
time-minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[many] { $count } минут
}
time-hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[many] { $count } часов
}
time-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}

challenge-named = { $opponent }, { $name } бросает вам вызов: { $game }
challenge-open = { $name } хочет сыграть: { $game }. Принять вызов может любой
challenge-expires = истекает { $time }
challenge-declined = { $name } отклоняет вызов ({ $game }).
challenge-cancelled = Вызов отменён: { $game }, { $name }.
challenge-expired = Срок вызова истёк: { $game }, { $name }.
terms-challenger-first = { $name } играет за { $piece } и делает первый ход
terms-challenger-second = { $name } играет за { $piece } и делает второй ход
terms-line = Для победы: { $line } в ряд
terms-timer = { $time } на ход
terms-rated = Рейтинговая: { $players }

status-to-move = Ходит { $name } { $piece }
status-thinking = { $name } думает { $piece }
status-played = { $name }: ход { $move }
status-time = время выйдет { $time }
status-wins = Побеждает { $name } { $piece }
status-draw = Ничья
status-aborted = Партия прервана
reason-line = { $line } в ряд
reason-forfeit = { $name } сдаётся
reason-timeout = { $name } не укладывается во время
reason-full = поле заполнено
reason-blocked = все линии перекрыты
reason-agreed = по согласию сторон
reason-timeout-draw = { $name } не укладывается во время, но { $opponent } уже не может собрать линию
reason-left = { $name } выходит до того, как обе стороны сделали ход
reason-no-first-move = { $name } не делает ход вовремя
reason-unseen = у игрока { $name } вышло время, но поле могло быть не видно
reason-stopped = игра остановлена
reason-stopped-by = игра остановлена модератором { $name }

status-score = { $draws ->
    [0] Счёт: { $score }
    [one] Счёт: { $score }, { $draws } ничья
    [few] Счёт: { $score }, { $draws } ничьи
   *[many] Счёт: { $score }, { $draws } ничьих
}
status-picked = Выбран столбец { $column }. Теперь выберите строку.
status-draw-offered = { $name } предлагает ничью. Примите её или сделайте ход, чтобы отказаться.
status-rematch-asked = { $name } предлагает реванш. Нажмите «Реванш», чтобы начать.
status-rematch-started = Реванш начался ниже.
remark-undone = Два последних хода отменены.
remark-draw-declined = Предложение ничьей отклонено.
remark-time-given-back = Бот какое-то время был не в сети, поэтому это время возвращено.
remark-relocated = { $players }: партия перенесена сюда, потому что её канала больше нет. Отсчёт времени начат заново.
board-has-moved = Партия перенесена в новое сообщение: { $link }
board-is-out-of-reach = Я не могу изменить сообщение с партией, поэтому это видите только вы. `/board` отправит его заново.
board-needs-access = Я могу обновлять эту доску, только когда на неё нажимают. Чтобы это исправить, администратор может разрешить мне просмотр этого канала или снова добавить меня на сервер по моей ссылке-приглашению.

unrated-bot = Без рейтинга: партия с ботом
unrated-assisted = Были подсказки или возврат хода, поэтому партия не идёт в таблицу «Победители бота»
unrated-no-server = Без рейтинга: для рейтинга нужен сервер, где есть бот
unrated-server = Без рейтинга: на этом сервере рейтинговые партии выключены
unrated-chosen = Без рейтинга: товарищеская партия
unrated-daily-limit = { $games ->
    [one] Без рейтинга: за последние сутки эти игроки сыграли между собой { $games } рейтинговую партию
    [few] Без рейтинга: за последние сутки эти игроки сыграли между собой { $games } рейтинговые партии
   *[many] Без рейтинга: за последние сутки эти игроки сыграли между собой { $games } рейтинговых партий
}
unrated-repeat = Без рейтинга: повтор недавней партии этих игроков
unrated-aborted = Без рейтинга: партия прервана
unrated-no-show = Без рейтинга: один из игроков не явился

words-column = Столбец { $column }, снизу вверх: { $pieces }.
words-row = Строка { $row }: { $pieces }.
words-cell = { $piece } на { $cell }
words-empty = пусто

button-accept = Принять
button-decline = Отклонить
button-cancel = Отмена
button-play-bot = Играть с ботом
button-forfeit = Сдаться
button-offer-draw = Ничья?
button-accept-draw = Принять ничью
button-undo = Вернуть ход
button-back = Назад
button-rematch = Реванш
button-stop = Стоп
button-previous = Назад
button-next = Далее

forfeit-question = Сдаться? Будет засчитано поражение.
forfeit-question-early = Выйти из партии? Пока обе стороны не сделали ход, она завершится без результата.
forfeit-question-many-exits = Сдаться? Будет засчитано поражение: вы исчерпали ранние выходы без штрафа ({ $games } в день).
dismissed = Хорошо, ничего не изменилось.
sorry-for-the-wait = Извините за ожидание. Сейчас всё будет.
private-too-many = Это видите только вы, потому что вы только что много публиковали. Попробуйте через минуту.
private-shared-before = Это видите только вы, потому что этой партией уже поделились.

ping-accepted = { $name }, { $opponent } принимает ваш вызов:
ping-your-turn = { $name }, { $opponent } ждёт вашего хода:
ping-little-time = { $name }, { $opponent } ждёт, а ваше время выйдет { $time }:
ping-game-over = { $name }, ваша партия окончена (соперник: { $opponent }):

games-title = Ваши партии
games-none = Здесь у вас нет текущих партий. Начните игру: `/connect4` или `/tictactoe`.
games-footer = /board переносит партию в конец чата.
games-your-turn = **ваш ход**
games-their-turn = ход соперника
games-your-answer = **ждёт вашего ответа**
games-challenge = вызов ждёт ответа
games-watching = бот играет сам с собой
games-anyone = кто угодно
games-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}

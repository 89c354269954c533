terms-clock = { $time } каждому, +{ $increment } за ход
terminal-both-clocks = Осталось времени: { $time } (у соперника: { $other })

option-series = Несколько партий со сменой сторон, пока кто-то не победит
series-single = Одна партия
series-best-of = Серия из { $games } партий
series-game = партия { $number }
series-won = { $name } выигрывает серию.
series-drawn = Серия завершилась вничью.
series-unfinished = Серия не доиграна.
series-next-starts = Следующая партия { $time } или когда оба будут готовы
series-ready = { $name } ждёт
series-next-started = Следующая партия началась ниже.
button-next-game = Следующая партия
ping-game-started = { $players }: ваша партия началась.
refused-already-ready = Вы готовы. Следующая партия начнётся, когда будет готов соперник, или после паузы.
denied-next-game-elsewhere = Нажмите «Следующая партия» в канале этой партии или дождитесь её начала там.

option-opening = Начать с пустого поля или с нескольких ходов, не дающих никому перевеса
opening-empty = Пустое поле
opening-balanced = Равный дебют по жребию
opening-moves = Дебют по жребию: { $moves }
denied-opening-to-play = Этот дебют ещё предстоит сыграть. После этого партию можно будет разобрать.

option-season = Какой сезон
season-name = Сезон { $number }
season-will-be-kept = Итоговая десятка появится здесь, а `/leaderboard` сохранит прошлый сезон.
season-ended = Сезон { $number } завершён, начался новый. Вот его итоговая таблица.
season-empty = В том сезоне в этом списке никого не было.
denied-unknown-season = Такого сезона ещё нет. На этом сервере идёт сезон { $number }.

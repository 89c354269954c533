terms-clock = { $time } кожному, +{ $increment } за хід
terminal-both-clocks = Залишилося часу: { $time } (у суперника: { $other })

option-series = Кілька партій зі зміною сторін, доки хтось не переможе
series-single = Одна партія
series-best-of = Серія з { $games } партій
series-game = партія { $number }
series-won = { $name } виграє серію.
series-drawn = Серія завершилася внічию.
series-unfinished = Серію не дограно.
series-next-starts = Наступна партія { $time } або коли обоє будуть готові
series-ready = { $name } чекає
series-next-started = Наступна партія почалася нижче.
button-next-game = Наступна партія
ping-game-started = { $players }: ваша партія почалася.
refused-already-ready = Ви готові. Наступна партія почнеться, коли буде готовий суперник, або після паузи.
denied-next-game-elsewhere = Натисніть «Наступна партія» в каналі цієї партії або дочекайтеся її початку там.

option-opening = Почати з порожнього поля або з кількох ходів, що нікому не дають переваги
opening-empty = Порожнє поле
opening-balanced = Рівний дебют за жеребом
opening-moves = Дебют за жеребом: { $moves }
denied-opening-to-play = Цей дебют ще треба зіграти. Після цього партію можна буде розібрати.

option-season = Який сезон
season-name = Сезон { $number }
season-will-be-kept = Підсумкова десятка з’явиться тут, а `/leaderboard` збереже минулий сезон.
season-ended = Сезон { $number } завершено, розпочався новий. Ось його підсумкова таблиця.
season-empty = У тому сезоні в цьому списку нікого не було.
denied-unknown-season = Такого сезону ще немає. На цьому сервері триває сезон { $number }.

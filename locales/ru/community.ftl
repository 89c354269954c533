# Model-made translation of ../en-US/community.ftl.

ranking-rating = Рейтинг
ranking-wins = Победы
ranking-streak = Лучшая серия побед
ranking-bot = Победители бота
period-all = За всё время
period-month = За этот месяц
period-week = За эту неделю
leaderboard-empty = Здесь пока никого нет. Сыграйте рейтинговую партию с другом, чтобы попасть в таблицу: { $command }
leaderboard-empty-wins = Здесь пока никого нет. Выиграйте рейтинговую партию у друга, чтобы попасть в таблицу: { $command }
leaderboard-empty-bot = Здесь пока никого нет. Победите бота без подсказок и возврата ходов, чтобы попасть в таблицу: { $command } с параметром `level`
leaderboard-past-end = На этой странице никого нет.
leaderboard-rule = Для зачёта нужна победа или ничья с { $count } разными людьми. Порядок: у кого меньше осталось соперников, затем выше результат, затем кто достиг его раньше.
button-go-to-page = Стр. { $page }

count-wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
count-draws = { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
   *[many] { $count } ничьих
}
count-losses = { $count ->
    [one] { $count } поражение
    [few] { $count } поражения
   *[many] { $count } поражений
}
count-streak = { $count } подряд

profile-empty = На этом сервере партий пока нет. Начните игру: `/connect4` или `/tictactoe`.
profile-rank = { $rank }-е место
profile-unranked = Место предварительное. Осталось соперников (победа или ничья): { $count }
profile-streak = Серия побед: { $current } (рекорд: { $best })
profile-ladder = Высший побеждённый уровень бота: { $level }
profile-head-to-head = { $caller } — { $name }: { $record }
profile-last-games = Последние партии
profile-won = Победа, соперник: { $name }
profile-drew = Ничья, соперник: { $name }
profile-lost = Поражение, соперник: { $name }
profile-assisted = с подсказками или отменой ходов
profile-chart = Рейтинг: { $game }

settings-title = Настройки этого сервера
settings-footer = Изменения действуют для новых партий. Ограничить каналы и роли: Настройки сервера → Интеграция.
switch-on = включены
switch-off = выключены
language-automatic = Как на сервере
language-of-discord = Как в вашем Discord
theme-classic = Классические фишки
theme-shapes = Фигуры, для игроков с дальтонизмом
theme-hearts = Сердечки
style-emoji = Эмодзи
style-text = Простой текст, для программ чтения с экрана

abort-done = Партия завершена без результата: { $link }
abort-which = { $games ->
    [0] У этого игрока нет текущих партий на этом сервере.
    [one] У этого игрока { $games } текущая партия. Повторите команду и выберите одну в параметре `game`.
    [few] У этого игрока { $games } текущие партии. Повторите команду и выберите одну в параметре `game`.
   *[many] У этого игрока { $games } текущих партий. Повторите команду и выберите одну в параметре `game`.
}
reset-question-player = { $name }: начать новый сезон для этого игрока? Рейтинги и статистика на этом сервере будут сброшены. Партии сохранятся.
reset-question-server = Начать новый сезон для всего сервера? Все рейтинги и таблицы лидеров будут сброшены. Партии сохранятся.
button-reset = Начать новый сезон
reset-done = Начался новый сезон.

export-ready = Вот все данные, которые я храню о вас.
export-needs-files = Здесь мне нельзя прикреплять файлы. Введите `/privacy export` в личных сообщениях со мной.
erase-question = Удалить ваши данные на всех серверах? Текущие партии будут сданы, а рейтинги, имя и настройки стёрты. Это нельзя отменить.
button-erase = Удалить мои данные
erase-done = Ваши данные удалены.

help-title = «Четыре в ряд» и крестики-нолики
help-start =
    Начало
    `/connect4` или `/tictactoe`: укажите соперника в `opponent`, `level` для игры с ботом или ничего для открытого вызова.
    `/watch`: бот играет сам с собой.
help-play =
    Игра
    Нажмите кнопку под полем или введите `/move`. Соберите линию, чтобы победить; выйдет время — проиграете.
    `/games` покажет ваши партии, `/board` вернёт партию в чат, а `/forfeit` позволит сдаться.
help-compete =
    Рейтинг
    Партии между людьми на сервере идут в рейтинг. Смотрите `/leaderboard` и `/profile`.
help-yours =
    Настройки
    `/preferences`: упоминания и поле для программ чтения с экрана. `/privacy`: экспорт или удаление данных.
    Управляющим сервером доступны `/settings` и `/moderate`.

# Model-made translation of ../en-US/community.ftl.

ranking-rating = Рейтинг
ranking-wins = Перемоги
ranking-streak = Найкраща серія перемог
ranking-bot = Переможці бота
period-all = За весь час
period-month = За цей місяць
period-week = За цей тиждень
leaderboard-empty = Тут поки нікого немає. Зіграйте рейтингову партію з другом, щоб потрапити в таблицю: { $command }
leaderboard-empty-wins = Тут поки нікого немає. Виграйте рейтингову партію в друга, щоб потрапити в таблицю: { $command }
leaderboard-empty-bot = Тут поки нікого немає. Переможіть бота без підказок і повернення ходів, щоб потрапити в таблицю: { $command } з параметром `level`
leaderboard-past-end = На цій сторінці нікого немає.
leaderboard-rule = Для заліку потрібна перемога або нічия з { $count } різними людьми. Порядок: у кого менше лишилося суперників, далі вищий результат, далі хто досяг його раніше.
button-go-to-page = Стор. { $page }

count-wins = { $count ->
    [one] { $count } перемога
    [few] { $count } перемоги
   *[many] { $count } перемог
}
count-draws = { $count ->
    [one] { $count } нічия
    [few] { $count } нічиї
   *[many] { $count } нічиїх
}
count-losses = { $count ->
    [one] { $count } поразка
    [few] { $count } поразки
   *[many] { $count } поразок
}
count-streak = { $count } поспіль

profile-empty = На цьому сервері партій поки немає. Почніть гру: `/connect4` або `/tictactoe`.
profile-rank = місце { $rank }
profile-unranked = Місце попереднє. Лишилося суперників (перемога або нічия): { $count }
profile-streak = Серія перемог: { $current } (рекорд: { $best })
profile-ladder = Найвищий переможений рівень бота: { $level }
profile-head-to-head = { $caller } — { $name }: { $record }
profile-last-games = Останні партії
profile-won = Перемога, суперник: { $name }
profile-drew = Нічия, суперник: { $name }
profile-lost = Поразка, суперник: { $name }
profile-assisted = з підказками або скасуванням ходів
profile-chart = Рейтинг: { $game }

settings-title = Налаштування цього сервера
settings-footer = Зміни діють для нових партій. Обмежити канали й ролі: Налаштування сервера → Інтеграції.
switch-on = увімкнено
switch-off = вимкнено
language-automatic = Як на сервері
language-of-discord = Як у вашому Discord
theme-classic = Класичні фішки
theme-shapes = Фігури, для гравців із дальтонізмом
theme-hearts = Сердечка
style-emoji = Емодзі
style-text = Звичайний текст, для читачів екрана

abort-done = Партію завершено без результату: { $link }
abort-which = { $games ->
    [0] Цей гравець не має поточних партій на цьому сервері.
    [one] Цей гравець має { $games } поточну партію. Повторіть команду й виберіть одну в параметрі `game`.
    [few] Цей гравець має { $games } поточні партії. Повторіть команду й виберіть одну в параметрі `game`.
   *[many] Цей гравець має { $games } поточних партій. Повторіть команду й виберіть одну в параметрі `game`.
}
reset-question-player = { $name }: почати новий сезон для цього гравця? Рейтинги й статистику на цьому сервері буде скинуто. Партії збережуться.
reset-question-server = Почати новий сезон для всього сервера? Усі рейтинги й таблиці лідерів буде скинуто. Партії збережуться.
button-reset = Почати новий сезон
reset-done = Розпочався новий сезон.

export-ready = Ось усі дані, які я зберігаю про вас.
export-needs-files = Тут мені не можна прикріплювати файли. Введіть `/privacy export` у приватних повідомленнях зі мною.
erase-question = Видалити ваші дані на всіх серверах? Поточні партії буде здано, а рейтинги, ім’я та налаштування стерто. Це не можна скасувати.
button-erase = Видалити мої дані
erase-done = Ваші дані видалено.

help-title = «Чотири в ряд» і хрестики-нулики
help-start =
    Початок
    `/connect4` або `/tictactoe`: укажіть суперника в `opponent`, `level` для гри з ботом або нічого для відкритого виклику.
    `/watch`: бот грає сам із собою.
help-play =
    Гра
    Натисніть кнопку під полем або введіть `/move`. Складіть лінію, щоб перемогти; вийде час — програєте.
    `/games` покаже ваші партії, `/board` поверне партію в чат, а `/forfeit` дасть змогу здатися.
help-compete =
    Рейтинг
    Партії між людьми на сервері йдуть у рейтинг. Дивіться `/leaderboard` і `/profile`.
help-yours =
    Налаштування
    `/preferences`: згадки та поле для читачів екрана. `/privacy`: експорт або видалення даних.
    Керівникам сервера доступні `/settings` і `/moderate`.

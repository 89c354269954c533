member-challenge = Бросить вызов
member-profile = Профиль

button-puzzle = Задача
button-leaderboard = Лидеры
help-member-menu = «Бросить вызов» и «Профиль» есть и в меню любого участника, в разделе «Приложения».
leaderboard-legend = Победы–ничьи–поражения
private-may-not-post = Это видите только вы, потому что вам нельзя отправлять здесь сообщения.

menu-level = Изменить уровень бота
button-level = Уровень
button-next-level = След. уровень: { $level }
refused-level-fixed = Уровень бота можно изменить только до вашего первого хода.

preferences-title = Ваши настройки
setting-line = { $name }: { $value }
setting-theme = Фишки
setting-timer = Время на ход
setting-rated = Рейтинговые партии
setting-language = Язык
setting-pings = Упоминания
setting-board = Поле

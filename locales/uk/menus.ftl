member-challenge = Кинути виклик
member-profile = Профіль

button-puzzle = Задача
button-leaderboard = Лідери
help-member-menu = «Кинути виклик» і «Профіль» є також у меню будь-якого учасника, у розділі «Застосунки».
leaderboard-legend = Перемоги–нічиї–поразки
private-may-not-post = Це бачите лише ви, бо вам не можна надсилати тут повідомлення.

menu-level = Змінити рівень бота
button-level = Рівень
button-next-level = Наст. рівень: { $level }
refused-level-fixed = Рівень бота можна змінити лише до вашого першого ходу.

preferences-title = Ваші налаштування
setting-line = { $name }: { $value }
setting-theme = Фішки
setting-timer = Час на хід
setting-rated = Рейтингові партії
setting-language = Мова
setting-pings = Згадки
setting-board = Поле

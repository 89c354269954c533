command-analyse = Розібрати будь-яку вставлену партію, навіть незавершену
option-analyse-moves = Ходи, наприклад 4453, d1 d2 e1 або посилання з ?pos=

analyse-player = Гравець { $letter }
analyse-to-move = Ходить { $name }.
analyse-best = Найкращий хід — { $best }.

analyse-unreadable = Не вдається прочитати хід { $number }.
analyse-off-board = Хід { $number } — за межами поля.
analyse-column-full = Хід { $number } зроблено в заповнений стовпець.
analyse-cell-taken = Хід { $number } зроблено в зайняту клітинку.
analyse-wrong-row = На ході { $number } фішка не потрапляє в цей ряд.
analyse-after-end = Хід { $number } зроблено після кінця партії.
analyse-advice = Поле: { $board }. Запишіть ходи у вигляді { $example } або виберіть інше поле в `game` чи `size`.

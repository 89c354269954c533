command-analyse = Разобрать любую вставленную партию, даже незавершённую
option-analyse-moves = Ходы, например 4453, d1 d2 e1 или ссылка с ?pos=

analyse-player = Игрок { $letter }
analyse-to-move = Ходит { $name }.
analyse-best = Лучший ход — { $best }.

analyse-unreadable = Не удаётся прочитать ход { $number }.
analyse-off-board = Ход { $number } — за пределами поля.
analyse-column-full = Ход { $number } сделан в заполненный столбец.
analyse-cell-taken = Ход { $number } сделан в занятую клетку.
analyse-wrong-row = На ходу { $number } фишка не попадает в этот ряд.
analyse-after-end = Ход { $number } сделан после конца партии.
analyse-advice = Поле: { $board }. Запишите ходы в виде { $example } или выберите другое поле в `game` или `size`.

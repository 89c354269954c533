# Model-made translation of ../en-US/community.ftl.

ranking-rating = Ranking
ranking-wins = Wygrane
ranking-streak = Najdłuższa seria wygranych
ranking-bot = Pogromcy bota
period-all = Od początku
period-month = Ten miesiąc
period-week = Ten tydzień
leaderboard-empty = Nikogo tu jeszcze nie ma. Rozegraj partię rankingową ze znajomym, aby trafić do tabeli: { $command }
leaderboard-empty-wins = Nikogo tu jeszcze nie ma. Wygraj partię rankingową ze znajomym, aby trafić do tabeli: { $command }
leaderboard-empty-bot = Nikogo tu jeszcze nie ma. Pokonaj bota bez podpowiedzi i cofania, aby trafić do tabeli: { $command } z opcją `level`
leaderboard-past-end = Na tej stronie nikogo nie ma.
leaderboard-rule = Do klasyfikacji potrzeba wygranej lub remisu z { $count } różnymi osobami. Kolejność: najmniej brakujących rywali, potem najwyższy wynik, potem kto osiągnął go pierwszy.
button-go-to-page = Strona { $page }

count-wins = { $count ->
    [one] { $count } wygrana
    [few] { $count } wygrane
   *[many] { $count } wygranych
}
count-draws = { $count ->
    [one] { $count } remis
    [few] { $count } remisy
   *[many] { $count } remisów
}
count-losses = { $count ->
    [one] { $count } porażka
    [few] { $count } porażki
   *[many] { $count } porażek
}
count-streak = { $count } z rzędu

profile-empty = Brak partii na tym serwerze. Zacznij od `/connect4` lub `/tictactoe`.
profile-rank = { $rank }. miejsce
profile-unranked = Miejsce tymczasowe. Brakujący rywale (wygrana lub remis): { $count }
profile-streak = Seria wygranych: { $current } (rekord: { $best })
profile-ladder = Najwyższy pokonany poziom bota: { $level }
profile-head-to-head = { $caller } kontra { $name }: { $record }
profile-last-games = Ostatnie partie
profile-won = Wygrana, przeciwnik: { $name }
profile-drew = Remis, przeciwnik: { $name }
profile-lost = Porażka, przeciwnik: { $name }
profile-assisted = z podpowiedziami lub cofaniem
profile-chart = Ranking: { $game }

settings-title = Ustawienia tego serwera
settings-footer = Zmiany dotyczą nowych partii. Kanały i role ograniczysz tutaj: Ustawienia serwera → Integracje.
switch-on = włączone
switch-off = wyłączone
language-automatic = Taki jak serwera
language-of-discord = Taki jak Twojego Discorda
theme-classic = Klasyczne krążki
theme-shapes = Kształty, dla osób z daltonizmem
theme-hearts = Serca
style-emoji = Emoji
style-text = Zwykły tekst, dla czytników ekranu

abort-done = Partia zakończyła się bez wyniku: { $link }
abort-which = { $games ->
    [0] Ten gracz nie ma trwających partii na tym serwerze.
    [one] Ten gracz ma { $games } trwającą partię. Użyj polecenia ponownie i wybierz jedną w opcji `game`.
    [few] Ten gracz ma { $games } trwające partie. Użyj polecenia ponownie i wybierz jedną w opcji `game`.
   *[many] Ten gracz ma { $games } trwających partii. Użyj polecenia ponownie i wybierz jedną w opcji `game`.
}
reset-question-player = { $name }: zacząć nowy sezon dla tego gracza? Ranking i statystyki na tym serwerze zostaną zresetowane. Partie zostaną zachowane.
reset-question-server = Zacząć nowy sezon dla całego serwera? Wszystkie rankingi i tabele zostaną zresetowane. Partie zostaną zachowane.
button-reset = Zacznij nowy sezon
reset-done = Zaczął się nowy sezon.

export-ready = Oto wszystkie dane, które o Tobie przechowuję.
export-needs-files = Nie mogę tu załączać plików. Użyj `/privacy export` w wiadomości prywatnej do mnie.
erase-question = Usunąć Twoje dane ze wszystkich serwerów? Trwające partie zostaną poddane, a Twoje rankingi, nazwa i preferencje usunięte. Nie da się tego cofnąć.
button-erase = Usuń moje dane
erase-done = Twoje dane zostały usunięte.

help-title = Czwórki oraz kółko i krzyżyk
help-start =
    Zacznij
    `/connect4` lub `/tictactoe`: wybierz `opponent`, aby kogoś wyzwać, `level`, aby zagrać z botem, albo nic, aby rzucić otwarte wyzwanie.
    `/watch`: bot gra sam ze sobą.
help-play =
    Graj
    Naciśnij przycisk pod planszą lub użyj `/move`. Ułóż linię, aby wygrać; jeśli skończy Ci się czas, przegrywasz.
    `/games` pokazuje Twoje partie, `/board` przywołuje partię, a `/forfeit` ją poddaje.
help-compete =
    Awansuj
    Partie dwóch osób na serwerze są rankingowe. Zobacz `/leaderboard` i `/profile`.
help-yours =
    Dostosuj
    `/preferences`: wzmianki i plansza dla czytników ekranu. `/privacy`: eksport lub usunięcie danych.
    Zarządzający serwerem mają `/settings` i `/moderate`.

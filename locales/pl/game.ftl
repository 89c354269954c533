# Model-made translation of ../en-US/game.ftl.

former-player = Były gracz
versus = { $first } kontra { $second }
piece-red = czerwony
piece-yellow = żółty

time-seconds = { $count ->
    [one] { $count } sekunda
    [few] { $count } sekundy
   *[many] { $count } sekund
}
time-minutes = { $count ->
    [one] { $count } minuta
    [few] { $count } minuty
   *[many] { $count } minut
}
time-hours = { $count ->
    [one] { $count } godzina
    [few] { $count } godziny
   *[many] { $count } godzin
}
time-days = { $count ->
    [one] { $count } dzień
    [few] { $count } dni
   *[many] { $count } dni
}

challenge-named = { $opponent }, { $name } rzuca Ci wyzwanie: { $game }
challenge-open = { $name } chce zagrać: { $game }. Każdy może przyjąć wyzwanie
challenge-expires = wygasa { $time }
challenge-declined = { $name } odrzuca wyzwanie ({ $game }).
challenge-cancelled = Wyzwanie anulowane: { $game }, { $name }.
challenge-expired = Wyzwanie wygasło: { $game }, { $name }.
terms-challenger-first = { $name } gra jako { $piece } i zaczyna
terms-challenger-second = { $name } gra jako { $piece } i ma drugi ruch
terms-line = Do wygranej: { $line } w rzędzie
terms-timer = { $time } na ruch
terms-rated = Rankingowa: { $players }

status-to-move = Ruch ma { $name } { $piece }
status-thinking = { $name } myśli { $piece }
status-played = { $name }: ruch { $move }
status-time = czas minie { $time }
status-wins = Wygrywa { $name } { $piece }
status-draw = Remis
status-aborted = Przerwano
reason-line = { $line } w rzędzie
reason-forfeit = { $name } poddaje się
reason-timeout = { $name } przekracza czas
reason-full = plansza jest pełna
reason-blocked = wszystkie linie są zablokowane
reason-agreed = za zgodą obu stron
reason-timeout-draw = { $name } przekracza czas, ale { $opponent } nie może już ułożyć linii
reason-left = { $name } wychodzi, zanim obie strony wykonały ruch
reason-no-first-move = { $name } nie wykonuje ruchu na czas
reason-unseen = czas gracza { $name } minął, ale plansza mogła być niewidoczna
reason-stopped = partia została zatrzymana
reason-stopped-by = zatrzymana przez moderację: { $name }

status-score = { $draws ->
    [0] Wynik: { $score }
    [one] Wynik: { $score }, { $draws } remis
    [few] Wynik: { $score }, { $draws } remisy
   *[many] Wynik: { $score }, { $draws } remisów
}
status-picked = Wybrano kolumnę { $column }. Teraz wybierz wiersz.
status-draw-offered = { $name } proponuje remis. Przyjmij go albo graj dalej, aby odmówić.
status-rematch-asked = { $name } chce rewanżu. Naciśnij „Rewanż”, aby zacząć.
status-rematch-started = Rewanż zaczął się poniżej.
remark-undone = Cofnięto dwa ostatnie ruchy.
remark-draw-declined = Propozycja remisu została odrzucona.
remark-time-given-back = Bot był przez jakiś czas offline, więc ten czas został zwrócony.
remark-relocated = { $players }: partia została przeniesiona tutaj, bo jej kanał zniknął. Czas liczy się od nowa.
board-has-moved = Ta partia została przeniesiona do nowszej wiadomości: { $link }
board-is-out-of-reach = Nie mogę zmienić wiadomości z partią, więc tylko Ty to widzisz. `/board` wyśle ją ponownie.
board-needs-access = Mogę aktualizować tę planszę tylko wtedy, gdy ktoś w nią kliknie. Aby to naprawić, administrator może pozwolić mi wyświetlać ten kanał albo dodać mnie ponownie do serwera moim linkiem z zaproszeniem.

unrated-bot = Nierankingowa: partia z botem
unrated-assisted = Użyto podpowiedzi lub cofania, więc partia nie liczy się do tabeli „Pogromcy bota”
unrated-no-server = Nierankingowa: ranking wymaga serwera, na którym jest bot
unrated-server = Nierankingowa: ten serwer ma wyłączone partie rankingowe
unrated-chosen = Nierankingowa: partia towarzyska
unrated-daily-limit = { $games ->
    [one] Nierankingowa: ta para rozegrała w ciągu ostatniej doby { $games } partię rankingową
    [few] Nierankingowa: ta para rozegrała w ciągu ostatniej doby { $games } partie rankingowe
   *[many] Nierankingowa: ta para rozegrała w ciągu ostatniej doby { $games } partii rankingowych
}
unrated-repeat = Nierankingowa: to powtórka niedawnej partii tej pary
unrated-aborted = Nierankingowa: partia została przerwana
unrated-no-show = Nierankingowa: jeden z graczy się nie stawił

words-column = Kolumna { $column }, od dołu: { $pieces }.
words-row = Wiersz { $row }: { $pieces }.
words-cell = { $piece } na { $cell }
words-empty = pusto

button-accept = Przyjmij
button-decline = Odrzuć
button-cancel = Anuluj
button-play-bot = Graj z botem
button-forfeit = Poddaj się
button-offer-draw = Remis?
button-accept-draw = Przyjmij remis
button-undo = Cofnij
button-back = Wróć
button-rematch = Rewanż
button-stop = Zatrzymaj
button-previous = Wstecz
button-next = Dalej

forfeit-question = Poddać tę partię? Liczy się to jako porażka.
forfeit-question-early = Opuścić tę partię? Dopóki obie strony nie wykonają ruchu, kończy się ona bez wyniku.
forfeit-question-many-exits = Poddać tę partię? Liczy się to jako porażka, bo Twój limit wczesnych wyjść bez kary ({ $games } dziennie) jest wyczerpany.
dismissed = W porządku, nic się nie zmieniło.
sorry-for-the-wait = Przepraszam za zwłokę. Już się robi.
private-too-many = Widzisz to tylko Ty, bo przed chwilą było od Ciebie dużo wiadomości. Spróbuj ponownie za minutę.
private-shared-before = Widzisz to tylko Ty, bo ta partia została już udostępniona.

ping-accepted = { $name }, { $opponent } przyjmuje Twoje wyzwanie:
ping-your-turn = { $name }, { $opponent } czeka na Twój ruch:
ping-little-time = { $name }, { $opponent } czeka, a Twój czas minie { $time }:
ping-game-over = { $name }, Twoja partia się skończyła (rywal: { $opponent }):

games-title = Twoje partie
games-none = Nie masz tu trwających partii. Zacznij od `/connect4` lub `/tictactoe`.
games-footer = /board przenosi partię na dół czatu.
games-your-turn = **Twój ruch**
games-their-turn = ruch przeciwnika
games-your-answer = **czeka na Twoją odpowiedź**
games-challenge = wyzwanie czeka
games-watching = bot gra sam ze sobą
games-anyone = ktokolwiek
games-moves = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
   *[many] { $moves } ruchów
}

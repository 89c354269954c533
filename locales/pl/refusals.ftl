# Model-made translation of ../en-US/refusals.ftl.

refused-not-a-player = Nie grasz w tej partii. Zacznij własną: `/connect4` lub `/tictactoe`.
refused-not-your-turn = To jeszcze nie Twój ruch.
refused-off-board = Ten ruch jest poza planszą.
refused-column-full = Ta kolumna jest pełna. Wybierz inną.
refused-cell-taken = To pole jest zajęte. Wybierz inne.
refused-over = Ta partia już się skończyła.
refused-not-started = Ta partia jeszcze się nie zaczęła: wyzwanie czeka na odpowiedź.
refused-not-over = Ta partia jeszcze trwa.
refused-draw-with-bot = Bot nie przyjmuje propozycji remisu.
refused-draw-too-early = Remis można zaproponować, gdy obie strony wykonają ruch.
refused-draw-offered = Twoja propozycja remisu już czeka. Teraz decyduje przeciwnik.
refused-no-draw-offer = Ta propozycja remisu jest już nieaktualna.
refused-help-between-people = Podpowiedzi i cofanie działają tylko w grze z botem.
refused-nothing-to-undo = Nie masz jeszcze ruchu do cofnięcia.
refused-rematch-asked = Twoja prośba o rewanż już czeka. Zacznie się, gdy przeciwnik też naciśnie „Rewanż”.
refused-rematch-started = Rewanż już się zaczął. Link znajdziesz w `/games`.
refused-opponent-gone = Twojego przeciwnika już tu nie ma.
refused-own-challenge = Nie możesz przyjąć własnego wyzwania. Musi to zrobić ktoś inny.
refused-not-your-challenge = Ten przycisk jest dla kogoś innego. Zacznij własną partię: `/connect4` lub `/tictactoe`.
refused-challenge-over = To wyzwanie jest już nieaktualne.

denied-unknown-game = Nie mogę znaleźć tu tej partii. Swoje zobaczysz w `/games`.
denied-outdated = Plansza zdążyła się zmienić, więc ruch nie został wykonany.
denied-which-game = O którą partię chodzi? Użyj polecenia ponownie i wybierz ją w opcji `game`.
denied-too-many-games = { $most ->
    [one] Masz już { $most } trwającą partię, a to limit. Najpierw którąś dokończ lub poddaj: zobacz `/games`.
    [few] Masz już { $most } trwające partie, a to limit. Najpierw którąś dokończ lub poddaj: zobacz `/games`.
   *[many] Masz już { $most } trwających partii, a to limit. Najpierw którąś dokończ lub poddaj: zobacz `/games`.
}
denied-opponent-busy = { $most ->
    [one] Przeciwnik ma już { $most } trwającą partię, a to limit.
    [few] Przeciwnik ma już { $most } trwające partie, a to limit.
   *[many] Przeciwnik ma już { $most } trwających partii, a to limit.
}
denied-too-many-challenges = { $most ->
    [one] Masz już { $most } oczekujące wyzwanie, a to limit. Najpierw któreś anuluj: zobacz `/games`.
    [few] Masz już { $most } oczekujące wyzwania, a to limit. Najpierw któreś anuluj: zobacz `/games`.
   *[many] Masz już { $most } oczekujących wyzwań, a to limit. Najpierw któreś anuluj: zobacz `/games`.
}
denied-yourself = Nie możesz wyzwać siebie. Wybierz znajomego albo `level`, aby zagrać z botem.
denied-unaccepted-challenges = Wiele Twoich ostatnich wyzwań nie zostało przyjętych. Poczekaj kilka minut przed kolejnym.
denied-other-bot = Inne boty nie mogą grać. Wybierz osobę albo `level`, aby zagrać ze mną.
denied-level-and-opponent = Wybierz albo `opponent`, albo `level` do gry z botem, ale nie oba naraz.
denied-hidden = Przeciwnik nie widziałby tu planszy, więc partia się nie zaczęła. Spróbuj na wspólnym kanale albo wybierz `level`, aby zagrać z botem.
denied-rematch-elsewhere = Naciśnij „Rewanż” na kanale tej partii, gdzie obie strony widzą planszę.
denied-already-watching = Bot już gra sam ze sobą na tym kanale. Poczekaj na koniec partii lub użyj innego kanału.
denied-not-your-watch = Tę partię może zatrzymać tylko osoba, która ją zaczęła.
denied-user-blocked = Właściciel tego bota zablokował twoje konto. `/privacy` nadal działa.
denied-server-blocked = Właściciel tego bota zablokował ten serwer. `/privacy` nadal działa.
denied-busy = Mam teraz dużo pracy. Spróbuj ponownie za chwilę.
denied-over-share = Wciąż pracuję nad kilkoma rzeczami dla ciebie. Spróbuj ponownie, gdy skończę, żeby inni też doczekali się swojej kolei.
denied-needs-server = To działa tylko na serwerze, na którym jest bot.
denied-needs-manager = To wymaga uprawnienia „Zarządzanie serwerem”.
denied-unknown-option = Nie znam takiego polecenia ani opcji. Wybierz coś z listy.
denied-too-long = Ten tekst jest za długi. Wybierz jedną z propozycji.
denied-unknown-button = Ten przycisk już nie działa. Swoje partie zobaczysz w `/games`.
denied-size = { $size } to rozmiar z gry „{ $game }”. Wybierz tę grę albo inny rozmiar.
denied-type-column = Nie rozumiem tego ruchu. Wpisz kolumnę od 1 do { $last }.
denied-type-cell = Nie rozumiem tego ruchu. Wpisz pole od 1 do 9 albo wiersz i kolumnę, np. `b2`.
denied-type-coordinate = Nie rozumiem tego ruchu. Wpisz literę wiersza i numer kolumny, np. `b2`.

fault-not-saved = Nie udało się tego zapisać, bo moja baza danych nie odpowiada. Spróbuj ponownie za chwilę.
fault-internal = Przepraszam, coś poszło nie tak po mojej stronie. Twoje partie są bezpieczne: `/board` pokaże ich stan.

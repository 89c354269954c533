# Model-made translation of ../en-US/learning.ftl.

command-review = Przejrzyj zakończoną partię i zobacz, co ją rozstrzygnęło
command-puzzle = Rozwiąż dzisiejsze zadanie z Czwórek
option-review-game = Która z Twoich zakończonych partii. Zostaw puste, aby wybrać ostatnią

help-learn =
    Ucz się
    `/review` pokazuje, co rozstrzygnęło partię, a `/puzzle` ma codziennie nowe zadanie. W grze z botem masz przyciski „Podpowiedź” i „Cofnij”. `/analyse` analizuje dowolną wklejoną partię.

button-review = Analiza
button-hint = Podpowiedź
button-first = Początek
button-last = Koniec
button-next-mistake = Następny błąd
button-share = Udostępnij
button-another = Kolejne

denied-nothing-to-review = Nie masz tu jeszcze zakończonej partii. Zacznij od `/connect4` lub `/tictactoe`.
denied-live-position = Ta pozycja jest na planszy w innej Twojej partii albo może tam wkrótce powstać, więc nie mogę teraz w niej pomóc.
denied-copied-move = Po tym ruchu mój ruch wypadłby w tej samej pozycji, w której w innej partii jest Twoja kolej. Najpierw zagraj tam albo wybierz tu inny ruch.
denied-puzzle-gone = To zadanie jest niedostępne. Dzisiejsze znajdziesz w `/puzzle`.

step-title = Ruch { $number } z { $total }
step-end = Pozycja końcowa
step-best = { $name } gra { $move }, to najlepszy ruch.
step-sound = { $name } gra { $move }.
step-mistake = { $name } gra { $move }, to błąd. Najlepszy ruch: { $best }.
summary-withheld = W tej partii wystąpiła pozycja z partii, którą nadal grasz, więc podsumowanie jest na razie ukryte.
game-shared = { $name } udostępnia partię.

value-wins = { $moves ->
    [one] Wygrywa od razu
   *[other] Wygrywa w { $moves } ruchach
}
value-draws = Remisuje
value-loses = { $moves ->
    [one] Przegrywa w { $moves } ruchu
   *[other] Przegrywa w { $moves } ruchach
}
value-unclear = Niejasne
value-estimated = { $claim } (szacunkowo)

hint-wins = { $moves ->
    [one] Zagraj { $move }: to wygrywa od razu.
   *[other] Zagraj { $move }: to wygrywa w { $moves } ruchach.
}
hint-blocks = Zagraj { $move }: to blokuje linię, którą mogę ułożyć w następnym ruchu.
hint-lasts = { $moves ->
    [one] Zagraj { $move }, choć cokolwiek zrobisz, mogę wygrać następnym ruchem.
   *[other] Zagraj { $move }: przy najlepszej grze każdy ruch przegrywa, ale po tym potrzebuję { $moves } ruchów.
}
hint-only-move = Zagraj { $move }: to jedyny ruch, który nie przegrywa.
hint-draws = Zagraj { $move }: to utrzymuje remis, a lepszego ruchu nie ma.
hint-looks-best = Zagraj { $move }: wygląda najlepiej, choć nie widzę nic forsownego.

puzzle-daily = Zadanie dnia
puzzle-practice = Zadanie treningowe
puzzle-task = { $moves ->
    [one] Grasz jako { $piece }. Wygraj tym ruchem.
   *[other] Grasz jako { $piece }. Wygraj w { $moves } ruchach.
}
puzzle-right = Dobrze! Odpowiadam: { $move }.
puzzle-slower = Ruch { $move } też wygrywa, ale w { $moves } ruchach. Da się szybciej: spróbuj jeszcze raz, bez kary.
puzzle-wrong = Ruch { $move } wypuszcza wygraną z rąk. Spróbuj jeszcze raz.
puzzle-solved = Rozwiązane!
puzzle-next = Następne zadanie dnia pojawi się { $time }.
puzzle-first-attempt = Do serii liczy się tylko pierwsza próba.
puzzle-uncounted = Ta próba nie liczy się do serii.
puzzle-streak = Seria zadań dnia: { $current } (rekord: { $best })
puzzle-shared-solved = { $attempts ->
    [one] { $name } rozwiązuje je za pierwszym razem.
   *[other] { $name } rozwiązuje je w { $attempts } próbach.
}
puzzle-shared-unsolved = { $name } jeszcze nie ma rozwiązania.
puzzle-invitation = Spróbuj i Ty: `/puzzle`.

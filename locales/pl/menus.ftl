member-challenge = Rzuć wyzwanie
member-profile = Profil

button-puzzle = Zadanie
button-leaderboard = Ranking
help-member-menu = Rzuć wyzwanie i Profil są też w menu każdego członka, w sekcji Aplikacje.
leaderboard-legend = Wygrane–remisy–przegrane
private-may-not-post = Tylko Ty to widzisz, bo nie możesz tu wysyłać wiadomości.

menu-level = Zmień poziom bota
button-level = Poziom
button-next-level = Następny poziom: { $level }
refused-level-fixed = Poziom bota można zmienić tylko przed Twoim pierwszym ruchem.

preferences-title = Twoje ustawienia
setting-line = { $name }: { $value }
setting-theme = Pionki
setting-timer = Czas na ruch
setting-rated = Partie rankingowe
setting-language = Język
setting-pings = Wzmianki
setting-board = Plansza

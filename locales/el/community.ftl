# Model-made translation of ../en-US/community.ftl.

ranking-rating = Βαθμολογία
ranking-wins = Νίκες
ranking-streak = Καλύτερο σερί νικών
ranking-bot = Κατάταξη κατά του bot
period-all = Συνολικά
period-month = Αυτόν τον μήνα
period-week = Αυτή την εβδομάδα
leaderboard-empty = Δεν υπάρχει κανείς ακόμα. Ολοκλήρωσε μια βαθμολογημένη παρτίδα με φίλους για να μπεις στην κατάταξη: { $command }
leaderboard-empty-wins = Δεν υπάρχει κανείς ακόμα. Κέρδισε μια βαθμολογημένη παρτίδα με φίλους για να μπεις στην κατάταξη: { $command }
leaderboard-empty-bot = Δεν υπάρχει κανείς ακόμα. Νίκησε το bot χωρίς υποδείξεις ή αναίρεση για να μπεις στην κατάταξη: { $command } με ένα `level`
leaderboard-past-end = Δεν υπάρχει κανείς σε αυτή τη σελίδα.
leaderboard-rule = Για να καταταγείς, φέρε νίκη ή ισοπαλία με { $count } διαφορετικά άτομα. Σειρά: λιγότεροι αντίπαλοι που απομένουν, μετά υψηλότερο σκορ, μετά όποιος έφτασε πρώτος.
leaderboard-missing = νίκησε { $count } ακόμα
button-go-to-page = Σελίδα { $page }

count-wins = { $count ->
    [one] { $count } νίκη
   *[other] { $count } νίκες
}
count-draws = { $count ->
    [one] { $count } ισοπαλία
   *[other] { $count } ισοπαλίες
}
count-losses = { $count ->
    [one] { $count } ήττα
   *[other] { $count } ήττες
}
count-streak = { $count } σερί

profile-empty = Καμία παρτίδα ακόμα σε αυτόν τον διακομιστή. Ξεκίνα μία με `/connect4` ή `/tictactoe`.
profile-rank = θέση { $rank }
profile-unranked = Προσωρινή θέση. Αντίπαλοι που απομένουν (νίκη ή ισοπαλία): { $count }
profile-streak = Σερί νικών: { $current } (ρεκόρ: { $best })
profile-ladder = Υψηλότερο επίπεδο bot που νικήθηκε: { $level }
profile-head-to-head = { $caller } εναντίον { $name }: { $record }
profile-last-games = Τελευταίες παρτίδες
profile-won = Νίκη εναντίον { $name }
profile-drew = Ισοπαλία με { $name }
profile-lost = Ήττα από { $name }
profile-assisted = με υποδείξεις ή αναίρεση
profile-chart = Βαθμολογία: { $game }

settings-title = Ρυθμίσεις για αυτόν τον διακομιστή
settings-summary =
    Πούλια: { $theme }
    Χρόνος ανά κίνηση: { $timer }
    Βαθμολογημένες παρτίδες: { $rated }
    Γλώσσα: { $language }
settings-footer = Οι αλλαγές ισχύουν για τις νέες παρτίδες. Για να περιορίσεις κανάλια ή ρόλους, πήγαινε στις Ρυθμίσεις διακομιστή → Ενσωματώσεις.
preferences-summary =
    Ειδοποιήσεις: { $pings }
    Ταμπλό: { $board }
    Γλώσσα: { $language }
switch-on = ναι
switch-off = όχι
language-automatic = Ίδια με του διακομιστή
language-of-discord = Ίδια με του Discord σου
theme-classic = Κλασικά πούλια
theme-shapes = Σχήματα, για παίκτες με αχρωματοψία
theme-hearts = Καρδιές
style-emoji = Emoji
style-text = Απλό κείμενο, για αναγνώστες οθόνης

abort-done = Η παρτίδα τερματίστηκε χωρίς αποτέλεσμα: { $link }
abort-which = { $games ->
    [0] Αυτό το άτομο δεν έχει παρτίδες σε εξέλιξη σε αυτόν τον διακομιστή.
   *[other] Αυτό το άτομο έχει { $games } παρτίδες σε εξέλιξη. Δώσε ξανά την εντολή και διάλεξε μία στην επιλογή `game`.
}
reset-question-player = Να ξεκινήσει νέα σεζόν για { $name }; Οι βαθμολογίες και τα σύνολα του ατόμου σε αυτόν τον διακομιστή ξεκινούν από την αρχή. Οι παρτίδες διατηρούνται.
reset-question-server = Να ξεκινήσει νέα σεζόν για όλο τον διακομιστή; Όλες οι βαθμολογίες και οι κατατάξεις ξεκινούν από την αρχή. Οι παρτίδες διατηρούνται.
button-reset = Έναρξη νέας σεζόν
reset-done = Ξεκίνησε νέα σεζόν.

export-ready = Ορίστε όλα όσα έχω αποθηκεύσει για σένα.
export-needs-files = Δεν επιτρέπεται να επισυνάπτω αρχεία εδώ. Δώσε `/privacy export` σε άμεσο μήνυμα προς εμένα.
erase-question = Να διαγραφούν τα δεδομένα σου από όλους τους διακομιστές; Οι παρτίδες σου σε εξέλιξη εγκαταλείπονται, και οι βαθμολογίες, το όνομα και οι προτιμήσεις σου σβήνονται. Αυτό δεν αναιρείται.
button-erase = Διαγραφή δεδομένων
erase-done = Τα δεδομένα σου διαγράφηκαν.

help-title = Σκορ 4 και τρίλιζα
help-start =
    Ξεκίνα
    `/connect4` ή `/tictactoe`: διάλεξε `opponent`, `level` για να παίξεις με το bot, ή κανένα από τα δύο για ανοιχτή πρόκληση.
    `/watch`: το bot παίζει με τον εαυτό του.
help-play =
    Παίξε
    Πάτα ένα κουμπί κάτω από το ταμπλό ή δώσε `/move`. Συμπλήρωσε μια σειρά για να νικήσεις· αν τελειώσει ο χρόνος σου, χάνεις.
    Το `/games` δείχνει τις παρτίδες σου, το `/board` επαναφέρει μία και με το `/forfeit` εγκαταλείπεις.
help-compete =
    Ανέβα
    Οι παρτίδες μεταξύ δύο ατόμων σε διακομιστή βαθμολογούνται. Δες τα `/leaderboard` και `/profile`.
help-yours =
    Φέρ’ το στα μέτρα σου
    `/preferences`: ειδοποιήσεις και ταμπλό για αναγνώστες οθόνης. `/privacy`: εξαγωγή ή διαγραφή των δεδομένων σου.
    Οι διαχειριστές του διακομιστή έχουν τα `/settings` και `/moderate`.

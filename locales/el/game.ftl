# Model-made translation of ../en-US/game.ftl.

former-player = Πρώην παίκτης
versus = { $first } εναντίον { $second }
piece-red = κόκκινο
piece-yellow = κίτρινο

time-seconds = { $count ->
    [one] { $count } δευτερόλεπτο
   *[other] { $count } δευτερόλεπτα
}
time-minutes = { $count ->
    [one] { $count } λεπτό
   *[other] { $count } λεπτά
}
time-hours = { $count ->
    [one] { $count } ώρα
   *[other] { $count } ώρες
}
time-days = { $count ->
    [one] { $count } ημέρα
   *[other] { $count } ημέρες
}

challenge-named = { $opponent }, έχεις πρόκληση από { $name } για { $game }
challenge-open = Ανοιχτή πρόκληση από { $name } για { $game }. Μπορεί να δεχτεί οποιοσδήποτε
challenge-expires = λήγει { $time }
challenge-declined = Η πρόκληση για { $game } απορρίφθηκε από { $name }.
challenge-cancelled = Η πρόκληση από { $name } για { $game } ακυρώθηκε.
challenge-expired = Η πρόκληση από { $name } για { $game } έληξε.
terms-challenger-first = { $name }: παίζει με { $piece } και κάνει την πρώτη κίνηση
terms-challenger-second = { $name }: παίζει με { $piece } και κάνει τη δεύτερη κίνηση
terms-line = Νίκη με { $line } στη σειρά
terms-timer = { $time } ανά κίνηση
terms-rated = Βαθμολογημένη: { $players }

status-to-move = Παίζει: { $name } { $piece }
status-thinking = Σκέφτεται: { $name } { $piece }
status-played = κίνηση από { $name }: { $move }
status-time = ο χρόνος λήγει { $time }
status-wins = Νίκη για { $name } { $piece }
status-draw = Ισοπαλία
status-aborted = Ακυρώθηκε
reason-line = { $line } στη σειρά
reason-forfeit = εγκατάλειψη από { $name }
reason-timeout = τέλος χρόνου για { $name }
reason-full = το ταμπλό γέμισε
reason-blocked = όλες οι σειρές είναι μπλοκαρισμένες
reason-agreed = με κοινή συμφωνία
reason-timeout-draw = τέλος χρόνου για { $name }, αλλά δεν υπήρχε δυνατή σειρά για { $opponent }
reason-left = αποχώρηση από { $name } πριν παίξουν και οι δύο
reason-no-first-move = δεν έγινε εγκαίρως κίνηση από { $name }
reason-unseen = ο χρόνος για { $name } τελείωσε, αλλά ίσως δεν είδε το ταμπλό
reason-stopped = η παρτίδα διακόπηκε
reason-stopped-by = διακοπή από τον συντονιστή { $name }

status-score = { $draws ->
    [0] Σκορ: { $score }
    [one] Σκορ: { $score }, { $draws } ισοπαλία
   *[other] Σκορ: { $score }, { $draws } ισοπαλίες
}
status-picked = Επιλέχθηκε η στήλη { $column }. Τώρα διάλεξε γραμμή.
status-draw-offered = Πρόταση ισοπαλίας από { $name }. Δέξου την ή συνέχισε να παίζεις για να την απορρίψεις.
status-rematch-asked = Πρόταση για ρεβάνς από { $name }. Πάτα «Ρεβάνς» για να ξεκινήσει.
status-rematch-started = Η ρεβάνς ξεκίνησε παρακάτω.
remark-undone = Οι δύο τελευταίες κινήσεις αναιρέθηκαν.
remark-draw-declined = Η πρόταση ισοπαλίας απορρίφθηκε.
remark-time-given-back = Το bot ήταν για λίγο εκτός σύνδεσης, οπότε αυτός ο χρόνος επιστράφηκε.
remark-relocated = { $players }: η παρτίδα μεταφέρθηκε εδώ επειδή το κανάλι της δεν υπάρχει πια. Ο χρόνος μετρά από την αρχή.
board-has-moved = Η παρτίδα μεταφέρθηκε σε νεότερο μήνυμα: { $link }
board-is-out-of-reach = Δεν μπορώ να αλλάξω το μήνυμα της παρτίδας, οπότε αυτό το βλέπεις μόνο εσύ. Το `/board` το δημοσιεύει ξανά.
board-needs-access = Μπορώ να ενημερώνω αυτό το ταμπλό μόνο όταν κάποιος το πατά. Για να διορθωθεί, ένας διαχειριστής μπορεί να μου επιτρέψει να βλέπω αυτό το κανάλι ή να με προσθέσει ξανά στον διακομιστή με τον σύνδεσμο πρόσκλησής μου.

unrated-bot = Χωρίς βαθμολογία: παρτίδα με το bot
unrated-assisted = Παίχτηκε με υποδείξεις ή αναίρεση, οπότε δεν μετρά στην κατάταξη κατά του bot
unrated-no-server = Χωρίς βαθμολογία: χρειάζεται διακομιστής που έχει το bot
unrated-server = Χωρίς βαθμολογία: οι βαθμολογημένες παρτίδες είναι ανενεργές σε αυτόν τον διακομιστή
unrated-chosen = Χωρίς βαθμολογία: φιλική παρτίδα
unrated-daily-limit = Χωρίς βαθμολογία: οι δυο τους έπαιξαν { $games } βαθμολογημένες παρτίδες το τελευταίο 24ωρο
unrated-repeat = Χωρίς βαθμολογία: επανάληψη πρόσφατης παρτίδας μεταξύ τους
unrated-aborted = Χωρίς βαθμολογία: η παρτίδα ακυρώθηκε
unrated-no-show = Χωρίς βαθμολογία: ένας παίκτης δεν εμφανίστηκε

words-column = Στήλη { $column }, από κάτω: { $pieces }.
words-row = Γραμμή { $row }: { $pieces }.
words-cell = { $piece } στο { $cell }
words-empty = κενή

button-accept = Αποδοχή
button-decline = Απόρριψη
button-cancel = Ακύρωση
button-play-bot = Παίξε με bot
button-forfeit = Εγκατάλειψη
button-offer-draw = Πρόταση ισοπαλίας
button-accept-draw = Αποδοχή ισοπαλίας
button-undo = Αναίρεση
button-back = Πίσω
button-rematch = Ρεβάνς
button-stop = Διακοπή
button-previous = Προηγούμενη
button-next = Επόμενη

forfeit-question = Θέλεις να εγκαταλείψεις την παρτίδα; Θα μετρήσει ως ήττα.
forfeit-question-early = Θέλεις να φύγεις από την παρτίδα; Μέχρι να παίξουν και οι δύο, λήγει χωρίς αποτέλεσμα.
forfeit-question-many-exits = Θέλεις να εγκαταλείψεις την παρτίδα; Θα μετρήσει ως ήττα, γιατί εξάντλησες τις ελεύθερες πρόωρες αποχωρήσεις σου ({ $games } την ημέρα).
dismissed = Εντάξει, δεν άλλαξε τίποτα.
sorry-for-the-wait = Συγγνώμη για την αναμονή. Έρχεται.
private-too-many = Το βλέπεις μόνο εσύ, γιατί μόλις δημοσίευσες πολλά. Δοκίμασε ξανά σε ένα λεπτό.
private-shared-before = Το βλέπεις μόνο εσύ, γιατί αυτή η παρτίδα έχει ήδη κοινοποιηθεί.

ping-accepted = { $name }, η πρόκλησή σου έγινε δεκτή από { $opponent }:
ping-your-turn = { $name }, είναι η σειρά σου εναντίον { $opponent }:
ping-little-time = { $name }, ο χρόνος σου εναντίον { $opponent } λήγει { $time }:
ping-game-over = { $name }, η παρτίδα σου εναντίον { $opponent } τελείωσε:

games-title = Οι παρτίδες σου
games-none = Δεν έχεις παρτίδες σε εξέλιξη εδώ. Ξεκίνα μία με `/connect4` ή `/tictactoe`.
games-footer = Το /board φέρνει μια παρτίδα στο τέλος της συνομιλίας.
games-your-turn = **σειρά σου**
games-their-turn = σειρά του αντιπάλου
games-your-answer = **περιμένει την απάντησή σου**
games-challenge = πρόκληση σε αναμονή
games-watching = το bot παίζει με τον εαυτό του
games-anyone = οποιουδήποτε
games-moves = { $moves ->
    [one] { $moves } κίνηση
   *[other] { $moves } κινήσεις
}

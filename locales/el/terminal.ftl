# Model-made translation of ../en-US/terminal.ftl.

terminal-ask-game = Ποιο παιχνίδι;
terminal-ask-size = Ποιο μέγεθος;
terminal-size = { $size }, { $line } στη σειρά
terminal-ask-players = Ποιοι παίζουν;
terminal-human-human = Άνθρωπος εναντίον ανθρώπου
terminal-human-computer = Άνθρωπος εναντίον υπολογιστή
terminal-computer-human = Υπολογιστής εναντίον ανθρώπου (ξεκινά ο υπολογιστής)
terminal-computer-computer = Υπολογιστής εναντίον υπολογιστή
terminal-ask-level = Πόσο δυνατός είναι ο υπολογιστής ως παίκτης { $number };
terminal-ask-name = Ποιο είναι το ψευδώνυμο του παίκτη { $number };
terminal-player = Παίκτης { $number }
terminal-bad-name = Το ψευδώνυμο έχει έως { $most } χαρακτήρες, όλους εκτυπώσιμους.
terminal-ask-piece = { $name }, ποια πούλια παίρνεις;
terminal-red = Κόκκινα
terminal-yellow = Κίτρινα
terminal-bad-choice = Γράψε έναν αριθμό από 1 έως { $last }, ή q για έξοδο.

terminal-title =
    { $game }: { $first } εναντίον { $second }.
    Βάλε { $line } στη σειρά για να νικήσεις. Γράψε q για έξοδο.
terminal-played = Κίνηση από { $name }: { $played }.
terminal-valid-moves = Έγκυρες κινήσεις: { $moves }
terminal-time-left = Χρόνος που απομένει: { $time }
terminal-to-move = Σειρά σου, { $name }:
terminal-unreadable = Αυτό δεν είναι κίνηση. Γράψε μία όπως { $example }, ή q για έξοδο.
terminal-off-board = Αυτό είναι εκτός ταμπλό.
terminal-column-full = Αυτή η στήλη είναι γεμάτη.
terminal-cell-taken = Αυτό το τετράγωνο είναι ήδη πιασμένο.

terminal-wins = Νίκη για { $winner }!
terminal-wins-on-time = Τέλος χρόνου για { $loser }. Νίκη για { $winner }!
terminal-draw-full = Ισοπαλία: το ταμπλό γέμισε.
terminal-draw-blocked = Ισοπαλία: όλες οι σειρές είναι μπλοκαρισμένες, οπότε κανείς δεν μπορεί να νικήσει.
terminal-aborted = Ακυρώθηκε: ο χρόνος τελείωσε πριν παίξουν και οι δύο.
terminal-score = { $draws ->
    [one] Σκορ: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } ισοπαλία
   *[other] Σκορ: { $first } { $first_wins }, { $second } { $second_wins }, { $draws } ισοπαλίες
}
terminal-ask-again = Νέα παρτίδα (Enter), ανάλυση της παρτίδας (r) ή τέλος (n);
terminal-bad-again = Πάτα Enter, ή γράψε r ή n.
terminal-goodbye = Ευχαριστώ για το παιχνίδι.

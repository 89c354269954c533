terms-clock = { $time } ο καθένας, +{ $increment } ανά κίνηση
terminal-both-clocks = Χρόνος που απομένει: { $time } (αντίπαλος: { $other })

option-series = Πολλές παρτίδες με εναλλαγή πλευρών, μέχρι να νικήσει ο ένας
series-single = Μία παρτίδα
series-best-of = Σειρά έως { $games } παρτίδων
series-game = παρτίδα { $number }
series-won = { $name } κερδίζει τη σειρά.
series-drawn = Η σειρά λήγει ισόπαλη.
series-unfinished = Η σειρά δεν ολοκληρώθηκε.
series-next-starts = Επόμενη παρτίδα { $time }, ή μόλις είστε έτοιμοι και οι δύο
series-ready = { $name } περιμένει
series-next-started = Η επόμενη παρτίδα ξεκίνησε παρακάτω.
button-next-game = Επόμενη παρτίδα
ping-game-started = { $players }: η παρτίδα σας ξεκίνησε.
refused-already-ready = Το πάτησες ήδη. Η επόμενη παρτίδα ξεκινά όταν το πατήσει και ο αντίπαλός σου, ή μετά την παύση.
denied-next-game-elsewhere = Πάτα «Επόμενη παρτίδα» στο κανάλι της παρτίδας, ή περίμενε να ξεκινήσει εκεί.

option-opening = Έναρξη από άδειο ταμπλό ή από λίγες κινήσεις που δεν ευνοούν κανέναν
opening-empty = Άδειο ταμπλό
opening-balanced = Ισορροπημένο άνοιγμα, με κλήρωση
opening-moves = Άνοιγμα με κλήρωση: { $moves }
denied-opening-to-play = Αυτό το άνοιγμα θα παιχτεί ακόμη. Μετά θα μπορείς να αναλύσεις την παρτίδα.

option-season = Ποια σεζόν
season-name = Σεζόν { $number }
season-will-be-kept = Η τελική δεκάδα θα δημοσιευτεί εδώ, και το `/leaderboard` κρατά την παλιά σεζόν.
season-ended = Η σεζόν { $number } τελείωσε και ξεκίνησε νέα. Αυτή είναι η τελική της κατάταξη.
season-empty = Κανείς δεν ήταν σε αυτή τη λίστα εκείνη τη σεζόν.
denied-unknown-season = Δεν υπάρχει ακόμη τέτοια σεζόν. Αυτός ο διακομιστής είναι στη σεζόν { $number }.

command-analyse = Ανάλυσε όποια παρτίδα επικολλήσεις, ολοκληρωμένη ή όχι
option-analyse-moves = Οι κινήσεις, π.χ. 4453, d1 d2 e1 ή ένας σύνδεσμος με ?pos=

analyse-player = Παίκτης { $letter }
analyse-to-move = Παίζει: { $name }.
analyse-best = Η καλύτερη κίνηση είναι { $best }.

analyse-unreadable = Δεν μπορώ να διαβάσω την κίνηση { $number }.
analyse-off-board = Η κίνηση { $number } είναι εκτός ταμπλό.
analyse-column-full = Η κίνηση { $number } είναι σε γεμάτη στήλη.
analyse-cell-taken = Η κίνηση { $number } είναι σε πιασμένο κελί.
analyse-wrong-row = Στην κίνηση { $number }, το πούλι δεν πέφτει σε αυτή τη σειρά.
analyse-after-end = Η κίνηση { $number } έρχεται μετά το τέλος της παρτίδας.
analyse-advice = Το ταμπλό είναι { $board }. Γράψε τις κινήσεις όπως { $example } ή διάλεξε άλλο ταμπλό με το `game` ή το `size`.

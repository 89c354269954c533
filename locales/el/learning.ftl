# Model-made translation of ../en-US/learning.ftl.

command-review = Ανάλυσε μια ολοκληρωμένη παρτίδα και δες τι την έκρινε
command-puzzle = Λύσε τον σημερινό γρίφο του Σκορ 4
option-review-game = Ποια από τις ολοκληρωμένες παρτίδες σου. Άφησέ το κενό για την τελευταία

help-learn =
    Μάθε
    Το `/review` δείχνει τι έκρινε μια παρτίδα και το `/puzzle` έχει νέο γρίφο κάθε μέρα. Με αντίπαλο το bot έχεις «Υπόδειξη» και «Αναίρεση». Το `/analyse` αναλύει όποια παρτίδα επικολλήσεις.

button-review = Ανάλυση
button-hint = Υπόδειξη
button-first = Αρχή
button-last = Τέλος
button-next-mistake = Επόμενο λάθος
button-share = Κοινοποίηση
button-another = Άλλος γρίφος

denied-nothing-to-review = Δεν έχεις ακόμα ολοκληρωμένη παρτίδα εδώ. Ξεκίνα μία με `/connect4` ή `/tictactoe`.
denied-live-position = Αυτή η θέση υπάρχει ή μπορεί σύντομα να προκύψει σε άλλη παρτίδα σου, οπότε δεν μπορώ να βοηθήσω τώρα.
denied-copied-move = Μετά από αυτή την κίνηση θα έπαιζα την ίδια θέση στην οποία είναι η σειρά σου σε άλλη παρτίδα. Παίξε πρώτα εκεί ή διάλεξε άλλη κίνηση εδώ.
denied-puzzle-gone = Αυτός ο γρίφος δεν είναι διαθέσιμος. Ο σημερινός είναι στο `/puzzle`.

step-title = Κίνηση { $number } από { $total }
step-end = Τελική θέση
step-best = Κίνηση από { $name }: { $move }, η καλύτερη.
step-sound = Κίνηση από { $name }: { $move }.
step-mistake = Κίνηση από { $name }: { $move }, λάθος. Η καλύτερη ήταν { $best }.
summary-withheld = Η παρτίδα πέρασε από θέση μιας παρτίδας που παίζεις ακόμα, οπότε η σύνοψή της μένει κρυφή προς το παρόν.
game-shared = Κοινοποιήθηκε μια παρτίδα από { $name }.

value-wins = { $moves ->
    [one] Κερδίζει αμέσως
   *[other] Κερδίζει σε { $moves }
}
value-draws = Ισοπαλία
value-loses = Χάνει σε { $moves }
value-unclear = Ασαφές
value-estimated = { $claim } (εκτίμηση)

hint-wins = { $moves ->
    [one] Παίξε { $move }: κερδίζει αμέσως.
   *[other] Παίξε { $move }: κερδίζει σε { $moves } κινήσεις.
}
hint-blocks = Παίξε { $move }: μπλοκάρει μια σειρά που θα συμπλήρωνα αμέσως μετά.
hint-lasts = { $moves ->
    [one] Παίξε { $move }, αν και ό,τι κι αν κάνεις, μπορώ να νικήσω με την επόμενη κίνησή μου.
   *[other] Παίξε { $move }: κάθε κίνηση χάνει απέναντι σε τέλειο παιχνίδι, αλλά με αυτή θα χρειαστώ { $moves } κινήσεις.
}
hint-only-move = Παίξε { $move }: είναι η μόνη κίνηση που κρατά τη θέση.
hint-draws = Παίξε { $move }: κρατά την ισοπαλία, και καμία κίνηση δεν είναι καλύτερη.
hint-looks-best = Παίξε { $move }: φαίνεται η καλύτερη, αν και δεν βλέπω κάτι σίγουρο.

puzzle-daily = Γρίφος της ημέρας
puzzle-practice = Γρίφος εξάσκησης
puzzle-task = { $moves ->
    [one] Παίζεις με { $piece }. Νίκησε με αυτή την κίνηση.
   *[other] Παίζεις με { $piece }. Νίκησε σε { $moves } κινήσεις.
}
puzzle-right = Σωστά! Απαντώ με { $move }.
puzzle-slower = Και το { $move } κερδίζει, αλλά σε { $moves } κινήσεις. Υπάρχει πιο γρήγορος τρόπος: δοκίμασε ξανά, χωρίς ποινή.
puzzle-wrong = Με το { $move } χάνεται η νίκη. Δοκίμασε ξανά.
puzzle-solved = Λύθηκε!
puzzle-next = Ο επόμενος γρίφος της ημέρας έρχεται { $time }.
puzzle-first-attempt = Μόνο η πρώτη σου προσπάθεια μετρά στο σερί σου.
puzzle-uncounted = Αυτή η προσπάθεια δεν μετρά στο σερί σου.
puzzle-streak = Σερί στον γρίφο της ημέρας: { $current } (ρεκόρ: { $best })
puzzle-shared-solved = { $attempts ->
    [one] { $name }: τον έλυσε με την πρώτη.
   *[other] { $name }: τον έλυσε σε { $attempts } προσπάθειες.
}
puzzle-shared-unsolved = { $name }: δεν τον έχει λύσει ακόμα.
puzzle-invitation = Δοκίμασε κι εσύ με το `/puzzle`.

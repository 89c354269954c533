# Model-made translation of ../en-US/review.ftl.

review-decider = Η κίνηση { $number } έκρινε την παρτίδα: { $played }, από { $name }.
review-last-mistake = Το τελευταίο λάθος ήταν η κίνηση { $number }: { $played }, από { $name }.
review-best-wins = { $moves ->
    [one] Το { $best } θα κέρδιζε αμέσως.
   *[other] Το { $best } θα κέρδιζε σε { $moves } κινήσεις.
}
review-best-draws = Το { $best } θα κρατούσε την ισοπαλία.
review-best-unclear = Το { $best } ίσως να κρατούσε: δεν βρέθηκε αναγκαστική ήττα μετά από αυτό.
review-no-mistake = Καμία πλευρά δεν έκανε λάθος.
review-accuracy = { $chances ->
    [one] Ακρίβεια για { $name }: { $percent }% ({ $kept } σε { $chances } κρίσιμη κίνηση)
   *[other] Ακρίβεια για { $name }: { $percent }% ({ $kept } σε { $chances } κρίσιμες κινήσεις)
}
review-no-chances = Ακρίβεια για { $name }: καμία κίνηση δεν μπορούσε να χειροτερέψει το αποτέλεσμα
review-strip = Ποιος κέρδιζε μετά από κάθε κίνηση (το { $level } σημαίνει κανείς):
review-estimate = Πρόκειται για εκτίμηση: δεν ήταν δυνατό να λυθούν όλες οι θέσεις.

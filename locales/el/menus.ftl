member-challenge = Πρόκληση
member-profile = Προφίλ

button-puzzle = Γρίφος
button-leaderboard = Κατάταξη
help-member-menu = Η Πρόκληση και το Προφίλ υπάρχουν και στο μενού κάθε μέλους, στις Εφαρμογές.
leaderboard-legend = Νίκες–ισοπαλίες–ήττες
private-may-not-post = Μόνο εσύ το βλέπεις, επειδή δεν μπορείς να στέλνεις μηνύματα εδώ.

menu-level = Άλλαξε το επίπεδο του bot
button-level = Επίπεδο
button-next-level = Επόμενο επίπεδο: { $level }
refused-level-fixed = Το επίπεδο του bot αλλάζει μόνο πριν από την πρώτη σου κίνηση.

preferences-title = Οι προτιμήσεις σου
setting-line = { $name }: { $value }
setting-theme = Πούλια
setting-timer = Χρόνος ανά κίνηση
setting-rated = Βαθμολογημένες παρτίδες
setting-language = Γλώσσα
setting-pings = Ειδοποιήσεις
setting-board = Ταμπλό

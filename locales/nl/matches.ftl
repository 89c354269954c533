terms-clock = elk { $time }, +{ $increment } per zet
terminal-both-clocks = Resterende tijd: { $time } (tegenstander: { $other })

option-series = Speel meerdere partijen en begin om de beurt, tot iemand gewonnen heeft
series-single = Eén partij
series-best-of = Best of { $games }
series-game = partij { $number }
series-won = { $name } wint de serie.
series-drawn = De serie eindigt gelijk.
series-unfinished = De serie blijft onvoltooid.
series-next-starts = Volgende partij { $time }, of zodra jullie allebei klaar zijn
series-ready = { $name } is klaar
series-next-started = De volgende partij is hieronder begonnen.
button-next-game = Volgende partij
ping-game-started = { $players }: jullie partij is begonnen.
refused-already-ready = Je bent klaar. De volgende partij begint als je tegenstander dat ook is, of na de pauze.
denied-next-game-elsewhere = Druk op Volgende partij in het kanaal van de partij, of wacht tot die daar begint.

option-opening = Begin met een leeg bord, of met een paar zetten die niemand bevoordelen
opening-empty = Leeg bord
opening-balanced = Evenwichtige opening, geloot
opening-moves = Gelote opening: { $moves }
denied-opening-to-play = Deze opening moet nog gespeeld worden. Daarna kun je de partij analyseren.

option-season = Welk seizoen
season-name = Seizoen { $number }
season-will-be-kept = De top tien wordt hier geplaatst, en `/leaderboard` bewaart het oude seizoen.
season-ended = Seizoen { $number } is afgelopen en er is een nieuw begonnen. Dit is de eindstand.
season-empty = In dat seizoen stond er niemand op deze lijst.
denied-unknown-season = Dat seizoen bestaat nog niet. Deze server zit in seizoen { $number }.

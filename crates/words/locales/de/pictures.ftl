picture-match-over = Partieende
picture-replay = Replay

picture-fleet-due = am Zug
picture-blockade-due = blockiert
picture-card-due = zieht Karte
picture-die-due = würfelt
picture-extra-fleet-due = segelt weiter
picture-sink-due = versenkt
picture-unconfirmed = Vorschau
picture-won-by-route = siegt: Route
picture-won-by-stranding = siegt: Strandung
picture-match-won = gewinnt
picture-no-result = kein Ergebnis
picture-turn = Zug { $number }

picture-treasure = Schatz

picture-cards-title = Ereignisse
picture-winds-effect = Setze noch ein Schiff.
picture-treasure-effect = Setze noch eine Blockade.
picture-privateers-effect = Versenke eine fremde Blockade.
picture-storm-effect = Deine neue Blockade treibt 1 Feld.
picture-kraken-effect = Deine Blockaden ringsum sinken.

picture-chances-title = Siegchancen
picture-chances-axis = Blueberrys Chance nach jedem Zug
picture-ratings-title = Wertung
picture-ratings-axis = Partien
picture-ratings-legend = { $pool } { $rating }

picture-round = R{ $number }
picture-bye = FL
picture-points = Pkt
picture-buchholz = BH
picture-head-to-head = DV
picture-sonneborn-berger = SB
picture-swiss-legend =
    +5/-5: Sieg/Niederlage gegen Nr. 5.   FL: Freilos.
    BH: alle Gegnerpunkte.   SB: Punkte der Besiegten.
picture-league-legend =
    1: Zeile hat gegen Spalte gewonnen.   0: hat nicht.
    DV: Siege bei Gleichstand.   SB: Punkte der Besiegten.
picture-top = Die ersten { $count } von { $players }
picture-last = Die letzten { $count } von { $players }
picture-unnamed = Nr. { $seed }

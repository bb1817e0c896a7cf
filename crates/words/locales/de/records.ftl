record-too-long = das Protokoll überschreitet die Grenze von { $kib } KiB
record-empty = das Protokoll ist leer: Es beginnt mit einem Aufbau wie 11 blueberry chance
record-bad-setup = das Protokoll muss mit einem Aufbau beginnen: { $reason }
record-unreadable-step = Schritt { $number }: { $reason }
record-illegal-step = Schritt { $number } ({ $step }): { $reason }

record-not-a-cell = „{ $found }“ ist kein Feld wie c4
record-not-a-card = „{ $found }“ ist keine Karte: winds, treasure, privateers, storm oder kraken
record-not-a-die-face = „{ $found }“ ist keine Augenzahl von 1 bis 6
record-not-a-step = „{ $found }“ ist kein Schritt wie fleet c4, blockade e7, card storm, die 3 oder void
record-not-a-setup = „{ $found }“ ist kein Aufbau wie 11 blueberry chance
record-not-a-size = „{ $found }“ ist keine Brettgröße: 7, 9, 11 oder 13
record-not-a-company = „{ $found }“ ist keine Kompanie: blueberry oder redington
record-not-a-variant = „{ $found }“ ist keine Variante: chance oder plain

record-game-over = die Partie ist vorbei
record-fleet-due = ein Schiff muss gesetzt werden
record-blockade-due = eine Blockade muss gesetzt werden
record-card-due = eine Karte muss gezogen werden
record-die-due = es muss gewürfelt werden
record-sink-due = eine gegnerische Blockade muss versenkt werden
record-off-board = { $cell } liegt außerhalb des Bretts
record-not-home = { $cell } liegt nicht an der Heimatküste, wo das erste Schiff hingehört
record-not-adjacent = { $cell } grenzt nicht an die Flotte der Kompanie
record-holds-fleet = auf { $cell } steht schon ein Schiff
record-blockaded = { $cell } ist blockiert
record-no-rival-blockade = auf { $cell } steht keine gegnerische Blockade
record-card-gone = die Karte { $card } wurde schon gezogen

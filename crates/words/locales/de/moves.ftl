move-unreadable = Das konnte ich nicht als Zug lesen.
move-no-such-column = Dieses Brett hat die Spalten a bis { $last }.
move-no-such-row = Dieses Brett hat die Reihen 1 bis { $last }.
move-too-many-cells = Das ist mindestens ein Feld zu viel.
move-two-fleet-pieces = Das sind zwei Schiffe.
move-two-blockades = Das sind zwei Blockaden.
move-same-cell = Dein Schiff belegt { $cell }, also braucht die Blockade ein anderes Feld.
move-blockade-missing = Wohin soll deine Blockade? Noch ist nichts gesetzt.
move-fleet-missing = Wohin soll dein Schiff? Noch ist nichts gesetzt.
move-no-blockade-due = In diesem Zug setzt du keine Blockade.
move-choice-is-one-cell = Nenne nur ein Feld.
move-nothing-to-sink = Nur mit der Karte Freibeuter kannst du eine Blockade versenken.
move-illegal-blockade = { $rule } Eine Blockade braucht ein leeres Feld.

illegal-game-over = Dann wäre die Partie schon vorbei.
illegal-off-board = { $cell } liegt außerhalb des Bretts.
illegal-not-home = { $cell } liegt nicht an deiner Heimatküste: { $home }.
illegal-not-adjacent = { $cell } grenzt nicht an deine Flotte.
illegal-holds-fleet = Auf { $cell } steht schon ein Schiff.
illegal-blockaded = { $cell } ist blockiert.
illegal-no-rival-blockade = Auf { $cell } steht keine gegnerische Blockade.
illegal-other = Das geht gerade nicht.

advice-try = Versuch es mit { $example }.
advice-first-turn = Dein erster Zug ist ein Schiff an deiner Heimatküste: { $home }. Versuch es mit { $example }.
advice-turn = Ein Zug besteht aus einem Schiff und einer Blockade, z. B. { $example }.
advice-choice =
    { $choice ->
       *[fleet] Mit deiner Karte setzt du noch ein Schiff, z. B. { $example }.
        [blockade] Mit deiner Karte setzt du noch eine Blockade, z. B. { $example }.
        [sink] Mit deiner Karte versenkst du eine gegnerische Blockade, z. B. { $example }.
    }
advice-fleet-cells = Deine Flotte kann auf { $cells } ziehen.
advice-sink-cells = Du kannst { $cells } versenken.
advice-empty-cell = Wähle ein leeres Feld, z. B. { $example }.
advice-more-cells =
    { $count ->
        [one] { $count } weiteres
       *[other] { $count } weitere
    }

pad-heading = { $emblem } Du bist { $company } und segelst { $course }.
pad-fleet = Flotte `{ $cell }`
pad-blockade = Blockade `{ $cell }`
pad-sink = Versenken `{ $cell }`
pad-refused-for = ⚠️ Für { $player }: { $reason }
pad-pick-cell = -# Wähle ein Feld.
pad-pick-blockade = -# Jetzt die Blockade: Wähle einen Buchstaben, dann eine Zahl.
pad-pick-letter = -# Wähle einen Buchstaben, dann eine Zahl.
pad-pick-number = -# Jetzt eine Zahl.
pad-confirm = -# Drück **Bestätigen**, um den Zug zu spielen.

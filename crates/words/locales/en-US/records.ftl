### Why a text is not a record. The notation's own words, such as "fleet", are never translated.

record-too-long = the record is over the limit of { $kib } KiB
record-empty = the record is empty: it starts with a setup, such as 11 blueberry chance
record-bad-setup = the record must start with a setup: { $reason }
record-unreadable-step = step { $number }: { $reason }
record-illegal-step = step { $number } ({ $step }): { $reason }

## The $reason when something cannot be read

record-not-a-cell = "{ $found }" is not a cell, such as c4
record-not-a-card = "{ $found }" is not a card: winds, treasure, privateers, storm or kraken
record-not-a-die-face = "{ $found }" is not a die face from 1 to 6
record-not-a-step = "{ $found }" is not a step, such as fleet c4, blockade e7, card storm, die 3 or void
record-not-a-setup = "{ $found }" is not a setup, such as 11 blueberry chance
record-not-a-size = "{ $found }" is not a board size: 7, 9, 11 or 13
record-not-a-company = "{ $found }" is not a company: blueberry or redington
record-not-a-variant = "{ $found }" is not a variant: chance or plain

## The $reason when a step breaks a rule

record-game-over = the game is over
record-fleet-due = a fleet piece is due
record-blockade-due = a blockade is due
record-card-due = a card is due
record-die-due = a roll of the die is due
record-sink-due = the sinking of a rival blockade is due
record-off-board = { $cell } is off this board
record-not-home = { $cell } is not on the home side, where the first fleet piece goes
record-not-adjacent = { $cell } is not next to the company's fleet
record-holds-fleet = { $cell } already holds a fleet piece
record-blockaded = { $cell } is blockaded
record-no-rival-blockade = { $cell } holds no rival blockade
record-card-gone = { $card } has already been drawn

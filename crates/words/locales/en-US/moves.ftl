### Why a move was not played, and what to play instead.

## The cause

move-unreadable = I couldn't read that as a move.
move-no-such-column = This board's columns are a to { $last }.
move-no-such-row = This board's rows are 1 to { $last }.
move-too-many-cells = That is at least one cell too many.
move-two-fleet-pieces = That is two fleet pieces.
move-two-blockades = That is two blockades.
move-same-cell = Your fleet piece takes { $cell }, so the blockade needs another cell.
move-blockade-missing = Where does your blockade go? Nothing is placed yet.
move-fleet-missing = Where does your fleet piece go? Nothing is placed yet.
move-no-blockade-due = You place no blockade this turn.
move-choice-is-one-cell = Name just the one cell.
move-nothing-to-sink = Only the Privateers card can sink a blockade.
# $rule is one of the sentences below.
move-illegal-blockade = { $rule } A blockade needs an empty cell.

illegal-game-over = The game would be over by then.
illegal-off-board = { $cell } is off this board.
illegal-not-home = { $cell } is not on your home side, { $home }.
illegal-not-adjacent = { $cell } is not next to your fleet.
illegal-holds-fleet = { $cell } already holds a fleet piece.
illegal-blockaded = { $cell } is blockaded.
illegal-no-rival-blockade = { $cell } holds no rival blockade.
illegal-other = That can't be played now.

## The advice that follows. $example is a command such as `/move c4 e7`.

advice-try = Try { $example }.
advice-first-turn = Your first turn is one fleet piece on your home side, { $home }. Try { $example }.
advice-turn = A turn is one fleet piece and one blockade, such as { $example }.
advice-choice =
    { $choice ->
       *[fleet] Your card lets you place one more fleet piece, such as { $example }.
        [blockade] Your card lets you place one more blockade, such as { $example }.
        [sink] Your card lets you sink one rival blockade, such as { $example }.
    }
advice-fleet-cells = Your fleet can go to { $cells }.
advice-sink-cells = You can sink { $cells }.
advice-empty-cell = Pick any empty cell, such as { $example }.
# The last item of a list of cells that was cut short.
advice-more-cells = { $count } more

## The pad, on which a move is entered with buttons

pad-heading = { $emblem } You are { $company }, sailing { $course }.
pad-fleet = Fleet `{ $cell }`
pad-blockade = Blockade `{ $cell }`
pad-sink = Sink `{ $cell }`
# On a speed board, which everyone reads. $reason is one of the causes above.
pad-refused-for = ⚠️ For { $player }: { $reason }
pad-pick-cell = -# Pick a cell.
pad-pick-blockade = -# Now the blockade: pick a letter, then a number.
pad-pick-letter = -# Pick a letter, then a number.
pad-pick-number = -# Now a number.
pad-confirm = -# Press **Confirm** to play it.

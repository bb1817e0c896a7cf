### A position in words: alt text, the listing, and the board in characters.

## $company, $winner and $loser are these short names.

board-blueberry = Blueberry
board-redington = Redington

## What is due, or how the game ended.

board-fleet-due = { $company } to move.
board-blockade-due = { $company } to place a blockade.
board-card-due = { $company } to draw a card.
board-die-due = { $company } to roll the die.
board-extra-fleet-due = { $company } to place one more fleet piece.
board-extra-blockade-due = { $company } to place one more blockade.
board-sink-due = { $company } to sink a rival blockade.
board-unconfirmed = A preview, for { $company } to confirm.
board-won-by-route = { $winner } has won by completing a route.
board-won-by-stranding = { $winner } has won: { $loser } is stranded.
board-match-won = The match is over: { $winner } has won.
board-no-result = The match is over, with no result.

## The latest turn. $events is a list of the board-event messages.

board-latest-turn = Last played by { $company }: { $events }.
board-void-turn = { $company }'s turn was void.
board-event-fleet = fleet { $cell }
board-event-blockade = blockade { $cell }
board-event-drew = drew { $card }
board-event-drew-no-effect = drew { $card } to no effect
board-event-drifted = rolled { $face }, { $from } drifted to { $to }
board-event-drift-sank = rolled { $face }, { $from } sank
board-event-sank = sank { $cells }
board-event-late = ran out of time

## The position. $cells and $cards are a list, board-none, or board-cell-count where room is short.

board-size = HexRoutes board, { $span } by { $span }.
board-courses = Blueberry sails from column a to column { $column }, Redington from row 1 to row { $row }.
board-fleet = { $company } fleet: { $cells }.
board-blockades = { $company } blockades: { $cells }.
board-legal-cells = Legal fleet cells: { $cells }.
board-sinkable = Can be sunk: { $cells }.
board-unused-spots = Unused chance spots: { $cells }.
board-hidden-spots = Spots under blockades: { $cells }.
board-suggested = Suggested: { $steps }.
board-cards-left = Cards left: { $cards }.
board-winning-route = Winning route: { $cells }.
board-cut-off = { $company } is cut off from its far side.
board-cells-needed =
    { $count ->
        [one] { $company } needs { $count } more cell.
       *[other] { $company } needs at least { $count } more cells.
    }
board-none = none
board-cell-count =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }

## The legend of the board in characters. Keep the symbols, and at most 39 characters a line.

board-legend-pieces =
    B Blueberry fleet, left to right
    R Redington fleet, top to bottom
    b r their blockades  . empty
board-legend-legal = + legal fleet cell
board-legend-spot = { "*" } chance spot
board-legend-legal-spot = @ legal chance spot
board-legend-suggested = ! suggested

### Words that are drawn on pictures. Only Latin letters can be drawn.

## The plaque on a board. Its first line is a company's name or one of these, in 10 characters.

picture-match-over = Match over
picture-replay = Replay

## The plaque's second line, in 17 characters.

picture-fleet-due = to move
picture-blockade-due = to blockade
picture-card-due = draws a card
picture-die-due = rolls the die
picture-extra-fleet-due = to sail again
picture-sink-due = to sink one
picture-unconfirmed = to confirm
picture-won-by-route = wins by route
picture-won-by-stranding = wins by stranding
picture-match-won = wins the match
picture-no-result = no result
picture-turn = turn { $number }

# In place of card-treasure, which is too long for the card on a board.
picture-treasure = Treasure

## The sheet of cards.

picture-cards-title = Chance Cards
picture-winds-effect = Place one more fleet piece.
picture-treasure-effect = Place one more blockade.
picture-privateers-effect = Sink one rival blockade.
picture-storm-effect = Your new blockade drifts one cell.
picture-kraken-effect = Your blockades beside the spot sink.

## Graphs.

picture-chances-title = Winning Chances
picture-chances-axis = Blueberry's chance after each turn
picture-ratings-title = Rating
picture-ratings-axis = Rated games
picture-ratings-legend = { $pool } { $rating }

## A tournament's crosstable or bracket. A heading has room for three letters.

picture-round = R{ $number }
picture-bye = bye
picture-points = Pts
picture-buchholz = BH
picture-head-to-head = H2H
picture-sonneborn-berger = SB
picture-swiss-legend =
    +5: beat the player in row 5.   -5: lost to them.
    BH: all rivals' points.   SB: beaten rivals' points.
picture-league-legend =
    1: the row's player beat the column's.   0: they did not.
    H2H: wins against equals.   SB: beaten rivals' points.
picture-top = The first { $count } of { $players } players
picture-last = The last { $count } of { $players } players
# For a name in letters that cannot be drawn.
picture-unnamed = Seed { $seed }

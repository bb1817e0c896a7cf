### What has happened in a match.

## A turn in one line. Every message of a turn is also given $own, which says whether the reader
## is the player, so that a translation can conjugate its verbs.

turn = { $emblem } { $summary }.
turn-you = You

## The $summary of a turn with no card.

turn-set-sail = { $player } set sail from **{ $cell }**
turn-sailed = { $player } sailed to **{ $cell }**
turn-sailed-and-blockaded = { $player } sailed to **{ $cell }** and blockaded **{ $blockade }**
turn-void = { $player } ran out of time, so the turn was void

## A card and its effect. One card can lead to another, so each of these takes the summary
## $so_far and gives a longer one. A translation may start a new sentence after $so_far.

turn-drew = { $so_far }, then drew **{ $card }**
turn-choice-lost = { $so_far }, then drew **{ $card }** but ran out of time to use it
turn-winds = { $so_far }, then drew **{ card-winds }** and sailed on to **{ $cell }**
turn-treasure = { $so_far }, then drew **{ card-treasure }** and also blockaded **{ $cell }**
turn-privateers = { $so_far }, then drew **{ card-privateers }** and sank the blockade on **{ $cells }**
turn-storm = { $so_far }, then drew **{ card-storm }** and rolled { $roll }: the blockade on { $from } drifted { $direction } to **{ $to }**
turn-storm-collision = { $so_far }, then drew **{ card-storm }** and rolled { $roll }: the blockade on { $from } drifted { $direction } into the piece on { $to }, and sank
turn-storm-off-board = { $so_far }, then drew **{ card-storm }** and rolled { $roll }: the blockade on { $from } drifted { $direction } off the board
turn-kraken =
    { $own ->
        [yes]
            { $count ->
                [one] { $so_far }, then drew **{ card-kraken }**, which sank your own blockade on **{ $cells }**
               *[other] { $so_far }, then drew **{ card-kraken }**, which sank your own blockades on **{ $cells }**
            }
       *[no]
            { $count ->
                [one] { $so_far }, then drew **{ card-kraken }**, which sank { $player }'s own blockade on **{ $cells }**
               *[other] { $so_far }, then drew **{ card-kraken }**, which sank { $player }'s own blockades on **{ $cells }**
            }
    }

## A card that had nothing to act on.

turn-winds-unused =
    { $own ->
        [yes] { $so_far }, then drew **{ card-winds }**, which did nothing: your fleet had nowhere to sail
       *[no] { $so_far }, then drew **{ card-winds }**, which did nothing: { $player }'s fleet had nowhere to sail
    }
turn-treasure-unused = { $so_far }, then drew **{ card-treasure }**, which did nothing: no cell was empty
turn-privateers-unused =
    { $own ->
        [yes] { $so_far }, then drew **{ card-privateers }**, which did nothing: your rival had no blockade
       *[no] { $so_far }, then drew **{ card-privateers }**, which did nothing: there was no rival blockade to sink
    }
turn-storm-unused = { $so_far }, then drew **{ card-storm }**, which did nothing: there was no new blockade to move
turn-kraken-unused =
    { $own ->
        [yes] { $so_far }, then drew **{ card-kraken }**, which did nothing: none of your own blockades was next to the spot
       *[no] { $so_far }, then drew **{ card-kraken }**, which did nothing: { $player } had no blockade next to the spot
    }

## After a void turn

void-warning = Three in a row end the match.
void-last-warning = One more in a row ends the match.

## Other news on a board

news-outage = I was offline for a while. Nothing was lost, and the time has been given back.
news-excused = Discord may not have been passing moves on, so nobody forfeits. This turn's time has been given back.
news-resumed = The match is back on.
# $swapper is $player with their new emblem.
news-swapped = { $player } swapped sides. Now { $swapper } sails { $course } and { $rival } sails { $rival_course }.
news-took-back = { $player } took back their last turn.
news-reply-undone = The reply by { $player } was undone with it.
news-premove-dropped = { $player }'s premove could no longer be played.
news-way-home-broken = { $player }'s way home is broken, so they steer by hand again.

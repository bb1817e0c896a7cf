### What a board asks of its players.

prompt-occasion = 🏆 { $name }
prompt-occasion-round = 🏆 { $name }, round { $round }
prompt-side = { $player } is { $company }, sailing { $course }.

## The ready check

ready-starts = { $player } starts, with { $pace }.
ready-continues = { $player } is to move, with { $time } on the clock.
ready-pad = -# On the pad, a letter and a number name each cell. The last tap plays the turn.
ready-or-called-off = { $players }: press **Ready**. Otherwise the match is called off { $countdown }.
ready-done = -# Both players pressed Ready.
ready-replaced = -# This ready check is closed. See the newer board.
ready-together = -# Play goes on when you both press within 10 minutes of each other.
ready-or-forfeit = { $players }: press **Ready**. Anyone who hasn't will forfeit { $countdown }.

## A turn. $pad says whether the pad is on the board, as it is in a live match.

prompt-dealt = The first pieces were dealt, to make an even start.
prompt-first-turn-counts = In a tournament, missing your first turn loses the game.
prompt-first-turn = { $player }, **your turn**: one fleet piece on { $home }.
prompt-second-turn = { $player }, **your turn**: a fleet piece on a white cell, then a blockade on any empty cell.
prompt-turn = { $player }, **your turn**.
prompt-choice =
    { $choice ->
       *[fleet] { $player }, **place one more fleet piece**.
        [blockade] { $player }, **place one more blockade**.
        [sink] { $player }, **sink one rival blockade**.
    }
prompt-choice-example =
    { $pad ->
        [yes] Tap or type its cell, such as { $example }
       *[no] Press **Move** or type its cell, such as { $example }
    }
prompt-example =
    { $pad ->
        [yes] -# Tap or type, for example, { $example }
       *[no] -# Press **Move** or type, for example, { $example }
    }
prompt-swap = Or press **Swap** to change sides and take that first piece as yours.
prompt-may-sail-home = { $player }'s own pieces span the sea. They can press **Sail home** to have me play the rest.
prompt-may-claim = Nothing can stop { $player } now. They can press **Claim win** to end the match as its winner.
prompt-sailing-home = { $player } is sailing home, so I play their turns. Play on, or **Resign**.

# $deadline is a countdown, such as "in 5 minutes", at quick paces, and a date at slow ones.
prompt-clock = ⏳ { $time } a turn, due { $deadline }
prompt-clock-quiet = ⏳ { $time } a turn, not counting quiet hours, due { $deadline }
# $blueberry and $redington are each a prompt-bank.
prompt-clock-banks = ⏳ { $blueberry } · { $redington } · runs out { $deadline }
prompt-bank = { $emblem } { $time }
prompt-no-clock = -# No clock. With no move by { $deadline }, the match is abandoned.

# $blueberry and $redington are each one of the two messages that follow.
progress = -# Turn { $turn } · To cross: { $blueberry } · { $redington }
progress-needs =
    { $count ->
        [one] { $emblem } needs { $count } more cell
       *[other] { $emblem } needs { $count } more cells
    }
progress-cut-off = { $emblem } is cut off

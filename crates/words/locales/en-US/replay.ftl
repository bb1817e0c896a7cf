### Replays and records.

replay-nothing = You have no finished match here yet. You can also give `/replay` a record, pasted or attached.
replay-gone = I no longer have that game. If you have its record, give it to `/replay`.
replay-download-failed = I couldn't fetch that file from Discord. Try again, or paste the record.
replay-one-source = Give `/replay` just one of `match`, `record` and `file`.
replay-bad-record = I can't replay that record:
replay-caption =
    { $count ->
        [one] A game of { $count } turn.
       *[other] A game of { $count } turns.
    }
replay-alt = The whole game, turn by turn.
replay-turn = **Turn { $number } of { $total }**
replay-dealt = Dealt: { $turn }
replay-empty-board = The empty board.

record-none = No match has been played in this channel yet.
record-caption = The record of { $players }.
record-caption-attached = { record-caption } `/replay` can play it back.
record-alt = The match's setup and steps.

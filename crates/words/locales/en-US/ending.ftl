### The end of a match.

ending-route = 🏆 { $winner } **wins** against { $loser }, by opening a route across the sea.
ending-stranded = 🏆 { $winner } **wins**: { $loser } is stranded, with nowhere to sail.
ending-claimed = 🏆 { $winner } **wins**: their pieces span the sea, and { $loser } can no longer stop them.
ending-out-of-time = 🏆 { $winner } **wins**: { $loser } ran out of time.
ending-resigned = 🏆 { $winner } **wins**: { $loser } resigned.
ending-voids = 🏆 { $winner } **wins**: { $loser } forfeits after three void turns in a row.
ending-stayed-away = 🏆 { $winner } **wins**: { $loser } forfeits by not coming back.
ending-no-show =
    { $begun ->
        [yes] 🏆 { $winner } **wins**: { $loser } forfeits by missing their first turn.
       *[no] 🏆 { $winner } **wins**: { $loser } forfeits by not pressing Ready.
    }

## Tournament games

ending-both-absent = Neither scores: { $players } did not press Ready.
ending-organiser = The game between { $players } was **stopped** by the tournament's organiser. **Standings** shows what counts.
ending-absentees-withdrawn = -# Whoever was away is withdrawn. While they have games to come, **Join** on the standings brings them back.
ending-no-points = -# Neither scores, and in a knockout the higher seed goes on. An organiser can change that with `/tournament result`.

## Endings with no winner. $begun says whether play had begun.

ending-no-result =
    { $begun ->
       *[yes] The match between { $players } is **abandoned**, with no result
        [no] **Challenge called off**
    }
ending-idle = { ending-no-result }: both players stopped playing.
ending-no-move = { ending-no-result }: { $player } made no move for { $time }.
ending-never-came = { ending-no-result }: { $player } never placed a piece.
ending-nobody-came = { ending-no-result }: neither player placed a piece.
ending-channel-unavailable = { ending-no-result }: I could not post in its channel.
ending-moderator = { ending-no-result }: a moderator ended it.
ending-bot-removed = { ending-no-result }: I was removed from the server.
ending-not-ready = { ending-no-result }: not everyone pressed Ready in time.
ending-no-room = { ending-no-result }: the channel is busy and I could not open a thread.
ending-rival-found = This game is **set aside**, with no result: { $player } has found a rival.
ending-withdrawn = **Challenge called off**: { $player } withdrew.
ending-declined = **Challenge called off**: { $player } declined.
ending-lapsed = **Challenge called off**: it lapsed with no answer.

## Ratings. $change has a sign.

rating-changed = { $player } is now rated **{ $rating }** ({ $change })
rating-changed-provisional = { $player } is now rated **{ $rating }** ({ $change }, provisional)
unrated-computer = Unrated: games against the computer never count.
unrated-abandoned = Unrated: there was no result.
unrated-early-resignation = Unrated: it was resigned before each player had taken four turns.
unrated-empty = Unrated: it ended before both players had placed a piece.
unrated-daily-limit = Unrated: a pair gets { $count } rated games in 24 hours. Games against a former player can count towards that.

## Predictions

predictions-totals = Spectators predicted: { $for_challenger } for { $challenger }, { $for_opponent } for { $opponent }.
predictions-right = Well called, { $spectators }.

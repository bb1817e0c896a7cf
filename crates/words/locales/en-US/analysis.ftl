### Hints and reviews.

analysis-busy = I'm analysing a lot of games just now. Try again in a minute.
analysis-live-position = This position is like one in a live match between people, so I give no advice on it until that match has moved on.
hint-move = I would play { $command }
hint-swap = I would swap: that first piece is well placed, so take it as yours.

# $result is one of the ending messages. Chances are percentages.
review-title = **Review.** { $result }
review-decided-at-start = **It was decided from the start.** I gave { $winner } { $chance }% before anyone moved, and they never lost a clear lead.
review-decided-by-swap = **The swap decided it.** It left { $winner } with a { $chance }% chance, and they never lost a clear lead.
review-decided-on-turn = **Turn { $turn } decided it.** It took { $winner }'s chances from { $before }% to { $after }%, and they kept a clear lead from then on.
review-decided-gradually = **The lead grew over several turns.** By turn { $turn } I gave { $winner } { $chance }%, and they kept a clear lead from then on.
review-deciding-turn = > { $summary }
review-undecided = **It was not decided on the board.** I gave { $winner } { $chance }% when the match ended.
review-too-long = I review games of up to { $count } turns, and that one is longer.
review-no-mistakes = I found no turn on which another move was clearly better.
review-turns-withheld = I have left out a turn or more that is like a live match between people.
review-mistakes = The costliest turns, by my estimate of their player's chances:
# $before and $after are percentages.
review-mistake = - **Turn { $turn }**, { $emblem } { $player }: `{ $played }`, { $before }% → { $after }%. { $why } Better: `{ $better }`
review-better-move = Turn { $turn }. Played, in gold: `{ $played }`. Better, in green: `{ $better }`
review-title-record = **Review** of a pasted record.
review-chart-alt = A chart of each company's winning chances by turn.

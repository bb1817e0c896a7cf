### Hints and reviews.

analysis-busy = I'm analysing a lot of games just now. Try again in a minute.
hint-move = I would play { $command }
hint-swap = I would swap: that first piece is well placed, so take it as yours.

review-no-mistakes = **Review.** No single turn cost much.
review-mistakes = **Review.** The costliest turns, by my estimate of their player's chances:
# $before and $after are percentages.
review-mistake = - **Turn { $turn }**, { $emblem } { $player }: `{ $played }`, { $before }% → { $after }%. Better: `{ $better }`
review-better-move = Better on turn { $turn }: `{ $better }`
review-chart-alt = A chart of each company's winning chances by turn.

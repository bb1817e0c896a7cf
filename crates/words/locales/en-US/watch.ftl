### A spectator's private panel.

watch-own-match = You're playing this match. Watch lets others follow it and predict the winner.
watch-full = This match has all the spectators that I can keep track of.
watch-live = This is the board now. The game goes on here: { $link }
watch-paused = This is the board now. The match is paused.
watch-following = I'll tell you the result.
watch-not-following = Follow to be told the result.
watch-predicted = You predict that { $player } wins. Predictions are shown at the end.
watch-predict = Who will win? Predictions are shown at the end.
watch-predictions-closed = Predictions closed when a fleet was cut off.

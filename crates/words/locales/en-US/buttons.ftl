### Labels of buttons. Discord advises at most 38 characters.

## Challenges

button-accept = Accept
button-decline = Decline
button-deal = Deal opening
button-withdraw = Withdraw
button-accept-theirs = Accept theirs
button-block = Block rival
button-unblock = Unblock

## Tournaments

button-join = Join
button-leave = Leave
button-start = Start
button-start-now = Start now
button-go-back = Go back
button-check-in = Check in
button-standings = Standings
button-live-boards = Live boards
button-call-off = Call it off
button-page-back = Previous
button-page-next = Next

## In a match

button-ready = Ready
button-move = Move
button-open-board = Open board
button-confirm = Confirm
button-text-board = Text board
button-swap = Swap
button-sail-home = Sail home
button-claim-win = Claim win
button-resign = Resign
button-hint = Hint
button-play-hint = Play it
button-cancel-premove = Cancel premove
button-allow-takeback = Allow
button-refuse-takeback = Refuse

## Spectators

button-watch = Watch
button-follow = Follow
button-unfollow = Unfollow
button-predict = { $emblem } wins

## After a match

button-rematch = Rematch
button-replay = Replay
button-review = Review
button-analyse = Analyse
button-show-turn = Show turn { $turn }
button-step-through = Step through
button-first-turn = First
button-previous-turn = Back
button-next-turn = Next
button-last-turn = Last
button-newer = Newer
button-older = Older

## Puzzles and study

button-solve = Solve it
button-try-again = Try again
button-solution = Solution
button-next-puzzle = Next puzzle
button-share = Share result
button-tactics = Tactics
button-retry = Retry turn { $turn }
button-take-back = Take back
button-forward = Forward
button-post = Post it

## Help and settings

button-lesson = Lesson
button-next-exercise = Next
button-rules = Rules
button-play-computer = Play the computer
button-forget-me = Forget me

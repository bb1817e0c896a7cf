### Why a request was turned down, and what to do next.

## Finding the match

refusal-not-your-match = I can't find that among your matches. Pick one from the list that appears as you type.
refusal-no-open-match = You have no match or challenge open. Start one with `/challenge`.
refusal-match-elsewhere = Your match is in { $channel }. Play there.
refusal-own-match-paused = Your match is paused because { $cause }. Use `/resume` in the channel where you want to play on.
refusal-no-match-here = There is no match in this channel. Start one with `/challenge`, or find yours with `/games`.
refusal-gone = That challenge or match is over. Start another with `/challenge`.
refusal-over = That match is over.
refusal-repeated = That is already done.
refusal-not-a-player = This match is between { $players }. Start your own with `/challenge`.

## Before play

refusal-not-the-challenger = Only the challenger can withdraw a challenge.
refusal-not-invited = This challenge is for { $player }. Make your own with `/challenge`.
refusal-own-challenge = This is your own challenge. Someone else has to accept it.
refusal-not-yours-to-deal = Only { $player }, who made this challenge, can change its opening.
refusal-already-dealt = This challenge already has a dealt opening.
refusal-terms-changed = This challenge has just changed to a dealt opening. Press **Accept** again if that suits you.
refusal-rematch-changed = This rematch has been changed to a dealt opening. If that suits you, press **Accept** on it: { $link }
refusal-already-accepted = This challenge has already been accepted.
refusal-channel-busy = A match is already being played in this channel. Try again when it ends, or in another channel.
refusal-rematch-begun = The rematch has already begun: { $link }
refusal-not-accepted = That challenge hasn't been accepted yet: { $link }
refusal-not-ready = Play goes on once both players have pressed **Ready**: { $link }
refusal-thread-pending = The match is about to start in its thread.
refusal-already-ready = You're ready. The clock starts when your rival is too.

## In play

refusal-not-your-turn = It's { $player }'s turn.
refusal-not-your-turn-premove = It's { $player }'s turn. You can queue your next one with `/premove`.
refusal-turn-was-void = Your time ran out, so your turn was void. It's { $player }'s turn.
refusal-stale = That was for an earlier turn, so it changed nothing. The board now: { $link }
refusal-sent-early = That was sent before your turn began, so it wasn't played. Send it again if you still want it.
refusal-sent-late = Too late: your time had run out when that was sent, so it wasn't played.
refusal-board-not-up = Your turn begins when the new board is up, so that wasn't played. Your clock isn't running yet.
refusal-premove-on-own-turn = It's your turn already, so use `/move`.
refusal-no-premove = You have no premove queued. Queue one with `/premove` and your two cells.
refusal-no-swap = A swap is only offered right after the game's first fleet piece.
refusal-no-way-home = Sail home is for the player whose own pieces span the sea.
refusal-nothing-to-claim = Claim win is for the player whose own pieces span the sea by a way that no card can break.
refusal-not-the-one-behind = That button is for a player whose rival has a sure way across. To give up all the same, use `/resign`.
refusal-hint = Hints are only for games against the computer.

## Takebacks

refusal-rated-takeback = Rated matches have no takebacks.
refusal-no-takebacks = Tournament games and games against strangers have no takebacks.
refusal-deal-stays = You have no turn that can be taken back. Dealt pieces stay, and so does a void turn.
refusal-nothing-to-take-back = You have no turn that can be taken back. A void turn stays, and so does one before a swap.
refusal-takeback-of-chance = A card has been drawn since then, and cards and rolls are never undone.
refusal-too-many-takebacks = You have used your three takeback requests for this match.
refusal-takeback-pending = A takeback request is already waiting for an answer.
refusal-own-takeback = Your rival has to answer that.

## Pauses

refusal-not-paused = That match isn't paused. It is here: { $link }
refusal-rival-cannot-see = Your rival can't see this channel, so the match can't move here.
refusal-paused = This match is paused because { $cause }. Use `/resume` once that is fixed, or in another channel to move it there. If nobody does in { $time }, the match ends.
refusal-paused-for-rival = This match is paused because { $cause }. It ends if they are not back within { $time }.

## The $cause of refusal-paused and games-state-paused. Each follows a word for "because".

pause-channel-gone = its channel is gone
pause-server-outage = Discord has an outage in its server
pause-thread-locked = its thread is locked
pause-rejected = Discord refused my message there
pause-rival-unreachable = I can't reach your rival
pause-dms-closed = I can't send you DMs
pause-lacks-permissions = I lack { $permissions } there

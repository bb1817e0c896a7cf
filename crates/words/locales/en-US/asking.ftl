### Asking what a person means, and answering what they say in chat.

## Which match

pick-resign = Which one do you want to resign or call off?
pick-resume = Which match do you want to resume?
pick-end = Which match do you want to end with no result?
pick-replay = Which match do you want to replay?
pick-takeback = In which match do you want to take back your turn?
pick-premove = That could be for more than one of your matches, so nothing was changed. Use `/premove` in the match's own channel, which `/games` links to.
pick-placeholder = Pick a match
# Follows an answer, to say which match it is about.
pick-about = -# { $players } · { $link }
label-anyone = anyone
label-dm = DM
label-channel =
    { $thread ->
        [yes] thread in #{ $channel }
       *[no] #{ $channel }
    }

## Whether they mean it

confirm-resign =
    { $rated ->
        [yes] Resign your **rated** match against { $rival }? { $link }
       *[no] Resign your match against { $rival }? { $link }
    }
confirm-own-match = This is your own match, so ending it counts as resigning.
confirm-move = Do you want to play `{ $typed }`? It counts only if you press **Play it**.
confirm-move-where = Which match is that move for? Nothing is placed yet. A **reply** to a board or an alert always goes to its match.
confirm-move-played = { $player } played `{ $typed }`.
confirm-cancelled = Cancelled. Nothing was changed.
confirm-not-yours = That question is for { $player }.
button-cancel = Cancel

## A button that no longer shows what it would do

premove-outdated = That premove is no longer queued, so nothing was cancelled. `/premove` shows what is.
watch-swapped = The players have swapped sides, so that was not counted. Pick again.
computer-game-open = You already have a game against the computer here: { $link }

## Chat

chat-not-understood = I only understand moves, such as `c4 e7`, and my commands. `/help` lists them.
chat-use-command = For that, type `/{ $command }` and pick it from the list that appears.
chat-no-match-in-dm = I can't tell which match that is for, so nothing was played. Send it as a **reply** to the alert for that match, or find the board with `/games`.
chat-old-edit = That message is from an earlier turn, so editing it played nothing. Send your move as a new message.
chat-role-mentioned = That mentioned my role, and Discord doesn't let me read such messages. To send me a move, mention { $bot } or reply to the board.

## /resume from somewhere else

resume-posted = The board is up in { $channel }.
resume-trying = I'm trying to post the board in { $channel }, and it isn't up yet. `/games` shows whether the match is still paused.
resume-impossible = This match is still paused, because { $cause }. To move it, use `/resume` in a channel of its server.
resume-no-strangers = This server doesn't allow matches against people in other servers. Use `/resume` in a DM with me.
resume-impossible-dm = This match is still paused, because { $cause }. Use `/resume` in a DM with me once that is fixed.

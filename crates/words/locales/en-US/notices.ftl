### Confirmations, requests and alerts.

notice-blank-reply = I couldn't read your reply, so if it was a move, it was not played. Use `/move`, or reply to the board itself and leave the reply's **@** switched on.
notice-sailing-home = You're sailing home: I'll play each of your turns as it comes.
notice-resumed = I'm posting the board in { $channel }.
notice-swapped = You swapped sides.
notice-choice-due =
    { $choice ->
       *[fleet] Now place one more fleet piece, such as { $example }.
        [blockade] Now place one more blockade, such as { $example }.
        [sink] Now sink one rival blockade, such as { $example }.
    }
notice-cannot-post = I lack { $permissions } here, so the match may pause. Use `/resume` once that is fixed.
notice-resigned = You resigned.
notice-called-off = The challenge is called off.

# It may still be on screen after that turn has come.
premove-queued = Premove for your next turn: `{ $queued }`. If it is not legal by then, the board says so and your clock runs.
premove-queued-no-swap = { premove-queued } It gives up your chance to swap.
premove-cancelled = Premove cancelled.

## Takebacks. $player asks and $rival answers.

takeback-asked = Your rival has been asked.
takeback-done = Your turn is taken back.
takeback-request =
    { $undoes_reply ->
        [yes] { $player } asks to take back their last turn. **Your reply would be undone too**, { $rival }. Do you allow it?
       *[no] { $player } asks to take back their last turn. Do you allow it, { $rival }?
    }
    -# The clock keeps running, and the request lapses with this turn.
takeback-allowed =
    { $undid_reply ->
        [yes] { $rival } let { $player } take back a turn, so { $rival }'s reply was undone too.
       *[no] { $rival } let { $player } take back a turn.
    }
takeback-refused = { $rival } refused { $player }'s takeback.
takeback-lapsed = -# { $player }'s takeback request lapsed with no answer.

## Alerts. Each is for $player, in a channel or a DM.

alert-challenged = { $player }, { $rival } has challenged you to HexRoutes: { $link }
alert-your-turn = { $player }, it's your turn against { $rival }. Move by { $deadline } ({ $countdown }): { $link }
alert-your-turn-no-clock = { $player }, it's your turn against { $rival }: { $link }
alert-how-to-move = -# Press **Move**, or reply to this message with your move.
alert-running-out = ⏳ { $player }, your turn is running out. Move by { $deadline } ({ $countdown }): { $link }
alert-bank-running-out = ⏳ { $player }, your time is running out. Move by { $deadline } ({ $countdown }), or you lose the match: { $link }
alert-idle = { $player }, it's still your turn. With no move by { $deadline } ({ $countdown }), the match is abandoned: { $link }
alert-ready = { $player }, your match against { $rival } is waiting for you. Press **Ready** on its board. Your time runs out { $countdown }: { $link }
alert-takeback =
    { $undoes_reply ->
        [yes] { $player }, { $rival } asks to take back their last turn, which would undo your reply too. Answer here: { $link }
       *[no] { $player }, { $rival } asks to take back their last turn. Answer here: { $link }
    }
alert-paused = ⏸️ { $player }, your match against { $rival } in { $channel } is paused because { $cause }. { alert-how-to-resume }
alert-channel-gone = ⏸️ { $player }, your match against { $rival } is paused because its channel or thread was deleted. { alert-how-to-resume }
alert-how-to-resume = To play on, use `/resume` in a channel of its server. If nobody does in { $time }, the match ends.
alert-unreachable = ⏸️ { $player }, your match against { $rival } is paused because I have nowhere to show it to you. Use `/resume` in a DM with me that has no other game, or in a server that allows matches against strangers. If you don't within { $time }, you forfeit.
alert-rival-unreachable = ⏸️ { $player }, your match is paused because I can't reach { $rival }. If they are not back within { $time }, it ends, and if play had begun you win.
alert-over = { $player }, your match against { $rival } is over: { $link }
alert-over-no-link = { $player }, your match against { $rival } is over.
alert-followers = { $followers }, the match that you follow is over: { $link }
alert-followers-no-link = { $followers }, the match that you follow is over.

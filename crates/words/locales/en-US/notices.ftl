### Confirmations, requests and alerts.

notice-blank-reply = Discord hides a reply from me when its ping is off, or when it answers a command. Reply to the board with the ping on, or use `/move`.
notice-sailing-home = You're sailing home: I'll play each of your turns as it comes.
notice-resumed = I'm posting the board in { $channel }.
notice-resumed-elsewhere = { notice-resumed } If that still fails, `/resume` in another channel of its server moves it.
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

premove-queued = Premove queued: `{ $queued }`. I'll play it when your turn comes, if it is still legal.
premove-queued-no-swap = { premove-queued } It gives up your chance to swap.
premove-cancelled = Premove cancelled.

takeback-request =
    { $player } asks to take back their last turn. Do you allow it, { $rival }?
    -# The clock keeps running.
takeback-allowed = The turn was taken back.
takeback-refused = The takeback was refused.

alert-challenged = { $player }, { $rival } has challenged you to HexRoutes: { $link }
alert-your-turn = { $player }, it's your turn against { $rival }. Move by { $deadline } ({ $countdown }): { $link }
alert-how-to-move = -# Press **Move**, or reply to this message with your move.
alert-running-out = ⏳ { $player }, your turn is running out. Move by { $deadline } ({ $countdown }): { $link }
alert-followers = { $followers }, the match that you follow is over.

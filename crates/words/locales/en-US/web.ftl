### The web board. The labels that its scripts show by themselves are in page.ftl.

## In chat

link-player = This link lets whoever has it play for you, so keep it to yourself. Asking for another ends it.
link-viewer = This link is yours alone. Asking for another ends it.
link-life = -# It lapses after { $time } without use.
link-off = The web board is switched off. Everything can still be done here in chat.
link-players-only = Only its two players can open a match between strangers.
link-cannot-see = You can't see the channel where that is played, so you can't open it.
position-shared = { $player } shared a position. { $status }

## Why a page has stopped

web-link-unknown = This link has lapsed, or a newer one has replaced it. Press Open board in Discord for a new one.
web-link-ended = This link has ended, because you asked for a newer one or to be forgotten. Press Open board in Discord for a new one.
web-gone = That challenge or match is over, and is not kept.
web-moved = This match has moved to another channel. If you can see it there, press Open board on it.
web-bad-message = The page sent something that I can't read. Reload it.
web-message-too-long = The page sent more than the limit of { $kib } KiB at once. Reload it.
web-too-many-pages = You have { $count } boards open, which is the limit. Close one, and this one will connect.
web-crowded = Too many boards are open just now. Trying again. You can always play in Discord.
web-too-fast = The page asked faster than I allow. Trying again.
web-not-serving = The bot is starting or standing by. Reload this page in a moment.
web-restarting = The bot is starting. Trying again.
web-database-away = I can't reach my database, so clocks are stopped. Trying again.

## Why a request was turned down

web-only-watching = You are watching this match, so you can't act in it.
web-stale = The game had moved on before that arrived, so it wasn't played.
web-not-now = That can't be done now.
web-not-begun = Play has not begun yet.
web-after-the-end = The analysis board opens when the match is over.
web-rematch-in-chat = This link can't take you to the rematch. Press Rematch in Discord, and then Open board.
web-rematch-over = The rematch is already over.
web-cannot-share = Only a link of your own from Discord can share a position. You can copy its record instead.
web-cannot-post = This link can't post in the channel. If you may write there, press Open board in Discord for a new one.
web-not-posted = I couldn't post in the channel. Share it by link instead.

## A match. $company is a company's short name.

web-unnamed = Player
web-your-first-turn = Your turn: tap a white cell on your coast.
web-your-turn = Your turn: tap a white cell for your fleet.
web-your-choice =
    { $choice ->
       *[fleet] Trade Winds: tap a white cell for one more fleet piece.
        [blockade] Sunken Treasure: tap an empty cell for one more blockade.
        [sink] Privateers: tap a rival blockade to sink it.
    }
web-rivals-turn = { $company } to move. You can queue a turn.
web-premove-queued = { $company } to move. Your next turn is queued.
web-sailing-home = You are sailing home, so I play your turns.
web-takeback-asked = Your rival asks to take back their last turn.
web-press-ready = Press Ready when you are at the board.
web-awaiting-ready = Play goes on when both players are ready.
web-awaiting-answer = Waiting for the challenge to be accepted.
web-paused = This match is paused. Discord says why, and /resume there continues it.
web-may-swap = Or swap, to take the first piece as yours.
web-swapped = The players have swapped companies.
web-rematch-accept = Accept rematch
web-die-face = { $face }: { $direction }

## Analysis and tournaments

web-chances = { board-blueberry } { $blueberry }%, { board-redington } { $redington }%
web-bad-record = I can't open that record: { $reason }
web-you-are = You are { $company }

### Labels that the web board's scripts show by themselves. Each is one line, with no arguments.

page-connecting = Connecting…
page-reconnecting = The connection is lost. Trying again. You can also play in Discord.
page-no-link = To open a board, press Open board under a match in Discord.
page-sound-on = Sound on
page-sound-off = Sound off

## The sea

page-sea = The sea
page-sea-keys = Arrow keys or a cell's name move to a cell. Enter picks it, and Escape undoes.
page-empty = empty
page-blueberry-fleet = Blueberry fleet
page-blueberry-blockade = Blueberry blockade
page-redington-fleet = Redington fleet
page-redington-blockade = Redington blockade
page-spot = chance spot
page-legal = can be picked
page-picked = picked, not yet played
page-latest = last played
page-cards-left = Cards left

## Playing

page-you = You
page-your-turn = Your turn
page-pick-blockade = Now tap an empty cell for your blockade.
page-pick-premove-blockade = Queueing: now tap an empty cell for your blockade.
page-check-turn = Confirm to play it, or tap another cell.
page-check-premove = Confirm to queue it for your next turn.
page-not-white = That cell is out of reach. Tap a white one.
page-not-open = That cell can't be picked now.
page-premove-dropped = Your queued turn could no longer be played.
page-sending = Sending… Not played yet.
page-undo = Undo
page-confirm = Confirm
page-ask-resign = Resign this match?
page-resign = Yes, resign
page-keep-playing = Keep playing
page-analyse = Analyse

## The analysis board

page-analysis = Analysis
page-first = First turn
page-previous = Previous turn
page-next = Next turn
page-last = Last turn
page-start = Tap cells to play either side.
page-pick-outcome = Choose:
page-back-to-game = Back to the game
page-back-to-match = Back to the result
page-chances = Winning chances
page-best-turns = The computer's best turns
page-thinking = Thinking…
page-no-advice = No advice here. See why below.
page-try-again = Try again
page-turns = Turns
page-void = void
page-share = Share this position
page-share-link = Make a link
page-share-channel = Post in the channel
page-link-made = Anyone who has this link can see the turns up to here, with no names.
page-posted = Posted in the channel.
page-record = Record
page-record-help = The turns up to here. Paste another record to open it.
page-open-record = Open this record
page-too-long = That is too long to be the record of a game.

## A tournament

page-standings = Standings
page-live-boards = Live boards
page-no-live-boards = No game is in play just now.
page-place = Place
page-player = Player
page-points = Points
page-earlier-boards = Earlier boards
page-later-boards = Later boards

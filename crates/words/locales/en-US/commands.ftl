# Descriptions of the slash commands and their options. Discord allows 100 characters each.

command-challenge = Challenge a friend, anyone, or the computer to HexRoutes
command-challenge-opponent = Who to play. Leave it out for anyone, or pick me for the computer
command-challenge-pace = Time a turn, a bank such as 3m+5s (3m each, plus 5s a turn), or none. 1d by default
command-challenge-size = Cells along a side (11 by default)
command-challenge-chance = Play with chance cards (on by default)
command-challenge-rated = Count it for this server's ratings
command-challenge-swap = Let the second player take over the first piece (on when rated)
command-challenge-thread = Play in a thread of its own
command-challenge-level = The computer's strength, 1 to 5 (2 by default)
command-challenge-first = Who starts (random by default)
command-challenge-opening = free: an empty board. dealt: an even position, a few pieces in

command-seek = Wait for a rival who wants the same game. It is rated, with an even opening
command-seek-pace = Time a turn, or a bank such as 3m+5s. 1d by default
command-seek-size = Cells along a side (11 by default)
command-seek-anywhere = Also take a rival from another server, who sees only your moves and display name

command-move = Play your turn, such as: fleet c4 blockade e7
command-move-move = Your fleet cell and your blockade cell, such as c4 e7

command-premove = Queue your next turn, or see and cancel the one queued
command-premove-move = The turn to play when yours comes, such as c4 e7, or cancel

command-takeback = Ask your rival to let you take back your last turn

command-board = Show the board of the match in this channel
command-board-text = In words and letters instead of a picture

command-hint = Get a suggested turn in your game against the computer

command-games = List your matches, and the open challenges and live matches in this server

command-resign = Resign a match, or call off a challenge
command-resign-match = Which one, if it is not in this channel

command-resume = Post a match's board again, or move a paused match to this channel
command-resume-match = Which one, if it is not in this channel

command-record = Get the record of this channel's match as a text file

command-history = Page through your finished matches
command-history-opponent = Only matches against this person

command-puzzle = Solve today's puzzle, then more at your own level. Only you see it
command-puzzle-answer = Your turn in the puzzle that you have open, such as c4 e7
command-explore = Try other turns in a finished game, on a board that only you see
command-explore-match = One of your finished matches (your last by default)
command-explore-record = A pasted record
command-explore-file = A record as a text file
command-explore-turn = Start after this many turns (the last by default)
command-admin-puzzle = Have the daily puzzle posted in this channel, or see when it is
command-admin-puzzle-hour = The hour of the day, from 0 to 23
command-admin-puzzle-timezone = The zone of that hour, such as Lisbon (your own by default)
command-admin-puzzle-off = Stop posting it
command-replay = Post a game as an animation, or step through it privately
command-replay-match = One of your finished matches (your last by default)
command-replay-record = A pasted record
command-replay-file = A record as a text file
command-replay-steps = Step through it privately instead

command-profile = Show results, streak, head-to-head and ratings
command-profile-player = Whose profile (yours by default)

command-leaderboard = Show this server's best players
command-leaderboard-table = Only the ratings, only the wins, or only this month's wins
command-leaderboard-public = Post it for everyone to see

command-tournament = Run, join or follow a tournament

command-tournament-create = Open the sign-up for a tournament in this channel
command-tournament-create-name = What it is called, in up to 50 characters
command-tournament-create-format = swiss: all play each round. league: all play all, up to 12. knockout: one loss and out
command-tournament-create-pace = Time a turn, or a bank such as 3m+5s. 1d by default
command-tournament-create-size = Cells along a side (11 by default)
command-tournament-create-rounds = For a Swiss, 1 to 20. By default, enough to leave one player unbeaten
command-tournament-create-starts = Such as friday 20:00, 8 Jan 8pm Lisbon or in 2 hours. Leave it out to press Start
command-tournament-create-repeat = Hold it again at the same time each week or month
command-tournament-create-rated = Count its games for this server's ratings

command-tournament-standings = Show a tournament's standings, and your games in it
command-tournament-standings-name = Which one, if there are several

command-tournament-list = List this server's tournaments

command-tournament-withdraw = Leave a tournament, or as an organiser remove a player
command-tournament-withdraw-name = Which one, if there are several
command-tournament-withdraw-player = For organisers: whom to remove. They cannot come back

command-tournament-result = For organisers: set or correct a game's result, in public
command-tournament-result-winner = Who gets the game
command-tournament-result-loser = Their rival in it
command-tournament-result-void = Let neither of them score instead. In a knockout, the higher seed then goes on
command-tournament-result-name = Which tournament, if there are several

command-tournament-cancel = For organisers: call a tournament off, in public
command-tournament-cancel-name = Which one, if there are several

command-help = Learn HexRoutes in two minutes, and see what I can do

command-rules = Read the rules and see the five cards

command-settings = See or change your alerts, your quiet hours and who may challenge you
command-settings-alerts = How to hear of your turns, challenges and results
command-settings-quiet_from = The hour when your quiet hours begin, such as 23
command-settings-quiet_until = The hour when they end, up to 10 later. The same hour twice turns them off
command-settings-timezone = Your zone, for quiet hours and tournaments: type a city, or pick one that shows your time
command-settings-language = The language of my private answers and alerts. Automatic follows your Discord
command-settings-challenges = Whether people may challenge you at all
command-settings-block = Refuse challenges from this person
command-settings-unblock = Take challenges from this person again

command-forgetme = Delete what I keep about you

command-admin = Check, configure and moderate HexRoutes in this server

command-admin-check = Name each permission that I lack in this channel

command-admin-tables = Take a member off the leaderboards, put one back, or see who is off
command-admin-tables-remove = Whom to take off, by name or user id
command-admin-tables-restore = Whom to put back

command-admin-end = End a match with no result. On your own match, this resigns
command-admin-end-match = Which one, if it is not in this channel

command-admin-settings = See or change where and how matches are played
command-admin-settings-allow = Add a channel to those allowed. With none listed, all are
command-admin-settings-disallow = Take a channel off the list
command-admin-settings-allow_all = Empty the list, which allows every channel
command-admin-settings-pace = The pace of a challenge that names none
command-admin-settings-size = The size of a challenge that names none
command-admin-settings-rated = Rate matches between people unless the challenge says otherwise
command-admin-settings-opening = The opening of a challenge that names none. A dealt one is even
command-admin-settings-threads = Give every match its own thread
command-admin-settings-strangers = Let members play people from other servers here, and not only in their DMs
command-admin-settings-language = The language of new public messages. Automatic follows whoever starts them
command-admin-settings-role = A role to ping when someone looks for a rival, once an hour at most
command-admin-settings-no_role = Stop pinging that role

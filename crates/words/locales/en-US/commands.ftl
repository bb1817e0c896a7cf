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

command-move = Play your turn, such as: fleet c4 blockade e7
command-move-move = Your fleet cell and your blockade cell, such as c4 e7

command-premove = Queue your next turn, or see and cancel the one queued
command-premove-move = The turn to play when yours comes, such as c4 e7, or cancel

command-takeback = Ask your rival to let you take back your last turn

command-board = Show the board of the match in this channel
command-board-text = In words and letters instead of a picture

command-hint = Get a suggested turn in your game against the computer

command-games = List your matches, and those live in this server

command-resign = Resign a match, or call off a challenge
command-resign-match = Which one, if it is not in this channel

command-resume = Post a match's board again, or move a paused match to this channel
command-resume-match = Which one, if it is not in this channel

command-record = Get the record of this channel's match as a text file

command-history = Page through your finished matches
command-history-opponent = Only matches against this person

command-replay = Post a game as an animation, or step through it privately
command-replay-match = One of your finished matches (your last by default)
command-replay-record = A pasted record
command-replay-file = A record as a text file
command-replay-steps = Step through it privately instead

command-profile = Show results, streak, head-to-head and ratings
command-profile-player = Whose profile (yours by default)

command-leaderboard = Show this server's best players
command-leaderboard-table = Only the ratings, or only the wins
command-leaderboard-public = Post it for everyone to see

command-help = Learn HexRoutes in two minutes, and see what I can do

command-rules = Read the rules and see the five cards

command-settings = See or change your alerts, your quiet hours and who may challenge you
command-settings-alerts = How to hear of your turns, challenges and results
command-settings-quiet_from = The hour when your quiet hours begin, such as 23
command-settings-quiet_until = The hour when they end, up to 10 later. The same hour twice turns them off
command-settings-timezone = Your time zone, for quiet hours: type a city, or pick the one that shows your time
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

### Tournaments. $name is the tournament's.

format-swiss = Swiss
format-league = League
format-knockout = Knockout
terms-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
terms-weekly = every week
terms-monthly = every month

## The sign-up, which becomes the standings

tournament-title = 🏆 **{ $name }**
tournament-starts-at = Starts { $date } ({ $countdown }).
tournament-starts-on-press = Starts when an organiser presses **Start**.
tournament-check-in = **Check-in is open**, and closes { $countdown }.
tournament-not-begun = It has not begun yet.
tournament-starting = The first round is about to start.
tournament-break = **Round { $round } of { $rounds }** is about to start.
tournament-round = **Round { $round } of { $rounds }** is on.
tournament-side-by-side = **{ $played } of { $games }** games are decided.
tournament-completed = It's over.
tournament-no-pairing-left = It's over early, because the players left could not all be given a new rival.
tournament-too-few = It's off, because fewer than two players were there.
tournament-cancelled = An organiser called it off.
tournament-channel-unavailable = It's off, because I could not use its channel.
tournament-lacks-threads = ⚠️ Games are held up: I need { $permissions } in this channel. I try again every minute.
tournament-threads-refused = ⚠️ Games are held up, because Discord won't let me open a thread here. I try again every minute.
tournament-players = Players: **{ $count }** of { $most } at most
tournament-own-row = You: { $row }
tournament-in-play =
    { $own ->
        [yes] Your games in play ({ $count }): { $threads }
       *[no] Games in play ({ $count }): { $threads }
    }
tournament-spare-thread = { $name }: a game to come

entrant-not-checked-in = not checked in
entrant-withdrawn = withdrawn
entrant-removed = removed
entrant-bye = has a bye
entrant-out = out in round { $round }

explain-swiss = You play every round, against someone on the same points if possible.
explain-league =
    { $side_by_side ->
        [yes] You play everyone once, with all your games going at the same time.
       *[no] You play everyone once, one after another.
    }
explain-knockout = You play on until you lose. Seeds go by rating, and then by who joined first.
# $how is one of the three above.
explain-sign-up =
    { $fast ->
        [yes] -# { $how } Each game gets a thread. If you join well ahead, I call you to check in before the start.
       *[no] -# { $how } Each game gets a thread.
    }
explain-swiss-standings = -# A win or a bye is **1** point. Ties go by the numbers in brackets: the points of all your rivals (Buchholz), then of those you beat (Sonneborn–Berger).
explain-league-standings = -# A win is **1** point. Ties go by the numbers in brackets: your wins against those on the same points, then the points of the rivals you beat (Sonneborn–Berger).
crosstable-alt = A table of the players, with each one's games, points and tie-breaks.
bracket-alt = The knockout's bracket, with who went on from each game.

## Announcements

announce-check-in =
    { $name } is about to start. Press **Check in**, or it starts without you.
    { $players }
announce-check-in-dm = { $name } is about to start. Press **Check in** here, or it starts without you: { $link }
announce-result = { $name }: { $organiser } has set a result. { $winner } wins against { $loser }.
announce-void =
    { $knockout ->
        [yes] { $name }: { $organiser } has voided the game between { $players }. The higher seed goes on.
       *[no] { $name }: { $organiser } has voided the game between { $players }. Neither scores.
    }
announce-removed = { $name }: { $organiser } has removed { $player }.
announce-cancelled = { $name }: { $organiser } has called the tournament off.
announce-place =
    { $place ->
        [1] 🥇 { $players }
        [2] 🥈 { $players }
       *[3] 🥉 { $players }
    }
announce-place-points =
    { $points ->
        [one] { $line } · { $points } point
       *[other] { $line } · { $points } points
    }
announce-corrected = A result has been corrected, and this podium replaces the earlier one.
announce-tie-break = -# First place was decided by a tie-break, which the standings explain.
announce-no-podium = Nobody scored, so there is no podium.
announce-series-over = -# That was the third time in a row, so it won't be held again.

## Private answers

joined-sign-up =
    { $fast ->
        [yes] You're in { $name }. Unless it starts very soon, I'll call you to check in.
       *[no] You're in { $name }. I'll call you when it's your turn.
    }
joined-checked-in = You're in { $name }, and checked in. I'll call you to your game's thread.
joined-late = You're in { $name } from the next round. Rounds that you have missed score nothing.
joined-back = You're back in { $name }. Games that you have forfeited stay lost.
joined-with-blocked =
    { $swiss ->
        [yes] Someone you have blocked has joined too. You meet them only if no other pairing is left.
       *[no] Someone you have blocked has joined too, and in this format you may have to play them.
    }
tournament-left = You have left { $name }.
started-check-in = Check-in is open. The first round starts once everyone is there, or { $countdown }.
tournament-announced = Done. I'm announcing it in { $channel }.
tournament-unchanged = Nothing was changed.
confirm-early-start = { $name } is planned for { $date }. Start it now instead?
confirm-leave =
    { $knockout ->
        [yes] Leave { $name }? You resign any game that you have in it, and can't come back once you are out.
       *[no] Leave { $name }? You resign the games that you have in it now.
    }
confirm-cancel-tournament =
    { $repeats ->
        [yes] Call off { $name }? Its games stop, nobody wins it, and it is not repeated. { $link }
       *[no] Call off { $name }? Its games stop, and nobody wins it. { $link }
    }

tournaments-title = **Tournaments in this server**
tournaments-line =
    { $count ->
        [one] - { $name } · { $format } · { $count } player · { $status } { $link }
       *[other] - { $name } · { $format } · { $count } players · { $status } { $link }
    }
tournaments-none = This server has no tournaments that you can see. Someone with **Manage Events** can make one with `/tournament create`.

## Refusals

tournament-needs-permission = That needs the **Manage Events** or **Manage Server** permission.
tournament-gone = I no longer have that tournament.
tournament-not-found = I can't find that tournament. Pick one from the list that appears as you type.
tournament-which = That could be { $names }, so nothing was done. Add the `name` option, and pick one from its list.
tournament-over = { $name } is over.
tournament-full = { $name } is full, with { $most } players.
tournament-already-in = You're in { $name } already.
tournament-not-in = You're not in { $name }.
tournament-other-not-in = { $player } is not in { $name }.
tournament-entry-closed =
    { $swiss ->
        [yes] { $name } is more than half over, so it takes no new players.
       *[no] { $name } has started, and only a Swiss takes late players.
    }
tournament-check-in-closed = Check-in has closed, and that tournament takes no more players.
tournament-knocked-out = You're out of { $name } already.
tournament-was-removed = An organiser has removed you from { $name }.
tournament-already-started = { $name } has been started already.
tournament-needs-players = { $name } needs at least two players to start.
tournament-no-such-game = Those two have not been paired in { $name }.
tournament-own-game = That would stop a rated game that you are playing. Finish it, `/resign`, or ask another organiser.
tournament-same-result = That is the game's result already, so nothing was changed.
tournament-result-built-on = The next round has been paired on that result, so it can no longer be changed.

## /tournament create

plan-made = { $name } is open for sign-ups in this channel. Press **Join** to play in it yourself, and **Start** when everyone is in.
plan-made-for = { $name } is open for sign-ups in this channel, and starts { $date }. Press **Join** to play in it yourself.
plan-no-name = A tournament needs a name that can be seen.
plan-name-too-long = That name is too long. The most is { $most } characters.
plan-name-taken = A tournament of that name is open in this server already. `/tournament list` shows it.
plan-too-many = This server has { $count } tournaments open, which is the most at once. Let one finish, or use `/tournament cancel`.
plan-no-clock = A tournament needs a clock, or one player could hold up everyone. Pick a `pace` other than `none`.
plan-rounds-fixed =
    { $league ->
        [yes] In a league everyone plays everyone, which fixes its rounds. Leave `rounds` out, or pick `swiss`.
       *[no] A knockout goes on until one player is left, which fixes its rounds. Leave `rounds` out, or pick `swiss`.
    }
plan-rounds-range = A Swiss has from 1 to { $most } rounds.
plan-start-past = That time has passed. Give a later one, or leave `starts` out and press **Start**.
plan-start-too-far = That is more than a year away. Give an earlier time.
plan-repeat-needs-start = To repeat a tournament I need its first date. Add `starts`, such as `friday 20:00`.
plan-every-needs-repeat = To hold it more than once, add the `repeat` option. Otherwise leave out the word "every".
plan-needs-threads = Each game gets a thread, so a tournament needs an ordinary text channel, not a thread or a voice chat.
plan-lacks-permissions = I can't run a tournament in this channel without { $permissions }.

start-not-understood = I can't read that start. Try `friday 20:00`, `8 Jan 8pm`, `2027-01-08 20:00 Lisbon` or `in 2 hours`.
start-now = To start as soon as people have joined, leave `starts` out and press **Start**.
start-ambiguous-date = That date could be read with the day or the month first. Name the month, as in `8 Jan 20:00`.
start-ambiguous-hours = That could be a time of day or a time from now. Write, for example, `09:00` or `in 9 hours`.
start-no-such-date = There is no such date. Check its day and month.
start-wrong-weekday = That date falls on another day of the week. Check it, or give only one of the two.
start-no-time = That start needs a clear time of day, such as `20:00` or `8pm` for the evening, or `08:00` or `8am` for the morning.
start-no-such-time = There is no such time of day. Try one such as `20:00` or `8pm`.
start-no-zone = I don't know your time zone. Add it to the time, as in `friday 20:00 Lisbon`, or set it once with `/settings timezone`.
start-skipped = The clocks go forward over that time, so it never comes. Pick another.

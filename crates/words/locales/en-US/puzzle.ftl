### Puzzles.

puzzle-title-daily = Daily puzzle
puzzle-title = Puzzle { $number }
puzzle-title-lesson = Tactics { $number } of 3
puzzle-heading = 🧩 **{ $title }.** You are { $emblem } { $company }, sailing { $course }.
puzzle-task =
    { $cards ->
        [0] Find a turn that wins against any defence.
       *[other] Find a turn that wins against any defence and any card.
    }
puzzle-task-card =
    { $choice ->
       *[fleet] Place the extra fleet piece where it wins.
        [blockade] Place the extra blockade where it wins.
        [sink] Sink the blockade whose loss wins the game.
    }
puzzle-how = -# Use the pad, or type `/puzzle answer:` and your cells. A hint counts as a miss.
puzzle-hint =
    { $choice ->
       *[fleet] Hint: a winning turn sails to **{ $cell }**.
        [blockade] Hint: a winning turn blockades **{ $cell }**.
        [sink] Hint: sink the blockade on **{ $cell }**.
    }
puzzle-right = ✅ That keeps the win.
puzzle-wrong-lost = ❌ That loses: after this answer your rival wins by force.
puzzle-wrong-unsure = ❌ That lets the sure win go: your rival can now win, at least with luck in the cards.
puzzle-resume = Your next try starts just before that turn.
puzzle-solved = ✅ **Solved.** Your rival has no defence left, and the rest is plain sailing.
puzzle-solved-spans = ✅ **Solved.** Your pieces span the sea, so you can sail home.
puzzle-solved-won = ✅ **Solved.** You have won.
puzzle-revealed = That is the solution.
puzzle-about =
    { $theme ->
        [bridge] Theme: cutting a bridge.
        [double] Theme: a double threat.
        [stranding] Theme: stranding.
        [card] Theme: using a card.
        [defence] Theme: stopping a threat.
       *[crossing] Theme: securing the crossing.
    } Difficulty: about { $difficulty }.
puzzle-rating = Your puzzle rating is now **{ $rating }** ({ $change }).
puzzle-streak =
    { $count ->
        [one] 🔥 Your streak has begun: 1 day.
       *[other] 🔥 Your streak is { $count } days.
    }
puzzle-no-streak = This doesn't add to your streak, because you saw the solution or its day has passed.
puzzle-teaching =
    { $theme ->
       *[double] Once your fleet and blockades join your two sides, nothing stops you. A double threat leaves two ways to join them, so that your rival can't block both.
        [bridge] Two pieces with two cells between them form a bridge: if you take one cell, your rival takes the other. It is cut when you hold both.
        [stranding] You need not cross to win. Shut your rival's fleet in with less room than you have, and it runs out of cells first.
    }
puzzle-none-open = You have no puzzle open. Get one with `/puzzle`.
puzzle-unreadable = I couldn't read that as a turn. Give its cells, the fleet's first, such as `c4 e7`. It cost you nothing.
puzzle-illegal = { $reason } It cost you nothing.

## Sharing a result. It names no cell and no theme.

puzzle-shared =
    { $tries ->
        [one] 🧩 { $player } solved the daily puzzle at the first try.
       *[other] 🧩 { $player } solved the daily puzzle in { $tries } tries.
    }
puzzle-shared-hinted = 🧩 { $player } solved the daily puzzle with a hint.
puzzle-shared-streak = 🔥 { $count } days in a row.
puzzle-not-shared = Only a puzzle that you solved without its solution can be shared.
post-needs-permission = You can't send messages in this channel, so I can't post that for you.

## The daily post. $solvers is a list of daily-solver.

daily-title = 🧩 **Daily puzzle.** { $emblem } { $company } to move and win. Your answers are private.
daily-solver = { $player } 🔥{ $count }
daily-solvers = Yesterday's was solved by { $solvers }.
daily-more-solvers = { $count } more
daily-server-streak =
    { $count ->
        [one] This server's streak has begun: 1 day.
       *[other] This server has solved it { $count } days in a row.
    }
daily-off = The daily puzzle is not posted here. To start, use `/admin puzzle hour:` in the channel where you want it.
daily-on = The daily puzzle is posted in { $channel } at { $hour }:00, { $zone } time. The next is due { $date }.
daily-needs-zone = Say which time zone that hour is in, with the `timezone` option.
daily-cannot-post = I lack { $permissions } in this channel, so nothing was changed.

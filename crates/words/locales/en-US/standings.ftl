### Profiles and leaderboards.

standings-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
standings-losses =
    { $count ->
        [one] { $count } loss
       *[other] { $count } losses
    }
standings-provisional = -# ? marks a provisional rating, which ranks below settled ones until more games are played.

## The names of the ratings, on the chart

pool-speed = Speed
pool-slow = Slower
pool-anywhere = Anywhere

## /profile. $tally is a list of standings-wins and standings-losses, and $streak is one of them.

profile-title = **Profile of** { $player }
profile-total = Against people: { $tally } (streak: { $streak })
profile-rival = - Against { $rival }: { $tally }
profile-computer = Computer level { $level }: { $tally }
profile-speed-rating =
    { $games ->
        [one] Speed games: rated **{ $rating }** after { $games } game
       *[other] Speed games: rated **{ $rating }** after { $games } games
    }
profile-slow-rating =
    { $games ->
        [one] Slower games: rated **{ $rating }** after { $games } game
       *[other] Slower games: rated **{ $rating }** after { $games } games
    }
profile-anywhere-rating =
    { $games ->
        [one] Against other servers: rated **{ $rating }** after { $games } game
       *[other] Against other servers: rated **{ $rating }** after { $games } games
    }
profile-podium =
    { $place ->
        [1] 🥇 Winner of { $name }, { $date }
        [2] 🥈 Second in { $name }, { $date }
       *[3] 🥉 Third in { $name }, { $date }
    }
profile-more-titles =
    { $count ->
        [one] -# and { $count } more podium place
       *[other] -# and { $count } more podium places
    }
profile-empty = No finished matches here yet. Start one with `/challenge`.
profile-own-only = In a DM I can only show your own games.
profile-chart-alt = A chart of the rating after each rated game.

## /leaderboard

leaderboard-speed = **Ratings: Speed games** (up to 1 minute a turn, and the short time banks)
leaderboard-slow = **Ratings: Slower games** (from 2 minutes a turn)
leaderboard-wins = **Most wins** against people
leaderboard-month = **This month**: wins since { $since }
leaderboard-no-win-this-month = -# Win a match against a person to join this table.
leaderboard-month-empty = Nobody has won a match here this month, so the first place is open. Find a rival with `/seek`.
leaderboard-own-place = -# Your place: { $place }
leaderboard-own-row = Your place: { $row }
leaderboard-not-rated = -# Finish a rated match at one of these paces to join this table.
leaderboard-not-played = -# Finish a match against a person to join this table.
leaderboard-unlisted = -# A moderator has taken you off these tables.
leaderboard-cut = -# Pick one `table` to see its top { $count }.
leaderboard-no-ratings = Nobody is on this server's tables of ratings yet. Start a rated match with `/challenge rated:True`.
leaderboard-empty = Nobody is on this server's tables yet. Start a match against a person with `/challenge`.

## /admin tables

tables-removed = { $player } is off this server's leaderboards. Their results are kept, and `restore` puts them back.
tables-restored = { $player } is back on this server's leaderboards.
tables-was-not-on = { $player } is not on this server's leaderboards, so nothing changed.
tables-was-not-off = { $player } had not been taken off this server's leaderboards, so nothing changed.
tables-not-found = I can't tell which member that is. Pick one from the list, or give their user id.
tables-one-only = Give `/admin tables` just one of `remove` and `restore`.
tables-none-off = Nobody has been taken off this server's leaderboards.
tables-off = Taken off this server's leaderboards: { $members }.
tables-more = { $count } more

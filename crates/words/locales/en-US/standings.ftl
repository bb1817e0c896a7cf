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

## The names of the two ratings, on the chart

pool-speed = Speed
pool-slow = Slower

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
profile-empty = No finished matches here yet. Start one with `/challenge`.
profile-own-only = In a DM I can only show your own games against the computer.
profile-chart-alt = A chart of the rating after each rated game.

## /leaderboard

leaderboard-speed = **Ratings: Speed games** (up to 1 minute a turn, and the short time banks)
leaderboard-slow = **Ratings: Slower games** (from 2 minutes a turn)
leaderboard-wins = **Most wins** against people
leaderboard-own-place = -# Your place: { $place }
leaderboard-own-row = Your place: { $row }
leaderboard-no-place = -# You have no place here yet.
leaderboard-empty = No match between two people has been won here yet. Start one with `/challenge`.

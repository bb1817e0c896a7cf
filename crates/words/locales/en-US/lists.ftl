### Lists of matches.

## /games

games-none = No matches are on. Start one with `/challenge`.
games-own-title = **Your matches**
games-open-title = **Looking for a rival**
games-others-title = **Live in this server**
games-more = -# and { $count } more
games-own = - Against { $rival }: { $state } · { $link }
games-own-open = - Against anyone: { $state } · { $link }
games-open = - { $player } · { $terms } · { $link }
games-other = - { $players } · { $link }
games-state-paused = **Paused**, as { $cause }: use `/resume`
games-state-due = **{ $status }**, due { $countdown }

## Where a match stands for one of its players

status-paused = Paused
status-challenged = Challenge for you
status-challenge-sent = Challenge sent
status-seeking = Looking for a rival
status-press-ready = Press Ready
status-waiting-for-ready = Waiting for Ready
status-your-turn = Your turn
status-their-turn = Their turn
status-won = Won
status-lost = Lost
status-abandoned = Abandoned

## Labels that are shown side by side to name a match in a menu

label-computer = computer { $level }
label-terms = { $size }×{ $size }, { $pace }
label-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
label-date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## /history. In a line, $result is status-won, status-lost or status-abandoned.

history-none = You have no finished matches here yet. Start one with `/challenge`.
history-none-against = You have no finished matches against { $rival } here yet. Start one with `/challenge`.
history-title = **Your finished matches**
history-title-against = **Your finished matches against { $rival }**
history-line =
    { $how ->
        [route] { $number }. **{ $result }** by route against { $rival } · { $date }
        [stranding] { $number }. **{ $result }** by stranding against { $rival } · { $date }
        [claim] { $number }. **{ $result }** by claim against { $rival } · { $date }
        [resignation] { $number }. **{ $result }** by resignation against { $rival } · { $date }
        [forfeit] { $number }. **{ $result }** by forfeit against { $rival } · { $date }
       *[other] { $number }. **{ $result }** against { $rival } · { $date }
    }
history-menu = Replay a match
history-review-menu = Review a match
# $line is a history-line, and $change has a sign.
history-line-rated = { $line } · rating { $rating } ({ $change })

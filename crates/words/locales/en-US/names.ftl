### Names and lists that other messages take as arguments.

company-blueberry = Blueberry Co.
company-redington = Redington Trade
course-blueberry = left to right
course-redington = top to bottom
home-blueberry = the left side (a1 to { $last })
home-redington = the top row (a1 to { $last })

card-winds = Trade Winds
card-treasure = Sunken Treasure
card-privateers = Privateers
card-storm = Storm
card-kraken = Kraken

direction-north-east = north-east
direction-east = east
direction-south-east = south-east
direction-south-west = south-west
direction-west = west
direction-north-west = north-west

duration-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
duration-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
duration-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

time-left-short = { $minutes }:{ $seconds }
time-left-long = { $most } { $rest }

## Paces. Each is a label, and also follows a word for "with".

pace-per-turn = { $time } a turn
pace-bank = { $initial } each plus { $increment } a turn
pace-unlimited = no clock

## Lists. $rest is every item but the last, joined with the separator.

list-separator = { ", " }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }

two-sentences = { $first } { $second }

## Players

player-computer = Computer (level { $level })
player-listed = { $mention } ({ $name })
player-former = Former player
# Someone in another server, whose name cannot be shown.
player-stranger = A guest
player-with-emblem = { $emblem } { $player }
players-against = { $first } against { $second }

company-blueberry = Blueberry Co.
company-redington = Redington Trade
course-blueberry = von links nach rechts
course-redington = von oben nach unten
home-blueberry = linke Seite (a1 bis { $last })
home-redington = oberste Reihe (a1 bis { $last })

card-winds = Passatwind
card-treasure = Versunkener Schatz
card-privateers = Freibeuter
card-storm = Sturm
card-kraken = Krake

direction-north-east = Nordosten
direction-east = Osten
direction-south-east = Südosten
direction-south-west = Südwesten
direction-west = Westen
direction-north-west = Nordwesten

# "Tage" has no dative ending, so no message puts a duration after "in", "nach" or "mit".
duration-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
duration-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
duration-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
duration-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }

time-left-short = { $minutes }:{ $seconds }
time-left-long = { $most } { $rest }

pace-per-turn = { $time } pro Zug
pace-bank = je { $initial } plus { $increment } pro Zug
pace-unlimited = ohne Uhr

list-separator = { ", " }
list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }

two-sentences = { $first } { $second }

player-computer = Computer (Stufe { $level })
player-listed = { $mention } ({ $name })
player-former = Ex-Mitglied
player-stranger = Gast
player-with-emblem = { $emblem } { $player }
players-against = { $first } gegen { $second }

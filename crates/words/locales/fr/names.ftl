company-blueberry = Blueberry Co.
company-redington = Redington Trade
course-blueberry = de gauche à droite
course-redington = de haut en bas
home-blueberry = le bord gauche (a1 à { $last })
home-redington = la ligne du haut (a1 à { $last })

card-winds = Alizés
card-treasure = Trésor englouti
card-privateers = Corsaires
card-storm = Tempête
card-kraken = Kraken

direction-north-east = au nord-est
direction-east = à l'est
direction-south-east = au sud-est
direction-south-west = au sud-ouest
direction-west = à l'ouest
direction-north-west = au nord-ouest

duration-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
duration-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
duration-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

time-left-short = { $minutes }:{ $seconds }
time-left-long = { $most } { $rest }

pace-per-turn = { $time } par tour
pace-bank = { $initial } par camp plus { $increment } par tour
pace-unlimited = temps illimité

list-separator = { ", " }
list-and = { $rest } et { $last }
list-or = { $rest } ou { $last }

two-sentences = { $first } { $second }

player-computer = Ordinateur (niveau { $level })
player-listed = { $mention } ({ $name })
player-former = Profil supprimé
player-stranger = Quelqu'un d'ailleurs
player-with-emblem = { $emblem } { $player }
players-against = { $first } contre { $second }

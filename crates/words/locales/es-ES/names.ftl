company-blueberry = Blueberry Co.
company-redington = Redington Trade
course-blueberry = de izquierda a derecha
course-redington = de arriba abajo
home-blueberry = el lado izquierdo (de a1 a { $last })
home-redington = la fila de arriba (de a1 a { $last })

card-winds = Alisios
card-treasure = Tesoro hundido
card-privateers = Corsarios
card-storm = Tormenta
card-kraken = Kraken

direction-north-east = noreste
direction-east = este
direction-south-east = sureste
direction-south-west = suroeste
direction-west = oeste
direction-north-west = noroeste

duration-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
duration-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
duration-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
duration-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

time-left-short = { $minutes }:{ $seconds }
time-left-long = { $most } y { $rest }

pace-per-turn = { $time } por turno
pace-bank = { $initial } por bando más { $increment } por turno
pace-unlimited = sin reloj

list-separator = { ", " }
list-and = { $rest } y { $last }
list-or = { $rest } o { $last }

two-sentences = { $first } { $second }

player-computer = Máquina (nivel { $level })
player-listed = { $mention } ({ $name })
player-former = Exparticipante
player-stranger = Visitante
player-with-emblem = { $emblem } { $player }
players-against = { $first } contra { $second }

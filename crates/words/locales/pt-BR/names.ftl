company-blueberry = Blueberry Co.
company-redington = Redington Trade
course-blueberry = da esquerda para a direita
course-redington = de cima para baixo
home-blueberry = o lado esquerdo (de a1 até { $last })
home-redington = a linha de cima (de a1 até { $last })

card-winds = Bons ventos
card-treasure = Tesouro perdido
card-privateers = Corsários
card-storm = Tempestade
card-kraken = Kraken

direction-north-east = nordeste
direction-east = leste
direction-south-east = sudeste
direction-south-west = sudoeste
direction-west = oeste
direction-north-west = noroeste

duration-seconds =
    { $count ->
        [0] { $count } segundos
        [one] { $count } segundo
       *[other] { $count } segundos
    }
duration-minutes =
    { $count ->
        [0] { $count } minutos
        [one] { $count } minuto
       *[other] { $count } minutos
    }
duration-hours =
    { $count ->
        [0] { $count } horas
        [one] { $count } hora
       *[other] { $count } horas
    }
duration-days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }

time-left-short = { $minutes }:{ $seconds }
time-left-long = { $most } e { $rest }

pace-per-turn = { $time } por turno
pace-bank = { $initial } para cada, mais { $increment } por turno
pace-unlimited = sem relógio

list-separator = { ", " }
list-and = { $rest } e { $last }
list-or = { $rest } ou { $last }

two-sentences = { $first } { $second }

player-computer = Computador (nível { $level })
player-listed = { $mention } ({ $name })
player-former = Ex-participante
player-stranger = Visitante
player-with-emblem = { $emblem } { $player }
players-against = { $first } contra { $second }

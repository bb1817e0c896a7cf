games-none = No hay partidas en curso. Empieza una con `/challenge`.
games-own-title = **Tus partidas**
games-open-title = **Buscan rival**
games-others-title = **En curso en este servidor**
games-more = -# y { $count } más
games-own = - Contra { $rival }: { $state } · { $link }
games-own-open = - Contra cualquiera: { $state } · { $link }
games-open = - { $player } · { $terms } · { $link }
games-other = - { $players } · { $link }
games-state-paused = **En pausa**, porque { $cause }: usa `/resume`
games-state-due = **{ $status }**, vence { $countdown }

status-paused = En pausa
status-challenged = Desafío para ti
status-challenge-sent = Desafío enviado
status-seeking = Buscando rival
status-press-ready = Pulsa «A jugar»
status-waiting-for-ready = Tu rival debe pulsar «A jugar»
status-your-turn = Tu turno
status-their-turn = Turno de tu rival
status-won = Victoria
status-lost = Derrota
status-abandoned = Abandonada

label-computer = máquina { $level }
label-terms = { $size }×{ $size }, { $pace }
label-turns =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
label-date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }

history-none = Aún no tienes partidas terminadas aquí. Empieza una con `/challenge`.
history-none-against = Aún no tienes aquí partidas terminadas contra { $rival }. Empieza una con `/challenge`.
history-title = **Tus partidas terminadas**
history-title-against = **Tus partidas terminadas contra { $rival }**
history-line =
    { $how ->
        [route] { $number }. **{ $result }** por ruta contra { $rival } · { $date }
        [stranding] { $number }. **{ $result }** por encierro contra { $rival } · { $date }
        [claim] { $number }. **{ $result }** por reclamación contra { $rival } · { $date }
        [resignation] { $number }. **{ $result }** por rendición contra { $rival } · { $date }
        [forfeit] { $number }. **{ $result }** por tiempo o ausencia contra { $rival } · { $date }
       *[other] { $number }. **{ $result }** contra { $rival } · { $date }
    }
history-menu = Ver una repetición
history-review-menu = Revisar una partida
history-line-rated = { $line } · puntuación { $rating } ({ $change })

games-none = Nenhuma partida em andamento. Comece uma com `/challenge`.
games-own-title = **Suas partidas**
games-open-title = **Buscando rival**
games-others-title = **Em andamento neste servidor**
games-more = -# e mais { $count }
games-own = - Contra { $rival }: { $state } · { $link }
games-own-open = - Contra qualquer pessoa: { $state } · { $link }
games-open = - { $player } · { $terms } · { $link }
games-other = - { $players } · { $link }
games-state-paused = **Pausada**, porque { $cause }: use `/resume`
games-state-due = **{ $status }**, o prazo acaba { $countdown }

status-paused = Pausada
status-challenged = Desafio para você
status-challenge-sent = Desafio enviado
status-seeking = Buscando rival
status-press-ready = Aperte “Vamos lá”
status-waiting-for-ready = Aguardando “Vamos lá”
status-your-turn = Sua vez
status-their-turn = Vez do outro lado
status-won = Vitória
status-lost = Derrota
status-abandoned = Abandonada

label-computer = computador { $level }
label-terms = { $size }×{ $size }, { $pace }
label-turns =
    { $count ->
        [0] { $count } turnos
        [one] { $count } turno
       *[other] { $count } turnos
    }
label-date =
    { $day } { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    } { $year }

history-none = Você ainda não tem partidas encerradas aqui. Comece uma com `/challenge`.
history-none-against = Você ainda não tem partidas encerradas contra { $rival } aqui. Comece uma com `/challenge`.
history-title = **Suas partidas encerradas**
history-title-against = **Suas partidas encerradas contra { $rival }**
history-line =
    { $how ->
        [route] { $number }. **{ $result }** por rota contra { $rival } · { $date }
        [stranding] { $number }. **{ $result }** por encalhe contra { $rival } · { $date }
        [claim] { $number }. **{ $result }** por declaração contra { $rival } · { $date }
        [resignation] { $number }. **{ $result }** por desistência contra { $rival } · { $date }
        [forfeit] { $number }. **{ $result }** por tempo ou W.O. contra { $rival } · { $date }
       *[other] { $number }. **{ $result }** contra { $rival } · { $date }
    }
history-menu = Ver o replay de uma partida
history-review-menu = Revisar uma partida
history-line-rated = { $line } · rating { $rating } ({ $change })

ending-route = 🏆 { $winner } **gana** a { $loser } al abrir una ruta a través del mar.
ending-stranded = 🏆 { $winner } **gana**: la flota de { $loser } quedó varada, sin salida.
ending-claimed = 🏆 { $winner } **gana**: sus piezas cruzan el mar y { $loser } ya no puede impedirlo.
ending-out-of-time = 🏆 { $winner } **gana**: { $loser } se quedó sin tiempo.
ending-resigned = 🏆 { $winner } **gana**: { $loser } se rindió.
ending-voids = 🏆 { $winner } **gana**: { $loser } pierde tras tres turnos nulos seguidos.
ending-stayed-away = 🏆 { $winner } **gana**: { $loser } pierde por no volver.
ending-no-show =
    { $begun ->
        [yes] 🏆 { $winner } **gana**: { $loser } pierde por no jugar su primer turno.
       *[no] 🏆 { $winner } **gana**: { $loser } pierde por no pulsar «A jugar».
    }

ending-both-absent = Nadie suma puntos: { $players } no pulsaron «A jugar».
ending-organiser = La organización del torneo **detuvo** la partida entre { $players }. En **Clasificación** se ve qué cuenta.
ending-absentees-withdrawn = -# Quien faltó queda fuera. Mientras le queden partidas, puede volver con **Unirme** en la clasificación.
ending-no-points = -# Nadie suma puntos, y en una eliminatoria pasa quien sea mejor cabeza de serie. La organización puede cambiarlo con `/tournament result`.

ending-no-result =
    { $begun ->
       *[yes] La partida entre { $players } queda **abandonada**, sin resultado
        [no] **Desafío cancelado**
    }
ending-idle = { ending-no-result }: ambos bandos dejaron de jugar.
ending-no-move = { ending-no-result }: { $player } pasó { $time } sin mover.
ending-never-came = { ending-no-result }: { $player } no colocó ninguna pieza.
ending-nobody-came = { ending-no-result }: nadie colocó ninguna pieza.
ending-channel-unavailable = { ending-no-result }: no pude publicar en su canal.
ending-moderator = { ending-no-result }: lo decidió la moderación.
ending-bot-removed = { ending-no-result }: me quitaron del servidor.
ending-not-ready = { ending-no-result }: alguien no pulsó «A jugar» a tiempo.
ending-no-room = { ending-no-result }: el canal está ocupado y no pude abrir un hilo.
ending-rival-found = Esta partida queda **descartada**, sin resultado: { $player } encontró rival.
ending-withdrawn = **Desafío cancelado**: { $player } se retiró.
ending-declined = **Desafío cancelado**: { $player } lo rechazó.
ending-lapsed = **Desafío cancelado**: venció sin respuesta.

rating-changed = La puntuación de { $player } ahora es **{ $rating }** ({ $change })
rating-changed-provisional = La puntuación de { $player } ahora es **{ $rating }** ({ $change }, provisional)
unrated-computer = No puntúa: las partidas contra la máquina nunca cuentan.
unrated-abandoned = No puntúa: no hubo resultado.
unrated-early-resignation = No puntúa: la rendición llegó antes de que cada bando jugara cuatro turnos.
unrated-empty = No puntúa: terminó antes de que ambos bandos colocaran una pieza.
unrated-daily-limit = No puntúa: cada pareja puede jugar { $count } partidas puntuadas en 24 horas. Las disputadas contra alguien que dejó el juego pueden contar para ese límite.

predictions-totals = Pronósticos del público: { $for_challenger } por { $challenger }, { $for_opponent } por { $opponent }.
predictions-right = Buen ojo, { $spectators }.

challenge-invitation =
    { $rematch ->
        [yes] ⚓ { $challenger } desafía a { $opponent } a una revancha.
       *[no] ⚓ { $challenger } desafía a { $opponent } a una partida de **HexRoutes**.
    }
challenge-open =
    { $rematch ->
        [yes] ⚓ { $challenger } desafía a cualquiera a una revancha.
       *[no] ⚓ { $challenger } desafía a cualquiera a una partida de **HexRoutes**.
    }
challenge-free =
    { $swap ->
        [yes] -# Empezar da ventaja. Quien desafía puede sortear una apertura igualada, en lugar del cambio de bando.
       *[no] -# Empezar da ventaja. Quien desafía puede sortear una apertura igualada.
    }
challenge-dealt = -# La partida empieza con unas piezas ya puestas, en una posición igualada.
challenge-expires = -# Vence { $countdown }. ¿Primera vez? En `/help` hay una lección de dos minutos.
challenge-twin-public = { $player }, esta es la partida que buscas. Pulsa **Aceptar** para jugarla.
challenge-role = { $role }, ¿alguien se anima a jugar?
challenge-closed = -# { $challenger } desafió a { $opponent }.
challenge-open-closed = -# { $challenger } lanzó un desafío abierto.
challenge-accepted = ⚓ { $challenger } contra { $opponent }.
challenge-accepted-elsewhere = ⚓ { $challenger } contra { $opponent } en { $channel }.
challenge-thread-players = { $first } contra { $second }
challenge-thread-name = Partida de HexRoutes { $number }

terms-size = { $size } × { $size }
terms-first = empieza { $player }
terms-first-anyone = empieza quien acepte
terms-chance = cartas de suerte
terms-dealt = apertura sorteada
terms-swap = cambio de bando
terms-rated = puntuada

challenge-sent = Desafío enviado.
challenge-game-on = ¡Hay partida!
challenge-twin-private =
    Desafío enviado. { $player } ya busca una partida así, y puedes jugarla ahora: { $link }
    -# { $terms }
challenge-not-posted = Tu desafío se canceló porque no pude publicarlo en este canal: { $cause }.
challenge-not-posted-yet = Tu desafío está guardado, pero Discord aún no me deja publicarlo. Seguiré intentándolo.
challenge-text-boards = Sin permiso para { $permissions }, aquí los tableros salen en texto.
challenge-no-thread = Sin permiso para { $permissions }, la partida se queda en este canal.
challenge-computer-unrated = Las partidas contra la máquina no puntúan.
challenge-no-clock-unrated = Una partida sin reloj no puntúa.
challenge-dealt-no-swap = Una apertura sorteada ya está igualada, así que no hay cambio de bando.
challenge-thread-required = Tendrá un hilo de todos modos, porque el servidor lo pide o el canal está ocupado.

challenge-oneself = No puedes jugar contra ti. Elige a otra persona, o a mí para jugar contra la máquina.
challenge-another-bot = Ese bot no juega a HexRoutes. Elígeme a mí para jugar contra la máquina.
challenge-level-for-person = `level` es para partidas contra la máquina. Quítalo o elígeme como rival.
challenge-person-in-dm = En un MD solo puedes jugar contra la máquina. Desafía a otras personas en un servidor.
challenge-not-here = En este servidor se juega en { $channels }.
challenge-cannot-post = No puedo publicar tableros aquí sin permiso para { $permissions }. Avisa a la moderación o prueba en otro canal.
challenge-busy = Aquí ya hay una partida en curso. Termínala primero o usa otro canal.
challenge-busy-no-thread = Aquí ya hay una partida en curso, y no puedo abrir un hilo sin permiso para { $permissions }. Prueba en otro canal.
challenge-unwanted = { $player } no acepta este desafío.
challenge-too-often = Son demasiados desafíos en un minuto. Prueba de nuevo { $countdown }.
challenge-already-offered = Tu desafío a { $player } sigue abierto: { $link } Para cambiar sus condiciones, retíralo primero.
challenge-already-received = { $player } ya te desafió. Primero acepta o rechaza ese desafío: { $link }
challenge-just-declined = { $player } acaba de decir que no. Puedes volver a intentarlo { $countdown }, o esa persona puede desafiarte ahora.
challenge-withdrawn-too-often = Retiraste varios desafíos a { $player }. Puedes enviarle otro { $countdown }.
challenge-too-many = Tienes { $count } partidas y desafíos abiertos, que es el máximo. Primero termina alguno o usa `/resign`.
challenge-rival-gone = Tu rival dejó HexRoutes. Usa `/challenge` para encontrar a alguien más.
challenge-rematch-pending = Tu oferta de revancha ya está publicada.

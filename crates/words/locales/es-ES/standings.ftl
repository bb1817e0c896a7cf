standings-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
standings-losses =
    { $count ->
        [one] { $count } derrota
       *[other] { $count } derrotas
    }
standings-provisional = -# ? marca una puntuación provisional, que va por debajo de las estables hasta jugar más partidas.

pool-speed = Rápidas
pool-slow = Lentas
pool-anywhere = Global

profile-title = **Perfil de** { $player }
profile-total = Contra personas: { $tally } (racha: { $streak })
profile-rival = - Contra { $rival }: { $tally }
profile-computer = Máquina de nivel { $level }: { $tally }
profile-speed-rating =
    { $games ->
        [one] Partidas rápidas: puntuación de **{ $rating }** tras { $games } partida
       *[other] Partidas rápidas: puntuación de **{ $rating }** tras { $games } partidas
    }
profile-slow-rating =
    { $games ->
        [one] Partidas lentas: puntuación de **{ $rating }** tras { $games } partida
       *[other] Partidas lentas: puntuación de **{ $rating }** tras { $games } partidas
    }
profile-anywhere-rating =
    { $games ->
        [one] Contra otros servidores: puntuación de **{ $rating }** tras { $games } partida
       *[other] Contra otros servidores: puntuación de **{ $rating }** tras { $games } partidas
    }
profile-podium =
    { $place ->
        [1] 🥇 Primer puesto en { $name }, { $date }
        [2] 🥈 Segundo puesto en { $name }, { $date }
       *[3] 🥉 Tercer puesto en { $name }, { $date }
    }
profile-more-titles =
    { $count ->
        [one] -# y { $count } podio más
       *[other] -# y { $count } podios más
    }
profile-empty = Aún no hay partidas terminadas aquí. Empieza una con `/challenge`.
profile-own-only = En un MD solo puedo mostrar tus propias partidas.
profile-chart-alt = Gráfico de la puntuación tras cada partida puntuada.

leaderboard-speed = **Puntuaciones: partidas rápidas** (hasta 1 minuto por turno y bancos de tiempo cortos)
leaderboard-slow = **Puntuaciones: partidas lentas** (desde 2 minutos por turno)
leaderboard-wins = **Más victorias** contra personas
leaderboard-month = **Este mes**: victorias desde el { $since }
leaderboard-no-win-this-month = -# Gana una partida contra una persona para entrar en esta tabla.
leaderboard-month-empty = Nadie ha ganado aquí este mes, así que el primer puesto está libre. Busca rival con `/seek`.
leaderboard-own-place = -# Tu puesto: { $place }
leaderboard-own-row = Tu puesto: { $row }
leaderboard-not-rated = -# Termina una partida puntuada a uno de estos ritmos para entrar en esta tabla.
leaderboard-not-played = -# Termina una partida contra una persona para entrar en esta tabla.
leaderboard-unlisted = -# La moderación te quitó de estas tablas.
leaderboard-cut = -# Elige una tabla con `table` para ver sus { $count } primeros puestos.
leaderboard-no-ratings = Aún no hay nadie en las tablas de puntuación de este servidor. Empieza una partida puntuada con `/challenge rated:True`.
leaderboard-empty = Aún no hay nadie en las tablas de este servidor. Empieza una partida contra una persona con `/challenge`.

tables-removed = { $player } queda fuera de los rankings de este servidor. Sus resultados se conservan, y con `restore` vuelve a aparecer.
tables-restored = { $player } vuelve a estar en los rankings de este servidor.
tables-was-not-on = { $player } no está en los rankings de este servidor, así que nada cambió.
tables-was-not-off = Nadie había quitado a { $player } de los rankings de este servidor, así que nada cambió.
tables-not-found = No sé qué miembro es. Elige uno de la lista o indica su ID de usuario.
tables-one-only = Usa en `/admin tables` solo una de estas opciones: `remove` o `restore`.
tables-none-off = No se ha quitado a nadie de los rankings de este servidor.
tables-off = Fuera de los rankings de este servidor: { $members }.
tables-more = { $count } más

standings-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
standings-losses =
    { $count ->
        [0] { $count } derrotas
        [one] { $count } derrota
       *[other] { $count } derrotas
    }
standings-provisional = -# ? indica rating provisório, que fica abaixo dos consolidados até haver mais partidas.

pool-speed = Rápidas
pool-slow = Lentas
pool-anywhere = Global

profile-title = **Perfil de** { $player }
profile-total = Contra pessoas: { $tally } (sequência: { $streak })
profile-rival = - Contra { $rival }: { $tally }
profile-computer = Computador nível { $level }: { $tally }
profile-speed-rating =
    { $games ->
        [one] Partidas rápidas: rating **{ $rating }** após { $games } partida
       *[other] Partidas rápidas: rating **{ $rating }** após { $games } partidas
    }
profile-slow-rating =
    { $games ->
        [one] Partidas lentas: rating **{ $rating }** após { $games } partida
       *[other] Partidas lentas: rating **{ $rating }** após { $games } partidas
    }
profile-anywhere-rating =
    { $games ->
        [one] Contra outros servidores: rating **{ $rating }** após { $games } partida
       *[other] Contra outros servidores: rating **{ $rating }** após { $games } partidas
    }
profile-podium =
    { $place ->
        [1] 🥇 1º lugar em { $name }, { $date }
        [2] 🥈 2º lugar em { $name }, { $date }
       *[3] 🥉 3º lugar em { $name }, { $date }
    }
profile-more-titles =
    { $count ->
        [one] -# e mais { $count } pódio
       *[other] -# e mais { $count } pódios
    }
profile-empty = Ainda não há partidas encerradas aqui. Comece uma com `/challenge`.
profile-own-only = Na DM, só posso mostrar as suas partidas.
profile-chart-alt = Gráfico do rating após cada partida ranqueada.

leaderboard-speed = **Ratings: partidas rápidas** (até 1 minuto por turno, e bancos de tempo curtos)
leaderboard-slow = **Ratings: partidas lentas** (a partir de 2 minutos por turno)
leaderboard-wins = **Mais vitórias** contra pessoas
leaderboard-month = **Este mês**: vitórias desde { $since }
leaderboard-no-win-this-month = -# Vença uma partida contra uma pessoa para entrar neste ranking.
leaderboard-month-empty = Ninguém venceu aqui este mês, então o primeiro lugar está vago. Busque rival com `/seek`.
leaderboard-own-place = -# Sua posição: { $place }
leaderboard-own-row = Sua posição: { $row }
leaderboard-not-rated = -# Termine uma partida ranqueada em um desses ritmos para entrar neste ranking.
leaderboard-not-played = -# Termine uma partida contra uma pessoa para entrar neste ranking.
leaderboard-unlisted = -# A moderação tirou você destes rankings.
leaderboard-cut = -# Escolha um ranking em `table` para ver o top { $count }.
leaderboard-no-ratings = Ainda não há ninguém nos rankings por rating deste servidor. Comece uma partida ranqueada com `/challenge rated:True`.
leaderboard-empty = Ainda não há ninguém nos rankings deste servidor. Comece uma partida contra uma pessoa com `/challenge`.

tables-removed = { $player } está fora dos rankings deste servidor. Os resultados ficam guardados, e `restore` traz a pessoa de volta.
tables-restored = { $player } voltou aos rankings deste servidor.
tables-was-not-on = { $player } não está nos rankings deste servidor, então nada mudou.
tables-was-not-off = Ninguém tinha tirado { $player } dos rankings deste servidor, então nada mudou.
tables-not-found = Não sei que membro é esse. Escolha um da lista ou informe o ID de usuário.
tables-one-only = Use `/admin tables` com só uma das opções `remove` e `restore`.
tables-none-off = Ninguém foi tirado dos rankings deste servidor.
tables-off = Fora dos rankings deste servidor: { $members }.
tables-more = mais { $count }

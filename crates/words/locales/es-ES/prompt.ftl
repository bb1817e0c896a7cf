prompt-occasion = 🏆 { $name }
prompt-occasion-round = 🏆 { $name }, ronda { $round }
prompt-side = { $player } es { $company } y navega { $course }.

ready-starts = Empieza { $player }. Ritmo: { $pace }.
ready-continues = Le toca a { $player }, con { $time } en el reloj.
ready-pad = -# En el teclado, cada casilla es una letra y un número. El último toque juega el turno.
ready-or-called-off = { $players }: hay que pulsar **A jugar**. Si no, la partida se cancela { $countdown }.
ready-done = -# Ambos bandos pulsaron «A jugar».
ready-replaced = -# Esta llamada a jugar ya se cerró. Mira el tablero más reciente.
ready-together = -# La partida sigue cuando ambos bandos pulsen con 10 minutos de diferencia como máximo.
ready-or-forfeit = { $players }: hay que pulsar **A jugar**. Quien no lo haga perderá por ausencia { $countdown }.

prompt-dealt = Las primeras piezas se sortearon para empezar en igualdad.
prompt-first-turn-counts = En un torneo, si no juegas tu primer turno, pierdes la partida.
prompt-first-turn = { $player }, **te toca**: un barco en { $home }.
prompt-second-turn = { $player }, **te toca**: un barco en una casilla blanca y luego un bloqueo en cualquier casilla vacía.
prompt-turn = { $player }, **te toca**.
prompt-choice =
    { $choice ->
       *[fleet] { $player }, **coloca un barco más**.
        [blockade] { $player }, **coloca un bloqueo más**.
        [sink] { $player }, **hunde un bloqueo rival**.
    }
prompt-choice-example =
    { $pad ->
        [yes] Toca o escribe su casilla, como { $example }
       *[no] Pulsa **Mover** o escribe su casilla, como { $example }
    }
prompt-example =
    { $pad ->
        [yes] -# Toca o escribe, por ejemplo, { $example }
       *[no] -# Pulsa **Mover** o escribe, por ejemplo, { $example }
    }
prompt-swap = O pulsa **Cambiar bando** para quedarte con esa primera pieza y su compañía.
prompt-may-sail-home = Las piezas de { $player } cruzan el mar. Puede pulsar **Rumbo a puerto** para que yo juegue el resto.
prompt-may-claim = Ya nada puede frenar a { $player }. Puede pulsar **Reclamar victoria** para ganar ahora.
prompt-sailing-home = { $player } va rumbo a puerto, así que yo juego sus turnos. Sigue jugando o pulsa **Rendirme**.

prompt-clock = ⏳ { $time } por turno, límite: { $deadline }
prompt-clock-quiet = ⏳ { $time } por turno, sin contar las horas de silencio, límite: { $deadline }
prompt-clock-banks = ⏳ { $blueberry } · { $redington } · límite: { $deadline }
prompt-bank = { $emblem } { $time }
prompt-no-clock = -# Sin reloj. Si no hay jugada, la partida queda abandonada. Límite: { $deadline }.

progress = -# Turno { $turn } · Para cruzar: { $blueberry } · { $redington }
progress-needs =
    { $count ->
        [one] { $emblem } { $count } casilla más
       *[other] { $emblem } { $count } casillas más
    }
progress-cut-off = { $emblem } no tiene paso

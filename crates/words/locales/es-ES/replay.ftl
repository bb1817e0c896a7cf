replay-nothing = Aún no tienes partidas terminadas aquí. También puedes darle a `/replay` un registro, pegado o adjunto.
replay-gone = Ya no tengo esa partida. Si tienes su registro, dáselo a `/replay`.
replay-download-failed = No pude descargar ese archivo de Discord. Prueba de nuevo o pega el registro.
replay-one-source = Usa en `/replay` solo una de estas opciones: `match`, `record` o `file`.
replay-bad-record = No puedo reproducir ese registro:
replay-caption =
    { $count ->
        [one] Una partida de { $count } turno.
       *[other] Una partida de { $count } turnos.
    }
replay-alt = La partida entera, turno a turno.
replay-turn = **Turno { $number } de { $total }**
replay-dealt = Sorteado: { $turn }
replay-empty-board = El tablero vacío.

record-none = Aún no se ha jugado ninguna partida en este canal.
record-caption = El registro de { $players }.
record-caption-attached = { record-caption } Puedes reproducirlo con `/replay`.
record-alt = La configuración y los pasos de la partida.

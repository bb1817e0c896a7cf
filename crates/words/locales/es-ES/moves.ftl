move-unreadable = No entendí eso como una jugada.
move-no-such-column = Las columnas de este tablero van de la a hasta la { $last }.
move-no-such-row = Las filas de este tablero van de la 1 a la { $last }.
move-too-many-cells = Sobra al menos una casilla.
move-two-fleet-pieces = Eso son dos barcos.
move-two-blockades = Eso son dos bloqueos.
move-same-cell = Tu barco ocupa { $cell }, así que el bloqueo necesita otra casilla.
move-blockade-missing = ¿Dónde va tu bloqueo? Aún no coloqué nada.
move-fleet-missing = ¿Dónde va tu barco? Aún no coloqué nada.
move-no-blockade-due = En este turno no colocas bloqueo.
move-choice-is-one-cell = Indica una sola casilla.
move-nothing-to-sink = Solo la carta Corsarios permite hundir un bloqueo.
move-illegal-blockade = { $rule } Un bloqueo necesita una casilla vacía.

illegal-game-over = Para entonces la partida ya habría terminado.
illegal-off-board = { $cell } está fuera del tablero.
illegal-not-home = { $cell } no está en tu costa de salida, { $home }.
illegal-not-adjacent = { $cell } no está junto a tu flota.
illegal-holds-fleet = En { $cell } ya hay un barco.
illegal-blockaded = En { $cell } hay un bloqueo.
illegal-no-rival-blockade = En { $cell } no hay ningún bloqueo rival.
illegal-other = Eso no se puede jugar ahora.

advice-try = Prueba { $example }.
advice-first-turn = Tu primer turno es un barco en tu costa de salida, { $home }. Prueba { $example }.
advice-turn = Un turno es un barco y un bloqueo, como { $example }.
advice-choice =
    { $choice ->
       *[fleet] Tu carta te deja colocar un barco más, como { $example }.
        [blockade] Tu carta te deja colocar un bloqueo más, como { $example }.
        [sink] Tu carta te deja hundir un bloqueo rival, como { $example }.
    }
advice-fleet-cells = Tu flota puede ir a { $cells }.
advice-sink-cells = Puedes hundir { $cells }.
advice-empty-cell = Elige cualquier casilla vacía, como { $example }.
advice-more-cells = { $count } más

pad-heading = { $emblem } Eres { $company } y navegas { $course }.
pad-fleet = Flota `{ $cell }`
pad-blockade = Bloqueo `{ $cell }`
pad-sink = Hundir `{ $cell }`
pad-refused-for = ⚠️ Para { $player }: { $reason }
pad-pick-cell = -# Elige una casilla.
pad-pick-blockade = -# Ahora el bloqueo: elige una letra y luego un número.
pad-pick-letter = -# Elige una letra y luego un número.
pad-pick-number = -# Ahora un número.
pad-confirm = -# Pulsa **Confirmar** para jugar.

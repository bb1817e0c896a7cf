explore-heading = **Explorando.** Mueves los dos bandos y solo lo ves tú.
explore-no-such-turn =
    { $count ->
        [one] Esa partida solo tiene 1 turno.
       *[other] Esa partida solo tiene { $count } turnos.
    }
explore-gone = Ese tablero ya no está abierto. Ábrelo otra vez con `/explore` o desde la revisión.
explore-hint = Yo jugaría **{ $typed }**, y le doy a { $company } un { $chance }%.
retry-heading = **Reintento.** Eres { $emblem } { $company } y responde la máquina.
retry-task = Encuentra un turno mejor que **{ $played }** o sigue jugando a tu gusto.
retry-found = ✅ Es tan buena como mi jugada: te da un { $chance }%.
retry-missed = ❌ Esa te da un { $chance }%, y la mejor, un { $best }%. Deshazla para probar otra, o sigue jugando.

flaw-missed-win = Dejó pasar un turno que decidía la partida.
flaw-gamble = Robó una carta cuando convenía más no hacerlo.
flaw-allowed-win = Permitió a su rival decidir la partida con `{ $reply }`.
flaw-cut-off = Permitió a su rival cortarle todos los pasos con `{ $reply }`.
flaw-missed-card = Dejó pasar una casilla de suerte que valía la pena.
flaw-key-cell = Dejó { $cell } a su rival, que puede ocuparla con `{ $reply }`.
flaw-detour =
    { $count ->
        [one] Tras `{ $reply }`, su camino es una casilla más largo de lo necesario.
       *[other] Tras `{ $reply }`, su camino es { $count } casillas más largo de lo necesario.
    }
flaw-left-open =
    { $count ->
        [one] Tras `{ $reply }`, el camino rival es una casilla más corto de lo que podría ser.
       *[other] Tras `{ $reply }`, el camino rival es { $count } casillas más corto de lo que podría ser.
    }
flaw-position = Le da a su rival una respuesta fuerte: `{ $reply }`.
flaw-unclear = Le saca menos provecho a la carta.

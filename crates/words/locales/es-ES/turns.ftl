turn = { $emblem } { $summary }.
turn-you = Tú

turn-set-sail =
    { $own ->
        [yes] { $player } zarpaste de **{ $cell }**
       *[no] { $player } zarpó de **{ $cell }**
    }
turn-sailed =
    { $own ->
        [yes] { $player } navegaste a **{ $cell }**
       *[no] { $player } navegó a **{ $cell }**
    }
turn-sailed-and-blockaded =
    { $own ->
        [yes] { $player } navegaste a **{ $cell }** y bloqueaste **{ $blockade }**
       *[no] { $player } navegó a **{ $cell }** y bloqueó **{ $blockade }**
    }
turn-void =
    { $own ->
        [yes] { $player } te quedaste sin tiempo, así que el turno fue nulo
       *[no] { $player } se quedó sin tiempo, así que el turno fue nulo
    }

turn-drew =
    { $own ->
        [yes] { $so_far }; luego robaste **{ $card }**
       *[no] { $so_far }; luego robó **{ $card }**
    }
turn-choice-lost =
    { $own ->
        [yes] { $so_far }; luego robaste **{ $card }**, pero no usaste la carta a tiempo
       *[no] { $so_far }; luego robó **{ $card }**, pero no usó la carta a tiempo
    }
turn-winds =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-winds }** y seguiste hasta **{ $cell }**
       *[no] { $so_far }; luego robó **{ card-winds }** y siguió hasta **{ $cell }**
    }
turn-treasure =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-treasure }** y bloqueaste también **{ $cell }**
       *[no] { $so_far }; luego robó **{ card-treasure }** y bloqueó también **{ $cell }**
    }
turn-privateers =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-privateers }** y hundiste el bloqueo de **{ $cells }**
       *[no] { $so_far }; luego robó **{ card-privateers }** y hundió el bloqueo de **{ $cells }**
    }
turn-storm =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-storm }** y sacaste un { $roll }: el bloqueo de { $from } se desplazó al { $direction } hasta **{ $to }**
       *[no] { $so_far }; luego robó **{ card-storm }** y sacó un { $roll }: el bloqueo de { $from } se desplazó al { $direction } hasta **{ $to }**
    }
turn-storm-collision =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-storm }** y sacaste un { $roll }: el bloqueo de { $from } se desplazó al { $direction }, chocó con la pieza de { $to } y se hundió
       *[no] { $so_far }; luego robó **{ card-storm }** y sacó un { $roll }: el bloqueo de { $from } se desplazó al { $direction }, chocó con la pieza de { $to } y se hundió
    }
turn-storm-off-board =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-storm }** y sacaste un { $roll }: el bloqueo de { $from } se desplazó al { $direction } y salió del tablero
       *[no] { $so_far }; luego robó **{ card-storm }** y sacó un { $roll }: el bloqueo de { $from } se desplazó al { $direction } y salió del tablero
    }
turn-kraken =
    { $own ->
        [yes]
            { $count ->
                [one] { $so_far }; luego robaste **{ card-kraken }**, que hundió tu propio bloqueo en **{ $cells }**
               *[other] { $so_far }; luego robaste **{ card-kraken }**, que hundió tus propios bloqueos en **{ $cells }**
            }
       *[no]
            { $count ->
                [one] { $so_far }; luego robó **{ card-kraken }**, que hundió el bloqueo de { $player } en **{ $cells }**
               *[other] { $so_far }; luego robó **{ card-kraken }**, que hundió los bloqueos de { $player } en **{ $cells }**
            }
    }

turn-winds-unused =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-winds }**, sin efecto: tu flota no tenía adónde ir
       *[no] { $so_far }; luego robó **{ card-winds }**, sin efecto: la flota de { $player } no tenía adónde ir
    }
turn-treasure-unused =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-treasure }**, sin efecto: no había casillas vacías
       *[no] { $so_far }; luego robó **{ card-treasure }**, sin efecto: no había casillas vacías
    }
turn-privateers-unused =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-privateers }**, sin efecto: tu rival no tenía bloqueos
       *[no] { $so_far }; luego robó **{ card-privateers }**, sin efecto: no había bloqueos rivales que hundir
    }
turn-storm-unused =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-storm }**, sin efecto: no había un bloqueo nuevo que mover
       *[no] { $so_far }; luego robó **{ card-storm }**, sin efecto: no había un bloqueo nuevo que mover
    }
turn-kraken-unused =
    { $own ->
        [yes] { $so_far }; luego robaste **{ card-kraken }**, sin efecto: no tenías bloqueos junto a la casilla
       *[no] { $so_far }; luego robó **{ card-kraken }**, sin efecto: { $player } no tenía bloqueos junto a la casilla
    }

void-warning = Con tres seguidos termina la partida.
void-last-warning = Otro turno nulo consecutivo y termina la partida.

news-outage = Estuve un rato sin conexión. No se perdió nada y ya devolví el tiempo.
news-excused = Puede que Discord no estuviera enviando las jugadas, así que nadie pierde por ausencia. Devolví el tiempo de este turno.
news-resumed = La partida se reanuda.
news-swapped = { $player } cambió de bando. Ahora { $swapper } navega { $course } y { $rival }, { $rival_course }.
news-took-back = { $player } deshizo su último turno.
news-reply-undone = También se deshizo la respuesta de { $player }.
news-premove-dropped = La prejugada de { $player } ya no se podía jugar.
news-way-home-broken = El camino a puerto de { $player } quedó cortado, así que vuelve a tomar el timón.

board-blueberry = Blueberry
board-redington = Redington

board-fleet-due = Juega { $company }.
board-blockade-due = { $company } debe colocar un bloqueo.
board-card-due = { $company } debe robar una carta.
board-die-due = { $company } debe tirar el dado.
board-extra-fleet-due = { $company } debe colocar un barco más.
board-extra-blockade-due = { $company } debe colocar un bloqueo más.
board-sink-due = { $company } debe hundir un bloqueo rival.
board-unconfirmed = Vista previa, a falta de que { $company } confirme.
board-won-by-route = { $winner } ganó al completar una ruta.
board-won-by-stranding = { $winner } ganó: la flota de { $loser } quedó varada.
board-match-won = Fin de la partida: ganó { $winner }.
board-no-result = Fin de la partida, sin resultado.

board-latest-turn = Último turno, de { $company }: { $events }.
board-void-turn = El turno de { $company } fue nulo.
board-event-fleet = flota { $cell }
board-event-blockade = bloqueo { $cell }
board-event-drew = robó { $card }
board-event-drew-no-effect = robó { $card } sin efecto
board-event-drifted = sacó un { $face }, { $from } se desplazó a { $to }
board-event-drift-sank = sacó un { $face }, { $from } se hundió
board-event-sank = hundió { $cells }
board-event-late = se quedó sin tiempo

board-size = Tablero de HexRoutes, { $span } por { $span }.
board-courses = Blueberry navega de la columna a hasta la { $column }; Redington, de la fila 1 a la { $row }.
board-fleet = Flota de { $company }: { $cells }.
board-blockades = Bloqueos de { $company }: { $cells }.
board-legal-cells = Casillas válidas para la flota: { $cells }.
board-sinkable = Se pueden hundir: { $cells }.
board-unused-spots = Casillas de suerte sin usar: { $cells }.
board-hidden-spots = Casillas de suerte bloqueadas: { $cells }.
board-suggested = Sugerencia: { $steps }.
board-cards-left = Cartas restantes: { $cards }.
board-winning-route = Ruta ganadora: { $cells }.
board-cut-off = { $company } no tiene paso a la otra costa.
board-cells-needed =
    { $count ->
        [one] A { $company } le falta { $count } casilla.
       *[other] A { $company } le faltan al menos { $count } casillas.
    }
board-none = no hay
board-cell-count =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }

board-legend-pieces =
    B flota Blueberry, izquierda a derecha
    R flota Redington, de arriba abajo
    b r sus bloqueos  . vacía
board-legend-legal = + válida para la flota
board-legend-spot = { "*" } casilla de suerte
board-legend-legal-spot = @ casilla de suerte válida
board-legend-suggested = ! sugerida

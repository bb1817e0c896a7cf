board-blueberry = Blueberry
board-redington = Redington

board-fleet-due = Vez de { $company }.
board-blockade-due = { $company } deve colocar um bloqueio.
board-card-due = { $company } deve tirar uma carta.
board-die-due = { $company } deve rolar o dado.
board-extra-fleet-due = { $company } deve colocar mais uma peça de frota.
board-extra-blockade-due = { $company } deve colocar mais um bloqueio.
board-sink-due = { $company } deve afundar um bloqueio rival.
board-unconfirmed = Uma prévia, para { $company } confirmar.
board-won-by-route = { $winner } venceu ao completar uma rota.
board-won-by-stranding = { $winner } venceu: { $loser } encalhou.
board-match-won = Fim da partida: { $winner } venceu.
board-no-result = A partida acabou sem resultado.

board-latest-turn = Última jogada, de { $company }: { $events }.
board-void-turn = O turno de { $company } foi anulado.
board-event-fleet = frota { $cell }
board-event-blockade = bloqueio { $cell }
board-event-drew = tirou { $card }
board-event-drew-no-effect = tirou { $card }, sem efeito
board-event-drifted = rolou { $face }, { $from } derivou para { $to }
board-event-drift-sank = rolou { $face }, { $from } afundou
board-event-sank = afundou { $cells }
board-event-late = ficou sem tempo

board-size = Tabuleiro de HexRoutes, { $span } por { $span }.
board-courses = Blueberry navega da coluna a à coluna { $column }; Redington, da linha 1 à linha { $row }.
board-fleet = Frota de { $company }: { $cells }.
board-blockades = Bloqueios de { $company }: { $cells }.
board-legal-cells = Casas válidas para a frota: { $cells }.
board-sinkable = Dá para afundar: { $cells }.
board-unused-spots = Casas da sorte não usadas: { $cells }.
board-hidden-spots = Casas da sorte sob bloqueios: { $cells }.
board-suggested = Sugestão: { $steps }.
board-cards-left = Cartas restantes: { $cards }.
board-winning-route = Rota vencedora: { $cells }.
board-cut-off = { $company } está sem caminho até a outra margem.
board-cells-needed =
    { $count ->
        [one] { $company } precisa de mais { $count } casa.
       *[other] { $company } precisa de pelo menos mais { $count } casas.
    }
board-none = nada
board-cell-count =
    { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }

board-legend-pieces =
    B frota Blueberry, esquerda à direita
    R frota Redington, de cima para baixo
    b r seus bloqueios  . vazia
board-legend-legal = + casa válida para a frota
board-legend-spot = { "*" } casa da sorte
board-legend-legal-spot = @ casa da sorte válida
board-legend-suggested = ! sugestão

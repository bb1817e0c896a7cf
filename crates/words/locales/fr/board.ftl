board-blueberry = Blueberry
board-redington = Redington

board-fleet-due = À { $company } de jouer.
board-blockade-due = À { $company } de poser un blocus.
board-card-due = À { $company } de piocher une carte.
board-die-due = À { $company } de lancer le dé.
board-extra-fleet-due = À { $company } de poser un navire de plus.
board-extra-blockade-due = À { $company } de poser un blocus de plus.
board-sink-due = À { $company } de couler un blocus adverse.
board-unconfirmed = Un aperçu, que { $company } doit valider.
board-won-by-route = { $winner } a gagné en achevant une route.
board-won-by-stranding = { $winner } a gagné : la flotte de { $loser } est échouée.
board-match-won = La partie est finie : { $winner } a gagné.
board-no-result = La partie est finie, sans résultat.

board-latest-turn = Dernier tour, joué par { $company } : { $events }.
board-void-turn = Le tour de { $company } a été sauté.
board-event-fleet = flotte { $cell }
board-event-blockade = blocus { $cell }
board-event-drew = carte { $card }
board-event-drew-no-effect = carte { $card } sans effet
board-event-drifted = dé { $face }, { $from } a dérivé en { $to }
board-event-drift-sank = dé { $face }, { $from } a coulé
board-event-sank = a coulé { $cells }
board-event-late = temps écoulé

board-size = Plateau de HexRoutes, { $span } sur { $span }.
board-courses = Blueberry navigue de la colonne a à la colonne { $column }, Redington de la ligne 1 à la ligne { $row }.
board-fleet = Flotte de { $company } : { $cells }.
board-blockades = Blocus de { $company } : { $cells }.
board-legal-cells = Cases permises à la flotte : { $cells }.
board-sinkable = À couler au choix : { $cells }.
board-unused-spots = Cases chance inutilisées : { $cells }.
board-hidden-spots = Cases chance sous un blocus : { $cells }.
board-suggested = Suggestion : { $steps }.
board-cards-left = Cartes restantes : { $cards }.
board-winning-route = Route gagnante : { $cells }.
board-cut-off = { $company } n'a plus accès à la côte opposée.
board-cells-needed =
    { $count ->
        [one] Il manque { $count } case à { $company }.
       *[other] Il manque au moins { $count } cases à { $company }.
    }
board-none = rien
board-cell-count =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }

board-legend-pieces =
    B flotte Blueberry, de gauche à droite
    R flotte Redington, de haut en bas
    b r leurs blocus  . vide
board-legend-legal = + case permise à la flotte
board-legend-spot = { "*" } case chance
board-legend-legal-spot = @ case chance permise
board-legend-suggested = ! suggestion

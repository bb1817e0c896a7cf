picture-match-over = Terminé
picture-replay = Replay

picture-fleet-due = joue
picture-blockade-due = bloque
picture-card-due = pioche
picture-die-due = lance le dé
picture-extra-fleet-due = avance encore
picture-sink-due = coule un blocus
picture-unconfirmed = à valider
picture-won-by-route = gagne : route
picture-won-by-stranding = gagne : échouage
picture-match-won = l'emporte
picture-no-result = annulée
picture-turn = tour { $number }

picture-treasure = Trésor

picture-cards-title = Cartes chance
picture-winds-effect = Pose un navire de plus.
picture-treasure-effect = Pose un blocus de plus.
picture-privateers-effect = Coule un blocus adverse.
picture-storm-effect = Le blocus posé dérive d'une case.
picture-kraken-effect = Tes blocus voisins coulent.

picture-chances-title = Chances de gain
picture-chances-axis = Chances de Blueberry, tour par tour
picture-ratings-title = Cote
picture-ratings-axis = Parties classées
picture-ratings-legend = { $pool } { $rating }

picture-round = R{ $number }
picture-bye = ex.
picture-points = Pts
picture-buchholz = BH
picture-head-to-head = CD
picture-sonneborn-berger = SB
picture-swiss-legend =
    +5/-5 : gagné/perdu contre le 5.   ex. : exempt.
    BH : pts des adversaires.   SB : de ceux battus.
picture-league-legend =
    1 : la ligne a battu la colonne.   0 : non.
    CD : victoires entre ex aequo.   SB : pts des battus.
picture-top = Top { $count } sur { $players }
picture-last = Phase finale : { $count } sur { $players }
picture-unnamed = N° { $seed }

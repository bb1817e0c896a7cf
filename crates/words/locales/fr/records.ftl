record-too-long = le relevé dépasse la limite de { $kib } Kio
record-empty = le relevé est vide : il commence par une mise en place, comme 11 blueberry chance
record-bad-setup = le relevé doit commencer par une mise en place : { $reason }
record-unreadable-step = étape { $number } : { $reason }
record-illegal-step = étape { $number } ({ $step }) : { $reason }

record-not-a-cell = « { $found } » n'est pas une case, comme c4
record-not-a-card = « { $found } » n'est pas une carte : winds, treasure, privateers, storm ou kraken
record-not-a-die-face = « { $found } » n'est pas une face de dé de 1 à 6
record-not-a-step = « { $found } » n'est pas une étape, comme fleet c4, blockade e7, card storm, die 3 ou void
record-not-a-setup = « { $found } » n'est pas une mise en place, comme 11 blueberry chance
record-not-a-size = « { $found } » n'est pas une taille de plateau : 7, 9, 11 ou 13
record-not-a-company = « { $found } » n'est pas une compagnie : blueberry ou redington
record-not-a-variant = « { $found } » n'est pas une variante : chance ou plain

record-game-over = la partie est finie
record-fleet-due = il faut poser un navire
record-blockade-due = il faut poser un blocus
record-card-due = il faut piocher une carte
record-die-due = il faut lancer le dé
record-sink-due = il faut couler un blocus adverse
record-off-board = { $cell } est hors du plateau
record-not-home = { $cell } n'est pas sur la côte de départ, où va le premier navire
record-not-adjacent = { $cell } n'est pas à côté de la flotte de la compagnie
record-holds-fleet = il y a déjà un navire en { $cell }
record-blockaded = il y a un blocus en { $cell }
record-no-rival-blockade = il n'y a pas de blocus adverse en { $cell }
record-card-gone = la carte { $card } a déjà été piochée

picture-match-over = Fin
picture-replay = Repetición

picture-fleet-due = juega
picture-blockade-due = bloquea
picture-card-due = roba carta
picture-die-due = tira el dado
picture-extra-fleet-due = un barco más
picture-sink-due = hunde uno
picture-unconfirmed = confirma
picture-won-by-route = gana por ruta
picture-won-by-stranding = gana por encierro
picture-match-won = gana
picture-no-result = sin resultado
picture-turn = turno { $number }

picture-treasure = Tesoro

picture-cards-title = Cartas de suerte
picture-winds-effect = Coloca un barco más.
picture-treasure-effect = Coloca un bloqueo más.
picture-privateers-effect = Hunde un bloqueo rival.
picture-storm-effect = El dado mueve tu nuevo bloqueo.
picture-kraken-effect = Tus bloqueos de al lado se hunden.

picture-chances-title = Probabilidades
picture-chances-axis = Prob. de Blueberry por turno
picture-ratings-title = Puntuación
picture-ratings-axis = Partidas
picture-ratings-legend = { $pool } { $rating }

picture-round = R{ $number }
picture-bye = lib
picture-points = Pts
picture-buchholz = BH
picture-head-to-head = ED
picture-sonneborn-berger = SB
picture-swiss-legend =
    +5/-5: ganó/perdió con la fila 5.   lib: libre.
    BH: puntos de rivales.   SB: de rivales vencidos.
picture-league-legend =
    1: la fila ganó a la columna.   0: no le ganó.
    ED: victorias ante iguales.   SB: puntos de vencidos.
picture-top = Primeros { $count } puestos de { $players }
picture-last = Fase final: { $count } de { $players }
picture-unnamed = Núm. { $seed }

record-too-long = el registro supera el límite de { $kib } KiB
record-empty = el registro está vacío: debe empezar con una configuración, como 11 blueberry chance
record-bad-setup = el registro debe empezar con una configuración: { $reason }
record-unreadable-step = paso { $number }: { $reason }
record-illegal-step = paso { $number } ({ $step }): { $reason }

record-not-a-cell = "{ $found }" no es una casilla, como c4
record-not-a-card = "{ $found }" no es una carta: winds, treasure, privateers, storm o kraken
record-not-a-die-face = "{ $found }" no es una cara del dado, de 1 a 6
record-not-a-step = "{ $found }" no es un paso, como fleet c4, blockade e7, card storm, die 3 o void
record-not-a-setup = "{ $found }" no es una configuración, como 11 blueberry chance
record-not-a-size = "{ $found }" no es un tamaño de tablero: 7, 9, 11 o 13
record-not-a-company = "{ $found }" no es una compañía: blueberry o redington
record-not-a-variant = "{ $found }" no es una variante: chance o plain

record-game-over = la partida ya terminó
record-fleet-due = toca colocar un barco
record-blockade-due = toca colocar un bloqueo
record-card-due = toca robar una carta
record-die-due = toca tirar el dado
record-sink-due = toca hundir un bloqueo rival
record-off-board = { $cell } está fuera del tablero
record-not-home = { $cell } no está en la costa de salida, donde va el primer barco
record-not-adjacent = { $cell } no está junto a la flota de la compañía
record-holds-fleet = en { $cell } ya hay un barco
record-blockaded = en { $cell } hay un bloqueo
record-no-rival-blockade = en { $cell } no hay ningún bloqueo rival
record-card-gone = la carta { $card } ya salió

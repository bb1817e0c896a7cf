lesson-heading = **Lección { $number } de { $total }.** { $task }
lesson-heading-retry = **Lección { $number } de { $total }.** La jugada es válida, pero no es lo que pide este paso. { $task }
lesson-other-answer = Eso también sirve. El siguiente paso continúa desde **{ $suggestion }**.
lesson-typed = -# En una partida, podrías escribir ese turno como { $command }

lesson-first-piece = Eres 🔵 Blueberry Co. y tu flota debe cruzar de izquierda a derecha. Puede ir a las casillas blancas. Coloca su primer barco: toca **a4** y luego **Confirmar**.
lesson-first-piece-done = Tu rival, 🟥 Redington Trade, cruza de arriba abajo.

lesson-two-pieces = Desde ahora, cada turno son dos piezas: un **barco** junto a tu flota y luego un **bloqueo** en cualquier casilla vacía. Toca **b4**, y luego **c** y **4** para bloquear c4.
lesson-two-pieces-done = Los bloqueos de 🔵 Blueberry son botes, y los de 🟥 Redington, cruces. Ninguna flota puede entrar en los de la otra compañía.

lesson-own-blockade = Tus bloqueos nunca te frenan, así que sirven para reservar tu ruta. Navega al tuyo de **c4** y luego bloquea a tu rival en **d3**.
lesson-own-blockade-done = Un bloqueo puede ser un muro para tu rival y un camino para ti.

lesson-chance-spot = Un barco que llega a una **casilla de suerte** dorada roba una carta. Navega a la de **d4** y luego bloquea **f4**.
lesson-chance-spot-done = Robaste **Alisios**. En una partida la carta sale al azar, y dos de las cinco pueden perjudicarte.

lesson-card = Alisios te deja colocar un barco más, sin bloqueo. Sigue hasta **e4**.
lesson-card-done = Dos casillas en un turno. `/rules` muestra las cinco cartas.

lesson-route = Avanzamos un turno y la otra costa ya está a tu alcance. Navega a tu bloqueo de **g4** y gana. El barco que gana no necesita bloqueo.
lesson-route-done = 🏆 Victoria por **ruta**. Hay otra forma de ganar.

lesson-stranding = Nueva partida. 🟥 Redington solo puede ir a c1 o c2, y una flota que queda varada, sin salida, pierde. Navega a **c2** y luego bloquea **c1**.
lesson-stranding-done = 🏆 Victoria por **encierro**. Ese es todo el juego, salvo que en una partida, si se te acaba el tiempo, el turno es nulo: no colocas nada. Ahora desafía a alguien con `/challenge`, prueba contra la máquina o aprende tres trucos en **Táctica**.

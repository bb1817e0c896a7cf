help =
    {""}**HexRoutes** es una carrera para dos: cruza el mar con tu flota y bloquea la de tu rival.
    ¿Primera vez? La **Lección** dura dos minutos y solo la ves tú.

    {""}**Empezar:** desafía con `/challenge` a alguien en concreto, a cualquiera o a mí, o busca rival con `/seek`
    {""}**Mover:** `/move c4 e7`, los botones o una respuesta al tablero
    {""}**En partida:** `/board` `/premove` `/takeback` `/hint` `/resign`
    {""}**Tus partidas:** `/games` `/resume` `/history` `/replay` `/record`
    {""}**Por tu cuenta:** `/puzzle` `/explore`
    {""}**Clasificación:** `/profile` `/leaderboard` `/tournament`
    {""}**Avisos y privacidad:** `/settings` `/forgetme`
    { help-stored }
help-stored = -# Guardo los ID de Discord y los nombres visibles junto con tus partidas, torneos, resultados, puntuaciones, problemas, seguimientos, pronósticos y ajustes; nunca el chat. `/forgetme` borra lo tuyo.

rules =
    -# 🏠 marca una regla de la casa, añadida al reglamento.
    {""}**Objetivo.** 🔵 Blueberry Co. va de izquierda a derecha; 🟥 Redington Trade, de arriba abajo. Ganas si tu flota llega a la otra costa (🏠 al instante, sin bloqueo ni carta). Pierdes si no puedes navegar (🏠 al empezar tu turno; también si agotas tus 70 barcos).
    {""}**Primer turno.** Pon un barco en tu costa de salida.
    {""}**Demás turnos.** Pon un barco junto a tu flota y un bloqueo en una casilla vacía (🏠 en ese orden; sin bloqueo si no queda sitio). Las piezas rivales te frenan. Puedes navegar sobre tus bloqueos.
    {""}**Suerte.** Un barco en una casilla dorada roba una de cinco cartas. 🏠 No vuelven al mazo. 🏠 Son:
    - **Alisios**: un barco más.
    - **Tesoro hundido**: un bloqueo más.
    - **Corsarios**: hunde un bloqueo rival.
    - **Tormenta**: tu nuevo bloqueo se mueve una casilla, según el dado, o se hunde.
    - **Kraken**: se hunden tus bloqueos junto a esa casilla.

    {""}**Reloj por turno.** Si se agota, el turno es nulo: no pones nada y juega tu rival. 🏠 Con tres seguidos, pierdes. 🏠 Si una carta pide elegir, el reloj se reinicia; si se agota, solo pierdes esa elección.
    🏠 **Un banco de tiempo**, como `3m+5s`, dura toda la partida y crece tras cada turno. Si se agota, pierdes.
    🏠 **Cambio de bando**, si el desafío lo indica. Tras la primera pieza, quien no empezó puede cambiar de bando y quedársela.
    🏠 **Una apertura sorteada** parte de una posición igualada, sin cambio de bando.
    🏠 **Reclamar victoria** acaba la partida si tus piezas cruzan el mar y ninguna carta puede cortar el paso.
    -# 🏠 También de la casa: tamaños, casillas de suerte, turnos de más de 10 segundos, quién empieza, recuperar un bloqueo cubierto y lo que rodea al juego, como puntuar o deshacer.
    -# El resto es del reglamento, de Diogo Silva, Luis Silva, Miguel Silva y José Palha.
rules-cards-alt = Las cinco cartas de suerte, cada una con su dibujo y su efecto.

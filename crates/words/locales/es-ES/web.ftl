link-player = Quien tenga este enlace puede jugar por ti, así que no lo compartas. Si pides otro, este deja de valer.
link-viewer = Este enlace es solo tuyo. Si pides otro, deja de valer.
link-life = -# Vence tras { $time } sin usarse.
link-off = El tablero web está desactivado. Puedes hacerlo todo aquí, en el chat.
link-players-only = Una partida entre gente de distintos servidores solo la pueden abrir quienes la juegan.
link-cannot-see = No puedes ver el canal donde se juega, así que no puedes abrirla.
position-shared = { $player } compartió una posición. { $status }

web-link-unknown = Este enlace venció o lo sustituyó uno más nuevo. Pulsa «Abrir tablero» en Discord para obtener otro.
web-link-ended = Este enlace ya no vale, porque pediste otro o que te olvidara. Pulsa «Abrir tablero» en Discord para obtener uno nuevo.
web-gone = Ese desafío o partida terminó y no se conserva.
web-moved = Esta partida pasó a otro canal. Si puedes verla allí, pulsa «Abrir tablero» en ella.
web-bad-message = La página envió algo que no puedo leer. Recárgala.
web-message-too-long = La página superó el límite de { $kib } KiB por envío. Recárgala.
web-too-many-pages = Tienes { $count } tableros abiertos, que es el límite. Cierra uno y este se conectará.
web-crowded = Ahora hay demasiados tableros abiertos. Reintentando. Siempre puedes jugar en Discord.
web-too-fast = La página fue más rápido de lo que permito. Reintentando.
web-not-serving = El bot está arrancando o en espera. Recarga la página en un momento.
web-restarting = El bot está arrancando. Reintentando.
web-database-away = No puedo acceder a mi base de datos, así que los relojes están parados. Reintentando.

web-only-watching = Solo estás mirando esta partida, así que no puedes intervenir.
web-stale = La partida avanzó antes de que eso llegara, así que no se jugó.
web-not-now = Eso no se puede hacer ahora.
web-not-begun = La partida aún no ha empezado.
web-after-the-end = El tablero de análisis se abre cuando termina la partida.
web-rematch-in-chat = Este enlace no puede llevarte a la revancha. Pulsa «Revancha» en Discord y luego «Abrir tablero».
web-rematch-over = La revancha ya terminó.
web-cannot-share = Para compartir una posición necesitas tu propio enlace de Discord. Sí puedes copiar su registro.
web-cannot-post = Este enlace no puede publicar en el canal. Si puedes escribir allí, pulsa «Abrir tablero» en Discord para obtener otro.
web-not-posted = No pude publicar en el canal. Compártela con un enlace.

web-unnamed = Participante
web-your-first-turn = Tu turno: toca una casilla blanca de tu costa.
web-your-turn = Tu turno: navega a una casilla blanca.
web-your-choice =
    { $choice ->
       *[fleet] Alisios: toca una casilla blanca para otro barco.
        [blockade] Tesoro hundido: toca una casilla vacía para otro bloqueo.
        [sink] Corsarios: toca un bloqueo rival y húndelo.
    }
web-rivals-turn = Juega { $company }. Puedes hacer una prejugada.
web-premove-queued = Juega { $company }. Tu prejugada está lista.
web-sailing-home = Vas rumbo a puerto, así que yo juego tus turnos.
web-takeback-asked = Tu rival pide deshacer su último turno.
web-press-ready = Pulsa «A jugar» cuando estés ante el tablero.
web-awaiting-ready = La partida sigue cuando ambos bandos confirmen.
web-awaiting-answer = Esperando a que se acepte el desafío.
web-paused = La partida está en pausa. Discord dice por qué, y allí /resume la reanuda.
web-may-swap = O cambia de bando y quédate con la primera pieza.
web-swapped = Hubo cambio de bando.
web-rematch-accept = Aceptar revancha
web-die-face = { $face }: { $direction }

web-chances = { board-blueberry } { $blueberry }%, { board-redington } { $redington }%
web-bad-record = No puedo abrir ese registro: { $reason }
web-you-are = Eres { $company }

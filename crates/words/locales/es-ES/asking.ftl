pick-resign = ¿En cuál quieres rendirte, o cuál quieres cancelar?
pick-resume = ¿Qué partida quieres reanudar?
pick-end = ¿Qué partida quieres terminar sin resultado?
pick-replay = ¿Qué partida quieres volver a ver?
pick-takeback = ¿En qué partida quieres deshacer tu turno?
pick-premove = Eso podría ser para varias de tus partidas, así que no cambié nada. Usa `/premove` en el canal de la partida; en `/games` tienes el enlace.
pick-placeholder = Elige una partida
pick-about = -# { $players } · { $link }
label-anyone = cualquiera
label-dm = MD
label-channel =
    { $thread ->
        [yes] hilo en #{ $channel }
       *[no] #{ $channel }
    }

confirm-resign =
    { $rated ->
        [yes] ¿Te rindes en tu partida **puntuada** contra { $rival }? { $link }
       *[no] ¿Te rindes en tu partida contra { $rival }? { $link }
    }
confirm-own-match = Es tu propia partida, así que terminarla cuenta como rendirte.
confirm-move = ¿Quieres jugar `{ $typed }`? Solo cuenta si pulsas **Jugarla**.
confirm-move-where = ¿Para qué partida es esa jugada? Aún no coloqué nada. Una **respuesta** a un tablero o a un aviso siempre va a su partida.
confirm-move-played = { $player } jugó `{ $typed }`.
confirm-cancelled = Cancelado. No cambié nada.
confirm-not-yours = Esa pregunta es para { $player }.
button-cancel = Cancelar

premove-outdated = Esa prejugada ya no está en espera, así que no cancelé nada. `/premove` muestra la actual.
watch-swapped = Hubo cambio de bando, así que eso no contó. Elige otra vez.
computer-game-open = Ya tienes aquí una partida contra la máquina: { $link }

chat-not-understood = Solo entiendo jugadas, como `c4 e7`, y mis comandos. Los tienes en `/help`.
chat-use-command = Para eso, escribe `/{ $command }` y elígelo en la lista que aparece.
chat-no-match-in-dm = No sé para qué partida es eso, así que no jugué nada. Envíalo como **respuesta** al aviso de esa partida o busca el tablero con `/games`.
chat-old-edit = Ese mensaje es de un turno anterior, así que editarlo no juega nada. Envía tu jugada en un mensaje nuevo.
chat-role-mentioned = Mencionaste mi rol, y Discord no me deja leer esos mensajes. Para enviarme una jugada, menciona a { $bot } o responde al tablero.

resume-posted = El tablero ya está en { $channel }.
resume-trying = Estoy intentando publicar el tablero en { $channel }, pero aún no está. `/games` indica si la partida sigue en pausa.
resume-impossible = La partida sigue en pausa porque { $cause }. Para trasladarla, usa `/resume` en un canal de su servidor.
resume-no-strangers = Este servidor no permite partidas contra gente de otros servidores. Usa `/resume` en un MD conmigo.
resume-impossible-dm = La partida sigue en pausa porque { $cause }. Cuando se arregle, usa `/resume` en un MD conmigo.

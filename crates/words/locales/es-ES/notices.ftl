notice-blank-reply = No pude leer tu respuesta, así que, si era una jugada, no se jugó. Usa `/move` o responde al propio tablero con la **@** de la respuesta activada.
notice-sailing-home = Vas rumbo a puerto: jugaré tus turnos según lleguen.
notice-resumed = Estoy publicando el tablero en { $channel }.
notice-swapped = Cambiaste de bando.
notice-choice-due =
    { $choice ->
       *[fleet] Ahora coloca un barco más, como { $example }.
        [blockade] Ahora coloca un bloqueo más, como { $example }.
        [sink] Ahora hunde un bloqueo rival, como { $example }.
    }
notice-cannot-post = Aquí no tengo permiso para { $permissions }, así que la partida puede quedar en pausa. Usa `/resume` cuando se arregle.
notice-resigned = Te rendiste.
notice-called-off = El desafío queda cancelado.

premove-queued = Prejugada para tu próximo turno: `{ $queued }`. Si para entonces no es válida, el tablero lo dirá y tu reloj correrá.
premove-queued-no-swap = { premove-queued } Con ella renuncias al cambio de bando.
premove-cancelled = Prejugada cancelada.

takeback-asked = Ya se lo pregunté a tu rival.
takeback-done = Tu turno queda deshecho.
takeback-request =
    { $undoes_reply ->
        [yes] { $player } pide deshacer su último turno. **También se desharía tu respuesta**, { $rival }. ¿Lo permites?
       *[no] { $player } pide deshacer su último turno. ¿Lo permites, { $rival }?
    }
    -# El reloj sigue corriendo, y la petición vence con este turno.
takeback-allowed =
    { $undid_reply ->
        [yes] { $rival } dejó que { $player } deshiciera un turno, así que también se deshizo la respuesta de { $rival }.
       *[no] { $rival } dejó que { $player } deshiciera un turno.
    }
takeback-refused = { $rival } no dejó que { $player } deshiciera su turno.
takeback-lapsed = -# La petición de deshacer de { $player } venció sin respuesta.

alert-challenged = { $player }, { $rival } te desafía a una partida de HexRoutes: { $link }
alert-your-turn = { $player }, te toca contra { $rival }. Límite: { $deadline } ({ $countdown }). { $link }
alert-your-turn-no-clock = { $player }, te toca contra { $rival }: { $link }
alert-how-to-move = -# Pulsa **Mover** o responde a este mensaje con tu jugada.
alert-running-out = ⏳ { $player }, se te acaba el turno. Límite: { $deadline } ({ $countdown }). { $link }
alert-bank-running-out = ⏳ { $player }, se te acaba el tiempo. Límite: { $deadline } ({ $countdown }). Si no mueves, pierdes la partida: { $link }
alert-idle = { $player }, sigue siendo tu turno. Límite: { $deadline } ({ $countdown }). Si no mueves, la partida queda abandonada: { $link }
alert-ready = { $player }, te espera tu partida contra { $rival }. Pulsa **A jugar** en su tablero. El plazo vence { $countdown }: { $link }
alert-takeback =
    { $undoes_reply ->
        [yes] { $player }, { $rival } pide deshacer su último turno, lo que también desharía tu respuesta. Contesta aquí: { $link }
       *[no] { $player }, { $rival } pide deshacer su último turno. Contesta aquí: { $link }
    }
alert-paused = ⏸️ { $player }, tu partida contra { $rival } en { $channel } está en pausa porque { $cause }. { alert-how-to-resume }
alert-channel-gone = ⏸️ { $player }, tu partida contra { $rival } está en pausa porque se borró su canal o hilo. { alert-how-to-resume }
alert-how-to-resume = Para seguir, usa `/resume` en un canal de su servidor. Si nadie lo hace en { $time }, la partida termina.
alert-unreachable = ⏸️ { $player }, tu partida contra { $rival } está en pausa porque no tengo dónde mostrártela. Usa `/resume` en un MD conmigo donde no haya otra partida, o en un servidor que permita jugar contra gente de fuera. Si no lo haces en { $time }, pierdes por ausencia.
alert-rival-unreachable = ⏸️ { $player }, tu partida está en pausa porque no puedo contactar con { $rival }. Si no vuelve en { $time }, la partida termina, y ganas si ya había empezado.
alert-over = { $player }, terminó tu partida contra { $rival }: { $link }
alert-over-no-link = { $player }, terminó tu partida contra { $rival }.
alert-followers = { $followers }: para quienes la seguían, la partida terminó. { $link }
alert-followers-no-link = { $followers }: para quienes la seguían, la partida terminó.

format-swiss = Suizo
format-league = Liga
format-knockout = Eliminatoria
terms-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
terms-weekly = cada semana
terms-monthly = cada mes

tournament-title = 🏆 **{ $name }**
tournament-starts-at = Empieza el { $date } ({ $countdown }).
tournament-starts-on-press = Empieza cuando la organización pulse **Empezar**.
tournament-check-in = **El pase de lista está abierto** y cierra { $countdown }.
tournament-not-begun = Aún no ha empezado.
tournament-starting = La primera ronda está a punto de empezar.
tournament-break = La **ronda { $round } de { $rounds }** está a punto de empezar.
tournament-round = Se juega la **ronda { $round } de { $rounds }**.
tournament-side-by-side = Partidas decididas: **{ $played } de { $games }**.
tournament-completed = Ya terminó.
tournament-no-pairing-left = Terminó antes de tiempo porque no quedaban rivales nuevos para todo el mundo.
tournament-too-few = Se canceló porque había menos de dos participantes.
tournament-cancelled = La organización lo canceló.
tournament-channel-unavailable = Se canceló porque no pude usar su canal.
tournament-lacks-threads = ⚠️ Las partidas están en espera: necesito permiso para { $permissions } en este canal. Lo reintento cada minuto.
tournament-threads-refused = ⚠️ Las partidas están en espera porque Discord no me deja abrir un hilo aquí. Lo reintento cada minuto.
tournament-players = Participantes: **{ $count }** de un máximo de { $most }
tournament-own-row = Tú: { $row }
tournament-in-play =
    { $own ->
        [yes] Tus partidas en curso ({ $count }): { $threads }
       *[no] Partidas en curso ({ $count }): { $threads }
    }
tournament-spare-thread = { $name }: próxima partida

entrant-not-checked-in = sin confirmar
entrant-withdrawn = se retiró
entrant-removed = fuera por expulsión
entrant-bye = tiene ronda libre
entrant-out = cayó en la ronda { $round }

explain-swiss = Juegas todas las rondas, si es posible contra alguien con tus mismos puntos.
explain-league =
    { $side_by_side ->
        [yes] Juegas una vez contra cada participante, con todas tus partidas a la vez.
       *[no] Juegas una vez contra cada participante, una partida tras otra.
    }
explain-knockout = Juegas hasta que pierdas. Los cabezas de serie van por puntuación y luego por orden de inscripción.
explain-sign-up =
    { $fast ->
        [yes] -# { $how } Cada partida tiene su hilo. Si te unes con mucha antelación, te llamo al pase de lista antes de empezar.
       *[no] -# { $how } Cada partida tiene su hilo.
    }
explain-swiss-standings = -# Una victoria o una ronda libre vale **1** punto. Desempatan los números entre paréntesis: los puntos de todos tus rivales (Buchholz) y luego los de quienes venciste (Sonneborn–Berger).
explain-league-standings = -# Una victoria vale **1** punto. Desempatan los números entre paréntesis: tus victorias contra quienes tienen tus mismos puntos y luego los puntos de quienes venciste (Sonneborn–Berger).
crosstable-alt = Tabla de participantes, con sus partidas, puntos y desempates.
bracket-alt = El cuadro de la eliminatoria, con quién pasó en cada partida.

announce-check-in =
    { $name } está a punto de empezar. Pulsa **Presente** o empezará sin ti.
    { $players }
announce-check-in-dm = { $name } está a punto de empezar. Pulsa **Presente** aquí o empezará sin ti: { $link }
announce-result = { $name }: { $organiser } fijó un resultado. { $winner } gana a { $loser }.
announce-void =
    { $knockout ->
        [yes] { $name }: { $organiser } anuló la partida entre { $players }. Pasa quien sea mejor cabeza de serie.
       *[no] { $name }: { $organiser } anuló la partida entre { $players }. Nadie suma puntos.
    }
announce-removed = { $name }: { $organiser } expulsó a { $player }.
announce-cancelled = { $name }: { $organiser } canceló el torneo.
announce-place =
    { $place ->
        [1] 🥇 { $players }
        [2] 🥈 { $players }
       *[3] 🥉 { $players }
    }
announce-place-points =
    { $points ->
        [one] { $line } · { $points } punto
       *[other] { $line } · { $points } puntos
    }
announce-corrected = Se corrigió un resultado, y este podio sustituye al anterior.
announce-tie-break = -# El primer puesto se decidió por desempate, como explica la clasificación.
announce-no-podium = Nadie sumó puntos, así que no hay podio.
announce-series-over = -# Es la tercera vez seguida, así que no se repetirá más.

joined-sign-up =
    { $fast ->
        [yes] Ya estás en { $name }. Salvo que empiece muy pronto, te llamaré al pase de lista.
       *[no] Ya estás en { $name }. Te avisaré cuando te toque.
    }
joined-checked-in = Ya estás en { $name }, con tu asistencia confirmada. Te llamaré al hilo de tu partida.
joined-late = Entras en { $name } desde la próxima ronda. Las que te perdiste no dan puntos.
joined-back = Vuelves a estar en { $name }. Las partidas perdidas por ausencia siguen perdidas.
joined-with-blocked =
    { $swiss ->
        [yes] También se unió alguien a quien bloqueaste. Solo será tu rival si no queda otro emparejamiento.
       *[no] También se unió alguien a quien bloqueaste, y en este formato podría ser tu rival.
    }
tournament-left = Saliste de { $name }.
started-check-in = El pase de lista está abierto. La primera ronda empieza cuando esté todo el mundo, o { $countdown }.
tournament-announced = Hecho. Lo anuncio en { $channel }.
tournament-unchanged = No cambié nada.
confirm-early-start = { $name } está previsto para el { $date }. ¿Prefieres empezarlo ya?
confirm-leave =
    { $knockout ->
        [yes] ¿Salir de { $name }? Te rindes en la partida que tengas en él y, una vez fuera, no podrás volver.
       *[no] ¿Salir de { $name }? Te rindes en las partidas que tengas ahora en él.
    }
confirm-cancel-tournament =
    { $repeats ->
        [yes] ¿Cancelar { $name }? Sus partidas se detienen, nadie lo gana y no se repite. { $link }
       *[no] ¿Cancelar { $name }? Sus partidas se detienen y nadie lo gana. { $link }
    }

tournaments-title = **Torneos de este servidor**
tournaments-line =
    { $count ->
        [one] - { $name } · { $format } · { $count } participante · { $status } { $link }
       *[other] - { $name } · { $format } · { $count } participantes · { $status } { $link }
    }
tournaments-none = Este servidor no tiene torneos que puedas ver. Alguien con el permiso **Gestionar eventos** puede crear uno con `/tournament create`.

tournament-needs-permission = Para eso necesitas el permiso **Gestionar eventos** o **Gestionar servidor**.
tournament-gone = Ya no tengo ese torneo.
tournament-not-found = No encuentro ese torneo. Elige uno de la lista que aparece al escribir.
tournament-which = Podría ser { $names }, así que no hice nada. Añade la opción `name` y elige uno de su lista.
tournament-over = { $name } ya terminó.
tournament-full = { $name } está completo, con { $most } participantes.
tournament-already-in = Ya estás en { $name }.
tournament-not-in = No estás en { $name }.
tournament-other-not-in = { $player } no está en { $name }.
tournament-entry-closed =
    { $swiss ->
        [yes] { $name } ya pasó de la mitad, así que no admite a nadie más.
       *[no] { $name } ya empezó, y solo un suizo admite inscripciones tardías.
    }
tournament-check-in-closed = El pase de lista ya cerró, y ese torneo no admite a nadie más.
tournament-knocked-out = Ya estás fuera de { $name }.
tournament-was-removed = La organización te expulsó de { $name }.
tournament-already-started = { $name } ya empezó.
tournament-needs-players = { $name } necesita al menos dos participantes para empezar.
tournament-no-such-game = Esas dos personas no han sido emparejadas en { $name }.
tournament-own-game = Eso detendría una partida puntuada que estás jugando. Termínala, usa `/resign` o pídeselo a alguien más de la organización.
tournament-same-result = Ese ya es el resultado de la partida, así que no cambié nada.
tournament-result-built-on = La siguiente ronda se emparejó con ese resultado, así que ya no se puede cambiar.

plan-made = La inscripción de { $name } está abierta en este canal. Pulsa **Unirme** para jugar tú también, y **Empezar** cuando esté todo el mundo.
plan-made-for = La inscripción de { $name } está abierta en este canal, y el torneo empieza el { $date }. Pulsa **Unirme** para jugar tú también.
plan-no-name = Un torneo necesita un nombre visible.
plan-name-too-long = Ese nombre es demasiado largo. El máximo es de { $most } caracteres.
plan-name-taken = Ya hay un torneo abierto con ese nombre en este servidor. Lo verás en `/tournament list`.
plan-too-many = Este servidor tiene { $count } torneos abiertos, que es el máximo. Espera a que termine uno o usa `/tournament cancel`.
plan-no-clock = Un torneo necesita reloj; si no, una sola persona podría frenar al resto. Elige un `pace` distinto de `sin reloj`.
plan-rounds-fixed =
    { $league ->
        [yes] Una liga es de todos contra todos, y eso fija sus rondas. Omite `rounds` o elige `swiss` (suizo).
       *[no] Una eliminatoria sigue hasta que queda una persona, y eso fija sus rondas. Omite `rounds` o elige `swiss` (suizo).
    }
plan-rounds-range = Un suizo tiene de 1 a { $most } rondas.
plan-start-past = Esa hora ya pasó. Indica una posterior, u omite `starts` y pulsa **Empezar**.
plan-start-too-far = Para eso falta más de un año. Indica una fecha más cercana.
plan-repeat-needs-start = Para repetir un torneo necesito su primera fecha. Añade `starts`, como `viernes 20:00`.
plan-every-needs-repeat = Para que se repita, añade la opción `repeat`. Si no, quita la palabra "cada".
plan-needs-threads = Cada partida tiene su hilo, así que un torneo necesita un canal de texto normal, no un hilo ni un chat de voz.
plan-lacks-permissions = No puedo organizar un torneo en este canal sin permiso para { $permissions }.

start-not-understood = No entiendo esa fecha. Prueba con `viernes 20:00`, `8 de enero 20:00`, `2027-01-08 20:00 Madrid` o `en 2 horas`.
start-now = Para empezar en cuanto se una la gente, omite `starts` y pulsa **Empezar**.
start-ambiguous-date = En esa fecha podría ir primero el día o el mes. Escribe el nombre del mes, como en `8 de enero 20:00`.
start-ambiguous-hours = Eso puede ser una hora del día o un tiempo a partir de ahora. Escribe, por ejemplo, `09:00` o `en 9 horas`.
start-no-such-date = Esa fecha no existe. Revisa el día y el mes.
start-wrong-weekday = Esa fecha cae en otro día de la semana. Revísala o indica solo una de las dos cosas.
start-no-time = Falta una hora clara, como `20:00` para la noche o `08:00` para la mañana.
start-no-such-time = Esa hora no existe. Prueba con una como `20:00` u `8pm`.
start-no-zone = No conozco tu zona horaria. Añádela a la hora, como en `viernes 20:00 Madrid`, o guárdala con `/settings timezone`.
start-skipped = Esa hora se salta con el cambio de horario, así que nunca llega. Elige otra.

puzzle-title-daily = Problema del día
puzzle-title = Problema { $number }
puzzle-title-lesson = Táctica { $number } de 3
puzzle-heading = 🧩 **{ $title }.** Eres { $emblem } { $company } y navegas { $course }.
puzzle-task =
    { $cards ->
        [0] Encuentra un turno que gane contra cualquier defensa.
       *[other] Encuentra un turno que gane contra cualquier defensa y cualquier carta.
    }
puzzle-task-card =
    { $choice ->
       *[fleet] Coloca el barco extra donde te haga ganar.
        [blockade] Coloca el bloqueo extra donde te haga ganar.
        [sink] Hunde el bloqueo cuya caída te dé la victoria.
    }
puzzle-how = -# Usa los botones o escribe `/puzzle answer:` y tus casillas. Una pista cuenta como un fallo.
puzzle-hint =
    { $choice ->
       *[fleet] Pista: puedes ganar si navegas a **{ $cell }**.
        [blockade] Pista: puedes ganar si bloqueas **{ $cell }**.
        [sink] Pista: hunde el bloqueo de **{ $cell }**.
    }
puzzle-right = ✅ Eso mantiene la victoria.
puzzle-wrong-lost = ❌ Eso pierde: tras esta respuesta, tu rival gana hagas lo que hagas.
puzzle-wrong-unsure = ❌ Eso deja escapar la victoria segura: ahora tu rival puede ganar, al menos con suerte en las cartas.
puzzle-resume = Tu próximo intento empieza justo antes de ese turno.
puzzle-solved = ✅ **Resuelto.** Tu rival ya no tiene defensa, y el resto va viento en popa.
puzzle-solved-spans = ✅ **Resuelto.** Tus piezas cruzan el mar, así que puedes poner rumbo a puerto.
puzzle-solved-won = ✅ **Resuelto.** Ganaste.
puzzle-revealed = Esa es la solución.
puzzle-about =
    { $theme ->
        [bridge] Tema: cortar un puente.
        [double] Tema: doble amenaza.
        [stranding] Tema: encierro.
        [card] Tema: usar una carta.
        [defence] Tema: parar una amenaza.
       *[crossing] Tema: asegurar la travesía.
    } Dificultad aproximada: { $difficulty }.
puzzle-rating = Tu puntuación en problemas ahora es **{ $rating }** ({ $change }).
puzzle-streak =
    { $count ->
        [one] 🔥 Empieza tu racha: 1 día.
       *[other] 🔥 Llevas una racha de { $count } días.
    }
puzzle-no-streak = Esto no cuenta para tu racha, porque viste la solución o su día ya pasó.
puzzle-teaching =
    { $theme ->
       *[double] Cuando tu flota y tus bloqueos unen tus dos costas, nada te frena. Una doble amenaza deja dos formas de unirlas, y tu rival no puede tapar ambas.
        [bridge] Dos piezas con dos casillas entre ellas forman un puente: si ocupas una de esas casillas, tu rival ocupa la otra. Queda cortado cuando tienes las dos.
        [stranding] No hace falta cruzar para ganar. Encierra la flota rival con menos espacio que la tuya y se quedará antes sin casillas.
    }
puzzle-none-open = No tienes ningún problema abierto. Pide uno con `/puzzle`.
puzzle-unreadable = No entendí eso como un turno. Indica sus casillas, primero la del barco, como `c4 e7`. No cuenta como fallo.
puzzle-illegal = { $reason } No cuenta como fallo.

puzzle-shared =
    { $tries ->
        [one] 🧩 { $player } resolvió el problema del día a la primera.
       *[other] 🧩 { $player } resolvió el problema del día en { $tries } intentos.
    }
puzzle-shared-hinted = 🧩 { $player } resolvió el problema del día con una pista.
puzzle-shared-streak = 🔥 { $count } días seguidos.
puzzle-not-shared = Solo puedes compartir un problema que hayas resuelto sin ver la solución.
post-needs-permission = No puedes enviar mensajes en este canal, así que no puedo publicarlo por ti.

daily-title = 🧩 **Problema del día.** { $emblem } { $company } juega y gana. Tus respuestas son privadas.
daily-solver = { $player } 🔥{ $count }
daily-solvers = El de ayer fue resuelto por { $solvers }.
daily-more-solvers = { $count } más
daily-server-streak =
    { $count ->
        [one] Empieza la racha de este servidor: 1 día.
       *[other] Este servidor lleva { $count } días seguidos resolviéndolo.
    }
daily-off = Aquí no se publica el problema del día. Para activarlo, usa `/admin puzzle hour:` en el canal donde lo quieras.
daily-on = El problema del día se publica en { $channel }. Hora: { $hour }:00 ({ $zone }). El próximo: { $date }.
daily-needs-zone = Indica la zona horaria de esa hora con la opción `timezone`.
daily-cannot-post = No tengo permiso para { $permissions } en este canal, así que no cambié nada.

seek-heading =
    { $anywhere ->
        [yes] ⚓ { $player } busca rival, en cualquier servidor.
       *[no] ⚓ { $player } busca rival.
    }
seek-closed = -# { $challenger } encontró rival.
seek-withdrawn = -# { $challenger } ya no busca esta partida.
seek-lapsed = -# { $challenger } no encontró rival a tiempo. `/seek` vuelve a buscar.
seek-was-paired = -# A { $challenger } le tocó contra { $opponent }.

seek-waiting =
    { $in_dm ->
        [yes] Estás esperando rival, y la partida será en nuestro MD: { $link }
       *[no] Estás esperando rival: { $link }
    }
    -# Empieza sola cuando alguien busque la misma partida. La espera termina { $countdown }.
seek-nobody-else = Ahora no hay nadie más esperando.
seek-queues = Esperando rival de cualquier servidor: { $queues }.
seek-queue = { $count } con ritmo `{ $pace }` en { $size }×{ $size }
seek-found = Juegas contra { $rival }: { $link }
seek-cancelled = Ya no buscas rival.
seek-dm-needs-anywhere = En un MD, tu rival solo puede venir de fuera. Omite `anywhere` o usa `/seek` en un servidor.
seek-dms-closed = Esa partida se jugaría en nuestro MD, y no puedo escribirte. Permite los mensajes directos de un servidor que compartamos y prueba de nuevo.
seek-dm-busy = Las partidas contra gente de otro servidor se juegan en nuestro MD, de una en una. Primero termina esta o usa `/resign`: { $link }

block-done =
    { $is_over ->
        [yes] No volveré a emparejarte con { $rival }. No se le avisa.
       *[no] No volveré a emparejarte con { $rival }. No se le avisa. Esta partida sigue, salvo que uses `/resign`.
    }
block-lifted = Ya puedo volver a emparejarte con esa persona.
block-rival-gone = Tu rival dejó HexRoutes, así que no hay a quién bloquear.

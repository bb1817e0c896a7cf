seek-heading =
    { $anywhere ->
        [yes] ⚓ { $player } busca rival, em qualquer servidor.
       *[no] ⚓ { $player } busca rival.
    }
seek-closed = -# { $challenger } achou rival.
seek-withdrawn = -# { $challenger } não busca mais esta partida.
seek-lapsed = -# { $challenger } não achou rival a tempo. `/seek` tenta de novo.
seek-was-paired = -# A busca juntou { $challenger } e { $opponent }.

seek-waiting =
    { $in_dm ->
        [yes] Você está à espera de rival, e a partida será na nossa DM: { $link }
       *[no] Você está à espera de rival: { $link }
    }
    -# A partida começa sozinha quando alguém buscar uma igual. A espera acaba { $countdown }.
seek-nobody-else = Ninguém mais está esperando agora.
seek-queues = À espera de rival de qualquer servidor: { $queues }.
seek-queue = { $count } no ritmo `{ $pace }` em { $size }×{ $size }
seek-found = Você joga contra { $rival }: { $link }
seek-cancelled = Você não está mais buscando rival.
seek-dm-needs-anywhere = Na DM, só dá para achar rival de fora. Tire a opção `anywhere` ou use `/seek` em um servidor.
seek-dms-closed = Essa partida seria na nossa DM, e não consigo mandar mensagem para você. Permita mensagens diretas de um servidor que temos em comum e tente de novo.
seek-dm-busy = Partidas contra gente de outro servidor são na nossa DM, uma de cada vez. Antes, termine esta ou use `/resign`: { $link }

block-done =
    { $is_over ->
        [yes] Você não vai mais cair contra { $rival }. A pessoa não fica sabendo.
       *[no] Você não vai mais cair contra { $rival }. A pessoa não fica sabendo. Esta partida continua, a menos que você use `/resign`.
    }
block-lifted = Você pode voltar a cair contra essa pessoa.
block-rival-gone = A outra pessoa saiu do HexRoutes, então não há quem bloquear.

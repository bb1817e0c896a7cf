seek-heading =
    { $anywhere ->
        [yes] ⚓ { $player } sucht eine Partie, auf allen Servern.
       *[no] ⚓ { $player } sucht eine Partie.
    }
seek-closed = -# { $challenger } hat eine Partie gefunden.
seek-withdrawn = -# { $challenger } sucht diese Partie nicht mehr.
seek-lapsed = -# { $challenger } hat in der Wartezeit niemanden gefunden. `/seek` sucht erneut.
seek-was-paired = -# { $challenger } spielt gegen { $opponent }.

seek-waiting =
    { $in_dm ->
        [yes] Du wartest auf ein Gegenüber, gespielt wird in unserer DM: { $link }
       *[no] Du wartest auf ein Gegenüber: { $link }
    }
    -# Es geht von selbst los, sobald jemand dieselbe Partie sucht. Die Suche endet { $countdown }.
seek-nobody-else = Sonst wartet gerade niemand.
seek-queues = Auf Partiesuche über alle Server: { $queues }.
seek-queue = { $count } mit `{ $pace }` auf { $size }×{ $size }
seek-found = Du spielst gegen { $rival }: { $link }
seek-cancelled = Du suchst keine Partie mehr.
seek-dm-needs-anywhere = In einer DM kann dein Gegenüber nur von woanders kommen. Lass `anywhere` weg oder nutze `/seek` auf einem Server.
seek-dms-closed = Die Partie liefe in unserer DM, aber ich kann dir keine senden. Erlaube Direktnachrichten von einem gemeinsamen Server und versuch es noch mal.
seek-dm-busy = Partien gegen Leute von anderen Servern laufen in unserer DM, und dort geht nur eine auf einmal. Spiel erst diese zu Ende oder nutze `/resign`: { $link }

block-done =
    { $is_over ->
        [yes] Du triffst nicht mehr auf { $rival }. Die Person erfährt davon nichts.
       *[no] Du triffst nicht mehr auf { $rival }. Die Person erfährt davon nichts. Diese Partie läuft weiter, außer du nutzt `/resign`.
    }
block-lifted = Ihr könnt wieder aufeinandertreffen.
block-rival-gone = Dein Gegenüber hat HexRoutes verlassen, es gibt also niemanden zu sperren.

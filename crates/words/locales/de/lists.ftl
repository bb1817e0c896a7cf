games-none = Gerade läuft keine Partie. Starte eine mit `/challenge`.
games-own-title = **Deine Partien**
games-open-title = **Auf Partiesuche**
games-others-title = **Live auf diesem Server**
games-more = -# und { $count } weitere
games-own = - Gegen { $rival }: { $state } · { $link }
games-own-open = - Offen für alle: { $state } · { $link }
games-open = - { $player } · { $terms } · { $link }
games-other = - { $players } · { $link }
games-state-paused = **Pausiert**, weil { $cause }: Nutze `/resume`
games-state-due = **{ $status }**, fällig { $countdown }

status-paused = Pausiert
status-challenged = Herausforderung für dich
status-challenge-sent = Herausforderung gesendet
status-seeking = Auf Partiesuche
status-press-ready = Drück „Bereit“
status-waiting-for-ready = Warten auf „Bereit“
status-your-turn = Du bist dran
status-their-turn = Gegenüber ist dran
status-won = Sieg
status-lost = Niederlage
status-abandoned = Abbruch

label-computer = Computer { $level }
label-terms = { $size }×{ $size }, { $pace }
label-turns =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
label-date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }

history-none = Du hast hier noch keine beendeten Partien. Starte eine mit `/challenge`.
history-none-against = Du hast hier noch keine beendeten Partien gegen { $rival }. Starte eine mit `/challenge`.
history-title = **Deine beendeten Partien**
history-title-against = **Deine beendeten Partien gegen { $rival }**
history-line =
    { $how ->
        [route] { $number }. **{ $result }** durch Route gegen { $rival } · { $date }
        [stranding] { $number }. **{ $result }** durch Strandung gegen { $rival } · { $date }
        [claim] { $number }. **{ $result }** durch Siegforderung gegen { $rival } · { $date }
        [resignation] { $number }. **{ $result }** durch Aufgabe gegen { $rival } · { $date }
        [forfeit] { $number }. **{ $result }** durch Versäumnis gegen { $rival } · { $date }
       *[other] { $number }. **{ $result }** gegen { $rival } · { $date }
    }
history-menu = Partie abspielen
history-review-menu = Partie auswerten
history-line-rated = { $line } · Wertung { $rating } ({ $change })

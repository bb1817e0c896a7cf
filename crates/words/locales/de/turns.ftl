turn = { $emblem } { $summary }.
turn-you = Du

turn-set-sail =
    { $own ->
        [yes] { $player } stichst von **{ $cell }** aus in See
       *[no] { $player } sticht von **{ $cell }** aus in See
    }
turn-sailed =
    { $own ->
        [yes] { $player } segelst nach **{ $cell }**
       *[no] { $player } segelt nach **{ $cell }**
    }
turn-sailed-and-blockaded =
    { $own ->
        [yes] { $player } segelst nach **{ $cell }** und blockierst **{ $blockade }**
       *[no] { $player } segelt nach **{ $cell }** und blockiert **{ $blockade }**
    }
turn-void =
    { $own ->
        [yes] { $player } hast die Zeit überschritten, der Zug verfällt
       *[no] { $player } hat die Zeit überschritten, der Zug verfällt
    }

turn-drew =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ $card }**
       *[no] { $so_far }, zieht dann die Karte **{ $card }**
    }
turn-choice-lost =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ $card }**, nutzt sie aber nicht rechtzeitig
       *[no] { $so_far }, zieht dann die Karte **{ $card }**, nutzt sie aber nicht rechtzeitig
    }
turn-winds =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-winds }** und segelst weiter nach **{ $cell }**
       *[no] { $so_far }, zieht dann die Karte **{ card-winds }** und segelt weiter nach **{ $cell }**
    }
turn-treasure =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-treasure }** und blockierst auch **{ $cell }**
       *[no] { $so_far }, zieht dann die Karte **{ card-treasure }** und blockiert auch **{ $cell }**
    }
turn-privateers =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-privateers }** und versenkst die Blockade auf **{ $cells }**
       *[no] { $so_far }, zieht dann die Karte **{ card-privateers }** und versenkt die Blockade auf **{ $cells }**
    }
turn-storm =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-storm }** und würfelst eine { $roll }: Die Blockade auf { $from } treibt nach { $direction } auf **{ $to }**
       *[no] { $so_far }, zieht dann die Karte **{ card-storm }** und würfelt eine { $roll }: Die Blockade auf { $from } treibt nach { $direction } auf **{ $to }**
    }
turn-storm-collision =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-storm }** und würfelst eine { $roll }: Die Blockade auf { $from } treibt nach { $direction } gegen den Stein auf { $to } und sinkt
       *[no] { $so_far }, zieht dann die Karte **{ card-storm }** und würfelt eine { $roll }: Die Blockade auf { $from } treibt nach { $direction } gegen den Stein auf { $to } und sinkt
    }
turn-storm-off-board =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-storm }** und würfelst eine { $roll }: Die Blockade auf { $from } treibt nach { $direction } vom Brett
       *[no] { $so_far }, zieht dann die Karte **{ card-storm }** und würfelt eine { $roll }: Die Blockade auf { $from } treibt nach { $direction } vom Brett
    }
turn-kraken =
    { $own ->
        [yes]
            { $count ->
                [one] { $so_far }, ziehst dann die Karte **{ card-kraken }**: Deine eigene Blockade auf **{ $cells }** sinkt
               *[other] { $so_far }, ziehst dann die Karte **{ card-kraken }**: Deine eigenen Blockaden auf **{ $cells }** sinken
            }
       *[no]
            { $count ->
                [one] { $so_far }, zieht dann die Karte **{ card-kraken }**: Die Blockade von { $player } auf **{ $cells }** sinkt
               *[other] { $so_far }, zieht dann die Karte **{ card-kraken }**: Die Blockaden von { $player } auf **{ $cells }** sinken
            }
    }

turn-winds-unused =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-winds }**, ohne Wirkung: Deine Flotte kann nirgendwohin
       *[no] { $so_far }, zieht dann die Karte **{ card-winds }**, ohne Wirkung: Die Flotte von { $player } kann nirgendwohin
    }
turn-treasure-unused =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-treasure }**, ohne Wirkung: Kein Feld ist leer
       *[no] { $so_far }, zieht dann die Karte **{ card-treasure }**, ohne Wirkung: Kein Feld ist leer
    }
turn-privateers-unused =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-privateers }**, ohne Wirkung: Dein Gegenüber hat keine Blockade
       *[no] { $so_far }, zieht dann die Karte **{ card-privateers }**, ohne Wirkung: Es gibt keine gegnerische Blockade
    }
turn-storm-unused =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-storm }**, ohne Wirkung: Es gibt keine neue Blockade
       *[no] { $so_far }, zieht dann die Karte **{ card-storm }**, ohne Wirkung: Es gibt keine neue Blockade
    }
turn-kraken-unused =
    { $own ->
        [yes] { $so_far }, ziehst dann die Karte **{ card-kraken }**, ohne Wirkung: Du hast keine Blockade neben dem Ereignisfeld
       *[no] { $so_far }, zieht dann die Karte **{ card-kraken }**, ohne Wirkung: { $player } hat keine Blockade neben dem Ereignisfeld
    }

void-warning = Drei verfallene Züge in Folge beenden die Partie.
void-last-warning = Noch einer in Folge beendet die Partie.

news-outage = Ich war eine Weile offline. Nichts ging verloren, und die Zeit wurde gutgeschrieben.
news-excused = Discord hat Züge vielleicht nicht weitergeleitet, darum verliert niemand. Die Zeit für diesen Zug wurde gutgeschrieben.
news-resumed = Die Partie geht weiter.
news-swapped = { $player } hat die Seiten getauscht. Jetzt segelt { $swapper } { $course } und { $rival } { $rival_course }.
news-took-back = { $player } hat den letzten Zug zurückgenommen.
news-reply-undone = Damit entfällt auch der Antwortzug von { $player }.
news-premove-dropped = Der Vorauszug von { $player } war nicht mehr möglich.
news-way-home-broken = Der Heimweg ist unterbrochen, { $player } steuert wieder selbst.

turn = { $emblem } { $summary }.
turn-you = Você

turn-set-sail = { $player } zarpou de **{ $cell }**
turn-sailed = { $player } navegou até **{ $cell }**
turn-sailed-and-blockaded = { $player } navegou até **{ $cell }** e bloqueou **{ $blockade }**
turn-void = { $player } ficou sem tempo, e o turno foi anulado

turn-drew = { $so_far }, depois tirou **{ $card }**
turn-choice-lost = { $so_far }, depois tirou **{ $card }**, mas ficou sem tempo para usar a carta
turn-winds = { $so_far }, depois tirou **{ card-winds }** e seguiu até **{ $cell }**
turn-treasure = { $so_far }, depois tirou **{ card-treasure }** e também bloqueou **{ $cell }**
turn-privateers = { $so_far }, depois tirou **{ card-privateers }** e afundou o bloqueio em **{ $cells }**
turn-storm = { $so_far }, depois tirou **{ card-storm }** e rolou { $roll }: o bloqueio em { $from } derivou para { $direction }, até **{ $to }**
turn-storm-collision = { $so_far }, depois tirou **{ card-storm }** e rolou { $roll }: o bloqueio em { $from } derivou para { $direction }, bateu na peça em { $to } e afundou
turn-storm-off-board = { $so_far }, depois tirou **{ card-storm }** e rolou { $roll }: o bloqueio em { $from } derivou para { $direction } e saiu do tabuleiro
turn-kraken =
    { $own ->
        [yes]
            { $count ->
                [one] { $so_far }, depois tirou **{ card-kraken }**, que afundou seu próprio bloqueio em **{ $cells }**
               *[other] { $so_far }, depois tirou **{ card-kraken }**, que afundou seus próprios bloqueios em **{ $cells }**
            }
       *[no]
            { $count ->
                [one] { $so_far }, depois tirou **{ card-kraken }**, que afundou o bloqueio de { $player } em **{ $cells }**
               *[other] { $so_far }, depois tirou **{ card-kraken }**, que afundou os bloqueios de { $player } em **{ $cells }**
            }
    }

turn-winds-unused =
    { $own ->
        [yes] { $so_far }, depois tirou **{ card-winds }**, sem efeito: sua frota não tinha para onde ir
       *[no] { $so_far }, depois tirou **{ card-winds }**, sem efeito: a frota de { $player } não tinha para onde ir
    }
turn-treasure-unused = { $so_far }, depois tirou **{ card-treasure }**, sem efeito: não havia casa vazia
turn-privateers-unused =
    { $own ->
        [yes] { $so_far }, depois tirou **{ card-privateers }**, sem efeito: o outro lado não tinha bloqueios
       *[no] { $so_far }, depois tirou **{ card-privateers }**, sem efeito: não havia bloqueio rival para afundar
    }
turn-storm-unused = { $so_far }, depois tirou **{ card-storm }**, sem efeito: não havia bloqueio novo para mover
turn-kraken-unused =
    { $own ->
        [yes] { $so_far }, depois tirou **{ card-kraken }**, sem efeito: nenhum bloqueio seu estava junto à casa
       *[no] { $so_far }, depois tirou **{ card-kraken }**, sem efeito: { $player } não tinha bloqueio junto à casa
    }

void-warning = Três seguidos encerram a partida.
void-last-warning = Mais um turno anulado consecutivo encerra a partida.

news-outage = Fiquei offline por um tempo. Nada se perdeu, e o tempo foi devolvido.
news-excused = O Discord pode não ter repassado as jogadas, então ninguém perde por W.O. O tempo deste turno foi devolvido.
news-resumed = A partida foi retomada.
news-swapped = { $player } trocou de lado. Agora { $swapper } navega { $course }, e { $rival } navega { $rival_course }.
news-took-back = { $player } desfez o último turno que jogou.
news-reply-undone = A resposta de { $player } também foi desfeita.
news-premove-dropped = A pré-jogada de { $player } deixou de ser válida.
news-way-home-broken = O caminho até o porto foi rompido, então { $player } volta a assumir o leme.

replay-nothing = Você ainda não tem partidas encerradas aqui. Também dá para usar `/replay` com um registro, colado ou anexado.
replay-gone = Não tenho mais essa partida. Se você tiver o registro, use-o em `/replay`.
replay-download-failed = Não consegui baixar esse arquivo do Discord. Tente de novo ou cole o registro.
replay-one-source = Use `/replay` com só uma das opções `match`, `record` e `file`.
replay-bad-record = Não consigo reproduzir esse registro:
replay-caption =
    { $count ->
        [0] Uma partida de { $count } turnos.
        [one] Uma partida de { $count } turno.
       *[other] Uma partida de { $count } turnos.
    }
replay-alt = A partida inteira, turno a turno.
replay-turn = **Turno { $number } de { $total }**
replay-dealt = Sorteado: { $turn }
replay-empty-board = O tabuleiro vazio.

record-none = Ainda não houve partida neste canal.
record-caption = O registro de { $players }.
record-caption-attached = { record-caption } `/replay` pode reproduzi-lo.
record-alt = A configuração e os passos da partida.

move-unreadable = Não entendi isso como jogada.
move-no-such-column = As colunas deste tabuleiro vão de a até { $last }.
move-no-such-row = As linhas deste tabuleiro vão de 1 até { $last }.
move-too-many-cells = Tem pelo menos uma casa sobrando.
move-two-fleet-pieces = Aí são duas peças de frota.
move-two-blockades = Aí são dois bloqueios.
move-same-cell = Sua peça de frota ocupa { $cell }, então o bloqueio precisa de outra casa.
move-blockade-missing = Onde vai seu bloqueio? Nada foi colocado ainda.
move-fleet-missing = Onde vai sua peça de frota? Nada foi colocado ainda.
move-no-blockade-due = Neste turno você não coloca bloqueio.
move-choice-is-one-cell = Indique uma casa só.
move-nothing-to-sink = Só a carta Corsários pode afundar um bloqueio.
move-illegal-blockade = { $rule } O bloqueio precisa de uma casa vazia.

illegal-game-over = A partida já teria acabado.
illegal-off-board = { $cell } fica fora do tabuleiro.
illegal-not-home = { $cell } não fica na sua costa, { $home }.
illegal-not-adjacent = { $cell } não fica junto à sua frota.
illegal-holds-fleet = { $cell } já tem uma peça de frota.
illegal-blockaded = { $cell } tem um bloqueio.
illegal-no-rival-blockade = { $cell } não tem bloqueio rival.
illegal-other = Não dá para jogar isso agora.

advice-try = Tente { $example }.
advice-first-turn = Seu primeiro turno é uma peça de frota na sua costa, { $home }. Tente { $example }.
advice-turn = Um turno é uma peça de frota e um bloqueio, como { $example }.
advice-choice =
    { $choice ->
       *[fleet] Sua carta permite colocar mais uma peça de frota, como { $example }.
        [blockade] Sua carta permite colocar mais um bloqueio, como { $example }.
        [sink] Sua carta permite afundar um bloqueio rival, como { $example }.
    }
advice-fleet-cells = Sua frota pode ir para { $cells }.
advice-sink-cells = Você pode afundar { $cells }.
advice-empty-cell = Escolha qualquer casa vazia, como { $example }.
advice-more-cells = mais { $count }

pad-heading = { $emblem } Você é { $company } e navega { $course }.
pad-fleet = Frota `{ $cell }`
pad-blockade = Bloqueio `{ $cell }`
pad-sink = Afundar `{ $cell }`
pad-refused-for = ⚠️ Para { $player }: { $reason }
pad-pick-cell = -# Escolha uma casa.
pad-pick-blockade = -# Agora o bloqueio: escolha uma letra e depois um número.
pad-pick-letter = -# Escolha uma letra e depois um número.
pad-pick-number = -# Agora um número.
pad-confirm = -# Aperte **Confirmar** para jogar.

prompt-occasion = 🏆 { $name }
prompt-occasion-round = 🏆 { $name }, rodada { $round }
prompt-side = { $player } é { $company } e navega { $course }.

ready-starts = { $player } começa. Ritmo: { $pace }.
ready-continues = É a vez de { $player }, com { $time } no relógio.
ready-pad = -# No teclado, cada casa é uma letra e um número. O último toque joga o turno.
ready-or-called-off = { $players }: é só apertar **Vamos lá**. Senão, a partida será cancelada { $countdown }.
ready-done = -# Os dois lados apertaram “Vamos lá”.
ready-replaced = -# Esta chamada foi encerrada. Veja o tabuleiro mais recente.
ready-together = -# O jogo continua quando os dois lados apertarem com até 10 minutos de diferença.
ready-or-forfeit = { $players }: é só apertar **Vamos lá**. Quem não apertar perde por W.O. { $countdown }.

prompt-dealt = As primeiras peças foram sorteadas, para um começo equilibrado.
prompt-first-turn-counts = Em torneios, quem deixa passar o primeiro turno perde a partida.
prompt-first-turn = { $player }, **sua vez**: uma peça de frota na sua costa, { $home }.
prompt-second-turn = { $player }, **sua vez**: uma peça de frota em uma casa branca e depois um bloqueio em qualquer casa vazia.
prompt-turn = { $player }, **sua vez**.
prompt-choice =
    { $choice ->
       *[fleet] { $player }, **coloque mais uma peça de frota**.
        [blockade] { $player }, **coloque mais um bloqueio**.
        [sink] { $player }, **afunde um bloqueio rival**.
    }
prompt-choice-example =
    { $pad ->
        [yes] Toque na casa ou digite, como { $example }
       *[no] Aperte **Jogar** ou digite a casa, como { $example }
    }
prompt-example =
    { $pad ->
        [yes] -# Toque ou digite, por exemplo, { $example }
       *[no] -# Aperte **Jogar** ou digite, por exemplo, { $example }
    }
prompt-swap = Ou aperte **Trocar** para mudar de lado e ficar com essa primeira peça.
prompt-may-sail-home = As peças de { $player } cruzam o mar. Se apertar **Rumo ao porto**, eu jogo o resto.
prompt-may-claim = Nada mais segura { $player }, que pode apertar **Declarar vitória** para encerrar a partida e vencer.
prompt-sailing-home = { $player } segue rumo ao porto, então eu jogo esses turnos. Continue ou aperte **Desistir**.

prompt-clock = ⏳ { $time } por turno, prazo: { $deadline }
prompt-clock-quiet = ⏳ { $time } por turno, fora o horário de silêncio, prazo: { $deadline }
prompt-clock-banks = ⏳ { $blueberry } · { $redington } · prazo: { $deadline }
prompt-bank = { $emblem } { $time }
prompt-no-clock = -# Sem relógio. Se não houver jogada até { $deadline }, a partida será abandonada.

progress = -# Turno { $turn } · Falta cruzar: { $blueberry } · { $redington }
progress-needs =
    { $count ->
        [one] { $emblem } { $count } casa
       *[other] { $emblem } { $count } casas
    }
progress-cut-off = { $emblem } sem caminho

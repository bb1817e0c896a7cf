notice-blank-reply = Não consegui ler sua resposta, então, se era uma jogada, ela não valeu. Use `/move`, ou responda ao próprio tabuleiro com o **@** da resposta ativado.
notice-sailing-home = Você segue rumo ao porto: vou jogar cada turno seu quando chegar a vez.
notice-resumed = Estou postando o tabuleiro em { $channel }.
notice-swapped = Você trocou de lado.
notice-choice-due =
    { $choice ->
       *[fleet] Agora coloque mais uma peça de frota, como { $example }.
        [blockade] Agora coloque mais um bloqueio, como { $example }.
        [sink] Agora afunde um bloqueio rival, como { $example }.
    }
notice-cannot-post = Não tenho permissão para { $permissions } aqui, então a partida pode ser pausada. Use `/resume` quando isso se resolver.
notice-resigned = Você desistiu.
notice-called-off = O desafio foi cancelado.

premove-queued = Pré-jogada para o seu próximo turno: `{ $queued }`. Se ela não for válida na hora, o tabuleiro avisa e seu relógio corre.
premove-queued-no-swap = { premove-queued } Com ela, você abre mão da troca.
premove-cancelled = Pré-jogada cancelada.

takeback-asked = Pedido enviado ao outro lado.
takeback-done = Seu turno foi desfeito.
takeback-request =
    { $undoes_reply ->
        [yes] { $player } pede para desfazer o último turno que jogou. **Sua resposta também seria desfeita**, { $rival }. Você permite?
       *[no] { $player } pede para desfazer o último turno que jogou. Você permite, { $rival }?
    }
    -# O relógio continua correndo, e o pedido expira com este turno.
takeback-allowed =
    { $undid_reply ->
        [yes] { $rival } deixou { $player } desfazer um turno, então a resposta de { $rival } também foi desfeita.
       *[no] { $rival } deixou { $player } desfazer um turno.
    }
takeback-refused = { $rival } não deixou { $player } desfazer o turno.
takeback-lapsed = -# O pedido de { $player } para desfazer expirou sem resposta.

alert-challenged = { $player }, { $rival } desafiou você no HexRoutes: { $link }
alert-your-turn = { $player }, é sua vez contra { $rival }. Jogue até { $deadline } ({ $countdown }): { $link }
alert-your-turn-no-clock = { $player }, é sua vez contra { $rival }: { $link }
alert-how-to-move = -# Aperte **Jogar** ou responda a esta mensagem com sua jogada.
alert-running-out = ⏳ { $player }, seu turno está acabando. Jogue até { $deadline } ({ $countdown }): { $link }
alert-bank-running-out = ⏳ { $player }, seu tempo está acabando. Jogue até { $deadline } ({ $countdown }), ou você perde a partida: { $link }
alert-idle = { $player }, ainda é sua vez. Sem jogada até { $deadline } ({ $countdown }), a partida será abandonada: { $link }
alert-ready = { $player }, sua partida contra { $rival } espera por você. Aperte **Vamos lá** no tabuleiro. Seu tempo acaba { $countdown }: { $link }
alert-takeback =
    { $undoes_reply ->
        [yes] { $player }, { $rival } pede para desfazer o último turno que jogou, o que também desfaria sua resposta. Responda aqui: { $link }
       *[no] { $player }, { $rival } pede para desfazer o último turno que jogou. Responda aqui: { $link }
    }
alert-paused = ⏸️ { $player }, sua partida contra { $rival } em { $channel } está pausada porque { $cause }. { alert-how-to-resume }
alert-channel-gone = ⏸️ { $player }, sua partida contra { $rival } está pausada porque o canal ou tópico dela foi apagado. { alert-how-to-resume }
alert-how-to-resume = Para continuar, use `/resume` em um canal do servidor dela. Se ninguém usar em { $time }, a partida acaba.
alert-unreachable = ⏸️ { $player }, sua partida contra { $rival } está pausada porque não tenho onde mostrá-la a você. Use `/resume` na minha DM, se não houver outra partida lá, ou em um servidor que permita partidas com gente de fora. Se não usar em { $time }, você perde por W.O.
alert-rival-unreachable = ⏸️ { $player }, sua partida está pausada porque não consigo falar com { $rival }. Se essa pessoa não voltar em { $time }, a partida acaba e, se já tiver começado, você vence.
alert-over = { $player }, sua partida contra { $rival } acabou: { $link }
alert-over-no-link = { $player }, sua partida contra { $rival } acabou.
alert-followers = { $followers }: para quem estava seguindo, a partida acabou. { $link }
alert-followers-no-link = { $followers }: para quem estava seguindo, a partida acabou.

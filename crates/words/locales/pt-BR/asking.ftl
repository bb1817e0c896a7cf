pick-resign = De qual você quer desistir, ou qual quer cancelar?
pick-resume = Qual partida você quer retomar?
pick-end = Qual partida você quer encerrar sem resultado?
pick-replay = Qual partida você quer rever?
pick-takeback = Em qual partida você quer desfazer seu turno?
pick-premove = Isso serve para mais de uma das suas partidas, então nada mudou. Use `/premove` no canal da partida. O link está em `/games`.
pick-placeholder = Escolha uma partida
pick-about = -# { $players } · { $link }
label-anyone = qualquer pessoa
label-dm = DM
label-channel =
    { $thread ->
        [yes] tópico em #{ $channel }
       *[no] #{ $channel }
    }

confirm-resign =
    { $rated ->
        [yes] Desistir da partida **ranqueada** contra { $rival }? { $link }
       *[no] Desistir da partida contra { $rival }? { $link }
    }
confirm-own-match = Esta partida é sua, então encerrá-la conta como desistência.
confirm-move = Quer jogar `{ $typed }`? Só vale se você apertar **Jogar isso**.
confirm-move-where = Essa jogada é para qual partida? Nada foi colocado ainda. Uma **resposta** a um tabuleiro ou alerta sempre vai para a partida dele.
confirm-move-played = { $player } jogou `{ $typed }`.
confirm-cancelled = Cancelado. Nada mudou.
confirm-not-yours = Essa pergunta é para { $player }.
button-cancel = Cancelar

premove-outdated = Essa pré-jogada já saiu da fila, então nada foi cancelado. `/premove` mostra a atual.
watch-swapped = Houve troca de lados, então isso não contou. Escolha de novo.
computer-game-open = Você já tem uma partida contra o computador aqui: { $link }

chat-not-understood = Só entendo jogadas, como `c4 e7`, e meus comandos. Veja a lista em `/help`.
chat-use-command = Para isso, digite `/{ $command }` e escolha na lista que aparecer.
chat-no-match-in-dm = Não sei para qual partida é isso, então nada foi jogado. Envie como **resposta** ao alerta da partida ou ache o tabuleiro com `/games`.
chat-old-edit = Essa mensagem é de um turno anterior, então a edição não jogou nada. Envie a jogada em uma nova mensagem.
chat-role-mentioned = Você mencionou meu cargo, e o Discord não me deixa ler essas mensagens. Para me mandar uma jogada, mencione { $bot } ou responda ao tabuleiro.

resume-posted = O tabuleiro está em { $channel }.
resume-trying = Estou tentando postar o tabuleiro em { $channel }, mas ainda não saiu. `/games` mostra se a partida continua pausada.
resume-impossible = A partida continua pausada, porque { $cause }. Para movê-la, use `/resume` em um canal do servidor dela.
resume-no-strangers = Este servidor não permite partidas contra gente de outros servidores. Use `/resume` na minha DM.
resume-impossible-dm = A partida continua pausada, porque { $cause }. Quando isso se resolver, use `/resume` na minha DM.

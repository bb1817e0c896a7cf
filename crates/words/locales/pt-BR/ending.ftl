ending-route = 🏆 { $winner } **vence** { $loser } ao abrir uma rota pelo mar.
ending-stranded = 🏆 { $winner } **vence**: a frota de { $loser } encalhou, sem ter para onde ir.
ending-claimed = 🏆 { $winner } **vence**: as peças que colocou cruzam o mar, e { $loser } não tem mais como impedir.
ending-out-of-time = 🏆 { $winner } **vence**: { $loser } ficou sem tempo.
ending-resigned = 🏆 { $winner } **vence**: { $loser } desistiu.
ending-voids = 🏆 { $winner } **vence**: { $loser } perde por W.O. após três turnos anulados seguidos.
ending-stayed-away = 🏆 { $winner } **vence**: { $loser } não voltou e perde por W.O.
ending-no-show =
    { $begun ->
        [yes] 🏆 { $winner } **vence**: { $loser } não jogou o primeiro turno e perde por W.O.
       *[no] 🏆 { $winner } **vence**: { $loser } não apertou “Vamos lá” e perde por W.O.
    }

ending-both-absent = Ninguém pontua: { $players } não apertaram “Vamos lá”.
ending-organiser = A partida entre { $players } foi **interrompida** pela organização do torneio. Veja o que vale em **Classificação**.
ending-absentees-withdrawn = -# Quem faltou sai do torneio. Se ainda tiver partidas pela frente, pode voltar com **Entrar**, na classificação.
ending-no-points = -# Ninguém pontua, e no mata-mata avança quem for melhor cabeça de chave. A organização pode mudar isso com `/tournament result`.

ending-no-result =
    { $begun ->
       *[yes] A partida entre { $players } foi **abandonada**, sem resultado
        [no] **Desafio cancelado**
    }
ending-idle = { ending-no-result }: os dois lados pararam de jogar.
ending-no-move = { ending-no-result }: { $player } ficou { $time } sem jogar.
ending-never-came = { ending-no-result }: { $player } não colocou nenhuma peça.
ending-nobody-came = { ending-no-result }: ninguém colocou peças.
ending-channel-unavailable = { ending-no-result }: não consegui postar no canal.
ending-moderator = { ending-no-result }: foi decisão da moderação.
ending-bot-removed = { ending-no-result }: me removeram do servidor.
ending-not-ready = { ending-no-result }: nem todo mundo apertou “Vamos lá” a tempo.
ending-no-room = { ending-no-result }: o canal está ocupado e não consegui abrir um tópico.
ending-rival-found = Esta partida foi **deixada de lado**, sem resultado: { $player } achou rival.
ending-withdrawn = **Desafio cancelado**: { $player } voltou atrás.
ending-declined = **Desafio cancelado**: { $player } recusou.
ending-lapsed = **Desafio cancelado**: expirou sem resposta.

rating-changed = { $player } agora tem rating **{ $rating }** ({ $change })
rating-changed-provisional = { $player } agora tem rating **{ $rating }** ({ $change }, provisório)
unrated-computer = Não ranqueada: partidas contra o computador nunca contam.
unrated-abandoned = Não ranqueada: não houve resultado.
unrated-early-resignation = Não ranqueada: a desistência veio antes de cada lado jogar quatro turnos.
unrated-empty = Não ranqueada: acabou antes de os dois lados colocarem uma peça.
unrated-daily-limit = Não ranqueada: cada dupla tem direito a { $count } partidas ranqueadas em 24 horas. Partidas contra ex-participantes podem entrar na conta.

predictions-totals = Palpites da torcida: { $for_challenger } em { $challenger }, { $for_opponent } em { $opponent }.
predictions-right = Belo palpite, { $spectators }.

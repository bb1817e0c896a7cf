format-swiss = Suíço
format-league = Liga
format-knockout = Mata-mata
terms-rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
terms-weekly = toda semana
terms-monthly = todo mês

tournament-title = 🏆 **{ $name }**
tournament-starts-at = Início: { $date } ({ $countdown }).
tournament-starts-on-press = Começa quando a organização apertar **Iniciar**.
tournament-check-in = **O check-in está aberto** e fecha { $countdown }.
tournament-not-begun = Ainda não começou.
tournament-starting = A primeira rodada já vai começar.
tournament-break = A **rodada { $round } de { $rounds }** já vai começar.
tournament-round = **Rodada { $round } de { $rounds }** em andamento.
tournament-side-by-side = **{ $played } de { $games }** partidas decididas.
tournament-completed = Terminou.
tournament-no-pairing-left = Terminou mais cedo, porque não havia confrontos inéditos para todo mundo que restava.
tournament-too-few = Foi cancelado, porque havia menos de duas pessoas.
tournament-cancelled = A organização cancelou o torneio.
tournament-channel-unavailable = Foi cancelado, porque não consegui usar o canal.
tournament-lacks-threads = ⚠️ As partidas estão paradas: preciso de permissão para { $permissions } neste canal. Tento de novo a cada minuto.
tournament-threads-refused = ⚠️ As partidas estão paradas, porque o Discord não me deixa abrir um tópico aqui. Tento de novo a cada minuto.
tournament-players = Participantes: **{ $count }** de até { $most }
tournament-own-row = Você: { $row }
tournament-in-play =
    { $own ->
        [yes] Suas partidas em andamento ({ $count }): { $threads }
       *[no] Partidas em andamento ({ $count }): { $threads }
    }
tournament-spare-thread = { $name }: partida futura

entrant-not-checked-in = sem check-in
entrant-withdrawn = saiu
entrant-removed = fora, por remoção
entrant-bye = de folga
entrant-out = caiu na rodada { $round }

explain-swiss = Você joga todas as rodadas, se possível contra alguém com os mesmos pontos.
explain-league =
    { $side_by_side ->
        [yes] Você enfrenta todo mundo uma vez, com todas as partidas ao mesmo tempo.
       *[no] Você enfrenta todo mundo uma vez, uma partida após a outra.
    }
explain-knockout = Você joga até perder. Os cabeças de chave seguem o rating e, depois, a ordem de inscrição.
explain-sign-up =
    { $fast ->
        [yes] -# { $how } Cada partida tem seu tópico. Se você entrar com bastante antecedência, eu chamo para o check-in antes do início.
       *[no] -# { $how } Cada partida tem seu tópico.
    }
explain-swiss-standings = -# Vitória ou folga vale **1** ponto. O desempate segue os números entre parênteses: os pontos de quem você enfrentou (Buchholz) e depois os de quem você venceu (Sonneborn–Berger).
explain-league-standings = -# Vitória vale **1** ponto. O desempate segue os números entre parênteses: suas vitórias contra quem tem os mesmos pontos e depois os pontos de quem você venceu (Sonneborn–Berger).
crosstable-alt = Tabela de participantes, com partidas, pontos e critérios de desempate.
bracket-alt = A chave do mata-mata, com quem avançou em cada partida.

announce-check-in =
    { $name } já vai começar. Aperte **Check-in**, ou ele começa sem você.
    { $players }
announce-check-in-dm = { $name } já vai começar. Aperte **Check-in** aqui, ou ele começa sem você: { $link }
announce-result = { $name }: { $organiser } definiu um resultado. { $winner } vence { $loser }.
announce-void =
    { $knockout ->
        [yes] { $name }: { $organiser } anulou a partida entre { $players }. Avança quem for melhor cabeça de chave.
       *[no] { $name }: { $organiser } anulou a partida entre { $players }. Ninguém pontua.
    }
announce-removed = { $name }: { $organiser } removeu { $player }.
announce-cancelled = { $name }: { $organiser } cancelou o torneio.
announce-place =
    { $place ->
        [1] 🥇 { $players }
        [2] 🥈 { $players }
       *[3] 🥉 { $players }
    }
announce-place-points =
    { $points ->
        [0] { $line } · { $points } pontos
        [one] { $line } · { $points } ponto
       *[other] { $line } · { $points } pontos
    }
announce-corrected = Um resultado foi corrigido, e este pódio substitui o anterior.
announce-tie-break = -# O primeiro lugar saiu no desempate, explicado na classificação.
announce-no-podium = Ninguém pontuou, então não há pódio.
announce-series-over = -# Foi a terceira vez seguida, então ele não vai mais se repetir.

joined-sign-up =
    { $fast ->
        [yes] Você está em { $name }. A menos que comece logo, eu chamo você para o check-in.
       *[no] Você está em { $name }. Eu chamo quando for sua vez.
    }
joined-checked-in = Você está em { $name }, com check-in feito. Eu chamo você no tópico da sua partida.
joined-late = Você entra em { $name } na próxima rodada. As rodadas que já passaram não dão pontos.
joined-back = Você voltou para { $name }. As derrotas por W.O. continuam valendo.
joined-with-blocked =
    { $swiss ->
        [yes] Alguém que você bloqueou também entrou. Vocês só se enfrentam se não restar outro confronto.
       *[no] Alguém que você bloqueou também entrou, e neste formato vocês talvez tenham que se enfrentar.
    }
tournament-left = Você saiu de { $name }.
started-check-in = O check-in está aberto. A primeira rodada começa quando todo mundo chegar, ou { $countdown }.
tournament-announced = Feito. Vou anunciar em { $channel }.
tournament-unchanged = Nada mudou.
confirm-early-start = { $name } está marcado para { $date }. Iniciar agora mesmo?
confirm-leave =
    { $knockout ->
        [yes] Sair de { $name }? Você desiste da partida que tiver nele, e não pode voltar após a eliminação.
       *[no] Sair de { $name }? Você desiste das partidas que tem nele agora.
    }
confirm-cancel-tournament =
    { $repeats ->
        [yes] Cancelar { $name }? As partidas param, ninguém vence e ele não se repete. { $link }
       *[no] Cancelar { $name }? As partidas param, e ninguém vence. { $link }
    }

tournaments-title = **Torneios deste servidor**
tournaments-line =
    { $count ->
        [0] - { $name } · { $format } · { $count } participantes · { $status } { $link }
        [one] - { $name } · { $format } · { $count } participante · { $status } { $link }
       *[other] - { $name } · { $format } · { $count } participantes · { $status } { $link }
    }
tournaments-none = Este servidor não tem torneios que você possa ver. Alguém com a permissão **Gerenciar eventos** pode criar um com `/tournament create`.

tournament-needs-permission = Isso exige a permissão **Gerenciar eventos** ou **Gerenciar servidor**.
tournament-gone = Não tenho mais esse torneio.
tournament-not-found = Não achei esse torneio. Escolha um da lista que aparece ao digitar.
tournament-which = Pode ser { $names }, então não fiz nada. Inclua a opção `name` e escolha um da lista.
tournament-over = { $name } já terminou.
tournament-full = { $name } está lotado, com { $most } participantes.
tournament-already-in = Você já está em { $name }.
tournament-not-in = Você não está em { $name }.
tournament-other-not-in = { $player } não está em { $name }.
tournament-entry-closed =
    { $swiss ->
        [yes] { $name } já passou da metade, então não aceita mais ninguém.
       *[no] { $name } já começou, e só o suíço aceita inscrições atrasadas.
    }
tournament-check-in-closed = O check-in fechou, e esse torneio não aceita mais ninguém.
tournament-knocked-out = Você já está fora de { $name }.
tournament-was-removed = A organização removeu você de { $name }.
tournament-already-started = { $name } já foi iniciado.
tournament-needs-players = { $name } precisa de pelo menos duas pessoas para começar.
tournament-no-such-game = Não há confronto entre essas duas pessoas em { $name }.
tournament-own-game = Isso interromperia uma partida ranqueada que você está jogando. Termine-a, use `/resign` ou peça a outra pessoa da organização.
tournament-same-result = Esse já é o resultado da partida, então nada mudou.
tournament-result-built-on = A rodada seguinte foi montada com esse resultado, então ele não pode mais mudar.

plan-made = As inscrições para { $name } estão abertas neste canal. Aperte **Entrar** para jogar também, e **Iniciar** quando todo mundo tiver entrado.
plan-made-for = As inscrições para { $name } estão abertas neste canal. Início: { $date }. Aperte **Entrar** para jogar também.
plan-no-name = O torneio precisa de um nome visível.
plan-name-too-long = Esse nome é longo demais. O máximo é de { $most } caracteres.
plan-name-taken = Já há um torneio aberto com esse nome neste servidor. Veja em `/tournament list`.
plan-too-many = Este servidor tem { $count } torneios abertos, que é o máximo. Espere um terminar ou use `/tournament cancel`.
plan-no-clock = O torneio precisa de relógio, senão uma pessoa pode travar todo mundo. Escolha um `pace` diferente de `sem relógio`.
plan-rounds-fixed =
    { $league ->
        [yes] A liga é todos contra todos, o que já define as rodadas. Tire `rounds` ou escolha `swiss` (suíço).
       *[no] O mata-mata vai até sobrar uma pessoa, o que já define as rodadas. Tire `rounds` ou escolha `swiss` (suíço).
    }
plan-rounds-range = O suíço tem de 1 a { $most } rodadas.
plan-start-past = Esse horário já passou. Indique um mais tarde, ou tire `starts` e aperte **Iniciar**.
plan-start-too-far = Falta mais de um ano para isso. Indique uma data mais próxima.
plan-repeat-needs-start = Para repetir um torneio, preciso da primeira data. Inclua `starts`, como `sexta 20h`.
plan-every-needs-repeat = Para realizá-lo mais de uma vez, inclua a opção `repeat`. Senão, tire a palavra "toda".
plan-needs-threads = Cada partida tem seu tópico, então o torneio precisa de um canal de texto comum, e não de um tópico ou chat de voz.
plan-lacks-permissions = Não posso realizar um torneio neste canal sem permissão para { $permissions }.

start-not-understood = Não entendi esse início. Tente `sexta 20h`, `8 de janeiro 20h`, `2027-01-08 20:00 Lisboa` ou `em 2 horas`.
start-now = Para começar assim que o pessoal entrar, tire `starts` e aperte **Iniciar**.
start-ambiguous-date = Nessa data, não sei se vem primeiro o dia ou o mês. Escreva o nome do mês, como em `8 de janeiro 20h`.
start-ambiguous-hours = Isso pode ser um horário ou um tempo a partir de agora. Escreva, por exemplo, `09:00` ou `em 9 horas`.
start-no-such-date = Essa data não existe. Confira o dia e o mês.
start-wrong-weekday = Essa data cai em outro dia da semana. Confira, ou indique só um dos dois.
start-no-time = O início precisa de um horário claro, como `20:00` para a noite ou `08:00` para a manhã.
start-no-such-time = Esse horário não existe. Tente algo como `20:00` ou `20h30`.
start-no-zone = Não sei seu fuso horário. Inclua-o no horário, como em `sexta 20h Lisboa`, ou defina de vez com `/settings timezone`.
start-skipped = Os relógios são adiantados e pulam esse horário, então ele nunca chega. Escolha outro.

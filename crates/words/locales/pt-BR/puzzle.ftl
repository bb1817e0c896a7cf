puzzle-title-daily = Enigma do dia
puzzle-title = Enigma { $number }
puzzle-title-lesson = Tática { $number } de 3
puzzle-heading = 🧩 **{ $title }.** Você é { $emblem } { $company } e navega { $course }.
puzzle-task =
    { $cards ->
        [0] Ache uma jogada que vença contra qualquer defesa.
       *[other] Ache uma jogada que vença contra qualquer defesa e qualquer carta.
    }
puzzle-task-card =
    { $choice ->
       *[fleet] Coloque a peça de frota extra onde ela garante a vitória.
        [blockade] Coloque o bloqueio extra onde ele garante a vitória.
        [sink] Afunde o bloqueio certo para vencer a partida.
    }
puzzle-how = -# Use os botões ou digite `/puzzle answer:` e suas casas. Pedir dica conta como erro.
puzzle-hint =
    { $choice ->
       *[fleet] Dica: dá para vencer navegando para **{ $cell }**.
        [blockade] Dica: dá para vencer bloqueando **{ $cell }**.
        [sink] Dica: afunde o bloqueio em **{ $cell }**.
    }
puzzle-right = ✅ Isso mantém a vitória.
puzzle-wrong-lost = ❌ Assim você perde: depois desta resposta, o outro lado força a vitória.
puzzle-wrong-unsure = ❌ Isso deixa escapar a vitória certa: agora o outro lado pode vencer, ao menos com sorte nas cartas.
puzzle-resume = Sua próxima tentativa começa logo antes desse turno.
puzzle-solved = ✅ **Resolvido.** O outro lado não tem mais defesa, e o resto vai de vento em popa.
puzzle-solved-spans = ✅ **Resolvido.** Suas peças cruzam o mar, então é só seguir rumo ao porto.
puzzle-solved-won = ✅ **Resolvido.** Você venceu.
puzzle-revealed = Essa é a solução.
puzzle-about =
    { $theme ->
        [bridge] Tema: cortar uma ponte.
        [double] Tema: ameaça dupla.
        [stranding] Tema: encalhe.
        [card] Tema: usar uma carta.
        [defence] Tema: deter uma ameaça.
       *[crossing] Tema: garantir a travessia.
    } Dificuldade: cerca de { $difficulty }.
puzzle-rating = Seu rating de enigmas agora é **{ $rating }** ({ $change }).
puzzle-streak =
    { $count ->
        [one] 🔥 Sua sequência começou: 1 dia.
       *[other] 🔥 Sua sequência é de { $count } dias.
    }
puzzle-no-streak = Isto não conta para a sua sequência, porque você viu a solução ou o dia já passou.
puzzle-teaching =
    { $theme ->
       *[double] Quando sua frota e seus bloqueios ligam suas duas margens, nada segura você. Uma ameaça dupla deixa dois jeitos de ligá-las, e o outro lado não consegue bloquear ambos.
        [bridge] Duas peças com duas casas entre elas formam uma ponte: se você ocupa uma casa, o outro lado ocupa a outra. Ela é cortada quando você tem as duas.
        [stranding] Não é preciso cruzar para vencer. Cerque a frota rival com menos espaço que o seu, e ela fica sem casas primeiro.
    }
puzzle-none-open = Você não tem nenhum enigma aberto. Pegue um com `/puzzle`.
puzzle-unreadable = Não entendi isso como jogada. Indique as casas, primeiro a da frota, como `c4 e7`. Não contou como erro.
puzzle-illegal = { $reason } Não contou como erro.

puzzle-shared =
    { $tries ->
        [one] 🧩 { $player } resolveu o enigma do dia de primeira.
       *[other] 🧩 { $player } resolveu o enigma do dia em { $tries } tentativas.
    }
puzzle-shared-hinted = 🧩 { $player } resolveu o enigma do dia com uma dica.
puzzle-shared-streak = 🔥 { $count } dias seguidos.
puzzle-not-shared = Só dá para compartilhar um enigma que você resolveu sem ver a solução.
post-needs-permission = Você não pode enviar mensagens neste canal, então não posso postar isso por você.

daily-title = 🧩 **Enigma do dia.** { $emblem } { $company } joga e vence. Só você vê suas respostas.
daily-solver = { $player } 🔥{ $count }
daily-solvers = O de ontem foi resolvido por { $solvers }.
daily-more-solvers = mais { $count }
daily-server-streak =
    { $count ->
        [one] A sequência deste servidor começou: 1 dia.
       *[other] Este servidor resolveu o enigma por { $count } dias seguidos.
    }
daily-off = O enigma do dia não é postado aqui. Para começar, use `/admin puzzle hour:` no canal desejado.
daily-on = O enigma do dia sai em { $channel }, no horário { $hour }:00 (fuso { $zone }). Próximo: { $date }.
daily-needs-zone = Diga qual é o fuso dessa hora, com a opção `timezone`.
daily-cannot-post = Não tenho permissão para { $permissions } neste canal, então nada mudou.

explore-heading = **Explorando.** Você joga pelos dois lados, e só você vê.
explore-no-such-turn =
    { $count ->
        [0] Essa partida não tem nenhum turno.
        [one] Essa partida só tem 1 turno.
       *[other] Essa partida só tem { $count } turnos.
    }
explore-gone = Esse tabuleiro não está mais aberto. Abra de novo com `/explore` ou pela revisão.
explore-hint = Eu jogaria **{ $typed }**, e dou { $chance }% a { $company }.
retry-heading = **Refazer.** Você é { $emblem } { $company }, e o computador responde.
retry-task = Ache uma jogada melhor que **{ $played }**, ou continue como quiser.
retry-found = ✅ Essa é tão boa quanto a minha: dá { $chance }% a você.
retry-missed = ❌ Essa dá { $chance }% a você, e a melhor dá { $best }%. Desfaça para tentar de novo, ou continue.

flaw-missed-win = Deixou passar uma jogada que decide a partida.
flaw-gamble = Tirou uma carta, quando as chances eram melhores sem ela.
flaw-allowed-win = Deixou o outro lado decidir a partida com `{ $reply }`.
flaw-cut-off = Deixou o outro lado cortar todos os caminhos com `{ $reply }`.
flaw-missed-card = Deixou passar uma casa da sorte em que a carta compensava.
flaw-key-cell = Deixou { $cell } para o outro lado, que pode ocupá-la com `{ $reply }`.
flaw-detour =
    { $count ->
        [one] Após `{ $reply }`, a travessia fica uma casa mais longa que o necessário.
       *[other] Após `{ $reply }`, a travessia fica { $count } casas mais longa que o necessário.
    }
flaw-left-open =
    { $count ->
        [one] Após `{ $reply }`, o caminho rival fica uma casa mais curto do que deveria.
       *[other] Após `{ $reply }`, o caminho rival fica { $count } casas mais curto do que deveria.
    }
flaw-position = Dá ao outro lado uma resposta forte: `{ $reply }`.
flaw-unclear = Tira menos proveito da carta.

challenge-invitation =
    { $rematch ->
        [yes] ⚓ { $challenger } desafia { $opponent } para uma revanche.
       *[no] ⚓ { $challenger } desafia { $opponent } no **HexRoutes**.
    }
challenge-open =
    { $rematch ->
        [yes] ⚓ { $challenger } desafia qualquer pessoa para uma revanche.
       *[no] ⚓ { $challenger } desafia qualquer pessoa no **HexRoutes**.
    }
challenge-free =
    { $swap ->
        [yes] -# Começar é uma vantagem. Quem desafiou pode sortear uma abertura equilibrada, no lugar da troca.
       *[no] -# Começar é uma vantagem. Quem desafiou pode sortear uma abertura equilibrada.
    }
challenge-dealt = -# A partida já começa com algumas peças, em posição equilibrada.
challenge-expires = -# Expira { $countdown }. Primeira vez? `/help` tem uma lição de dois minutos.
challenge-twin-public = { $player }, esta é a partida que você procura. Aperte **Aceitar** para jogar.
challenge-role = { $role }, alguém topa uma partida?
challenge-closed = -# { $challenger } desafiou { $opponent }.
challenge-open-closed = -# { $challenger } fez um desafio aberto.
challenge-accepted = ⚓ { $challenger } contra { $opponent }.
challenge-accepted-elsewhere = ⚓ { $challenger } contra { $opponent } em { $channel }.
challenge-thread-players = { $first } contra { $second }
challenge-thread-name = Partida { $number } de HexRoutes

terms-size = { $size } × { $size }
terms-first = { $player } começa
terms-first-anyone = quem aceitar começa
terms-chance = cartas da sorte
terms-dealt = abertura sorteada
terms-swap = regra da troca
terms-rated = ranqueada

challenge-sent = Desafio enviado.
challenge-game-on = Valendo!
challenge-twin-private =
    Desafio enviado. { $player } já procura uma partida assim, e vocês podem jogar agora: { $link }
    -# { $terms }
challenge-not-posted = Seu desafio foi cancelado, porque não consegui postá-lo neste canal: { $cause }.
challenge-not-posted-yet = Seu desafio está salvo, mas o Discord ainda não me deixou postá-lo. Vou continuar tentando.
challenge-text-boards = Sem permissão para { $permissions }, os tabuleiros aqui saem em texto.
challenge-no-thread = Sem permissão para { $permissions }, a partida fica neste canal.
challenge-computer-unrated = Partidas contra o computador não são ranqueadas.
challenge-no-clock-unrated = Partidas sem relógio não são ranqueadas.
challenge-dealt-no-swap = A abertura sorteada já é equilibrada, então não há troca.
challenge-thread-required = Ela terá um tópico mesmo assim, porque o servidor exige ou o canal está ocupado.

challenge-oneself = Não dá para se desafiar. Indique outra pessoa, ou me indique para jogar contra o computador.
challenge-another-bot = Esse bot não joga HexRoutes. Me indique para jogar contra o computador.
challenge-level-for-person = `level` é para partidas contra o computador. Tire essa opção ou me indique como oponente.
challenge-person-in-dm = Na DM só dá para jogar contra o computador. Desafie pessoas em um servidor.
challenge-not-here = Neste servidor, as partidas são em { $channels }.
challenge-cannot-post = Não posso postar tabuleiros aqui sem permissão para { $permissions }. Fale com a moderação ou tente outro canal.
challenge-busy = Já há uma partida em andamento aqui. Termine-a antes ou use outro canal.
challenge-busy-no-thread = Já há uma partida em andamento aqui, e não posso abrir um tópico sem permissão para { $permissions }. Tente outro canal.
challenge-unwanted = { $player } não está aceitando este desafio.
challenge-too-often = Foram desafios demais em um minuto. Tente de novo { $countdown }.
challenge-already-offered = Seu desafio a { $player } continua aberto: { $link } Para mudar as condições, retire-o antes.
challenge-already-received = { $player } já desafiou você. Aceite ou recuse antes: { $link }
challenge-just-declined = { $player } acabou de recusar. Você pode pedir de novo { $countdown }, ou essa pessoa pode desafiar você agora.
challenge-withdrawn-too-often = Você retirou vários desafios a { $player }. Pode pedir de novo { $countdown }.
challenge-too-many = Você tem { $count } partidas e desafios em aberto, que é o máximo. Antes, termine uma ou use `/resign`.
challenge-rival-gone = A outra pessoa saiu do HexRoutes. Use `/challenge` para achar mais alguém.
challenge-rematch-pending = Seu pedido de revanche já foi feito.

link-player = Quem tiver este link pode jogar por você, então não o compartilhe. Pedir outro desativa este.
link-viewer = Este link é só seu. Pedir outro desativa este.
link-life = -# Ele expira após { $time } sem uso.
link-off = O tabuleiro web está desativado. Ainda dá para fazer tudo aqui no chat.
link-players-only = Uma partida entre servidores só pode ser aberta por quem joga nela.
link-cannot-see = Você não vê o canal onde isso é jogado, então não pode abrir.
position-shared = { $player } compartilhou uma posição. { $status }

web-link-unknown = Este link expirou ou foi substituído por outro. Aperte “Abrir tabuleiro” no Discord para receber um novo.
web-link-ended = Este link foi desativado, porque você pediu outro ou apagou seus dados. Aperte “Abrir tabuleiro” no Discord para receber um novo.
web-gone = Esse desafio ou partida acabou, e não guardei nada.
web-moved = Esta partida mudou de canal. Se você a vê por lá, aperte “Abrir tabuleiro” nela.
web-bad-message = A página enviou algo que não consigo ler. Recarregue-a.
web-message-too-long = A página enviou mais que o limite de { $kib } KiB de uma vez. Recarregue-a.
web-too-many-pages = Você tem { $count } tabuleiros abertos, que é o limite. Feche um, e este se conecta.
web-crowded = Há tabuleiros demais abertos agora. Tentando de novo. Você sempre pode jogar no Discord.
web-too-fast = A página fez pedidos rápido demais. Tentando de novo.
web-not-serving = O bot está iniciando ou em espera. Recarregue a página daqui a pouco.
web-restarting = O bot está iniciando. Tentando de novo.
web-database-away = Estou sem acesso ao banco de dados, então os relógios estão parados. Tentando de novo.

web-only-watching = Você está assistindo a esta partida, então não pode jogar nela.
web-stale = A partida avançou antes de isso chegar, então não valeu.
web-not-now = Não dá para fazer isso agora.
web-not-begun = A partida ainda não começou.
web-after-the-end = O tabuleiro de análise abre quando a partida acabar.
web-rematch-in-chat = Este link não leva à revanche. No Discord, aperte “Revanche” e depois “Abrir tabuleiro”.
web-rematch-over = A revanche já acabou.
web-cannot-share = Só dá para compartilhar uma posição com um link seu, do Discord. Mas você pode copiar o registro dela.
web-cannot-post = Este link não pode postar no canal. Se você pode escrever lá, aperte “Abrir tabuleiro” no Discord para receber um novo.
web-not-posted = Não consegui postar no canal. Compartilhe por link.

web-unnamed = Participante
web-your-first-turn = Sua vez: toque numa casa branca da sua costa.
web-your-turn = Sua vez: toque numa casa branca e navegue.
web-your-choice =
    { $choice ->
       *[fleet] Bons ventos: toque numa casa branca e navegue de novo.
        [blockade] Tesouro perdido: toque em mais uma casa vazia e bloqueie.
        [sink] Corsários: toque num bloqueio rival e afunde-o.
    }
web-rivals-turn = Vez de { $company }. Você pode pré-jogar.
web-premove-queued = Vez de { $company }. Sua pré-jogada está na fila.
web-sailing-home = Você segue rumo ao porto, então eu jogo seus turnos.
web-takeback-asked = O outro lado pede para desfazer o último turno que jogou.
web-press-ready = Aperte “Vamos lá” quando puder jogar.
web-awaiting-ready = O jogo continua quando os dois lados confirmarem.
web-awaiting-answer = Aguardando o desafio ser aceito.
web-paused = Esta partida está pausada. Veja o motivo no Discord e use /resume lá para continuar.
web-may-swap = Ou troque, para ficar com a primeira peça.
web-swapped = Houve troca de companhias.
web-rematch-accept = Aceitar revanche
web-die-face = { $face }: { $direction }

web-chances = { board-blueberry } { $blueberry }%, { board-redington } { $redington }%
web-bad-record = Não consigo abrir esse registro: { $reason }
web-you-are = Você é { $company }

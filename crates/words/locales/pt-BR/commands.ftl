command-challenge = Desafie alguém específico, qualquer pessoa ou o computador no HexRoutes
command-challenge-opponent = Contra quem. Deixe em branco para qualquer pessoa, ou me escolha para enfrentar o computador
command-challenge-pace = Tempo por turno, um banco como 3m+5s (3m para cada, mais 5s por turno) ou sem relógio. Padrão: 1d
command-challenge-size = Casas por lado (padrão: 11)
command-challenge-chance = Jogar com cartas da sorte (padrão: sim)
command-challenge-rated = Valer para o rating deste servidor
command-challenge-swap = Deixar quem joga em segundo ficar com a primeira peça (padrão nas ranqueadas)
command-challenge-thread = Jogar em um tópico próprio
command-challenge-level = A força do computador, de 1 a 5 (padrão: 2)
command-challenge-first = Quem começa (padrão: sorteio)
command-challenge-opening = livre: tabuleiro vazio. sorteada: posição equilibrada, já com algumas peças

command-seek = Espere alguém que queira a mesma partida. É ranqueada, com abertura equilibrada
command-seek-pace = Tempo por turno, ou um banco como 3m+5s. Padrão: 1d
command-seek-size = Casas por lado (padrão: 11)
command-seek-anywhere = Aceitar também rival de outro servidor, que só vê suas jogadas e seu nome de exibição

command-move = Jogue seu turno, por exemplo: frota c4 bloqueio e7
command-move-move = A casa da frota e a casa do bloqueio, como c4 e7

command-premove = Deixe seu próximo turno na fila, ou veja e cancele o que está nela
command-premove-move = O que jogar quando chegar sua vez, como c4 e7, ou cancelar

command-takeback = Peça permissão ao outro lado para desfazer seu último turno

command-board = Veja o tabuleiro da partida deste canal
command-board-text = Em palavras e letras, em vez de imagem

command-hint = Receba uma sugestão de jogada na partida contra o computador

command-games = Liste suas partidas, os desafios abertos e as partidas em andamento neste servidor

command-resign = Desista de uma partida ou cancele um desafio
command-resign-match = Qual, se não for neste canal

command-resume = Poste de novo o tabuleiro, ou traga uma partida pausada para este canal
command-resume-match = Qual, se não for neste canal

command-record = Receba o registro da partida deste canal em arquivo de texto

command-history = Veja suas partidas encerradas
command-history-opponent = Só partidas contra esta pessoa

command-puzzle = Resolva o enigma do dia, e depois outros do seu nível. Só você vê
command-puzzle-answer = Sua jogada no enigma aberto, como c4 e7
command-explore = Teste outras jogadas de uma partida encerrada, em um tabuleiro que só você vê
command-explore-match = Uma das suas partidas encerradas (padrão: a última)
command-explore-record = Um registro colado
command-explore-file = Um registro em arquivo de texto
command-explore-turn = Começar após este número de turnos (padrão: o último)
command-admin-puzzle = Agende o enigma do dia neste canal, ou veja quando ele sai
command-admin-puzzle-hour = A hora do dia, de 0 a 23
command-admin-puzzle-timezone = O fuso dessa hora, como São Paulo (padrão: o seu)
command-admin-puzzle-off = Parar de postar
command-replay = Poste uma partida como animação, ou veja passo a passo em particular
command-replay-match = Uma das suas partidas encerradas (padrão: a última)
command-replay-record = Um registro colado
command-replay-file = Um registro em arquivo de texto
command-replay-steps = Ver passo a passo, em particular

command-profile = Veja resultados, sequência, confrontos diretos e ratings
command-profile-player = O perfil de quem (padrão: o seu)

command-leaderboard = Veja quem joga melhor neste servidor
command-leaderboard-table = Só os ratings, só as vitórias ou só as vitórias do mês
command-leaderboard-public = Postar para todo mundo ver

command-tournament = Organize, jogue ou acompanhe um torneio

command-tournament-create = Abra as inscrições de um torneio neste canal
command-tournament-create-name = O nome, com até 50 caracteres
command-tournament-create-format = suíço: todos jogam toda rodada. liga: todos contra todos, até 12. mata-mata: perdeu, saiu
command-tournament-create-pace = Tempo por turno, ou um banco como 3m+5s. Padrão: 1d
command-tournament-create-size = Casas por lado (padrão: 11)
command-tournament-create-rounds = No suíço, de 1 a 20. Padrão: o bastante para sobrar só uma pessoa invicta
command-tournament-create-starts = Como sexta 20h, 8 de janeiro 20h Lisboa ou em 2 horas. Deixe em branco para apertar Iniciar
command-tournament-create-repeat = Repetir no mesmo horário toda semana ou todo mês
command-tournament-create-rated = Fazer as partidas valerem para o rating deste servidor

command-tournament-standings = Veja a classificação de um torneio e suas partidas nele
command-tournament-standings-name = Qual, se houver vários

command-tournament-list = Liste os torneios deste servidor

command-tournament-withdraw = Saia de um torneio ou, se for da organização, remova alguém
command-tournament-withdraw-name = Qual, se houver vários
command-tournament-withdraw-player = Para a organização: quem remover. A pessoa não poderá voltar

command-tournament-result = Para a organização: defina ou corrija o resultado de uma partida, em público
command-tournament-result-winner = Quem fica com a vitória
command-tournament-result-loser = Quem jogou do outro lado
command-tournament-result-void = Não dar ponto a ninguém. No mata-mata, avança quem for melhor cabeça de chave
command-tournament-result-name = Qual torneio, se houver vários

command-tournament-cancel = Para a organização: cancele um torneio, em público
command-tournament-cancel-name = Qual, se houver vários

command-help = Aprenda HexRoutes em dois minutos e veja o que sei fazer

command-rules = Leia as regras e veja as cinco cartas

command-settings = Veja ou mude seus alertas, seu horário de silêncio e quem pode desafiar você
command-settings-alerts = Como saber dos seus turnos, desafios e resultados
command-settings-quiet_from = A hora em que começa seu horário de silêncio, como 23
command-settings-quiet_until = A hora em que ele acaba, até 10 horas depois. Repita a mesma hora para desativar
command-settings-timezone = Seu fuso, para silêncio e torneios: digite uma cidade ou escolha um que mostre sua hora
command-settings-language = O idioma das minhas respostas privadas e alertas. O automático segue o seu Discord
command-settings-challenges = Se as pessoas podem desafiar você
command-settings-block = Recusar desafios desta pessoa
command-settings-unblock = Voltar a receber desafios desta pessoa

command-forgetme = Apague o que guardo sobre você

command-admin = Verifique, configure e modere o HexRoutes neste servidor

command-admin-check = Veja quais permissões me faltam neste canal

command-admin-tables = Tire um membro dos rankings, coloque de volta ou veja quem está fora
command-admin-tables-remove = Quem tirar, por nome ou ID de usuário
command-admin-tables-restore = Quem colocar de volta

command-admin-end = Encerre uma partida sem resultado. Se for sua, conta como desistência
command-admin-end-match = Qual, se não for neste canal

command-admin-settings = Veja ou mude onde e como as partidas são jogadas
command-admin-settings-allow = Incluir um canal entre os permitidos. Com a lista vazia, todos são
command-admin-settings-disallow = Tirar um canal da lista
command-admin-settings-allow_all = Esvaziar a lista, o que permite todos os canais
command-admin-settings-pace = O ritmo dos desafios que não indicam um
command-admin-settings-size = O tamanho dos desafios que não indicam um
command-admin-settings-rated = Ranquear partidas entre pessoas, a menos que o desafio diga que não
command-admin-settings-opening = A abertura dos desafios que não indicam uma. A sorteada é equilibrada
command-admin-settings-threads = Criar um tópico para cada partida
command-admin-settings-strangers = Deixar os membros jogarem com gente de outros servidores aqui, e não só nas DMs
command-admin-settings-language = O idioma das novas mensagens públicas. O automático segue quem as inicia
command-admin-settings-role = Cargo a mencionar quando alguém busca rival, no máximo uma vez por hora
command-admin-settings-no_role = Parar de mencionar esse cargo

### Model-made, and not yet reviewed by a native speaker.

# fleet = frota
# fleet piece = peça de frota
# blockade = bloqueio
# sink = afundar
# cell = casa
# chance spot = casa da sorte
# home side = costa
# company = companhia
# Trade Winds = Bons ventos
# Sunken Treasure = Tesouro perdido
# Privateers = Corsários
# Storm = Tempestade
# Kraken = Kraken
# turn = turno (your turn = sua vez)
# move = jogada
# void = anulado
# stranded = frota encalhada (stranding = encalhe)
# route = rota
# swap = troca
# dealt opening = abertura sorteada
# premove = pré-jogada
# takeback = desfazer (the request = pedido para desfazer)
# sail home = rumo ao porto
# claim = declarar vitória
# resign = desistir
# forfeit = W.O.
# pace = ritmo
# time bank = banco de tempo
# rated = ranqueada
# rating = rating
# match = partida
# rematch = revanche
# rival = rival (your rival = o outro lado, which shows no gender)
# challenge = desafio
# seek = busca
# ready check = chamada (its button = Vamos lá, which shows no gender)
# thread = tópico
# tournament = torneio
# organiser = a organização
# Swiss = suíço
# knockout = mata-mata
# league = liga
# seed = cabeça de chave
# bye = folga (bye on pictures, which have room for three letters)
# check-in = check-in
# standings = classificação
# leaderboard = ranking
# puzzle = enigma
# streak = sequência
# review = revisão
# record = registro
# quiet hours = horário de silêncio
# pad = teclado
# board = tabuleiro
# link = link

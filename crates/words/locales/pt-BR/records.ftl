record-too-long = o registro passa do limite de { $kib } KiB
record-empty = o registro está vazio: ele começa com uma configuração, como 11 blueberry chance
record-bad-setup = o registro deve começar com uma configuração: { $reason }
record-unreadable-step = passo { $number }: { $reason }
record-illegal-step = passo { $number } ({ $step }): { $reason }

record-not-a-cell = "{ $found }" não é uma casa, como c4
record-not-a-card = "{ $found }" não é uma carta: winds, treasure, privateers, storm ou kraken
record-not-a-die-face = "{ $found }" não é uma face do dado, de 1 a 6
record-not-a-step = "{ $found }" não é um passo, como fleet c4, blockade e7, card storm, die 3 ou void
record-not-a-setup = "{ $found }" não é uma configuração, como 11 blueberry chance
record-not-a-size = "{ $found }" não é um tamanho de tabuleiro: 7, 9, 11 ou 13
record-not-a-company = "{ $found }" não é uma companhia: blueberry ou redington
record-not-a-variant = "{ $found }" não é uma variante: chance ou plain

record-game-over = a partida acabou
record-fleet-due = é hora de uma peça de frota
record-blockade-due = é hora de um bloqueio
record-card-due = é hora de tirar uma carta
record-die-due = é hora de rolar o dado
record-sink-due = é hora de afundar um bloqueio rival
record-off-board = { $cell } fica fora do tabuleiro
record-not-home = { $cell } não fica na costa da companhia, onde vai a primeira peça de frota
record-not-adjacent = { $cell } não fica junto à frota da companhia
record-holds-fleet = { $cell } já tem uma peça de frota
record-blockaded = { $cell } tem um bloqueio
record-no-rival-blockade = { $cell } não tem bloqueio rival
record-card-gone = a carta { $card } já saiu

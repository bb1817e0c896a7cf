picture-match-over = Fim
picture-replay = Replay

picture-fleet-due = joga
picture-blockade-due = bloqueia
picture-card-due = tira carta
picture-die-due = rola o dado
picture-extra-fleet-due = navega mais
picture-sink-due = afunda um
picture-unconfirmed = a confirmar
picture-won-by-route = vence por rota
picture-won-by-stranding = vence por encalhe
picture-match-won = vence a partida
picture-no-result = sem resultado
picture-turn = turno { $number }

picture-treasure = Tesouro

picture-cards-title = Cartas da Sorte
picture-winds-effect = Mais uma peça de frota.
picture-treasure-effect = Ponha mais um bloqueio.
picture-privateers-effect = Afunde um bloqueio rival.
picture-storm-effect = Seu novo bloqueio deriva uma casa.
picture-kraken-effect = Seus bloqueios vizinhos afundam.

picture-chances-title = Chance de vencer
picture-chances-axis = Chance de Blueberry a cada turno
picture-ratings-title = Rating
picture-ratings-axis = Ranqueadas
picture-ratings-legend = { $pool } { $rating }

picture-round = R{ $number }
picture-bye = bye
picture-points = Pts
picture-buchholz = BH
picture-head-to-head = CD
picture-sonneborn-berger = SB
picture-swiss-legend =
    +5: venceu quem está na linha 5.   -5: perdeu.
    BH: pontos de rivais.   SB: pontos de quem derrotou.
picture-league-legend =
    1: a linha venceu a coluna.   0: não venceu.
    CD: confronto direto.   SB: pontos de quem derrotou.
picture-top = Top { $count } de { $players } participantes
picture-last = { $count } restantes de { $players }
picture-unnamed = Nº { $seed }

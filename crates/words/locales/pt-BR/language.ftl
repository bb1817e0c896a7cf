language-name = Português (Brasil)

typing-fleet = frota, navio, navegar
typing-blockade = bloqueio, bloquear, bloqueia
typing-sink = afundar, afunda, afunde
typing-fillers = e, depois, então, em, na, para, pra
typing-courtesies = por, favor, pfv, obrigado, obrigada, valeu

choice-auto = automático
choice-none = sem relógio
choice-ping = menção
choice-dm = mensagem direta
choice-silence = silêncio
choice-free = livre
choice-dealt = sorteada
choice-me = eu
choice-rival = rival
choice-random = sorteio
choice-swiss = suíço
choice-league = liga
choice-knockout = mata-mata
choice-weekly = semanal
choice-monthly = mensal
choice-ratings = ratings
choice-wins = vitórias
choice-month = este mês

language-name = Español

typing-fleet = flota, barco, nave, navío, navegar
typing-blockade = bloqueo, bloquear, bloquea
typing-sink = hundir, hundo, hunde
typing-fillers = y, luego, después, en, hacia, hasta
typing-courtesies = por, favor, porfa, gracias, hola

choice-auto = automático
choice-none = sin reloj
choice-ping = mención
choice-dm = mensaje directo
choice-silence = silencio
choice-free = libre
choice-dealt = sorteada
choice-me = yo
choice-rival = mi rival
choice-random = al azar
choice-swiss = suizo
choice-league = liga
choice-knockout = eliminatoria
choice-weekly = cada semana
choice-monthly = cada mes
choice-ratings = puntuaciones
choice-wins = victorias
choice-month = este mes

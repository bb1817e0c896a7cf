language-name = Français

typing-fleet = flotte, navire, bateau, naviguer, navigue
typing-blockade = blocus, bloquer, bloque
typing-sink = couler, coule
typing-fillers = à, et, puis, ensuite, en, sur, vers
typing-courtesies = merci, stp, svp, salut, bonjour

choice-auto = automatique
choice-none = sans chrono
choice-ping = mention
choice-dm = message privé
choice-silence = silence
choice-free = libre
choice-dealt = imposée
choice-me = moi
choice-rival = mon adversaire
choice-random = au hasard
choice-swiss = système suisse
choice-league = championnat
choice-knockout = élimination directe
choice-weekly = chaque semaine
choice-monthly = chaque mois
choice-ratings = cotes
choice-wins = victoires
choice-month = ce mois-ci

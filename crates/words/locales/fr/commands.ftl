command-challenge = Défie quelqu'un ou l'ordinateur à HexRoutes, ou lance un défi ouvert
command-challenge-opponent = Ton adversaire. Laisse vide pour un défi ouvert, ou choisis-moi pour l'ordinateur
command-challenge-pace = Temps par tour, réserve comme 3m+5s (3m par camp, plus 5s par tour) ou sans chrono. 1d par défaut
command-challenge-size = Cases par côté (11 par défaut)
command-challenge-chance = Jouer avec les cartes chance (oui par défaut)
command-challenge-rated = Compter la partie pour les cotes du serveur
command-challenge-swap = Permettre au second camp de prendre le premier navire (oui en partie classée)
command-challenge-thread = Jouer dans un fil à part
command-challenge-level = La force de l'ordinateur, de 1 à 5 (2 par défaut)
command-challenge-first = Qui commence (au hasard par défaut)
command-challenge-opening = libre : plateau vide. imposée : position équilibrée, quelques pièces déjà posées

command-seek = Attends quelqu'un qui veut la même partie. Elle est classée, avec une ouverture équilibrée
command-seek-pace = Temps par tour, ou réserve comme 3m+5s. 1d par défaut
command-seek-size = Cases par côté (11 par défaut)
command-seek-anywhere = Accepter aussi quelqu'un d'un autre serveur, qui ne voit que tes coups et ton nom d'affichage

command-move = Joue ton tour, par exemple : flotte c4 blocus e7
command-move-move = La case de ton navire et celle de ton blocus, comme c4 e7

command-premove = Prépare ton prochain tour, ou consulte et annule ton précoup
command-premove-move = Le coup à jouer quand ton tour viendra, comme c4 e7, ou annuler

command-takeback = Demande à ton adversaire de te laisser reprendre ton dernier coup

command-board = Affiche le plateau de la partie de ce salon
command-board-text = En mots et en lettres plutôt qu'en image

command-hint = Demande une suggestion dans ta partie contre l'ordinateur

command-games = Liste tes parties, ainsi que les défis ouverts et les parties en cours du serveur

command-resign = Abandonne une partie, ou annule un défi
command-resign-match = La partie ou le défi, si ce n'est pas dans ce salon

command-resume = Republie le plateau d'une partie, ou déplace ici une partie en pause
command-resume-match = Laquelle, si elle n'est pas dans ce salon

command-record = Récupère le relevé de la partie de ce salon en fichier texte

command-history = Parcours tes parties terminées
command-history-opponent = Seulement les parties contre cette personne

command-puzzle = Résous le problème du jour, puis d'autres à ton niveau. Personne d'autre ne le voit
command-puzzle-answer = Ton coup dans le problème en cours, comme c4 e7
command-explore = Essaie d'autres coups dans une partie terminée, sur un plateau privé
command-explore-match = Une de tes parties terminées (la dernière par défaut)
command-explore-record = Un relevé collé
command-explore-file = Un relevé en fichier texte
command-explore-turn = Commencer après ce nombre de tours (le dernier par défaut)
command-admin-puzzle = Fais publier le problème du jour dans ce salon, ou consulte son horaire
command-admin-puzzle-hour = L'heure de la journée, de 0 à 23
command-admin-puzzle-timezone = Le fuseau de cette heure, comme Paris (le tien par défaut)
command-admin-puzzle-off = Ne plus le publier
command-replay = Publie une partie en animation, ou revois-la pas à pas en privé
command-replay-match = Une de tes parties terminées (la dernière par défaut)
command-replay-record = Un relevé collé
command-replay-file = Un relevé en fichier texte
command-replay-steps = La revoir plutôt pas à pas, en privé

command-profile = Affiche résultats, série, face-à-face et cotes
command-profile-player = Le profil à afficher (le tien par défaut)

command-leaderboard = Affiche le haut du classement du serveur
command-leaderboard-table = Seulement les cotes, les victoires, ou les victoires du mois
command-leaderboard-public = Le publier pour tout le monde

command-tournament = Organise, rejoins ou suis un tournoi

command-tournament-create = Ouvre les inscriptions d'un tournoi dans ce salon
command-tournament-create-name = Son nom, en 50 caractères au plus
command-tournament-create-format = suisse : on joue chaque ronde. championnat : tous contre tous, 12 max. élimination : qui perd sort
command-tournament-create-pace = Temps par tour, ou réserve comme 3m+5s. 1d par défaut
command-tournament-create-size = Cases par côté (11 par défaut)
command-tournament-create-rounds = En système suisse, de 1 à 20. Par défaut, assez pour qu'une seule personne reste invaincue
command-tournament-create-starts = Comme vendredi 20h, 8 janvier 20h Paris ou dans 2 heures. Laisse vide pour appuyer sur Lancer
command-tournament-create-repeat = Le refaire à la même heure chaque semaine ou chaque mois
command-tournament-create-rated = Compter ses parties pour les cotes du serveur

command-tournament-standings = Affiche le classement d'un tournoi, et tes parties
command-tournament-standings-name = Lequel, s'il y en a plusieurs

command-tournament-list = Liste les tournois du serveur

command-tournament-withdraw = Quitte un tournoi, ou exclus quelqu'un si tu l'organises
command-tournament-withdraw-name = Lequel, s'il y en a plusieurs
command-tournament-withdraw-player = Pour l'organisation : qui exclure. Cette personne ne pourra pas revenir

command-tournament-result = Pour l'organisation : fixe ou corrige publiquement le résultat d'une partie
command-tournament-result-winner = Qui remporte la partie
command-tournament-result-loser = Son adversaire
command-tournament-result-void = Ne donner le point à personne. En élimination directe, la meilleure tête de série passe
command-tournament-result-name = Quel tournoi, s'il y en a plusieurs

command-tournament-cancel = Pour l'organisation : annule publiquement un tournoi
command-tournament-cancel-name = Lequel, s'il y en a plusieurs

command-help = Apprends HexRoutes en deux minutes, et découvre ce que je sais faire

command-rules = Lis les règles et découvre les cinq cartes

command-settings = Consulte ou change tes alertes, tes heures calmes et qui peut te défier
command-settings-alerts = Comment te prévenir de tes tours, défis et résultats
command-settings-quiet_from = L'heure où commencent tes heures calmes, comme 23
command-settings-quiet_until = L'heure où elles finissent, 10 h plus tard au plus. Deux fois la même heure les désactive
command-settings-timezone = Ton fuseau (heures calmes, tournois) : tape une ville, ou choisis-en une qui affiche ton heure
command-settings-language = La langue de mes réponses privées et alertes. En automatique, celle de ton Discord
command-settings-challenges = Autoriser ou non les gens à te défier
command-settings-block = Refuser les défis de cette personne
command-settings-unblock = Accepter à nouveau les défis de cette personne

command-forgetme = Supprime ce que je conserve sur toi

command-admin = Vérifie, configure et modère HexRoutes sur ce serveur

command-admin-check = Liste les permissions qui me manquent dans ce salon

command-admin-tables = Retire quelqu'un des classements, annule un retrait, ou vois qui n'y figure plus
command-admin-tables-remove = Qui retirer, par nom ou identifiant
command-admin-tables-restore = Qui remettre

command-admin-end = Arrête une partie sans résultat. Si c'est la tienne, tu abandonnes
command-admin-end-match = Laquelle, si elle n'est pas dans ce salon

command-admin-settings = Consulte ou change où et comment se jouent les parties
command-admin-settings-allow = Ajouter un salon autorisé. Si la liste est vide, tous le sont
command-admin-settings-disallow = Retirer un salon de la liste
command-admin-settings-allow_all = Vider la liste, ce qui autorise tous les salons
command-admin-settings-pace = La cadence d'un défi qui n'en précise pas
command-admin-settings-size = La taille d'un défi qui n'en précise pas
command-admin-settings-rated = Classer les parties entre personnes, sauf si le défi dit le contraire
command-admin-settings-opening = L'ouverture d'un défi qui n'en précise pas. Une ouverture imposée est équilibrée
command-admin-settings-threads = Donner à chaque partie son propre fil
command-admin-settings-strangers = Laisser les membres affronter ici des gens d'autres serveurs, et pas seulement en MP
command-admin-settings-language = La langue des nouveaux messages publics. En automatique, celle de la personne qui les lance
command-admin-settings-role = Un rôle à mentionner quand quelqu'un cherche une partie, une fois par heure au plus
command-admin-settings-no_role = Ne plus mentionner ce rôle

standings-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
standings-losses =
    { $count ->
        [one] { $count } défaite
       *[other] { $count } défaites
    }
standings-provisional = -# ? indique une cote provisoire, classée après les cotes établies tant qu'il lui manque des parties.

pool-speed = Rapide
pool-slow = Lent
pool-anywhere = Partout

profile-title = **Profil de** { $player }
profile-total = Contre des personnes : { $tally } (série : { $streak })
profile-rival = - Contre { $rival } : { $tally }
profile-computer = Ordinateur niveau { $level } : { $tally }
profile-speed-rating =
    { $games ->
        [one] Parties rapides : cote de **{ $rating }** après { $games } partie
       *[other] Parties rapides : cote de **{ $rating }** après { $games } parties
    }
profile-slow-rating =
    { $games ->
        [one] Parties lentes : cote de **{ $rating }** après { $games } partie
       *[other] Parties lentes : cote de **{ $rating }** après { $games } parties
    }
profile-anywhere-rating =
    { $games ->
        [one] Contre d'autres serveurs : cote de **{ $rating }** après { $games } partie
       *[other] Contre d'autres serveurs : cote de **{ $rating }** après { $games } parties
    }
profile-podium =
    { $place ->
        [1] 🥇 Première place : { $name }, { $date }
        [2] 🥈 Deuxième place : { $name }, { $date }
       *[3] 🥉 Troisième place : { $name }, { $date }
    }
profile-more-titles =
    { $count ->
        [one] -# et { $count } autre podium
       *[other] -# et { $count } autres podiums
    }
profile-empty = Pas encore de partie terminée ici. Lances-en une avec `/challenge`.
profile-own-only = En MP, je ne peux montrer que tes propres parties.
profile-chart-alt = Un graphique de la cote après chaque partie classée.

leaderboard-speed = **Cotes : parties rapides** (jusqu'à 1 minute par tour, et réserves de temps courtes)
leaderboard-slow = **Cotes : parties lentes** (à partir de 2 minutes par tour)
leaderboard-wins = **Le plus de victoires** contre des personnes
leaderboard-month = **Ce mois-ci** : victoires depuis le { $since }
leaderboard-no-win-this-month = -# Gagne une partie contre quelqu'un pour entrer dans ce classement.
leaderboard-month-empty = Personne n'a gagné ici ce mois-ci : la première place est à prendre. Trouve ton adversaire avec `/seek`.
leaderboard-own-place = -# Ta place : { $place }
leaderboard-own-row = Ta place : { $row }
leaderboard-not-rated = -# Termine une partie classée à l'une de ces cadences pour entrer dans ce classement.
leaderboard-not-played = -# Termine une partie contre quelqu'un pour entrer dans ce classement.
leaderboard-unlisted = -# La modération a retiré ton nom de ces classements.
leaderboard-cut = -# Choisis un classement avec `table` pour voir son top { $count }.
leaderboard-no-ratings = Personne n'a encore de cote sur ce serveur. Lance une partie classée avec `/challenge rated:True`.
leaderboard-empty = Les classements de ce serveur sont encore vides. Défie quelqu'un avec `/challenge`.

tables-removed = { $player } ne figure plus aux classements du serveur. Ses résultats sont conservés, et `restore` l'y remet.
tables-restored = { $player } est de retour dans les classements du serveur.
tables-was-not-on = { $player } ne figure pas aux classements du serveur, donc rien n'a changé.
tables-was-not-off = Personne n'avait retiré { $player } des classements du serveur, donc rien n'a changé.
tables-not-found = Je ne sais pas de quel membre il s'agit. Choisis dans la liste, ou donne son identifiant.
tables-one-only = Donne à `/admin tables` une seule option parmi `remove` et `restore`.
tables-none-off = Personne n'a été retiré des classements du serveur.
tables-off = Hors des classements du serveur : { $members }.
tables-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

ending-route = 🏆 { $winner } **gagne** contre { $loser }, en ouvrant une route à travers la mer.
ending-stranded = 🏆 { $winner } **gagne** : { $loser } s'échoue et ne peut plus avancer.
ending-claimed = 🏆 { $winner } **gagne** : ses pièces traversent la mer, et { $loser } ne peut plus l'arrêter.
ending-out-of-time = 🏆 { $winner } **gagne** : { $loser } a épuisé son temps.
ending-resigned = 🏆 { $winner } **gagne** : { $loser } a abandonné.
ending-voids = 🏆 { $winner } **gagne** : { $loser } perd par forfait après trois tours sautés d'affilée.
ending-stayed-away = 🏆 { $winner } **gagne** : { $loser } ne revient pas et perd par forfait.
ending-no-show =
    { $begun ->
        [yes] 🏆 { $winner } **gagne** : { $loser } a manqué son premier tour et perd par forfait.
       *[no] 🏆 { $winner } **gagne** : { $loser } n'a pas appuyé sur « J'y suis » et perd par forfait.
    }

ending-both-absent = Personne ne marque : { $players } n'ont pas appuyé sur « J'y suis ».
ending-organiser = La partie entre { $players } a été **arrêtée** par l'organisation du tournoi. **Classement** montre ce qui compte.
ending-absentees-withdrawn = -# Toute personne absente est retirée du tournoi. S'il lui reste des parties, elle peut revenir avec **Participer**, sous le classement.
ending-no-points = -# Personne ne marque, et en élimination directe la meilleure tête de série passe. L'organisation peut changer ça avec `/tournament result`.

ending-no-result =
    { $begun ->
       *[yes] La partie entre { $players } est **annulée**, sans résultat
        [no] **Défi annulé**
    }
ending-idle = { ending-no-result } : les deux camps ont cessé de jouer.
ending-no-move = { ending-no-result } : { $player } n'a pas joué pendant { $time }.
ending-never-came = { ending-no-result } : { $player } n'a posé aucune pièce.
ending-nobody-came = { ending-no-result } : personne n'a posé de pièce.
ending-channel-unavailable = { ending-no-result } : je n'ai pas pu écrire dans son salon.
ending-moderator = { ending-no-result } : la modération y a mis fin.
ending-bot-removed = { ending-no-result } : on m'a retiré du serveur.
ending-not-ready = { ending-no-result } : tout le monde n'a pas appuyé à temps sur « J'y suis ».
ending-no-room = { ending-no-result } : le salon est occupé et je n'ai pas pu ouvrir de fil.
ending-rival-found = Cette partie est **mise de côté**, sans résultat : { $player } a trouvé son adversaire.
ending-withdrawn = **Défi annulé** : { $player } l'a retiré.
ending-declined = **Défi annulé** : { $player } a refusé.
ending-lapsed = **Défi annulé** : il a expiré sans réponse.

rating-changed = { $player } a maintenant une cote de **{ $rating }** ({ $change })
rating-changed-provisional = { $player } a maintenant une cote de **{ $rating }** ({ $change }, provisoire)
unrated-computer = Non classée : les parties contre l'ordinateur ne comptent jamais.
unrated-abandoned = Non classée : il n'y a pas eu de résultat.
unrated-early-resignation = Non classée : abandon avant que chaque camp ait joué quatre tours.
unrated-empty = Non classée : elle a pris fin avant que les deux camps aient posé une pièce.
unrated-daily-limit = Non classée : un même duo a droit à { $count } parties classées en 24 heures. Celles contre un profil supprimé peuvent entrer dans ce total.

predictions-totals = Pronostics du public : { $for_challenger } pour { $challenger }, { $for_opponent } pour { $opponent }.
predictions-right = Bien vu, { $spectators }.

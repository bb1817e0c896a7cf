games-none = Aucune partie en cours. Lances-en une avec `/challenge`.
games-own-title = **Tes parties**
games-open-title = **En quête d'adversaire**
games-others-title = **En cours sur ce serveur**
games-more =
    { $count ->
        [one] -# et { $count } autre
       *[other] -# et { $count } autres
    }
games-own = - Contre { $rival } : { $state } · { $link }
games-own-open = - Défi ouvert : { $state } · { $link }
games-open = - { $player } · { $terms } · { $link }
games-other = - { $players } · { $link }
games-state-paused = **En pause**, car { $cause } : utilise `/resume`
games-state-due = **{ $status }**, échéance { $countdown }

status-paused = En pause
status-challenged = Défi reçu
status-challenge-sent = Défi envoyé
status-seeking = En quête d'adversaire
status-press-ready = Appuie sur « J'y suis »
status-waiting-for-ready = En attente de son « J'y suis »
status-your-turn = À toi
status-their-turn = À l'adversaire
status-won = Victoire
status-lost = Défaite
status-abandoned = Annulée

label-computer = ordinateur { $level }
label-terms = { $size }×{ $size }, { $pace }
label-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
label-date =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }

history-none = Tu n'as pas encore de partie terminée ici. Lances-en une avec `/challenge`.
history-none-against = Tu n'as pas encore de partie terminée contre { $rival } ici. Lances-en une avec `/challenge`.
history-title = **Tes parties terminées**
history-title-against = **Tes parties terminées contre { $rival }**
history-line =
    { $how ->
        [route] { $number }. **{ $result }** par route contre { $rival } · { $date }
        [stranding] { $number }. **{ $result }** par échouage contre { $rival } · { $date }
        [claim] { $number }. **{ $result }** par traversée assurée contre { $rival } · { $date }
        [resignation] { $number }. **{ $result }** par abandon contre { $rival } · { $date }
        [forfeit] { $number }. **{ $result }** par forfait contre { $rival } · { $date }
       *[other] { $number }. **{ $result }** contre { $rival } · { $date }
    }
history-menu = Revoir une partie
history-review-menu = Faire le bilan d'une partie
history-line-rated = { $line } · cote { $rating } ({ $change })

turn = { $emblem } { $summary }.
turn-you = Tu

turn-set-sail =
    { $own ->
        [yes] { $player } as levé l'ancre en **{ $cell }**
       *[no] { $player } a levé l'ancre en **{ $cell }**
    }
turn-sailed =
    { $own ->
        [yes] { $player } as navigué en **{ $cell }**
       *[no] { $player } a navigué en **{ $cell }**
    }
turn-sailed-and-blockaded =
    { $own ->
        [yes] { $player } as navigué en **{ $cell }** et bloqué **{ $blockade }**
       *[no] { $player } a navigué en **{ $cell }** et bloqué **{ $blockade }**
    }
turn-void =
    { $own ->
        [yes] { $player } as manqué de temps : ton tour est sauté
       *[no] { $player } a manqué de temps : son tour est sauté
    }

turn-drew = { $so_far }, puis pioché **{ $card }**
turn-choice-lost = { $so_far }, puis pioché **{ $card }**, mais sans jouer la carte à temps
turn-winds = { $so_far }, puis pioché **{ card-winds }** et continué en **{ $cell }**
turn-treasure = { $so_far }, puis pioché **{ card-treasure }** et aussi bloqué **{ $cell }**
turn-privateers = { $so_far }, puis pioché **{ card-privateers }** et coulé le blocus en **{ $cells }**
turn-storm = { $so_far }, puis pioché **{ card-storm }** et fait { $roll } au dé : le blocus en { $from } a dérivé { $direction } jusqu'en **{ $to }**
turn-storm-collision = { $so_far }, puis pioché **{ card-storm }** et fait { $roll } au dé : le blocus en { $from } a dérivé { $direction }, heurté la pièce en { $to } et coulé
turn-storm-off-board = { $so_far }, puis pioché **{ card-storm }** et fait { $roll } au dé : le blocus en { $from } a dérivé { $direction }, hors du plateau
turn-kraken =
    { $own ->
        [yes]
            { $count ->
                [one] { $so_far }, puis pioché le **{ card-kraken }**, qui a coulé ton propre blocus en **{ $cells }**
               *[other] { $so_far }, puis pioché le **{ card-kraken }**, qui a coulé tes propres blocus en **{ $cells }**
            }
       *[no]
            { $count ->
                [one] { $so_far }, puis pioché le **{ card-kraken }** : { $player } perd son blocus en **{ $cells }**
               *[other] { $so_far }, puis pioché le **{ card-kraken }** : { $player } perd ses blocus en **{ $cells }**
            }
    }

turn-winds-unused =
    { $own ->
        [yes] { $so_far }, puis pioché **{ card-winds }**, sans effet : ta flotte n'avait nulle part où aller
       *[no] { $so_far }, puis pioché **{ card-winds }**, sans effet : { $player } n'avait nulle part où naviguer
    }
turn-treasure-unused = { $so_far }, puis pioché **{ card-treasure }**, sans effet : aucune case n'était vide
turn-privateers-unused =
    { $own ->
        [yes] { $so_far }, puis pioché **{ card-privateers }**, sans effet : ton adversaire n'avait aucun blocus
       *[no] { $so_far }, puis pioché **{ card-privateers }**, sans effet : aucun blocus adverse à couler
    }
turn-storm-unused = { $so_far }, puis pioché **{ card-storm }**, sans effet : aucun nouveau blocus à déplacer
turn-kraken-unused =
    { $own ->
        [yes] { $so_far }, puis pioché le **{ card-kraken }**, sans effet : tu n'avais aucun blocus à côté de la case
       *[no] { $so_far }, puis pioché le **{ card-kraken }**, sans effet : { $player } n'avait aucun blocus à côté de la case
    }

void-warning = Trois d'affilée mettent fin à la partie.
void-last-warning = Encore un d'affilée, et la partie est finie.

news-outage = J'ai été hors ligne un moment. Rien n'est perdu, et le temps a été rendu.
news-excused = Discord n'a peut-être pas transmis les coups, donc pas de forfait. Le temps de ce tour a été rendu.
news-resumed = La partie reprend.
news-swapped = { $player } a changé de camp. Désormais, { $swapper } navigue { $course } et { $rival } { $rival_course }.
news-took-back = { $player } a repris son dernier coup.
news-reply-undone = La réponse jouée par { $player } a été annulée aussi.
news-premove-dropped = Le précoup prévu par { $player } ne pouvait plus être joué.
news-way-home-broken = La voie du port est coupée : { $player } reprend la barre.

seek-heading =
    { $anywhere ->
        [yes] ⚓ { $player } cherche quelqu'un à affronter, sur n'importe quel serveur.
       *[no] ⚓ { $player } cherche quelqu'un à affronter.
    }
seek-closed = -# { $challenger } a trouvé son adversaire.
seek-withdrawn = -# { $challenger } ne cherche plus cette partie.
seek-lapsed = -# { $challenger } n'a trouvé personne à temps. `/seek` relance la recherche.
seek-was-paired = -# { $challenger } a trouvé son adversaire : { $opponent }.

seek-waiting =
    { $in_dm ->
        [yes] Tu attends ton adversaire, et la partie se jouera dans nos MP : { $link }
       *[no] Tu attends ton adversaire : { $link }
    }
    -# La partie démarre toute seule dès que quelqu'un cherche la même. L'attente prend fin { $countdown }.
seek-nobody-else = Personne d'autre n'attend pour l'instant.
seek-queues = En attente d'adversaire, tous serveurs confondus : { $queues }.
seek-queue = { $count } en `{ $pace }` sur { $size }×{ $size }
seek-found = Tu affrontes { $rival } : { $link }
seek-cancelled = Tu ne cherches plus d'adversaire.
seek-dm-needs-anywhere = En MP, ton adversaire vient forcément d'ailleurs. Enlève `anywhere`, ou utilise `/seek` sur un serveur.
seek-dms-closed = Cette partie se jouerait dans nos MP, et je ne peux pas t'en envoyer. Autorise les messages privés d'un serveur que nous avons en commun, puis réessaie.
seek-dm-busy = Les parties contre quelqu'un d'un autre serveur se jouent dans nos MP, une à la fois. Finis d'abord celle-ci, ou utilise `/resign` : { $link }

block-done =
    { $is_over ->
        [yes] Tu ne tomberas plus sur { $rival }, qui n'en saura rien.
       *[no] Tu ne tomberas plus sur { $rival }, qui n'en saura rien. Cette partie continue, sauf si tu utilises `/resign`.
    }
block-lifted = Tu peux de nouveau tomber sur cette personne.
block-rival-gone = Ton adversaire a quitté HexRoutes, il n'y a donc personne à bloquer.

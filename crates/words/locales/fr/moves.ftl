move-unreadable = Je n'ai pas compris ce coup.
move-no-such-column = Les colonnes de ce plateau vont de a à { $last }.
move-no-such-row = Les lignes de ce plateau vont de 1 à { $last }.
move-too-many-cells = Il y a au moins une case de trop.
move-two-fleet-pieces = Ça fait deux navires.
move-two-blockades = Ça fait deux blocus.
move-same-cell = Ton navire prend { $cell }, il faut donc une autre case pour le blocus.
move-blockade-missing = Où va ton blocus ? Rien n'est encore posé.
move-fleet-missing = Où va ton navire ? Rien n'est encore posé.
move-no-blockade-due = Tu ne poses pas de blocus à ce tour.
move-choice-is-one-cell = Indique une seule case.
move-nothing-to-sink = Seule la carte Corsaires permet de couler un blocus.
move-illegal-blockade = { $rule } Un blocus se pose sur une case vide.

illegal-game-over = La partie serait déjà finie.
illegal-off-board = { $cell } est hors du plateau.
illegal-not-home = { $cell } n'est pas sur ta côte de départ : { $home }.
illegal-not-adjacent = { $cell } n'est pas à côté de ta flotte.
illegal-holds-fleet = Il y a déjà un navire en { $cell }.
illegal-blockaded = Il y a un blocus en { $cell }.
illegal-no-rival-blockade = Il n'y a pas de blocus adverse en { $cell }.
illegal-other = Impossible de jouer ça maintenant.

advice-try = Essaie { $example }.
advice-first-turn = Au premier tour, pose un navire sur ta côte de départ : { $home }. Essaie { $example }.
advice-turn = Un tour, c'est un navire et un blocus, comme { $example }.
advice-choice =
    { $choice ->
       *[fleet] Ta carte te fait poser un navire de plus, par exemple { $example }.
        [blockade] Ta carte te fait poser un blocus de plus, par exemple { $example }.
        [sink] Ta carte te fait couler un blocus adverse, par exemple { $example }.
    }
advice-fleet-cells = Ta flotte peut aller en { $cells }.
advice-sink-cells = Tu peux couler { $cells }.
advice-empty-cell = Choisis une case vide, comme { $example }.
advice-more-cells =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

pad-heading = { $emblem } Tu joues { $company }, { $course }.
pad-fleet = Flotte `{ $cell }`
pad-blockade = Blocus `{ $cell }`
pad-sink = Couler `{ $cell }`
pad-refused-for = ⚠️ Pour { $player } : { $reason }
pad-pick-cell = -# Choisis une case.
pad-pick-blockade = -# Le blocus, maintenant : choisis une lettre, puis un numéro.
pad-pick-letter = -# Choisis une lettre, puis un numéro.
pad-pick-number = -# Un numéro, maintenant.
pad-confirm = -# Appuie sur **Valider** pour jouer.

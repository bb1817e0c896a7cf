replay-nothing = Tu n'as pas encore de partie terminée ici. Tu peux aussi donner un relevé à `/replay`, collé ou en pièce jointe.
replay-gone = Je n'ai plus cette partie. Si tu as son relevé, donne-le à `/replay`.
replay-download-failed = Je n'ai pas pu récupérer ce fichier sur Discord. Réessaie, ou colle le relevé.
replay-one-source = Donne à `/replay` une seule option parmi `match`, `record` et `file`.
replay-bad-record = Je ne peux pas rejouer ce relevé :
replay-caption =
    { $count ->
        [one] Une partie en { $count } tour.
       *[other] Une partie en { $count } tours.
    }
replay-alt = Toute la partie, tour par tour.
replay-turn = **Tour { $number } sur { $total }**
replay-dealt = Imposé : { $turn }
replay-empty-board = Le plateau vide.

record-none = Aucune partie n'a encore été jouée dans ce salon.
record-caption = Le relevé de la partie : { $players }.
record-caption-attached = { record-caption } `/replay` permet de la revoir.
record-alt = La mise en place et les étapes de la partie.

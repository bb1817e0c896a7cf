prompt-occasion = 🏆 { $name }
prompt-occasion-round = 🏆 { $name }, ronde { $round }
prompt-side = { $player } joue { $company }, { $course }.

ready-starts = { $player } commence, avec { $pace }.
ready-continues = C'est à { $player } de jouer, avec { $time } au chrono.
ready-pad = -# Sur le pavé, une lettre et un numéro désignent chaque case. Le dernier appui joue le tour.
ready-or-called-off = { $players } : il faut appuyer sur **J'y suis**. Sinon, la partie sera annulée { $countdown }.
ready-done = -# Les deux camps ont appuyé sur « J'y suis ».
ready-replaced = -# Cet appel est clos. Regarde le plateau plus récent.
ready-together = -# Le jeu reprend quand les deux camps appuient à moins de 10 minutes d'écart.
ready-or-forfeit = { $players } : il faut appuyer sur **J'y suis**. Qui ne l'aura pas fait perdra par forfait { $countdown }.

prompt-dealt = Les premières pièces sont imposées, pour un départ équilibré.
prompt-first-turn-counts = En tournoi, manquer ton premier tour te fait perdre la partie.
prompt-first-turn = { $player }, **à toi** : un navire sur { $home }.
prompt-second-turn = { $player }, **à toi** : un navire sur une case blanche, puis un blocus sur une case vide.
prompt-turn = { $player }, **à toi**.
prompt-choice =
    { $choice ->
       *[fleet] { $player }, **pose un navire de plus**.
        [blockade] { $player }, **pose un blocus de plus**.
        [sink] { $player }, **coule un blocus adverse**.
    }
prompt-choice-example =
    { $pad ->
        [yes] Choisis sa case sur le pavé ou tape, par exemple, { $example }
       *[no] Appuie sur **Jouer** ou tape sa case, par exemple { $example }
    }
prompt-example =
    { $pad ->
        [yes] -# Utilise le pavé ou tape, par exemple, { $example }
       *[no] -# Appuie sur **Jouer** ou tape, par exemple, { $example }
    }
prompt-swap = Ou appuie sur **Échanger** pour changer de camp et prendre ce premier navire.
prompt-may-sail-home = { $player } relie les deux côtes avec ses pièces, et peut appuyer sur **Cap au port** pour me laisser jouer la suite.
prompt-may-claim = Plus rien n'arrêtera { $player }, qui peut appuyer sur **Réclamer la victoire** pour gagner tout de suite.
prompt-sailing-home = { $player } a mis le cap au port, donc je joue ses tours. Continue, ou appuie sur **Abandonner**.

prompt-clock = ⏳ { $time } par tour, échéance : { $deadline }
prompt-clock-quiet = ⏳ { $time } par tour, hors heures calmes, échéance : { $deadline }
prompt-clock-banks = ⏳ { $blueberry } · { $redington } · échéance : { $deadline }
prompt-bank = { $emblem } { $time }
prompt-no-clock = -# Pas de chrono. Si rien n'est joué d'ici le { $deadline }, la partie sera annulée.

progress = -# Tour { $turn } · Pour traverser : { $blueberry } · { $redington }
progress-needs =
    { $count ->
        [one] { $emblem } encore { $count } case
       *[other] { $emblem } encore { $count } cases
    }
progress-cut-off = { $emblem } route coupée

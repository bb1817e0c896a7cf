pick-resign = Que veux-tu abandonner ou annuler ?
pick-resume = Quelle partie veux-tu relancer ?
pick-end = Quelle partie veux-tu arrêter sans résultat ?
pick-replay = Quelle partie veux-tu revoir ?
pick-takeback = Dans quelle partie veux-tu reprendre ton coup ?
pick-premove = Ça peut concerner plusieurs de tes parties, donc rien n'a changé. Utilise `/premove` dans le salon de la partie : `/games` t'y mène.
pick-placeholder = Choisis une partie
pick-about = -# { $players } · { $link }
label-anyone = n'importe qui
label-dm = MP
label-channel =
    { $thread ->
        [yes] fil dans #{ $channel }
       *[no] #{ $channel }
    }

confirm-resign =
    { $rated ->
        [yes] Abandonner ta partie **classée** contre { $rival } ? { $link }
       *[no] Abandonner ta partie contre { $rival } ? { $link }
    }
confirm-own-match = C'est ta propre partie : l'arrêter compte comme un abandon.
confirm-move = Tu veux jouer `{ $typed }` ? Ça ne compte que si tu appuies sur **Jouer ce coup**.
confirm-move-where = Ce coup est pour quelle partie ? Rien n'est encore posé. Une **réponse** à un plateau ou à une alerte va toujours à sa partie.
confirm-move-played = { $player } a joué `{ $typed }`.
confirm-cancelled = Annulé. Rien n'a changé.
confirm-not-yours = Cette question est pour { $player }.
button-cancel = Annuler

premove-outdated = Ce précoup n'est plus en attente, donc rien n'a été annulé. `/premove` montre celui qui l'est.
watch-swapped = Les camps ont été échangés, donc ça n'a pas compté. Choisis à nouveau.
computer-game-open = Tu as déjà une partie contre l'ordinateur ici : { $link }

chat-not-understood = Je ne comprends que les coups, comme `c4 e7`, et mes commandes. `/help` en donne la liste.
chat-use-command = Pour ça, tape `/{ $command }` et choisis la commande dans la liste qui s'affiche.
chat-no-match-in-dm = Je ne sais pas pour quelle partie c'est, donc rien n'a été joué. Envoie ton coup en **réponse** à l'alerte de cette partie, ou retrouve le plateau avec `/games`.
chat-old-edit = Ce message date d'un tour précédent : le modifier n'a rien joué. Envoie ton coup dans un nouveau message.
chat-role-mentioned = Tu as mentionné mon rôle, et Discord ne me laisse pas lire ces messages. Pour m'envoyer un coup, mentionne { $bot } ou réponds au plateau.

resume-posted = Le plateau est affiché dans { $channel }.
resume-trying = J'essaie de publier le plateau dans { $channel }, mais il n'y est pas encore. `/games` indique si la partie est toujours en pause.
resume-impossible = Cette partie est toujours en pause, car { $cause }. Pour la déplacer, utilise `/resume` dans un salon de son serveur.
resume-no-strangers = Ce serveur n'autorise pas les parties contre des gens d'autres serveurs. Utilise `/resume` en MP avec moi.
resume-impossible-dm = Cette partie est toujours en pause, car { $cause }. Une fois que c'est réglé, utilise `/resume` en MP avec moi.

admin-needs-manage-server = Il faut la permission **Gérer le serveur**.
admin-no-such-match = Je ne trouve pas cette partie sur ce serveur. Lance la commande dans son salon, ou choisis dans la liste.
admin-ended = La partie a été arrêtée sans résultat.
admin-resigned-instead = C'était ta propre partie, tu as donc abandonné.
admin-stranger-moved = Cette partie se joue contre quelqu'un d'un autre serveur, je ne peux donc pas l'arrêter pour toi. Elle quitte ce serveur et continue dans les MP de ton membre.
admin-role-is-everyone = Je ne mentionne jamais tout le monde. Choisis un rôle que les membres peuvent prendre librement. Rien n'a changé.
admin-set-aside = Cette partie était illisible. Elle a été mise de côté, et le salon est libre.
admin-too-many-channels = Je peux retenir 25 salons autorisés au maximum. Rien n'a changé.
admin-last-channel = { $channel } est le seul salon autorisé, et une liste vide les autorise tous. Rien n'a changé. Indique son remplaçant avec `allow`, ou ouvre tous les salons avec `allow_all`.
admin-would-stay-allowed = Sans liste de salons autorisés, { $channel } resterait ouvert comme les autres. Rien n'a changé. Indique les salons que tu veux avec `allow`.

admin-settings-title = **Paramètres du serveur**
admin-settings-any-channel = Salons de jeu : tous
admin-settings-channels = Salons de jeu : { $channels }
admin-settings-pace = Cadence par défaut : { $pace }
admin-settings-size = Taille par défaut : { $size } × { $size }
admin-settings-rated =
    { $rated ->
        [yes] Parties classées : sauf si le défi dit le contraire
       *[no] Parties classées : sur demande
    }
admin-settings-opening =
    { $dealt ->
        [yes] Ouverture par défaut : imposée, tirée d'une liste de positions équilibrées
       *[no] Ouverture par défaut : libre, sur un plateau vide
    }
admin-settings-threads-always = Fils : un pour chaque partie
admin-settings-threads-if-needed = Fils : sur demande, si le salon est occupé, ou pour une partie lente contre l'ordinateur
admin-settings-strangers =
    { $allowed ->
        [yes] Parties contre des gens d'autres serveurs : ici
       *[no] Parties contre des gens d'autres serveurs : seulement dans les MP des membres
    }
admin-settings-role = Rôle à mentionner quand quelqu'un cherche une partie : { $role }, une fois au plus en { $time }. Je dois avoir le droit de le mentionner.
admin-settings-no-role = Rôle à mentionner quand quelqu'un cherche une partie : aucun
admin-settings-language = Langue des messages publics : { $language }
admin-settings-language-auto = Langue des messages publics : celle de la personne qui lance la partie ou le tournoi
admin-settings-footer = -# Pour en changer un, ajoute son option, comme dans `/admin settings pace:8h`.

permission-view = Voir le salon
permission-send = Envoyer des messages
permission-attach = Joindre des fichiers
permission-history = Voir les anciens messages
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils
permission-in-list = **{ $name }**

check-complete = J'ai toutes les permissions qu'il me faut dans ce salon.
check-lacking = Dans ce salon, il me manque :
check-view = - **{ permission-view }** : sans elle, impossible de jouer.
check-send = - **{ permission-send }** : sans elle, impossible de publier un plateau.
check-attach = - **{ permission-attach }** : sans elle, les plateaux sont en texte.
check-history = - **{ permission-history }** : sans elle, je ne remarque pas un plateau supprimé pendant que je suis hors ligne.
check-create-threads = - **{ permission-create-threads }** : sans elle, le salon n'accueille qu'une partie à la fois, et aucun tournoi.
check-send-in-threads = - **{ permission-send-in-threads }** : sans elle, impossible de jouer dans un fil.

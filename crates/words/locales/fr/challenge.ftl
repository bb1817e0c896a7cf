challenge-invitation =
    { $rematch ->
        [yes] ⚓ { $challenger } propose une revanche à { $opponent }.
       *[no] ⚓ { $challenger } défie { $opponent } à **HexRoutes**.
    }
challenge-open =
    { $rematch ->
        [yes] ⚓ { $challenger } propose une revanche à qui veut.
       *[no] ⚓ { $challenger } lance un défi ouvert : qui veut jouer à **HexRoutes** ?
    }
challenge-free =
    { $swap ->
        [yes] -# Commencer est un avantage. La personne qui lance le défi peut imposer une ouverture équilibrée, à la place de l'échange.
       *[no] -# Commencer est un avantage. La personne qui lance le défi peut imposer une ouverture équilibrée.
    }
challenge-dealt = -# La partie commence avec quelques pièces posées, dans une position équilibrée.
challenge-expires = -# Expire { $countdown }. Tu débutes ? `/help` propose une leçon de deux minutes.
challenge-twin-public = { $player }, voilà la partie que tu cherches. Appuie sur **Accepter** pour la jouer.
challenge-role = { $role }, qui veut faire une partie ?
challenge-closed = -# { $challenger } a défié { $opponent }.
challenge-open-closed = -# { $challenger } a lancé un défi ouvert.
challenge-accepted = ⚓ { $challenger } contre { $opponent }.
challenge-accepted-elsewhere = ⚓ { $challenger } contre { $opponent } dans { $channel }.
challenge-thread-players = { $first } contre { $second }
challenge-thread-name = Partie de HexRoutes { $number }

terms-size = { $size } × { $size }
terms-first = { $player } commence
terms-first-anyone = la personne qui accepte commence
terms-chance = cartes chance
terms-dealt = ouverture imposée
terms-swap = règle d'échange
terms-rated = classé

challenge-sent = Défi envoyé.
challenge-game-on = C'est parti.
challenge-twin-private =
    Défi envoyé. { $player } cherche déjà une partie de ce genre, vous pouvez jouer tout de suite : { $link }
    -# { $terms }
challenge-not-posted = Ton défi est annulé, car je n'ai pas pu le publier dans ce salon : { $cause }.
challenge-not-posted-yet = Ton défi est enregistré, mais Discord ne m'a pas encore laissé le publier. Je continue d'essayer.
challenge-text-boards = Sans { $permissions }, les plateaux sont en texte ici.
challenge-no-thread = Sans { $permissions }, la partie reste dans ce salon.
challenge-computer-unrated = Les parties contre l'ordinateur ne sont pas classées.
challenge-no-clock-unrated = Une partie sans chrono n'est pas classée.
challenge-dealt-no-swap = Une ouverture imposée est déjà équilibrée, donc pas d'échange.
challenge-thread-required = La partie aura quand même un fil, car le serveur le demande ou le salon est occupé.

challenge-oneself = Tu ne peux pas jouer contre toi-même. Choisis quelqu'un d'autre, ou moi pour affronter l'ordinateur.
challenge-another-bot = Ce bot ne joue pas à HexRoutes. Choisis-moi pour affronter l'ordinateur.
challenge-level-for-person = `level` sert aux parties contre l'ordinateur. Enlève-le, ou choisis-moi comme adversaire.
challenge-person-in-dm = En MP, tu ne peux défier que l'ordinateur. Pour défier quelqu'un, va sur un serveur.
challenge-not-here = Sur ce serveur, les parties se jouent dans { $channels }.
challenge-cannot-post = Je ne peux pas publier de plateau ici sans { $permissions }. Demande à la modération, ou essaie un autre salon.
challenge-busy = Une partie est déjà en cours ici. Finis-la d'abord, ou change de salon.
challenge-busy-no-thread = Une partie est déjà en cours ici, et je ne peux pas ouvrir de fil sans { $permissions }. Essaie un autre salon.
challenge-unwanted = { $player } n'accepte pas ce défi.
challenge-too-often = Ça fait trop de défis en une minute. Réessaie { $countdown }.
challenge-already-offered = Ton défi à { $player } est toujours ouvert : { $link } Pour changer ses conditions, retire-le d'abord.
challenge-already-received = { $player } t'a déjà lancé un défi. Accepte-le ou refuse-le d'abord : { $link }
challenge-just-declined = { $player } vient de refuser. Tu pourras redemander { $countdown }, mais rien ne l'empêche de te défier dès maintenant.
challenge-withdrawn-too-often = Tu as retiré plusieurs défis lancés à { $player }. Tu pourras redemander { $countdown }.
challenge-too-many = Tu as { $count } parties et défis en cours, c'est le maximum. Finis-en un, ou utilise d'abord `/resign`.
challenge-rival-gone = Ton adversaire a quitté HexRoutes. Trouve quelqu'un d'autre avec `/challenge`.
challenge-rematch-pending = Ta revanche est déjà proposée.

notice-blank-reply = Je n'ai pas pu lire ta réponse : si c'était un coup, il n'a pas été joué. Utilise `/move`, ou réponds au plateau lui-même en laissant le **@** de la réponse activé.
notice-sailing-home = Cap au port : je joue chacun de tes tours dès qu'il arrive.
notice-resumed = Je publie le plateau dans { $channel }.
notice-swapped = Tu as changé de camp.
notice-choice-due =
    { $choice ->
       *[fleet] Pose maintenant un navire de plus, par exemple { $example }.
        [blockade] Pose maintenant un blocus de plus, par exemple { $example }.
        [sink] Coule maintenant un blocus adverse, par exemple { $example }.
    }
notice-cannot-post = Il me manque { $permissions } ici, la partie risque donc de se mettre en pause. Utilise `/resume` une fois que c'est réglé.
notice-resigned = Tu as abandonné.
notice-called-off = Le défi est annulé.

premove-queued = Précoup pour ton prochain tour : `{ $queued }`. S'il n'est plus permis à ce moment-là, le plateau l'indique et ton chrono tourne.
premove-queued-no-swap = { premove-queued } Tu renonces ainsi à l'échange.
premove-cancelled = Précoup annulé.

takeback-asked = J'ai demandé à ton adversaire.
takeback-done = Ton coup est repris.
takeback-request =
    { $undoes_reply ->
        [yes] { $player } demande à reprendre son dernier coup. **Ta réponse serait annulée aussi**, { $rival }. Tu l'autorises ?
       *[no] { $player } demande à reprendre son dernier coup. Tu l'autorises, { $rival } ?
    }
    -# Le chrono continue, et la demande expire avec ce tour.
takeback-allowed =
    { $undid_reply ->
        [yes] { $rival } a laissé { $player } reprendre un coup, donc la réponse de { $rival } est annulée aussi.
       *[no] { $rival } a laissé { $player } reprendre un coup.
    }
takeback-refused = { $rival } a refusé la reprise de coup demandée par { $player }.
takeback-lapsed = -# La reprise de coup demandée par { $player } a expiré sans réponse.

alert-challenged = { $player }, { $rival } te défie à HexRoutes : { $link }
alert-your-turn = { $player }, c'est à toi contre { $rival }. Joue avant le { $deadline } ({ $countdown }) : { $link }
alert-your-turn-no-clock = { $player }, c'est à toi contre { $rival } : { $link }
alert-how-to-move = -# Appuie sur **Jouer**, ou réponds à ce message avec ton coup.
alert-running-out = ⏳ { $player }, ton tour touche à sa fin. Joue avant le { $deadline } ({ $countdown }) : { $link }
alert-bank-running-out = ⏳ { $player }, ton temps s'épuise. Joue avant le { $deadline } ({ $countdown }), ou tu perds la partie : { $link }
alert-idle = { $player }, c'est toujours à toi. Si rien n'est joué d'ici le { $deadline } ({ $countdown }), la partie sera annulée : { $link }
alert-ready = { $player }, ta partie contre { $rival } t'attend. Appuie sur **J'y suis** sous le plateau. Ton délai expire { $countdown } : { $link }
alert-takeback =
    { $undoes_reply ->
        [yes] { $player }, { $rival } demande à reprendre son dernier coup, ce qui annulerait aussi le tien. Réponds ici : { $link }
       *[no] { $player }, { $rival } demande à reprendre son dernier coup. Réponds ici : { $link }
    }
alert-paused = ⏸️ { $player }, ta partie contre { $rival } dans { $channel } est en pause, car { $cause }. { alert-how-to-resume }
alert-channel-gone = ⏸️ { $player }, ta partie contre { $rival } est en pause, car son salon ou son fil a été supprimé. { alert-how-to-resume }
alert-how-to-resume = Pour continuer, utilise `/resume` dans un salon de son serveur. Si personne ne le fait d'ici { $time }, la partie prend fin.
alert-unreachable = ⏸️ { $player }, ta partie contre { $rival } est en pause, car je n'ai nulle part où te l'afficher. Utilise `/resume` en MP avec moi si aucune autre partie n'y est en cours, ou sur un serveur qui autorise les parties entre serveurs. Sinon, dans { $time }, tu perds par forfait.
alert-rival-unreachable = ⏸️ { $player }, ta partie est en pause, car je n'arrive pas à joindre { $rival }. Sans retour de sa part d'ici { $time }, elle prend fin, et tu gagnes si elle avait commencé.
alert-over = { $player }, ta partie contre { $rival } est finie : { $link }
alert-over-no-link = { $player }, ta partie contre { $rival } est finie.
alert-followers = { $followers }, la partie suivie est finie : { $link }
alert-followers-no-link = { $followers }, la partie suivie est finie.

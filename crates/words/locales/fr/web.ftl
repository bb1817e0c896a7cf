link-player = Quiconque a ce lien peut jouer à ta place, alors garde-le pour toi. En demander un autre le désactive.
link-viewer = Ce lien n'est qu'à toi. En demander un autre le désactive.
link-life = -# Il expire après { $time } sans utilisation.
link-off = Le plateau web est désactivé. Tout reste possible ici, dans la discussion.
link-players-only = Une partie entre serveurs ne peut être ouverte que par les deux personnes qui la jouent.
link-cannot-see = Tu ne vois pas le salon où ça se joue, donc tu ne peux pas l'ouvrir.
position-shared = { $player } a partagé une position. { $status }

web-link-unknown = Ce lien a expiré, ou un plus récent l'a remplacé. Appuie sur « Ouvrir le plateau » dans Discord pour en avoir un autre.
web-link-ended = Ce lien est désactivé, car tu en as demandé un autre ou tu m'as dit de t'oublier. Appuie sur « Ouvrir le plateau » dans Discord pour en avoir un nouveau.
web-gone = Ce défi ou cette partie a pris fin, et je n'en garde pas de trace.
web-moved = Cette partie a changé de salon. Si tu peux l'y voir, appuie sur « Ouvrir le plateau » là-bas.
web-bad-message = La page a envoyé quelque chose d'illisible. Recharge-la.
web-message-too-long = La page a dépassé la limite de { $kib } Kio en un envoi. Recharge-la.
web-too-many-pages = Tu as { $count } plateaux ouverts, c'est le maximum. Fermes-en un, et celui-ci se connectera.
web-crowded = Trop de plateaux sont ouverts en ce moment. Nouvel essai en cours. Tu peux toujours jouer dans Discord.
web-too-fast = La page a fait trop de demandes à la fois. Nouvel essai en cours.
web-not-serving = Le bot démarre ou est en veille. Recharge cette page dans un instant.
web-restarting = Le bot démarre. Nouvel essai en cours.
web-database-away = Ma base de données est injoignable, donc les chronos sont arrêtés. Nouvel essai en cours.

web-only-watching = Tu regardes cette partie, tu ne peux donc pas y intervenir.
web-stale = La partie avait avancé entre-temps, donc ça n'a pas été joué.
web-not-now = Impossible pour le moment.
web-not-begun = La partie n'a pas encore commencé.
web-after-the-end = Le plateau d'analyse s'ouvre à la fin de la partie.
web-rematch-in-chat = Ce lien ne peut pas te mener à la revanche. Appuie sur « Revanche » dans Discord, puis sur « Ouvrir le plateau ».
web-rematch-over = La revanche est déjà finie.
web-cannot-share = Pour partager une position, il faut ton propre lien, obtenu dans Discord. Tu peux copier son relevé à la place.
web-cannot-post = Ce lien ne permet pas de publier dans le salon. Si tu peux y écrire, appuie sur « Ouvrir le plateau » dans Discord pour en avoir un autre.
web-not-posted = Je n'ai pas pu publier dans le salon. Partage plutôt un lien.

web-unnamed = Anonyme
web-your-first-turn = À toi : touche une case blanche de ta côte.
web-your-turn = À toi : navigue sur une case blanche.
web-your-choice =
    { $choice ->
       *[fleet] Alizés : touche une case blanche pour un navire de plus.
        [blockade] Trésor englouti : touche une case vide pour un autre blocus.
        [sink] Corsaires : touche un blocus adverse à couler.
    }
web-rivals-turn = { $company } joue. Précoup possible.
web-premove-queued = { $company } joue. Ton précoup est prêt.
web-sailing-home = Cap au port : je joue tes tours.
web-takeback-asked = Ton adversaire demande à reprendre son dernier coup.
web-press-ready = Appuie sur « J'y suis » quand tu es devant le plateau.
web-awaiting-ready = On joue dès que les deux camps sont prêts.
web-awaiting-answer = En attente d'une réponse au défi.
web-paused = Cette partie est en pause. Discord dit pourquoi, et /resume l'y relance.
web-may-swap = Ou échange, pour prendre le premier navire.
web-swapped = Les compagnies ont été échangées.
web-rematch-accept = Accepter la revanche
web-die-face = { $face } : { $direction }

web-chances = { board-blueberry } { $blueberry } %, { board-redington } { $redington } %
web-bad-record = Je ne peux pas ouvrir ce relevé : { $reason }
web-you-are = Tu joues { $company }

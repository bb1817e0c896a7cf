format-swiss = Système suisse
format-league = Championnat
format-knockout = Élimination directe
terms-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
terms-weekly = chaque semaine
terms-monthly = chaque mois

tournament-title = 🏆 **{ $name }**
tournament-starts-at = Début : { $date } ({ $countdown }).
tournament-starts-on-press = Commence quand l'organisation appuie sur **Lancer**.
tournament-check-in = **Le pointage est ouvert**, et ferme { $countdown }.
tournament-not-begun = Il n'a pas encore commencé.
tournament-starting = La première ronde va commencer.
tournament-break = La **ronde { $round } sur { $rounds }** va commencer.
tournament-round = La **ronde { $round } sur { $rounds }** est en cours.
tournament-side-by-side = Parties terminées : **{ $played } sur { $games }**.
tournament-completed = C'est fini.
tournament-no-pairing-left = C'est fini plus tôt que prévu : impossible de trouver à tout le monde quelqu'un de nouveau à affronter.
tournament-too-few = C'est annulé, car il y avait moins de deux personnes.
tournament-cancelled = L'organisation l'a annulé.
tournament-channel-unavailable = C'est annulé, car je n'ai pas pu utiliser son salon.
tournament-lacks-threads = ⚠️ Les parties sont en attente : il me faut { $permissions } dans ce salon. Je réessaie chaque minute.
tournament-threads-refused = ⚠️ Les parties sont en attente, car Discord ne me laisse pas ouvrir de fil ici. Je réessaie chaque minute.
tournament-players = Inscriptions : **{ $count }** sur { $most } au maximum
tournament-own-row = Toi : { $row }
tournament-in-play =
    { $own ->
        [yes] Tes parties en cours ({ $count }) : { $threads }
       *[no] Parties en cours ({ $count }) : { $threads }
    }
tournament-spare-thread = { $name } : partie à venir

entrant-not-checked-in = n'a pas pointé
entrant-withdrawn = retrait
entrant-removed = exclusion
entrant-bye = exemption
entrant-out = élimination à la ronde { $round }

explain-swiss = Tu joues chaque ronde, si possible contre quelqu'un qui a autant de points.
explain-league =
    { $side_by_side ->
        [yes] Tu affrontes tout le monde une fois, toutes tes parties en même temps.
       *[no] Tu affrontes tout le monde une fois, une partie après l'autre.
    }
explain-knockout = Tu joues jusqu'à ta première défaite. Les têtes de série suivent la cote, puis l'ordre d'inscription.
explain-sign-up =
    { $fast ->
        [yes] -# { $how } Chaque partie a son fil. Si tu t'inscris bien à l'avance, je t'appelle pour pointer avant le début.
       *[no] -# { $how } Chaque partie a son fil.
    }
explain-swiss-standings = -# Une victoire ou une exemption vaut **1** point. Les nombres entre parenthèses départagent : les points de l'ensemble de tes adversaires (Buchholz), puis des personnes que tu as battues (Sonneborn–Berger).
explain-league-standings = -# Une victoire vaut **1** point. Les nombres entre parenthèses départagent : tes victoires contre les ex æquo, puis les points des personnes que tu as battues (Sonneborn–Berger).
crosstable-alt = La grille du tournoi, avec les parties, les points et les départages de chaque personne.
bracket-alt = Le tableau à élimination directe, avec qui passe après chaque partie.

announce-check-in =
    { $name } va commencer. Appuyez sur **Pointer**, ou ce sera sans vous.
    { $players }
announce-check-in-dm = { $name } va commencer. Appuie sur **Pointer** ici, ou ce sera sans toi : { $link }
announce-result = { $name } : { $organiser } a fixé un résultat. { $winner } gagne contre { $loser }.
announce-void =
    { $knockout ->
        [yes] { $name } : { $organiser } a annulé la partie entre { $players }. La meilleure tête de série passe.
       *[no] { $name } : { $organiser } a annulé la partie entre { $players }. Personne ne marque.
    }
announce-removed = { $name } : { $organiser } a exclu { $player }.
announce-cancelled = { $name } : { $organiser } a annulé le tournoi.
announce-place =
    { $place ->
        [1] 🥇 { $players }
        [2] 🥈 { $players }
       *[3] 🥉 { $players }
    }
announce-place-points =
    { $points ->
        [one] { $line } · { $points } point
       *[other] { $line } · { $points } points
    }
announce-corrected = Un résultat a été corrigé, et ce podium remplace le précédent.
announce-tie-break = -# La première place s'est jouée au départage, expliqué dans le classement.
announce-no-podium = Personne n'a marqué, il n'y a donc pas de podium.
announce-series-over = -# C'était la troisième fois d'affilée, il ne sera donc pas reconduit.

joined-sign-up =
    { $fast ->
        [yes] Tu participes à { $name }. Sauf s'il commence très bientôt, je t'appellerai pour pointer.
       *[no] Tu participes à { $name }. Je t'appellerai quand ce sera à toi.
    }
joined-checked-in = Tu participes à { $name }, et tu as pointé. Je t'appellerai dans le fil de ta partie.
joined-late = Tu participes à { $name } dès la prochaine ronde. Les rondes manquées ne rapportent rien.
joined-back = Te revoilà dans { $name }. Les parties perdues par forfait le restent.
joined-with-blocked =
    { $swiss ->
        [yes] Une personne que tu as bloquée participe aussi. Tu ne l'affronteras que s'il ne reste aucun autre appariement.
       *[no] Une personne que tu as bloquée participe aussi, et dans ce format tu devras peut-être l'affronter.
    }
tournament-left = Tu as quitté { $name }.
started-check-in = Le pointage est ouvert. La première ronde commence dès que tout le monde est là, ou { $countdown }.
tournament-announced = C'est fait. Je l'annonce dans { $channel }.
tournament-unchanged = Rien n'a changé.
confirm-early-start = { $name } est prévu pour le { $date }. Le lancer dès maintenant ?
confirm-leave =
    { $knockout ->
        [yes] Quitter { $name } ? Tu abandonnes ta partie s'il y en a une, et tu ne pourras pas revenir après ton élimination.
       *[no] Quitter { $name } ? Tu abandonnes les parties que tu y as en cours.
    }
confirm-cancel-tournament =
    { $repeats ->
        [yes] Annuler { $name } ? Ses parties s'arrêtent, personne ne le gagne, et il n'est pas reconduit. { $link }
       *[no] Annuler { $name } ? Ses parties s'arrêtent, et personne ne le gagne. { $link }
    }

tournaments-title = **Tournois du serveur**
tournaments-line =
    { $count ->
        [one] - { $name } · { $format } · { $count } personne · { $status } { $link }
       *[other] - { $name } · { $format } · { $count } personnes · { $status } { $link }
    }
tournaments-none = Ce serveur n'a aucun tournoi visible pour toi. Quelqu'un qui a la permission **Gérer les événements** peut en créer un avec `/tournament create`.

tournament-needs-permission = Il faut la permission **Gérer les événements** ou **Gérer le serveur**.
tournament-gone = Je n'ai plus ce tournoi.
tournament-not-found = Je ne trouve pas ce tournoi. Choisis dans la liste qui s'affiche quand tu tapes.
tournament-which = Ça peut être { $names }, donc je n'ai rien fait. Ajoute l'option `name`, et choisis dans sa liste.
tournament-over = { $name } est terminé.
tournament-full = { $name } est complet, avec { $most } personnes.
tournament-already-in = Tu participes déjà à { $name }.
tournament-not-in = Tu ne participes pas à { $name }.
tournament-other-not-in = { $player } ne participe pas à { $name }.
tournament-entry-closed =
    { $swiss ->
        [yes] { $name } a passé la moitié de ses rondes, les inscriptions sont donc closes.
       *[no] { $name } a commencé, et seul le système suisse accepte les retardataires.
    }
tournament-check-in-closed = Le pointage est clos, et ce tournoi n'accepte plus personne.
tournament-knocked-out = Tu n'es déjà plus en lice dans { $name }.
tournament-was-removed = L'organisation a prononcé ton exclusion du tournoi { $name }.
tournament-already-started = { $name } est déjà lancé.
tournament-needs-players = Il faut au moins deux personnes pour lancer { $name }.
tournament-no-such-game = Ces deux personnes n'ont pas été appariées dans { $name }.
tournament-own-game = Ça arrêterait une partie classée que tu joues. Finis-la, utilise `/resign`, ou demande à quelqu'un d'autre de l'organisation.
tournament-same-result = C'est déjà le résultat de cette partie, donc rien n'a changé.
tournament-result-built-on = La ronde suivante a été appariée d'après ce résultat, il ne peut donc plus changer.

plan-made = Les inscriptions à { $name } sont ouvertes dans ce salon. Appuie sur **Participer** pour y jouer aussi, et sur **Lancer** quand tout le monde est là.
plan-made-for = Les inscriptions à { $name } sont ouvertes dans ce salon. Début : { $date }. Appuie sur **Participer** pour y jouer aussi.
plan-no-name = Un tournoi a besoin d'un nom visible.
plan-name-too-long = Ce nom est trop long. Le maximum est de { $most } caractères.
plan-name-taken = Un tournoi de ce nom est déjà ouvert sur ce serveur. `/tournament list` l'affiche.
plan-too-many = Ce serveur a { $count } tournois ouverts, c'est le maximum. Attends qu'un se termine, ou utilise `/tournament cancel`.
plan-no-clock = Un tournoi a besoin d'un chrono, sinon une seule personne pourrait tout retarder. Pour `pace`, choisis autre chose que `sans chrono`.
plan-rounds-fixed =
    { $league ->
        [yes] En championnat, tout le monde s'affronte, ce qui fixe le nombre de rondes. Enlève `rounds`, ou choisis `swiss` (système suisse).
       *[no] L'élimination directe dure jusqu'à ce qu'il ne reste qu'une personne, ce qui fixe le nombre de rondes. Enlève `rounds`, ou choisis `swiss` (système suisse).
    }
plan-rounds-range = Un système suisse compte de 1 à { $most } rondes.
plan-start-past = Ce moment est passé. Choisis une date plus tardive, ou enlève `starts` et appuie sur **Lancer**.
plan-start-too-far = C'est dans plus d'un an. Donne une date plus proche.
plan-repeat-needs-start = Pour répéter un tournoi, il me faut sa première date. Ajoute `starts`, comme `vendredi 20h`.
plan-every-needs-repeat = Pour l'organiser plusieurs fois, ajoute l'option `repeat`. Sinon, enlève le mot « chaque ».
plan-needs-threads = Chaque partie a son fil : un tournoi demande donc un salon textuel ordinaire, pas un fil ni un salon vocal.
plan-lacks-permissions = Je ne peux pas organiser de tournoi dans ce salon sans { $permissions }.

start-not-understood = Je ne comprends pas cette date. Essaie `vendredi 20h`, `8 janvier 20h`, `2027-01-08 20:00 Paris` ou `dans 2 heures`.
start-now = Pour commencer dès que les gens sont inscrits, enlève `starts` et appuie sur **Lancer**.
start-ambiguous-date = Cette date peut se lire avec le jour ou le mois en premier. Nomme le mois, comme dans `8 janvier 20h`.
start-ambiguous-hours = Cela peut être une heure de la journée ou un délai. Écris par exemple `09h00` ou `dans 9 heures`.
start-no-such-date = Cette date n'existe pas. Vérifie le jour et le mois.
start-wrong-weekday = Cette date tombe un autre jour de la semaine. Vérifie-la, ou ne donne que l'un des deux.
start-no-time = Il faut une heure claire, comme `20h` pour le soir ou `08h` pour le matin.
start-no-such-time = Cette heure n'existe pas. Essaie par exemple `20:00` ou `20h30`.
start-no-zone = Je ne connais pas ton fuseau horaire. Ajoute-le à l'heure, comme dans `vendredi 20h Paris`, ou règle-le une fois pour toutes avec `/settings timezone`.
start-skipped = Le passage à l'heure d'été saute cette heure-là. Choisis-en une autre.

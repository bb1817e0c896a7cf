puzzle-title-daily = Problème du jour
puzzle-title = Problème { $number }
puzzle-title-lesson = Tactique { $number } sur 3
puzzle-heading = 🧩 **{ $title }.** Tu joues { $emblem } { $company }, { $course }.
puzzle-task =
    { $cards ->
        [0] Trouve un coup qui gagne contre toute défense.
       *[other] Trouve un coup qui gagne contre toute défense et toute carte.
    }
puzzle-task-card =
    { $choice ->
       *[fleet] Pose le navire supplémentaire de façon à gagner.
        [blockade] Pose le blocus supplémentaire de façon à gagner.
        [sink] Coule le bon blocus pour gagner la partie.
    }
puzzle-how = -# Utilise le pavé, ou tape `/puzzle answer:` et tes cases. Un indice compte comme un échec.
puzzle-hint =
    { $choice ->
       *[fleet] Indice : un coup gagnant pose un navire en **{ $cell }**.
        [blockade] Indice : un coup gagnant bloque **{ $cell }**.
        [sink] Indice : coule le blocus en **{ $cell }**.
    }
puzzle-right = ✅ Tu gardes la victoire en main.
puzzle-wrong-lost = ❌ Coup perdant : après cette réponse, ton adversaire gagne à coup sûr.
puzzle-wrong-unsure = ❌ La victoire assurée t'échappe : ton adversaire peut maintenant gagner, au moins avec de bonnes cartes.
puzzle-resume = Le prochain essai reprend juste avant ce tour.
puzzle-solved = ✅ **Résolu.** Ton adversaire n'a plus de défense, tu as le vent en poupe.
puzzle-solved-spans = ✅ **Résolu.** Tes pièces traversent la mer : cap au port.
puzzle-solved-won = ✅ **Résolu.** Tu as gagné.
puzzle-revealed = Voilà la solution.
puzzle-about =
    { $theme ->
        [bridge] Thème : couper un pont.
        [double] Thème : la double menace.
        [stranding] Thème : l'échouage.
        [card] Thème : utiliser une carte.
        [defence] Thème : parer une menace.
       *[crossing] Thème : assurer la traversée.
    } Difficulté : environ { $difficulty }.
puzzle-rating = Ta cote aux problèmes est maintenant de **{ $rating }** ({ $change }).
puzzle-streak =
    { $count ->
        [one] 🔥 Ta série commence : { $count } jour.
       *[other] 🔥 Ta série est de { $count } jours.
    }
puzzle-no-streak = Cela ne compte pas pour la série, car la solution a été vue ou le jour est passé.
puzzle-teaching =
    { $theme ->
       *[double] Dès que ta flotte et tes blocus relient tes deux côtes, plus rien ne t'arrête. Une double menace laisse deux façons de les relier, et ton adversaire ne peut pas bloquer les deux.
        [bridge] Deux pièces avec deux cases entre elles forment un pont : si tu prends l'une de ces cases, ton adversaire prend l'autre. Il est coupé quand tu tiens les deux.
        [stranding] Pas besoin de traverser pour gagner. Enferme la flotte adverse avec moins d'espace que toi, et elle sera la première à manquer de cases.
    }
puzzle-none-open = Tu n'as aucun problème en cours. Demandes-en un avec `/puzzle`.
puzzle-unreadable = Je n'ai pas compris ce coup. Donne ses cases, celle du navire d'abord, comme `c4 e7`. Ça ne t'a rien coûté.
puzzle-illegal = { $reason } Ça ne t'a rien coûté.

puzzle-shared =
    { $tries ->
        [one] 🧩 { $player } a résolu le problème du jour du premier coup.
       *[other] 🧩 { $player } a résolu le problème du jour en { $tries } essais.
    }
puzzle-shared-hinted = 🧩 { $player } a résolu le problème du jour avec un indice.
puzzle-shared-streak = 🔥 { $count } jours d'affilée.
puzzle-not-shared = Tu ne peux partager qu'un problème résolu sans voir la solution.
post-needs-permission = Tu ne peux pas écrire dans ce salon, donc je ne peux pas y publier ça pour toi.

daily-title = 🧩 **Problème du jour.** { $emblem } { $company } joue et gagne. Tes réponses restent privées.
daily-solver = { $player } 🔥{ $count }
daily-solvers = Celui d'hier a été résolu par { $solvers }.
daily-more-solvers =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
daily-server-streak =
    { $count ->
        [one] La série du serveur commence : { $count } jour.
       *[other] Ce serveur l'a résolu { $count } jours d'affilée.
    }
daily-off = Le problème du jour n'est pas publié ici. Pour l'activer, utilise `/admin puzzle hour:` dans le salon voulu.
daily-on = Le problème du jour est publié dans { $channel } à { $hour } h, fuseau { $zone }. Le prochain : { $date }.
daily-needs-zone = Précise le fuseau de cette heure avec l'option `timezone`.
daily-cannot-post = Il me manque { $permissions } dans ce salon, donc rien n'a changé.

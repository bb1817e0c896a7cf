explore-heading = **Exploration.** Tu joues les deux camps, et personne d'autre ne le voit.
explore-no-such-turn =
    { $count ->
        [one] Cette partie ne compte que { $count } tour.
       *[other] Cette partie ne compte que { $count } tours.
    }
explore-gone = Ce plateau n'est plus ouvert. Rouvre-le avec `/explore` ou depuis le bilan.
explore-hint = Je jouerais **{ $typed }**, et je donne { $chance } % à { $company }.
retry-heading = **Nouvel essai.** Tu joues { $emblem } { $company }, et l'ordinateur répond.
retry-task = Trouve mieux que **{ $played }**, ou continue à ta guise.
retry-found = ✅ C'est aussi bon que mon propre choix : ça te donne { $chance } %.
retry-missed = ❌ Ça te donne { $chance } %, contre { $best } % pour le meilleur coup. Reprends-le pour réessayer, ou continue.

flaw-missed-win = Ce tour rate un coup décisif.
flaw-gamble = Ce tour fait piocher une carte, alors que les chances étaient meilleures sans.
flaw-allowed-win = Ce tour laisse l'adversaire jouer un coup décisif : `{ $reply }`.
flaw-cut-off = Ce tour laisse l'adversaire couper toutes les voies avec `{ $reply }`.
flaw-missed-card = Ce tour néglige une case chance qui valait le coup.
flaw-key-cell = Ce tour laisse { $cell } à l'adversaire, qui peut s'en emparer avec `{ $reply }`.
flaw-detour =
    { $count ->
        [one] Après `{ $reply }`, la traversée prend une case de plus que nécessaire.
       *[other] Après `{ $reply }`, la traversée prend { $count } cases de plus que nécessaire.
    }
flaw-left-open =
    { $count ->
        [one] Après `{ $reply }`, la traversée adverse est plus courte d'une case qu'elle ne devrait.
       *[other] Après `{ $reply }`, la traversée adverse est plus courte de { $count } cases qu'elle ne devrait.
    }
flaw-position = Ce tour offre à l'adversaire une réponse forte : `{ $reply }`.
flaw-unclear = Ce tour tire moins parti de la carte.

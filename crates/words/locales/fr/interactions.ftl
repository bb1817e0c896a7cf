limit-at-once = Je traite encore tes demandes précédentes. Réessaie quand ce sera fini.
limit-too-often =
    { $seconds ->
        [one] Tu vas trop vite. Réessaie dans une seconde.
       *[other] Tu vas trop vite. Réessaie dans { $seconds } secondes.
    }
limit-pictures = -# Ce plateau est en texte, car trop d'images viennent d'être demandées.
limit-blocked = Tu peux bloquer { $count } personnes au maximum. Débloque quelqu'un, ou utilise `challenges:False`. Rien n'a changé.

failure-query = Ça n'a pas été enregistré : ma base de données a eu une panne. Réessaie dans un instant.
failure-database-away = Ma base de données est injoignable. Les chronos sont arrêtés en attendant, réessaie dans un instant.
failure-settings = Tout n'a pas été enregistré avant la panne de ma base de données. Vérifie avec `/settings`, puis réessaie.
failure-forgetting = Ma base de données a eu une panne avant que j'aie fini de t'oublier. Certaines de tes parties sont peut-être déjà abandonnées. Rappuie sur le bouton dans un instant.
failure-upload = Je n'ai pas pu envoyer l'image ou le fichier. Réessaie, ou affiche le plateau en texte avec `/board text:True`.

install-bot-missing = Ce serveur a mes commandes, mais je n'en suis pas membre, donc je ne peux pas y publier de plateau. Quelqu'un qui a la permission **Gérer le serveur** peut m'ajouter avec ce lien : <{ $link }>

response-follows = Ma réponse arrive à part.

keypad-clear = Effacer
keypad-letter = Lettre
keypad-number = Numéro
keypad-cells = { $first } à { $last }

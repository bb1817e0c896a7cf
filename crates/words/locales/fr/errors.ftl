error-not-saved = Ça n'a pas été enregistré : ma base de données est injoignable. Les chronos sont arrêtés en attendant, réessaie dans un instant.
error-unreadable = Je n'arrive pas à lire ce que j'avais enregistré. Si c'est une partie, la modération peut l'effacer avec `/admin end`.
error-went-wrong = Il y a eu un souci de mon côté. Vérifie avec `/board`, puis réessaie.
error-outdated = Ça ne marche plus. `/help` liste ce qui marche.

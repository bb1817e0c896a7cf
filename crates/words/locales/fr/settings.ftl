settings-title = **Tes paramètres**
settings-alerts-ping = Alertes : une mention dans le salon
settings-alerts-dm = Alertes : un MP, ou une mention si tes MP sont fermés
settings-alerts-none = Alertes : aucune
settings-language = Langue : { $language }
settings-language-auto = Langue : celle de ton Discord
settings-zone = Fuseau horaire : `{ $zone }`
settings-zone-none = Fuseau horaire : non défini
settings-quiet-none = Heures calmes : aucune
settings-quiet =
    Heures calmes : de { $start } à { $end }, fuseau `{ $zone }`
    -# Dans les nouvelles parties à 1 heure par tour ou plus, les alertes attendent la fin des heures calmes, et les chronos de 1 heure et de 8 heures s'arrêtent.
settings-challenges-nobody = Défis : tous refusés
settings-challenges-anyone = Défis : de tout le monde
settings-challenges-blocked = Défis : de tout le monde sauf { $blocked }
settings-strangers-blocked = Personnes d'autres serveurs que tu as bloquées : { $count }. Pour en débloquer une, rappuie sur **Bloquer l'adversaire** dans la partie concernée.
settings-footer = -# Pour en changer un, ajoute son option, comme dans `/settings alerts`.

settings-zone-choice = { $zone } (il est { $time })
settings-quiet-incomplete = Pour les heures calmes, il faut `quiet_from`, `quiet_until` et `timezone`. Rien n'a changé.
settings-unknown-zone = Je ne connais pas ce fuseau. Dans la liste qui s'affiche quand tu tapes, choisis-en un qui indique ton heure. Rien n'a changé.
settings-unsure-zone = Tu voulais dire { $zones } ? Choisis ton fuseau dans la liste qui s'affiche quand tu tapes. Rien n'a changé.
settings-quiet-too-long = Ça fait { $hours } heures calmes, et le maximum est de { $most }. Compte sur 24 heures : 11 h du soir, c'est 23. Rien n'a changé.

forget-confirm = Tu vas abandonner tes parties en cours, quitter tes tournois, supprimer ton nom, tes paramètres, ton historique et tes cotes sur tous les serveurs, et devenir anonyme dans les anciennes parties de tes adversaires. C'est irréversible.
forget-done = C'est fait. J'ai tout oublié de toi.

settings-title = **Deine Einstellungen**
settings-alerts-ping = Benachrichtigungen: Ping im Kanal
settings-alerts-dm = Benachrichtigungen: DM, oder Ping, wenn deine DMs geschlossen sind
settings-alerts-none = Benachrichtigungen: keine
settings-language = Sprache: { $language }
settings-language-auto = Sprache: wie dein Discord
settings-zone = Zeitzone: `{ $zone }`
settings-zone-none = Zeitzone: nicht festgelegt
settings-quiet-none = Ruhezeit: keine
settings-quiet =
    Ruhezeit: { $start } bis { $end } in `{ $zone }`
    -# In neuen Partien ab 1 Stunde pro Zug warten Benachrichtigungen bis zum Ende der Ruhezeit, und Uhren mit 1 oder 8 Stunden stehen still.
settings-challenges-nobody = Herausforderungen: von niemandem
settings-challenges-anyone = Herausforderungen: von allen
settings-challenges-blocked = Herausforderungen: von allen außer { $blocked }
settings-strangers-blocked = Von dir gesperrte Leute von anderen Servern: { $count }. Zum Aufheben drück bei der jeweiligen Partie noch mal **Person sperren**.
settings-footer = -# Zum Ändern gib die Option an, z. B. `/settings alerts`.

settings-zone-choice = { $zone } (jetzt { $time })
settings-quiet-incomplete = Die Ruhezeit braucht `quiet_from`, `quiet_until` und `timezone`. Nichts wurde geändert.
settings-unknown-zone = Diese Zeitzone kenne ich nicht. Wähle aus der Liste, die beim Tippen erscheint, eine mit deiner Uhrzeit. Nichts wurde geändert.
settings-unsure-zone = Meinst du { $zones }? Wähle deine Zeitzone aus der Liste, die beim Tippen erscheint. Nichts wurde geändert.
settings-quiet-too-long = Das sind { $hours } Stunden Ruhezeit, erlaubt sind höchstens { $most }. Nutze das 24-Stunden-Format, also 23 für 11 Uhr abends. Nichts wurde geändert.

forget-confirm = Damit gibst du deine laufenden Partien auf und verlässt deine Turniere. Dein Name, deine Einstellungen, dein Verlauf und deine Wertungen werden auf allen Servern gelöscht, und in den alten Partien der anderen wirst du anonym. Das lässt sich nicht rückgängig machen.
forget-done = Erledigt. Ich habe dich vergessen.

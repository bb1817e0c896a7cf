error-not-saved = Das wurde nicht gespeichert: Ich erreiche meine Datenbank nicht. Die Uhren stehen so lange still, versuch es gleich noch mal.
error-unreadable = Ich kann nicht lesen, was ich dazu gespeichert habe. Ist es eine Partie, kann die Moderation sie mit `/admin end` entfernen.
error-went-wrong = Bei mir ist etwas schiefgelaufen. Sieh mit `/board` nach und versuch es dann noch mal.
error-outdated = Das funktioniert nicht mehr. `/help` zeigt, was geht.

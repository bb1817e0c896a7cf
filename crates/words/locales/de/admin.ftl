admin-needs-manage-server = Dafür brauchst du die Berechtigung **Server verwalten**.
admin-no-such-match = Diese Partie finde ich auf diesem Server nicht. Nutze den Befehl in ihrem Kanal oder wähle eine aus der Liste.
admin-ended = Die Partie wurde ohne Ergebnis beendet.
admin-resigned-instead = Das war deine eigene Partie, also hast du sie aufgegeben.
admin-stranger-moved = Diese Partie läuft gegen jemanden auf einem anderen Server, darum kann ich sie nicht für dich beenden. Sie verlässt diesen Server und geht in den DMs deines Mitglieds weiter.
admin-role-is-everyone = Ich pinge nie alle. Nimm eine Rolle, die Mitglieder selbst wählen können. Nichts wurde geändert.
admin-set-aside = Diese Partie war nicht lesbar. Sie wurde beiseitegelegt, und der Kanal ist frei.
admin-too-many-channels = Ich kann mir höchstens 25 erlaubte Kanäle merken. Nichts wurde geändert.
admin-last-channel = { $channel } ist der einzige erlaubte Kanal, und eine leere Liste erlaubt alle. Nichts wurde geändert. Nenne mit `allow` einen Ersatz oder gib mit `allow_all` alle Kanäle frei.
admin-would-stay-allowed = Ohne Liste erlaubter Kanäle bliebe { $channel } offen wie alle anderen. Nichts wurde geändert. Nenne die gewünschten Kanäle mit `allow`.

admin-settings-title = **Einstellungen dieses Servers**
admin-settings-any-channel = Kanäle für Partien: alle
admin-settings-channels = Kanäle für Partien: { $channels }
admin-settings-pace = Standardtempo: { $pace }
admin-settings-size = Standardgröße: { $size } × { $size }
admin-settings-rated =
    { $rated ->
        [yes] Gewertet: wenn die Herausforderung nichts anderes sagt
       *[no] Gewertet: auf Wunsch
    }
admin-settings-opening =
    { $dealt ->
        [yes] Standarderöffnung: ausgelost, aus einer Liste ausgeglichener Stellungen
       *[no] Standarderöffnung: frei, auf leerem Brett
    }
admin-settings-threads-always = Threads: für jede Partie
admin-settings-threads-if-needed = Threads: auf Wunsch, bei belegtem Kanal oder für langsame Partien gegen den Computer
admin-settings-strangers =
    { $allowed ->
        [yes] Partien gegen Leute von anderen Servern: hier
       *[no] Partien gegen Leute von anderen Servern: nur in den DMs der Mitglieder
    }
admin-settings-role = Rolle, die ich bei einer Partiesuche pinge: { $role }, danach mindestens { $time } Pause. Ich muss sie erwähnen dürfen.
admin-settings-no-role = Rolle, die ich bei einer Partiesuche pinge: keine
admin-settings-language = Sprache öffentlicher Nachrichten: { $language }
admin-settings-language-auto = Sprache öffentlicher Nachrichten: die der Person, die die Partie oder das Turnier startet
admin-settings-footer = -# Zum Ändern gib die Option an, z. B. `/admin settings pace:8h`.

permission-view = Kanal anzeigen
permission-send = Nachrichten senden
permission-attach = Dateien anhängen
permission-history = Nachrichtenverlauf anzeigen
permission-create-threads = Öffentliche Threads erstellen
permission-send-in-threads = Nachrichten in Threads senden
permission-in-list = **{ $name }**

check-complete = In diesem Kanal habe ich alle nötigen Berechtigungen.
check-lacking = In diesem Kanal fehlt mir:
check-view = - **{ permission-view }**: Sonst ist keine Partie möglich.
check-send = - **{ permission-send }**: Sonst kann ich kein Brett posten.
check-attach = - **{ permission-attach }**: Sonst erscheinen Bretter als Text.
check-history = - **{ permission-history }**: Sonst merke ich nicht, wenn ein Brett gelöscht wird, während ich offline bin.
check-create-threads = - **{ permission-create-threads }**: Sonst geht hier nur eine Partie auf einmal und kein Turnier.
check-send-in-threads = - **{ permission-send-in-threads }**: Sonst ist keine Partie in einem Thread möglich.

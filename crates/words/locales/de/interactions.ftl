limit-at-once = Ich arbeite noch an deinen vorigen Anfragen. Versuch es danach noch mal.
limit-too-often =
    { $seconds ->
        [one] Das geht mir zu schnell. Versuch es in einer Sekunde wieder.
       *[other] Das geht mir zu schnell. Versuch es in { $seconds } Sekunden wieder.
    }
limit-pictures = -# Dieses Brett kommt als Text, weil gerade zu viele Bilder angefragt wurden.
limit-blocked = Du kannst höchstens { $count } Personen einzeln sperren. Entsperre jemanden oder nutze `challenges:False`. Nichts wurde geändert.

failure-query = Das wurde nicht gespeichert: Meine Datenbank hatte einen Fehler. Versuch es gleich noch mal.
failure-database-away = Ich erreiche meine Datenbank nicht. Die Uhren stehen so lange still, versuch es gleich noch mal.
failure-settings = Nur ein Teil wurde gespeichert, bevor meine Datenbank ausfiel. Prüfe `/settings` und versuch es dann noch mal.
failure-forgetting = Meine Datenbank fiel aus, bevor ich dich ganz vergessen hatte. Einige deiner Partien sind vielleicht schon aufgegeben. Drück den Button gleich noch mal.
failure-upload = Ich konnte das Bild oder die Datei nicht senden. Versuch es noch mal oder lies das Brett als Text mit `/board text:True`.

install-bot-missing = Dieser Server hat meine Befehle, aber ich bin kein Mitglied und kann hier keine Bretter posten. Wer **Server verwalten** darf, kann mich mit diesem Link hinzufügen: <{ $link }>

response-follows = Meine Antwort kommt separat.

keypad-clear = Löschen
keypad-letter = Buchstabe
keypad-number = Zahl
keypad-cells = { $first } bis { $last }

replay-nothing = Du hast hier noch keine beendete Partie. Du kannst `/replay` auch ein Protokoll geben, eingefügt oder als Anhang.
replay-gone = Diese Partie habe ich nicht mehr. Wenn du ihr Protokoll hast, nutze es mit `/replay`.
replay-download-failed = Ich konnte die Datei nicht von Discord laden. Versuch es noch mal oder füge das Protokoll ein.
replay-one-source = Gib bei `/replay` nur eins von `match`, `record` und `file` an.
replay-bad-record = Dieses Protokoll kann ich nicht abspielen:
replay-caption =
    { $count ->
        [one] Eine Partie mit { $count } Zug.
       *[other] Eine Partie mit { $count } Zügen.
    }
replay-alt = Die ganze Partie, Zug für Zug.
replay-turn = **Zug { $number } von { $total }**
replay-dealt = Ausgelost: { $turn }
replay-empty-board = Das leere Brett.

record-none = In diesem Kanal wurde noch keine Partie gespielt.
record-caption = Das Protokoll der Partie { $players }.
record-caption-attached = { record-caption } `/replay` kann es abspielen.
record-alt = Aufbau und Schritte der Partie.

explore-heading = **Ausprobieren.** Du ziehst für beide Seiten, und nur du siehst es.
explore-no-such-turn =
    { $count ->
        [one] Diese Partie hat nur 1 Zug.
       *[other] Diese Partie hat nur { $count } Züge.
    }
explore-gone = Dieses Brett ist nicht mehr offen. Öffne es neu mit `/explore` oder aus der Auswertung.
explore-hint = Ich würde **{ $typed }** spielen und sehe { $company } bei { $chance }%.
retry-heading = **Neuer Versuch.** Du bist { $emblem } { $company }, und der Computer antwortet.
retry-task = Finde einen besseren Zug als **{ $played }** oder spiel weiter, wie du magst.
retry-found = ✅ Das ist so gut wie meine Wahl: Es bringt dir { $chance }%.
retry-missed = ❌ Das bringt dir { $chance }%, der beste Zug { $best }%. Nimm deinen Zug zurück und versuch es noch mal, oder spiel weiter.

flaw-missed-win = Damit wurde ein entscheidender Zug verpasst.
flaw-gamble = Das brachte eine Karte, obwohl die Chancen ohne besser standen.
flaw-allowed-win = So konnte das Gegenüber die Partie mit `{ $reply }` entscheiden.
flaw-cut-off = So konnte das Gegenüber mit `{ $reply }` jeden Weg übers Meer abschneiden.
flaw-missed-card = Damit blieb ein Ereignisfeld ungenutzt, dessen Karte sich gelohnt hätte.
flaw-key-cell = Das überließ { $cell } dem Gegenüber, das es mit `{ $reply }` nehmen kann.
flaw-detour =
    { $count ->
        [one] Nach `{ $reply }` ist der eigene Weg ein Feld länger als nötig.
       *[other] Nach `{ $reply }` ist der eigene Weg { $count } Felder länger als nötig.
    }
flaw-left-open =
    { $count ->
        [one] Nach `{ $reply }` ist der gegnerische Weg ein Feld kürzer, als er sein müsste.
       *[other] Nach `{ $reply }` ist der gegnerische Weg { $count } Felder kürzer, als er sein müsste.
    }
flaw-position = Das erlaubt dem Gegenüber die starke Antwort `{ $reply }`.
flaw-unclear = So ist mit der Karte weniger zu holen.

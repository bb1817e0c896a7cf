puzzle-title-daily = Tagesrätsel
puzzle-title = Rätsel { $number }
puzzle-title-lesson = Taktik { $number } von 3
puzzle-heading = 🧩 **{ $title }.** Du bist { $emblem } { $company } und segelst { $course }.
puzzle-task =
    { $cards ->
        [0] Finde einen Zug, der gegen jede Verteidigung gewinnt.
       *[other] Finde einen Zug, der gegen jede Verteidigung und jede Karte gewinnt.
    }
puzzle-task-card =
    { $choice ->
       *[fleet] Setze das zusätzliche Schiff so, dass du gewinnst.
        [blockade] Setze die zusätzliche Blockade so, dass du gewinnst.
        [sink] Versenke die Blockade, die deinem Sieg im Weg steht.
    }
puzzle-how = -# Nutze das Tastenfeld oder schreib `/puzzle answer:` und deine Felder. Ein Hinweis zählt als Fehlversuch.
puzzle-hint =
    { $choice ->
       *[fleet] Hinweis: Ein Gewinnzug setzt ein Schiff auf **{ $cell }**.
        [blockade] Hinweis: Ein Gewinnzug blockiert **{ $cell }**.
        [sink] Hinweis: Versenke die Blockade auf **{ $cell }**.
    }
puzzle-right = ✅ Damit bleibt der Sieg sicher.
puzzle-wrong-lost = ❌ Das verliert: Nach dieser Antwort erzwingt dein Gegenüber den Sieg.
puzzle-wrong-unsure = ❌ Damit ist der sichere Sieg weg: Dein Gegenüber kann jetzt gewinnen, zumindest mit Kartenglück.
puzzle-resume = Dein nächster Versuch beginnt direkt vor diesem Zug.
puzzle-solved = ✅ **Gelöst.** Dein Gegenüber hat keine Verteidigung mehr, du hast freie Fahrt.
puzzle-solved-spans = ✅ **Gelöst.** Deine Steine reichen übers Meer, du kannst heimsegeln.
puzzle-solved-won = ✅ **Gelöst.** Du hast gewonnen.
puzzle-revealed = Das ist die Lösung.
puzzle-about =
    { $theme ->
        [bridge] Thema: eine Brücke kappen.
        [double] Thema: Doppeldrohung.
        [stranding] Thema: Strandung.
        [card] Thema: eine Karte nutzen.
        [defence] Thema: eine Drohung abwehren.
       *[crossing] Thema: die Überfahrt sichern.
    } Schwierigkeit: etwa { $difficulty }.
puzzle-rating = Deine Rätselwertung ist jetzt **{ $rating }** ({ $change }).
puzzle-streak =
    { $count ->
        [one] 🔥 Deine Serie hat begonnen: 1 Tag.
       *[other] 🔥 Deine Serie: { $count } Tage.
    }
puzzle-no-streak = Das zählt nicht für deine Serie, weil du die Lösung gesehen hast oder der Tag vorbei ist.
puzzle-teaching =
    { $theme ->
       *[double] Sobald Flotte und Blockaden deine beiden Seiten verbinden, hält dich nichts mehr auf. Eine Doppeldrohung lässt dir dafür zwei Wege, und dein Gegenüber kann nicht beide blockieren.
        [bridge] Zwei Steine mit zwei Feldern dazwischen bilden eine Brücke: Nimmst du das eine Feld, nimmt dein Gegenüber das andere. Gekappt ist sie, wenn du beide hältst.
        [stranding] Zum Sieg musst du nicht übers Meer. Schließ die gegnerische Flotte so ein, dass sie weniger Platz hat als du, dann gehen ihr zuerst die Felder aus.
    }
puzzle-none-open = Du hast kein Rätsel offen. Hol dir eins mit `/puzzle`.
puzzle-unreadable = Das konnte ich nicht als Zug lesen. Nenne die Felder, das der Flotte zuerst, z. B. `c4 e7`. Das kostet dich nichts.
puzzle-illegal = { $reason } Das kostet dich nichts.

puzzle-shared =
    { $tries ->
        [one] 🧩 { $player } hat das Tagesrätsel im ersten Versuch gelöst.
       *[other] 🧩 { $player } hat das Tagesrätsel in { $tries } Versuchen gelöst.
    }
puzzle-shared-hinted = 🧩 { $player } hat das Tagesrätsel mit einem Hinweis gelöst.
puzzle-shared-streak = 🔥 { $count } Tage in Folge.
puzzle-not-shared = Teilen kannst du nur ein Rätsel, das du geschafft hast, ohne die Lösung anzusehen.
post-needs-permission = Du darfst in diesem Kanal nicht schreiben, darum kann ich das nicht für dich posten.

daily-title = 🧩 **Tagesrätsel.** { $emblem } { $company } zieht und gewinnt. Deine Antworten bleiben privat.
daily-solver = { $player } 🔥{ $count }
daily-solvers = Das gestrige Rätsel wurde gelöst von { $solvers }.
daily-more-solvers =
    { $count ->
        [one] { $count } weiteren Person
       *[other] { $count } weiteren Personen
    }
daily-server-streak =
    { $count ->
        [one] Die Serie dieses Servers hat begonnen: 1 Tag.
       *[other] Dieser Server hat es { $count } Tage in Folge gelöst.
    }
daily-off = Das Tagesrätsel wird hier nicht gepostet. Nutze zum Einschalten `/admin puzzle hour:` im gewünschten Kanal.
daily-on = Das Tagesrätsel erscheint in { $channel } um { $hour }:00 Uhr ({ $zone }). Nächster Termin: { $date }.
daily-needs-zone = Gib mit der Option `timezone` an, für welche Zeitzone die Stunde gilt.
daily-cannot-post = In diesem Kanal fehlt mir: { $permissions }. Nichts wurde geändert.

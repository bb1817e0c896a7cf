format-swiss = Schweizer System
format-league = Liga
format-knockout = K.-o.-System
terms-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
terms-weekly = jede Woche
terms-monthly = jeden Monat

tournament-title = 🏆 **{ $name }**
tournament-starts-at = Beginn: { $date } ({ $countdown }).
tournament-starts-on-press = Beginnt, wenn die Turnierleitung **Starten** drückt.
tournament-check-in = **Der Check-in ist offen** und schließt { $countdown }.
tournament-not-begun = Es hat noch nicht begonnen.
tournament-starting = Die erste Runde beginnt gleich.
tournament-break = **Runde { $round } von { $rounds }** beginnt gleich.
tournament-round = **Runde { $round } von { $rounds }** läuft.
tournament-side-by-side = **{ $played } von { $games }** Partien entschieden.
tournament-completed = Das Turnier ist vorbei.
tournament-no-pairing-left = Das Turnier endet vorzeitig, weil es nicht mehr für alle ein neues Gegenüber gab.
tournament-too-few = Das Turnier fällt aus, weil weniger als zwei Leute da waren.
tournament-cancelled = Die Turnierleitung hat es abgesagt.
tournament-channel-unavailable = Das Turnier fällt aus, weil ich seinen Kanal nicht nutzen konnte.
tournament-lacks-threads = ⚠️ Partien verzögern sich: Ich brauche { $permissions } in diesem Kanal. Ich versuche es jede Minute neu.
tournament-threads-refused = ⚠️ Partien verzögern sich, weil Discord mich hier keinen Thread öffnen lässt. Ich versuche es jede Minute neu.
tournament-players = Dabei: **{ $count }** von höchstens { $most }
tournament-own-row = Du: { $row }
tournament-in-play =
    { $own ->
        [yes] Deine laufenden Partien ({ $count }): { $threads }
       *[no] Laufende Partien ({ $count }): { $threads }
    }
tournament-spare-thread = { $name }: kommende Partie

entrant-not-checked-in = nicht eingecheckt
entrant-withdrawn = abgemeldet
entrant-removed = entfernt
entrant-bye = hat ein Freilos
entrant-out = in Runde { $round } ausgeschieden

explain-swiss = Du spielst jede Runde, möglichst gegen jemanden mit gleicher Punktzahl.
explain-league =
    { $side_by_side ->
        [yes] Du spielst einmal gegen alle, und alle deine Partien laufen gleichzeitig.
       *[no] Du spielst nacheinander einmal gegen alle.
    }
explain-knockout = Du spielst, bis du verlierst. Gesetzt wird nach Wertung, dann nach Reihenfolge der Anmeldung.
explain-sign-up =
    { $fast ->
        [yes] -# { $how } Jede Partie bekommt einen Thread. Meldest du dich früh an, rufe ich dich vor dem Start zum Check-in.
       *[no] -# { $how } Jede Partie bekommt einen Thread.
    }
explain-swiss-standings = -# Ein Sieg oder Freilos bringt **1** Punkt. Bei Gleichstand zählen die Zahlen in Klammern: die Punkte aller, gegen die du gespielt hast (Buchholz), dann die der von dir Besiegten (Sonneborn–Berger).
explain-league-standings = -# Ein Sieg bringt **1** Punkt. Bei Gleichstand zählen die Zahlen in Klammern: deine Siege gegen Punktgleiche (direkter Vergleich), dann die Punkte der von dir Besiegten (Sonneborn–Berger).
crosstable-alt = Eine Tabelle aller Teilnehmenden mit Partien, Punkten und Feinwertungen.
bracket-alt = Der Turnierbaum, der für jede Partie zeigt, wer weiterkam.

announce-check-in =
    { $name } beginnt gleich. Drück **Einchecken**, sonst geht es ohne dich los.
    { $players }
announce-check-in-dm = { $name } beginnt gleich. Drück hier **Einchecken**, sonst geht es ohne dich los: { $link }
announce-result = { $name }: { $organiser } hat ein Ergebnis festgelegt. { $winner } gewinnt gegen { $loser }.
announce-void =
    { $knockout ->
        [yes] { $name }: { $organiser } hat die Partie zwischen { $players } annulliert. Wer höher gesetzt ist, kommt weiter.
       *[no] { $name }: { $organiser } hat die Partie zwischen { $players } annulliert. Niemand punktet.
    }
announce-removed = { $name }: { $organiser } hat { $player } entfernt.
announce-cancelled = { $name }: { $organiser } hat das Turnier abgesagt.
announce-place =
    { $place ->
        [1] 🥇 { $players }
        [2] 🥈 { $players }
       *[3] 🥉 { $players }
    }
announce-place-points =
    { $points ->
        [one] { $line } · { $points } Punkt
       *[other] { $line } · { $points } Punkte
    }
announce-corrected = Ein Ergebnis wurde korrigiert, und dieses Podest ersetzt das vorige.
announce-tie-break = -# Über Platz 1 hat die Feinwertung entschieden. Die Tabelle erklärt sie.
announce-no-podium = Niemand hat gepunktet, also gibt es kein Podest.
announce-series-over = -# Das war das dritte Mal in Folge, darum findet es nicht mehr statt.

joined-sign-up =
    { $fast ->
        [yes] Du bist bei { $name } dabei. Wenn es nicht gleich losgeht, rufe ich dich zum Check-in.
       *[no] Du bist bei { $name } dabei. Ich rufe dich, wenn du dran bist.
    }
joined-checked-in = Du bist bei { $name } dabei und eingecheckt. Ich rufe dich in den Thread deiner Partie.
joined-late = Du bist bei { $name } ab der nächsten Runde dabei. Verpasste Runden bringen keine Punkte.
joined-back = Du bist bei { $name } wieder dabei. Versäumte Partien bleiben verloren.
joined-with-blocked =
    { $swiss ->
        [yes] Eine von dir gesperrte Person ist auch dabei. Ihr trefft nur aufeinander, wenn keine andere Paarung bleibt.
       *[no] Eine von dir gesperrte Person ist auch dabei, und in diesem Format musst du vielleicht gegen sie spielen.
    }
tournament-left = Du hast { $name } verlassen.
started-check-in = Der Check-in ist offen. Die erste Runde beginnt, sobald alle da sind, spätestens { $countdown }.
tournament-announced = Erledigt. Ich gebe es in { $channel } bekannt.
tournament-unchanged = Nichts wurde geändert.
confirm-early-start = { $name } ist für { $date } geplant. Stattdessen jetzt starten?
confirm-leave =
    { $knockout ->
        [yes] { $name } verlassen? Eine laufende Partie darin gibst du auf, und nach dem Ausscheiden gibt es kein Zurück.
       *[no] { $name } verlassen? Deine laufenden Partien darin gibst du auf.
    }
confirm-cancel-tournament =
    { $repeats ->
        [yes] { $name } absagen? Die Partien enden, niemand gewinnt, und es wird nicht wiederholt. { $link }
       *[no] { $name } absagen? Die Partien enden, und niemand gewinnt. { $link }
    }

tournaments-title = **Turniere auf diesem Server**
tournaments-line =
    { $count ->
        [one] - { $name } · { $format } · { $count } Person · { $status } { $link }
       *[other] - { $name } · { $format } · { $count } Personen · { $status } { $link }
    }
tournaments-none = Auf diesem Server gibt es keine Turniere, die du sehen kannst. Wer **Events verwalten** darf, kann mit `/tournament create` eins erstellen.

tournament-needs-permission = Dafür brauchst du die Berechtigung **Events verwalten** oder **Server verwalten**.
tournament-gone = Dieses Turnier habe ich nicht mehr.
tournament-not-found = Dieses Turnier finde ich nicht. Wähle eins aus der Liste, die beim Tippen erscheint.
tournament-which = Das könnte { $names } sein, darum ist nichts passiert. Gib die Option `name` an und wähle eins aus der Liste.
tournament-over = { $name } ist vorbei.
tournament-full = { $name } ist mit { $most } Personen voll.
tournament-already-in = Du bist bei { $name } schon dabei.
tournament-not-in = Du bist bei { $name } nicht dabei.
tournament-other-not-in = { $player } ist bei { $name } nicht dabei.
tournament-entry-closed =
    { $swiss ->
        [yes] { $name } ist mehr als zur Hälfte vorbei und nimmt niemanden mehr auf.
       *[no] { $name } hat schon begonnen, und später einsteigen geht nur im Schweizer System.
    }
tournament-check-in-closed = Der Check-in ist geschlossen, und das Turnier nimmt niemanden mehr auf.
tournament-knocked-out = Du bist bei { $name } schon ausgeschieden.
tournament-was-removed = Die Turnierleitung hat dich aus { $name } entfernt.
tournament-already-started = { $name } wurde schon gestartet.
tournament-needs-players = { $name } braucht zum Start mindestens zwei Personen.
tournament-no-such-game = Diese beiden hatten bei { $name } keine Paarung.
tournament-own-game = Das würde eine gewertete Partie stoppen, die du selbst spielst. Spiel sie zu Ende, nutze `/resign` oder frag jemand anderen aus der Turnierleitung.
tournament-same-result = Das ist schon das Ergebnis der Partie, also wurde nichts geändert.
tournament-result-built-on = Die Paarungen der nächsten Runde beruhen auf diesem Ergebnis, darum lässt es sich nicht mehr ändern.

plan-made = Die Anmeldung für { $name } ist in diesem Kanal offen. Drück **Mitspielen**, um selbst dabei zu sein, und **Starten**, wenn alle da sind.
plan-made-for = Die Anmeldung für { $name } ist in diesem Kanal offen. Beginn: { $date }. Drück **Mitspielen**, um selbst dabei zu sein.
plan-no-name = Ein Turnier braucht einen sichtbaren Namen.
plan-name-too-long = Der Name ist zu lang. Erlaubt sind höchstens { $most } Zeichen.
plan-name-taken = Auf diesem Server ist schon ein Turnier mit diesem Namen offen. `/tournament list` zeigt es.
plan-too-many = Dieser Server hat { $count } offene Turniere, mehr geht nicht. Warte, bis eins endet, oder nutze `/tournament cancel`.
plan-no-clock = Ein Turnier braucht eine Uhr, sonst könnte eine Person alle aufhalten. Wähle bei `pace` etwas anderes als `ohne Uhr`.
plan-rounds-fixed =
    { $league ->
        [yes] In einer Liga spielen alle gegen alle, die Rundenzahl steht also fest. Lass `rounds` weg oder wähle `swiss` (Schweizer System).
       *[no] Ein K.-o.-Turnier läuft, bis eine Person übrig ist, die Rundenzahl steht also fest. Lass `rounds` weg oder wähle `swiss` (Schweizer System).
    }
plan-rounds-range = Im Schweizer System gibt es 1 bis { $most } Runden.
plan-start-past = Dieser Zeitpunkt ist vorbei. Nenne einen späteren, oder lass `starts` weg und drück **Starten**.
plan-start-too-far = Das ist mehr als ein Jahr hin. Nenne einen früheren Zeitpunkt.
plan-repeat-needs-start = Zum Wiederholen brauche ich den ersten Termin. Gib `starts` an, z. B. `Freitag 20:00`.
plan-every-needs-repeat = Soll es öfter stattfinden, gib die Option `repeat` an. Sonst lass das Wort „jeden“ weg.
plan-needs-threads = Jede Partie bekommt einen Thread, darum braucht ein Turnier einen normalen Textkanal, keinen Thread oder Sprachchat.
plan-lacks-permissions = Ohne { $permissions } kann ich in diesem Kanal kein Turnier ausrichten.

start-not-understood = Diesen Termin kann ich nicht lesen. Versuch es mit `Freitag 20:00`, `8. Januar 20 Uhr`, `2027-01-08 20:00 Berlin` oder `in 2 Stunden`.
start-now = Um zu starten, sobald alle angemeldet sind, lass `starts` weg und drück **Starten**.
start-ambiguous-date = Bei diesem Datum könnte der Tag oder der Monat vorn stehen. Nenne den Monat, z. B. `8. Januar 20:00`.
start-ambiguous-hours = Das kann eine Uhrzeit oder eine Zeitspanne sein. Schreib es eindeutig, z. B. `um 9 Uhr` oder `in 9 Stunden`.
start-no-such-date = Dieses Datum gibt es nicht. Prüfe Tag und Monat.
start-wrong-weekday = Dieses Datum fällt auf einen anderen Wochentag. Prüfe es oder nenne nur eins von beiden.
start-no-time = Der Termin braucht eine eindeutige Uhrzeit, z. B. `20:00` für den Abend oder `08:00` für den Morgen.
start-no-such-time = Diese Uhrzeit gibt es nicht. Versuch es z. B. mit `20:00` oder `20 Uhr`.
start-no-zone = Ich kenne deine Zeitzone nicht. Häng sie an die Uhrzeit an, z. B. `Freitag 20:00 Berlin`, oder lege sie einmal mit `/settings timezone` fest.
start-skipped = Diese Uhrzeit wird bei der Zeitumstellung übersprungen. Wähle eine andere.

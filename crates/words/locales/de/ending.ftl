ending-route = 🏆 { $winner } **gewinnt** gegen { $loser }, mit einer Route übers Meer.
ending-stranded = 🏆 { $winner } **gewinnt**: { $loser } ist gestrandet und kann nirgendwohin segeln.
ending-claimed = 🏆 { $winner } **gewinnt**: Die Steine reichen übers Meer, und { $loser } kann nichts mehr dagegen tun.
ending-out-of-time = 🏆 { $winner } **gewinnt**: { $loser } hat keine Zeit mehr.
ending-resigned = 🏆 { $winner } **gewinnt**: { $loser } hat aufgegeben.
ending-voids = 🏆 { $winner } **gewinnt**: { $loser } hat drei Züge in Folge verfallen lassen.
ending-stayed-away = 🏆 { $winner } **gewinnt**: { $loser } ist nicht zurückgekommen.
ending-no-show =
    { $begun ->
        [yes] 🏆 { $winner } **gewinnt**: { $loser } hat den ersten Zug verpasst.
       *[no] 🏆 { $winner } **gewinnt**: { $loser } hat „Bereit“ nicht gedrückt.
    }

ending-both-absent = Niemand punktet: { $players } haben „Bereit“ nicht gedrückt.
ending-organiser = Die Turnierleitung hat die Partie zwischen { $players } **gestoppt**. Was zählt, steht unter **Tabelle**.
ending-absentees-withdrawn = -# Wer gefehlt hat, ist abgemeldet. Solange noch Partien ausstehen, führt **Mitspielen** bei der Tabelle zurück ins Turnier.
ending-no-points = -# Niemand punktet, und im K.-o.-System kommt weiter, wer höher gesetzt ist. Die Turnierleitung kann das mit `/tournament result` ändern.

ending-no-result =
    { $begun ->
       *[yes] Die Partie zwischen { $players } ist ohne Ergebnis **abgebrochen**
        [no] **Herausforderung abgesagt**
    }
ending-idle = { ending-no-result }: Beide haben aufgehört zu spielen.
ending-no-move = { ending-no-result }: { $player } hat { $time } lang nicht gezogen.
ending-never-came = { ending-no-result }: { $player } hat nie einen Stein gesetzt.
ending-nobody-came = { ending-no-result }: Niemand hat einen Stein gesetzt.
ending-channel-unavailable = { ending-no-result }: Ich konnte in ihrem Kanal nicht posten.
ending-moderator = { ending-no-result }: Die Moderation hat sie beendet.
ending-bot-removed = { ending-no-result }: Ich wurde vom Server entfernt.
ending-not-ready = { ending-no-result }: Nicht alle haben rechtzeitig „Bereit“ gedrückt.
ending-no-room = { ending-no-result }: Der Kanal ist belegt, und ich konnte keinen Thread öffnen.
ending-rival-found = Diese Partie ist ohne Ergebnis **beiseitegelegt**: { $player } hat ein Gegenüber gefunden.
ending-withdrawn = **Herausforderung abgesagt**: { $player } hat zurückgezogen.
ending-declined = **Herausforderung abgesagt**: { $player } hat abgelehnt.
ending-lapsed = **Herausforderung abgesagt**: Sie ist ohne Antwort abgelaufen.

rating-changed = { $player } hat jetzt die Wertung **{ $rating }** ({ $change })
rating-changed-provisional = { $player } hat jetzt die Wertung **{ $rating }** ({ $change }, vorläufig)
unrated-computer = Ungewertet: Partien gegen den Computer zählen nie.
unrated-abandoned = Ungewertet: Es gab kein Ergebnis.
unrated-early-resignation = Ungewertet: Die Aufgabe kam, bevor beide vier Züge gemacht hatten.
unrated-empty = Ungewertet: Die Partie endete, bevor beide einen Stein gesetzt hatten.
unrated-daily-limit = Ungewertet: Pro Paarung zählen { $count } Partien in 24 Stunden. Partien gegen Ex-Mitglieder können mitzählen.

predictions-totals = Tipps des Publikums: { $for_challenger } für { $challenger }, { $for_opponent } für { $opponent }.
predictions-right = Gut getippt, { $spectators }.

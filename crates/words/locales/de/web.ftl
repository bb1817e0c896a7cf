link-player = Wer diesen Link hat, kann für dich spielen, also behalte ihn für dich. Holst du einen neuen, wird der alte ungültig.
link-viewer = Dieser Link ist nur für dich. Holst du einen neuen, wird der alte ungültig.
link-life = -# Er läuft ab, wenn er { $time } lang nicht genutzt wird.
link-off = Das Web-Brett ist ausgeschaltet. Hier im Chat geht weiterhin alles.
link-players-only = Eine Partie zwischen Fremden können nur die beiden Beteiligten öffnen.
link-cannot-see = Du siehst den Kanal nicht, in dem gespielt wird, darum kannst du das nicht öffnen.
position-shared = { $player } hat eine Stellung geteilt. { $status }

web-link-unknown = Dieser Link ist abgelaufen oder wurde durch einen neueren ersetzt. Einen neuen bekommst du in Discord mit „Brett öffnen“.
web-link-ended = Dieser Link gilt nicht mehr, weil du einen neueren geholt hast oder vergessen werden wolltest. Einen neuen bekommst du in Discord mit „Brett öffnen“.
web-gone = Diese Herausforderung oder Partie ist vorbei und wird nicht aufbewahrt.
web-moved = Diese Partie ist in einen anderen Kanal umgezogen. Wenn du sie dort siehst, drück unter ihr auf „Brett öffnen“.
web-bad-message = Die Seite hat etwas gesendet, das ich nicht lesen kann. Lade sie neu.
web-message-too-long = Die Seite hat mehr als die erlaubten { $kib } KiB auf einmal gesendet. Lade sie neu.
web-too-many-pages = Du hast { $count } Bretter offen, mehr geht nicht. Schließ eins, dann verbindet sich dieses.
web-crowded = Gerade sind zu viele Bretter offen. Neuer Versuch läuft. In Discord kannst du immer spielen.
web-too-fast = Die Seite hat zu schnell angefragt. Neuer Versuch läuft.
web-not-serving = Der Bot startet oder ist im Standby. Lade die Seite gleich neu.
web-restarting = Der Bot startet. Neuer Versuch läuft.
web-database-away = Ich erreiche meine Datenbank nicht, darum stehen die Uhren still. Neuer Versuch läuft.

web-only-watching = Du schaust dieser Partie nur zu und kannst nicht eingreifen.
web-stale = Als das ankam, war die Partie schon weiter, darum wurde es nicht gespielt.
web-not-now = Das geht gerade nicht.
web-not-begun = Das Spiel hat noch nicht begonnen.
web-after-the-end = Das Analysebrett öffnet sich nach der Partie.
web-rematch-in-chat = Dieser Link führt nicht zur Revanche. Drück in Discord „Revanche“ und dann „Brett öffnen“.
web-rematch-over = Die Revanche ist schon vorbei.
web-cannot-share = Eine Stellung teilen kannst du nur mit deinem eigenen Link aus Discord. Kopiere stattdessen ihr Protokoll.
web-cannot-post = Mit diesem Link kannst du nicht im Kanal posten. Wenn du dort schreiben darfst, hol dir in Discord mit „Brett öffnen“ einen neuen.
web-not-posted = Ich konnte nicht im Kanal posten. Teile die Stellung stattdessen per Link.

web-unnamed = Unbekannt
web-your-first-turn = Dein Zug: Wähle ein weißes Küstenfeld.
web-your-turn = Dein Zug: Segle auf ein weißes Feld.
web-your-choice =
    { $choice ->
       *[fleet] Passatwind: Wähle ein weißes Feld für noch ein Schiff.
        [blockade] Versunkener Schatz: Blockiere noch ein leeres Feld.
        [sink] Freibeuter: Versenke eine gegnerische Blockade.
    }
web-rivals-turn = { $company } ist dran. Vorauszug möglich.
web-premove-queued = { $company } ist dran. Dein Zug ist vorgemerkt.
web-sailing-home = Du segelst heim, also spiele ich deine Züge.
web-takeback-asked = Dein Gegenüber möchte den letzten Zug zurücknehmen.
web-press-ready = Drück „Bereit“, wenn du am Brett bist.
web-awaiting-ready = Es geht weiter, wenn beide bereit sind.
web-awaiting-answer = Die Herausforderung ist noch nicht angenommen.
web-paused = Diese Partie ist pausiert. Der Grund steht in Discord, und /resume setzt sie dort fort.
web-may-swap = Oder tausche und übernimm das erste Schiff.
web-swapped = Die Seiten wurden getauscht.
web-rematch-accept = Revanche annehmen
web-die-face = { $face }: { $direction }

web-chances = { board-blueberry } { $blueberry }%, { board-redington } { $redington }%
web-bad-record = Dieses Protokoll kann ich nicht öffnen: { $reason }
web-you-are = Du bist { $company }

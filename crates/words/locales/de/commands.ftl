command-challenge = Fordere eine Person, alle oder den Computer zu HexRoutes heraus
command-challenge-opponent = Gegen wen? Leer lassen für alle, oder wähle mich für den Computer
command-challenge-pace = Zeit pro Zug, ein Zeitkonto wie 3m+5s (je 3m, plus 5s pro Zug) oder ohne Uhr. Standard: 1d
command-challenge-size = Felder pro Seite (Standard: 11)
command-challenge-chance = Mit Ereigniskarten spielen (Standard: an)
command-challenge-rated = Für die Wertung dieses Servers zählen
command-challenge-swap = Wer nicht beginnt, darf das erste Schiff übernehmen (an, wenn gewertet)
command-challenge-thread = In einem eigenen Thread spielen
command-challenge-level = Stärke des Computers, 1 bis 5 (Standard: 2)
command-challenge-first = Wer beginnt (Standard: zufällig)
command-challenge-opening = frei: leeres Brett. ausgelost: ausgeglichene Stellung mit ein paar Steinen

command-seek = Warte auf jemanden, der dieselbe Partie sucht. Gewertet, mit ausgeglichener Eröffnung
command-seek-pace = Zeit pro Zug oder ein Zeitkonto wie 3m+5s. Standard: 1d
command-seek-size = Felder pro Seite (Standard: 11)
command-seek-anywhere = Auch gegen Leute von anderen Servern. Sie sehen nur deine Züge und deinen Anzeigenamen

command-move = Mach deinen Zug, z. B.: Flotte c4 Blockade e7
command-move-move = Dein Flottenfeld und dein Blockadefeld, z. B. c4 e7

command-premove = Merke deinen nächsten Zug vor, oder zeige und lösche den vorgemerkten
command-premove-move = Der Zug für den Moment, in dem du dran bist, z. B. c4 e7, oder abbrechen

command-takeback = Frag dein Gegenüber, ob du deinen letzten Zug zurücknehmen darfst

command-board = Zeige das Brett der Partie in diesem Kanal
command-board-text = In Worten und Buchstaben statt als Bild

command-hint = Hol dir einen Zugvorschlag in deiner Partie gegen den Computer

command-games = Zeige deine Partien sowie offene Herausforderungen und laufende Partien auf diesem Server

command-resign = Gib eine Partie auf oder sag eine Herausforderung ab
command-resign-match = Welche, falls sie nicht in diesem Kanal ist

command-resume = Poste das Brett einer Partie neu oder hol eine pausierte Partie in diesen Kanal
command-resume-match = Welche, falls sie nicht in diesem Kanal ist

command-record = Hol dir das Protokoll der Partie in diesem Kanal als Textdatei

command-history = Blättere durch deine beendeten Partien
command-history-opponent = Nur Partien gegen diese Person

command-puzzle = Löse das Tagesrätsel und dann weitere auf deinem Niveau. Nur du siehst es
command-puzzle-answer = Dein Zug im offenen Rätsel, z. B. c4 e7
command-explore = Probiere andere Züge in einer beendeten Partie, auf einem Brett nur für dich
command-explore-match = Eine deiner beendeten Partien (Standard: die letzte)
command-explore-record = Ein eingefügtes Protokoll
command-explore-file = Ein Protokoll als Textdatei
command-explore-turn = Nach so vielen Zügen beginnen (Standard: nach dem letzten)
command-admin-puzzle = Lass das Tagesrätsel in diesem Kanal posten oder sieh nach, wann es kommt
command-admin-puzzle-hour = Die Stunde, von 0 bis 23
command-admin-puzzle-timezone = Die Zeitzone dieser Stunde, z. B. Berlin (Standard: deine eigene)
command-admin-puzzle-off = Nicht mehr posten
command-replay = Poste eine Partie als Animation oder geh sie privat Zug für Zug durch
command-replay-match = Eine deiner beendeten Partien (Standard: die letzte)
command-replay-record = Ein eingefügtes Protokoll
command-replay-file = Ein Protokoll als Textdatei
command-replay-steps = Stattdessen privat Zug für Zug durchgehen

command-profile = Zeige Ergebnisse, Serie, direkten Vergleich und Wertungen
command-profile-player = Wessen Profil (Standard: deins)

command-leaderboard = Zeige die Besten dieses Servers
command-leaderboard-table = Nur Wertungen, nur Siege oder nur Siege in diesem Monat
command-leaderboard-public = Für alle sichtbar posten

command-tournament = Leite oder verfolge ein Turnier, oder spiel mit

command-tournament-create = Öffne die Anmeldung für ein Turnier in diesem Kanal
command-tournament-create-name = Der Name, bis zu 50 Zeichen
command-tournament-create-format = Schweizer System: alle spielen jede Runde. Liga: alle gegen alle, bis 12. K. o.: wer verliert, geht
command-tournament-create-pace = Zeit pro Zug oder ein Zeitkonto wie 3m+5s. Standard: 1d
command-tournament-create-size = Felder pro Seite (Standard: 11)
command-tournament-create-rounds = Im Schweizer System 1 bis 20. Standard: so viele, dass nur eine Person ungeschlagen bleibt
command-tournament-create-starts = Z. B. Freitag 20:00, 8. Januar 20 Uhr Berlin, in 2 Stunden. Ohne Angabe drückst du „Starten“
command-tournament-create-repeat = Jede Woche oder jeden Monat zur selben Zeit wiederholen
command-tournament-create-rated = Die Partien für die Wertung dieses Servers zählen

command-tournament-standings = Zeige die Tabelle eines Turniers und deine Partien darin
command-tournament-standings-name = Welches, falls es mehrere gibt

command-tournament-list = Zeige die Turniere dieses Servers

command-tournament-withdraw = Verlasse ein Turnier oder entferne als Turnierleitung jemanden
command-tournament-withdraw-name = Welches, falls es mehrere gibt
command-tournament-withdraw-player = Für die Turnierleitung: wer entfernt wird. Eine Rückkehr ist nicht möglich

command-tournament-result = Für die Turnierleitung: ein Ergebnis öffentlich festlegen oder korrigieren
command-tournament-result-winner = Wer die Partie gewinnt
command-tournament-result-loser = Wer sie verliert
command-tournament-result-void = Stattdessen punktet niemand. Im K.-o.-System kommt weiter, wer höher gesetzt ist
command-tournament-result-name = Welches Turnier, falls es mehrere gibt

command-tournament-cancel = Für die Turnierleitung: ein Turnier öffentlich absagen
command-tournament-cancel-name = Welches, falls es mehrere gibt

command-help = Lerne HexRoutes in zwei Minuten und sieh, was ich kann

command-rules = Lies die Regeln und sieh dir die fünf Karten an

command-settings = Zeige oder ändere Benachrichtigungen, Ruhezeit und wer dich herausfordern darf
command-settings-alerts = Wie du von Zügen, Herausforderungen und Ergebnissen erfährst
command-settings-quiet_from = Die Stunde, zu der deine Ruhezeit beginnt, z. B. 23
command-settings-quiet_until = Wann sie endet, höchstens 10 Stunden später. Zweimal dieselbe Stunde schaltet sie aus
command-settings-timezone = Deine Zeitzone für Ruhezeit und Turniere: Gib eine Stadt ein oder wähle eine mit deiner Uhrzeit
command-settings-language = Die Sprache meiner privaten Antworten und Benachrichtigungen. „Automatisch“ folgt deinem Discord
command-settings-challenges = Ob man dich überhaupt herausfordern darf
command-settings-block = Herausforderungen dieser Person ablehnen
command-settings-unblock = Herausforderungen dieser Person wieder zulassen

command-forgetme = Lösche, was ich über dich speichere

command-admin = HexRoutes auf diesem Server prüfen, einrichten und moderieren

command-admin-check = Zeige jede Berechtigung, die mir in diesem Kanal fehlt

command-admin-tables = Nimm ein Mitglied aus den Bestenlisten, hol es zurück oder sieh, wer entfernt ist
command-admin-tables-remove = Wer entfernt wird, per Name oder Nutzer-ID
command-admin-tables-restore = Wer zurückkommt

command-admin-end = Beende eine Partie ohne Ergebnis. Bei deiner eigenen gibst du damit auf
command-admin-end-match = Welche, falls sie nicht in diesem Kanal ist

command-admin-settings = Zeige oder ändere, wo und wie gespielt wird
command-admin-settings-allow = Einen Kanal erlauben. Ist die Liste leer, sind alle erlaubt
command-admin-settings-disallow = Einen Kanal von der Liste nehmen
command-admin-settings-allow_all = Die Liste leeren und so alle Kanäle erlauben
command-admin-settings-pace = Das Tempo, wenn eine Herausforderung keins nennt
command-admin-settings-size = Die Größe, wenn eine Herausforderung keine nennt
command-admin-settings-rated = Partien zwischen Menschen werten, wenn die Herausforderung nichts anderes sagt
command-admin-settings-opening = Die Eröffnung, wenn eine Herausforderung keine nennt. Eine ausgeloste ist ausgeglichen
command-admin-settings-threads = Jeder Partie einen eigenen Thread geben
command-admin-settings-strangers = Mitglieder dürfen hier gegen Leute von anderen Servern spielen, nicht nur in ihren DMs
command-admin-settings-language = Die Sprache neuer öffentlicher Nachrichten. „Automatisch“ folgt der Person, die sie auslöst
command-admin-settings-role = Eine Rolle, die bei einer Partiesuche gepingt wird, höchstens einmal pro Stunde
command-admin-settings-no_role = Diese Rolle nicht mehr pingen

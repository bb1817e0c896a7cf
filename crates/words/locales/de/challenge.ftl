challenge-invitation =
    { $rematch ->
        [yes] ⚓ { $challenger } fordert { $opponent } zur Revanche heraus.
       *[no] ⚓ { $challenger } fordert { $opponent } zu **HexRoutes** heraus.
    }
challenge-open =
    { $rematch ->
        [yes] ⚓ { $challenger } fordert alle zur Revanche heraus.
       *[no] ⚓ { $challenger } fordert alle zu **HexRoutes** heraus.
    }
challenge-free =
    { $swap ->
        [yes] -# Anfangen ist ein Vorteil. Wer herausfordert, kann statt des Seitentauschs eine ausgeglichene Eröffnung auslosen.
       *[no] -# Anfangen ist ein Vorteil. Wer herausfordert, kann stattdessen eine ausgeglichene Eröffnung auslosen.
    }
challenge-dealt = -# Die Partie beginnt mit ein paar Steinen in ausgeglichener Stellung.
challenge-expires = -# Läuft { $countdown } ab. Neu hier? Unter `/help` gibt es eine Zwei-Minuten-Lektion.
challenge-twin-public = { $player }, genau so eine Partie suchst du. Drück **Annehmen**, um sie zu spielen.
challenge-role = { $role }, wer hat Lust auf eine Partie?
challenge-closed = -# { $challenger } hat { $opponent } herausgefordert.
challenge-open-closed = -# { $challenger } hat alle herausgefordert.
challenge-accepted = ⚓ { $challenger } gegen { $opponent }.
challenge-accepted-elsewhere = ⚓ { $challenger } gegen { $opponent } in { $channel }.
challenge-thread-players = { $first } gegen { $second }
challenge-thread-name = HexRoutes-Partie { $number }

terms-size = { $size } × { $size }
terms-first = { $player } beginnt
terms-first-anyone = wer annimmt, beginnt
terms-chance = Ereigniskarten
terms-dealt = ausgeloste Eröffnung
terms-swap = Seitentausch
terms-rated = gewertet

challenge-sent = Herausforderung gesendet.
challenge-game-on = Los geht's.
challenge-twin-private =
    Herausforderung gesendet. { $player } sucht schon so eine Partie, ihr könnt sofort spielen: { $link }
    -# { $terms }
challenge-not-posted = Deine Herausforderung fällt aus. Ich konnte sie in diesem Kanal nicht posten, weil { $cause }.
challenge-not-posted-yet = Deine Herausforderung ist gespeichert, aber Discord lässt sie mich noch nicht posten. Ich bleibe dran.
challenge-text-boards = Ohne { $permissions } erscheinen Bretter hier als Text.
challenge-no-thread = Ohne { $permissions } bleibt die Partie in diesem Kanal.
challenge-computer-unrated = Partien gegen den Computer sind ungewertet.
challenge-no-clock-unrated = Eine Partie ohne Uhr ist ungewertet.
challenge-dealt-no-swap = Eine ausgeloste Eröffnung ist schon ausgeglichen, darum gibt es keinen Seitentausch.
challenge-thread-required = Die Partie bekommt trotzdem einen Thread, weil der Server das verlangt oder der Kanal belegt ist.

challenge-oneself = Gegen dich selbst kannst du nicht spielen. Wähle jemand anderen, oder mich für eine Partie gegen den Computer.
challenge-another-bot = Dieser Bot spielt kein HexRoutes. Wähle mich, um gegen den Computer zu spielen.
challenge-level-for-person = `level` gilt nur für Partien gegen den Computer. Lass es weg oder wähle mich als Gegenüber.
challenge-person-in-dm = In einer DM kannst du nur gegen den Computer spielen. Menschen forderst du auf einem Server heraus.
challenge-not-here = Auf diesem Server wird in { $channels } gespielt.
challenge-cannot-post = Ohne { $permissions } kann ich hier keine Bretter posten. Frag die Moderation oder nimm einen anderen Kanal.
challenge-busy = Hier läuft schon eine Partie. Spiel sie erst zu Ende oder nimm einen anderen Kanal.
challenge-busy-no-thread = Hier läuft schon eine Partie, und ohne { $permissions } kann ich keinen Thread öffnen. Nimm einen anderen Kanal.
challenge-unwanted = { $player } nimmt diese Herausforderung nicht an.
challenge-too-often = Das sind zu viele Herausforderungen in einer Minute. Versuch es { $countdown } wieder.
challenge-already-offered = Deine Herausforderung an { $player } ist noch offen: { $link } Zieh sie erst zurück, wenn du die Bedingungen ändern willst.
challenge-already-received = { $player } hat dich schon herausgefordert. Nimm erst an oder lehne ab: { $link }
challenge-just-declined = { $player } hat gerade abgelehnt. Du kannst { $countdown } wieder fragen. Die Person kann dich aber sofort herausfordern.
challenge-withdrawn-too-often = Du hast mehrere Herausforderungen an { $player } zurückgezogen. Du kannst { $countdown } wieder fragen.
challenge-too-many = Du hast { $count } offene Partien und Herausforderungen, mehr geht nicht. Spiel erst eine zu Ende oder nutze `/resign`.
challenge-rival-gone = Dein Gegenüber hat HexRoutes verlassen. Mit `/challenge` findest du jemand anderen.
challenge-rematch-pending = Dein Revanche-Angebot steht schon.

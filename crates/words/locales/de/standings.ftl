standings-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
standings-losses =
    { $count ->
        [one] { $count } Niederlage
       *[other] { $count } Niederlagen
    }
standings-provisional = -# ? markiert eine vorläufige Wertung. Sie steht unter den gefestigten, bis mehr Partien gespielt sind.

pool-speed = Blitz
pool-slow = Langsam
pool-anywhere = Überall

profile-title = **Profil von** { $player }
profile-total = Gegen Menschen: { $tally } (Serie: { $streak })
profile-rival = - Gegen { $rival }: { $tally }
profile-computer = Computer Stufe { $level }: { $tally }
profile-speed-rating =
    { $games ->
        [one] Blitzpartien: Wertung **{ $rating }** nach { $games } Partie
       *[other] Blitzpartien: Wertung **{ $rating }** nach { $games } Partien
    }
profile-slow-rating =
    { $games ->
        [one] Langsame Partien: Wertung **{ $rating }** nach { $games } Partie
       *[other] Langsame Partien: Wertung **{ $rating }** nach { $games } Partien
    }
profile-anywhere-rating =
    { $games ->
        [one] Gegen andere Server: Wertung **{ $rating }** nach { $games } Partie
       *[other] Gegen andere Server: Wertung **{ $rating }** nach { $games } Partien
    }
profile-podium =
    { $place ->
        [1] 🥇 Sieg bei { $name }, { $date }
        [2] 🥈 Platz 2 bei { $name }, { $date }
       *[3] 🥉 Platz 3 bei { $name }, { $date }
    }
profile-more-titles =
    { $count ->
        [one] -# und { $count } weiterer Podestplatz
       *[other] -# und { $count } weitere Podestplätze
    }
profile-empty = Hier gibt es noch keine beendeten Partien. Starte eine mit `/challenge`.
profile-own-only = In einer DM kann ich nur deine eigenen Partien zeigen.
profile-chart-alt = Ein Diagramm der Wertung nach jeder gewerteten Partie.

leaderboard-speed = **Wertung: Blitzpartien** (bis 1 Minute pro Zug und kurze Zeitkonten)
leaderboard-slow = **Wertung: Langsame Partien** (ab 2 Minuten pro Zug)
leaderboard-wins = **Die meisten Siege** gegen Menschen
leaderboard-month = **Dieser Monat**: Siege seit { $since }
leaderboard-no-win-this-month = -# Gewinne eine Partie gegen einen Menschen, um auf diese Liste zu kommen.
leaderboard-month-empty = Diesen Monat hat hier noch niemand gewonnen, Platz 1 ist also frei. Finde eine Partie mit `/seek`.
leaderboard-own-place = -# Dein Platz: { $place }
leaderboard-own-row = Dein Platz: { $row }
leaderboard-not-rated = -# Beende eine gewertete Partie in so einem Tempo, um auf diese Liste zu kommen.
leaderboard-not-played = -# Beende eine Partie gegen einen Menschen, um auf diese Liste zu kommen.
leaderboard-unlisted = -# Die Moderation hat dich aus diesen Listen genommen.
leaderboard-cut = -# Wähle mit `table` eine Liste, um ihre Top { $count } zu sehen.
leaderboard-no-ratings = Auf diesem Server hat noch niemand eine Wertung in den Bestenlisten. Starte eine gewertete Partie mit `/challenge rated:True`.
leaderboard-empty = Die Bestenlisten dieses Servers sind noch leer. Starte mit `/challenge` eine Partie gegen einen Menschen.

tables-removed = { $player } steht nicht mehr in den Bestenlisten dieses Servers. Die Ergebnisse bleiben erhalten, und `restore` macht es rückgängig.
tables-restored = { $player } steht wieder in den Bestenlisten dieses Servers.
tables-was-not-on = { $player } steht nicht in den Bestenlisten dieses Servers, also ändert sich nichts.
tables-was-not-off = { $player } war nicht aus den Bestenlisten dieses Servers entfernt, also ändert sich nichts.
tables-not-found = Ich weiß nicht, welches Mitglied du meinst. Wähle eins aus der Liste oder gib die Nutzer-ID an.
tables-one-only = Gib bei `/admin tables` entweder `remove` oder `restore` an.
tables-none-off = Niemand wurde aus den Bestenlisten dieses Servers entfernt.
tables-off = Aus den Bestenlisten dieses Servers entfernt: { $members }.
tables-more =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere Personen
    }

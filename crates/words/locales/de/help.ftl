help =
    {""}**HexRoutes** ist ein Wettrennen für zwei: Segle mit deiner Flotte übers Meer und blockiere die gegnerische.
    Neu hier? Die **Lektion** dauert zwei Minuten, und nur du siehst sie.

    {""}**Starten:** Fordere mit `/challenge` eine Person, alle oder mich heraus, oder suche mit `/seek`
    {""}**Ziehen:** `/move c4 e7`, die Buttons oder eine Antwort auf das Brett
    {""}**In der Partie:** `/board` `/premove` `/takeback` `/hint` `/resign`
    {""}**Deine Partien:** `/games` `/resume` `/history` `/replay` `/record`
    {""}**Allein:** `/puzzle` `/explore`
    {""}**Tabellen:** `/profile` `/leaderboard` `/tournament`
    {""}**Pings und Datenschutz:** `/settings` `/forgetme`
    { help-stored }
help-stored = -# Ich speichere Discord-IDs und Anzeigenamen mit deinen Partien, Turnieren, Ergebnissen, Wertungen, Rätseln, verfolgten Partien, Tipps und Einstellungen, aber nie den Chat. `/forgetme` löscht deine Daten.

rules =
    -# 🏠 = Hausregel, von uns ergänzt.
    {""}**Ziel.** 🔵 Blueberry Co. segelt von links nach rechts, 🟥 Redington Trade von oben nach unten. Erreicht deine Flotte die andere Seite, gewinnst du (🏠 sofort, ohne Blockade oder Karte). Kannst du nicht segeln, verlierst du (🏠 zu Zugbeginn, ebenso wenn alle 70 Schiffe gesetzt sind).
    {""}**Erster Zug.** Setze ein Schiff an deine Heimatküste.
    {""}**Danach.** Setze ein Schiff neben deine Flotte und eine Blockade auf ein leeres Feld (🏠 in dieser Reihenfolge, bei vollem Brett keine Blockade). Gegnerische Steine halten dich auf. Auf eigene Blockaden darfst du segeln.
    {""}**Ereignisse.** Ein Schiff auf einem Goldfeld zieht eine von fünf Karten. 🏠 Jede kommt nur einmal. 🏠 Es gibt:
    - **Passatwind**: noch ein Schiff.
    - **Versunkener Schatz**: noch eine Blockade.
    - **Freibeuter**: versenke eine gegnerische Blockade.
    - **Sturm**: deine neue Blockade treibt per Würfel ein Feld ab oder sinkt.
    - **Krake**: deine Blockaden neben dem Feld sinken.

    {""}**Zuguhr.** Ein zu später Zug verfällt: Du setzt nichts, dein Gegenüber ist dran. 🏠 Bei drei in Folge verlierst du. 🏠 Für die Wahl bei einer Karte startet die Uhr neu. Zu spät? Nur die Wahl verfällt.
    🏠 **Ein Zeitkonto** wie `3m+5s` gilt für die ganze Partie und wächst nach jedem Zug. Ist es leer, verlierst du.
    🏠 **Seitentausch**, falls vereinbart: Nach dem ersten Schiff darf das Gegenüber die Seite wechseln und es übernehmen.
    🏠 **Eine ausgeloste Eröffnung** beginnt ausgeglichen, ohne Tausch.
    🏠 **Sieg fordern** beendet die Partie, wenn deine Steine übers Meer reichen und keine Karte den Weg kappen kann.
    -# 🏠 Auch von uns: Brettgrößen, Lage der Goldfelder, Zuguhren über 10 Sekunden, wer beginnt, dass überdeckte Blockaden in den Vorrat gehen, und alles drumherum wie Wertung und Rücknahmen.
    -# Der Rest stammt aus dem Regelheft von Diogo Silva, Luis Silva, Miguel Silva und José Palha.
rules-cards-alt = Die fünf Ereigniskarten, jede mit Bild und Wirkung.

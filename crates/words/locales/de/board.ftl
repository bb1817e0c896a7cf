board-blueberry = Blueberry
board-redington = Redington

board-fleet-due = { $company } ist am Zug.
board-blockade-due = { $company } setzt jetzt eine Blockade.
board-card-due = { $company } zieht jetzt eine Karte.
board-die-due = { $company } würfelt jetzt.
board-extra-fleet-due = { $company } setzt noch ein Schiff.
board-extra-blockade-due = { $company } setzt noch eine Blockade.
board-sink-due = { $company } versenkt jetzt eine gegnerische Blockade.
board-unconfirmed = Eine Vorschau, die { $company } noch bestätigen muss.
board-won-by-route = { $winner } hat eine Route vollendet und gewonnen.
board-won-by-stranding = { $winner } hat gewonnen: { $loser } ist gestrandet.
board-match-won = Die Partie ist vorbei: { $winner } hat gewonnen.
board-no-result = Die Partie ist vorbei, ohne Ergebnis.

board-latest-turn = Letzter Zug von { $company }: { $events }.
board-void-turn = Der Zug von { $company } ist verfallen.
board-event-fleet = Flotte { $cell }
board-event-blockade = Blockade { $cell }
board-event-drew = Karte { $card }
board-event-drew-no-effect = Karte { $card } ohne Wirkung
board-event-drifted = { $face } gewürfelt, { $from } nach { $to } getrieben
board-event-drift-sank = { $face } gewürfelt, { $from } gesunken
board-event-sank = { $cells } versenkt
board-event-late = Zeit abgelaufen

board-size = HexRoutes-Brett, { $span } mal { $span }.
board-courses = Blueberry segelt von Spalte a zu Spalte { $column }, Redington von Reihe 1 zu Reihe { $row }.
board-fleet = Flotte von { $company }: { $cells }.
board-blockades = Blockaden von { $company }: { $cells }.
board-legal-cells = Erlaubte Flottenfelder: { $cells }.
board-sinkable = Versenkbar: { $cells }.
board-unused-spots = Ungenutzte Ereignisfelder: { $cells }.
board-hidden-spots = Ereignisfelder unter Blockaden: { $cells }.
board-suggested = Vorschlag: { $steps }.
board-cards-left = Übrige Karten: { $cards }.
board-winning-route = Siegroute: { $cells }.
board-cut-off = { $company } ist vom Ziel abgeschnitten.
board-cells-needed =
    { $count ->
        [one] { $company } braucht noch { $count } Feld.
       *[other] { $company } braucht noch mindestens { $count } Felder.
    }
board-none = keine
board-cell-count =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }

board-legend-pieces =
    B Blueberry-Flotte, links nach rechts
    R Redington-Flotte, oben nach unten
    b r ihre Blockaden  . leer
board-legend-legal = + erlaubtes Flottenfeld
board-legend-spot = { "*" } Ereignisfeld
board-legend-legal-spot = @ erlaubtes Ereignisfeld
board-legend-suggested = ! Vorschlag

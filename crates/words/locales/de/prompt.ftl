prompt-occasion = 🏆 { $name }
prompt-occasion-round = 🏆 { $name }, Runde { $round }
prompt-side = { $player } ist { $company } und segelt { $course }.

ready-starts = { $player } beginnt. Tempo: { $pace }.
ready-continues = { $player } ist am Zug und hat { $time } auf der Uhr.
ready-pad = -# Im Tastenfeld wählst du ein Feld mit Buchstabe und Zahl. Die letzte Taste spielt den Zug.
ready-or-called-off = { $players }: Bitte **Bereit** drücken. Sonst wird die Partie { $countdown } abgesagt.
ready-done = -# Beide haben „Bereit“ gedrückt.
ready-replaced = -# Diese Abfrage ist geschlossen. Weiter geht es am neueren Brett.
ready-together = -# Es geht weiter, wenn ihr beide mit höchstens 10 Minuten Abstand drückt.
ready-or-forfeit = { $players }: Bitte **Bereit** drücken. Wer nicht drückt, verliert { $countdown }.

prompt-dealt = Die ersten Steine wurden ausgelost, für einen ausgeglichenen Start.
prompt-first-turn-counts = Im Turnier verliert, wer den ersten Zug verpasst.
prompt-first-turn = { $player }, **du bist dran**. Setze ein Schiff an deine Heimatküste: { $home }.
prompt-second-turn = { $player }, **du bist dran**: ein Schiff auf ein weißes Feld, dann eine Blockade auf ein beliebiges leeres.
prompt-turn = { $player }, **du bist dran**.
prompt-choice =
    { $choice ->
       *[fleet] { $player }, **setze noch ein Schiff**.
        [blockade] { $player }, **setze noch eine Blockade**.
        [sink] { $player }, **versenke eine gegnerische Blockade**.
    }
prompt-choice-example =
    { $pad ->
        [yes] Tippe das Feld an oder schreib es, z. B. { $example }
       *[no] Drück **Ziehen** oder schreib das Feld, z. B. { $example }
    }
prompt-example =
    { $pad ->
        [yes] -# Nutze die Tasten oder schreib z. B. { $example }
       *[no] -# Drück **Ziehen** oder schreib z. B. { $example }
    }
prompt-swap = Oder drück **Tauschen**, um die Seite zu wechseln und das erste Schiff zu übernehmen.
prompt-may-sail-home = Die Steine von { $player } reichen übers Meer. Ein Druck auf **Heimsegeln**, und ich spiele den Rest.
prompt-may-claim = { $player } ist nicht mehr aufzuhalten und kann die Partie mit **Sieg fordern** sofort gewinnen.
prompt-sailing-home = { $player } segelt heim, also übernehme ich diese Züge. Spiel weiter oder drück **Aufgeben**.

prompt-clock = ⏳ { $time } pro Zug, fällig { $deadline }
prompt-clock-quiet = ⏳ { $time } pro Zug, Ruhezeit nicht mitgezählt, fällig { $deadline }
prompt-clock-banks = ⏳ { $blueberry } · { $redington } · Ablauf { $deadline }
prompt-bank = { $emblem } { $time }
prompt-no-clock = -# Ohne Uhr. Kommt kein Zug, wird die Partie abgebrochen. Frist: { $deadline }.

progress = -# Zug { $turn } · Bis ans Ziel: { $blueberry } · { $redington }
progress-needs =
    { $count ->
        [one] { $emblem } noch { $count } Feld
       *[other] { $emblem } noch { $count } Felder
    }
progress-cut-off = { $emblem } ist abgeschnitten

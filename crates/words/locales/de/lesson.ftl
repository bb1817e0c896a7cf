lesson-heading = **Lektion { $number } von { $total }.** { $task }
lesson-heading-retry = **Lektion { $number } von { $total }.** Der Zug ist erlaubt, aber hier nicht gefragt. { $task }
lesson-other-answer = Das geht auch. Der nächste Schritt geht aber von **{ $suggestion }** aus.
lesson-typed = -# In einer Partie könntest du den Zug so eingeben: { $command }

lesson-first-piece = Du bist 🔵 Blueberry Co., und deine Flotte muss von links nach rechts. Auf die weißen Felder darf sie ziehen. Setze ihr erstes Schiff: Tippe auf **a4**, dann auf **Bestätigen**.
lesson-first-piece-done = Dein Gegenüber, 🟥 Redington Trade, segelt von oben nach unten.

lesson-two-pieces = Ab jetzt setzt du pro Zug zwei Steine: ein Schiff neben deine **Flotte**, dann eine **Blockade** auf ein beliebiges leeres Feld. Tippe auf **b4**, dann auf **c** und **4** für eine Blockade auf c4.
lesson-two-pieces-done = Die Blockaden von 🔵 Blueberry sind kleine Boote, die von 🟥 Redington Kreuze. Keine Flotte darf auf die Blockaden der anderen Kompanie.

lesson-own-blockade = Eigene Blockaden halten dich nie auf, also kannst du mit ihnen deine Route reservieren. Segle auf deine Blockade bei **c4** und blockiere dann dein Gegenüber auf **d3**.
lesson-own-blockade-done = Eine Blockade kann für die anderen eine Mauer sein und für dich ein Weg.

lesson-chance-spot = Landet ein Schiff auf einem goldenen **Ereignisfeld**, ziehst du eine Karte. Segle auf das Feld **d4** und blockiere dann **f4**.
lesson-chance-spot-done = Du hast **Passatwind** gezogen. In einer Partie ist die Karte zufällig, und zwei der fünf können schaden.

lesson-card = Mit Passatwind setzt du noch ein Schiff, ohne Blockade. Segle weiter nach **e4**.
lesson-card-done = Zwei Felder in einem Zug. `/rules` zeigt alle fünf Karten.

lesson-route = Wir springen einen Zug vor, und die andere Seite ist in Reichweite. Segle auf deine Blockade bei **g4** und gewinne. Nach dem Siegzug brauchst du keine Blockade.
lesson-route-done = 🏆 Ein Sieg durch **Route**. Es gibt noch einen zweiten Weg zum Sieg.

lesson-stranding = Neue Partie. 🟥 Redington kann nur nach c1 oder c2 segeln, und eine Flotte ohne Ausweg verliert. Segle nach **c2** und blockiere dann **c1**.
lesson-stranding-done = 🏆 Ein Sieg durch **Strandung**. Das ist schon das ganze Spiel. Nur verfällt in einer Partie ein zu später Zug: Du setzt dann nichts. Fordere jetzt mit `/challenge` jemanden heraus, spiel gegen den Computer oder lerne drei Kniffe unter **Taktik**.

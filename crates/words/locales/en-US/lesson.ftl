### The lesson.

lesson-heading = **Lesson { $number } of { $total }.** { $task }
lesson-heading-retry = **Lesson { $number } of { $total }.** That is a legal move, but not what this step asks. { $task }
lesson-other-answer = That works too. The next step goes on from **{ $suggestion }**.
lesson-typed = -# In a match, you could type that turn as { $command }

## Each exercise has a task, and a remark for when it is done.

lesson-first-piece = You are 🔵 Blueberry Co., and your fleet must cross from left to right. White cells are where it may go. Place its first piece: tap **a4**, then **Confirm**.
lesson-first-piece-done = Your rival, 🟥 Redington Trade, crosses from top to bottom.

lesson-two-pieces = From now on a turn is two pieces: a **fleet** piece next to your fleet, then a **blockade** on any empty cell. Tap **b4**, then **c** and **4** for a blockade at c4.
lesson-two-pieces-done = 🔵 Blueberry's blockades are small boats, and 🟥 Redington's are crosses. Neither fleet can enter the other company's.

lesson-own-blockade = Your own blockades never stop you, so they can reserve your route. Sail onto yours at **c4**, then block your rival at **d3**.
lesson-own-blockade-done = A blockade can be a wall for them and a road for you.

lesson-chance-spot = A fleet piece that lands on a gold **chance spot** draws a card. Sail to the spot at **d4**, then blockade **f4**.
lesson-chance-spot-done = You drew **Trade Winds**. In a match the card is random, and two of the five can hurt.

lesson-card = Trade Winds lets you place one more fleet piece, with no blockade. Sail on to **e4**.
lesson-card-done = Two cells in one turn. `/rules` shows all five cards.

lesson-route = A turn later, the far side is in reach. Sail onto your blockade at **g4** and win. A winning piece needs no blockade.
lesson-route-done = 🏆 A win by **route**. There is one other way to win.

lesson-stranding = A new game. 🟥 Redington can only sail to c1 or c2, and a fleet with nowhere to go loses. Sail to **c2**, then blockade **c1**.
lesson-stranding-done = 🏆 A win by **stranding**. That is the whole game, except that in a match a late turn is void: you place nothing. Now `/challenge` a friend, try the computer, or learn three **Tactics**.

### /help and /rules. Fluent needs {""} before a line that starts with an asterisk.

help =
    {""}**HexRoutes** is a race for two: sail your fleet across the sea, and blockade your rival's.
    New here? The **Lesson** takes two minutes, and only you see it.

    {""}**Start:** `/challenge` a friend, anyone, or me, or `/seek` a rival
    {""}**Move:** `/move c4 e7`, the buttons, or a reply to the board
    {""}**In a match:** `/board` `/premove` `/takeback` `/hint` `/resign`
    {""}**Your matches:** `/games` `/resume` `/history` `/replay` `/record`
    {""}**On your own:** `/puzzle` `/explore`
    {""}**Standings:** `/profile` `/leaderboard` `/tournament`
    {""}**Pings and privacy:** `/settings` `/forgetme`
    { help-stored }
help-stored = -# I store Discord ids and players' display names with your matches, tournaments, results, ratings, puzzles, follows, predictions and settings, and never chat. `/forgetme` deletes yours.

rules =
    -# 🏠 marks a house rule: one that we added to the rulebook.
    {""}**Goal.** 🔵 Blueberry Co. sails left to right, 🟥 Redington Trade top to bottom. You win when your fleet reaches the far side (🏠 at once, with no blockade or card after it). You lose if you have nowhere to sail (🏠 checked as your turn starts, and running out of your 70 fleet pieces counts).
    {""}**First turn.** Place one fleet piece on your home side.
    {""}**Each later turn.** Place a fleet piece next to your fleet, and a blockade on any empty cell (🏠 in that order, and no blockade on a full board). Your rival's pieces stop you. You can sail onto your own blockades.
    {""}**Chance.** A fleet piece on a gold spot draws one of five cards. 🏠 A drawn card does not come back. 🏠 They are:
    - **Trade Winds**: one more fleet piece.
    - **Sunken Treasure**: one more blockade.
    - **Privateers**: sink a rival blockade.
    - **Storm**: your new blockade drifts one cell, by the die, or sinks.
    - **Kraken**: your own blockades beside the spot sink.

    {""}**A turn clock.** A late turn is void: nothing is placed, and your rival plays. 🏠 Three in a row lose the match. 🏠 A choice that a card gives you gets a fresh clock, and missing it loses only the choice.
    🏠 **A time bank**, such as `3m+5s`, lasts the whole match and grows after each turn. If it runs out, you lose.
    🏠 **The swap**, if the challenge says so. After the first piece, the other player may change sides and take it as theirs.
    🏠 **A dealt opening** starts from an even position, with no swap.
    🏠 **Claim win** ends the match once your own pieces span the sea and no card can break the way.
    -# 🏠 Also ours: the board's sizes and spots, turn clocks over 10 seconds, who starts, a covered blockade returning to the supply, and all that surrounds a game, such as ratings and takebacks.
    -# The rest is from the rulebook, by Diogo Silva, Luis Silva, Miguel Silva and José Palha.
rules-cards-alt = The five chance cards, each with its picture and effect.

### /help and /rules. Fluent needs {""} before a line that starts with an asterisk.

help =
    {""}**HexRoutes** is a race for two: sail your fleet across the sea, and blockade your rival's.
    New here? The **Lesson** takes two minutes, and only you see it.

    {""}**Start:** `/challenge` a friend, anyone, or me
    {""}**Move:** `/move c4 e7`, the buttons, or a reply to the board
    {""}**In a match:** `/board` `/premove` `/takeback` `/hint` `/resign`
    {""}**Your matches:** `/games` `/resume` `/history` `/replay` `/record`
    {""}**Standings:** `/profile` `/leaderboard`
    {""}**Pings and privacy:** `/settings` `/forgetme`
    { help-stored }
help-stored = -# I store Discord ids with your matches, results, ratings, follows, predictions and settings, and never names or chat. `/forgetme` deletes yours.

rules =
    {""}**Goal.** 🔵 Blueberry Co. sails left to right, 🟥 Redington Trade top to bottom. You win when your fleet reaches the far side, or when your rival has nowhere to sail or (🏠) has used all 70 fleet pieces.
    {""}**First turn.** Place one fleet piece on your home side.
    {""}**Each later turn.** Place a fleet piece next to your fleet, then a blockade on any empty cell. Your rival's pieces stop you. You can sail onto your own blockades.
    {""}**Chance.** A fleet piece on a gold spot draws one of five cards, whose effects are ours (🏠):
    - **Trade Winds**: one more fleet piece.
    - **Sunken Treasure**: one more blockade.
    - **Privateers**: sink a rival blockade.
    - **Storm**: your new blockade drifts one cell, by the die, or sinks.
    - **Kraken**: your own blockades beside the spot sink.

    {""}**The clock.** A late turn is void: nothing is placed, and your rival plays. Three in a row lose the match (🏠).
    {""}**The swap** (🏠, if the challenge says so). After the first piece, the other player may change sides and take it as theirs.
    -# 🏠 marks a house rule of ours. Also ours: the board's sizes and spots, the fleet piece going first, paces over 10 seconds, and the die picking who starts.
    -# The rest is from the rulebook, by Diogo Silva, Luis Silva, Miguel Silva and José Palha.
rules-cards-alt = The five chance cards, each with its picture and effect.

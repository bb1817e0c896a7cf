//! `/help` and `/rules`.

use serenity::all::ButtonStyle;

use crate::discord::control::{self, Control, LessonPress};
use crate::discord::page::Page;

const HELP: &str = "\
**HexRoutes** is a race for two: sail your fleet across the sea, and blockade your rival's.
New here? The **Lesson** takes two minutes, and only you see it.

**Start** `/challenge` a friend, anyone, or me
**Play** `/move c4 e7`, the buttons, or a reply to the board
**In a match** `/board` `/premove` `/takeback` `/hint` `/resign`
**Your matches** `/games` `/resume` `/history` `/replay` `/record`
**Standings** `/profile` `/leaderboard`
**You** `/settings` for pings and quiet hours, `/forgetme`";

const RULES: &str = "\
**The rules of HexRoutes**
From the rulebook, except where 🏠 marks a house rule of ours.

**Goal.** 🔵 Blueberry Co. sails left to right, 🟥 Redington Trade top to bottom. You win when your fleet reaches the far side, or when your rival has nowhere to sail at the start of their turn. 🏠 Running out of your 70 fleet pieces also loses.
**First turn.** Place one fleet piece on your home side.
**Every other turn.** Place a fleet piece next to your fleet, on an empty cell or your own blockade, and a blockade on any empty cell. 🏠 The fleet piece goes first.
**Chance.** A fleet piece that lands on a chance spot draws one of five cards. 🏠 What they do:
- **Trade Winds**: place one more fleet piece.
- **Sunken Treasure**: place one more blockade.
- **Privateers**: sink one rival blockade.
- **Storm**: your new blockade drifts one cell, the way the die says, or sinks if it can't.
- **Kraken**: your own blockades next to the spot sink.

**The clock.** A late turn is void, and your rival plays. 🏠 Three in a row forfeit the match.
🏠 **Also ours.** The board's sizes and spots, paces slower than 10 seconds, the die picking who starts, and the optional swap: after the very first piece, the other player may take over that company.
-# HexRoutes is by Diogo Silva, Luis Silva, Miguel Silva and José Palha (IST, 2021).";

fn lesson_button() -> serenity::all::CreateButton {
    Control::Lesson(0, LessonPress::Start).button("Lesson", ButtonStyle::Primary)
}

pub fn play_computer_button() -> serenity::all::CreateButton {
    Control::PlayComputer.button("Play the computer", ButtonStyle::Secondary)
}

pub fn help() -> Page {
    Page::new(HELP).rows(control::rows([
        lesson_button(),
        Control::Rules.button("Rules", ButtonStyle::Secondary),
        play_computer_button(),
    ]))
}

pub fn rules(cards_png: Option<Vec<u8>>) -> Page {
    Page::new(RULES)
        .illustrated(
            "cards.png",
            cards_png,
            "The five chance cards, each with its picture and effect.",
        )
        .rows(control::rows([lesson_button()]))
}

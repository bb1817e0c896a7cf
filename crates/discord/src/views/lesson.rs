//! The lesson: seven small positions, played by the real rules on the private pad.

use serenity::all::ButtonStyle;

use super::pad::PrivatePad;
use super::{help, words};
use crate::content::MessageContent;
use crate::control::{self, Control, LessonPress};
use crate::pad::Entry;
use hexroutes_game::typed::TypedMove;
use hexroutes_game::{Card, Phase, Position, Record, Step};
use hexroutes_render::Scene;

pub struct Exercise {
    record: &'static str,
    task: &'static str,
    /// One answer, which is marked on the board.
    suggestion: &'static str,
    /// Judges any legal answer by the positions before and after it.
    is_solved: fn(&Position, &Position) -> bool,
    remark: &'static str,
}

macro_rules! after_the_opening {
    ($($steps:literal)*) => { concat!("7 blueberry chance,fleet a4,fleet d1", $(",", $steps),*) };
}

pub static EXERCISES: [Exercise; 7] = [
    Exercise {
        record: "7 blueberry chance",
        task: "You are 🔵 Blueberry Co., and your fleet must cross from left to right. White cells are where it may go. Place its first piece: tap **a**, then **4**, then **Confirm**.",
        suggestion: "a4",
        is_solved: |_, _| true,
        remark: "Your rival, 🟥 Redington Trade, crosses from top to bottom.",
    },
    Exercise {
        record: after_the_opening!(),
        task: "From now on a turn is two pieces: a **fleet** piece next to your fleet, then a **blockade** on any empty cell. Try **b4**, then **c4**.",
        suggestion: "b4 c4",
        is_solved: |_, _| true,
        remark: "Your blockades are the small boats, and your rival's are crosses. Neither of you can enter the other's.",
    },
    Exercise {
        record: after_the_opening!("fleet b4,blockade c4,fleet d2,blockade b5"),
        task: "Your own blockades never stop you, so they can reserve your route. Sail onto yours at **c4**, then block your rival at **d3**.",
        suggestion: "c4 d3",
        is_solved: |before, after| {
            after
                .fleet(before.mover())
                .intersects(before.blockades(before.mover()))
        },
        remark: "A blockade can be a wall for them and a road for you.",
    },
    Exercise {
        record: after_the_opening!("fleet b4,blockade c4,fleet d2,blockade b5" "fleet c4,blockade d3,fleet e2,blockade e3"),
        task: "A fleet piece that lands on a gold **chance spot** draws a card. Sail to the spot at **d4**, then blockade **f4**.",
        suggestion: "d4 f4",
        is_solved: |_, after| after.phase() == Phase::Card,
        remark: "You drew **Trade Winds**. In a match the card is random, and two of the five can hurt.",
    },
    Exercise {
        record: after_the_opening!("fleet b4,blockade c4,fleet d2,blockade b5" "fleet c4,blockade d3,fleet e2,blockade e3" "fleet d4,blockade f4,card winds"),
        task: "Trade Winds lets you place one more fleet piece, with no blockade. Sail on to **e4**.",
        suggestion: "e4",
        is_solved: |_, _| true,
        remark: "Two cells in one turn. `/rules` shows all five cards.",
    },
    Exercise {
        record: after_the_opening!(
            "fleet b4,blockade c4,fleet d2,blockade b5" "fleet c4,blockade d3,fleet e2,blockade e3"
            "fleet d4,blockade f4,card winds,fleet e4" "fleet f1,blockade f3,fleet f4,blockade g4,fleet g1,blockade g3"
        ),
        task: "We skip ahead a turn, and the far side is in reach. Sail onto your blockade at **g4** and win. A winning piece needs no blockade.",
        suggestion: "g4",
        is_solved: |_, after| after.outcome().is_some(),
        remark: "🏆 A win by **route**. There is one other way to win.",
    },
    Exercise {
        record: "7 redington plain,fleet a1,fleet a3,fleet a2,blockade f5,fleet b3,blockade b1,fleet b2,blockade f4",
        task: "A new game. 🟥 Redington can only sail to c1 or c2, and a fleet with nowhere to go loses. Sail to **c2**, then blockade **c1**.",
        suggestion: "c2 c1",
        is_solved: |_, after| after.outcome().is_some(),
        remark: "🏆 A win by **stranding**. That is the whole game, except that in a match a late turn is void: you place nothing. Now `/challenge` a friend, or try the computer.",
    },
];

impl Exercise {
    pub fn record(&self) -> Option<Record> {
        self.record.parse().ok()
    }

    fn suggested(&self, position: &Position) -> Vec<Step> {
        let typed = self.suggestion.parse::<TypedMove>().ok();
        typed
            .and_then(|typed| typed.fit(position).ok())
            .unwrap_or_default()
    }

    pub fn page(
        &self,
        index: usize,
        record: &Record,
        entry: &Entry,
        remind: &str,
    ) -> MessageContent {
        let heading = format!(
            "**Lesson {} of {}.** {remind}{}",
            index + 1,
            EXERCISES.len(),
            self.task
        );
        let page = PrivatePad {
            heading: &heading,
            record,
            entry,
        }
        .page(
            |key| Control::Lesson(index, LessonPress::Draft(key)),
            |typed| Control::Lesson(index, LessonPress::Confirm(typed)),
        );
        if !entry.cells.is_empty() {
            return page;
        }
        page.board(Scene::of(record).suggesting(&self.suggested(record.position())))
    }

    /// What follows `Confirm`: the result, or the exercise again.
    pub fn judge(&self, index: usize, record: &Record, steps: &[Step]) -> MessageContent {
        let mut played = record.clone();
        let is_legal = !steps.is_empty() && steps.iter().all(|&step| played.play(step).is_ok());
        if !is_legal || !(self.is_solved)(record.position(), played.position()) {
            return self.page(
                index,
                record,
                &Entry::default(),
                "That is a legal move, but not what this step asks. ",
            );
        }
        if played.position().phase() == Phase::Card {
            // The lesson goes on with this card. If it is gone, the board shows that one is due.
            played.play(Step::Card(Card::Winds)).ok();
        }
        let onward = if index + 1 < EXERCISES.len() {
            Control::Lesson(index + 1, LessonPress::Show).button("Next", ButtonStyle::Primary)
        } else {
            help::play_computer_button()
        };
        let mut text = self.remark.to_owned();
        if steps != self.suggested(record.position()) && played.position().outcome().is_none() {
            text += &format!(
                "\nThat works too. The next step goes on from **{}**.",
                self.suggestion
            );
        }
        text += &format!(
            "\n-# In a match, you could type that turn as {}",
            words::move_line(steps)
        );
        MessageContent::new(text)
            .board(Scene::of(&played))
            .rows(control::rows([onward]))
    }
}

//! The lesson: seven small positions, played by the real rules on the private pad.

use hexroutes_game::scene::Scene;
use hexroutes_game::typed::TypedMove;
use hexroutes_game::{Card, Phase, Position, Record, Step};
use hexroutes_words::{Message, message};
use serenity::all::ButtonStyle;

use super::pad::PrivatePad;
use super::{help, markup, puzzle};
use crate::content::MessageContent;
use crate::control::{self, Control, LessonPress};
use crate::pad::Entry;

pub struct Exercise {
    record: &'static str,
    task: Message,
    /// One answer, which is marked on the board.
    suggestion: &'static str,
    /// Judges any legal answer by the positions before and after it.
    is_solved: fn(&Position, &Position) -> bool,
    remark: Message,
}

macro_rules! after_the_opening {
    ($($steps:literal)*) => { concat!("7 blueberry chance,fleet a4,fleet d1", $(",", $steps),*) };
}

pub static EXERCISES: [Exercise; 7] = [
    Exercise {
        record: "7 blueberry chance",
        task: message!("lesson-first-piece"),
        suggestion: "a4",
        is_solved: |_, _| true,
        remark: message!("lesson-first-piece-done"),
    },
    Exercise {
        record: after_the_opening!(),
        task: message!("lesson-two-pieces"),
        suggestion: "b4 c4",
        is_solved: |_, _| true,
        remark: message!("lesson-two-pieces-done"),
    },
    Exercise {
        record: after_the_opening!("fleet b4,blockade c4,fleet d2,blockade b5"),
        task: message!("lesson-own-blockade"),
        suggestion: "c4 d3",
        is_solved: |before, after| {
            after
                .fleet(before.mover())
                .intersects(before.blockades(before.mover()))
        },
        remark: message!("lesson-own-blockade-done"),
    },
    Exercise {
        record: after_the_opening!("fleet b4,blockade c4,fleet d2,blockade b5" "fleet c4,blockade d3,fleet e2,blockade e3"),
        task: message!("lesson-chance-spot"),
        suggestion: "d4 f4",
        is_solved: |_, after| after.phase() == Phase::Card,
        remark: message!("lesson-chance-spot-done"),
    },
    Exercise {
        record: after_the_opening!("fleet b4,blockade c4,fleet d2,blockade b5" "fleet c4,blockade d3,fleet e2,blockade e3" "fleet d4,blockade f4,card winds"),
        task: message!("lesson-card"),
        suggestion: "e4",
        is_solved: |_, _| true,
        remark: message!("lesson-card-done"),
    },
    Exercise {
        record: after_the_opening!(
            "fleet b4,blockade c4,fleet d2,blockade b5" "fleet c4,blockade d3,fleet e2,blockade e3"
            "fleet d4,blockade f4,card winds,fleet e4" "fleet f1,blockade f3,fleet f4,blockade g4,fleet g1,blockade g3"
        ),
        task: message!("lesson-route"),
        suggestion: "g4",
        is_solved: |_, after| after.outcome().is_some(),
        remark: message!("lesson-route-done"),
    },
    Exercise {
        record: "7 redington plain,fleet a1,fleet a3,fleet a2,blockade f5,fleet b3,blockade b1,fleet b2,blockade f4",
        task: message!("lesson-stranding"),
        suggestion: "c2 c1",
        is_solved: |_, after| after.outcome().is_some(),
        remark: message!("lesson-stranding-done"),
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

    pub fn content(&self, index: usize, record: &Record, entry: &Entry) -> MessageContent {
        let (number, total, task) = (index + 1, EXERCISES.len(), self.task.clone());
        let heading = message!("lesson-heading", number, total, task);
        self.pad(&heading, index, record, entry)
    }

    fn retry(&self, index: usize, record: &Record) -> MessageContent {
        let (number, total, task) = (index + 1, EXERCISES.len(), self.task.clone());
        let heading = message!("lesson-heading-retry", number, total, task);
        self.pad(&heading, index, record, &Entry::default())
    }

    fn pad(
        &self,
        heading: &Message,
        index: usize,
        record: &Record,
        entry: &Entry,
    ) -> MessageContent {
        let pad = PrivatePad {
            heading,
            record,
            entry,
        };
        let content = pad.content(
            |key| Control::Lesson(index, LessonPress::Draft(key)),
            |typed| Control::Lesson(index, LessonPress::Confirm(typed)),
        );
        if entry.cells.is_empty() {
            content.board(Scene::of(record).suggesting(&self.suggested(record.position())))
        } else {
            content
        }
    }

    /// What follows `Confirm`: the result, or the exercise again.
    pub fn judge(&self, index: usize, record: &Record, steps: &[Step]) -> MessageContent {
        let mut played = record.clone();
        let is_legal = !steps.is_empty() && steps.iter().all(|&step| played.play(step).is_ok());
        if !is_legal || !(self.is_solved)(record.position(), played.position()) {
            return self.retry(index, record);
        }
        if played.position().phase() == Phase::Card {
            // The lesson goes on with this card. If it is gone, the board shows that one is due.
            played.play(Step::Card(Card::Winds)).ok();
        }
        let next = if index + 1 < EXERCISES.len() {
            Control::Lesson(index + 1, LessonPress::Show)
                .button(message!("button-next-exercise"), ButtonStyle::Primary)
        } else {
            help::play_computer_button()
        };
        let tactics = puzzle::tactics_button(0, message!("button-tactics"));
        let tactics = tactics.filter(|_| index + 1 == EXERCISES.len());
        let mut lines = vec![self.remark.clone()];
        if steps != self.suggested(record.position()) && played.position().outcome().is_none() {
            lines.push(message!(
                "lesson-other-answer",
                suggestion = self.suggestion
            ));
        }
        lines.push(message!(
            "lesson-typed",
            command = markup::move_command(steps)
        ));
        // It keeps its place, so that a second tap on it does not land on the next button.
        let confirm = Control::Lesson(index, LessonPress::Confirm(String::new()))
            .button(message!("button-confirm"), ButtonStyle::Secondary);
        MessageContent::new(markup::lines(lines))
            .board(Scene::of(&played))
            .rows(control::rows(
                [confirm.disabled(true), next].into_iter().chain(tactics),
            ))
    }
}

//! What a picture or a description of the board has to show.

use super::turn_log::{Event, TurnLog};
use super::{Card, Cell, Cells, Direction, Outcome, Phase, Position, Record, Setup, Side, Step};

/// A position, with the marks that tell how it came about and what may come next.
#[derive(Clone, Debug)]
pub struct Scene {
    position: Position,
    latest: Option<TurnLog>,
    /// What happened in earlier turns that the viewer has not seen.
    unseen: Vec<Event>,
    voided: Option<Side>,
    suggestion: Vec<Step>,
    /// Whose the suggestion is, if not the mover's.
    suggested_for: Option<Side>,
    status: Status,
}

/// Where the game or its match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The mover's step is due.
    Playing,
    /// A moment of a replay, after so many turns.
    Replaying(usize),
    /// This company's turn is shown, but has not been played.
    Unconfirmed(Side),
    Won(Outcome),
    /// The match ended off the board, with this winner or with none.
    Ended(Option<Side>),
}

/// The words on a picture of a scene, in the reader's language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// Usually a company's name.
    pub headline: String,
    /// What is due, or how the game ended.
    pub subhead: String,
    /// The title of the card that was drawn last in the latest turn.
    pub card: Option<String>,
}

impl Scene {
    /// The last position of a record, which may be in the middle of a turn.
    pub fn of(record: &Record) -> Self {
        let start = Self::opening(record.setup());
        record.turns().into_iter().fold(start, Self::after)
    }

    /// The same for someone who has seen only the steps before `first_step`. What cards did in the
    /// turns since then is marked too.
    pub fn since(record: &Record, first_step: usize) -> Self {
        let mut scene = Self::opening(record.setup());
        for turn in record.turns() {
            if let Some(latest) = &scene.latest
                && latest.steps.end > first_step
                && turn.events != [Event::Void]
            {
                scene.unseen.extend(&latest.events);
            }
            scene = scene.after(turn);
        }
        scene
    }

    /// Marks the mover's steps as a suggestion, but for any off the board.
    #[must_use]
    pub fn suggesting(mut self, steps: &[Step]) -> Self {
        let board = self.position.size().cells();
        let is_on_board = |step: &Step| step.cell().is_some_and(|cell| board.contains(cell));
        self.suggestion = steps.iter().copied().filter(is_on_board).collect();
        self
    }

    /// Marks steps that `side` could have taken instead of its latest turn.
    #[must_use]
    pub fn with_alternative(self, side: Side, steps: &[Step]) -> Self {
        Self {
            suggested_for: Some(side),
            ..self.suggesting(steps)
        }
    }

    pub fn suggested_side(&self) -> Side {
        self.suggested_for.unwrap_or(self.position.mover())
    }

    /// Says that the match ended off the board. A game already won on the board stays so.
    #[must_use]
    pub fn ended(mut self, winner: Option<Side>) -> Self {
        if self.position.outcome().is_none() {
            self.status = Status::Ended(winner);
        }
        self
    }

    /// Says that the last turn is a preview, which `side` has yet to confirm.
    #[must_use]
    pub fn unconfirmed(self, side: Side) -> Self {
        Self {
            status: Status::Unconfirmed(side),
            ..self
        }
    }

    /// The empty board.
    pub fn opening(setup: Setup) -> Self {
        Self {
            position: Position::new(setup),
            latest: None,
            unseen: Vec::new(),
            voided: None,
            suggestion: Vec::new(),
            suggested_for: None,
            status: Status::Playing,
        }
    }

    /// The scene one turn later.
    #[must_use]
    pub fn after(mut self, turn: TurnLog) -> Self {
        self.position = turn.after;
        self.status = turn.after.outcome().map_or(Status::Playing, Status::Won);
        if turn.events == [Event::Void] {
            self.voided = Some(turn.side);
        } else {
            self.voided = None;
            self.latest = Some(turn);
        }
        self
    }

    /// The same scene as a moment of a replay, where nobody is to move.
    #[must_use]
    pub fn replayed(mut self, turns: usize) -> Self {
        if self.status == Status::Playing {
            self.status = Status::Replaying(turns);
        }
        self
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn status(&self) -> Status {
        self.status
    }

    /// The latest turn in which anything was placed.
    pub const fn latest(&self) -> Option<&TurnLog> {
        self.latest.as_ref()
    }

    /// The company whose turn has just been void.
    pub const fn voided(&self) -> Option<Side> {
        self.voided
    }

    pub fn suggestion(&self) -> &[Step] {
        &self.suggestion
    }

    /// The cells to highlight. A blockade may go on any empty cell, so those are not.
    pub fn targets(&self) -> Cells {
        match (self.status, self.position.phase()) {
            (Status::Playing, Phase::Fleet | Phase::ExtraFleet | Phase::Sink) => {
                self.position.targets()
            }
            _ => Cells::EMPTY,
        }
    }

    pub fn suggested(&self) -> Cells {
        self.suggestion
            .iter()
            .filter_map(|step| step.cell())
            .collect()
    }

    fn latest_events(&self) -> impl Iterator<Item = Event> {
        self.latest.iter().flat_map(|turn| &turn.events).copied()
    }

    fn events(&self) -> impl Iterator<Item = Event> {
        self.unseen.iter().copied().chain(self.latest_events())
    }

    /// Where the pieces of the latest turn now stand, in the order they were placed.
    pub fn placed(&self) -> impl Iterator<Item = Cell> {
        let cell = |event| match event {
            Event::Fleet(cell) | Event::Blockade(cell) => Some(cell),
            Event::Drifted { to, .. } => to,
            _ => None,
        };
        (self.latest_events().filter_map(cell))
            .filter(|&cell| !self.position.empty().contains(cell))
    }

    /// The cells that a card emptied in the latest turn, or in an unseen one.
    pub fn emptied(&self) -> Cells {
        self.events().fold(Cells::EMPTY, |all, event| match event {
            Event::Sank { cells, .. } => all | cells,
            Event::Drifted { from, .. } => all | from.into(),
            _ => all,
        })
    }

    /// The cards of those turns, in order. Trade Winds can lead to a second.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.events().filter_map(|event| match event {
            Event::Drew { card, .. } => Some(card),
            _ => None,
        })
    }

    /// Where a storm in those turns caught a blockade, and the roll.
    pub fn storm(&self) -> Option<(Cell, Direction)> {
        self.events().find_map(|event| match event {
            Event::Drifted { from, roll, .. } => Some((from, roll)),
            _ => None,
        })
    }
}

//! What a picture or a description of the board has to show.

use hexroutes_game::turn_log::{Event, TurnLog};
use hexroutes_game::{
    Card, Cell, Cells, Direction, Outcome, Phase, Position, Record, Setup, Side, Step,
};

/// A position, with the marks that tell how it came about and what may come next.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) position: Position,
    /// The latest turn in which anything was placed.
    pub(super) latest: Option<TurnLog>,
    /// The company whose turn has just been void.
    pub(super) late: Option<Side>,
    pub(super) suggestion: Vec<Step>,
    pub(super) status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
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

impl Scene {
    /// The last position of a record, which may be in the middle of a turn.
    pub fn of(record: &Record) -> Self {
        let start = Self::opening(record.setup());
        record.turns().into_iter().fold(start, Self::after)
    }

    /// Marks the mover's steps as a suggestion, but for any off the board.
    #[must_use]
    pub fn suggesting(mut self, steps: &[Step]) -> Self {
        let board = self.position.size().cells();
        let is_on_board = |step: &Step| step.cell().is_some_and(|cell| board.contains(cell));
        self.suggestion = steps.iter().copied().filter(is_on_board).collect();
        self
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

    pub(super) fn opening(setup: Setup) -> Self {
        Self {
            position: Position::new(setup),
            latest: None,
            late: None,
            suggestion: Vec::new(),
            status: Status::Playing,
        }
    }

    pub(super) fn after(mut self, turn: TurnLog) -> Self {
        self.position = turn.after;
        self.status = turn.after.outcome().map_or(Status::Playing, Status::Won);
        self.late = (turn.events == [Event::Void]).then_some(turn.side);
        if self.late.is_none() {
            self.latest = Some(turn);
        }
        self
    }

    /// The same scene as a moment of a replay, where nobody is to move.
    pub(super) fn replayed(mut self, turns: usize) -> Self {
        if self.status == Status::Playing {
            self.status = Status::Replaying(turns);
        }
        self
    }

    /// The cells to highlight. A blockade may go on any empty cell, so those are not.
    pub(super) fn targets(&self) -> Cells {
        match (self.status, self.position.phase()) {
            (Status::Playing, Phase::Fleet | Phase::ExtraFleet | Phase::Sink) => {
                self.position.targets()
            }
            _ => Cells::EMPTY,
        }
    }

    pub(super) fn suggested(&self) -> Cells {
        self.suggestion
            .iter()
            .filter_map(|step| step.cell())
            .collect()
    }

    pub(super) fn events(&self) -> impl DoubleEndedIterator<Item = Event> {
        self.latest.iter().flat_map(|turn| &turn.events).copied()
    }

    /// Where the pieces of the latest turn now stand, in the order they were placed.
    pub(super) fn placed(&self) -> impl Iterator<Item = Cell> {
        let cell = |event| match event {
            Event::Fleet(cell) | Event::Blockade(cell) => Some(cell),
            Event::Drifted { to, .. } => to,
            _ => None,
        };
        (self.events().filter_map(cell)).filter(|&cell| !self.position.empty().contains(cell))
    }

    /// The cells that a card emptied in the latest turn.
    pub(super) fn emptied(&self) -> Cells {
        self.events().fold(Cells::EMPTY, |all, event| match event {
            Event::Sank { cells, .. } => all | cells,
            Event::Drifted { from, .. } => all | from.into(),
            _ => all,
        })
    }

    /// The cards of the latest turn. Trade Winds can lead to a second.
    pub(super) fn cards(&self) -> impl Iterator<Item = Card> {
        self.events().filter_map(|event| match event {
            Event::Drew { card, .. } => Some(card),
            _ => None,
        })
    }

    /// Where the latest turn's storm caught a blockade, and the roll.
    pub(super) fn storm(&self) -> Option<(Cell, Direction)> {
        self.events().find_map(|event| match event {
            Event::Drifted { from, roll, .. } => Some((from, roll)),
            _ => None,
        })
    }
}

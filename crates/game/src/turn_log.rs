//! A record told turn by turn, with what each card did.

use std::ops::Range;

use super::{Card, Cell, Cells, Direction, Phase, Position, Record, Side, Step};

/// Something that happened in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fleet(Cell),
    Blockade(Cell),
    /// A card was drawn. Without a target it did nothing.
    Drew {
        card: Card,
        had_target: bool,
    },
    /// A storm moved a blockade, or sank it if `to` is `None`.
    Drifted {
        roll: Direction,
        from: Cell,
        to: Option<Cell>,
    },
    /// Privateers or the Kraken sank blockades of `owner`.
    Sank {
        owner: Side,
        cells: Cells,
    },
    /// The whole turn was late.
    Void,
    /// Only a card's choice was late.
    ChoiceLost,
}

/// One company's turn. The last of a record may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLog {
    pub side: Side,
    /// Its place in [`Record::steps`].
    pub steps: Range<usize>,
    pub events: Vec<Event>,
    pub before: Position,
    pub after: Position,
}

impl Record {
    #[doc(hidden)]
    pub fn turns(&self) -> Vec<TurnLog> {
        let mut turns: Vec<TurnLog> = Vec::new();
        let mut position = Position::new(self.setup());
        for (index, &step) in self.steps().iter().enumerate() {
            let before = position;
            position.apply(step);
            if before.phase() == Phase::Fleet {
                turns.push(TurnLog {
                    side: before.mover(),
                    steps: index..index,
                    events: Vec::new(),
                    before,
                    after: before,
                });
            }
            if let Some(turn) = turns.last_mut() {
                turn.steps.end += 1;
                turn.after = position;
                push_events(&mut turn.events, &before, step, &position);
            }
        }
        turns
    }
}

fn push_events(events: &mut Vec<Event>, before: &Position, step: Step, after: &Position) {
    let side = before.mover();
    let lost = before.blockades(side) - after.blockades(side);
    match step {
        Step::Fleet(cell) => events.push(Event::Fleet(cell)),
        Step::Blockade(cell) => events.push(Event::Blockade(cell)),
        Step::Card(card) => {
            let had_target = after.mover() == side || !lost.is_empty();
            events.push(Event::Drew { card, had_target });
            if !lost.is_empty() {
                events.push(Event::Sank {
                    owner: side,
                    cells: lost,
                });
            }
        }
        Step::Die(roll) => {
            let to = (after.blockades(side) - before.blockades(side)).first();
            if let Some(from) = lost.first() {
                events.push(Event::Drifted { roll, from, to });
            }
        }
        Step::Sink(cell) => events.push(Event::Sank {
            owner: side.rival(),
            cells: cell.into(),
        }),
        Step::Void if before.phase() == Phase::Fleet => events.push(Event::Void),
        Step::Void => events.push(Event::ChoiceLost),
    }
}

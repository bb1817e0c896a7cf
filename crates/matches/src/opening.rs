//! A start that is dealt rather than played.

use hexroutes_game::{Record, Setup, Side, Step};

/// The steps of a dealt opening, which either company may start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealtOpening {
    starter: Side,
    steps: Vec<Step>,
}

impl DealtOpening {
    pub const fn new(starter: Side, steps: Vec<Step>) -> Self {
        Self { starter, steps }
    }

    /// A game that begins with it, or `None` if it was made for another board.
    pub(crate) fn record(&self, setup: Setup) -> Option<Record> {
        let mut record = Record::new(setup);
        for &step in &self.steps {
            let is_own = setup.starter == self.starter;
            record
                .play(if is_own { step } else { step.mirrored() })
                .ok()?;
        }
        Some(record)
    }
}

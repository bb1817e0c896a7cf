//! Counting the solver's work against its budget.

use std::time::{Duration, Instant};

use crate::search::Budget;

/// Work is counted in these parts of a playout, the cost of rating one position by the network.
pub(super) const PLAYOUT: u64 = 64;

/// The search stopped for lack of time or work. What it had proven so far is remembered.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interrupted;

pub(super) struct Meter {
    start: Instant,
    time: Duration,
    spent: u64,
    limit: u64,
    slice_end: u64,
    next_clock_check: u64,
}

impl Meter {
    pub fn new(budget: Budget) -> Self {
        Self {
            start: Instant::now(),
            time: budget.time,
            spent: 0,
            limit: u64::from(budget.playouts) * PLAYOUT,
            slice_end: 0,
            next_clock_check: 0,
        }
    }

    /// Lets the next search do this much work.
    pub fn start_slice(&mut self, work: u64) {
        self.slice_end = self.spent.saturating_add(work);
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent >= self.limit || self.start.elapsed() >= self.time
    }

    pub fn spend(&mut self, work: u64) -> Result<(), Interrupted> {
        if self.spent >= self.next_clock_check {
            if self.is_exhausted() {
                return Err(Interrupted);
            }
            self.next_clock_check = self.spent + PLAYOUT;
        }
        if self.spent >= self.slice_end {
            return Err(Interrupted);
        }
        self.spent += work;
        Ok(())
    }
}

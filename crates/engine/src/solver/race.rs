//! Proving that a company strands a rival that is cut off, by having more cells to sail to.
//!
//! The company keeps off the chance spots and the rival cannot reach one, so no card is drawn.
//! What is left is a game for points, one for each cell that a fleet gets. Cells that lead nowhere
//! new are all alike and are only counted, which makes it far smaller than the game itself.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use hexroutes_game::{Cell, Cells, Side};

use super::meter::{Interrupted, Meter};
use crate::board::Board;
use crate::hashing::FastHash;

/// About 5 MB.
const MOST_RACES: usize = 28_000;
/// More than any board has cells.
const COUNTS: usize = 170;

/// The mover's cells less its rival's.
type Lead = i16;

/// The lead from nothing but loose cells, by the step that is due and each company's count.
static LOOSE_LEADS: LazyLock<Vec<[[Lead; 2]; COUNTS]>> = LazyLock::new(|| {
    let mut leads = vec![[[0; 2]; COUNTS]; COUNTS];
    let (fleet, blockade) = (Due::Fleet as usize, Due::Blockade as usize);
    for total in 1..COUNTS {
        for own in 0..=total {
            let rival = total - own;
            let keep = own.checked_sub(1).map(|own| 1 - leads[rival][own][fleet]);
            let deny = rival.checked_sub(1).map(|rival| -leads[rival][own][fleet]);
            leads[own][rival][blockade] = keep.max(deny).unwrap_or(0);
            leads[own][rival][fleet] = match own {
                0 => leads[0][rival][blockade],
                _ => 1 + leads[own - 1][rival][blockade],
            };
        }
    }
    leads
});

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Due {
    Fleet,
    Blockade,
}

/// What one company can still sail to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Waters {
    /// Empty cells and its own blockades.
    cells: Cells,
    /// Those next to the fleet.
    front: Cells,
    /// The count of further empty cells next to the fleet, which lead nowhere new and which the
    /// rival can only blockade.
    loose: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Race {
    due: Due,
    mover: Waters,
    rival: Waters,
    empty: Cells,
}

/// A step, as the lead that it gains for the mover at once and the race that follows.
type Successor = (Lead, Race);

/// The least and the greatest lead that each race searched so far can have.
#[derive(Default)]
pub(super) struct Races(HashMap<Race, (Lead, Lead), FastHash>);

/// Whether `side` can neither reach its far side nor draw a card.
pub(super) fn is_confined(board: &Board, side: Side) -> bool {
    !(board.reach(side)).intersects(board.size.far(side) | board.unused_spots)
}

impl Races {
    /// At the start of a turn: whether `side` is sure to strand its rival without drawing a card.
    pub fn outlasts(
        &mut self,
        board: &Board,
        side: Side,
        meter: &mut Meter,
    ) -> Result<bool, Interrupted> {
        if !is_confined(board, side.rival())
            || Side::BOTH.iter().any(|&side| board.fleets[side].is_empty())
            || board.reach(side.rival()).len() >= board.supply[side].into()
        {
            return Ok(false);
        }
        let waters = |side| Waters {
            cells: board.water(side) - board.unused_spots,
            front: board.fleet_moves(side),
            loose: 0,
        };
        let mut race = Race {
            due: Due::Fleet,
            mover: waters(board.mover),
            rival: waters(board.mover.rival()),
            empty: board.empty,
        };
        // With as many cells as its rival, the mover runs out first.
        let needed = 1 - race.simplify();
        Ok(self.leads_by(&race, needed, meter)? == (board.mover == side))
    }

    /// Whether the mover can get a lead of at least `needed`.
    fn leads_by(
        &mut self,
        race: &Race,
        needed: Lead,
        meter: &mut Meter,
    ) -> Result<bool, Interrupted> {
        meter.spend(1)?;
        let (mut least, mut most) = self.bounds(race);
        if needed <= least || needed > most {
            return Ok(needed <= least);
        }
        let mut successors = race.successors();
        meter.spend(successors.len() as u64)?;
        successors.sort_by_cached_key(|(gain, next)| {
            let (least, most) = self.bounds(next);
            let (least, most) = match race.due {
                Due::Fleet => (gain + least, gain + most),
                Due::Blockade => (gain - most, gain - least),
            };
            Reverse((least >= needed, least + most))
        });
        let mut succeeds = false;
        for (gain, next) in successors {
            succeeds = match race.due {
                Due::Fleet => self.leads_by(&next, needed - gain, meter)?,
                Due::Blockade => !self.leads_by(&next, gain - needed + 1, meter)?,
            };
            if succeeds {
                break;
            }
        }
        if succeeds {
            least = needed;
        } else {
            most = needed - 1;
        }
        if self.0.len() >= MOST_RACES {
            self.0.clear();
        }
        self.0.insert(*race, (least, most));
        Ok(succeeds)
    }

    fn bounds(&self, race: &Race) -> (Lead, Lead) {
        self.0.get(race).copied().unwrap_or_else(|| race.bounds())
    }
}

impl Race {
    /// Treats every cell as loose. One company gets only the cells that it is sure to reach, and
    /// the other all that it might.
    fn bounds(&self) -> (Lead, Lead) {
        let at_least = |own: &Waters, other: &Waters| {
            let paved = own.cells - self.empty;
            let loose = (own.front & self.empty) - other.cells;
            let kept = (own.front & paved).flood(paved);
            (kept.len() as Lead, usize::from(own.loose) + loose.len())
        };
        let at_most = |own: &Waters| {
            let (kept, loose) = (own.cells - self.empty, own.cells & self.empty);
            (kept.len() as Lead, usize::from(own.loose) + loose.len())
        };
        let lead = |(kept, loose): (Lead, usize), (rival_kept, rival_loose): (Lead, usize)| {
            kept - rival_kept + LOOSE_LEADS[loose][rival_loose][self.due as usize]
        };
        (
            lead(at_least(&self.mover, &self.rival), at_most(&self.rival)),
            lead(at_most(&self.mover), at_least(&self.rival, &self.mover)),
        )
    }

    fn successors(&self) -> Vec<Successor> {
        let mut successors = Vec::new();
        let mut add = |gain: Lead, mut next: Self| {
            let gain = gain + next.simplify();
            successors.push((gain, next.after_step()));
        };
        let (mut took_own, mut took_rivals) = (*self, *self);
        if self.mover.loose > 0 {
            took_own.mover.loose -= 1;
            add(1, took_own);
        }
        if self.due == Due::Fleet {
            (self.mover.front).each(|cell| add(1, self.with_fleet(cell)));
        } else {
            self.empty.each(|cell| add(0, self.with_blockade(cell)));
            if self.rival.loose > 0 {
                took_rivals.rival.loose -= 1;
                add(0, took_rivals);
            }
        }
        // The fleet covers a blockade that was counted earlier, or the blockade has no use.
        if successors.is_empty() {
            successors.push((0, self.after_step()));
        }
        successors
    }

    fn with_fleet(mut self, cell: Cell) -> Self {
        self = self.with_blockade(cell);
        self.mover.cells.remove(cell);
        self.mover.front |= Cells::from(cell).neighbours_in(self.mover.cells);
        self
    }

    fn with_blockade(mut self, cell: Cell) -> Self {
        self.empty.remove(cell);
        self.rival.cells.remove(cell);
        self
    }

    fn after_step(self) -> Self {
        match self.due {
            Due::Fleet => Self {
                due: Due::Blockade,
                ..self
            },
            Due::Blockade => Self {
                due: Due::Fleet,
                mover: self.rival,
                rival: self.mover,
                empty: self.empty,
            },
        }
    }

    /// Drops the cells that are out of reach, and counts those that lead nowhere new. Returns the
    /// lead from the blockades among them, which are as good as sailed.
    fn simplify(&mut self) -> Lead {
        for waters in [&mut self.mover, &mut self.rival] {
            waters.front &= waters.cells;
            waters.cells = waters.front.flood(waters.cells);
        }
        let contested = self.mover.cells & self.rival.cells;
        let [own, rivals] = [&mut self.mover, &mut self.rival].map(|waters| {
            let gateways = (waters.cells - waters.front).neighbours_in(waters.front);
            let dead_ends = waters.front - gateways - contested;
            waters.cells -= dead_ends;
            waters.front -= dead_ends;
            waters.loose += (dead_ends & self.empty).len() as u8;
            (dead_ends - self.empty).len() as Lead
        });
        self.empty &= self.mover.cells | self.rival.cells;
        own - rivals
    }
}

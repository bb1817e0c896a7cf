//! A company's cheapest routes, where its own blockades cost nothing.

use hexroutes_game::{Cells, Position, Side};

/// A dearer route than this counts as none.
const MOST_STAGES: usize = 32;

pub struct Routes {
    stages: [Cells; MOST_STAGES],
    /// The empty cells that a cheapest route needs: none when the company spans the sea.
    pub cost: usize,
}

impl Routes {
    /// `None` if the company is cut off.
    pub fn find(position: &Position, side: Side) -> Option<Self> {
        let (own, far) = (position.blockades(side), position.size().far(side));
        let mut stages = [Cells::EMPTY; MOST_STAGES];
        let mut front = position.fleet(side).flood(own);
        let (mut unseen, mut unseen_own) = (position.empty(), own - front);
        let mut cost = 0;
        while !front.intersects(far) {
            let stage = if front.is_empty() {
                position.fleet_moves(side)
            } else {
                front.neighbours_in(unseen)
            };
            if stage.is_empty() {
                return None;
            }
            *stages.get_mut(cost)? = stage;
            cost += 1;
            front = stage.flood(unseen_own);
            unseen -= stage;
            unseen_own -= front;
        }
        let mut ahead = (far & front & own).flood(own);
        for (index, stage) in stages[..cost].iter_mut().enumerate().rev() {
            let arrived = if index + 1 == cost { far } else { Cells::EMPTY };
            *stage = ahead.neighbours_in(*stage) | (*stage & arrived);
            ahead = stage.flood(own);
        }
        Some(Self { stages, cost })
    }

    /// For each empty cell that a route needs in turn, the cells that it could be.
    pub fn stages(&self) -> &[Cells] {
        &self.stages[..self.cost]
    }

    pub fn cells(&self) -> Cells {
        (self.stages().iter()).fold(Cells::EMPTY, |all, &stage| all | stage)
    }

    pub fn first_stage(&self) -> Cells {
        self.stages[0]
    }

    /// The cells of the stages that leave the least choice.
    pub fn narrowest(&self) -> Cells {
        let (mut cells, mut least) = (Cells::EMPTY, usize::MAX);
        for &stage in self.stages() {
            let width = stage.len();
            if width < least {
                (cells, least) = (stage, width);
            } else if width == least {
                cells |= stage;
            }
        }
        cells
    }

    /// The fleet moves that go down a cheapest route: onto it, or over own blockades towards it.
    pub fn fleet_moves(&self, position: &Position, side: Side) -> Cells {
        let (moves, own) = (position.fleet_moves(side), position.blockades(side));
        let mut wave = match self.cost {
            0 => position.size().far(side) & own,
            _ => self.first_stage(),
        };
        let mut unseen = own - wave;
        while !wave.is_empty() && !wave.intersects(moves) {
            wave = wave.neighbours_in(unseen);
            unseen -= wave;
        }
        wave & moves
    }
}

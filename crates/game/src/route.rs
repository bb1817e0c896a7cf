//! How far each fleet is from its far side.

use super::{Cell, Cells, Position, Side};

impl Position {
    /// The fewest fleet pieces that `side` still needs, or `None` if it is cut off.
    #[doc(hidden)]
    pub fn cells_needed(&self, side: Side) -> Option<usize> {
        let water = self.empty() | self.blockades(side);
        self.shortest_way(side, water).map(|way| way.len())
    }

    /// The shortest way to the far side over the company's own blockades alone, which the rival
    /// can break only with a card. `None` unless its pieces span the sea.
    #[doc(hidden)]
    pub fn way_home(&self, side: Side) -> Option<Vec<Cell>> {
        self.shortest_way(side, self.blockades(side))
    }

    /// The shortest chain of the fleet from its home side to its far side, once it has one.
    #[doc(hidden)]
    pub fn winning_route(&self, side: Side) -> Option<Vec<Cell>> {
        let (fleet, size) = (self.fleet(side), self.size());
        shortest_chain(fleet & size.home(side), fleet, size.far(side))
    }

    fn shortest_way(&self, side: Side, water: Cells) -> Option<Vec<Cell>> {
        let far = self.size().far(side);
        if self.fleet(side).intersects(far) {
            return Some(Vec::new());
        }
        shortest_chain(self.fleet_moves(side) & water, water, far)
    }
}

/// A shortest chain of neighbours inside `within`, from a cell of `from` to a cell of `to`.
fn shortest_chain(from: Cells, within: Cells, to: Cells) -> Option<Vec<Cell>> {
    let mut waves = Vec::new();
    let (mut wave, mut unseen) = (from, within - from);
    while !wave.intersects(to) {
        if wave.is_empty() {
            return None;
        }
        waves.push(wave);
        wave = wave.neighbours_in(unseen);
        unseen -= wave;
    }
    let mut cell = (wave & to).first()?;
    let mut chain = vec![cell];
    for wave in waves.into_iter().rev() {
        cell = Cells::from(cell).neighbours_in(wave).first()?;
        chain.push(cell);
    }
    chain.reverse();
    Some(chain)
}

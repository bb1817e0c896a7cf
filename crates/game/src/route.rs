//! How far each fleet is from its far side.

use super::{Cell, Cells, Position, Side};

impl Position {
    /// The fewest fleet pieces that `side` still needs, or `None` if it is cut off.
    #[doc(hidden)]
    pub fn cells_needed(&self, side: Side) -> Option<usize> {
        let passable = self.empty() | self.blockades(side);
        self.shortest_path(side, passable).map(|way| way.len())
    }

    /// The shortest way to the far side over the company's own blockades alone, which the rival
    /// can break only with a card. `None` unless its pieces reach that far.
    #[doc(hidden)]
    pub fn way_home(&self, side: Side) -> Option<Vec<Cell>> {
        self.shortest_path(side, self.blockades(side))
    }

    /// The shortest chain of the fleet from its home side to its far side, once it has one.
    #[doc(hidden)]
    pub fn winning_route(&self, side: Side) -> Option<Vec<Cell>> {
        let (fleet, size) = (self.fleet(side), self.size());
        shortest_chain(fleet & size.home(side), fleet, size.far(side))
    }

    fn shortest_path(&self, side: Side, passable: Cells) -> Option<Vec<Cell>> {
        let far = self.size().far(side);
        if self.fleet(side).intersects(far) {
            return Some(Vec::new());
        }
        shortest_chain(self.fleet_moves(side) & passable, passable, far)
    }
}

/// A shortest chain of neighbours inside `within`, from a cell of `from` to a cell of `to`.
fn shortest_chain(from: Cells, within: Cells, to: Cells) -> Option<Vec<Cell>> {
    let mut layers = Vec::new();
    let (mut layer, mut unseen) = (from, within - from);
    while !layer.intersects(to) {
        if layer.is_empty() {
            return None;
        }
        layers.push(layer);
        layer = layer.neighbours_in(unseen);
        unseen -= layer;
    }
    let mut cell = (layer & to).first()?;
    let mut chain = vec![cell];
    for layer in layers.into_iter().rev() {
        cell = Cells::from(cell).neighbours_in(layer).first()?;
        chain.push(cell);
    }
    chain.reverse();
    Some(chain)
}

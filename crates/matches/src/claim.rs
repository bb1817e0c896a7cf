//! When a game is decided, so that its winner need not play it out.

use hexroutes_game::{Card, Cells, Phase, Position, Side};

/// Whether a company's own pieces span the sea by a way that no remaining card can undo for good.
///
/// Such a way cuts the rival off. Their Privateers end their turn, so the gap is filled at once.
/// That leaves the company's own cards, which it avoids by keeping off the chance spots.
pub fn has_sure_way(position: &Position, side: Side) -> bool {
    let deck = position.deck();
    let may_need_repair = deck.contains(Card::Privateers) || position.phase() == Phase::Sink;
    // Storm moves only the blockade just placed, which matters if that one fills a gap.
    let spots_are_risky =
        deck.contains(Card::Kraken) || deck.contains(Card::Storm) && may_need_repair;
    let hazards = if spots_are_risky {
        position.unused_spots()
    } else {
        Cells::EMPTY
    };
    let (way, far) = (
        position.blockades(side) - hazards,
        position.size().far(side),
    );
    let mut reached = position.fleet(side);
    for _ in 0..position.fleet_supply(side) {
        let further = reached | reached.neighbours_in(way);
        if further.intersects(far) {
            return true;
        }
        if further == reached {
            break;
        }
        reached = further;
    }
    false
}

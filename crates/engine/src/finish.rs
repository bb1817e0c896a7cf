//! Games that are already won, and the quickest safe way to end them.

use hexroutes_game::{Card, Cell, Cells, Phase, Position, Side, Step};

/// The company that has won, or that can win whatever the rival, the cards and the die do.
///
/// Pieces that span the sea cut the rival off. Privateers cannot undo that, since they end the
/// rival's turn and the next blockade fills the gap. Only the company's own cards can.
pub fn certain_winner(position: &Position) -> Option<Side> {
    if let Some(outcome) = position.outcome() {
        return Some(outcome.winner);
    }
    let mover = position.mover();
    let spans = |&side: &Side| safe_way_length(position, side).is_some();
    (Side::BOTH.into_iter().find(spans)).or_else(|| spans_this_turn(position).then_some(mover))
}

/// When the mover's own pieces span the sea, the steps due now that finish by the shortest way
/// without endangering it.
pub fn sail_home(position: &Position) -> Option<Vec<Step>> {
    position.way_home(position.mover())?;
    Some(due_steps(position, homeward_step)).filter(|steps| !steps.is_empty())
}

/// The mover's steps up to a card, a roll or the end of the turn.
pub(super) fn due_steps(
    position: &Position,
    mut choose: impl FnMut(&Position) -> Option<Step>,
) -> Vec<Step> {
    let mut now = *position;
    let mut steps = Vec::new();
    while now.mover() == position.mover()
        && let Some(step) = choose(&now)
    {
        now.apply(step);
        steps.push(step);
    }
    steps
}

/// The step that ends a won game soonest, which needs no search.
pub(super) fn winning_step(position: &Position) -> Option<Step> {
    let mover = position.mover();
    let arrives = matches!(position.phase(), Phase::Fleet | Phase::ExtraFleet)
        && position.targets().intersects(position.size().far(mover));
    if arrives || certain_winner(position) == Some(mover) {
        homeward_step(position)
    } else {
        None
    }
}

fn homeward_step(position: &Position) -> Option<Step> {
    let side = position.mover();
    let far = position.size().far(side);
    let remoteness = |cell: Cell| {
        let mut next = *position;
        next.apply(position.phase().step_at(cell)?);
        let own = next.blockades(side);
        let open_sea = own | next.empty();
        let by_way_of_cell = steps_between(next.fleet(side), cell.into(), open_sea)
            .zip(steps_between(cell.into(), far, open_sea))
            .map(|(behind, ahead)| behind + ahead);
        // The last measure makes spare blockades pave short cuts.
        let lengths = [
            safe_way_after_blockade(&next, side),
            way_length(&next, side, own),
            way_length(&next, side, open_sea),
            by_way_of_cell,
        ];
        Some(lengths.map(|length| length.unwrap_or(usize::MAX)))
    };
    let best = position
        .targets()
        .into_iter()
        .min_by_key(|&c| remoteness(c))?;
    position.phase().step_at(best)
}

/// The shortest safe way, counting the best use of a blockade that is still due in this turn.
fn safe_way_after_blockade(position: &Position, side: Side) -> Option<usize> {
    let as_it_stands = safe_way_length(position, side);
    if position.phase() != Phase::Blockade || is_exposed(position) {
        return as_it_stands;
    }
    let own = position.blockades(side) - hazards(position);
    (gaps(position, position.fleet(side)).into_iter())
        .filter_map(|gap| way_length(position, side, own | gap.into()))
        .chain(as_it_stands)
        .min()
}

/// Whether the mover can complete a safe way with the pieces it has yet to place in this turn.
fn spans_this_turn(position: &Position) -> bool {
    let side = position.mover();
    let fleet = position.fleet(side);
    let from = match position.phase() {
        Phase::Fleet => match position.targets() - hazards(position) {
            Cells::EMPTY => return false,
            moves => fleet | moves,
        },
        Phase::Blockade | Phase::ExtraBlockade if !is_exposed(position) => fleet,
        _ => return false,
    };
    !fleet.is_empty()
        && !gaps(position, from).is_empty()
        && position.blockades(side).len() + 2 <= position.fleet_supply(side)
}

/// The empty cells that would each complete a safe way for the mover, starting at `from`.
fn gaps(position: &Position, from: Cells) -> Cells {
    let (side, hazards) = (position.mover(), hazards(position));
    let (own, far) = (
        position.blockades(side) - hazards,
        position.size().far(side),
    );
    let ahead = from.flood(own).neighbours_in(position.empty() - hazards);
    (ahead & far) | (own & far).flood(own).neighbours_in(ahead)
}

fn cards_can_harm(position: &Position) -> bool {
    position.deck().contains(Card::Kraken) || position.deck().contains(Card::Storm)
}

/// The spots where a fleet might draw a card that breaks its own way.
fn hazards(position: &Position) -> Cells {
    if cards_can_harm(position) {
        position.unused_spots()
    } else {
        Cells::EMPTY
    }
}

/// Whether a card or a roll still to come in this turn might remove a blockade of the mover's.
fn is_exposed(position: &Position) -> bool {
    match position.phase() {
        Phase::Die => true,
        Phase::Blockade | Phase::Card => position.landed_on_spot() && cards_can_harm(position),
        _ => false,
    }
}

/// The length of the shortest way over the company's own blockades that no card can break.
fn safe_way_length(position: &Position, side: Side) -> Option<usize> {
    if position.outcome().is_some_and(|end| end.winner == side) {
        return Some(0);
    }
    if side == position.mover() && is_exposed(position) {
        return None;
    }
    way_length(position, side, position.blockades(side) - hazards(position))
}

fn way_length(position: &Position, side: Side, water: Cells) -> Option<usize> {
    steps_between(position.fleet(side), position.size().far(side), water)
        .filter(|&length| length <= position.fleet_supply(side))
}

fn steps_between(from: Cells, to: Cells, water: Cells) -> Option<usize> {
    let (mut wave, mut unseen, mut steps) = (from, water - from, 0);
    while !wave.intersects(to) {
        wave = wave.neighbours_in(unseen);
        if wave.is_empty() {
            return None;
        }
        unseen -= wave;
        steps += 1;
    }
    Some(steps)
}

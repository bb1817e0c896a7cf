//! Games that are already won, and the quickest safe way to end them.

use crate::game::{Card, Cells, Phase, Position, Side, Step};

/// The company that has won, or that wins whatever the rival, the cards and the die do.
///
/// Pieces that span the sea cut the rival off. Privateers cannot undo that, since they end the
/// rival's turn and the next blockade fills the gap. Only the company's own cards can.
pub fn certain_winner(position: &Position) -> Option<Side> {
    if let Some(outcome) = position.outcome() {
        return Some(outcome.winner);
    }
    Side::BOTH
        .into_iter()
        .find(|&side| safe_way_length(position, side).is_some())
}

/// When the mover's own pieces span the sea, the steps it owes now that finish by the shortest way
/// without endangering it.
pub fn sail_home(position: &Position) -> Option<Vec<Step>> {
    position.way_home(position.mover())?;
    Some(owed_steps(position, homeward_step)).filter(|steps| !steps.is_empty())
}

/// The mover's steps up to a card, a roll or the end of the turn.
pub(super) fn owed_steps(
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
    (arrives || certain_winner(position) == Some(mover)).then(|| homeward_step(position))?
}

fn homeward_step(position: &Position) -> Option<Step> {
    let side = position.mover();
    (position.targets().into_iter())
        .filter_map(|cell| position.phase().step_at(cell))
        .min_by_key(|&step| {
            let mut next = *position;
            next.apply(step);
            let own = next.blockades(side);
            // The open sea breaks ties, so that spare blockades pave short cuts.
            let open_sea = own | next.empty();
            [
                safe_way_length(&next, side),
                way_length(&next, side, own),
                way_length(&next, side, open_sea),
                step.cell().and_then(|cell| {
                    let (here, far) = (Cells::from(cell), next.size().far(side));
                    let behind = steps_between(next.fleet(side), here, open_sea)?;
                    Some(behind + steps_between(here, far, open_sea)?)
                }),
            ]
            .map(|length| length.unwrap_or(usize::MAX))
        })
}

/// The length of the shortest way over the company's own blockades that no card can break.
fn safe_way_length(position: &Position, side: Side) -> Option<usize> {
    if position.outcome().is_some_and(|end| end.winner == side) {
        return Some(0);
    }
    let deck = position.deck();
    let cards_can_harm = deck.contains(Card::Kraken) || deck.contains(Card::Storm);
    let exposed = match position.phase() {
        Phase::Die => true,
        Phase::Blockade | Phase::Card => cards_can_harm && position.landed_on_spot(),
        _ => false,
    };
    if exposed && side == position.mover() {
        return None;
    }
    let mut water = position.blockades(side);
    if cards_can_harm {
        water -= position.unused_spots();
    }
    way_length(position, side, water)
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

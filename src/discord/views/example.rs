//! Moves to show as examples, which are legal in the position at hand.

use super::words::{move_line, series};
use crate::game::{Cell, Phase, Position, Side, Step};

/// A `/move` line that is legal now.
pub fn line(position: &Position) -> String {
    let mut steps: Vec<Step> = plausible_step(position).into_iter().collect();
    if position.phase() != Phase::Fleet {
        let cell = steps.first().and_then(|step| step.cell());
        return format!("`/move {}`", series(cell, ""));
    }
    let sailed = steps.first().and_then(|&step| position.play(step).ok());
    steps.extend(
        sailed
            .filter(|next| next.phase() == Phase::Blockade)
            .and_then(|next| plausible_step(&next)),
    );
    move_line(&steps)
}

/// A legal step that a newcomer could copy without harm: forward, or in the rival's way.
pub fn plausible_step(position: &Position) -> Option<Step> {
    let is_fleet = matches!(position.phase(), Phase::Fleet | Phase::ExtraFleet);
    let side = if is_fleet {
        position.mover()
    } else {
        position.mover().rival()
    };
    let in_the_way = position.targets() & position.fleet_moves(side);
    let candidates = if in_the_way.is_empty() {
        position.targets()
    } else {
        in_the_way
    };
    let middle = position.size().span() / 2;
    let merit = |cell: &Cell| match side {
        Side::Blueberry => (cell.column(), u8::MAX - cell.row().abs_diff(middle)),
        Side::Redington => (cell.row(), u8::MAX - cell.column().abs_diff(middle)),
    };
    position
        .phase()
        .step_at(candidates.into_iter().max_by_key(merit)?)
}

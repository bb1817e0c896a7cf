//! Moves to show as examples, which are legal in the position at hand.

use hexroutes_game::{Cell, Phase, Position, Side, Step};

use super::markup;

/// A `/move` command that is legal now.
pub fn move_command(position: &Position) -> String {
    format!("`/move {}`", typed(position))
}

/// A legal move, as it follows a command. A card's choice is just its cell.
pub fn typed(position: &Position) -> String {
    match plausible_step(position).and_then(Step::cell) {
        Some(cell) if position.phase() == Phase::Fleet => sailing_to(position, cell),
        Some(cell) => cell.to_string(),
        None => String::new(),
    }
}

/// A whole turn that begins with this fleet piece.
pub fn sailing_to(position: &Position, cell: Cell) -> String {
    let mut steps = vec![Step::Fleet(cell)];
    if let Ok(next) = position.play(Step::Fleet(cell))
        && next.phase() == Phase::Blockade
    {
        steps.extend(plausible_step(&next));
    }
    markup::typed(&steps)
}

/// A legal step that a newcomer could copy without harm: forward, or in the rival's way.
fn plausible_step(position: &Position) -> Option<Step> {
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

//! Moves to show as examples, which are legal in the position at hand.

use hexroutes_engine::{Activations, Features, Network};
use hexroutes_game::{Cell, Phase, Position, Side, Step};

use super::markup;

/// Newcomers copy the examples of their first turns, so those are the computer's own choices. Later
/// ones are not, or a mistyped move would buy a hint.
const OPENING_TURNS: usize = 3;

/// A `/move` command that is legal now.
pub fn move_command(position: &Position) -> String {
    format!("`/move {}`", typed(position))
}

/// The same for a board. A first piece that the rival may take over is put where neither gains.
pub fn for_board(position: &Position, has_swap_rule: bool) -> String {
    let is_opening = Side::BOTH
        .iter()
        .all(|&side| position.fleet(side).is_empty());
    if has_swap_rule
        && is_opening
        && let Some(step) = even_opening(position)
    {
        return markup::move_command(&[step]);
    }
    move_command(position)
}

fn even_opening(position: &Position) -> Option<Step> {
    let biases = position.legal_steps().into_iter().filter_map(|step| {
        let chance = evaluate(&position.play(step).ok()?).chance;
        Some((step, (chance - 0.5).abs()))
    });
    let (step, _) = biases.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    Some(step)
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
    markup::spelled(&steps)
}

fn plausible_step(position: &Position) -> Option<Step> {
    let placed = position.fleet(position.mover()).len();
    match position.phase() {
        Phase::Fleet if placed < OPENING_TURNS => network_choice(position),
        Phase::Blockade if placed <= OPENING_TURNS => network_choice(position),
        _ => forward_or_in_the_way(position),
    }
}

/// What the computer's network makes of a position, with no search.
fn evaluate(position: &Position) -> Activations {
    let (mut features, mut activations) = (Features::default(), Activations::default());
    features.describe(position);
    Network::trained().evaluate(&features, &mut activations);
    activations
}

fn network_choice(position: &Position) -> Option<Step> {
    let rated = (position.targets().into_iter()).zip(evaluate(position).policy);
    let (cell, _) = rated.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
    position.phase().step_at(cell)
}

fn forward_or_in_the_way(position: &Position) -> Option<Step> {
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use hexroutes_engine::{Budget, Search};

    use super::*;

    const BUDGET: Budget = Budget {
        playouts: 200,
        time: Duration::MAX,
    };

    /// What the examples of both companies' opening turns cost their players, by a search.
    fn costs(setup: &str, choose: fn(&Position) -> Option<Step>) -> Vec<f32> {
        let mut search = Search::new(Network::trained());
        let mut position = Position::new(setup.parse().unwrap());
        let mut costs = Vec::new();
        while costs.len() < 2 * (2 * OPENING_TURNS - 1)
            && let Some(example) = choose(&position)
        {
            let best = search.best_step(&position, BUDGET).unwrap();
            let mut chance_after =
                |step| search.chance(&position.play(step).unwrap(), position.mover(), BUDGET);
            if best == example {
                costs.push(0.0);
            } else {
                costs.push(chance_after(best) - chance_after(example));
            }
            position.apply(example);
        }
        costs
    }

    #[test]
    fn a_first_piece_that_can_be_swapped_is_more_even_than_the_best_one() {
        let mut search = Search::new(Network::trained());
        for size in [7, 9, 11, 13] {
            let start = Position::new(format!("{size} blueberry chance").parse().unwrap());
            let [even, best] = [even_opening(&start), plausible_step(&start)].map(|step| {
                let next = start.play(step.unwrap()).unwrap();
                (search.chance(&next, Side::Blueberry, BUDGET) - 0.5).abs()
            });
            assert!(even <= best && even < 0.1, "{size}: {even}, {best}");
        }
    }

    #[test]
    fn the_opening_examples_cost_little() {
        let total = |choose| {
            let mut all = Vec::new();
            for size in [7, 9, 11, 13] {
                for rest in ["blueberry chance", "redington chance", "blueberry plain"] {
                    all.extend(costs(&format!("{size} {rest}"), choose));
                }
            }
            let worst = all.iter().copied().fold(0.0, f32::max);
            (all.iter().sum::<f32>() / all.len() as f32, worst)
        };
        let ((mean, worst), simple) = (total(plausible_step), total(forward_or_in_the_way));
        assert!(mean < 0.01 && mean < simple.0 / 2.0, "{mean}, {simple:?}");
        assert!(worst < 0.15, "{worst}");
    }
}

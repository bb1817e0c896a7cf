//! Starts that look like natural play, and that the search rates as even.

use std::time::Duration;

use hexroutes_engine::{Budget, Search};
use hexroutes_game::{Record, Setup, Side, Step};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::standard::Standard;

/// Each company's first piece, and then one whole turn each.
const STEPS: usize = 6;

/// Draws a start from the network's advice, with no step rarer than `least_prior`.
pub fn draw(
    setup: Setup,
    least_prior: f32,
    search: &mut Search,
    rng: &mut SmallRng,
) -> Option<Record> {
    let (mut record, standard) = (Record::new(setup), Standard::of(setup));
    for _ in 0..STEPS {
        let natural: Vec<_> = (search.edges(record.position(), Budget::NONE).iter())
            .filter(|edge| edge.prior >= least_prior && suits_a_deal(setup, edge.step))
            .collect();
        let edge =
            natural.choose_weighted(rng, |edge| edge.prior.powf(standard.temperature.recip()));
        record.play(edge.ok()?.step).ok()?;
    }
    Some(record)
}

/// A deal draws no card, and an early blockade on a shore looks thrown away.
fn suits_a_deal(setup: Setup, step: Step) -> bool {
    let shores = |side| setup.size.home(side) | setup.size.far(side);
    match step {
        Step::Fleet(cell) => !setup.spots().contains(cell),
        Step::Blockade(cell) => !Side::BOTH
            .into_iter()
            .any(|side| shores(side).contains(cell)),
        _ => false,
    }
}

/// Whether every search puts the starter's chance near `aim`.
pub fn is_rated_near(start: &Record, aim: f32, search: &mut Search) -> bool {
    Standard::of(start.setup())
        .searches
        .iter()
        .all(|&(playouts, margin)| {
            let time = Duration::MAX;
            let budget = Budget { playouts, time };
            let chance = search.chance(start.position(), start.setup().starter, budget);
            (chance - aim).abs() <= margin
        })
}

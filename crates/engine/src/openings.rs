//! Dealt openings: even starts, which the `openings` benchmark found by self-play.

use hexroutes_game::{Setup, Side, Size, Step};

/// The steps of opening `number` for a setup. The numbers wrap round.
///
/// Each company has two turns in it, so the starter moves next.
pub fn dealt_opening(setup: Setup, number: u64) -> Vec<Step> {
    let lines: Vec<&str> = list(setup).lines().collect();
    let line = lines[(number % lines.len() as u64) as usize];
    let (steps, _score) = line.split_once('\t').expect("a list has two columns");
    let read = |step: &str| step.parse().expect("a list holds steps");
    let steps = steps.split(',').map(read);
    match setup.starter {
        Side::Blueberry => steps.collect(),
        Side::Redington => steps.map(Step::mirrored).collect(),
    }
}

/// A line has the steps for Blueberry as the starter, a tab, and its score in the confirming games.
const fn list(setup: Setup) -> &'static str {
    match (setup.size, setup.chance) {
        (Size::Seven, true) => include_str!("../openings/7-chance.txt"),
        (Size::Seven, false) => include_str!("../openings/7-plain.txt"),
        (Size::Nine, true) => include_str!("../openings/9-chance.txt"),
        (Size::Nine, false) => include_str!("../openings/9-plain.txt"),
        (Size::Eleven, true) => include_str!("../openings/11-chance.txt"),
        (Size::Eleven, false) => include_str!("../openings/11-plain.txt"),
        (Size::Thirteen, true) => include_str!("../openings/13-chance.txt"),
        (Size::Thirteen, false) => include_str!("../openings/13-plain.txt"),
    }
}

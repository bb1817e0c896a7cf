//! One game of the search against itself.

use hexroutes_engine::{Network, Search, certain_winner};
use hexroutes_game::{Record, Setup, Side, Size};
use rand::RngExt;
use rand::rngs::SmallRng;

use crate::archive::{Game, Verdict};
use crate::{halving, opening};

/// The default size gets half of the games.
const SIZES: [Size; 6] = [
    Size::Seven,
    Size::Nine,
    Size::Eleven,
    Size::Eleven,
    Size::Eleven,
    Size::Thirteen,
];
/// For this many steps, play is drawn from the policy, so that games differ.
const LOOSE_STEPS: usize = 8;
/// How loosely the later steps are chosen.
const NOISINESS: f32 = 0.1;
/// Steps picked blindly show the network the positions that beginners reach.
const BLIND_ODDS: f64 = 0.005;
/// The swap needs every opening judged well.
const BLIND_OPENING_ODDS: [f64; 2] = [0.4, 0.1];
/// Below this chance, a game teaches little, and is cut short or finished with fewer playouts.
const HOPELESS: f32 = 0.05;
/// How many games start from an empty board, and how many go on once they are hopeless.
const FREE_ODDS: f64 = 0.12;
const FINISH_ODDS: f64 = 0.2;

pub fn play(network: &Network, playouts: u32, rng: &mut SmallRng) -> Game {
    let setup = Setup {
        size: SIZES[rng.random_range(0..SIZES.len())],
        starter: Side::BOTH[rng.random_range(0..2)],
        chance: rng.random_bool(0.8),
    };
    let (mut search, mut verdicts) = (Search::new(network), Vec::new());
    let mut record = if rng.random_bool(FREE_ODDS) {
        Record::new(setup)
    } else {
        opening::even(setup, &mut search, rng)
    };
    let plays_to_the_end = rng.random_bool(FINISH_ODDS);
    while certain_winner(record.position()).is_none() {
        let (position, number) = (*record.position(), record.steps().len());
        let is_hopeless = |last: &&Verdict| (last.blueberry_chance - 0.5).abs() > 0.5 - HOPELESS;
        let hopeless_steps = verdicts.iter().rev().take_while(is_hopeless).count();
        if hopeless_steps >= 4 && !plays_to_the_end {
            break;
        }
        let playouts = if hopeless_steps >= 2 {
            playouts / 2
        } else {
            playouts
        };
        let steps = position.legal_steps();
        let mut step = steps[rng.random_range(0..steps.len())];
        if !position.targets().is_empty() {
            let noisiness = if number < LOOSE_STEPS { 1.0 } else { NOISINESS };
            let outcome =
                halving::search(network, &mut search, &position, playouts, noisiness, rng);
            let blind = rng.random_bool(*BLIND_OPENING_ODDS.get(number).unwrap_or(&BLIND_ODDS));
            if !blind {
                step = outcome.step;
            }
            let byte = |share: &f32| (share.sqrt() * 255.0).round() as u8;
            verdicts.push(Verdict {
                blueberry_chance: match position.mover() {
                    Side::Blueberry => outcome.chance,
                    Side::Redington => 1.0 - outcome.chance,
                },
                strayed: blind,
                policy: outcome.policy.iter().map(byte).collect(),
            });
        }
        record.play(step).expect("the step is a legal one");
    }
    Game { record, verdicts }
}

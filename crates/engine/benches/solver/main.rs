//! Measures how early in a game of self-play the solver proves the result.

mod self_play;

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use hexroutes_engine::{Budget, Solver, certain_winner};
use hexroutes_game::{Position, Record, Side, Size};

use self_play::SelfPlay;

const USAGE: &str = "\
cargo bench --bench solver -- [games=N] [size=N] [effort=EFFORT] [file=PATH] [free] [verbose]
    EFFORT is the time for a position, such as 50ms, or a count of playouts' worth of work
    file=PATH keeps the games, one record a line, and reuses them if it exists
    free lets the computer pick the two first pieces, which are otherwise random";

/// The search for an earlier proof ends after this many positions in a row without one.
const MOST_MISSES: usize = 4;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let mut self_play = SelfPlay {
        games: 60,
        size: Size::Eleven,
        random_steps: 2,
    };
    let (mut file, mut verbose) = (None, false);
    let mut budget = Budget::of_time(Duration::from_millis(50));
    for option in std::env::args().skip(1) {
        match option.split_once('=').unwrap_or((&option, "")) {
            ("games", games) => self_play.games = games.parse()?,
            ("size", span) => {
                self_play.size = Size::from_span(span.parse()?).ok_or("no such size")?
            }
            ("effort", effort) => budget = parse_budget(effort)?,
            ("file", path) => file = Some(path.to_owned()),
            ("free", "") => self_play.random_steps = 0,
            ("verbose", "") => verbose = true,
            ("--bench", "") => {}
            _ => return Err(format!("unknown option {option}; expected {USAGE}").into()),
        }
    }
    let games = match file {
        Some(path) => self_play.stored(Path::new(&path))?,
        None => self_play.play()?,
    };
    if games.is_empty() {
        return Err("there are no games to measure".into());
    }

    let (mut by_rule, mut by_solver) = (Vec::new(), Vec::new());
    let mut at_limit = 0;
    for game in &games {
        let steps = game.steps().len();
        let rule = earliest_proof(game, certain_winner);
        // A new solver each time, since one that had seen the later positions would know too much.
        let solver = earliest_proof(game, |position| Solver::new().winner(position, budget));
        at_limit += usize::from(is_refuted(game, solver.saturating_sub(1), budget));
        if verbose {
            println!("{steps} steps: the rule at {rule}, the solver at {solver}");
        }
        by_rule.push(100.0 * rule as f64 / steps as f64);
        by_solver.push(100.0 * solver as f64 / steps as f64);
    }
    println!("steps played at the first proof, in {} games", games.len());
    println!("without search  {}", summary(by_rule));
    println!("solver          {}", summary(by_solver));
    println!("proven to have no forced win one step earlier: {at_limit} games");
    Ok(())
}

fn parse_budget(effort: &str) -> Fallible<Budget> {
    Ok(match effort.strip_suffix("ms") {
        Some(millis) => Budget::of_time(Duration::from_millis(millis.parse()?)),
        None => Budget {
            playouts: effort.parse()?,
            time: Duration::MAX,
        },
    })
}

/// The fewest steps after which `prove` names the game's winner, working back from the end.
fn earliest_proof(game: &Record, prove: impl Fn(&Position) -> Option<Side>) -> usize {
    let winner = game.position().outcome().map(|outcome| outcome.winner);
    let mut earliest = game.steps().len();
    for played in (0..earliest).rev() {
        if earliest - played > MOST_MISSES {
            break;
        }
        if winner.is_some() && prove(game.truncated(played).position()) == winner {
            earliest = played;
        }
    }
    earliest
}

/// Whether the game's winner is proven to have had no forced win after this many steps.
fn is_refuted(game: &Record, played: usize, budget: Budget) -> bool {
    let position = *game.truncated(played).position();
    game.position().outcome().is_some_and(|outcome| {
        Solver::new().has_forced_win(&position, outcome.winner, budget) == Some(false)
    })
}

fn summary(mut shares: Vec<f64>) -> String {
    shares.sort_by(f64::total_cmp);
    let [low, median, high] = [1, 2, 3].map(|quarter| shares[shares.len() * quarter / 4]);
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    format!("median {median:.1}%, quartiles {low:.1}% and {high:.1}%, mean {mean:.1}%")
}

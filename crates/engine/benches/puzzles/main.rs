//! Mines puzzles from self-play. Every budget is counted in playouts, so a game's number decides its
//! puzzle.
//!
//! `cargo bench --bench puzzles -- FILE SIZE FOCUS FIRST_GAME GAMES` adds them to a file. FOCUS is
//! `any`, or `card` or `stranding` to look for those rarer themes alone. With FILE alone it prints
//! them shuffled, and with no arguments it describes those that are shipped. `remake` does all three.

#[allow(dead_code, reason = "shared with the arena")]
#[path = "../arena/routes.rs"]
mod routes;
#[allow(dead_code, reason = "shared with the arena")]
#[path = "../arena/simple.rs"]
mod simple;
mod solving;
mod themes;

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fs::OpenOptions;
use std::io::Write;
use std::time::Duration;

use hexroutes_engine::{Level, Puzzle, Solution, Theme, certain_winner, choose_turn, legal_turns};
use hexroutes_game::{Phase, Position, Record, Setup, Side, Size, Step};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use solving::Analyst;

/// How many of a game's last choices are looked at.
const LAST_CHOICES: usize = 9;
/// With fewer to choose from, a guess would do.
const FEWEST_TURNS: usize = 6;
/// A fleet with this few cells to sail to may soon be stranded.
const CRAMPED: usize = 6;
const GREEDY_TRIES: usize = 8;
/// A puzzle that the greedy player solves more often than this is dropped.
const MOST_GREEDY_SOLVES: usize = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    match &arguments[..] {
        [] => describe(),
        [file] => print_shuffled(&std::fs::read_to_string(file)?),
        [file, span, focus, first, games] => mine_into(file, span, focus, first, games)?,
        _ => return Err("give FILE SIZE FOCUS FIRST_GAME GAMES, or FILE, or nothing".into()),
    }
    Ok(())
}

/// Each position once, in an order that mixes sizes and themes from one day to the next.
fn print_shuffled(list: &str) {
    let mut seen = HashSet::new();
    let is_new = |puzzle: &Puzzle| seen.insert(*puzzle.record.position());
    let mut puzzles: Vec<Puzzle> = list
        .lines()
        .filter_map(Puzzle::read)
        .filter(is_new)
        .collect();
    puzzles.shuffle(&mut SmallRng::seed_from_u64(0));
    puzzles.iter().for_each(|puzzle| println!("{puzzle}"));
}

fn mine_into(
    file: &str,
    span: &str,
    focus: &str,
    first: &str,
    games: &str,
) -> Result<(), Box<dyn Error>> {
    let (first, games): (u64, u64) = (first.parse()?, games.parse()?);
    let size = Size::from_span(span.parse()?).ok_or("the size is 7, 9, 11 or 13")?;
    let focus = match focus {
        "any" => None,
        "card" => Some(Theme::Card),
        "stranding" => Some(Theme::Stranding),
        _ => return Err("the focus is any, card or stranding".into()),
    };
    let mut file = OpenOptions::new().create(true).append(true).open(file)?;
    for number in first..first + games {
        if let Some(puzzle) = mine(size, focus, &mut SmallRng::seed_from_u64(number)) {
            file.write_all(format!("{puzzle}\n").as_bytes())?;
        }
    }
    Ok(())
}

/// A game between weak or random players, who leave tactics on the board, until it is decided.
fn self_play(size: Size, is_random: bool, rng: &mut SmallRng) -> Option<Record> {
    let mut game = Record::new(Setup {
        size,
        starter: *Side::BOTH.choose(rng)?,
        chance: rng.random_bool(0.6),
    });
    while certain_winner(game.position()).is_none() {
        let position = *game.position();
        let mut steps = match is_random {
            true => Vec::new(),
            false => choose_turn(
                &position,
                Level::DEFAULT,
                false,
                Duration::from_secs(60),
                rng,
            ),
        };
        if steps.is_empty() {
            steps.push(*position.legal_steps().choose(rng)?);
        }
        for step in steps {
            game.play(step).ok()?;
        }
    }
    Some(game)
}

/// The earliest puzzle in one game, if it has any.
fn mine(size: Size, focus: Option<Theme>, rng: &mut SmallRng) -> Option<Puzzle> {
    // Players who know the game hardly ever let a fleet be shut in.
    let game = self_play(size, focus == Some(Theme::Stranding), rng)?;
    let mut starts: Vec<Record> = (0..=game.steps().len())
        .map(|steps| game.truncated(steps))
        .collect();
    starts.retain(|start| {
        let phase = start.position().phase();
        phase == Phase::Fleet || phase.is_card_choice()
    });
    let mut analyst = Analyst::new();
    // A stranding is decided long before its game ends.
    let looked_at = if focus == Some(Theme::Stranding) {
        starts.len()
    } else {
        LAST_CHOICES
    };
    for record in starts.split_off(starts.len().saturating_sub(looked_at)) {
        let position = record.position();
        let is_in_focus = match focus {
            Some(Theme::Card) => position.phase().is_card_choice(),
            Some(_) => position.cells_needed(position.mover()).is_none() || can_shut_in(position),
            None => true,
        };
        if !is_in_focus
            || position.phase().is_card_choice() && position.targets().len() < FEWEST_TURNS
        {
            continue;
        }
        // The greedy player seldom misses a stranding, so those are the easy puzzles.
        let is_worth_solving = match focus {
            Some(Theme::Stranding) => {
                certain_winner(position).is_none()
                    && analyst.impression(position, &[Step::Void]) < 0.3
                    && analyst.finds_win(position)
            }
            _ => {
                is_promising(&mut analyst, position, rng)
                    && fools_greedy(&mut analyst, position, rng)
            }
        };
        if !is_worth_solving {
            continue;
        }
        if let Some(solutions) = analyst.solve(position) {
            let theme = themes::of(position, &solutions);
            return focus.is_none_or(|wanted| wanted == theme).then(|| Puzzle {
                rating: analyst.rating(position, &solutions),
                theme,
                record: record.clone(),
                solutions,
            });
        }
    }
    None
}

/// Whether the mover has a win that the obvious turn seems to lose. The cheapest tests come first.
fn is_promising(analyst: &mut Analyst, position: &Position, rng: &mut SmallRng) -> bool {
    certain_winner(position).is_none()
        && analyst.impression(position, &[]) > 0.45
        && analyst.impression(position, &[Step::Void]) < 0.2
        && analyst.impression(position, &greedy_turn(position, rng)) < 0.25
        && analyst.finds_win(position)
}

fn fools_greedy(analyst: &mut Analyst, position: &Position, rng: &mut SmallRng) -> bool {
    let tries = 0..GREEDY_TRIES;
    let mut solves =
        tries.filter(|_| analyst.keeps_win(position, &greedy_turn(position, rng)) != Some(false));
    solves.nth(MOST_GREEDY_SOLVES).is_none()
}

/// Whether a turn can cut off a cramped rival, with no way across for the mover.
fn can_shut_in(position: &Position) -> bool {
    let side = position.mover();
    let shuts_in = |turn: &Vec<Step>| {
        let next = solving::after(position, turn);
        next.cells_needed(side.rival()).is_none() && next.way_home(side).is_none()
    };
    !position.fleet(side.rival()).is_empty()
        && position.fleet_moves(side.rival()).len() <= CRAMPED
        && legal_turns(position).iter().any(shuts_in)
}

fn greedy_turn(position: &Position, rng: &mut SmallRng) -> Vec<Step> {
    let (mut now, mut steps) = (*position, Vec::new());
    while (steps.is_empty() || now.phase() == Phase::Blockade)
        && let Some(step) = simple::greedy_step(&now, rng)
    {
        now.apply(step);
        steps.push(step);
    }
    steps
}

fn depth(solutions: &[Solution]) -> usize {
    solutions.first().map_or(0, |first| 1 + depth(&first.next))
}

fn describe() {
    let (mut counts, rng) = (
        BTreeMap::<String, usize>::new(),
        &mut SmallRng::seed_from_u64(u64::MAX),
    );
    let (mut greedy_solves, mut winning, mut legal) = (0, 0, 0);
    for puzzle in (0..Puzzle::count() as u64).map(Puzzle::numbered) {
        let position = puzzle.record.position();
        let greedy = greedy_turn(position, rng);
        greedy_solves += usize::from(
            puzzle
                .solutions
                .iter()
                .any(|solution| solution.turn == greedy),
        );
        winning += puzzle.solutions.len();
        legal += legal_turns(position).len();
        for group in [
            format!("size {:>2}", position.size().span()),
            format!("theme {}", puzzle.theme.keyword()),
            format!("rating from {:>4}", puzzle.rating / 400 * 400),
            format!("turns {}", depth(&puzzle.solutions)),
        ] {
            *counts.entry(group).or_default() += 1;
        }
    }
    println!(
        "{} puzzles; the greedy player's first turn solves {greedy_solves}",
        Puzzle::count()
    );
    println!("{winning} of their {legal} first turns keep the win");
    for (group, count) in counts {
        println!("  {group}: {count}");
    }
}

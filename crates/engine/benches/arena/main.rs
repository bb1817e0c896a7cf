//! Plays matches between the computer and the opponents that it is measured against.

mod baseline;
mod contest;
mod player;
mod program;
mod routes;
mod simple;
mod tree;

use std::error::Error;

use hexroutes_game::{Cell, Size};

use contest::{Contest, Opening};

const USAGE: &str = "\
cargo bench --bench arena -- PLAYER PLAYER [games=N] [size=N] [seed=N] [opening=CELL|dealt] [swap] [plain]
    engine:EFFORT        the computer at full strength; EFFORT is a time a step, such as 20ms
    level:N[:TIME]       the computer as Discord meets it, with at most a second, or TIME, a turn
    steady:N             the same without the level's deliberate lapses
    weights:FILE:EFFORT  the search with other weights; here EFFORT may also count playouts
    baseline:EFFORT      tree search with RAVE, route priors and guided playouts
    uct:EFFORT           tree search with uniformly random playouts
    program:COMMAND:TIME another program that speaks the engine protocol
    greedy, newcomer     one-step players
    opening=a6 makes Blueberry open there when it starts, and Redington at the mirror image
    opening=dealt goes through the dealt openings, and plays each from both sides";

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args().filter(|word| word != "--bench").collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let (names, options) = match &words[1..] {
        [] => {
            println!("{USAGE}\n\nA short sample:");
            (["engine:2ms", "baseline:2ms"], &["games=20"][..])
        }
        [first, second, options @ ..] => ([*first, *second], options),
        _ => return Err(format!("expected {USAGE}").into()),
    };
    let mut contest = Contest {
        entrants: [names[0].parse()?, names[1].parse()?],
        games: 400,
        size: Size::Eleven,
        seed: 1,
        opening: Opening::Free,
        swap: false,
        chance: true,
    };
    for &option in options {
        match option.split_once('=').unwrap_or((option, "")) {
            ("games", games) => contest.games = games.parse()?,
            ("size", span) => {
                contest.size = Size::from_span(span.parse()?).ok_or("no such size")?
            }
            ("seed", seed) => contest.seed = seed.parse()?,
            ("opening", "dealt") => contest.opening = Opening::Dealt,
            ("opening", cell) => contest.opening = Opening::At(cell.parse()?),
            ("swap", "") => contest.swap = true,
            ("plain", "") => contest.chance = false,
            _ => return Err(format!("unknown option {option}").into()),
        }
    }
    let is_home = |cell: Cell| cell.column() == 0 && cell.row() < contest.size.span();
    if matches!(contest.opening, Opening::At(cell) if !is_home(cell)) {
        return Err("the opening must be a cell of column a on this board".into());
    }
    if contest.swap && matches!(contest.opening, Opening::Dealt) {
        return Err("a dealt opening cannot be swapped".into());
    }
    println!("{}\n{}", names.join(" against "), contest.run());
    if let Some(peak) = peak_memory() {
        println!("peak memory   {peak}");
    }
    Ok(())
}

/// The most memory that the process has held, where Linux tells it.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().to_owned())
}

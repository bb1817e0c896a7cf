//! The players that can be named on the command line.

use std::error::Error;
use std::str::FromStr;
use std::time::Duration;

use hexroutes_engine::{Budget, Level, Network, Search, Searcher, choose_turn, wants_swap};
use hexroutes_game::{Position, Record, Step};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::baseline::Baseline;
use crate::program::Program;
use crate::tree::{self, PlainUct};
use crate::{Fallible, simple};

const TURN_LIMIT: Duration = Duration::from_secs(1);

pub enum Entrant {
    Engine(Duration),
    /// With its time for a turn.
    Level(Level, Duration),
    Weights(Network, Budget),
    Baseline(Budget),
    Uct(Budget),
    Program(String, Duration),
    Greedy,
    Newcomer,
}

impl FromStr for Entrant {
    type Err = Box<dyn Error>;

    fn from_str(name: &str) -> Fallible<Self> {
        Ok(match name.split(':').collect::<Vec<_>>()[..] {
            ["engine", time] if time.ends_with("ms") => Self::Engine(budget(time)?.time),
            ["level", number] => Self::Level(level(number)?, TURN_LIMIT),
            ["level", number, time] if time.ends_with("ms") => {
                Self::Level(level(number)?, budget(time)?.time)
            }
            ["steady", number] => Self::Level(level(number)?.steady(), TURN_LIMIT),
            ["weights", file, effort] => {
                Self::Weights(Network::from_bytes(&std::fs::read(file)?), budget(effort)?)
            }
            ["baseline", effort] => Self::Baseline(budget(effort)?),
            ["uct", effort] => Self::Uct(budget(effort)?),
            ["program", command, time] if time.ends_with("ms") => {
                Self::Program(command.to_owned(), budget(time)?.time)
            }
            ["greedy"] => Self::Greedy,
            ["newcomer"] => Self::Newcomer,
            _ => return Err(format!("unknown player {name}").into()),
        })
    }
}

fn level(number: &str) -> Fallible<Level> {
    Ok(Level::new(number.parse()?).ok_or("no such level")?)
}

fn budget(effort: &str) -> Fallible<Budget> {
    Ok(match effort.strip_suffix("ms") {
        Some(millis) => Budget::of_time(Duration::from_millis(millis.parse()?)),
        None => Budget {
            playouts: effort.parse()?,
            time: Duration::MAX,
        },
    })
}

type ChooseStep<'a> = Box<dyn FnMut(&Position, &mut SmallRng) -> Option<Step> + 'a>;

/// An entrant in one game. Only the levels know about the swap.
pub enum Player<'a> {
    /// With its time for a turn.
    Level(Level, Duration),
    Program(Program),
    Stepwise(ChooseStep<'a>),
}

impl Entrant {
    pub fn seat(&self, rng: &mut SmallRng) -> Player<'_> {
        Player::Stepwise(match self {
            Self::Level(level, limit) => return Player::Level(*level, *limit),
            Self::Program(command, time) => return Player::Program(Program::start(command, *time)),
            Self::Engine(time) => {
                let mut searcher = Searcher::new(rng.random());
                Box::new(move |position, _| searcher.best_step(position, *time))
            }
            Self::Weights(network, budget) => {
                let mut search = Search::new(network);
                // The bare search would play the same game every time.
                Box::new(move |position, rng| {
                    if position.fleet(position.mover()).len() > 1 {
                        return search.best_step(position, *budget);
                    }
                    let edges = search.edges(position, Budget::NONE);
                    Some(edges.choose_weighted(rng, |edge| edge.prior).ok()?.step)
                })
            }
            Self::Baseline(budget) => {
                Box::new(|at, rng| tree::search::<Baseline>(at, *budget, rng))
            }
            Self::Uct(budget) => Box::new(|at, rng| tree::search::<PlainUct>(at, *budget, rng)),
            Self::Greedy => Box::new(simple::greedy_step),
            Self::Newcomer => Box::new(simple::newcomer_step),
        })
    }
}

impl Player<'_> {
    pub fn steps(&mut self, record: &Record, may_swap: bool, rng: &mut SmallRng) -> Vec<Step> {
        let position = record.position();
        match self {
            Self::Program(program) => vec![program.step(record)],
            Self::Level(level, limit) => choose_turn(position, *level, may_swap, *limit, rng),
            Self::Stepwise(choose) => Vec::from_iter(choose(position, rng)),
        }
    }

    pub fn wants_swap(&self, position: &Position, rng: &mut SmallRng) -> bool {
        matches!(self, Self::Level(level, limit) if wants_swap(position, *level, *limit, rng))
    }
}

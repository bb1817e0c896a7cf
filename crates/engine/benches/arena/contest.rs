//! A series of games, and its score.

use std::fmt;
use std::time::{Duration, Instant};

use hexroutes_engine::{certain_winner, dealt_opening};
use hexroutes_game::{Cell, Record, Setup, Side, Size, Step};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::player::Entrant;
use crate::simple::random_step;

pub struct Contest {
    pub entrants: [Entrant; 2],
    pub games: u32,
    pub size: Size,
    pub seed: u64,
    pub opening: Opening,
    pub swap: bool,
    pub chance: bool,
}

#[derive(Clone, Copy)]
pub enum Opening {
    Free,
    /// The first piece of every game, as Blueberry would place it.
    At(Cell),
    Dealt,
}

#[derive(Default)]
pub struct Tally {
    games: u32,
    first_entrant_wins: u32,
    /// Wins by whoever placed the first piece, with either company.
    starter_wins: u32,
    swaps: u32,
    thinking: [Thinking; 2],
}

#[derive(Default)]
struct Thinking {
    steps: u32,
    total: Duration,
    longest: Duration,
}

impl Contest {
    pub fn run(&self) -> Tally {
        let mut rng = SmallRng::seed_from_u64(self.seed);
        let mut tally = Tally::default();
        for game in 0..self.games as usize {
            // Every four games, each entrant starts once with each company.
            let (starter, company) = (game % 2, Side::BOTH[game / 2 % 2]);
            let setup = Setup {
                size: self.size,
                starter: company,
                chance: self.chance,
            };
            let opening = self.opening.steps(setup, game as u64 / 2);
            let winner = self.play(starter, setup, opening, &mut tally, &mut rng);
            tally.games += 1;
            tally.first_entrant_wins += u32::from(winner == 0);
            tally.starter_wins += u32::from(winner == starter);
        }
        tally
    }

    /// Plays until the result is certain, and returns which entrant won.
    fn play(
        &self,
        starter: usize,
        setup: Setup,
        mut opening: Vec<Step>,
        tally: &mut Tally,
        rng: &mut SmallRng,
    ) -> usize {
        let (mut record, company) = (Record::new(setup), setup.starter);
        let mut players = self.entrants.each_ref().map(|entrant| entrant.seat(rng));
        let (mut holder, mut may_swap) = (starter, self.swap);
        loop {
            let position = *record.position();
            let seat_of = |side| if side == company { holder } else { 1 - holder };
            if let Some(winner) = certain_winner(&position) {
                return seat_of(winner);
            }
            let steps = if !opening.is_empty() {
                std::mem::take(&mut opening)
            } else if position.targets().is_empty() {
                Vec::from_iter(random_step(&position, rng))
            } else {
                let (seat, start) = (seat_of(position.mover()), Instant::now());
                let steps = players[seat].steps(&record, may_swap, rng);
                tally.thinking[seat].add(steps.len() as u32, start.elapsed());
                steps
            };
            for step in steps {
                record.play(step).expect("players keep to the rules");
            }
            if std::mem::take(&mut may_swap)
                && players[1 - starter].wants_swap(record.position(), rng)
            {
                holder = 1 - starter;
                tally.swaps += 1;
            }
        }
    }
}

impl Opening {
    fn steps(self, setup: Setup, number: u64) -> Vec<Step> {
        match (self, setup.starter) {
            (Self::Free, _) => Vec::new(),
            (Self::At(cell), Side::Blueberry) => vec![Step::Fleet(cell)],
            (Self::At(cell), Side::Redington) => vec![Step::Fleet(cell).mirrored()],
            (Self::Dealt, _) => dealt_opening(setup, number),
        }
    }
}

impl Thinking {
    fn add(&mut self, steps: u32, time: Duration) {
        self.steps += steps;
        self.total += time;
        self.longest = self.longest.max(time / steps);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = |wins| score(wins, self.games);
        writeln!(f, "first named   {}", score(self.first_entrant_wins))?;
        writeln!(f, "starter       {}", score(self.starter_wins))?;
        writeln!(f, "swaps         {}", self.swaps)?;
        let [first, second] = self.thinking.each_ref().map(|thinking| {
            let mean = thinking.total / thinking.steps.max(1);
            format!("{mean:.1?} (longest {:.1?})", thinking.longest)
        });
        write!(f, "time a step   {first} against {second}")
    }
}

/// A share of wins, with Wilson's 95% interval.
fn score(wins: u32, games: u32) -> String {
    const Z: f64 = 1.96;
    let (won, all) = (f64::from(wins), f64::from(games));
    let centre = (won + Z * Z / 2.0) / (all + Z * Z);
    let margin = Z * (won * (all - won) / all + Z * Z / 4.0).sqrt() / (all + Z * Z);
    let [share, low, high] = [won / all, centre - margin, centre + margin].map(|x| x * 100.0);
    format!("{wins} of {games}, {share:.1}% ({low:.1} to {high:.1})")
}

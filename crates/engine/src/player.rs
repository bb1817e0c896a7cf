//! The computer as a player: its turns, its opening and the swap.

use std::time::{Duration, Instant};

use hexroutes_game::{Phase, Position, Side, Step};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::finish::{due_steps, winning_step};
use super::level::{Level, Style};
use super::network::Network;
use super::search::{Budget, Search};

/// Chances that differ by less than this count as equal, which leaves room for variety.
const NEAR_ENOUGH: f32 = 0.02;
const VARIETY_TEMPERATURE: f32 = 1.5;
/// The fewest playouts that any level gives to weighing an opening.
const OPENING_PLAYOUTS: u32 = 100;

/// All the steps due from the mover now, up to a card, a roll or the end of the turn. Empty only if no
/// choice is due.
///
/// `limit` caps the thinking time of the whole call. If `swap_allowed`, the rival may take over the
/// game's first fleet piece, so that is put where neither company gains.
pub fn choose_turn(
    position: &Position,
    level: Level,
    swap_allowed: bool,
    limit: Duration,
    rng: &mut impl Rng,
) -> Vec<Step> {
    let start = Instant::now();
    let mut search = Search::new(Network::trained());
    if swap_allowed && is_opening(position) {
        return Vec::from_iter(balanced_opening(&mut search, position, level, limit, rng));
    }
    due_steps(position, |now| {
        let left = limit.saturating_sub(start.elapsed());
        let blockade_follows = now.phase() == Phase::Fleet && !now.fleet(now.mover()).is_empty();
        let time = if blockade_follows { left / 2 } else { left };
        choose_step(&mut search, now, level.next_style(rng), time, rng)
    })
}

/// Whether the game's first piece is due.
fn is_opening(position: &Position) -> bool {
    Side::BOTH
        .iter()
        .all(|&side| position.fleet(side).is_empty())
}

/// On the turn right after the game's first fleet piece: whether to take over the opener's company.
pub fn wants_swap(position: &Position, level: Level, limit: Duration, rng: &mut impl Rng) -> bool {
    let (opener, budget) = (position.mover().rival(), opening_budget(level, limit));
    let chance = Search::new(Network::trained()).chance(position, opener, budget);
    chance + rng.random_range(-NEAR_ENOUGH..NEAR_ENOUGH) > 0.5
}

/// The computer at full strength, which keeps what it has searched from one step to the next.
pub struct Searcher {
    search: Search<'static>,
    rng: SmallRng,
}

impl Searcher {
    pub fn new(seed: u64) -> Self {
        Self {
            search: Search::new(Network::trained()),
            rng: SmallRng::seed_from_u64(seed),
        }
    }

    /// The company that is proven within `limit` to win under every card and roll.
    pub fn solve(&mut self, position: &Position, limit: Duration) -> Option<Side> {
        self.search
            .winner(position, Budget::of_time(limit - limit / 32))
    }

    /// The best step found within `limit`, or `None` if no choice is due.
    pub fn best_step(&mut self, position: &Position, limit: Duration) -> Option<Step> {
        // The margin covers the last playout, which may have to grow the table.
        let Budget { playouts, time } = Budget::of_time(limit - limit / 32);
        let style = Style::Search { playouts };
        choose_step(&mut self.search, position, style, time, &mut self.rng)
    }
}

fn choose_step(
    search: &mut Search,
    position: &Position,
    style: Style,
    time: Duration,
    rng: &mut impl Rng,
) -> Option<Step> {
    let targets = position.targets();
    if targets.len() <= 1 {
        return position.phase().step_at(targets.first()?);
    }
    if let Some(step) = winning_step(position) {
        return Some(step);
    }
    match style {
        Style::Sample { sailing, blocking } => {
            let is_sailing = matches!(position.phase(), Phase::Fleet | Phase::ExtraFleet);
            draw(
                search,
                position,
                if is_sailing { sailing } else { blocking },
                rng,
            )
        }
        Style::Search { playouts } if wants_variety(position) => {
            varied_step(search, position, Budget { playouts, time }, rng)
        }
        Style::Search { playouts } => search.best_step(position, Budget { playouts, time }),
    }
}

/// Variety costs a little, so it is sought only up to a company's first blockade.
fn wants_variety(position: &Position) -> bool {
    let mover = position.mover();
    position.fleet(mover).len() <= 2 && position.blockades(mover).is_empty()
}

/// A step drawn from the network's advice, unsearched.
fn draw(
    search: &mut Search,
    position: &Position,
    temperature: f32,
    rng: &mut impl Rng,
) -> Option<Step> {
    let edges = search.edges(position, Budget::NONE);
    let drawn = edges.choose_weighted(rng, |edge| edge.prior.powf(temperature.recip()));
    drawn.ok().or(edges.first()).map(|edge| edge.step)
}

/// A step drawn at random if it proves about as good as the best, or else the best.
fn varied_step(
    search: &mut Search,
    position: &Position,
    budget: Budget,
    rng: &mut impl Rng,
) -> Option<Step> {
    let start = Instant::now();
    let sampled = draw(search, position, VARIETY_TEMPERATURE, rng)?;
    let mut next = *position;
    next.apply(sampled);
    let trial = Budget {
        playouts: budget.playouts / 3,
        time: budget.time / 3,
    };
    let chance = search.chance(&next, position.mover(), trial);
    let rest = Budget {
        playouts: budget.playouts - trial.playouts,
        time: budget.time.saturating_sub(start.elapsed()),
    };
    if chance + NEAR_ENOUGH >= search.chance(position, position.mover(), rest) {
        Some(sampled)
    } else {
        search.best_step(position, Budget::NONE)
    }
}

fn balanced_opening(
    search: &mut Search,
    position: &Position,
    level: Level,
    limit: Duration,
    rng: &mut impl Rng,
) -> Option<Step> {
    let (start, steps) = (Instant::now(), position.legal_steps());
    let mut best = None;
    for (done, &step) in steps.iter().enumerate() {
        let mut next = *position;
        next.apply(step);
        let time = limit.saturating_sub(start.elapsed()) / (steps.len() - done) as u32;
        let budget = opening_budget(level, time);
        let chance = search.chance(&next, position.mover(), budget);
        let bias = (chance - 0.5).abs() + rng.random_range(0.0..NEAR_ENOUGH);
        if best.is_none_or(|(_, least)| bias < least) {
            best = Some((step, bias));
        }
    }
    best.map(|(step, _)| step)
}

/// The budget for weighing one opening, the same for the opener and for the rival.
fn opening_budget(level: Level, time: Duration) -> Budget {
    let playouts = match level.style() {
        Style::Sample { .. } => OPENING_PLAYOUTS,
        Style::Search { playouts } => OPENING_PLAYOUTS.max(playouts),
    };
    Budget { playouts, time }
}

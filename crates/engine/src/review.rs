//! Looking back over a game: how the chances moved, and which turns cost most.

use std::time::{Duration, Instant};

use hexroutes_game::turn_log::TurnLog;
use hexroutes_game::{Position, Record, Side, Step};
use rand::Rng;
use rand::seq::SliceRandom;

use super::finish::{due_steps, winning_step};
use super::flaw::{self, Flaw};
use super::network::Network;
use super::search::{Budget, Search};

const MOST_MISTAKES: usize = 3;
/// The turns that look worst at first sight are searched again, for longer.
const SUSPECTS: usize = 6;
/// A smaller loss of winning chance is within the search's own error.
const LEAST_COST: f32 = 0.02;

/// The computer's view of a whole game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Entry 0 is before turn 1, and entry n after turn n.
    pub blueberry_chances: Vec<f32>,
    /// Up to three, costliest first.
    pub mistakes: Vec<Mistake>,
}

/// A turn's placements, and better ones. Both are judged before any card is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// From 1.
    pub turn: usize,
    pub side: Side,
    pub played: Vec<Step>,
    pub better: Vec<Step>,
    /// The chance that `side` would have kept with the better steps.
    pub chance_before: f32,
    /// The chance that `side` was left with.
    pub chance_after: f32,
    pub flaw: Flaw,
    /// The rival's best answer to the played steps. None if a card comes first.
    pub reply: Vec<Step>,
}

impl Mistake {
    fn cost(&self) -> f32 {
        self.chance_before - self.chance_after
    }
}

/// Reviews a game, finished or not, in about `limit`. The first `even_steps` were meant to be even,
/// not best, and are not judged.
pub fn review(record: &Record, even_steps: usize, limit: Duration, rng: &mut impl Rng) -> Review {
    let turns = record.turns();
    let mut search = Search::new(Network::trained());
    let mut clock = Clock::new(limit / 3, turns.len() + 1);
    // Backwards, so that each search finds the game's real continuation already studied.
    let mut blueberry_chances: Vec<f32> = (turns.iter().rev().map(|turn| turn.after))
        .chain([Position::new(record.setup())])
        .map(|position| search.chance(&position, Side::Blueberry, clock.next_budget()))
        .collect();
    blueberry_chances.reverse();

    // Shuffled, so that running out of time slights no part of the game.
    let is_judged = |&index: &usize| turns[index].steps.start >= even_steps;
    let mut suspects: Vec<usize> = (0..turns.len()).filter(is_judged).collect();
    suspects.shuffle(rng);
    let mut mistakes = Vec::new();
    for keep in [SUSPECTS, MOST_MISTAKES] {
        let mut clock = Clock::new(limit / 3, suspects.len() * SEARCHES_PER_TURN);
        mistakes = (suspects.iter())
            .filter_map(|&index| judge(&mut search, record, index + 1, &turns[index], &mut clock))
            .collect();
        mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        mistakes.truncate(keep);
        suspects = mistakes.iter().map(|mistake| mistake.turn - 1).collect();
    }
    Review {
        blueberry_chances,
        mistakes,
    }
}

/// Two for the better steps, and one each for where they and the played steps lead.
const SEARCHES_PER_TURN: usize = 4;

fn judge(
    search: &mut Search,
    record: &Record,
    number: usize,
    turn: &TurnLog,
    clock: &mut Clock,
) -> Option<Mistake> {
    let played: Vec<Step> = (record.steps()[turn.steps.clone()].iter().copied())
        .take_while(|step| step.cell().is_some())
        .collect();
    let was_lost = search.chance(&turn.before, turn.side, Budget::NONE) == 0.0;
    if played.is_empty() || was_lost {
        return None;
    }
    let better = due_steps(&turn.before, |now| {
        now.targets().first()?;
        winning_step(now).or_else(|| search.best_step(now, clock.next_budget()))
    });
    if better == played {
        return None;
    }
    let [chance_before, chance_after] = [&better, &played].map(|steps| {
        let mut after = turn.before;
        steps.iter().for_each(|&step| after.apply(step));
        search.chance(&after, turn.side, clock.next_budget())
    });
    let (flaw, reply) = flaw::find(search, &turn.before, &played, &better);
    let mistake = Mistake {
        flaw,
        reply,
        turn: number,
        side: turn.side,
        played,
        better,
        chance_before,
        chance_after,
    };
    (mistake.cost() >= LEAST_COST).then_some(mistake)
}

/// Shares a span of time among a number of searches.
struct Clock {
    start: Instant,
    span: Duration,
    searches_left: usize,
}

impl Clock {
    fn new(span: Duration, searches: usize) -> Self {
        Self {
            start: Instant::now(),
            span,
            searches_left: searches,
        }
    }

    fn next_budget(&mut self) -> Budget {
        let left = self.span.saturating_sub(self.start.elapsed());
        let share = left / self.searches_left.max(1) as u32;
        self.searches_left = self.searches_left.saturating_sub(1);
        Budget::of_time(share)
    }
}

//! Proving who wins, whatever the cards and the die do. Void turns are left out.
//!
//! Three searches take turns, each time for longer. [`prover`] looks for a forced way across the
//! sea, [`race`] for a way to strand a rival that is cut off, and [`endgame`] tries every line once
//! little is left to play for.

mod advice;
mod defence;
mod endgame;
mod goal;
mod lemmas;
mod meter;
mod prover;
mod race;
#[cfg(test)]
mod tests;
mod zone;

use std::collections::{HashMap, VecDeque};

use hexroutes_game::{Phase, Position, Setup, Side, Step};

use self::advice::Adviser;
use self::endgame::{Endgame, Results, live_cells};
use self::goal::Goal;
use self::meter::{Meter, PLAYOUT};
use self::prover::{Depth, Failure, Memory, Prover};
use self::race::{Races, is_confined};
use crate::finish::{self, certain_winner};
use crate::search::Budget;

/// The work that a search may do in its first turn.
const FIRST_SLICE: u64 = 32 * PLAYOUT;
/// A company with a smaller chance seldom has a win to find.
const UNDERDOG_CHANCE: f32 = 0.3;
const DEPTH_STEP: Depth = 0.5;
const MOST_DEPTH: Depth = 40.0;
/// The endgame search starts with this many live cells or fewer, and one more in each round.
const ENDGAME_CELLS: usize = 12;

/// A proof, with its first step if the winner has a choice to make.
type Attempt = Result<Option<Step>, Failure>;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Connect { depth: Depth },
    Strand,
    Exhaust,
}

/// One search for one goal.
struct Task {
    goal: Goal,
    method: Method,
    /// The work that it may do in its next turn.
    slice: u64,
}

/// A proven win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Win {
    pub side: Side,
    /// A step that keeps the win, if the winner has a choice to make.
    pub step: Option<Step>,
}

/// Proves results, and keeps what it has learnt for later positions. An answer is never a guess:
/// `None` means that the budget was too small.
///
/// ```
/// use std::time::Duration;
///
/// use hexroutes_engine::{Budget, Solver};
/// use hexroutes_game::{Record, Side};
///
/// let record: Record = "7 blueberry plain,fleet a4,fleet a1,fleet b4,blockade d4,\
///     fleet b1,blockade a7,fleet c4,blockade f3"
///     .parse()?;
/// let budget = Budget::of_time(Duration::from_secs(60));
/// assert_eq!(Solver::new().winner(record.position(), budget), Some(Side::Blueberry));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    /// The kind of board that `memories` are about.
    setup: Option<Setup>,
    memories: HashMap<Goal, Memory>,
    results: Results,
    races: Races,
    adviser: Adviser,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// The company that wins under every card and roll, if one is proven to.
    pub fn winner(&mut self, position: &Position, budget: Budget) -> Option<Side> {
        let win = self.prove_any(position, &Side::BOTH.map(Goal::forced), budget)?;
        Some(win.side)
    }

    /// Whether `side` wins under every card and roll. `Some(false)` proves that it does not: with
    /// the right cards and rolls, its rival wins.
    pub fn has_forced_win(
        &mut self,
        position: &Position,
        side: Side,
        budget: Budget,
    ) -> Option<bool> {
        let goal = Goal::forced(side);
        let win = self.prove_any(position, &[goal, goal.opposite()], budget)?;
        Some(win.side == side)
    }

    /// A step of the mover's that is proven to win under every card and roll.
    pub fn winning_step(&mut self, position: &Position, budget: Budget) -> Option<Step> {
        self.forced_win(position, position.mover(), budget)?.step
    }

    pub(crate) fn forced_win(
        &mut self,
        position: &Position,
        side: Side,
        budget: Budget,
    ) -> Option<Win> {
        self.prove_any(position, &[Goal::forced(side)], budget)
    }

    /// Runs the searches in turn until a goal is proven, all are refuted or the budget ends.
    fn prove_any(&mut self, position: &Position, goals: &[Goal], budget: Budget) -> Option<Win> {
        if let Some(side) = certain_winner(position) {
            let step = finish::winning_step(position);
            let is_sought = goals.iter().any(|goal| goal.side == side);
            return is_sought.then_some(Win { side, step });
        }
        if self.setup.replace(position.setup()) != Some(position.setup()) {
            self.memories.clear();
        }
        let mut meter = Meter::new(budget);
        if meter.is_exhausted() {
            return None;
        }
        let live = live_cells(&position.into()).len();
        let mut tasks = self.plan(position, goals);
        let mut turns = 0;
        while let Some(mut task) = tasks.pop_front()
            && !meter.is_exhausted()
        {
            turns += 1;
            let is_premature = task.method == Method::Exhaust
                && live > ENDGAME_CELLS + turns / (tasks.len() + 1)
                && tasks.iter().any(|other| other.method != Method::Exhaust);
            if is_premature {
                tasks.push_back(task);
                continue;
            }
            meter.start_slice(task.slice);
            let side = task.goal.side;
            match self.run(&mut task, position, &mut meter) {
                Ok(step) => return Some(Win { side, step }),
                Err(Failure::Interrupted) => {
                    task.slice *= 2;
                    tasks.push_back(task);
                }
                Err(Failure::Unproven) if task.method != Method::Exhaust => {}
                Err(Failure::Unproven) if goals.contains(&task.goal.opposite()) => {
                    let side = side.rival();
                    return Some(Win { side, step: None });
                }
                Err(Failure::Unproven) => tasks.retain(|other| other.goal != task.goal),
            }
        }
        None
    }

    /// The searches that might reach a goal, with most of the work given to the favourite.
    fn plan(&mut self, position: &Position, goals: &[Goal]) -> VecDeque<Task> {
        let mut tasks = VecDeque::new();
        for &goal in goals {
            let is_underdog = self.adviser.chance(position, goal.side) < UNDERDOG_CHANCE;
            let slice = FIRST_SLICE / if is_underdog { 16 } else { 1 };
            let mut add = |method, slice| {
                tasks.push_back(Task {
                    goal,
                    method,
                    slice,
                })
            };
            add(Method::Connect { depth: 1.0 }, slice);
            if is_confined(&position.into(), goal.side.rival()) {
                add(Method::Strand, slice);
            }
            add(Method::Exhaust, slice / 2);
        }
        tasks
    }

    fn run(&mut self, task: &mut Task, position: &Position, meter: &mut Meter) -> Attempt {
        match &mut task.method {
            Method::Connect { depth } => loop {
                match self.connect(position, task.goal, *depth, meter) {
                    Err(Failure::Unproven) if *depth < MOST_DEPTH => *depth += DEPTH_STEP,
                    result => return result,
                }
            },
            Method::Strand => self.strand(position, task.goal, meter),
            Method::Exhaust => self.exhaust(position, task.goal, meter),
        }
    }

    /// Looks for a forced way across the sea, and returns its first step if the attacker has one.
    fn connect(
        &mut self,
        position: &Position,
        goal: Goal,
        depth: Depth,
        meter: &mut Meter,
    ) -> Attempt {
        meter.spend(1)?;
        match certain_winner(position) {
            Some(side) if side == goal.side => return Ok(finish::winning_step(position)),
            Some(_) => return Err(Failure::Unproven),
            None => {}
        }
        if Side::BOTH
            .iter()
            .any(|&side| position.fleet(side).is_empty())
        {
            return Err(Failure::Unproven);
        }
        // From these a storm may follow, and only the position knows which blockade it would move.
        if let Phase::Card | Phase::Die | Phase::ExtraFleet = position.phase() {
            let prove = |next: &Position| self.connect(next, goal, depth, meter);
            return branch(position, goal, position.legal_steps(), prove);
        }
        let mut prover = Prover {
            goal,
            spots: position.setup().spots(),
            memory: self.memories.entry(goal).or_default(),
            adviser: &mut self.adviser,
            meter,
        };
        let zone = prover.prove(position, depth)?;
        if position.mover() != goal.side {
            return Ok(None);
        }
        let cell = (zone.choice).or_else(|| self.adviser.spare_step(&position.into()));
        Ok(cell.and_then(|cell| position.phase().step_at(cell)))
    }

    /// Looks for a win by outlasting the rival, and returns its first step if there is a choice.
    fn strand(&mut self, position: &Position, goal: Goal, meter: &mut Meter) -> Attempt {
        if position.phase() == Phase::Fleet {
            if !self.races.outlasts(&position.into(), goal.side, meter)? {
                return Err(Failure::Unproven);
            }
            if position.mover() != goal.side {
                return Ok(None);
            }
        }
        self.strand_after_step(position, goal, meter)
    }

    fn strand_after_step(&mut self, position: &Position, goal: Goal, meter: &mut Meter) -> Attempt {
        meter.spend(PLAYOUT)?;
        let mut steps = self.adviser.steps(position);
        if position.phase() == Phase::Fleet {
            let spots = position.unused_spots();
            steps.retain(|step| !step.cell().is_some_and(|cell| spots.contains(cell)));
        }
        branch(position, goal, steps, |next| match next.phase() {
            Phase::Over(outcome) if outcome.winner == goal.side => Ok(None),
            Phase::Fleet if self.races.outlasts(&next.into(), goal.side, meter)? => Ok(None),
            Phase::Over(_) | Phase::Fleet => Err(Failure::Unproven),
            _ => self.strand_after_step(next, goal, meter),
        })
    }

    /// Searches every line, so here a failure proves that the goal cannot be reached.
    fn exhaust(&mut self, position: &Position, goal: Goal, meter: &mut Meter) -> Attempt {
        let mut endgame = Endgame {
            goal,
            results: &mut self.results,
            races: &mut self.races,
            adviser: &mut self.adviser,
            meter,
        };
        if !endgame.wins(position)? {
            Err(Failure::Unproven)
        } else if goal.has_choice(position) {
            Ok(endgame.winning_step(position)?)
        } else {
            Ok(None)
        }
    }
}

/// Proves a position by one of `steps` if the goal's company picks the step, or else by all.
fn branch(
    position: &Position,
    goal: Goal,
    steps: Vec<Step>,
    mut prove: impl FnMut(&Position) -> Attempt,
) -> Attempt {
    let has_choice = goal.has_choice(position);
    for step in steps {
        let mut next = *position;
        next.apply(step);
        match prove(&next) {
            Ok(_) if has_choice => return Ok(Some(step)),
            Err(Failure::Unproven) if has_choice => {}
            Ok(_) => {}
            failure => return failure,
        }
    }
    if has_choice {
        Err(Failure::Unproven)
    } else {
        Ok(None)
    }
}

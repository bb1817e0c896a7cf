//! The computer's view of one position: the chances, and the best turns.

use std::cmp::Reverse;
use std::time::Duration;

use hexroutes_game::{Position, Side, Step};

use super::finish::{due_steps, winning_step};
use super::network::Network;
use super::search::{Budget, Search};

const CANDIDATES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub blueberry_chance: f32,
    /// Up to three, the best first, each with a different first step. None if no choice is due.
    pub candidates: Vec<Candidate>,
}

/// The mover's steps up to a card, a roll or the end of the turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub steps: Vec<Step>,
    /// The mover's chance after them.
    pub chance: f32,
}

/// Analyses a position in about `limit`.
pub fn analyse(position: &Position, limit: Duration) -> Analysis {
    let (mut search, mover) = (Search::new(Network::trained()), position.mover());
    let opening_budget = Budget::of_time(limit * 2 / 5);
    let budget = Budget::of_time(limit / 10);
    let mut firsts = Vec::new();
    if !position.targets().is_empty() {
        firsts
            .extend(winning_step(position).or_else(|| search.best_step(position, opening_budget)));
        let mut edges = search.edges(position, Budget::NONE).to_vec();
        edges.retain(|edge| !firsts.contains(&edge.step));
        edges.sort_by_key(|edge| Reverse(edge.visits));
        firsts.extend(edges.iter().take(CANDIDATES - 1).map(|edge| edge.step));
    }
    let mut candidates = Vec::new();
    for first in firsts {
        let steps = due_steps(position, |now| match now == position {
            true => Some(first),
            false => search.best_step(now, budget),
        });
        let mut after = *position;
        steps.iter().for_each(|&step| after.apply(step));
        let chance = search.chance(&after, mover, budget);
        candidates.push(Candidate { steps, chance });
    }
    candidates.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    let blueberry_chance = match (candidates.first(), mover) {
        (Some(best), Side::Blueberry) => best.chance,
        (Some(best), Side::Redington) => 1.0 - best.chance,
        (None, _) => search.chance(position, Side::Blueberry, opening_budget),
    };
    Analysis {
        blueberry_chance,
        candidates,
    }
}

#[cfg(test)]
mod tests {
    use hexroutes_game::Record;

    use super::*;

    #[test]
    fn the_winning_turn_comes_first_and_a_finished_game_has_none() {
        let mut record: Record = "7 redington plain,fleet g1,void,fleet g2,blockade a1,void,\
            fleet g3,blockade a2,void,fleet g4,blockade a3,void,fleet g5,blockade a4,void,\
            fleet g6,blockade a5,void"
            .parse()
            .unwrap();
        let analysis = analyse(record.position(), Duration::from_millis(20));
        assert_eq!(analysis.blueberry_chance, 0.0);
        assert_eq!(analysis.candidates.len(), CANDIDATES);
        for candidate in &analysis.candidates {
            let play = |position: Position, &step| position.play(step);
            assert!(
                candidate
                    .steps
                    .iter()
                    .try_fold(*record.position(), play)
                    .is_ok()
            );
        }
        record.play(analysis.candidates[0].steps[0]).unwrap();
        assert!(record.position().outcome().is_some());
        assert_eq!(analyse(record.position(), Duration::ZERO).candidates, []);
    }
}

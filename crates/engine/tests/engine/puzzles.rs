//! The puzzles that are shipped.

use std::collections::HashSet;
use std::time::Duration;

use hexroutes_engine::{Budget, Puzzle, Solution, Solver, Theme, legal_turns, refute};
use hexroutes_game::{Position, Size, Step};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const PROOF: Budget = Budget {
    playouts: 200_000,
    time: Duration::MAX,
};

fn after(position: &Position, steps: &[Step]) -> Position {
    steps
        .iter()
        .fold(*position, |now, &step| now.play(step).unwrap())
}

fn sample(count: usize) -> Vec<Puzzle> {
    let rng = &mut SmallRng::seed_from_u64(2021);
    (0..count).map(|_| Puzzle::numbered(rng.random())).collect()
}

/// Judges every turn afresh, and follows one of those that win.
fn prove_again(solver: &mut Solver, position: &Position, solutions: &[Solution]) {
    for turn in legal_turns(position) {
        let is_listed = solutions.iter().any(|solution| solution.turn == turn);
        let wins = solver.has_forced_win(&after(position, &turn), position.mover(), PROOF);
        assert_eq!(wins, Some(is_listed), "{turn:?} in\n{position}");
    }
    let last = solutions.last().unwrap();
    let next = after(&after(position, &last.turn), &last.reply);
    assert_eq!(solver.winner(&next, PROOF), Some(position.mover()));
    if !last.next.is_empty() {
        prove_again(solver, &next, &last.next);
    }
}

#[test]
fn there_are_a_thousand_different_ones_of_every_size_and_theme() {
    let all: Vec<Puzzle> = (0..Puzzle::count() as u64).map(Puzzle::numbered).collect();
    let positions: HashSet<Position> = all.iter().map(|puzzle| *puzzle.record.position()).collect();
    assert!(positions.len() == all.len() && all.len() >= 1000);
    let sizes: HashSet<Size> = positions.iter().map(Position::size).collect();
    assert_eq!(sizes.len(), 4);
    for theme in Theme::ALL {
        assert!(
            all.iter().filter(|puzzle| puzzle.theme == theme).count() >= 20,
            "{theme:?}"
        );
    }
    for puzzle in &all {
        assert!((1..=10).contains(&puzzle.solutions.len()));
        assert_eq!(Puzzle::read(&puzzle.to_string()).as_ref(), Some(puzzle));
    }
}

#[test]
fn a_sample_is_proved_again_turn_by_turn() {
    for puzzle in sample(20) {
        prove_again(
            &mut Solver::new(),
            puzzle.record.position(),
            &puzzle.solutions,
        );
    }
}

#[test]
fn a_wrong_turn_is_answered_until_the_player_is_to_move() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for puzzle in sample(10) {
        let position = puzzle.record.position();
        let mut wrong = legal_turns(position);
        wrong.retain(|turn| {
            puzzle
                .solutions
                .iter()
                .all(|solution| solution.turn != *turn)
        });
        let played = after(position, wrong.choose(rng).unwrap());
        let refuted = after(&played, &refute(&played, position.mover()).steps);
        assert!(refuted.mover() == position.mover() || refuted.outcome().is_some());
    }
}

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use hexroutes_engine::{Budget, Level, Network, Search, Solver, certain_winner, choose_turn};
use hexroutes_game::{Position, Side, Size, Step};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::exhaustive::Exhaustive;
use crate::{AMPLE, after, level, playouts, position, random_game, seeded, setup};

/// Blueberry is to move, and can force its way across.
const FORCED: &str = "7 blueberry plain,fleet a4,fleet a1,fleet b4,blockade d4,fleet b1,\
    blockade a7,fleet c4,blockade f3,fleet c1,blockade b7";

/// Blueberry is cut off, and has 28 steps to go before it is stranded.
const RACE: &str = "11 redington chance,fleet k1,fleet a7,fleet j2,blockade d6,\
    fleet b7,blockade i4,fleet i3,blockade d8,fleet c7,blockade h4,fleet h3,blockade d7,\
    fleet c6,blockade g4,fleet g3,blockade d5,fleet c8,blockade f4,fleet f3,blockade c9,\
    fleet b9,blockade e4,fleet j3,blockade b10,fleet c5,blockade j4,fleet e3,blockade d4,\
    fleet c4,blockade k3,fleet d3,blockade c3,fleet b4,blockade d9,fleet c3,blockade b3,\
    fleet a4,blockade a11,fleet c2,blockade b11";

/// Redington outlasts Blueberry unless the spot d4, its last move, brings the Kraken.
const UP_TO_A_CARD: &str = "11 redington chance,fleet k1,fleet a8,fleet j2,blockade d7,\
    fleet b8,blockade i4,fleet i3,blockade d8,fleet c7,blockade h4,fleet h3,blockade d6,\
    fleet c6,blockade g4,fleet g3,blockade d5,fleet b9,blockade f4,fleet f3,blockade d9,\
    fleet b10,blockade e4,fleet j3,blockade d10,fleet c5,blockade j4,fleet e3,blockade d4,\
    fleet c4,blockade k3,fleet d3,blockade c3,fleet b4,blockade c11,fleet d2,blockade d11,\
    fleet b3,blockade c2,fleet d1,blockade c1,fleet b2,blockade e5,fleet c1,blockade b6,\
    fleet b1,blockade e6,fleet c3,blockade b5,fleet c10,blockade e7,fleet h2,blockade a7,\
    fleet c9,blockade k2,fleet e1,blockade a5,fleet c8,blockade e8,fleet e2,blockade a4,\
    fleet c11,blockade h1,fleet f1,blockade a1,fleet c2,blockade i1,fleet g1,blockade a2,\
    fleet a3,blockade j1,fleet f2,blockade a10,fleet a9,blockade g2,fleet i2,blockade b7";

/// The same cases in every run. `PROPTEST_CASES` asks for more.
fn cases(cases: u32) -> Config {
    let config = Config::default();
    Config {
        cases: std::env::var("PROPTEST_CASES").map_or(cases, |_| config.cases),
        rng_seed: RngSeed::Fixed(2021),
        failure_persistence: None,
        max_shrink_iters: 0,
        max_global_rejects: 100_000,
        ..config
    }
}

/// A random game on 7 × 7, kept undecided until only `empty` cells are left. The fleets mostly
/// avoid the spots, so that there are still cards to draw.
fn late_position(empty: usize, rng: &mut SmallRng) -> Position {
    loop {
        let mut now = Position::new(setup(Size::Seven, rng.random()));
        let keeps_open = rng.random_bool(0.7);
        loop {
            let mut steps = now.legal_steps();
            steps.shuffle(rng);
            let may_land = rng.random_bool(0.2);
            let is_open =
                |next: &Position| Side::BOTH.map(|side| next.cells_needed(side).is_some());
            let next = (steps.iter().map(|&step| after(&now, &[step])))
                .filter(|next| certain_winner(next).is_none())
                .min_by_key(|next| {
                    let lands = next.unused_spots() != now.unused_spots();
                    (
                        lands && !may_land,
                        keeps_open && is_open(next) == [false; 2],
                    )
                });
            match next {
                Some(next) if next.empty().len() <= empty => return next,
                Some(next) => now = next,
                None => break,
            }
        }
    }
}

/// Compares one solver with the search on `start` and on a sample of the positions after it. They
/// are much alike, so a proof that claims too much is soon used where it is false.
fn agrees_with(mut search: Exhaustive, start: &Position, side: Side) -> Result<(), TestCaseError> {
    search.wins(start);
    let mut results: Vec<_> = search.results().collect();
    prop_assume!(!results.is_empty());
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    results.sort_by_cached_key(|(position, _)| (position != start, hasher.hash_one(position)));
    results.truncate(60);
    // Wins first, so that their proofs are on offer for the rest.
    results.sort_by_key(|&(_, wins)| !wins);
    let mut solver = Solver::new();
    for (now, wins) in results {
        let verdict = solver.has_forced_win(&now, side, playouts(20_000));
        prop_assert_eq!(verdict, Some(wins), "{} for {}: {:?}", now, side, now);
        let winner = solver.winner(&now, playouts(20_000));
        prop_assert_eq!(winner == Some(side), wins, "{} for {}", now, side);
        if wins && now.mover() == side && !now.targets().is_empty() {
            let step = solver.winning_step(&now, playouts(20_000));
            let next = after(&now, &[step.expect("a winning step")]);
            prop_assert_ne!(search.wins(&next), Some(false), "{} {:?}", now, step);
        }
    }
    Ok(())
}

/// A step of the weak computer's, or now and then any step.
fn loose_step(now: &Position, rng: &mut SmallRng) -> Option<Step> {
    let turn = choose_turn(now, level(2), false, AMPLE, rng);
    match turn.first() {
        Some(&step) if rng.random_bool(0.85) => Some(step),
        _ => now.legal_steps().choose(rng).copied(),
    }
}

/// The end of a game in which the solver must find a proven step whenever `winner` has a choice.
fn play_out(start: &Position, winner: Side, solver: &mut Solver, rng: &mut SmallRng) -> Position {
    let mut now = *start;
    while now.outcome().is_none() {
        let step = if now.mover() == winner && !now.targets().is_empty() {
            solver.winning_step(&now, playouts(50_000))
        } else {
            loose_step(&now, rng)
        };
        let step = step.unwrap_or_else(|| panic!("the win from {start} is gone in {now:?}"));
        now = after(&now, &[step]);
    }
    now
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn it_agrees_with_playing_every_line_to_the_end(seed: u64, empty in 2..7_usize, side in 0..2_usize) {
        let (start, side) = (late_position(empty, &mut seeded(seed)), Side::BOTH[side]);
        let judge = |now: &Position| Some(now.outcome()?.winner);
        agrees_with(Exhaustive::new(side, judge, 10_000), &start, side)?;
    }

    /// The test above vouches for stopping at a way that spans the sea, which allows more cells.
    #[test]
    fn it_agrees_with_playing_every_line_to_a_span(seed: u64, empty in 7..13_usize, side in 0..2_usize) {
        let (start, side) = (late_position(empty, &mut seeded(seed)), Side::BOTH[side]);
        agrees_with(Exhaustive::new(side, certain_winner, 10_000), &start, side)?;
    }

    /// Open boards are beyond an exhaustive search, so their proofs are played out.
    #[test]
    fn a_proven_winner_keeps_its_win_to_the_end(seed: u64, size in 0..4_usize) {
        let (mut rng, mut solver) = (seeded(seed), Solver::new());
        let mut start = Position::new(setup(Size::ALL[size], seed));
        let winner = loop {
            if let Some(winner) = solver.winner(&start, playouts(60)) {
                break winner;
            }
            start = after(&start, &[loose_step(&start, &mut rng).expect("an open game")]);
        };
        for _ in 0..20 {
            let end = play_out(&start, winner, &mut solver, &mut rng);
            prop_assert_eq!(end.outcome().map(|end| end.winner), Some(winner), "{}", start);
        }
    }
}

#[test]
fn an_open_game_is_unknown() {
    let mut solver = Solver::new();
    for text in [
        "11 blueberry chance",
        "11 redington plain,fleet f1,fleet a6",
    ] {
        let start = position(text);
        assert_eq!(solver.winner(&start, playouts(200)), None);
        let verdict = solver.has_forced_win(&start, Side::Blueberry, playouts(200));
        assert_eq!(verdict, None);
    }
}

#[test]
fn with_no_budget_only_a_certain_winner_is_named() {
    let mut solver = Solver::new();
    for now in random_game(Size::Nine, 1) {
        for budget in [playouts(0), Budget::of_time(Duration::ZERO)] {
            assert_eq!(solver.winner(&now, budget), certain_winner(&now));
        }
    }
}

#[test]
fn a_fleet_that_is_cut_off_is_outlasted() {
    let (start, mut solver) = (position(RACE), Solver::new());
    let winner = solver.winner(&start, playouts(20_000));
    assert_eq!(winner, Some(Side::Redington));
    for seed in 0..10 {
        let end = play_out(&start, Side::Redington, &mut solver, &mut seeded(seed));
        assert_eq!(end.outcome().map(|end| end.winner), winner);
    }
}

#[test]
fn a_game_that_a_card_decides_is_a_forced_win_for_nobody() {
    let (start, mut solver) = (position(UP_TO_A_CARD), Solver::new());
    for side in Side::BOTH {
        let verdict = solver.has_forced_win(&start, side, playouts(200_000));
        assert_eq!(verdict, Some(false), "{side}");
    }
    assert_eq!(solver.winner(&start, playouts(200_000)), None);
}

#[test]
fn only_a_long_search_gets_help_from_the_solver() {
    let start = position(RACE);
    let chance = |budget| Search::new(Network::trained()).chance(&start, Side::Redington, budget);
    assert!(chance(playouts(200)) < 1.0);
    assert_eq!(chance(playouts(20_000)), 1.0);
}

#[test]
fn the_top_level_keeps_a_forced_win() {
    let (start, mut solver) = (position(FORCED), Solver::new());
    let turn = choose_turn(&start, Level::MAX, false, AMPLE, &mut seeded(1));
    for now in [start, after(&start, &turn)] {
        assert_eq!(certain_winner(&now), None);
        assert_eq!(solver.winner(&now, playouts(20_000)), Some(Side::Blueberry));
    }
}

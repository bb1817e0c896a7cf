use std::collections::HashSet;
use std::time::Duration;

use hexroutes_engine::{Level, choose_turn, wants_swap};
use hexroutes_game::{Position, Side, Size};
use rand::seq::IndexedRandom;

use crate::{AMPLE, ONE_GAP, after, level, position, random_game, seeded, setup, steps};

#[test]
fn levels_run_from_one_to_five() {
    let numbers: Vec<u8> = (0..=u8::MAX)
        .filter_map(Level::new)
        .map(Level::number)
        .collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5]);
    assert_eq!((Level::DEFAULT.number(), Level::MAX.number()), (2, 5));
}

#[test]
fn with_no_time_a_turn_is_still_legal_and_whole() {
    let mut rng = seeded(1);
    for (seed, size) in (0..).zip(Size::ALL) {
        for (number, before) in (1..=5).cycle().zip(random_game(size, seed)) {
            let turn = choose_turn(&before, level(number), true, Duration::ZERO, &mut rng);
            assert_eq!(turn.is_empty(), before.targets().is_empty(), "{before}");
            let now = after(&before, &turn);
            assert!(
                now.mover() != before.mover() || now.targets().is_empty(),
                "{before}"
            );
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let before = position(
        "7 blueberry plain,fleet a7,void,fleet b7,blockade a1,void,fleet c7,blockade b1,void,\
        fleet d7,blockade c1,void,fleet e7,blockade d1,void,fleet f7,blockade e1,fleet g1",
    );
    for number in 1..=5 {
        let turn = choose_turn(&before, level(number), false, AMPLE, &mut seeded(1));
        let winner = after(&before, &turn).outcome().map(|end| end.winner);
        assert_eq!(winner, Some(Side::Blueberry));
    }
}

#[test]
fn every_level_closes_the_last_gap() {
    for number in 1..=5 {
        let turn = choose_turn(
            &position(ONE_GAP),
            level(number),
            false,
            AMPLE,
            &mut seeded(1),
        );
        assert!(turn.contains(&steps("blockade f2")[0]), "{turn:?}");
    }
}

#[test]
fn the_default_level_beats_random_play() {
    for seed in 0..6 {
        let (mut now, mut rng) = (Position::new(setup(Size::Nine, seed)), seeded(seed));
        while let Some(&random) = now.legal_steps().choose(&mut rng) {
            let turn = if now.mover() == Side::Redington && !now.targets().is_empty() {
                choose_turn(&now, Level::DEFAULT, false, AMPLE, &mut rng)
            } else {
                vec![random]
            };
            now = after(&now, &turn);
        }
        assert_eq!(now.outcome().map(|end| end.winner), Some(Side::Redington));
    }
}

#[test]
fn play_varies_with_the_seed_and_with_nothing_else() {
    for number in 1..=3 {
        let opening = |seed| {
            let (start, mut rng) = (position("9 blueberry plain"), seeded(seed));
            (0..6).fold(start, |now, _| {
                after(
                    &now,
                    &choose_turn(&now, level(number), false, AMPLE, &mut rng),
                )
            })
        };
        let openings: HashSet<Position> = (0..8).map(opening).collect();
        assert!(openings.len() >= 4, "level {number}");
        assert_eq!(opening(0), opening(0));
    }
}

#[test]
fn a_strong_opening_is_swapped_and_a_weak_one_is_not() {
    let swaps = |opening| wants_swap(&position(opening), level(3), AMPLE, &mut seeded(1));
    assert!(swaps("11 blueberry chance,fleet a9"));
    assert!(!swaps("11 blueberry chance,fleet a1"));
}

#[test]
fn the_threat_of_a_swap_changes_the_opening() {
    let start = position("11 blueberry chance");
    let opening = |swap| choose_turn(&start, level(3), swap, AMPLE, &mut seeded(1));
    assert_ne!(opening(true), opening(false));
    assert_ne!(opening(true), steps("fleet a1"));
}

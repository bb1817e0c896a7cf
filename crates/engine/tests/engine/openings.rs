//! The lists of dealt openings.

use std::collections::HashSet;

use hexroutes_engine::dealt_opening;
use hexroutes_game::Phase;

use super::*;

fn setups() -> impl Iterator<Item = Setup> {
    Size::ALL.into_iter().flat_map(|size| {
        [
            "blueberry chance",
            "redington chance",
            "blueberry plain",
            "redington plain",
        ]
        .map(|rest| format!("{size} {rest}").parse().expect("a setup"))
    })
}

#[test]
fn each_setup_has_a_hundred_legal_openings_that_leave_the_starter_to_move() {
    for setup in setups() {
        let (start, mut seen) = (Position::new(setup), HashSet::new());
        for number in 0..100 {
            let dealt = after(&start, &dealt_opening(setup, number));
            assert_eq!(
                (dealt.mover(), dealt.phase()),
                (setup.starter, Phase::Fleet)
            );
            assert_eq!(dealt.unused_spots(), setup.spots(), "{setup}, {number}");
            seen.insert(dealt.to_string());
        }
        assert_eq!(seen.len(), 100, "{setup}");
    }
}

#[test]
fn the_numbers_wrap_round() {
    for setup in setups() {
        assert_eq!(dealt_opening(setup, 103), dealt_opening(setup, 3));
    }
}

#[test]
fn an_opening_is_the_same_game_for_either_starter() {
    let mut search = hexroutes_engine::Search::new(hexroutes_engine::Network::trained());
    for size in Size::ALL {
        let [blueberry, redington] = [0, 1].map(|seed| {
            let setup = setup(size, seed);
            let dealt = after(&Position::new(setup), &dealt_opening(setup, 5));
            search.chance(&dealt, setup.starter, Budget::NONE)
        });
        assert!((blueberry - redington).abs() < 0.01, "{size}");
    }
}

use hexroutes_engine::{certain_winner, choose_turn, sail_home};
use hexroutes_game::{Position, Side, Size, Step};
use rand::seq::IndexedRandom;

use crate::{AMPLE, ONE_GAP, after, level, position, random_game, seeded, steps};

/// Blueberry's blockades run from its fleet at b4 to g4, through the chance spot d4.
const OVER_A_SPOT: &str = "7 blueberry chance,fleet a4,void,fleet b4,blockade c4,void,\
    fleet a5,blockade d4,void,fleet a6,blockade e4,void,fleet a7,blockade f4,void,\
    fleet a3,blockade g4,void";

#[test]
fn nothing_sails_home_across_a_gap() {
    assert_eq!(sail_home(&position(ONE_GAP)), None);
}

#[test]
fn a_single_gap_is_a_win_only_on_the_move() {
    assert_eq!(certain_winner(&position(ONE_GAP)), Some(Side::Blueberry));
    assert_eq!(certain_winner(&position(&format!("{ONE_GAP},void"))), None);
}

#[test]
fn every_level_finishes_by_the_shortest_way() {
    let spanned = after(
        &position(ONE_GAP),
        &steps("fleet d2,blockade f2,fleet c1,blockade b1"),
    );
    for number in 1..=5 {
        let mut now = spanned;
        for cell in ["fleet e2", "fleet f2", "fleet g2"] {
            let turn = choose_turn(&now, level(number), false, AMPLE, &mut seeded(1));
            assert_eq!(Some(&turn), sail_home(&now).as_ref());
            assert_eq!(turn[0], steps(cell)[0]);
            now = after(&now, &turn);
            now = now.play(Step::Void).unwrap_or(now);
        }
        assert_eq!(now.outcome().map(|end| end.winner), Some(Side::Blueberry));
    }
}

#[test]
fn a_way_over_a_spot_is_bent_round_it() {
    let before = position(OVER_A_SPOT);
    assert_eq!(certain_winner(&before), None);
    let mut now = before;
    while now.outcome().is_none() {
        now = after(&now, &sail_home(&now).expect("no card is due"));
        now = now.play(Step::Void).unwrap_or(now);
    }
    assert_eq!(now.deck(), before.deck());
}

#[test]
fn a_certain_winner_wins_whatever_else_happens() {
    let mut checked = 0;
    for seed in 0..60 {
        let is_called = |now: &&Position| now.outcome().is_none() && certain_winner(now).is_some();
        let Some(&(mut now)) = random_game(Size::Seven, seed).iter().find(is_called) else {
            continue;
        };
        let (winner, mut rng) = (certain_winner(&now), seeded(seed));
        while let Some(&random) = now.legal_steps().choose(&mut rng) {
            let turn = if Some(now.mover()) == winner && !now.targets().is_empty() {
                (sail_home(&now))
                    .unwrap_or_else(|| choose_turn(&now, level(1), false, AMPLE, &mut rng))
            } else {
                vec![random]
            };
            now = after(&now, &turn);
        }
        assert_eq!(now.outcome().map(|end| end.winner), winner, "seed {seed}");
        checked += 1;
    }
    assert!(checked >= 20);
}

#[test]
fn the_gap_that_privateers_leave_is_filled() {
    let before = position(
        "7 blueberry chance,fleet a7,fleet c1,fleet b7,blockade d7,fleet c2,blockade a1,\
        fleet c7,blockade e7,void,fleet a6,blockade f7,void,fleet a5,blockade g7,\
        fleet c3,blockade b1,card privateers",
    );
    assert_eq!(certain_winner(&before), Some(Side::Blueberry));
    let holed = after(&before, &steps("sink f7"));
    for seed in 0..8 {
        let turn = choose_turn(&holed, level(1), false, AMPLE, &mut seeded(seed));
        assert_eq!(certain_winner(&after(&holed, &turn)), Some(Side::Blueberry));
    }
}

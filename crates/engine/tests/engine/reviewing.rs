use std::time::Duration;

use hexroutes_engine::review;
use hexroutes_game::Side;

use crate::{ONE_GAP, after, position, record, seeded, steps};

#[test]
fn a_game_without_turns_has_one_chance_and_no_mistakes() {
    let review = review(
        &record("7 blueberry chance"),
        0,
        Duration::ZERO,
        &mut seeded(1),
    );
    assert_eq!(
        (review.blueberry_chances.len(), review.mistakes.len()),
        (1, 0)
    );
}

#[test]
fn a_missed_win_is_found_with_a_better_turn() {
    let game = record(&format!(
        "{ONE_GAP},fleet a3,blockade a7,fleet f2,blockade c5"
    ));
    let review = review(&game, 0, Duration::ZERO, &mut seeded(1));
    assert_eq!(review.blueberry_chances.len(), 11);
    let missed = review.mistakes.iter().find(|m| m.turn == 9).unwrap();
    assert_eq!(missed.side, Side::Blueberry);
    assert_eq!(missed.played, steps("fleet a3,blockade a7"));
    let instead = after(&position(ONE_GAP), &missed.better);
    assert!(
        instead
            .blockades(Side::Blueberry)
            .contains("f2".parse().unwrap())
    );

    let costs = (review.mistakes.iter()).map(|m| m.chance_before - m.chance_after);
    assert!(costs.rev().is_sorted() && review.mistakes.len() <= 3);
}

#[test]
fn a_finished_game_ends_in_certainty() {
    let game = record(&format!(
        "{ONE_GAP},fleet d2,blockade f2,void,fleet e2,blockade a7,void,fleet f2,blockade b7,void,fleet g2"
    ));
    let review = review(&game, 0, Duration::ZERO, &mut seeded(1));
    assert_eq!(review.blueberry_chances[9..], [1.0; 7]);
    assert!(review.mistakes.iter().all(|mistake| mistake.turn < 9));
}

#[test]
fn the_card_drawn_does_not_change_the_blame() {
    let mistakes = |card: &str| {
        let game = record(&format!(
            "7 redington chance,fleet c1,fleet a5,fleet c2,blockade c4,fleet b5,blockade e4,\
            fleet c3,blockade a1,{card}"
        ));
        let mistakes = review(&game, 0, Duration::ZERO, &mut seeded(1)).mistakes;
        mistakes
            .into_iter()
            .find(|mistake| mistake.turn == 5)
            .unwrap()
    };
    let (unlucky, lucky) = (
        mistakes("card kraken"),
        mistakes("card treasure,blockade c5"),
    );
    assert_eq!(unlucky.played, steps("fleet c3,blockade a1"));
    assert_eq!(unlucky.better, lucky.better);
    assert!((unlucky.chance_after - lucky.chance_after).abs() < 0.05);
}

#[test]
fn a_weak_first_piece_is_no_mistake_when_the_rival_may_swap() {
    let game = record("11 blueberry chance,fleet a1");
    let blamed = |even_steps| {
        review(&game, even_steps, Duration::ZERO, &mut seeded(1))
            .mistakes
            .len()
    };
    assert_eq!((blamed(0), blamed(1)), (1, 0));
}

use std::time::Duration;

use hexroutes_engine::{Budget, Network, Search, Searcher};
use hexroutes_game::{Cell, Cells, Side, Size, Step};

use crate::{ONE_GAP, after, playouts, position, random_game, steps};

#[test]
fn one_searcher_serves_unrelated_positions() {
    let mut searcher = Searcher::new(1);
    let games = [random_game(Size::Thirteen, 1), random_game(Size::Seven, 2)];
    for (large, small) in games[0].iter().zip(games[1].iter().rev()) {
        for position in [large, small] {
            match searcher.best_step(position, Duration::from_millis(1)) {
                Some(step) => assert!(position.legal_steps().contains(&step)),
                None => assert!(position.targets().is_empty()),
            }
        }
    }
}

#[test]
fn a_forced_win_is_proven() {
    let mut search = Search::new(Network::trained());
    let chance = search.chance(&position(ONE_GAP), Side::Blueberry, playouts(200));
    assert_eq!(chance, 1.0);
}

#[test]
fn a_threat_to_span_the_sea_is_parried() {
    let threatened = after(&position(ONE_GAP), &[Step::Void]);
    let mut search = Search::new(Network::trained());
    let first = search.best_step(&threatened, playouts(100)).unwrap();
    let second = search.best_step(&after(&threatened, &[first]), playouts(100));
    assert!(
        [Some(first), second]
            .map(|step| step?.cell())
            .contains(&"f2".parse().ok())
    );
}

#[test]
fn a_card_is_worth_the_mean_of_the_deck() {
    let drawing = position("7 redington chance,fleet c1,fleet a5,fleet c2,blockade c5,void");
    let drawing = after(&drawing, &steps("fleet c3,blockade c4"));
    let mut search = Search::new(Network::trained());
    let chance = search.chance(&drawing, Side::Redington, playouts(20));
    let cards = search.edges(&drawing, Budget::NONE);
    assert_eq!(
        cards.iter().map(|card| card.visits).collect::<Vec<_>>(),
        [5; 5]
    );
    let mean = cards.iter().map(|card| card.chance).sum::<f32>() / 5.0;
    assert!((chance - mean).abs() < 1e-6);
}

#[test]
fn both_companies_are_judged_alike() {
    let blueberry = position("9 blueberry chance,fleet a6,fleet g1,fleet b6,blockade f4");
    let redington = position("9 redington chance,fleet f1,fleet a7,fleet f2,blockade d6");
    let mut search = Search::new(Network::trained());
    let one = search.chance(&blueberry, Side::Blueberry, Budget::NONE);
    let other = search.chance(&redington, Side::Redington, Budget::NONE);
    assert!((one - other).abs() < 0.01, "{one} and {other}");
}

#[test]
fn the_stored_weights_fit_the_network() {
    let stored = include_bytes!("../../src/weights.bin");
    assert!(Network::trained().to_bytes() == stored);
}

#[test]
fn skipping_cells_agrees_with_counting_them_off() {
    for position in random_game(Size::Thirteen, 3).iter().step_by(10) {
        let cells: Vec<Cell> = position.empty().into_iter().collect();
        for skipped in 0..=cells.len() {
            let mut rest = position.empty().into_iter();
            assert_eq!(rest.nth(skipped), cells.get(skipped).copied());
            let expected: Cells = cells.iter().copied().skip(skipped + 1).collect();
            assert_eq!(rest.collect::<Cells>(), expected);
        }
    }
}

use proptest::prelude::*;

use super::*;
use crate::Record;

/// Blueberry to move, with its fleet along row 4 as far as `last`.
fn sailed_to(last: char) -> Position {
    let turns = ('b'..=last).map(|column| format!("fleet {column}4,blockade {column}1,void"));
    position(&format!(
        "11 blueberry plain,fleet a4,void,{}",
        turns.collect::<Vec<_>>().join(",")
    ))
}

fn position(record: &str) -> Position {
    *record.parse::<Record>().unwrap().position()
}

fn holding(card: &str) -> Position {
    position(&format!(
        "7 blueberry chance,fleet a3,fleet e1,fleet b3,blockade g1,fleet e2,blockade e7,fleet c3,blockade g2,card {card}"
    ))
}

fn fit(typed: &str, position: &Position) -> Result<String, MoveError> {
    let steps = typed.parse::<TypedMove>().unwrap().fit(position)?;
    Ok(steps
        .iter()
        .map(Step::to_string)
        .collect::<Vec<_>>()
        .join(","))
}

#[test]
fn every_way_of_typing_a_turn_means_the_same() {
    for typed in [
        "fleet c4 blockade e7",
        "c4 e7",
        "c4e7",
        "C4, E7",
        "Fleet C4 Blockade E7.",
        "fleet:c4 blockade:e7",
        "blockade e7 fleet c4",
        "f c4 b e7",
        "/move fleet c4 blockade e7",
        "/move move:c4 e7",
        "fc4 be7",
        " c 4\u{a0}and e 7\r\n",
        "`ｃ４ ｅ７`",
        "e7 fleet c4",
        "\u{feff}c04-e07",
    ] {
        assert_eq!(
            fit(typed, &sailed_to('b')).as_deref(),
            Ok("fleet c4,blockade e7"),
            "{typed}"
        );
    }
    assert_eq!(
        fit("f4 b7", &sailed_to('e')).unwrap(),
        "fleet f4,blockade b7"
    );
    let low = position("11 blueberry plain,fleet a9,void");
    assert_eq!(fit("a10k11", &low).unwrap(), "fleet a10,blockade k11");
}

#[test]
fn one_cell_is_enough_where_one_step_is_due() {
    assert_eq!(
        fit("c1", &position("11 redington chance")).unwrap(),
        "fleet c1"
    );
    assert_eq!(fit("k4", &sailed_to('j')).unwrap(), "fleet k4");
    assert_eq!(
        fit("fleet k4 blockade e7", &sailed_to('j')).unwrap(),
        "fleet k4"
    );
    assert_eq!(fit("c4", &holding("winds")).unwrap(), "fleet c4");
    assert_eq!(fit("c4", &holding("treasure")).unwrap(), "blockade c4");
    assert_eq!(
        fit("blockade e6", &holding("treasure")).unwrap(),
        "blockade e6"
    );
    assert_eq!(fit("sink e7", &holding("privateers")).unwrap(), "sink e7");
    assert_eq!(fit("e7", &holding("privateers")).unwrap(), "sink e7");
}

#[test]
fn a_full_board_takes_no_blockade() {
    // Blueberry fills the sea until only the cell that keeps Redington afloat is empty.
    let mut crowded = position("7 blueberry plain,fleet a4,fleet f1");
    let last: Cell = "f2".parse().unwrap();
    while crowded.empty().len() > 1 {
        let open = crowded.targets() - Size::Seven.far(crowded.mover()) - last.into();
        let fresh = (open & crowded.empty())
            .first()
            .filter(|_| crowded.empty().len() > 2);
        crowded.apply(Step::Fleet(
            fresh.or((open - crowded.empty()).first()).unwrap(),
        ));
        crowded.apply(Step::Blockade(
            (crowded.empty() - last.into()).into_iter().last().unwrap(),
        ));
        crowded.apply(Step::Void);
    }
    assert_eq!(fit("f2", &crowded).unwrap(), "fleet f2");
}

#[test]
fn a_move_that_does_not_fit_says_how() {
    let c4 = "c4".parse().unwrap();
    for (typed, error) in [
        ("c4", MoveError::BlockadeMissing(c4)),
        ("blockade e7", MoveError::FleetMissing),
        ("sink e7", MoveError::NothingToSink),
        ("c4 e7 f8", MoveError::TooManyCells),
        ("fleet c4 fleet e7", MoveError::TwoOfAKind(Role::Fleet)),
        ("c4 c4", MoveError::SameCell(c4)),
        ("z4 e7", MoveError::NoSuchColumn),
        ("c0 e7", MoveError::NoSuchRow),
        ("c4 e999", MoveError::NoSuchRow),
    ] {
        assert_eq!(fit(typed, &sailed_to('b')), Err(error), "{typed}");
    }
    assert_eq!(
        fit("fleet c4 blockade e7", &position("11 blueberry chance")),
        Err(MoveError::OpeningIsOnePiece)
    );
    assert_eq!(
        fit("fleet c4", &holding("treasure")),
        Err(MoveError::ChoiceIsOneCell)
    );
    for chatter in [
        "help",
        "",
        "4c",
        "gg",
        "fleet",
        "I like c4",
        "c4 é7",
        &"c4 ".repeat(40),
    ] {
        assert_eq!(chatter.parse::<TypedMove>(), Err(NotAMove), "{chatter}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(2021),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn whatever_fits_is_one_whole_legal_turn(typed in "((fleet|b|sink|\\PC)? ?[a-e][0-9]{1,2}[ ,]?){1,3}") {
        if let Ok(read) = typed.parse::<TypedMove>() {
            let start = sailed_to('b');
            let played = read.fit(&start).map(|steps| steps.into_iter().try_fold(start, |now, step| now.play(step)));
            prop_assert!(played.is_err() || played.is_ok_and(|end| end.is_ok_and(|end| end.mover() != start.mover())));
        }
    }
}

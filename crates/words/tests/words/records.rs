//! Explanations of bad records.

use hexroutes_game::{Card, Illegal, Phase, Record, RecordError, Step};
use hexroutes_words::record;

/// In English, a player reads the same reason that the command line gives.
fn assert_agrees(error: &RecordError) {
    assert_eq!(record::explain(error).to_string(), error.to_string());
}

#[test]
fn an_unreadable_record_is_explained() {
    let setups = [
        "",
        "7 blueberry",
        "8 blueberry plain",
        "7 green plain",
        "7 blueberry odd",
    ];
    let steps = ["fleet z9", "card joker", "die 7", "anchor { $found }"];
    let records = steps.map(|step| format!("7 blueberry plain,{step}"));
    for text in setups.into_iter().chain(records.iter().map(String::as_str)) {
        assert_agrees(&text.parse::<Record>().unwrap_err());
    }
    assert_agrees(&RecordError::TooLong);
}

#[test]
fn an_illegal_step_is_explained() {
    let cell = "c4".parse().unwrap();
    let phases = [
        Phase::Fleet,
        Phase::Blockade,
        Phase::Card,
        Phase::Die,
        Phase::Sink,
    ];
    let rules = [
        Illegal::GameOver,
        Illegal::OffBoard(cell),
        Illegal::NotHome(cell),
        Illegal::NotAdjacent(cell),
        Illegal::HoldsFleet(cell),
        Illegal::Blockaded(cell),
        Illegal::NoRivalBlockade(cell),
        Illegal::CardGone(Card::Winds),
    ];
    for reason in rules.into_iter().chain(phases.map(Illegal::NotDue)) {
        let (number, step) = (12, Step::Fleet(cell));
        assert_agrees(&RecordError::Illegal {
            number,
            step,
            reason,
        });
    }
}

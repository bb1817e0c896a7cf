//! Counts of step sequences, on which independent programs agree.

use hexroutes_game::{Position, Record};

/// A record, a depth, and how many sequences of exactly that many steps can follow.
#[rustfmt::skip]
const COUNTS: [(&str, u32, usize); 15] = [
    ("11 blueberry chance", 1, 11),
    ("11 blueberry chance", 2, 120),
    ("11 blueberry chance", 3, 446),
    ("11 blueberry chance", 4, 52_628),
    ("11 blueberry chance", 5, 192_933),
    ("11 blueberry chance", 6, 22_380_228),
    ("7 redington chance", 6, 1_116_026),
    ("9 blueberry plain", 5, 81_389),
    ("13 redington chance", 5, 390_885),
    ("7 blueberry chance,fleet a3,fleet c1,fleet b3,blockade d2,fleet c2,blockade b4", 3, 661),
    ("7 blueberry chance,fleet a3,fleet c1,fleet b3,blockade d2,fleet c2,blockade b4", 6, 2_456_308),
    ("11 redington chance,fleet d1,fleet a4,fleet d2,blockade e3,fleet b4,blockade c5,fleet d3,blockade e4,fleet c4,blockade d5", 5, 3_658_454),
    ("7 blueberry chance,fleet a3,fleet e1,fleet b3,blockade d4,fleet e2,blockade b4,fleet c3,blockade d3,card winds", 4, 8_909),
    ("7 blueberry chance,void,fleet a1,void,fleet a2,blockade a3", 4, 1_820),
    ("7 blueberry plain,fleet a1,fleet b1,void", 4, 3_960),
];

fn sequences(position: &Position, depth: u32) -> usize {
    let steps = position.legal_steps();
    if depth == 1 {
        return steps.len();
    }
    steps
        .into_iter()
        .map(|step| sequences(&position.play(step).unwrap(), depth - 1))
        .sum()
}

#[test]
fn every_count_matches() {
    for (record, depth, expected) in COUNTS {
        let position = *record.parse::<Record>().unwrap().position();
        assert_eq!(
            sequences(&position, depth),
            expected,
            "{record} at depth {depth}"
        );
    }
}

//! Reading and writing records.

use hexroutes_game::Record;
use proptest::prelude::*;

const GAME: &str = "7 blueberry chance,fleet a3,fleet e1,fleet b3,blockade d4,fleet e2,blockade b4,fleet c3,blockade d3,card storm,die 2";

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let marked = format!("\u{feff}{GAME}");
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| marked.encode_utf16().flat_map(order).collect());
    let forms = [
        GAME.to_uppercase(),
        format!("\u{feff}{}\r\n\r\n", GAME.replace(',', "\r\n")),
        GAME.replace(',', " ,\t").replace(' ', "\u{a0} "),
        format!("```text\n{GAME}\n```"),
        format!("`{GAME}`"),
        GAME.replace(',', " "),
        GAME.replace(',', " \t\u{a0}"),
        GAME.replace(',', "\u{200b}，\u{200e}") + "\u{1a}",
        GAME.replace("fleet b3", "ｆｌｅｅｔ\u{3000}Ｂ\u{2060}３"),
    ];
    for form in forms.map(String::into_bytes).into_iter().chain(utf16) {
        assert_eq!(Record::from_bytes(&form).unwrap().to_string(), GAME);
    }
}

#[test]
fn a_bad_record_names_its_step_and_the_rule() {
    for (record, message) in [
        (
            "7 blueberry chance,fleet b3",
            "step 1 (fleet b3): b3 is not on the home side",
        ),
        (
            "7 blueberry chance,fleet a8",
            "step 1 (fleet a8): a8 is off this board",
        ),
        (
            "7 blueberry chance,fleet a1,fleet a1",
            "step 2 (fleet a1): a1 already holds a fleet piece",
        ),
        (
            "7 blueberry chance,fleet a1,fleet c1,fleet c3",
            "step 3 (fleet c3): c3 is not next to",
        ),
        (
            "7 blueberry chance,fleet a1,fleet c1,fleet a2,void",
            "step 4 (void): a blockade is due",
        ),
        (
            "7 blueberry chance,die 7",
            "step 1: \"7\" is not a die face",
        ),
        (
            "8 blueberry chance",
            "the record must start with a setup: \"8\" is not a board size",
        ),
    ] {
        let error = record.parse::<Record>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(256))]

    #[test]
    fn a_damaged_record_is_refused_or_round_trips(at in 0..GAME.len() - 3, cut in 0..3_usize, junk in "\\PC{0,3}") {
        let mut text = GAME.to_owned();
        text.replace_range(at..at + cut, &junk);
        if let Ok(record) = text.parse::<Record>() {
            prop_assert_eq!(record.to_string().parse::<Record>(), Ok(record));
        }
    }
}

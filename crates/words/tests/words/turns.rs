//! The wording of turns.

use hexroutes_game::Record;
use hexroutes_words::turn;

/// Blueberry is about to land on the chance spot at c3.
const OPENING: &str =
    "7 blueberry chance,fleet a3,fleet e1,fleet b3,blockade d4,fleet e2,blockade b4";

/// The last turn, as others read it and as its player does.
fn last_turn(steps: &str) -> [String; 2] {
    let record: Record = format!("{OPENING},{steps}").parse().unwrap();
    let last = record.turns().pop().unwrap();
    [turn::describe("Ann", &last), turn::describe_own(&last)].map(String::from)
}

#[test]
fn each_card_is_told_with_its_effect() {
    for (steps, effect) in [
        ("card winds", "**Trade Winds**"),
        (
            "card winds,void",
            "**Trade Winds** but ran out of time to use it",
        ),
        (
            "card winds,fleet c4",
            "**Trade Winds** and sailed on to **c4**",
        ),
        (
            "card treasure,blockade a1",
            "**Sunken Treasure** and also blockaded **a1**",
        ),
        (
            "card privateers,sink b4",
            "**Privateers** and sank the blockade on **b4**",
        ),
        (
            "card kraken",
            "**Kraken**, which sank Ann's own blockade on **d3**",
        ),
        (
            "card storm,die 2",
            "**Storm** and rolled 2: the blockade on d3 drifted east to **e3**",
        ),
        (
            "card storm,die 5",
            "**Storm** and rolled 5: the blockade on d3 drifted west into the piece on c3, and sank",
        ),
    ] {
        let [told, _] = last_turn(&format!("fleet c3,blockade d3,{steps}"));
        assert_eq!(
            told,
            format!("🔵 Ann sailed to **c3** and blockaded **d3**, then drew {effect}.")
        );
    }
}

#[test]
fn a_player_reads_of_their_own_turn_in_the_second_person() {
    let [_, own] = last_turn("fleet c3,blockade g7,card kraken");
    assert_eq!(
        own,
        "🔵 You sailed to **c3** and blockaded **g7**, then drew **Kraken**, which did nothing: \
         none of your own blockades was next to the spot."
    );
}

#[test]
fn one_card_can_lead_to_another() {
    let record: Record = "7 blueberry chance,fleet a4,fleet e1,fleet b4,blockade a1,\
        fleet e2,blockade g7,fleet c4,blockade a2,fleet f1,blockade g6,\
        fleet c3,blockade b1,card winds,fleet d4,card privateers,sink g7"
        .parse()
        .unwrap();
    assert_eq!(
        turn::describe("Ann", &record.turns().pop().unwrap()).to_string(),
        "🔵 Ann sailed to **c3** and blockaded **b1**, then drew **Trade Winds** and sailed on to \
         **d4**, then drew **Privateers** and sank the blockade on **g7**."
    );
}

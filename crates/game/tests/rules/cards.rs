//! Each card with a target and without one.

use hexroutes_game::{Card, Cell, Illegal, Phase, Position, Record, Side, Size, Step};

/// Blueberry has landed on the spot at c3 and blockaded d3. It also has d4, and Redington b4.
const ON_A_SPOT: &str = "7 blueberry chance,fleet a3,fleet e1,fleet b3,blockade d4,fleet e2,blockade b4,fleet c3,blockade d3";

fn after(record: &str, steps: &str) -> Position {
    *format!("{record},{steps}")
        .parse::<Record>()
        .unwrap()
        .position()
}

fn row(position: &Position, number: usize) -> String {
    position
        .to_string()
        .split('/')
        .nth(number - 1)
        .unwrap()
        .to_owned()
}

fn assert_turn_passed(position: &Position) {
    assert_eq!(
        (position.mover(), position.phase()),
        (Side::Redington, Phase::Fleet)
    );
}

#[test]
fn winds_place_one_more_fleet_piece_and_draw_again_on_a_spot() {
    let sailed = after(ON_A_SPOT, "card winds,fleet d3");
    assert_eq!(row(&sailed, 3), "BBBB...");
    assert_turn_passed(&sailed);

    let twice = "7 blueberry chance,fleet a3,void,fleet b3,blockade g1,void,fleet b4,blockade g2,void,\
        fleet c4,blockade g3,void,fleet c3,blockade g4,card winds,fleet d4";
    let again = after(twice, "");
    assert_eq!(again.phase(), Phase::Card);
    assert_eq!(
        again.play(Step::Card(Card::Winds)),
        Err(Illegal::CardGone(Card::Winds))
    );
}

#[test]
fn winds_can_win() {
    let near_the_port = "7 blueberry chance,fleet a2,void,fleet b2,blockade a7,void,fleet c2,blockade b7,void,\
        fleet d2,blockade c7,void,fleet e2,blockade d7,void,fleet f2,blockade e7";
    assert_eq!(
        after(near_the_port, "card winds,fleet g2")
            .outcome()
            .unwrap()
            .winner,
        Side::Blueberry
    );
}

#[test]
fn winds_do_nothing_for_a_fleet_that_is_hemmed_in() {
    let hemmed_in = "7 redington chance,fleet a1,void,fleet a2,blockade a6,void,fleet a3,blockade b5,void,\
        fleet a4,blockade c5,void,fleet b1,blockade c6,void,fleet c1,blockade b7,fleet a7,fleet d1,blockade g7";
    assert_turn_passed(&after(hemmed_in, "fleet b6,blockade g1,card winds"));
}

#[test]
fn treasure_places_one_more_blockade() {
    let position = after(ON_A_SPOT, "card treasure,blockade g3");
    assert_eq!(row(&position, 3), "BBBb..b");
    assert_turn_passed(&position);
}

#[test]
fn treasure_does_nothing_on_a_full_board() {
    // Blueberry fills the sea but for g2, which keeps Redington afloat, and then sails onto c3.
    let mut record: Record = "7 blueberry chance,fleet a3,fleet g1".parse().unwrap();
    let exit: Cell = "g2".parse().unwrap();
    let barred = record.setup().spots() | Size::Seven.far(Side::Blueberry);
    while record.position().empty().len() > 1 {
        let (open, empty) = (
            record.position().targets() - barred,
            record.position().empty(),
        );
        let fresh_water = (open & empty).first().filter(|_| empty.len() > 2);
        record
            .play(Step::Fleet(fresh_water.or((open - empty).first()).unwrap()))
            .unwrap();
        let last_empty = (record.position().empty() - exit.into()).into_iter().last();
        record.play(Step::Blockade(last_empty.unwrap())).unwrap();
        record.play(Step::Void).unwrap();
    }
    let full = after(&record.to_string(), "fleet c3,blockade g2");
    assert!(full.empty().is_empty() && full.phase() == Phase::Card);
    let drawn = full.play(Step::Card(Card::Treasure)).unwrap();
    assert_eq!(
        (drawn.to_string(), drawn.mover()),
        (full.to_string(), Side::Redington)
    );
}

#[test]
fn privateers_sink_a_rival_blockade_if_there_is_one() {
    let choosing = after(ON_A_SPOT, "card privateers");
    assert_eq!(choosing.legal_steps(), ["sink b4".parse().unwrap()]);
    assert_eq!(
        row(&after(ON_A_SPOT, "card privateers,sink b4"), 4),
        "...b..."
    );
    assert_turn_passed(&after(
        "7 blueberry chance,fleet a7,fleet e1",
        "fleet b6,blockade g7,card privateers",
    ));
}

#[test]
fn a_storm_moves_the_new_blockade_or_sinks_it() {
    assert_eq!(row(&after(ON_A_SPOT, "card storm,die 2"), 3), "BBB.b..");
    assert_eq!(
        row(&after(ON_A_SPOT, "card storm,die 5"), 3),
        "BBB....",
        "onto a piece"
    );
    let at_the_edge = after(
        "7 blueberry chance,fleet a7,fleet e1",
        "fleet b6,blockade g7,card storm,die 2",
    );
    assert!(at_the_edge.blockades(Side::Blueberry).is_empty());
}

#[test]
fn a_storm_needs_no_roll_if_the_blockade_is_gone() {
    let covered = "7 blueberry chance,fleet a3,void,fleet b3,blockade g1,void,fleet b4,blockade g2,void,\
        fleet c4,blockade g3,void,fleet c3,blockade d4,card winds,fleet d4";
    assert_turn_passed(&after(covered, "card storm"));
}

#[test]
fn the_kraken_sinks_only_own_blockades_next_to_the_spot() {
    let position = after(ON_A_SPOT, "card kraken");
    assert_eq!(
        [row(&position, 3), row(&position, 4)],
        ["BBB....", ".r.b..."]
    );
    let out_of_reach = after(
        "7 blueberry chance,fleet a7,fleet e1",
        "fleet b6,blockade g7,card kraken",
    );
    assert_eq!(row(&out_of_reach, 7), "B.....b");
    assert_turn_passed(&out_of_reach);
}

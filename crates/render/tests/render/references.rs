//! Pictures that must go on looking as they do.
//!
//! After a change to the art, run these with `UPDATE_REFERENCES=1`, and look at each new picture
//! in `tests/reference` before committing it.

use std::cmp::Ordering;
use std::path::Path;

use hexroutes_game::Card;
use hexroutes_game::scene::Scene;
use hexroutes_render::{
    Bracket, BracketEntry, CardLabels, Crosstable, CrosstableRow, Mark, RatingSeries,
};

use crate::games::{FULL_GAME, STRANDED, after_card, record};
use crate::pictures::{chances_png, decode, differences, png, ratings_png};
use crate::renderer::RENDERER;

/// Rounding differs between processors, which may move an edge pixel to the next shade.
const NEXT_SHADE: u8 = 90;
const MOST_SHADED: usize = 2000;

fn check(name: &str, png: Vec<u8>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/reference/{name}.png"));
    if std::env::var_os("UPDATE_REFERENCES").is_some() {
        std::fs::write(&path, &png).unwrap();
    }
    let (drawn, reference) = (decode(&png), decode(&std::fs::read(path).unwrap()));
    assert_eq!(drawn.dimensions(), reference.dimensions());
    let changed = differences(&drawn, &reference);
    assert!(
        changed.len() <= MOST_SHADED,
        "{name}: {} pixels changed",
        changed.len()
    );
    for place in changed {
        let mut channels = drawn[place].0.into_iter().zip(reference[place].0);
        assert!(
            channels.all(|(a, b)| a.abs_diff(b) <= NEXT_SHADE),
            "{name} changed at {place:?}"
        );
    }
}

#[test]
fn a_storm_with_a_suggestion() {
    let suggestion = ["fleet f2", "blockade b5"].map(|step| step.parse().unwrap());
    let scene = Scene::of(&after_card("card storm,die 2")).suggesting(&suggestion);
    check("storm-7", png(&scene));
}

#[test]
fn a_stranded_fleet() {
    check("stranded-9", png(&Scene::of(&record(STRANDED))));
}

#[test]
fn a_winning_route() {
    check("route-11", png(&Scene::of(&record(FULL_GAME))));
}

#[test]
fn privateers_choosing_a_blockade() {
    let game = record(
        "13 redington chance,fleet d1,fleet a7,fleet d2,blockade c7,fleet b7,blockade g7,\
        fleet d3,blockade c6,fleet b8,blockade e5,fleet d4,blockade m13,card privateers",
    );
    check("privateers-13", png(&Scene::of(&game)));
}

#[test]
fn the_cards() {
    let effects = [
        "Place one more fleet piece.",
        "Place one more blockade.",
        "Sink one rival blockade.",
        "Your new blockade drifts one cell.",
        "Your blockades beside the spot sink.",
    ];
    let labels = CardLabels {
        title: "Chance Cards".into(),
        names: Card::ALL.map(|card| card.title().into()),
        effects: effects.map(String::from),
    };
    check("cards", RENDERER.cards_png(&labels).unwrap());
}

#[test]
fn the_graphs() {
    check(
        "chances",
        chances_png(&[0.5, 0.55, 0.45, 0.8, 0.75, 0.2, 0.1, 0.0], &[3, 5]),
    );
    let series = [
        ("Speed 1640", vec![1500.0, 1620.0, 1555.0, 1590.0, 1640.0]),
        ("Slower 1450", vec![1500.0, 1410.0, 1450.0]),
    ]
    .map(|(label, ratings)| RatingSeries {
        label: label.into(),
        first_game: 0,
        ratings,
    });
    check("ratings", ratings_png(&series));
}

const PLAYERS: [&str; 4] = ["João", "A name far too long for its box", "Zoë", "Łukasz"];

#[test]
fn a_crosstable() {
    let row = |own: usize| CrosstableRow {
        name: PLAYERS[own].into(),
        marks: Vec::from_iter((0..4).map(|rival| match own.cmp(&rival) {
            Ordering::Less => Mark::Won("1".into()),
            Ordering::Equal => Mark::Own,
            Ordering::Greater => Mark::Lost("0".into()),
        })),
        totals: [[3, 0, 3], [2, 0, 1], [1, 0, 0], [0, 0, 0]][own],
    };
    let table = Crosstable {
        title: "Winter League".into(),
        columns: ["1", "2", "3", "4"].map(String::from).into(),
        totals: ["Pts", "H2H", "SB"].map(String::from),
        rows: (0..4).map(row).collect(),
        notes: vec!["A note\non two lines".into()],
    };
    check("crosstable", RENDERER.crosstable_png(&table).unwrap());
}

#[test]
fn a_bracket_with_a_bye() {
    let entry = |id: usize| {
        let name = PLAYERS[id].into();
        Some(BracketEntry { id, name })
    };
    let bracket = Bracket {
        title: "Harbour Cup".into(),
        columns: vec![
            vec![entry(0), None, entry(1), entry(2)],
            vec![entry(0), entry(2)],
            vec![entry(2)],
        ],
        notes: Vec::new(),
    };
    check("bracket", RENDERER.bracket_png(&bracket).unwrap());
}

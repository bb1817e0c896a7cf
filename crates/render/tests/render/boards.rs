//! What the picture of a board shows.

use std::collections::HashSet;

use hexroutes_game::scene::Scene;
use hexroutes_game::{Card, Cell, Cells, Direction, Record, Side, Size, Step};
use image::{GenericImageView, Pixel, RgbImage};

use crate::games::{CARD_DUE, FULL_GAME, STRANDED, after_card, long_game, record};
use crate::pictures::{board, differences, patch, picture, png};

const GOLD: [u8; 3] = [0xff, 0xc9, 0x33];
const CREAM: [u8; 3] = [0xff, 0xfa, 0xf0];
const VIOLET: [u8; 3] = [0x6b, 0x2f, 0x8f];
const GREEN: [u8; 3] = [0x0b, 0x7a, 0x48];

fn cells(names: &str) -> Cells {
    names
        .split_whitespace()
        .map(|name| name.parse::<Cell>().unwrap())
        .collect()
}

/// The cells of a 7 × 7 board where `colour` fills at least `share` of a patch `percent` across.
fn cells_with(picture: &RgbImage, colour: [u8; 3], percent: u32, share: f32) -> Cells {
    let filled = |&cell: &Cell| {
        let patch = patch(picture, Size::Seven, cell, percent);
        let count = patch.pixels().filter(|pixel| pixel.0 == colour).count();
        count as f32 >= share * patch.pixels().len() as f32
    };
    Size::Seven.cells().into_iter().filter(filled).collect()
}

/// The pieces of a 7 × 7 board that wear the gold ring.
fn ringed(record: &Record) -> Cells {
    let position = record.position();
    cells_with(&board(record), GOLD, 90, 0.1) - position.empty() - position.unused_spots()
}

#[test]
fn every_size_is_one_landscape_picture_in_which_each_cell_has_its_own_name() {
    for size in Size::ALL {
        let empty = picture(&Scene::of(&record(&format!("{size} blueberry plain"))).ended(None));
        assert_eq!(empty.dimensions(), (1100, 700));
        let names = size
            .cells()
            .into_iter()
            .map(|cell| patch(&empty, size, cell, 70).into_raw());
        assert_eq!(names.collect::<HashSet<_>>().len(), size.cells().len());
    }
}

#[test]
fn each_piece_can_be_read_back_from_its_cell() {
    for (size, seed) in Size::ALL.into_iter().zip(1..) {
        let game = long_game(size, seed);
        let crowded = game.truncated(game.steps().len() * 3 / 4);
        let (position, picture) = (
            crowded.position(),
            picture(&Scene::of(&crowded).ended(None)),
        );
        let look = |cell| patch(&picture, size, cell, 16).into_raw();
        let mut seen: HashSet<_> = position.empty().into_iter().map(look).collect();
        for side in Side::BOTH {
            for pieces in [position.fleet(side), position.blockades(side)] {
                let pieces = pieces - position.unused_spots();
                let looks: HashSet<_> = pieces.into_iter().map(look).collect();
                assert_eq!(looks.len(), 1, "{crowded}");
                assert!(looks.into_iter().all(|look| seen.insert(look)), "{crowded}");
            }
        }
    }
}

#[test]
fn pieces_and_spots_differ_by_shape_without_colour() {
    let game = record(
        "7 blueberry chance,fleet a1,fleet g1,fleet a2,blockade a7,fleet g2,blockade g7,\
        fleet a3,blockade e7,fleet g3,blockade g5,fleet b3,blockade c7",
    );
    let picture = picture(&Scene::of(&game).ended(None));
    let silhouette = |cell| -> Vec<bool> {
        let patch = patch(&picture, Size::Seven, cell, 90);
        patch
            .pixels()
            .map(|pixel| pixel.to_luma().0[0] < 128)
            .collect()
    };
    let shapes: Vec<_> = cells("a1 g1 a7 g7 e5 d5")
        .into_iter()
        .map(|c| (c, silhouette(c)))
        .collect();
    for (index, (cell, shape)) in shapes.iter().enumerate() {
        for (other_cell, other) in &shapes[..index] {
            let unlike = shape.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(unlike * 8 > shape.len(), "{cell} looks like {other_cell}");
        }
    }
}

#[test]
fn the_movers_fleet_cells_are_lit_until_the_match_ends() {
    let game = record("7 blueberry plain,fleet a3,fleet e1");
    let lit = |scene| cells_with(&picture(&scene), CREAM, 60, 0.5) & game.position().empty();
    assert_eq!(lit(Scene::of(&game)), cells("a2 b2 b3 a4"));
    assert_eq!(
        lit(Scene::of(&game).ended(Some(Side::Redington))),
        Cells::EMPTY
    );
}

#[test]
fn the_latest_placements_stay_ringed_through_a_lost_choice_and_a_void_turn() {
    assert_eq!(ringed(&record(CARD_DUE)), cells("c3 d3"));
    assert_eq!(
        ringed(&after_card("card winds,fleet c2")),
        cells("c3 d3 c2")
    );
    assert_eq!(ringed(&after_card("card winds,void")), cells("c3 d3"));
    assert_eq!(
        ringed(&after_card("card winds,void,void,void")),
        cells("c3 d3")
    );
    assert_eq!(ringed(&after_card("card storm,die 2")), cells("c3 e3"));
}

#[test]
fn a_whirlpool_marks_each_cell_that_a_card_emptied() {
    let whirlpools = |steps| cells_with(&board(&after_card(steps)), VIOLET, 90, 0.15);
    assert_eq!(whirlpools("card kraken"), cells("d3"));
    assert_eq!(whirlpools("card privateers,sink b4"), cells("b4"));
    assert_eq!(whirlpools("card storm,die 2"), cells("d3"));
    assert_eq!(whirlpools("card kraken,fleet e3,blockade a7"), Cells::EMPTY);
}

#[test]
fn a_cards_effect_is_drawn_until_a_board_has_shown_it() {
    let card_step = record(CARD_DUE).steps().len();
    for (card, steps) in [("card kraken", 1), ("card storm,die 2", 2)] {
        let game = after_card(&format!("{card},fleet f1,blockade a7"));
        let whirlpools = |from| cells_with(&picture(&Scene::since(&game, from)), VIOLET, 90, 0.15);
        assert_eq!(whirlpools(card_step), cells("d3"));
        assert_eq!(whirlpools(card_step + steps), Cells::EMPTY);
        let scene = Scene::since(&game, card_step);
        assert_eq!(scene.placed().collect::<Cells>(), cells("f1 a7"));
        assert_eq!(scene.storm().is_some(), steps == 2);
    }
}

#[test]
fn suggestions_are_marked_and_those_off_the_board_ignored() {
    let steps = Vec::from_iter(cells("a1 d4 g7 m13").into_iter().map(Step::Sink));
    let scene = Scene::of(&record(CARD_DUE)).suggesting(&steps);
    assert_eq!(
        cells_with(&picture(&scene), GREEN, 90, 0.15),
        cells("a1 d4 g7")
    );
}

#[test]
fn each_card_and_each_roll_has_its_own_corner() {
    let cards = ["winds", "treasure", "privateers", "storm", "kraken"].map(|c| format!("card {c}"));
    let rolls = Direction::ALL.map(|way| format!("card storm,die {}", way.face()));
    let corner = |steps: &String| board(&after_card(steps)).view(30, 360, 215, 190).to_image();
    let corners: HashSet<_> = cards
        .iter()
        .chain(&rolls)
        .map(|s| corner(s).into_raw())
        .collect();
    assert_eq!(corners.len(), Card::ALL.len() + Direction::ALL.len());
}

#[test]
fn each_way_to_end_has_its_own_plaque_and_a_won_game_stays_won() {
    let playing = Scene::of(&record(CARD_DUE));
    let mut scenes = vec![
        playing.clone(),
        Scene::of(&record(STRANDED)),
        Scene::of(&record(FULL_GAME)),
    ];
    let winners = [None, Some(Side::Blueberry), Some(Side::Redington)];
    scenes.extend(winners.map(|winner| playing.clone().ended(winner)));
    let plaque = |scene| picture(scene).view(830, 30, 220, 90).to_image().into_raw();
    assert_eq!(
        scenes.iter().map(plaque).collect::<HashSet<_>>().len(),
        scenes.len()
    );
    assert!(picture(&scenes[1].clone().ended(None)) == picture(&scenes[1]));
}

#[test]
fn a_crop_of_three_percent_a_side_hides_nothing_that_changes() {
    for size in Size::ALL {
        let game = long_game(size, 7);
        let empty = board(&game.truncated(0));
        for steps in [game.steps().len() / 2, game.steps().len()] {
            for (x, y) in differences(&empty, &board(&game.truncated(steps))) {
                assert!(
                    (33..1067).contains(&x) && (21..679).contains(&y),
                    "{size}: {x}, {y}"
                );
            }
        }
    }
}

#[test]
fn boards_of_every_size_stay_within_the_size_limit_as_they_fill() {
    let mut games = vec![record(FULL_GAME)];
    for size in Size::ALL {
        games.extend((0..3).map(|seed| long_game(size, seed)));
    }
    assert!(
        games
            .iter()
            .any(|game| game.setup().size == Size::Thirteen && game.position().empty().len() < 10)
    );
    for game in games {
        let last_steps = game.steps().len() - 3..=game.steps().len();
        for steps in (0..game.steps().len()).step_by(11).chain(last_steps) {
            let moment = game.truncated(steps);
            let bytes = png(&Scene::of(&moment)).len();
            assert!(bytes <= 120_000, "{bytes} bytes for {moment}");
        }
    }
}

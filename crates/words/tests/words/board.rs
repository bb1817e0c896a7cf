//! Alt text, the text board and the listing.

use hexroutes_game::scene::Scene;
use hexroutes_game::{Cell, Cells, Side, Size};
use hexroutes_words::board::{alt_text, text_board, text_listing};

use crate::games::{CARD_DUE, FULL_GAME, STRANDED, after_card, long_game, record};

/// The cells on the line of a listing that starts with `subject`.
fn listed(listing: &str, subject: &str) -> Cells {
    let line = listing.lines().find_map(|line| line.strip_prefix(subject));
    line.unwrap()
        .split([' ', ',', '.'])
        .filter_map(|word| word.parse::<Cell>().ok())
        .collect()
}

#[test]
fn alt_text_tells_the_whole_position() {
    assert_eq!(
        alt_text(&Scene::of(&after_card("card storm,die 2"))),
        "HexRoutes board, 7 by 7. Redington to move. Last played by Blueberry: fleet c3, \
        blockade d3, drew Storm, rolled 2, d3 drifted to e3. Blueberry fleet: a3, b3, c3. \
        Redington fleet: e1, e2. Blueberry blockades: e3, d4. Redington blockades: b4. \
        Legal fleet cells: d1, f1, d2, f2, d3. Unused chance spots: f2, d4, e5, b6. \
        Cards left: Trade Winds, Sunken Treasure, Privateers, Kraken."
    );
}

#[test]
fn the_text_board_has_a_legend_for_the_marks_that_it_uses() {
    let expected = "\
```
  a b c d e f g
1 . . . + R + .
 2 . . . + R @ .
  3 B B B + b . .
   4 . r . b . . .
    5 . . . . * . .
     6 . * . . . . .
      7 . . . . . . .
        a b c d e f g
B Blueberry fleet, left to right
R Redington fleet, top to bottom
b r their blockades  . empty
+ legal fleet cell
* chance spot
@ legal chance spot
```
Redington to move.
Last played by Blueberry: fleet c3, blockade d3, drew Storm, rolled 2, d3 drifted to e3.
Spots under blockades: d4.
Cards left: Trade Winds, Sunken Treasure, Privateers, Kraken.";
    assert_eq!(
        text_board(&Scene::of(&after_card("card storm,die 2"))),
        expected
    );
}

#[test]
fn every_form_says_what_is_due_or_how_it_ended() {
    let playing = Scene::of(&record(CARD_DUE));
    for (scene, words) in [
        (playing.clone(), "Blueberry to draw a card."),
        (
            playing.clone().ended(None),
            "The match is over, with no result.",
        ),
        (
            playing.ended(Some(Side::Redington)),
            "The match is over: Redington has won.",
        ),
        (
            Scene::of(&after_card("card privateers")),
            "Blueberry to sink a rival blockade.",
        ),
        (
            Scene::of(&after_card("card winds,void")),
            "drew Trade Winds, ran out of time.",
        ),
        (
            Scene::of(&after_card("card kraken,void")),
            "sank d3. Redington's turn was void.",
        ),
        (
            Scene::of(&record(STRANDED)),
            "Redington has won: Blueberry is stranded.",
        ),
        (
            Scene::of(&record(FULL_GAME)),
            "Redington has won by completing a route.",
        ),
    ] {
        for text in [alt_text(&scene), text_board(&scene), text_listing(&scene)] {
            assert!(text.contains(words), "{text}");
        }
    }
}

#[test]
fn the_fullest_boards_are_complete_within_the_limits() {
    let mut fewest_empty = usize::MAX;
    for seed in 0..12 {
        let game = long_game(Size::Thirteen, seed);
        for steps in 0..=game.steps().len() {
            let moment = game.truncated(steps);
            let position = moment.position();
            let longest = ["fleet m12", "blockade m13"].map(|step| step.parse().unwrap());
            let scene = Scene::of(&moment).suggesting(&longest);
            let (diagram, listing) = (text_board(&scene), text_listing(&scene));
            assert!(alt_text(&scene).len() <= 1024, "{moment}");
            assert!(diagram.len() <= 1000 && listing.len() <= 1900, "{moment}");
            for (side, name) in Side::BOTH.into_iter().zip(["Blueberry", "Redington"]) {
                assert_eq!(
                    listed(&listing, &format!("{name} fleet:")),
                    position.fleet(side)
                );
                assert_eq!(
                    listed(&listing, &format!("{name} blockades:")),
                    position.blockades(side)
                );
            }
            let rows = diagram.lines().skip(2).take(13).map(|row| {
                assert!(row.len() < 40);
                row.split_whitespace()
                    .skip(1)
                    .collect::<String>()
                    .replace(['+', '*', '@', '!'], ".")
            });
            assert_eq!(rows.collect::<Vec<_>>().join("/"), position.to_string());
            fewest_empty = fewest_empty.min(position.empty().len());
        }
    }
    assert!(
        fewest_empty < 10,
        "the games were not crowded: {fewest_empty} empty"
    );
}

#[test]
fn the_listing_says_how_far_each_company_has_to_go() {
    let listing = text_listing(&Scene::of(&record("7 blueberry plain,fleet a3")));
    assert_eq!(
        listing,
        "\
HexRoutes board, 7 by 7.
Blueberry sails from column a to column g, Redington from row 1 to row 7.
Redington to move.
Last played by Blueberry: fleet a3.
Blueberry fleet: a3.
Redington fleet: none.
Blueberry blockades: none.
Redington blockades: none.
Legal fleet cells: a1, b1, c1, d1, e1, f1, g1.
Blueberry needs at least 6 more cells.
Redington needs at least 7 more cells."
    );
}

//! The tie-breaks against two chess events, whose figures are from chess-results.com by way of the
//! scalachess project. Chess has draws, so their points are counted in halves.

use super::*;

#[test]
fn sonneborn_berger_agrees_with_the_uzchess_cup_of_2025() {
    let published = [
        ("x222010211", 25.25),
        ("0x11202212", 22.5),
        ("01x1112122", 22.25),
        ("011x121211", 21.5),
        ("2011x21011", 20.5),
        ("12100x1112", 19.5),
        ("200111x112", 18.75),
        ("0010211x21", 16.5),
        ("11011110x1", 16.0),
        ("100110011x", 11.25),
    ];
    let totals = published.map(|(row, _)| row.chars().filter_map(|c| c.to_digit(10)).sum());
    for (row, figure) in published {
        let game = |(result, rival_total): (char, u32)| {
            let points = result.to_digit(10)?;
            Some(Encounter {
                points,
                rival_total,
            })
        };
        let games: Vec<Encounter> = row.chars().zip(totals).filter_map(game).collect();
        assert_eq!(f64::from(sonneborn_berger(&games)) / 4.0, figure, "{row}");
    }
}

#[test]
fn buchholz_agrees_with_the_top_of_the_womens_world_rapid_of_2024() {
    for (rivals, figure) in [
        ([12, 10, 8, 8, 12, 10, 14, 13, 16, 16, 15], 67.0),
        ([11, 14, 15, 12, 13, 16, 16, 16, 17, 16, 15], 80.5),
        ([12, 13, 12, 13, 10, 14, 15, 16, 16, 17, 16], 77.0),
        ([11, 13, 12, 15, 13, 16, 13, 10, 12, 13, 16], 72.0),
        ([10, 12, 12, 9, 13, 14, 10, 13, 14, 16, 16], 69.5),
        ([11, 10, 8, 14, 11, 13, 10, 15, 14, 14, 16], 68.0),
        ([8, 9, 12, 12, 10, 13, 16, 13, 16, 14, 12], 67.5),
    ] {
        let games = rivals.map(|rival_total| Encounter {
            points: 0,
            rival_total,
        });
        assert_eq!(f64::from(buchholz(&games)) / 2.0, figure);
    }
}

fn table(club: &Club) -> Vec<(usize, usize, u32, [u32; 2])> {
    let row = |each: &Standing| (each.place, each.seed.0, each.points, each.tie_breaks);
    club.cup.standings().iter().map(row).collect()
}

#[test]
fn a_league_goes_by_who_beat_whom_and_true_ties_share_a_place() {
    let with_upset = |players, upset: [usize; 2]| {
        let mut club = Club::begun(plan(Format::League, Pace::Day), players);
        club.play_out(favourite_wins);
        club.set_result(upset[0], upset[1]).unwrap();
        table(&club)
    };
    let by_head_to_head = [
        (1, 0, 2, [1, 3]),
        (2, 1, 2, [0, 2]),
        (3, 2, 1, [1, 1]),
        (4, 3, 1, [0, 2]),
    ];
    assert_eq!(with_upset(4, [3, 0]), by_head_to_head);
    assert_eq!(
        with_upset(3, [2, 0]),
        [0, 1, 2].map(|seed| (1, seed, 1, [1, 1]))
    );
}

#[test]
fn in_a_swiss_a_bye_is_a_point_that_adds_to_no_tie_break() {
    let mut club = Club::begun(plan(Format::Swiss, Pace::Day), 3);
    club.play_out(favourite_wins);
    // 0 beat 1 while 2 rested, and then 0 beat 2 while 1 rested.
    assert_eq!(
        table(&club),
        [(1, 0, 2, [2, 2]), (2, 1, 1, [2, 0]), (2, 2, 1, [2, 0])]
    );
}

//! Graphs of chances and ratings.

use hexroutes_render::RatingSeries;
use image::RgbImage;

use crate::pictures::{chances_png, decode, ratings_png};

const PALE_BLUE: [u8; 3] = [0xb2, 0xc4, 0xdc];
const PALE_RED: [u8; 3] = [0xf0, 0xc2, 0xa2];
const BLUE: [u8; 3] = [0x16, 0x32, 0x7c];

fn count(picture: &RgbImage, colour: [u8; 3]) -> f32 {
    picture.pixels().filter(|pixel| pixel.0 == colour).count() as f32
}

#[test]
fn each_company_holds_its_chance_of_the_area() {
    for (chances, expected) in [
        (&[0.8, 0.8, 0.8][..], 0.8),
        (&[0.0, 1.0], 0.5),
        (&[0.25], 0.25),
        (&[], 0.5),
        (&[f32::NAN, f32::NAN], 0.5),
        (&[7.0, f32::INFINITY], 1.0),
        (&[0.3; 2000], 0.3),
    ] {
        let picture = decode(&chances_png(chances, &[]));
        let (blue, red) = (count(&picture, PALE_BLUE), count(&picture, PALE_RED));
        assert!(
            (blue / (blue + red) - expected).abs() < 0.03,
            "{blue} to {red}, not {expected}"
        );
    }
}

#[test]
fn only_turns_that_were_played_are_marked() {
    let marking = |turns: &[usize]| chances_png(&[0.5, 0.6, 0.2], turns);
    assert!(marking(&[0, 3, usize::MAX]) == marking(&[]));
    assert!(marking(&[2]) != marking(&[]));
}

#[test]
fn any_run_of_ratings_is_plotted() {
    let rising = (0..200)
        .map(|game| 1200.0 + f64::from(game) * 4.0)
        .collect();
    for ratings in [
        vec![1500.0],
        vec![1500.0; 2],
        vec![-5.0, f64::NAN, 1e300],
        rising,
    ] {
        let series = RatingSeries {
            label: "Speed".into(),
            first_game: 0,
            ratings,
        };
        let picture = decode(&ratings_png(&[series]));
        let below_key = picture.enumerate_pixels().filter(|&(_, y, _)| y > 100);
        assert!(below_key.filter(|(_, _, pixel)| pixel.0 == BLUE).count() > 100);
    }
    assert_eq!(count(&decode(&ratings_png(&[])), BLUE), 0.0);
}

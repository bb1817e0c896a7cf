//! The animated GIF, played back as a viewer would.

use gif::{DecodeOptions, DisposalMethod, Frame, Repeat};
use hexroutes_game::scene::Scene;
use hexroutes_game::{Phase, Record, Size};
use hexroutes_words::board::caption;
use image::{Rgb, RgbImage};

use crate::games::{FULL_GAME, after_card, long_game, record};
use crate::pictures::{board, differences, picture};
use crate::renderer::RENDERER;

fn gif(game: &Record) -> Vec<u8> {
    RENDERER.gif(game, caption).unwrap()
}

/// Each frame, with what is on the screen once it is shown.
fn play(file: &[u8]) -> Vec<(Frame<'static>, RgbImage)> {
    let mut options = DecodeOptions::new();
    options.check_frame_consistency(true);
    let decoder = options.read_info(file).unwrap();
    assert_eq!(decoder.repeat(), Repeat::Infinite);
    let palette = decoder
        .global_palette()
        .unwrap()
        .as_chunks::<3>()
        .0
        .to_vec();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    let show = |frame: Frame<'static>| {
        assert_eq!(
            (&frame.palette, frame.dispose),
            (&None, DisposalMethod::Keep)
        );
        for (y, row) in (frame.top.into()..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (frame.left.into()..).zip(row) {
                if Some(index) != frame.transparent {
                    screen.put_pixel(x, y, Rgb(palette[usize::from(index)]));
                }
            }
        }
        (frame, screen.clone())
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

/// The game before each turn, and at the end.
fn moments(game: &Record) -> Vec<Record> {
    let mut moments: Vec<_> = (0..game.steps().len()).map(|n| game.truncated(n)).collect();
    moments.retain(|moment| moment.position().phase() == Phase::Fleet);
    moments.push(game.clone());
    moments
}

#[test]
fn a_game_of_thirty_turns_is_small_and_pauses_on_its_last_position() {
    let game = record(FULL_GAME);
    let file = gif(&game);
    assert!(file.len() <= 500_000, "{} bytes", file.len());
    let frames = play(&file);
    assert_eq!(frames.len(), 31);
    let ((last, screen), earlier) = frames.split_last().unwrap();
    assert!(*screen == board(&game));
    assert!(
        earlier
            .iter()
            .all(|(frame, _)| frame.delay * 2 <= last.delay)
    );
}

#[test]
fn each_frame_shows_its_turn_and_holds_only_what_changed() {
    let half_played = after_card("card kraken,void,void,fleet e3");
    for game in [long_game(Size::Seven, 3), half_played] {
        let (frames, moments) = (play(&gif(&game)), moments(&game));
        assert_eq!(frames.len(), moments.len());
        for ((_, screen), moment) in frames.iter().zip(&moments) {
            let still = picture(&Scene::of(moment).ended(None));
            let in_status_corner =
                |&(x, y): &(u32, u32)| x > 800 + y / 4 && y < 235 || x > 800 && y < 130;
            assert!(
                differences(screen, &still).iter().all(in_status_corner),
                "{moment}"
            );
        }
        for ((_, before), (frame, after)) in frames.iter().zip(&frames[1..]) {
            let held = frame
                .buffer
                .iter()
                .filter(|&&index| Some(index) != frame.transparent);
            assert_eq!(held.count(), differences(before, after).len());
        }
    }
}

#[test]
fn a_game_without_steps_is_one_frame_that_shows_its_own_variant() {
    let [plain, chance] =
        ["plain", "chance"].map(|variant| play(&gif(&record(&format!("13 redington {variant}")))));
    assert_eq!((plain.len(), chance.len()), (1, 1));
    assert!(plain[0].1 != chance[0].1);
}

#[test]
fn a_very_long_game_has_no_frames_for_void_turns_but_its_last() {
    let voids = ",void".repeat(6000);
    let game = record(&format!("7 blueberry plain{voids},fleet a1{voids}"));
    assert_eq!(play(&gif(&game)).len(), 3);
}

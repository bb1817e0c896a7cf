//! Dealt openings, whose steps are nobody's.

use hexroutes_game::Side;
use hexroutes_matches::*;

use crate::fixture::*;

const STEPS: &str = "fleet a2,fleet f1,fleet b2,blockade f3,fleet e2,blockade c3";

fn opening() -> DealtOpening {
    let steps = STEPS.split(',').map(|step| step.parse().unwrap());
    DealtOpening::new(Side::Blueberry, steps.collect())
}

fn dealt(rated: bool) -> Challenge {
    let mut challenge = challenge(Pace::Day);
    (challenge.terms.rated, challenge.terms.swap) = (rated, true);
    challenge.opening = Some(opening());
    challenge
}

#[test]
fn the_starter_moves_first_and_the_deal_cannot_be_swapped_or_taken_back() {
    let mut f = Fixture::accepted(&dealt(false));
    assert_eq!(
        f.game.record().to_string(),
        format!("7 blueberry plain,{STEPS}")
    );
    assert!(!f.game.terms().swap);
    assert_eq!(f.act(ANN, Action::Swap), Err(Refusal::NoSwap));
    f.play(&["c2 a7"]);
    assert_eq!(
        f.act(BOB, Action::AskTakeback),
        Err(Refusal::NothingToTakeBack)
    );
    f.act(ANN, Action::AskTakeback).unwrap();
    f.act(BOB, Action::AnswerTakeback { allow: true }).unwrap();
    assert_eq!(f.game.record().steps().len(), 6);
    assert_eq!(
        f.act(ANN, Action::AskTakeback),
        Err(Refusal::NothingToTakeBack)
    );
}

#[test]
fn redington_starts_from_the_mirror_image() {
    let mut challenge = dealt(false);
    challenge.terms.first = Some(Seat::Opponent);
    let game = Fixture::accepted(&challenge).game;
    assert_eq!(
        game.record().to_string(),
        "7 redington plain,fleet b1,fleet a6,fleet b2,blockade c6,fleet b5,blockade c3"
    );
    assert_eq!(game.seat_to_move(), Seat::Opponent);

    challenge.terms.first = Some(Seat::Challenger);
    challenge.opening = game.dealt_opening();
    assert_eq!(
        Fixture::accepted(&challenge).game.dealt_opening(),
        Some(opening())
    );
}

#[test]
fn dealt_turns_do_not_make_a_game_count() {
    let resigned_after = |turns: &[&str]| {
        let mut f = Fixture::accepted(&dealt(true));
        f.play(turns);
        f.act(BOB, Action::Resign).unwrap();
        let finished = f.game.finished().unwrap();
        (!finished.adds_to_totals, finished.pool.is_some())
    };
    let turns = [
        "a1 a7", "g1 b7", "b1 c7", "g2 d7", "c1 e7", "g3 f7", "a3 g7", "g4 a6",
    ];
    assert_eq!(resigned_after(&turns[..1]), (true, false));
    assert_eq!(resigned_after(&turns[..7]), (false, false));
    assert_eq!(resigned_after(&turns), (false, true));
}

#[test]
fn only_its_author_switches_a_challenge_and_only_once() {
    let mut f = Fixture::invited(&challenge(Pace::Day));
    let deal = || Action::Deal(opening());
    assert_eq!(f.act(BOB, deal()), Err(Refusal::NotTheChallenger));
    assert_eq!(f.act(ANN, deal()), Ok(vec![Event::Dealt]));
    assert_eq!(f.act(ANN, deal()), Err(Refusal::AlreadyDealt));

    let mut f = Fixture::playing(Pace::Day);
    assert_eq!(f.act(ANN, deal()), Err(Refusal::AlreadyAccepted));
}

//! Commands and the events that they cause.

use hexroutes_matches::*;

use crate::fixture::*;

#[test]
fn a_move_and_the_premove_that_answers_it_open_one_turn() {
    let mut f = Fixture::playing(Pace::Day);
    assert_eq!(
        f.act(BOB, Action::Premove("d1".parse().unwrap())),
        Ok(vec![])
    );
    let played = |seat, from_step, by| Event::Played {
        seat,
        from_step,
        by,
    };
    assert_eq!(
        f.act(ANN, typed("a4")).unwrap(),
        [
            played(Seat::Challenger, 0, PlayedBy::Player),
            Event::MoverChanged(Seat::Opponent),
            played(Seat::Opponent, 1, PlayedBy::Premove),
            Event::MoverChanged(Seat::Challenger),
            Event::TurnOpened,
            Event::ClockStopped,
        ]
    );
}

#[test]
fn a_premove_that_has_become_illegal_is_dropped() {
    let mut f = Fixture::playing(Pace::Day);
    f.act(BOB, Action::Premove("a1".parse().unwrap())).unwrap();
    assert!(
        f.act(ANN, typed("a1"))
            .unwrap()
            .contains(&Event::PremoveDropped(Seat::Opponent))
    );
    assert!(f.game.waits_for(Seat::Opponent));
}

#[test]
fn a_refused_or_repeated_request_changes_nothing() {
    let mut f = Fixture::playing(Pace::Day);
    let request = f.request(ANN, typed("a4"));
    f.apply(Command::Request(request.clone())).unwrap();
    f.act(ANN, Action::AskTakeback).unwrap();
    let before = f.game.clone();
    assert_eq!(f.apply(Command::Request(request)), Err(Refusal::Repeated));
    assert_eq!(f.act(ANN, typed("b4 g7")), Err(Refusal::NotYourTurn));
    assert_eq!(
        f.act(ANN, Action::AnswerTakeback { allow: true }),
        Err(Refusal::OwnTakeback)
    );
    assert_eq!(f.game, before);
}

#[test]
fn an_open_seat_goes_to_the_first_who_accepts() {
    let mut f = Fixture::invited(&Challenge {
        opponent: None,
        ..challenge(Pace::Day)
    });
    let accept = || Action::Accept(BySeat::default());
    assert_eq!(f.game.occupant(Seat::Opponent), Occupant::Open);
    assert_eq!(f.act(ANN, accept()), Err(Refusal::OwnChallenge));
    f.act(BOB, accept()).unwrap();
    assert_eq!(f.game.occupant(Seat::Opponent), Occupant::Person(BOB));
    assert_eq!(f.act(BOB, accept()), Err(Refusal::AlreadyAccepted));
}

#[test]
fn a_stored_match_comes_back_the_same() {
    let mut f = Fixture::playing(Pace::Day);
    f.play(&["a4", "d1"]);
    f.act(BOB, Action::Premove("d2 g7".parse().unwrap()))
        .unwrap();
    let json = serde_json::to_string(f.game.state()).unwrap();
    assert!(json.contains("fleet d2 blockade g7"));
    let restore = |players| {
        let (game, state) = (&f.game, serde_json::from_str(&json).unwrap());
        Match::restore(
            game.id(),
            BySeat(players),
            game.rematch_of(),
            game.record().clone(),
            state,
        )
    };
    assert_eq!(restore([Some(ANN), Some(BOB)]), f.game);
    assert_eq!(
        restore([Some(ANN), None]).occupant(Seat::Opponent),
        Occupant::Forgotten
    );
}

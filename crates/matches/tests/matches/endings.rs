//! Each way that a match ends, and whether it counts.

use hexroutes_matches::*;

use crate::fixture::*;

const RACE: [&str; 13] = [
    "a7", "a1", "b7 c7", "a2 g1", "c7 d7", "a3 g2", "d7 e7", "a4 g3", "e7 f7", "a5 g4", "f7 g7",
    "a6 g5", "g7",
];

fn rated() -> Fixture {
    let mut challenge = challenge(Pace::Day);
    challenge.terms.rated = true;
    Fixture::accepted(&challenge)
}

#[test]
fn a_route_wins_and_nothing_changes_the_result() {
    let mut f = rated();
    f.play(&RACE);
    assert_eq!(f.act(ANN, Action::Resign), Err(Refusal::Over));
    assert_eq!(f.apply(Command::Abandon(Reason::Moderator)), Ok(vec![]));
    assert_eq!(f.result(), Some((Some(Seat::Challenger), Reason::Route)));
    assert_eq!(f.game.finished().unwrap().pool, Some(Pool::Slow));
    assert_eq!(f.game.expires_at(), None);
}

#[test]
fn a_resignation_is_rated_once_both_have_had_four_turns() {
    for (turns, pool) in [(7, None), (8, Some(Pool::Slow))] {
        let mut f = rated();
        f.play(&RACE[..turns]);
        f.act(ANN, Action::Resign).unwrap();
        assert_eq!(f.result(), Some((Some(Seat::Opponent), Reason::Resigned)));
        assert_eq!(f.game.finished().unwrap().pool, pool);
    }
}

#[test]
fn three_voids_forfeit_to_a_rival_who_is_playing() {
    let mut f = Fixture::playing(Pace::Hour);
    f.play(&["a4", "d1"]);
    for turn in ["d2 g7", "d3 g6"] {
        f.time_out();
        f.play(&[turn]);
    }
    f.time_out();
    assert_eq!(f.result(), Some((Some(Seat::Opponent), Reason::Voids)));
}

#[test]
fn a_match_that_both_have_left_has_no_winner() {
    let mut f = rated();
    f.play(&["a4", "d1"]);
    for _ in 0..5 {
        f.time_out();
    }
    assert_eq!(f.result(), Some((None, Reason::Idle)));
    assert_eq!(f.game.ending().unwrap().rating, Some(RatingNote::Abandoned));
}

#[test]
fn a_ready_check_is_forfeited_only_in_the_middle_of_a_match() {
    let mut before = Fixture::invited(&challenge(Pace::TenSeconds));
    before.act(BOB, Action::Accept(BySeat::default())).unwrap();
    let mut during = Fixture::playing(Pace::TenSeconds);
    during
        .apply(Command::Pause(PauseCause::ServerOutage))
        .unwrap();
    during
        .apply(Command::Unpause(PauseCause::ServerOutage))
        .unwrap();
    for f in [&mut before, &mut during] {
        f.show();
        f.act(BOB, Action::Ready).unwrap();
        f.time_out();
    }
    assert_eq!(before.result(), Some((None, Reason::NotReady)));
    assert!(before.game.finished().is_none());
    assert_eq!(
        during.result(),
        Some((Some(Seat::Opponent), Reason::StayedAway))
    );
}

#[test]
fn an_unanswered_challenge_lapses_and_a_long_pause_abandons() {
    let mut f = Fixture::invited(&challenge(Pace::Day));
    f.time_out();
    assert_eq!(f.result(), Some((None, Reason::Lapsed)));

    let mut f = Fixture::playing(Pace::Day);
    f.apply(Command::Pause(PauseCause::ChannelGone)).unwrap();
    assert_eq!(f.game.expires_at(), Some(f.now + PAUSE_LIMIT));
    f.time_out();
    assert_eq!(f.result(), Some((None, Reason::ChannelUnavailable)));
}

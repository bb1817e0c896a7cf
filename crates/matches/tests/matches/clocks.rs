//! When a clock starts, and which moves are in time.

use std::time::Duration;

use hexroutes_game::Step;
use hexroutes_matches::time::{DAY, HOUR, SECOND};
use hexroutes_matches::*;

use crate::fixture::*;

const MOMENT: Duration = Duration::from_millis(1);

#[test]
fn a_clock_starts_when_its_own_board_is_first_shown() {
    let mut f = Fixture::playing(Pace::TenSeconds);
    let earlier_turn = f.game.turn();
    f.act(ANN, typed("a4")).unwrap();
    f.wait(HOUR);
    assert_eq!(f.apply(Command::Shown(earlier_turn, f.now)), Ok(vec![]));
    assert_eq!(f.game.timer(), None);

    f.show();
    f.wait(3 * SECOND);
    f.show();
    assert_eq!(f.time_left(), 7 * SECOND);
}

#[test]
fn a_move_is_judged_by_when_it_was_sent() {
    for (lateness, expected) in [(GRACE, Ok(())), (GRACE + MOMENT, Err(Refusal::SentLate))] {
        let mut f = Fixture::playing(Pace::TenSeconds);
        f.wait(10 * SECOND + lateness);
        let request = f.request(ANN, typed("a4"));
        f.wait(HOUR);
        assert_eq!(f.apply(Command::Request(request)).map(drop), expected);
    }
}

#[test]
fn a_speed_move_needs_a_board_that_may_have_been_seen() {
    let mut f = Fixture::playing(Pace::TenSeconds);
    f.act(ANN, typed("a4")).unwrap();
    let blind = f.request(BOB, typed("d1"));
    assert_eq!(
        f.apply(Command::Request(blind.clone())),
        Err(Refusal::BoardNotUp)
    );

    f.wait(SECOND);
    f.apply(Command::MaybeShown(f.game.turn(), f.now)).unwrap();
    assert_eq!(f.game.timer(), None);
    let sighted = f.request(BOB, typed("d1"));
    f.wait(SECOND);
    f.show();
    assert_eq!(f.apply(Command::Request(blind)), Err(Refusal::SentEarly));
    assert!(f.apply(Command::Request(sighted)).is_ok());
}

#[test]
fn a_clock_expires_once_and_not_early() {
    let mut f = Fixture::playing(Pace::Hour);
    let (clock, expiry) = (f.game.clock(), f.game.expires_at().unwrap());
    f.now = expiry - MOMENT;
    assert_eq!(f.apply(Command::Expire(clock)), Err(Refusal::Stale));
    f.now = expiry;
    f.apply(Command::Expire(clock)).unwrap();
    f.show();
    f.wait(DAY);
    assert_eq!(f.apply(Command::Expire(clock)), Err(Refusal::Stale));
    assert_eq!(f.game.record().steps(), [Step::Void]);
}

#[test]
fn a_move_for_a_voided_turn_is_not_played_in_the_next() {
    let mut f = Fixture::playing(Pace::Hour);
    let straggler = f.request(ANN, typed("a4"));
    f.time_out();
    f.play(&["d1"]);
    assert_eq!(f.apply(Command::Request(straggler)), Err(Refusal::SentLate));
}

#[test]
fn only_a_live_clock_or_an_overdue_one_stops_for_a_lost_board() {
    let cases = [
        (Pace::TenSeconds, SECOND, true),
        (Pace::TwoMinutes, SECOND, true),
        (Pace::Hour, SECOND, false),
        (Pace::Hour, 2 * HOUR, true),
    ];
    for (pace, elapsed, stops) in cases {
        let mut f = Fixture::playing(pace);
        f.wait(elapsed);
        f.apply(Command::Hidden).unwrap();
        assert_eq!(
            f.game.timer().is_none(),
            stops,
            "{pace:?} after {elapsed:?}"
        );
    }
}

#[test]
fn a_pause_holds_the_clock_until_its_own_cause_ends() {
    let mut f = Fixture::playing(Pace::Day);
    f.wait(10 * HOUR);
    f.apply(Command::Pause(PauseCause::ThreadLocked)).unwrap();
    f.show();
    assert_eq!(f.game.timer(), None);

    f.wait(3 * DAY);
    assert_eq!(
        f.apply(Command::Unpause(PauseCause::ServerOutage)),
        Err(Refusal::NotPaused)
    );
    f.apply(Command::Unpause(PauseCause::ThreadLocked)).unwrap();
    f.show();
    assert_eq!(f.time_left(), 14 * HOUR);
}

#[test]
fn a_match_with_no_clock_is_unrated_and_abandoned_after_thirty_idle_days() {
    let mut challenge = challenge(Pace::Unlimited);
    challenge.terms.rated = true;
    let mut f = Fixture::accepted(&challenge);
    assert!(!f.game.terms().rated);
    f.wait(29 * DAY);
    f.play(&["a4", "d1"]);
    assert_eq!(f.time_left(), 30 * DAY);
    f.time_out();
    assert_eq!(f.result(), Some((None, Reason::Idle)));
    assert_eq!(f.game.record().steps().len(), 2);
}

#[test]
fn each_pace_is_stored_by_its_code_and_has_its_pool() {
    let codes = |keep: fn(Pace) -> bool| {
        let kept = Pace::ALL.into_iter().filter(|&pace| keep(pace));
        kept.map(Pace::code).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        codes(|pace| pace.pool() == Pool::Speed),
        "10s 20s 30s 1m 3m+5s 10m+10s"
    );
    assert_eq!(
        codes(|pace| !pace.is_one_sitting()),
        "1h 8h 1d 3d 7d+1d none"
    );
    assert_eq!(codes(Pace::stands_still_when_quiet), "1h 8h");
    assert_eq!(codes(Pace::is_speed), "10s 20s 30s");
    for pace in Pace::ALL {
        assert_eq!(serde_json::to_value(pace).unwrap(), pace.code());
    }
}

#[test]
fn a_running_match_cannot_be_carried_off() {
    let mut f = Fixture::playing(Pace::Day);
    assert_eq!(f.act(ANN, Action::ResumeElsewhere), Err(Refusal::NotPaused));
}

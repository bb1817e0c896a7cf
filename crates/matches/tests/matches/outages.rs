//! Time lost to an outage is given back once, however the outage is reported.

use hexroutes_matches::time::{DAY, HOUR, MINUTE, SECOND, Timestamp};
use hexroutes_matches::*;

use crate::fixture::*;

fn outage(began_at: Timestamp, ended_at: Timestamp) -> Command {
    Command::Credit(Outage {
        began_at,
        ended_at,
        was_restart: false,
    })
}

#[test]
fn overlapping_outages_are_credited_in_full_in_any_order() {
    // A server is away from minute 0 to 65. Its shard is away twice, once running on past that.
    let spans = [(0, 65), (59, 60), (64, 70)];
    for order in [[0, 1, 2], [1, 0, 2], [2, 1, 0], [1, 2, 0]] {
        let mut f = Fixture::playing(Pace::Day);
        let start = f.now;
        for (from, to) in order.iter().chain(&order).map(|&index| spans[index]) {
            f.apply(outage(start + from * MINUTE, start + to * MINUTE))
                .unwrap();
        }
        assert_eq!(f.time_left(), DAY + 70 * MINUTE, "{order:?}");
    }
}

#[test]
fn an_outage_that_is_still_going_is_credited_as_it_grows() {
    let mut f = Fixture::playing(Pace::Day);
    for hours in 1..=3 {
        f.apply(outage(f.now, f.now + hours * HOUR)).unwrap();
    }
    assert_eq!(f.time_left(), DAY + 3 * HOUR);
}

#[test]
fn time_outside_the_turn_is_not_credited() {
    let mut f = Fixture::playing(Pace::Hour);
    f.apply(outage(f.now - HOUR, f.now + MINUTE)).unwrap();
    f.apply(outage(f.now + 2 * HOUR, f.now + 3 * HOUR)).unwrap();
    assert_eq!(f.time_left(), HOUR + MINUTE);
}

#[test]
fn an_outage_across_the_deadline_starts_the_turn_again() {
    for pace in [Pace::TwoMinutes, Pace::Hour] {
        let mut f = Fixture::playing(pace);
        let events = f.apply(outage(f.now + MINUTE, f.now + 2 * HOUR)).unwrap();
        assert!(events.contains(&Event::Restarted(RestartCause::Outage)));
        assert_eq!(
            events.contains(&Event::ReadyCheckOpened),
            pace.is_one_sitting()
        );
        assert_eq!(f.game.timer(), None);
    }
}

#[test]
fn any_restart_brings_a_speed_match_one_ready_check() {
    let mut f = Fixture::playing(Pace::ThirtySeconds);
    let restart = Command::Credit(Outage {
        began_at: f.now,
        ended_at: f.now + SECOND / 10,
        was_restart: true,
    });
    f.apply(restart.clone()).unwrap();
    assert_eq!(f.game.stage(), Stage::ReadyCheck(BySeat([false, false])));

    f.wait(SECOND);
    f.act(ANN, Action::Ready).unwrap();
    f.act(BOB, Action::Ready).unwrap();
    assert_eq!(f.apply(restart), Ok(vec![]));
}

#[test]
fn an_excused_deadline_forgives_the_voids_before_it() {
    let mut f = Fixture::playing(Pace::TenSeconds);
    f.play(&["a4", "d1"]);
    for turn in ["d2 g7", "d3 g6"] {
        assert!(!f.game.is_last_chance());
        f.time_out();
        f.play(&[turn]);
    }
    assert!(f.game.is_last_chance());

    f.now = f.game.expires_at().unwrap();
    f.apply(Command::Excuse(f.game.clock())).unwrap();
    f.act(ANN, Action::Ready).unwrap();
    f.act(BOB, Action::Ready).unwrap();
    f.show();
    f.time_out();
    assert_eq!(f.result(), None);
}

#[test]
fn a_pause_that_runs_out_in_an_outage_can_still_be_resumed() {
    let mut f = Fixture::playing(Pace::Day);
    f.apply(Command::Pause(PauseCause::ChannelGone)).unwrap();
    f.apply(outage(f.now, f.now + DAY)).unwrap();
    assert_eq!(f.game.expires_at(), Some(f.now + PAUSE_LIMIT));
    for _ in 0..2 {
        f.apply(outage(f.now + 2 * DAY, f.now + 9 * DAY)).unwrap();
        assert_eq!(f.game.expires_at(), Some(f.now + 10 * DAY));
    }
}

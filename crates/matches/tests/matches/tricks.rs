//! Deleting a board or locking a thread wins a player nothing.

use std::time::Duration;

use hexroutes_game::Step;
use hexroutes_matches::time::{DAY, HOUR, MINUTE, SECOND};
use hexroutes_matches::*;

use crate::fixture::*;

#[test]
fn a_deleted_board_comes_back_with_the_time_that_was_left() {
    let mut f = Fixture::playing(Pace::TenSeconds);
    for left in [7, 4, 1] {
        f.wait(3 * SECOND);
        f.apply(Command::Hidden).unwrap();
        f.show();
        assert_eq!(f.time_left(), left * SECOND);
    }
    f.apply(Command::Hidden).unwrap();
    f.play(&["a4"]);
    assert_eq!(f.time_left(), 10 * SECOND);
}

#[test]
fn nothing_done_after_the_deadline_saves_the_turn() {
    for pace in [Pace::TenSeconds, Pace::Day] {
        for trick in [Command::Hidden, Command::Pause(PauseCause::ThreadLocked)] {
            let mut f = Fixture::playing(pace);
            f.wait(f.time_left() + SECOND / 2);
            f.apply(trick).unwrap();
            f.wait(HOUR);
            assert!(f.act(ANN, typed("a4")).is_err());
            f.act(BOB, Action::Resume).unwrap();
            f.carry_on();
            assert_eq!(f.time_left(), Duration::ZERO);
            assert_eq!(f.act(ANN, typed("a4")), Err(Refusal::SentLate));
            f.time_out();
            assert_eq!(f.game.record().steps(), [Step::Void]);
        }
    }
}

#[test]
fn a_fault_found_only_at_the_deadline_gives_a_full_turn() {
    for found in [Command::FoundHidden, Command::Pause(PauseCause::CannotView)] {
        let mut f = Fixture::playing(Pace::Day);
        f.now = f.game.expires_at().unwrap();
        f.apply(found).unwrap();
        f.act(BOB, Action::Resume).unwrap();
        f.show();
        assert_eq!(f.time_left(), DAY);
    }
}

#[test]
fn a_lock_adds_no_time() {
    for pace in Pace::ALL {
        for length in [SECOND, 3 * DAY] {
            let mut f = Fixture::playing(pace);
            f.wait(f.time_left() - 2 * SECOND);
            f.lock_for(length);
            assert_eq!(f.time_left(), 2 * SECOND, "{pace:?} locked for {length:?}");
        }
    }
}

#[test]
fn a_brief_lock_does_not_start_a_ready_check_again() {
    let lock = |f: &mut Fixture, length| {
        f.apply(Command::Pause(PauseCause::ThreadLocked)).unwrap();
        f.wait(length);
        f.apply(Command::Unpause(PauseCause::ThreadLocked)).unwrap();
        f.show();
    };
    for (length, left, winner) in [(SECOND, MINUTE, Some(Seat::Opponent)), (HOUR, DAY, None)] {
        let mut f = Fixture::playing(Pace::TenSeconds);
        lock(&mut f, SECOND);
        f.act(BOB, Action::Ready).unwrap();
        f.wait(9 * MINUTE);
        lock(&mut f, length);
        assert_eq!(f.time_left(), left);
        f.time_out();
        assert_eq!(f.result().unwrap().0, winner);
    }
}

#[test]
fn deleting_a_ready_check_does_not_put_off_its_forfeit() {
    let mut f = Fixture::playing(Pace::TenSeconds);
    f.apply(Command::Pause(PauseCause::ChannelGone)).unwrap();
    f.act(BOB, Action::ResumeElsewhere).unwrap();
    f.show();
    f.wait(9 * MINUTE);
    f.apply(Command::Hidden).unwrap();
    f.show();
    assert_eq!(f.time_left(), MINUTE);
}

#[test]
fn a_game_is_empty_until_both_have_placed_a_piece() {
    for (turns, is_empty) in [(&[][..], true), (&["a4"], true), (&["a4", "d1"], false)] {
        let mut challenge = challenge(Pace::ThreeMinuteBank);
        challenge.terms.rated = true;
        let mut f = Fixture::accepted(&challenge);
        f.play(turns);
        f.time_out();
        let finished = f.game.finished().unwrap();
        assert_eq!(finished.adds_to_totals, !is_empty);
        assert_eq!(finished.pool.is_none(), is_empty);
    }
}

#[test]
fn resuming_while_the_rival_sleeps_wins_nothing() {
    let mut f = Fixture::playing(Pace::TenMinuteBank);
    f.play(&["a4", "d1"]);
    f.apply(Command::Pause(PauseCause::ChannelGone)).unwrap();
    f.wait(2 * DAY);
    f.act(BOB, Action::ResumeElsewhere).unwrap();
    // Whoever comes long after the other has pressed calls them back, with a new day to answer.
    for (player, awaited) in [(BOB, Seat::Challenger), (ANN, Seat::Opponent)] {
        f.wait(9 * HOUR);
        f.act(player, Action::Ready).unwrap();
        f.show();
        assert!(!f.game.is_playing() && f.game.waits_for(awaited));
        assert_eq!(f.time_left(), DAY);
    }

    let unanswered = f.game.clone();
    f.wait(9 * MINUTE);
    f.act(BOB, Action::Ready).unwrap();
    assert!(f.game.is_playing() && !f.game.is_long_ready_check());
    f.game = unanswered;
    f.time_out();
    let forfeit = (Some(Seat::Challenger), Reason::StayedAway);
    assert_eq!(f.result(), Some(forfeit));
}

#[test]
fn players_who_keep_missing_each_other_can_renew_a_press_and_have_a_week() {
    let mut f = Fixture::playing(Pace::TenSeconds);
    f.apply(Command::Pause(PauseCause::ChannelGone)).unwrap();
    f.wait(HOUR);
    f.act(BOB, Action::ResumeElsewhere).unwrap();
    for player in [ANN, BOB].repeat(4) {
        f.wait(20 * HOUR);
        f.act(player, Action::Ready).unwrap();
        f.show();
    }
    f.wait(20 * HOUR);
    let last_day = f.game.clone();
    f.act(BOB, Action::Ready).unwrap();
    f.act(ANN, Action::Ready).unwrap();
    assert!(f.game.is_playing());
    f.game = last_day;
    f.act(ANN, Action::Ready).unwrap();
    assert_eq!(f.result(), Some((None, Reason::Idle)));
}

//! Where a tournament's game, or one between strangers, differs from a friendly one.

use std::num::NonZeroU64;

use hexroutes_matches::ids::TournamentId;
use hexroutes_matches::time::{DAY, MINUTE};
use hexroutes_matches::tournament::GameResult;
use hexroutes_matches::*;

use crate::fixture::*;

fn tournament_game(pace: Pace) -> Fixture {
    let mut challenge = challenge(pace);
    challenge.terms.origin = Origin::Tournament(TournamentId(NonZeroU64::MIN));
    let mut f = Fixture::invited(&challenge);
    f.show();
    f
}

fn strangers(pace: Pace) -> Fixture {
    let mut seek = challenge(pace);
    (seek.opponent, seek.terms.origin) = (None, Origin::Seek { anywhere: true });
    seek.terms.rated = true;
    let mut f = Fixture::invited(&seek);
    let pair = Command::Pair {
        opponent: BOB,
        quiet: BySeat::default(),
        as_strangers: true,
    };
    f.apply(pair.clone()).unwrap();
    assert_eq!(f.apply(pair), Err(Refusal::AlreadyAccepted));
    f.carry_on();
    f
}

#[test]
fn missing_ready_loses_a_tournament_game() {
    let mut f = tournament_game(Pace::TenSeconds);
    f.act(BOB, Action::Ready).unwrap();
    assert!(f.game.is_last_chance());
    f.time_out();
    assert_eq!(
        GameResult::of(&f.game),
        Some(GameResult::RivalAbsent(Seat::Opponent))
    );

    let mut f = tournament_game(Pace::TenSeconds);
    f.time_out();
    assert_eq!(GameResult::of(&f.game), Some(GameResult::BothAbsent));
}

#[test]
fn only_the_first_turn_loses_a_tournament_game_at_once() {
    for (turns, result) in [
        (0, Some(GameResult::RivalAbsent(Seat::Opponent))),
        (1, Some(GameResult::RivalAbsent(Seat::Challenger))),
        (2, None),
    ] {
        let mut f = tournament_game(Pace::Day);
        f.play(&["a7", "a1"][..turns]);
        f.time_out();
        assert_eq!(GameResult::of(&f.game), result, "after {turns} turns");
    }
}

#[test]
fn backing_out_of_a_tournament_game_loses_it() {
    let mut f = tournament_game(Pace::TenSeconds);
    f.act(ANN, Action::Resign).unwrap();
    assert_eq!(
        GameResult::of(&f.game),
        Some(GameResult::Walkover(Seat::Opponent))
    );
}

#[test]
fn a_paused_game_holds_up_a_quick_round_for_minutes_only() {
    for (pace, limit) in [(Pace::TenSeconds, 10 * MINUTE), (Pace::Day, 7 * DAY)] {
        let mut f = tournament_game(pace);
        f.carry_on();
        f.apply(Command::Pause(PauseCause::ThreadLocked)).unwrap();
        assert_eq!(f.game.expires_at(), Some(f.now + limit));
        f.time_out();
        assert_eq!(GameResult::of(&f.game), Some(GameResult::Abandoned));
    }
}

#[test]
fn there_are_no_takebacks() {
    for mut f in [tournament_game(Pace::Day), strangers(Pace::Unlimited)] {
        f.play(&["a7"]);
        assert_eq!(f.act(ANN, Action::AskTakeback), Err(Refusal::NoTakebacks));
    }
}

#[test]
fn a_stranger_who_stays_out_of_reach_forfeits_in_their_own_pool() {
    let mut f = strangers(Pace::Day);
    f.play(&["a7", "a1"]);
    f.apply(Command::Unreachable(Seat::Opponent, PauseCause::Rejected))
        .unwrap();
    f.time_out();
    assert_eq!(
        f.result(),
        Some((Some(Seat::Challenger), Reason::StayedAway))
    );
    let finished = f.game.finished().unwrap();
    assert_eq!(
        (finished.pool, finished.adds_to_totals),
        (Some(Pool::Anywhere), false)
    );
}

#[test]
fn failing_to_resume_does_not_put_off_a_strangers_forfeit() {
    let mut f = strangers(Pace::TenSeconds);
    let lost = Command::Unreachable(Seat::Challenger, PauseCause::Rejected);
    f.apply(lost.clone()).unwrap();
    let expiry = f.game.expires_at();
    f.wait(9 * MINUTE);
    f.act(ANN, Action::Resume).unwrap();
    f.apply(lost).unwrap();
    assert_eq!(f.game.expires_at(), expiry);
}

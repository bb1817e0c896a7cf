//! Time banks.

use std::time::Duration;

use hexroutes_game::{Card, Deck, Direction};
use hexroutes_matches::time::{DAY, HOUR, MINUTE, SECOND};
use hexroutes_matches::*;

use crate::fixture::*;

fn banks(f: &Fixture) -> [u64; 2] {
    Seat::BOTH.map(|seat| f.game.bank(seat, f.now).unwrap().as_secs())
}

fn outage(f: &mut Fixture, length: Duration) {
    let began_at = f.now;
    f.wait(length);
    let outage = Outage {
        began_at,
        ended_at: f.now,
        was_restart: true,
    };
    for _ in 0..2 {
        f.apply(Command::Credit(outage)).unwrap();
    }
    f.carry_on();
}

#[test]
fn a_turn_costs_the_time_from_its_board_to_its_sending_and_earns_the_increment() {
    let mut f = Fixture::playing(Pace::ThreeMinuteBank);
    f.wait(20 * SECOND);
    let request = f.request(ANN, typed("a4"));
    f.wait(7 * SECOND);
    f.apply(Command::Request(request)).unwrap();
    f.wait(MINUTE);
    f.show();
    assert_eq!(banks(&f), [165, 180]);

    let premove = Action::Premove("b4 g7".parse().unwrap());
    f.act(ANN, premove).unwrap();
    f.wait(30 * SECOND);
    f.play(&["d1"]);
    assert_eq!(banks(&f), [170, 155]);
    assert_eq!(f.time_left(), 155 * SECOND);
}

#[test]
fn a_bank_follows_its_person_through_a_swap_and_a_takeback() {
    let mut challenge = challenge(Pace::ThreeMinuteBank);
    challenge.terms.swap = true;
    let mut f = Fixture::accepted(&challenge);
    f.play(&["a4"]);
    f.wait(MINUTE);
    f.act(BOB, Action::Swap).unwrap();
    f.show();
    assert_eq!(banks(&f), [185, 125]);

    f.play(&["d1"]);
    f.act(ANN, Action::AskTakeback).unwrap();
    f.wait(MINUTE);
    f.act(BOB, Action::AnswerTakeback { allow: true }).unwrap();
    assert_eq!(banks(&f), [185, 65]);
}

#[test]
fn a_takeback_removes_the_increments_of_both_turns_that_it_undoes() {
    let mut f = Fixture::playing(Pace::ThreeMinuteBank);
    f.play(&["a4", "d1"]);
    f.act(ANN, Action::AskTakeback).unwrap();
    f.act(BOB, Action::AnswerTakeback { allow: true }).unwrap();
    assert_eq!(banks(&f), [180, 180]);
}

#[test]
fn a_cards_choice_spends_the_bank() {
    struct Treasure;
    impl Chance for Treasure {
        fn draw(&self, _: Deck) -> Option<Card> {
            Some(Card::Treasure)
        }

        fn roll(&self) -> Direction {
            Direction::East
        }
    }
    let mut f = Fixture::accepted(&Challenge {
        chance: true,
        ..challenge(Pace::ThreeMinuteBank)
    });
    f.play(&["a6", "d1"]);
    f.wait(MINUTE);
    let onto_spot = Command::Request(f.request(ANN, typed("b6 g7")));
    let (now, chance) = (f.now, &Treasure);
    f.game.apply(&onto_spot, World { now, chance }).unwrap();
    f.show();
    assert_eq!(f.time_left(), 125 * SECOND);
    f.wait(MINUTE);
    f.play(&["g6"]);
    assert_eq!(banks(&f), [70, 185]);
}

#[test]
fn running_out_is_a_forfeit_that_needs_evidence() {
    let mut f = Fixture::playing(Pace::ThreeMinuteBank);
    f.wait(MINUTE);
    f.play(&["a4", "d1"]);
    assert!(f.game.is_last_chance());
    f.now = f.game.expires_at().unwrap();
    f.apply(Command::Excuse(f.game.clock())).unwrap();
    f.carry_on();
    assert_eq!(banks(&f), [125, 185]);

    f.time_out();
    assert_eq!(f.result(), Some((Some(Seat::Opponent), Reason::OutOfTime)));
    assert_eq!(f.game.record().steps().len(), 2);
}

#[test]
fn an_outage_costs_nothing_and_leaves_at_least_an_increment_if_it_hid_the_deadline() {
    let cases = [
        (Pace::ThreeMinuteBank, MINUTE, 10 * SECOND, 2 * MINUTE),
        (Pace::ThreeMinuteBank, MINUTE, HOUR, 2 * MINUTE),
        (Pace::ThreeMinuteBank, 179 * SECOND, HOUR, 5 * SECOND),
        (Pace::WeekBank, 4 * DAY, 9 * DAY, 3 * DAY),
        (Pace::WeekBank, 7 * DAY - MINUTE, HOUR, DAY),
    ];
    for (pace, used, length, left) in cases {
        let mut f = Fixture::playing(pace);
        f.wait(used);
        outage(&mut f, length);
        assert_eq!(f.time_left(), left, "{pace:?}, {used:?}, {length:?}");
    }
}

#[test]
fn no_pause_or_lost_board_refunds_a_bank() {
    let causes = [
        PauseCause::ThreadLocked,
        PauseCause::CannotPost,
        PauseCause::ServerOutage,
    ];
    let mut f = Fixture::playing(Pace::TenMinuteBank);
    for cause in causes {
        f.wait(MINUTE);
        f.apply(Command::Pause(cause)).unwrap();
        f.wait(HOUR);
        f.apply(Command::Unpause(cause)).unwrap();
        f.carry_on();
    }
    for loss in [Command::Hidden, Command::FoundHidden] {
        f.wait(MINUTE);
        f.apply(loss).unwrap();
        f.wait(HOUR);
        f.show();
    }
    assert_eq!(f.time_left(), 5 * MINUTE);
}

//! Signing up, checking in, and repeating.

use hexroutes_matches::time::{HOUR, MINUTE};

use super::*;

fn at(time: &str) -> Timestamp {
    Timestamp::from_millis(time.parse::<jiff::Timestamp>().unwrap().as_millisecond())
}

fn in_an_hour(pace: Pace) -> Plan {
    Plan {
        starts_at: Some(Club::OPENED_AT + HOUR),
        ..plan(Format::Swiss, pace)
    }
}

#[test]
fn only_those_who_check_in_are_seeded_and_by_rating() {
    let mut club = Club::signed_up(in_an_hour(Pace::Minute), 3);
    assert_eq!(
        club.cup.jobs().next(),
        Some((Job::CloseSignUp, club.now + 50 * MINUTE))
    );
    club.now = club.now + 50 * MINUTE;
    assert_eq!(
        club.apply(Command::CloseSignUp),
        Ok(vec![Event::CheckInOpened])
    );
    for number in [0, 2, 7] {
        club.apply(Command::Join(player(number))).unwrap();
    }
    let ratings = HashMap::from([(player(0), 1500), (player(2), 1500), (player(7), 1600)]);
    assert_eq!(
        club.apply(Command::Begin(ratings.clone())),
        Err(Refusal::Stale)
    );
    club.now = club.now + 10 * MINUTE;
    club.apply(Command::Begin(ratings)).unwrap();
    let seeded: Vec<_> = club
        .cup
        .entrants()
        .iter()
        .filter_map(|each| each.player)
        .collect();
    assert_eq!(seeded, [7, 0, 2].map(player));
}

#[test]
fn a_check_in_that_opens_late_still_lasts_two_minutes() {
    let mut club = Club::signed_up(in_an_hour(Pace::Minute), 2);
    club.now = club.now + 5 * HOUR;
    club.apply(Command::CloseSignUp).unwrap();
    assert_eq!(
        club.cup.jobs().next(),
        Some((Job::Begin, club.now + 2 * MINUTE))
    );
}

#[test]
fn start_waits_only_for_those_who_joined_long_ago() {
    let mut club = Club::signed_up(plan(Format::Swiss, Pace::Minute), 1);
    assert_eq!(club.apply(Command::Start), Err(Refusal::TooFewPlayers));
    club.now = club.now + HOUR;
    club.apply(Command::Join(player(1))).unwrap();
    assert_eq!(club.apply(Command::Start), Ok(vec![Event::CheckInOpened]));
    assert_eq!(club.apply(Command::Start), Err(Refusal::AlreadyStarted));
    assert_eq!(club.job(), None);
    club.apply(Command::Join(player(0))).unwrap();
    assert_eq!(club.job(), Some(Job::Begin));
}

#[test]
fn each_format_has_its_most_players() {
    for (format, most) in [
        (Format::League, 12),
        (Format::Swiss, 256),
        (Format::Knockout, 256),
    ] {
        let mut club = Club::signed_up(plan(format, Pace::Day), most);
        assert_eq!(club.apply(Command::Join(player(most))), Err(Refusal::Full));
        club.apply(Command::Leave(player(0))).unwrap();
        club.apply(Command::Join(player(most))).unwrap();
    }
}

#[test]
fn only_the_first_half_of_a_swiss_takes_latecomers_and_rejoining_earns_nothing() {
    let mut club = Club::begun(plan(Format::Swiss, Pace::Day), 8);
    club.play_round(favourite_wins);
    club.apply(Command::Join(player(8))).unwrap();
    club.apply(Command::Leave(player(7))).unwrap();
    club.play_round(favourite_wins);
    assert_eq!(
        club.apply(Command::Join(player(9))),
        Err(Refusal::EntryClosed)
    );
    club.apply(Command::Join(player(7))).unwrap();
    let rejoined = club
        .cup
        .standings()
        .into_iter()
        .find(|each| each.seed == Seed(7));
    assert_eq!(rejoined.unwrap().points, 0);
    for format in [Format::League, Format::Knockout] {
        let mut club = Club::begun(plan(format, Pace::Day), 4);
        assert_eq!(
            club.apply(Command::Join(player(4))),
            Err(Refusal::EntryClosed)
        );
    }
}

#[test]
fn a_series_keeps_its_time_of_day_and_its_day_of_the_month() {
    let series = |repeat, first| Series {
        repeat,
        zone: "Europe/Lisbon".into(),
        first_start: at(first),
        empty_editions: 0,
    };
    let weekly = series(Repeat::Weekly, "2027-03-26T20:00Z");
    assert_eq!(
        weekly.start_after(weekly.first_start),
        Some(at("2027-04-02T19:00Z"))
    );
    let monthly = series(Repeat::Monthly, "2027-12-31T20:00Z");
    assert_eq!(
        monthly.start_after(at("2028-02-01T00:00Z")),
        Some(at("2028-02-29T20:00Z"))
    );
    assert_eq!(
        monthly.start_after(at("2028-03-01T00:00Z")),
        Some(at("2028-03-31T19:00Z"))
    );
}

#[test]
fn a_series_that_nobody_joins_ends_and_a_cancelled_one_too() {
    let mut plan = in_an_hour(Pace::Day);
    plan.series = Some(Series {
        repeat: Repeat::Weekly,
        zone: "UTC".into(),
        first_start: plan.starts_at.unwrap(),
        empty_editions: 0,
    });
    let mut cancelled = Club::signed_up(plan.clone(), 2);
    cancelled.apply(Command::Cancel { by: ORGANISER }).unwrap();
    assert_eq!(cancelled.cup.jobs().next(), None);
    for edition in 1..=3 {
        let mut club = Club::signed_up(plan.clone(), 1);
        club.now = plan.starts_at.unwrap();
        club.apply(Command::CloseSignUp).unwrap();
        let events = club.apply(Command::Begin(HashMap::new()));
        assert_eq!(events, Ok(vec![Event::Ended(Finish::TooFewPlayers)]));
        assert_eq!(club.job(), (edition < 3).then_some(Job::MakeNextEdition));
        plan = club.cup.next_edition(club.now).unwrap();
        assert_eq!(plan.starts_at, Some(club.now + 7 * DAY));
    }
}

//! What players call the things in the game.

use std::time::Duration;

use hexroutes_game::{Card, Cell, Direction, Phase, Position, Side};
use hexroutes_matches::time::{DAY, HOUR, MINUTE};
use hexroutes_matches::{Pace, TimeControl};

use crate::{Message, message};

pub fn company(side: Side) -> Message {
    match side {
        Side::Blueberry => message!("company-blueberry"),
        Side::Redington => message!("company-redington"),
    }
}

/// The emblems differ in shape as well as in colour.
pub const fn emblem(side: Side) -> &'static str {
    match side {
        Side::Blueberry => "🔵",
        Side::Redington => "🟥",
    }
}

/// Such as `left to right`.
pub fn course(side: Side) -> Message {
    match side {
        Side::Blueberry => message!("course-blueberry"),
        Side::Redington => message!("course-redington"),
    }
}

/// Where the mover's first piece goes, such as `the left side (a1 to a7)`.
pub fn home_side(position: &Position) -> Message {
    let span = position.size().span();
    match position.mover() {
        Side::Blueberry => message!("home-blueberry", last = format!("a{span}")),
        Side::Redington => {
            let last = format!("{}1", Cell::column_letter(span - 1));
            message!("home-redington", last)
        }
    }
}

pub fn card(card: Card) -> Message {
    match card {
        Card::Winds => message!("card-winds"),
        Card::Treasure => message!("card-treasure"),
        Card::Privateers => message!("card-privateers"),
        Card::Storm => message!("card-storm"),
        Card::Kraken => message!("card-kraken"),
    }
}

pub fn card_effect(card: Card) -> Message {
    match card {
        Card::Winds => message!("picture-winds-effect"),
        Card::Treasure => message!("picture-treasure-effect"),
        Card::Privateers => message!("picture-privateers-effect"),
        Card::Storm => message!("picture-storm-effect"),
        Card::Kraken => message!("picture-kraken-effect"),
    }
}

pub fn direction(direction: Direction) -> Message {
    match direction {
        Direction::NorthEast => message!("direction-north-east"),
        Direction::East => message!("direction-east"),
        Direction::SouthEast => message!("direction-south-east"),
        Direction::SouthWest => message!("direction-south-west"),
        Direction::West => message!("direction-west"),
        Direction::NorthWest => message!("direction-north-west"),
    }
}

/// A time in its largest whole unit, such as `1 day` or `10 seconds`.
pub fn duration(time: Duration) -> Message {
    let in_units = |unit: Duration| time.as_secs() / unit.as_secs();
    if time >= DAY {
        message!("duration-days", count = in_units(DAY))
    } else if time >= HOUR {
        message!("duration-hours", count = in_units(HOUR))
    } else if time >= MINUTE {
        message!("duration-minutes", count = in_units(MINUTE))
    } else {
        message!("duration-seconds", count = time.as_secs())
    }
}

/// What is left on a clock, such as `2:41` or `6 days 23 hours`.
pub fn time_left(time: Duration) -> Message {
    let seconds = time.as_secs();
    if time < HOUR {
        let (minutes, seconds) = (seconds / 60, format!("{:02}", seconds % 60));
        return message!("time-left-short", minutes, seconds);
    }
    let (unit, next_unit) = if time < DAY {
        (HOUR, MINUTE)
    } else {
        (DAY, HOUR)
    };
    let rest = Duration::from_secs(seconds % unit.as_secs());
    if rest < next_unit {
        duration(time)
    } else {
        message!(
            "time-left-long",
            most = duration(time),
            rest = duration(rest)
        )
    }
}

/// Such as `1 day a turn`.
pub fn pace(pace: Pace) -> Message {
    match pace.control() {
        TimeControl::PerTurn(time) => message!("pace-per-turn", time = duration(time)),
        TimeControl::Bank { initial, increment } => message!(
            "pace-bank",
            initial = duration(initial),
            increment = duration(increment)
        ),
        TimeControl::Unlimited => message!("pace-unlimited"),
    }
}

/// The `$choice` selector of a phase in which a card leaves the mover a choice.
pub const fn card_choice(phase: Phase) -> Option<&'static str> {
    match phase {
        Phase::ExtraFleet => Some("fleet"),
        Phase::ExtraBlockade => Some("blockade"),
        Phase::Sink => Some("sink"),
        _ => None,
    }
}

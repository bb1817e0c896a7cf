//! What players call the things in the game.

use std::time::Duration;

use hexroutes_game::{Card, Cell, Direction, Phase, Position, Side};
use hexroutes_matches::time::{DAY, HOUR, MINUTE};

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

/// The `$choice` selector of a phase in which a card leaves the mover a choice.
pub const fn card_choice(phase: Phase) -> Option<&'static str> {
    match phase {
        Phase::ExtraFleet => Some("fleet"),
        Phase::ExtraBlockade => Some("blockade"),
        Phase::Sink => Some("sink"),
        _ => None,
    }
}

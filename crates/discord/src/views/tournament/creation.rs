//! The answer to `/tournament create`.

use hexroutes_matches::tournament::{BadPlan, Format, Plan};
use hexroutes_words::{Message, message};
use serenity::all::Permissions;

use super::name;
use crate::start_time::BadStart;
use crate::views::markup;
use crate::{Tournament, permissions};

pub fn created(tournament: &Tournament, can_attach: bool) -> Message {
    let name = name(tournament);
    let answer = match tournament.plan().starts_at.map(markup::weekday_and_time) {
        Some(date) => message!("plan-made-for", name, date),
        None => message!("plan-made", name),
    };
    if can_attach {
        return answer;
    }
    let permissions = permissions::names(Permissions::ATTACH_FILES);
    answer.followed_by(message!("challenge-text-boards", permissions))
}

pub fn bad_plan(why: BadPlan) -> Message {
    match why {
        BadPlan::NoName => message!("plan-no-name"),
        BadPlan::NameTooLong => message!("plan-name-too-long", most = Plan::MAX_NAME_CHARS),
        BadPlan::NoClock => message!("plan-no-clock"),
        BadPlan::RoundsAreFixed(format) => {
            message!("plan-rounds-fixed", league = format == Format::League)
        }
        BadPlan::RoundsOutOfRange => message!("plan-rounds-range", most = Plan::MAX_ROUNDS),
        BadPlan::StartInThePast => message!("plan-start-past"),
        BadPlan::StartTooFar => message!("plan-start-too-far"),
    }
}

pub const fn bad_start(why: BadStart) -> Message {
    match why {
        BadStart::NotUnderstood => message!("start-not-understood"),
        BadStart::Now => message!("start-now"),
        BadStart::AmbiguousDate => message!("start-ambiguous-date"),
        BadStart::AmbiguousHours => message!("start-ambiguous-hours"),
        BadStart::NoSuchDate => message!("start-no-such-date"),
        BadStart::WrongWeekday => message!("start-wrong-weekday"),
        BadStart::NoTime => message!("start-no-time"),
        BadStart::NoSuchTime => message!("start-no-such-time"),
        BadStart::NoZone => message!("start-no-zone"),
        BadStart::SkippedByClocks => message!("start-skipped"),
    }
}

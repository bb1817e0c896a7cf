//! Phrases that many messages share.

use std::fmt::Display;
use std::time::Duration;

use crate::MatchView;
use hexroutes_game::{Cell, Cells, Position, Side, Step};
use hexroutes_matches::Seat;
use hexroutes_matches::ids::{ChannelId, PlayerId};
use hexroutes_matches::time::{DAY, HOUR, MINUTE, SECOND, Timestamp};

/// Discord fills in the name, so no name of anyone's can ever format or ping.
pub fn mention(player: PlayerId) -> String {
    format!("<@{player}>")
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// Whoever is in a seat, as a name that fits anywhere in a sentence.
pub fn who(game: &MatchView, seat: Seat) -> String {
    match (game.player(seat), game.terms().computer_level) {
        (Some(player), _) => mention(player),
        (None, Some(level)) if game.is_computer(seat) => format!("Computer (level {level})"),
        _ => "Former player".to_owned(),
    }
}

/// They differ in shape as well as colour.
pub const fn emblem(side: Side) -> &'static str {
    match side {
        Side::Blueberry => "🔵",
        Side::Redington => "🟥",
    }
}

pub fn with_emblem(game: &MatchView, seat: Seat) -> String {
    format!("{} {}", emblem(game.side_of(seat)), who(game, seat))
}

pub const fn course(side: Side) -> &'static str {
    match side {
        Side::Blueberry => "left to right",
        Side::Redington => "top to bottom",
    }
}

pub fn home_side(position: &Position) -> String {
    let span = position.size().span();
    match position.mover() {
        Side::Blueberry => format!("the left side (a1 to a{span})"),
        Side::Redington => format!("the top row (a1 to {}1)", Cell::column_letter(span - 1)),
    }
}

/// Such as `1 day` or `10 seconds`.
pub fn span(time: Duration) -> String {
    let units = [(DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")];
    let (unit, name) = units
        .into_iter()
        .find(|&(unit, _)| time >= unit)
        .unwrap_or((SECOND, "second"));
    count(time.as_secs() / unit.as_secs(), name)
}

pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = match noun {
        _ if number == "1" => "",
        "loss" | "match" => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

pub fn countdown(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.seconds())
}

pub fn date_and_time(moment: Timestamp) -> String {
    format!("<t:{}:f>", moment.seconds())
}

/// A link to the board, or to the challenge before there is one.
pub fn link(game: &MatchView) -> String {
    let server = game
        .server()
        .map_or("@me".to_owned(), |server| server.to_string());
    let outbound = game.view();
    let current = outbound.board.posted.or(outbound.invitation.posted);
    match current.filter(|_| outbound.board.pending_post().is_none()) {
        Some(posted) => format!(
            "https://discord.com/channels/{server}/{}/{}",
            posted.channel, posted.message
        ),
        None => format!("https://discord.com/channels/{server}/{}", game.channel()),
    }
}

/// Such as `a, b or c`.
pub fn series(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Cells to choose from, cut short if there are many.
pub fn choices(cells: Cells) -> String {
    const NAMED: usize = 13;
    let named = cells.into_iter().take(NAMED).map(|cell| cell.to_string());
    let others = cells.len().checked_sub(NAMED).filter(|&others| others > 0);
    series(
        named.chain(others.map(|others| format!("{others} more"))),
        "or",
    )
}

/// Steps as they follow `/move`.
pub fn typed(steps: &[Step]) -> String {
    let chosen = steps.iter().filter(|step| step.cell().is_some());
    chosen.map(Step::to_string).collect::<Vec<_>>().join(" ")
}

pub fn move_line(steps: &[Step]) -> String {
    format!("`/move {}`", typed(steps))
}

//! A server's tables of ratings and wins.

use hexroutes_matches::ids::{PlayerId, ServerId};
use hexroutes_service::players::leaderboard::{Measure, Ranking, SHOWN, Standing, Table};
use hexroutes_service::players::ratings::Pool;
use hexroutes_words::{Message, Value, list, message};

use super::{markup, players, standings};
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::names::Names;

const MAX_UNLISTED_SHOWN: usize = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Everyone,
    Member,
    /// A member whom a moderator has taken off the tables.
    Unlisted,
}

pub fn empty(only: Option<Ranking>) -> Message {
    match only {
        Some(Ranking::Ratings) => message!("leaderboard-no-ratings"),
        Some(Ranking::Month) => message!("leaderboard-month-empty"),
        Some(Ranking::Wins) | None => message!("leaderboard-empty"),
    }
}

/// Each table is cut to as many rows as let them all fit in one message.
pub fn tables(server: ServerId, tables: &[Table], names: &Names, reader: Reader) -> MessageContent {
    let text = (1..=SHOWN)
        .rev()
        .map(|rows| text(server, tables, names, reader, rows))
        .find(|text| text.chars().count() <= MAX_CONTENT_CHARS);
    MessageContent::new(text.unwrap_or_default())
}

fn text(server: ServerId, tables: &[Table], names: &Names, reader: Reader, rows: usize) -> String {
    let mut lines: Vec<Value> = Vec::new();
    let mut has_provisional = false;
    for table in tables {
        let row =
            |standing: &Standing| row(table, standing, names.get(Some(server), standing.player));
        let top = &table.top[..rows.min(table.top.len())];
        lines.push(heading(table).into());
        lines.extend(top.iter().map(|standing| row(standing).into()));
        if reader == Reader::Member {
            let own_place = match table.own {
                Some(own) if top.contains(&own) => {
                    message!("leaderboard-own-place", place = own.place)
                }
                Some(own) => message!("leaderboard-own-row", row = row(&own)),
                None => match table.measure {
                    Measure::Rating(_) => message!("leaderboard-not-rated"),
                    Measure::Wins => message!("leaderboard-not-played"),
                    Measure::WinsSince(_) => message!("leaderboard-no-win-this-month"),
                },
            };
            lines.push(own_place.into());
        }
        has_provisional |= (top.iter().chain(&table.own)).any(|shown| shown.is_provisional);
    }
    if has_provisional {
        lines.push(message!("standings-provisional").into());
    }
    if tables.iter().any(|table| table.top.len() > rows) {
        lines.push(message!("leaderboard-cut", count = SHOWN).into());
    }
    if reader == Reader::Unlisted {
        lines.push(message!("leaderboard-unlisted").into());
    }
    markup::lines(lines)
}

fn heading(table: &Table) -> Message {
    match table.measure {
        Measure::Rating(Pool::Speed) => message!("leaderboard-speed"),
        Measure::Rating(_) => message!("leaderboard-slow"),
        Measure::Wins => message!("leaderboard-wins"),
        Measure::WinsSince(since) => {
            message!("leaderboard-month", since = markup::date_and_time(since))
        }
    }
}

fn row(table: &Table, standing: &Standing, name: Option<&str>) -> String {
    let points = match table.measure {
        Measure::Rating(_) => standings::rating(standing.points, standing.is_provisional),
        Measure::Wins | Measure::WinsSince(_) => standings::wins(standing.points).into(),
    };
    let player = players::listed(standing.player, name);
    format!("`{:>2}` {player} **{points}**", standing.place)
}

pub fn unlisted(server: ServerId, members: &[PlayerId], names: &Names) -> Message {
    if members.is_empty() {
        return message!("tables-none-off");
    }
    let mut shown: Vec<Value> = (members.iter().take(MAX_UNLISTED_SHOWN))
        .map(|&player| players::listed(player, names.get(Some(server), player)))
        .collect();
    if members.len() > shown.len() {
        shown.push(message!("tables-more", count = members.len() - shown.len()).into());
    }
    message!("tables-off", members = list::and(shown))
}

//! Profiles and leaderboards.

use hexroutes_matches::ids::PlayerId;
use hexroutes_service::players::leaderboard::{Standing, Table};
use hexroutes_service::players::profile::{Profile, RatingHistory, Tally};
use hexroutes_service::players::ratings::Pool;
use hexroutes_words::{Message, Value, list, message};

use super::markup::{self, mention};
use crate::content::MessageContent;

pub const OWN_PROFILE_ONLY: Message = message!("profile-own-only");

pub const fn pool_name(pool: Pool) -> Message {
    match pool {
        Pool::Speed => message!("pool-speed"),
        Pool::Slow => message!("pool-slow"),
    }
}

fn wins(count: i64) -> Message {
    message!("standings-wins", count)
}

fn losses(count: i64) -> Message {
    message!("standings-losses", count)
}

fn tally(tally: Tally) -> Value {
    list::commas([wins(tally.wins), losses(tally.losses)])
}

fn rating(points: i64, is_provisional: bool) -> String {
    let mark = if is_provisional { "?" } else { "" };
    format!("{points}{mark}")
}

pub fn profile(player: PlayerId, profile: &Profile, chart: Option<Vec<u8>>) -> MessageContent {
    let mut lines = vec![message!("profile-title", player = mention(player))];
    if profile.total != Tally::default() {
        let streak = if profile.streak > 0 {
            wins(profile.streak)
        } else {
            losses(-profile.streak)
        };
        lines.push(message!(
            "profile-total",
            tally = tally(profile.total),
            streak
        ));
    }
    for &(rival, score) in &profile.rivals {
        let (rival, tally) = (mention(rival), tally(score));
        lines.push(message!("profile-rival", rival, tally));
    }
    for &(level, score) in &profile.computer_levels {
        lines.push(message!("profile-computer", level, tally = tally(score)));
    }
    let ratings = &profile.ratings;
    lines.extend(ratings.iter().map(rating_line));
    if ratings.iter().any(|history| history.now.is_provisional()) {
        lines.push(message!("standings-provisional"));
    }
    if lines.len() == 1 {
        lines.push(message!("profile-empty"));
    }
    let alt_text = message!("profile-chart-alt");
    MessageContent::new(markup::lines(lines)).illustrated("ratings.png", chart, alt_text)
}

fn rating_line(history: &RatingHistory) -> Message {
    let rating = rating(history.now.points().into(), history.now.is_provisional());
    let games = history.now.games;
    match history.pool {
        Pool::Speed => message!("profile-speed-rating", rating, games),
        Pool::Slow => message!("profile-slow-rating", rating, games),
    }
}

pub fn leaderboard(tables: &[Table]) -> MessageContent {
    if tables.is_empty() {
        return MessageContent::new(message!("leaderboard-empty"));
    }
    let mut lines: Vec<Value> = Vec::new();
    for table in tables {
        let heading = match table.pool {
            Some(Pool::Speed) => message!("leaderboard-speed"),
            Some(Pool::Slow) => message!("leaderboard-slow"),
            None => message!("leaderboard-wins"),
        };
        let own_place = match table.own {
            Some(own) if table.top.contains(&own) => {
                message!("leaderboard-own-place", place = own.place)
            }
            Some(own) => message!("leaderboard-own-row", row = row(table, &own)),
            None => message!("leaderboard-no-place"),
        };
        lines.push(heading.into());
        lines.extend(table.top.iter().map(|standing| row(table, standing).into()));
        lines.push(own_place.into());
    }
    let mut shown = tables
        .iter()
        .flat_map(|table| table.top.iter().chain(&table.own));
    if shown.any(|standing| standing.is_provisional) {
        lines.push(message!("standings-provisional").into());
    }
    MessageContent::new(markup::lines(lines))
}

fn row(table: &Table, standing: &Standing) -> String {
    let points = match table.pool {
        Some(_) => rating(standing.points, standing.is_provisional),
        None => wins(standing.points).into(),
    };
    let player = mention(standing.player);
    format!("`{:>2}` {player} **{points}**", standing.place)
}

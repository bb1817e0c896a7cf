//! Profiles.

use hexroutes_matches::ids::{PlayerId, ServerId};
use hexroutes_service::players::profile::{Profile, RatingHistory, Tally, Title};
use hexroutes_service::players::ratings::Pool;
use hexroutes_words::{Message, Value, list, message};

use super::{markup, players};
use crate::content::MessageContent;
use crate::names::Names;

const MAX_TITLES: usize = 6;

pub const OWN_PROFILE_ONLY: Message = message!("profile-own-only");

pub const fn pool_name(pool: Pool) -> Message {
    match pool {
        Pool::Speed => message!("pool-speed"),
        Pool::Slow => message!("pool-slow"),
        Pool::Anywhere => message!("pool-anywhere"),
    }
}

pub fn wins(count: i64) -> Message {
    message!("standings-wins", count)
}

fn losses(count: i64) -> Message {
    message!("standings-losses", count)
}

fn tally(tally: Tally) -> Value {
    list::commas([wins(tally.wins), losses(tally.losses)])
}

pub fn rating(points: i64, is_provisional: bool) -> String {
    let mark = if is_provisional { "?" } else { "" };
    format!("{points}{mark}")
}

pub fn profile(
    server: Option<ServerId>,
    player: PlayerId,
    profile: &Profile,
    names: &Names,
    chart: Option<Vec<u8>>,
) -> MessageContent {
    let listed = |player| players::listed(player, names.get(server, player));
    let mut lines = vec![message!("profile-title", player = listed(player))];
    lines.extend(profile.titles.iter().take(MAX_TITLES).map(title_line));
    if profile.titles.len() > MAX_TITLES {
        lines.push(message!(
            "profile-more-titles",
            count = profile.titles.len() - MAX_TITLES
        ));
    }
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
        let (rival, tally) = (listed(rival), tally(score));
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

fn title_line(title: &Title) -> Message {
    let (name, date) = (markup::name(&title.tournament), markup::date(title.won_at));
    message!("profile-podium", place = title.place, name, date)
}

fn rating_line(history: &RatingHistory) -> Message {
    let rating = rating(history.now.points().into(), history.now.is_provisional());
    let games = history.now.games;
    match history.pool {
        Pool::Speed => message!("profile-speed-rating", rating, games),
        Pool::Slow => message!("profile-slow-rating", rating, games),
        Pool::Anywhere => message!("profile-anywhere-rating", rating, games),
    }
}

//! Profiles and leaderboards.

use super::words::{self, count, mention};
use crate::content::MessageContent;
use hexroutes_matches::ids::PlayerId;
use hexroutes_service::players::leaderboard::{Standing, Table};
use hexroutes_service::players::profile::{Profile, Tally};
use hexroutes_service::players::ratings::Pool;

const PROVISIONAL_NOTE: &str =
    "-# ? marks a provisional rating, which ranks below settled ones until more games are played.";
pub const OWN_PROFILE_ONLY: &str = "In a DM I can only show your own games against the computer.";

pub const fn pool_name(pool: Pool) -> &'static str {
    match pool {
        Pool::Speed => "Speed",
        Pool::Slow => "Slower",
    }
}

fn tally(tally: Tally) -> String {
    format!(
        "{}, {}",
        count(tally.wins, "win"),
        count(tally.losses, "loss")
    )
}

pub fn profile(player: PlayerId, profile: &Profile, chart: Option<Vec<u8>>) -> MessageContent {
    let mut lines = vec![format!("**Profile of** {}", mention(player))];
    if profile.total != Tally::default() {
        let streak = count(
            profile.streak.abs(),
            if profile.streak > 0 { "win" } else { "loss" },
        );
        lines.push(format!(
            "Against people: {} (streak: {streak})",
            tally(profile.total)
        ));
    }
    lines.extend(
        profile
            .rivals
            .iter()
            .map(|&(rival, score)| format!("- Against {}: {}", mention(rival), tally(score))),
    );
    lines.extend(
        profile
            .computer_levels
            .iter()
            .map(|&(level, score)| format!("Computer level {level}: {}", tally(score))),
    );
    let ratings = profile.ratings.iter().map(|history| {
        let mark = if history.now.is_provisional() {
            "?"
        } else {
            ""
        };
        format!(
            "{} games: rated **{}{mark}** after {}",
            pool_name(history.pool),
            history.now.points(),
            count(history.now.games, "game")
        )
    });
    lines.extend(ratings);
    if profile
        .ratings
        .iter()
        .any(|history| history.now.is_provisional())
    {
        lines.push(PROVISIONAL_NOTE.to_owned());
    }
    if lines.len() == 1 {
        lines.push("No finished matches here yet. Start one with `/challenge`.".to_owned());
    }
    MessageContent::new(lines.join("\n")).illustrated(
        "ratings.png",
        chart,
        "A chart of the rating after each rated game.",
    )
}

const fn heading(pool: Option<Pool>) -> &'static str {
    match pool {
        Some(Pool::Speed) => "**Ratings: Speed games** (up to 30 seconds a turn)",
        Some(Pool::Slow) => "**Ratings: Slower games** (from 2 minutes a turn)",
        None => "**Most wins** against people",
    }
}

pub fn leaderboard(tables: &[Table]) -> MessageContent {
    let mut lines = Vec::new();
    for table in tables {
        let line = |standing: &Standing| {
            let points = match table.pool {
                Some(_) => format!(
                    "{}{}",
                    standing.points,
                    if standing.is_provisional { "?" } else { "" }
                ),
                None => count(standing.points, "win"),
            };
            format!(
                "`{:>2}` {} **{points}**",
                standing.place,
                words::mention(standing.player)
            )
        };
        lines.push(heading(table.pool).to_owned());
        lines.extend(table.top.iter().map(line));
        lines.push(match table.own {
            Some(own) if table.top.contains(&own) => format!("-# Your place: {}", own.place),
            Some(own) => format!("Your place: {}", line(&own)),
            None => "-# You have no place here yet.".to_owned(),
        });
    }
    if tables
        .iter()
        .flat_map(|table| table.top.iter().chain(&table.own))
        .any(|standing| standing.is_provisional)
    {
        lines.push(PROVISIONAL_NOTE.to_owned());
    }
    if lines.is_empty() {
        lines.push(
            "No match between two people has been won here yet. Start one with `/challenge`."
                .to_owned(),
        );
    }
    MessageContent::new(lines.join("\n"))
}

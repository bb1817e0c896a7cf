//! The end of a match.

use serenity::all::{ButtonStyle, CreateButton};

use super::words::{self, who};
use crate::MatchView;
use crate::control::{Control, Press};
use hexroutes_matches::RatingChange;
use hexroutes_matches::{Ending, RatingNote, Reason, Seat};
use hexroutes_service::players::results::DAILY_RATED_GAMES;
use hexroutes_service::queries::spectators::Spectator;

/// Who won and why, in one line.
pub fn result(game: &MatchView, ending: &Ending) -> String {
    let loser = ending
        .winner
        .map(|winner| who(game, winner.rival()))
        .unwrap_or_default();
    let why = match ending.reason {
        Reason::Route => format!("they opened a route across the sea before {loser}"),
        Reason::Stranded => format!("{loser} is stranded, with nowhere to sail"),
        Reason::Resigned => format!("{loser} resigned"),
        Reason::Voids => format!("{loser} forfeits after three void turns in a row"),
        Reason::StayedAway => format!("{loser} forfeits by not coming back"),
        Reason::Idle => "play had stopped".to_owned(),
        Reason::ChannelUnavailable => "I could not post in its channel".to_owned(),
        Reason::Moderator => "a moderator ended it".to_owned(),
        Reason::BotRemoved => "I was removed from the server".to_owned(),
        Reason::BackedOut(Seat::Challenger) => format!("{} withdrew", who(game, Seat::Challenger)),
        Reason::BackedOut(Seat::Opponent) => format!("{} declined", who(game, Seat::Opponent)),
        Reason::Lapsed => "it lapsed with no answer".to_owned(),
        Reason::NotReady => "not everyone pressed Ready in time".to_owned(),
        Reason::NoRoom => "the channel is busy and I could not open a thread".to_owned(),
    };
    match ending.winner {
        Some(winner) => format!("🏆 {} **wins**: {why}.", words::with_emblem(game, winner)),
        None if game.has_begun() => {
            let players = Seat::BOTH.map(|seat| who(game, seat)).join(" and ");
            format!("The match between {players} is **abandoned**, with no result: {why}.")
        }
        None => format!("**Challenge called off**: {why}."),
    }
}

pub fn lines(game: &MatchView, ending: &Ending, spectators: &[Spectator]) -> Vec<String> {
    let rating = ending.rating.map(|note| rating(game, note));
    [
        Some(result(game, ending)),
        rating,
        predictions(game, ending, spectators),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn rating(game: &MatchView, note: RatingNote) -> String {
    let why = match note {
        RatingNote::Changed(changes) => {
            let line = |seat: Seat| {
                let RatingChange {
                    before,
                    after,
                    is_provisional,
                } = changes[seat as usize];
                let mark = if is_provisional { ", provisional" } else { "" };
                format!(
                    "{} is now rated **{after}** ({:+}{mark})",
                    who(game, seat),
                    after - before
                )
            };
            return Seat::BOTH.map(line).join("\n");
        }
        RatingNote::Computer => "games against the computer never count".to_owned(),
        RatingNote::Abandoned => "there was no result".to_owned(),
        RatingNote::EarlyResignation => {
            "it was resigned before each player's fourth turn".to_owned()
        }
        RatingNote::DailyLimit => {
            format!("this pair has had {DAILY_RATED_GAMES} rated games in 24 hours")
        }
    };
    format!("Unrated: {why}.")
}

fn predictions(game: &MatchView, ending: &Ending, spectators: &[Spectator]) -> Option<String> {
    const NAMED: usize = 10;
    let backers = |seat| {
        spectators
            .iter()
            .filter(move |spectator| spectator.prediction == Some(seat))
    };
    spectators
        .iter()
        .find_map(|spectator| spectator.prediction)?;
    let totals =
        Seat::BOTH.map(|seat| format!("{} for {}", backers(seat).count(), who(game, seat)));
    let right: Vec<String> = (ending.winner.into_iter().flat_map(backers).take(NAMED))
        .map(|s| words::mention(s.player))
        .collect();
    let credit = if right.is_empty() {
        String::new()
    } else {
        format!(" Well called, {}.", words::series(right, "and"))
    };
    Some(format!(
        "Spectators predicted: {}.{credit}",
        totals.join(", ")
    ))
}

pub fn buttons(game: &MatchView) -> Vec<CreateButton> {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    // A match that never began is not kept, so a button could do nothing.
    let mut buttons = Vec::from_iter(
        game.has_begun()
            .then(|| button(Press::Rematch, "Rematch", ButtonStyle::Primary)),
    );
    if !game.record().steps().is_empty() {
        buttons.push(button(Press::Replay, "Replay", ButtonStyle::Secondary));
        buttons.push(button(Press::Review, "Review", ButtonStyle::Secondary));
    }
    buttons
}

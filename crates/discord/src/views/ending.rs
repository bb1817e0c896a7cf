//! The end of a match.

use hexroutes_game::turn_log::Event;
use hexroutes_matches::tournament::GameResult;
use hexroutes_matches::{Ending, IDLE_LIMIT, Pace, RatingChange, RatingNote, Reason, Seat};
use hexroutes_service::players::results::DAILY_RATED_GAMES;
use hexroutes_service::queries::spectators::Spectator;
use hexroutes_words::{Message, Value, list, message, names};
use serenity::all::ButtonStyle::{Primary, Secondary};
use serenity::all::CreateButton;

use super::{markup, players};
use crate::MatchView;
use crate::control::{Control, Press, TournamentPress};

/// The most spectators that are named for predicting the winner.
const MAX_NAMED: usize = 10;

/// Who won and why, in one line.
pub fn result(game: &MatchView, ending: &Ending) -> Message {
    let (winner, loser) = match ending.winner {
        Some(seat) => (
            players::with_emblem(game, seat),
            players::name(game, seat.rival()),
        ),
        None => ("".into(), "".into()),
    };
    let (begun, players) = (game.has_begun(), players::both(game));
    match ending.reason {
        Reason::Route => message!("ending-route", winner, loser),
        Reason::Stranded => message!("ending-stranded", winner, loser),
        Reason::Claimed => message!("ending-claimed", winner, loser),
        Reason::OutOfTime => message!("ending-out-of-time", winner, loser),
        Reason::Resigned => message!("ending-resigned", winner, loser),
        Reason::Voids => message!("ending-voids", winner, loser),
        Reason::StayedAway => message!("ending-stayed-away", winner, loser),
        Reason::NoShow if ending.winner.is_none() => message!("ending-both-absent", players),
        Reason::NoShow => message!("ending-no-show", begun, winner, loser),
        Reason::Organiser => message!("ending-organiser", players),
        Reason::RivalFound => message!(
            "ending-rival-found",
            player = players::name(game, Seat::Challenger)
        ),
        Reason::Idle => idle(game),
        Reason::ChannelUnavailable => message!("ending-channel-unavailable", begun, players),
        Reason::Moderator => message!("ending-moderator", begun, players),
        Reason::BotRemoved => message!("ending-bot-removed", begun, players),
        Reason::NotReady => message!("ending-not-ready", begun, players),
        Reason::NoRoom => message!("ending-no-room", begun, players),
        Reason::BackedOut(seat @ Seat::Challenger) => {
            message!("ending-withdrawn", player = players::name(game, seat))
        }
        Reason::BackedOut(seat @ Seat::Opponent) => {
            message!("ending-declined", player = players::name(game, seat))
        }
        Reason::Lapsed => message!("ending-lapsed"),
    }
}

/// Who stopped playing.
fn idle(game: &MatchView) -> Message {
    let (begun, players) = (game.has_begun(), players::both(game));
    // With no clock the turn never passes, so the rival had no chance to play on.
    if game.pace() == Pace::Unlimited {
        let player = players::name(game, game.seat_to_move());
        let time = names::duration(IDLE_LIMIT);
        return message!("ending-no-move", begun, players, player, time);
    }
    let turns = game.played_turns();
    let has_placed = |seat| {
        turns.iter().any(|turn| {
            turn.events != [Event::Void] && game.seat_at_step(turn.side, turn.steps.start) == seat
        })
    };
    let absent = Seat::BOTH.into_iter().find(|&seat| !has_placed(seat));
    match absent {
        Some(seat) if has_placed(seat.rival()) => {
            let player = players::name(game, seat);
            message!("ending-never-came", begun, players, player)
        }
        Some(_) => message!("ending-nobody-came", begun, players),
        None => message!("ending-idle", begun, players),
    }
}

/// The result, the new ratings and the spectators' predictions.
pub fn lines(game: &MatchView, ending: &Ending, spectators: &[Spectator]) -> Vec<Message> {
    let mut lines = vec![result(game, ending)];
    if game.tournament().is_some() {
        lines.extend(match GameResult::of(game) {
            Some(GameResult::RivalAbsent(_) | GameResult::BothAbsent) => {
                Some(message!("ending-absentees-withdrawn"))
            }
            Some(GameResult::Abandoned) if ending.reason != Reason::Organiser => {
                Some(message!("ending-no-points"))
            }
            _ => None,
        });
    }
    if let Some(note) = ending.rating {
        lines.extend(rating_lines(game, note));
    }
    if spectators
        .iter()
        .any(|spectator| spectator.prediction.is_some())
    {
        lines.push(predictions(game, ending, spectators));
    }
    lines
}

fn rating_lines(game: &MatchView, note: RatingNote) -> Vec<Message> {
    match note {
        RatingNote::Changed(changes) => {
            let line = |seat| new_rating(players::name(game, seat), changes[seat as usize]);
            let shown = Seat::BOTH
                .into_iter()
                .filter(|&seat| !game.is_stranger(seat));
            shown.map(line).collect()
        }
        RatingNote::Computer => vec![message!("unrated-computer")],
        RatingNote::Abandoned => vec![message!("unrated-abandoned")],
        RatingNote::EarlyResignation => vec![message!("unrated-early-resignation")],
        RatingNote::Empty => vec![message!("unrated-empty")],
        RatingNote::DailyLimit => vec![message!("unrated-daily-limit", count = DAILY_RATED_GAMES)],
    }
}

fn new_rating(player: Value, new: RatingChange) -> Message {
    let (rating, change) = (new.after, format!("{:+}", new.after - new.before));
    if new.is_provisional {
        message!("rating-changed-provisional", player, rating, change)
    } else {
        message!("rating-changed", player, rating, change)
    }
}

fn predictions(game: &MatchView, ending: &Ending, spectators: &[Spectator]) -> Message {
    let backers = |seat| {
        spectators
            .iter()
            .filter(move |spectator| spectator.prediction == Some(seat))
    };
    let totals = message!(
        "predictions-totals",
        challenger = players::name(game, Seat::Challenger),
        opponent = players::name(game, Seat::Opponent),
        for_challenger = backers(Seat::Challenger).count(),
        for_opponent = backers(Seat::Opponent).count(),
    );
    match ending.winner {
        Some(winner) if backers(winner).count() > 0 => {
            let right = backers(winner).take(MAX_NAMED);
            let spectators = list::and(right.map(|spectator| markup::mention(spectator.player)));
            totals.followed_by(message!("predictions-right", spectators))
        }
        _ => totals,
    }
}

pub fn buttons(game: &MatchView) -> Vec<CreateButton> {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    let mut buttons = Vec::new();
    // A match that never began is not stored, so a button for it could do nothing.
    if let Some(id) = game.tournament() {
        let standings = Control::Tournament(id, TournamentPress::Standings);
        buttons.push(standings.button(message!("button-standings"), Primary));
    } else if game.has_begun() && !game.is_between_strangers() {
        buttons.push(button(Press::Rematch, message!("button-rematch"), Primary));
    }
    if game.has_played_turns() {
        buttons.push(button(Press::Replay, message!("button-replay"), Secondary));
        buttons.push(button(Press::Review, message!("button-review"), Secondary));
    }
    if game.has_begun() && game.is_between_strangers() {
        buttons.push(button(
            Press::Block(true),
            message!("button-block"),
            Secondary,
        ));
    }
    buttons
}

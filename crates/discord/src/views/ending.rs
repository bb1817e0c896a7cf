//! The end of a match.

use hexroutes_matches::tournament::GameResult;
use hexroutes_matches::{Ending, Reason, Seat};
use hexroutes_service::players::results::DAILY_RATED_GAMES;
use hexroutes_service::queries::spectators::Spectator;
use hexroutes_words::{Message, list, message};
use serenity::all::ButtonStyle::{Primary, Secondary};
use serenity::all::CreateButton;

use super::{markup, players};
use crate::MatchView;
use crate::control::{Control, Press, TournamentPress};

/// The most spectators that are named for predicting the winner.
const MAX_NAMED: usize = 10;

/// Who won and why, in one line.
pub fn result(game: &MatchView, ending: &Ending) -> Message {
    hexroutes_words::ending::result(game, ending, |seat| players::name(game, seat))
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
        let name = |seat| (!game.is_stranger(seat)).then(|| players::name(game, seat));
        lines.extend(hexroutes_words::ending::rating(
            note,
            DAILY_RATED_GAMES,
            name,
        ));
    }
    if spectators
        .iter()
        .any(|spectator| spectator.prediction.is_some())
    {
        lines.push(predictions(game, ending, spectators));
    }
    lines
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

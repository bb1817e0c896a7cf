//! A spectator's private panel.

use serenity::all::ButtonStyle;

use super::words::{self, who};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};
use hexroutes_game::Side;
use hexroutes_service::queries::spectators::Spectator;

pub const PLAYERS_CANNOT_WATCH: &str =
    "You're playing this match. Watch lets others follow it and predict the winner.";
pub const STANDS_ARE_FULL: &str = "This match has all the spectators that I can keep track of.";

/// Predictions close once a fleet is cut off, when they would be too easy.
pub fn takes_predictions(game: &MatchView) -> bool {
    Side::BOTH
        .into_iter()
        .all(|side| game.position().cells_needed(side).is_some())
}

pub fn panel(game: &MatchView, spectator: Spectator) -> MessageContent {
    let players = Side::BOTH.map(|side| words::with_emblem(game, game.seat_playing(side)));
    let following = if spectator.follows {
        "I'll ping you with the result."
    } else {
        "Follow to be pinged with the result."
    };
    let prediction = match spectator.prediction {
        Some(seat) => format!(
            "You predict that {} wins. Predictions are shown at the end.",
            who(game, seat)
        ),
        None if takes_predictions(game) => {
            "Who will win? Predictions are shown at the end.".to_owned()
        }
        None => "Predictions closed when a fleet was cut off.".to_owned(),
    };
    let follow = Control::of(game, Press::Follow(!spectator.follows)).button(
        if spectator.follows {
            "Unfollow"
        } else {
            "Follow"
        },
        ButtonStyle::Primary,
    );
    let predict = |side| {
        let seat = game.seat_playing(side);
        let style = if spectator.prediction == Some(seat) {
            ButtonStyle::Success
        } else {
            ButtonStyle::Secondary
        };
        let label = format!("{} wins", words::emblem(side));
        Control::of(game, Press::Predict(seat))
            .button(label, style)
            .disabled(!takes_predictions(game))
    };
    MessageContent::new(format!(
        "{}\n{following}\n{prediction}",
        players.join(" against ")
    ))
    .rows(control::rows(
        [follow].into_iter().chain(Side::BOTH.map(predict)),
    ))
}

//! A spectator's private panel.

use hexroutes_game::Side;
use hexroutes_service::queries::spectators::Spectator;
use hexroutes_words::{Message, message, names};
use serenity::all::{ButtonStyle, CreateButton};

use super::{board, markup, players};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};

pub const PLAYERS_CANNOT_WATCH: Message = message!("watch-own-match");
pub const TOO_MANY_SPECTATORS: Message = message!("watch-full");

/// Predictions close once a fleet is cut off, when they would be too easy.
pub fn takes_predictions(game: &MatchView) -> bool {
    Side::BOTH
        .into_iter()
        .all(|side| game.position().cells_needed(side).is_some())
}

pub fn panel(game: &MatchView, spectator: Spectator) -> MessageContent {
    let (following, label) = if spectator.follows {
        (message!("watch-following"), message!("button-unfollow"))
    } else {
        (message!("watch-not-following"), message!("button-follow"))
    };
    let prediction = match spectator.prediction {
        Some(seat) => message!("watch-predicted", player = players::name(game, seat)),
        None if takes_predictions(game) => message!("watch-predict"),
        None => message!("watch-predictions-closed"),
    };
    let follow = Control::of(game, Press::Follow(!spectator.follows));
    let mut buttons = vec![follow.button(label, ButtonStyle::Primary)];
    buttons.extend(Side::BOTH.map(|side| predict_button(game, &spectator, side)));
    let live = match game.pause_cause() {
        Some(_) => message!("watch-paused"),
        None => message!("watch-live", link = markup::link(game)),
    };
    let text = markup::lines([players::by_side(game), live, following, prediction]);
    MessageContent::new(text)
        .rows(control::rows(buttons))
        .board(board::scene(game))
}

/// For a prediction from a panel that showed the players with each other's companies.
pub fn panel_after_swap(game: &MatchView, spectator: Spectator) -> MessageContent {
    let mut panel = panel(game, spectator);
    panel.text = format!("{}\n{}", panel.text, message!("watch-swapped"));
    panel
}

fn predict_button(game: &MatchView, spectator: &Spectator, side: Side) -> CreateButton {
    let seat = game.seat_playing(side);
    let style = if spectator.prediction == Some(seat) {
        ButtonStyle::Success
    } else {
        ButtonStyle::Secondary
    };
    let after_swap = game.swapped_at_step().is_some();
    Control::of(game, Press::Back { seat, after_swap })
        .button(
            message!("button-predict", emblem = names::emblem(side)),
            style,
        )
        .disabled(!takes_predictions(game))
}

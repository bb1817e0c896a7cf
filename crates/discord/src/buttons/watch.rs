//! Following a match and predicting its winner.

use hexroutes_matches::{Refusal, Turn};
use hexroutes_service::queries::spectators::{self, MAX_SPECTATORS, Spectator};

use crate::control::Press;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::views::watch as view;
use crate::{Bot, MatchView, plays};

pub async fn press(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
    turn: Turn,
    press: &Press,
) -> Result<Response, InteractionError> {
    if game.ending().is_some() {
        return Err(plays::refused(Refusal::Over, Some(game), interaction).into());
    }
    if game.seat_of(interaction.player).is_some() {
        return Err(InteractionError::refused(view::PLAYERS_CANNOT_WATCH));
    }
    let all = spectators::of(&bot.store, game.id()).await?;
    let mut own = match all
        .iter()
        .find(|spectator| spectator.player == interaction.player)
    {
        Some(&own) => own,
        None if all.len() >= MAX_SPECTATORS => {
            return Err(InteractionError::refused(view::TOO_MANY_SPECTATORS));
        }
        None => Spectator {
            player: interaction.player,
            follows: false,
            prediction: None,
        },
    };
    let has_swapped = game.swapped_at_step().is_some();
    match *press {
        Press::Follow(follows) => own.follows = follows,
        Press::Back { after_swap, .. } if after_swap != has_swapped => {
            return Ok(Response::Update(view::panel_after_swap(game, own)));
        }
        Press::Predict(_) if has_swapped && turn != game.turn() => {
            return Ok(Response::Update(view::panel_after_swap(game, own)));
        }
        Press::Predict(seat) | Press::Back { seat, .. } => {
            if view::takes_predictions(game) {
                own.prediction = Some(seat);
            }
        }
        _ => return Ok(Response::Private(view::panel(game, own))),
    }
    spectators::save(&bot.store, game.id(), own).await?;
    Ok(Response::Update(view::panel(game, own)))
}

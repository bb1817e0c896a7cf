//! Following a match and predicting its winner.

use crate::discord::control::Press;
use crate::discord::interaction::{Answer, Asker};
use crate::discord::views::watch as view;
use crate::discord::{Bot, Fault, plays};
use crate::matches::queries::spectators::{self, MAX_SPECTATORS, Spectator};
use crate::matches::{Match, Refusal};

pub async fn press(bot: &Bot, asker: &Asker, game: &Match, press: &Press) -> Result<Answer, Fault> {
    if game.ending().is_some() {
        return Ok(plays::refused(Refusal::Over, Some(game), asker));
    }
    if game.seat_of(asker.player).is_some() {
        return Ok(Answer::private(view::PLAYERS_CANNOT_WATCH));
    }
    let all = spectators::of(&bot.store, game.id).await?;
    let mut own = match all
        .iter()
        .find(|spectator| spectator.player == asker.player)
    {
        Some(&own) => own,
        None if all.len() >= MAX_SPECTATORS => return Ok(Answer::private(view::STANDS_ARE_FULL)),
        None => Spectator {
            player: asker.player,
            follows: false,
            prediction: None,
        },
    };
    match *press {
        Press::Follow(follows) => own.follows = follows,
        Press::Predict(seat) if view::takes_predictions(game) => own.prediction = Some(seat),
        Press::Predict(_) => {}
        _ => return Ok(Answer::Private(view::panel(game, own))),
    }
    spectators::save(&bot.store, game.id, own).await?;
    Ok(Answer::Update(view::panel(game, own)))
}

//! Presses that name a match.

use super::{outdated, pads, watch};
use crate::content::MessageContent;
use crate::control::{Press, Replayed};
use crate::interaction::{InteractionContext, Response};
use crate::views::{self, notices};
use crate::{Bot, Error, MatchView, analysis, challenges, plays, replays};
use hexroutes_matches::ids::MatchId;
use hexroutes_matches::{Action, Refusal, Seat, Turn};

pub async fn press(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
    turn: Turn,
    press: Press,
) -> Result<Response, Error> {
    let Some(game) = bot
        .matches
        .get(interaction.key(id))
        .await?
        .filter(|game| game.server() == interaction.server)
    else {
        return Ok(plays::refused(Refusal::NoSuchMatch, None, interaction));
    };
    let act = |action, done: fn(&MatchView) -> Response| {
        plays::act(bot, interaction, game.key(), action, done)
    };
    let shows_itself = |_: &MatchView| Response::Nothing;
    match press {
        Press::Accept => challenges::accept(bot, interaction, &game, true).await,
        Press::Withdraw if game.player(Seat::Challenger) != Some(interaction.player) => {
            Ok(Response::private(views::refusal::NOT_THE_CHALLENGER))
        }
        Press::Decline | Press::Withdraw => act(Action::Decline, shows_itself).await,
        Press::Ready => act(Action::Ready, shows_itself).await,
        Press::Swap => act(Action::Swap, shows_itself).await,
        Press::SailHome => act(Action::SailHome, sailing).await,
        Press::Resign
            if game.is_live()
                && game
                    .seat_of(interaction.player)
                    .is_some_and(|own| game.seat_with_way_home() != Some(own.rival())) =>
        {
            Ok(Response::private(views::refusal::NOT_THE_ONE_BEHIND))
        }
        Press::Resign => act(Action::Resign, shows_itself).await,
        Press::CancelPremove => {
            act(Action::CancelPremove, |_| {
                Response::Update(MessageContent::new(notices::PREMOVE_CANCELLED))
            })
            .await
        }
        Press::Takeback(allow) => {
            let done = |_: &MatchView| {
                Response::Update(MessageContent::new(notices::takeback_answer(allow)))
            };
            plays::act(
                bot,
                interaction,
                game.key(),
                Action::AnswerTakeback { allow },
                done,
            )
            .await
        }
        Press::OpenPad => Ok(pads::open(
            &bot.matches.up_to_date(&game),
            interaction,
            turn,
        )),
        Press::Confirm(text) => {
            let Ok(typed) = text.parse() else {
                return Ok(outdated());
            };
            plays::restore_pictures(bot, interaction, &game).await?;
            let done = |game: &MatchView| pads::after_confirm(game, interaction);
            plays::act(bot, interaction, game.key(), Action::Move(typed), done).await
        }
        Press::Hint => analysis::hint(bot, interaction, &game).await,
        Press::TextBoard => Ok(Response::Private(views::board::as_text(&game))),
        Press::Watch | Press::Follow(_) | Press::Predict(_) => {
            watch::press(bot, interaction, &game, &press).await
        }
        Press::Rematch | Press::Review | Press::Better(..) if game.ending().is_none() => {
            Ok(outdated())
        }
        Press::Rematch => challenges::rematch(bot, interaction, &game).await,
        Press::Replay => replays::show(bot, interaction, Replayed::Match(id)).await,
        Press::Review => analysis::review(bot, interaction, &game).await,
        Press::Better(turn, typed) => {
            Ok(analysis::better_move(&game, turn, &typed).unwrap_or_else(outdated))
        }
        Press::Tap(_) | Press::Draft(_) => Ok(outdated()),
    }
}

/// On their own turn the board answers. On the rival's, nothing would show.
fn sailing(game: &MatchView) -> Response {
    if game.moves_automatically() {
        Response::Nothing
    } else {
        Response::private(notices::SAILING_HOME)
    }
}

//! Commands for the match in this channel.

use super::{Context, answer};
use crate::interaction::{InteractionContext, Response};
use crate::{Bot, Error, MatchView, analysis, plays, views};
use hexroutes_matches::{Action, Audience, Refusal};
use hexroutes_service::queries::lists;

/// Answers with `work` if the channel has a live match, unless the asker must mean another.
async fn in_match(
    context: Context<'_>,
    work: impl AsyncFnOnce(&Bot, &InteractionContext, &MatchView) -> Result<Response, Error>,
) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        let here = bot.matches.in_channel(interaction.channel).await?;
        let elsewhere = match here
            .as_ref()
            .and_then(|game| game.seat_of(interaction.player))
        {
            Some(_) => None,
            None => own_match_nearby(bot, interaction).await?,
        };
        match here {
            Some(game) if elsewhere.is_none() => work(bot, interaction, &game).await,
            _ => Ok(no_match_here(elsewhere)),
        }
    })
    .await
}

/// The asker's challenge in this channel, or their match in one of its threads.
async fn own_match_nearby(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Option<MatchView>, Error> {
    let own = lists::open_for(&bot.store, interaction.player).await?;
    Ok(own.into_iter().find(|game| {
        game.view().audience == Audience::ThreadOf(interaction.channel)
            || game.channel() == interaction.channel
    }))
}

fn no_match_here(nearby: Option<MatchView>) -> Response {
    Response::private(views::refusal::no_match_here(nearby.as_ref()))
}

/// Play your turn, such as: fleet c4 blockade e7
#[poise::command(slash_command, rename = "move")]
pub async fn play_move(
    context: Context<'_>,
    #[rename = "move"]
    #[description = "Your fleet cell and your blockade cell, such as c4 e7"]
    text: String,
) -> Result<(), Error> {
    in_match(context, async |bot, interaction, game| {
        let action = match plays::read_move(&text, game, interaction) {
            Ok(typed) => Action::Move(typed),
            Err(_) if text.trim().eq_ignore_ascii_case("swap") => Action::Swap,
            Err(refusal) => return Ok(*refusal),
        };
        plays::restore_pictures(bot, interaction, game).await?;
        plays::act(bot, interaction, game.key(), action, |game| {
            plays::confirmation(game, interaction)
        })
        .await
    })
    .await
}

/// Queue your next turn, or see and cancel the one queued
#[poise::command(slash_command)]
pub async fn premove(
    context: Context<'_>,
    #[rename = "move"]
    #[description = "The turn to play when yours comes, such as c4 e7, or cancel"]
    text: Option<String>,
) -> Result<(), Error> {
    in_match(context, async |bot, interaction, game| {
        let Some(seat) = game.seat_of(interaction.player) else {
            return Ok(plays::refused(Refusal::NotAPlayer, Some(game), interaction));
        };
        let show =
            |game: &MatchView| Response::Private(views::notices::premove(game, interaction.player));
        let Some(text) = text else {
            let is_queued = game.seat(seat).premove.is_some();
            return Ok(if is_queued {
                show(game)
            } else {
                plays::refused(Refusal::NoPremove, Some(game), interaction)
            });
        };
        match text.parse() {
            Ok(typed) => {
                plays::act(bot, interaction, game.key(), Action::Premove(typed), show).await
            }
            Err(_) if text.trim().eq_ignore_ascii_case("cancel") => {
                let done = |_: &MatchView| Response::private(views::notices::PREMOVE_CANCELLED);
                plays::act(bot, interaction, game.key(), Action::CancelPremove, done).await
            }
            Err(_) => Ok(Response::private(views::move_error::not_a_move(game, seat))),
        }
    })
    .await
}

/// Ask your rival to let you take back your last turn
#[poise::command(slash_command)]
pub async fn takeback(context: Context<'_>) -> Result<(), Error> {
    in_match(context, async |bot, interaction, game| {
        let done = |game: &MatchView| match game.takeback_asked_by() {
            Some(seat) => Response::Public(views::notices::takeback_request(game, seat)),
            None => Response::private(views::notices::takeback_answer(true)),
        };
        plays::act(bot, interaction, game.key(), Action::AskTakeback, done).await
    })
    .await
}

/// Show the board of the match in this channel
#[poise::command(slash_command)]
pub async fn board(
    context: Context<'_>,
    #[description = "In words and letters instead of a picture"] text: Option<bool>,
) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        Ok(match bot.matches.latest_in(interaction.channel).await? {
            Some(game) if text == Some(true) => Response::Private(views::board::as_text(&game)),
            Some(game) => Response::Private(views::board::private(&game, bot.clock.now())),
            None => no_match_here(own_match_nearby(bot, interaction).await?),
        })
    })
    .await
}

/// Get a suggested turn in your game against the computer
#[poise::command(slash_command)]
pub async fn hint(context: Context<'_>) -> Result<(), Error> {
    in_match(context, analysis::hint).await
}

//! Commands for the match in this channel, or in a DM for one whose alerts come there.

use std::time::Duration;

use hexroutes_matches::{Action, Refusal};
use hexroutes_words::message;

use super::games::own_matches;
use super::{Context, Invocation, reply};
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{Control, Press};
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::messages::Audience;
use crate::views::naming::{about, about_if_elsewhere};
use crate::views::notices::PREMOVE_CANCELLED;
use crate::{Bot, Error, MatchView, analysis, picking, plays, typing, views, web_board};

const TAKEBACK_NOTICE_LIFE: Duration = Duration::from_secs(2);

#[poise::command(slash_command, rename = "move")]
pub async fn play_move(
    context: Context<'_>,
    #[rename = "move"] text: String,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let (player, channel) = (interaction.player, interaction.channel);
    let in_dm = match interaction.server {
        None => picking::awaiting_move_in_dm(bot, player, channel).await?,
        Some(_) => Vec::new(),
    };
    let game = match (&in_dm[..], typing::read_option(&text)) {
        ([], _) => match_here(bot, interaction).await?,
        ([only], _) => only.clone(),
        (several, Some(typed)) => {
            let question = picking::ask_where_to_play(bot, player, several, &typed).await?;
            return reply(context, Response::Private(question));
        }
        (_, None) => return Err(InteractionError::refused(message!("chat-no-match-in-dm"))),
    };
    let action = read_move(&text, &game, interaction)?;
    let game = plays::act(bot, interaction, game.key(), action).await?;
    if game.channel() != channel {
        let receipt = views::chat::played_elsewhere(&game, player);
        return reply(context, Response::Private(receipt));
    }
    reply(context, plays::confirmation(&game, interaction))
}

/// Reads a typed move, or says why it is none. Someone who could not move anyway is told that.
fn read_move(
    text: &str,
    game: &MatchView,
    interaction: &InteractionContext,
) -> Result<Action, InteractionError> {
    if let Some(typed) = typing::read_option(text) {
        return Ok(Action::Move(typed));
    }
    if typing::is_word(text, "swap") {
        return Ok(Action::Swap);
    }
    Err(match game.require_turn_of(interaction.player, None) {
        Ok(seat) => InteractionError::refused(views::move_error::not_a_move(game, seat)),
        Err(refusal) => plays::refused(refusal, Some(game), interaction).into(),
    })
}

#[poise::command(slash_command)]
pub async fn premove(
    context: Context<'_>,
    #[rename = "move"] text: Option<String>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let mut in_dm = current_in_dm(bot, interaction).await?;
    // The computer answers at once, so its game is seldom one to queue a move in.
    in_dm.retain(|game| game.channel() != interaction.channel || game.moves_automatically());
    let mut game = match &in_dm[..] {
        [] => match_here(bot, interaction).await?,
        [only] => only.clone(),
        _ => return Err(InteractionError::refused(message!("pick-premove"))),
    };
    let Some(seat) = game.seat_of(interaction.player) else {
        return Err(plays::refused(Refusal::NotAPlayer, Some(&game), interaction).into());
    };
    match text {
        Some(text) if typing::is_word(&text, "cancel") => {
            plays::act(bot, interaction, game.key(), Action::CancelPremove).await?;
            let answer = about_if_elsewhere(&game, interaction.channel, PREMOVE_CANCELLED);
            return reply(context, Response::private(answer));
        }
        Some(text) => {
            let Some(typed) = typing::read_option(&text) else {
                let reason = views::move_error::not_a_move(&game, seat);
                return Err(InteractionError::refused(reason));
            };
            game = plays::act(bot, interaction, game.key(), Action::Premove(typed)).await?;
        }
        None if game.seat(seat).premove.is_none() => {
            return Err(plays::refused(Refusal::NoPremove, Some(&game), interaction).into());
        }
        None => {}
    }
    let mut queued = views::notices::premove(&game, interaction.player);
    queued.text = about_if_elsewhere(&game, interaction.channel, queued.text);
    reply(context, Response::Private(queued))
}

#[poise::command(slash_command)]
pub async fn takeback(context: Context<'_>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let game = match &current_in_dm(bot, interaction).await?[..] {
        [] => match_here(bot, interaction).await?,
        [only] => only.clone(),
        several => {
            let buttons = several
                .iter()
                .map(|game| Control::of(game, Press::AskTakeback));
            let labels = picking::labels(bot, interaction, several).await?;
            let choices: Vec<_> = buttons.zip(labels).collect();
            let question = views::confirm::which_match(
                message!("pick-takeback"),
                interaction.player,
                &choices,
            );
            return reply(context, Response::Private(question));
        }
    };
    let game = plays::act(bot, interaction, game.key(), Action::AskTakeback).await?;
    let notice = views::notices::takeback(&game);
    if game.channel() != interaction.channel {
        return reply(context, Response::private(about(&game, notice)));
    }
    // The request, or the board after the takeback, appears in the channel.
    let content = MessageContent::new(notice);
    reply(context, Response::AutoDelete(content, TAKEBACK_NOTICE_LIFE))
}

#[poise::command(slash_command)]
pub async fn board(context: Context<'_>, text: Option<bool>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let mut choices = current_in_dm(bot, interaction).await?;
    choices.extend(bot.matches.latest_in(interaction.channel).await?);
    let Some(game) = choices.into_iter().max_by_key(|game| game.turn_opened_at()) else {
        let nearby = own_match_nearby(bot, interaction).await?;
        return Err(no_match_here(nearby.as_ref()));
    };
    if game.is_live() {
        plays::require_database(bot)?;
    }
    let mut content = if text == Some(true) {
        views::board::as_text(&game)
    } else {
        let board = views::board::private(&game, bot.clock.now());
        web_board::offered(bot, board, &Control::of(&game, Press::OpenBoard))
    };
    let named = about_if_elsewhere(&game, interaction.channel, &content.text);
    if named.chars().count() <= MAX_CONTENT_CHARS {
        content.text = named;
    }
    reply(context, Response::Private(content))
}

#[poise::command(slash_command)]
pub async fn hint(context: Context<'_>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let game = match_here(bot, interaction).await?;
    reply(context, analysis::hint(bot, interaction, &game).await?)
}

/// The matches that a command may be for if it is used in a DM, and otherwise none.
async fn current_in_dm(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Vec<MatchView>, Error> {
    match interaction.server {
        None => picking::current_in_dm(bot, interaction.player, interaction.channel).await,
        Some(_) => Ok(Vec::new()),
    }
}

/// The live match in this channel, unless the person must mean one of their own nearby.
async fn match_here(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<MatchView, InteractionError> {
    let here = match bot.matches.in_channel(interaction.channel).await? {
        Some(game) if game.seat_of(interaction.player).is_some() => return Ok(game),
        here => here,
    };
    match (here, own_match_nearby(bot, interaction).await?) {
        (Some(game), None) => Ok(game),
        (_, nearby) => Err(no_match_here(nearby.as_ref())),
    }
}

/// The person's challenge in this channel, or their match in one of its threads.
async fn own_match_nearby(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Option<MatchView>, InteractionError> {
    let own = own_matches(bot, interaction).await?;
    Ok(own.into_iter().find(|game| {
        game.view().audience == Audience::ThreadOf(interaction.channel)
            || game.channel() == interaction.channel
    }))
}

fn no_match_here(nearby: Option<&MatchView>) -> InteractionError {
    InteractionError::refused(views::refusal::no_match_here(nearby))
}

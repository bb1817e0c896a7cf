//! `/admin`, for people who manage the server.

use serenity::all::{self as api, CreateAutocompleteResponse};

use super::options::{Chosen, suggest_matches};
use super::{Context, answer};
use crate::interaction::{InteractionContext, Response};
use crate::views::admin as view;
use crate::{Bot, Error, MatchView, permissions, plays};
use hexroutes_matches::ids::{ChannelId, ServerId};
use hexroutes_matches::{Action, Pace, Reason};
use hexroutes_service::queries::{lists, servers};
use hexroutes_service::store::StoreError;

const MAX_ALLOWED_CHANNELS: usize = 25;
const SEARCHED_MATCHES: u32 = 200;

/// Check, configure and moderate HexRoutes in this server
#[poise::command(
    slash_command,
    subcommands("check", "end", "settings"),
    subcommand_required,
    default_member_permissions = "MANAGE_GUILD",
    interaction_context = "Guild"
)]
pub async fn admin(_: Context<'_>) -> Result<(), Error> {
    Ok(())
}

/// A server can hand the command to anyone, so the permission is checked here as well.
async fn as_manager(
    context: Context<'_>,
    work: impl AsyncFnOnce(&Bot, &InteractionContext, ServerId) -> Result<Response, Error>,
) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        match interaction.server.filter(|_| interaction.manages_server) {
            Some(server) => work(bot, interaction, server).await,
            None => Ok(Response::private(view::NEEDS_MANAGE_SERVER)),
        }
    })
    .await
}

/// Name each permission that I lack in this channel
#[poise::command(slash_command)]
async fn check(context: Context<'_>) -> Result<(), Error> {
    as_manager(context, async |_, interaction, _| {
        Ok(Response::private(view::check(
            interaction.bot_lacks(permissions::all_needed()),
        )))
    })
    .await
}

async fn suggest_open(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_matches(context, typed, async |bot, interaction| {
        match interaction.server.filter(|_| interaction.manages_server) {
            Some(server) => Ok(lists::open_in(&bot.store, server, SEARCHED_MATCHES).await?),
            None => Ok(Vec::new()),
        }
    })
    .await
}

/// End a match with no result. On your own match, this resigns
#[poise::command(slash_command)]
async fn end(
    context: Context<'_>,
    #[rename = "match"]
    #[description = "Which one, if it is not in this channel"]
    #[autocomplete = "suggest_open"]
    named: Option<String>,
) -> Result<(), Error> {
    as_manager(context, async |bot, interaction, server| {
        let found = match named.map(|named| named.trim().parse()) {
            Some(Ok(id)) => bot.matches.get(interaction.key(id)).await?,
            Some(Err(_)) => None,
            None => match bot.matches.stored_in(interaction.channel).await {
                Err(StoreError::Unreadable(_)) => {
                    bot.matches.set_aside(interaction.channel).await?;
                    return Ok(Response::private(view::SET_ASIDE));
                }
                found => found?,
            },
        };
        let Some(game) =
            found.filter(|game| game.server() == Some(server) && game.ending().is_none())
        else {
            return Ok(Response::private(view::NO_SUCH_MATCH));
        };
        if game.seat_of(interaction.player).is_some() {
            let done = |_: &MatchView| Response::private(view::RESIGNED_INSTEAD);
            return plays::act(bot, interaction, game.key(), Action::Resign, done).await;
        }
        let verdict = bot
            .matches
            .note(game.key(), |game, now| game.abandon(Reason::Moderator, now))
            .await?;
        Ok(plays::answer(verdict, interaction, |_| {
            Response::private(view::ENDED)
        }))
    })
    .await
}

/// See or change where and how matches are played
#[poise::command(slash_command)]
async fn settings(
    context: Context<'_>,
    #[description = "Add a channel to those allowed. With none listed, all are"]
    #[channel_types("Text", "News", "Voice", "Forum")]
    allow: Option<api::ChannelId>,
    #[description = "Take a channel off the list"] disallow: Option<api::ChannelId>,
    #[description = "Empty the list, which allows every channel"] allow_all: Option<bool>,
    #[description = "The pace of a challenge that names none"] pace: Option<Chosen<Pace>>,
    #[description = "Give every match its own thread"] threads: Option<bool>,
) -> Result<(), Error> {
    as_manager(context, async |bot, _, server| {
        let before = servers::settings(&bot.store, Some(server)).await?;
        let [allow, disallow] =
            [allow, disallow].map(|channel| channel.map(|id| ChannelId(id.into())));
        let mut after = before.clone();
        after.channels.retain(|&channel| {
            allow_all != Some(true) && ![allow, disallow].contains(&Some(channel))
        });
        after.channels.extend(allow);
        after.default_pace = pace.map_or(before.default_pace, |chosen| chosen.0);
        after.threads = threads.unwrap_or(before.threads);
        if after.channels.len() > MAX_ALLOWED_CHANNELS {
            return Ok(Response::private(view::TOO_MANY_CHANNELS));
        }
        if after != before {
            servers::save_settings(&bot.store, server, &after).await?;
        }
        Ok(Response::private(view::settings(&after)))
    })
    .await
}

//! `/admin`, for people who manage the server.

use hexroutes_game::Size;
use hexroutes_matches::ids::{ChannelId, MatchId, RoleId, ServerId};
use hexroutes_matches::{Action, Command, Origin, Pace, PauseCause, Reason};
use hexroutes_service::queries::servers::{self, Opening};
use hexroutes_service::store::StoreError;
use hexroutes_words::Language;
use serenity::all::{self as api, CreateAutocompleteResponse};

use super::games::server_matches;
use super::leaderboard::tables;
use super::options::Chosen;
use super::puzzle::daily_post;
use super::resign::needs_confirming;
use super::suggestions::suggest_matches;
use super::{Context, Invocation, reply};
use crate::content::MessageContent;
use crate::control::Control;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::picking::{self, Named};
use crate::views::{admin as view, confirm, naming};
use crate::{Bot, Error, MatchView, Verdict, delivery, members, permissions, plays};

const MAX_ALLOWED_CHANNELS: usize = 25;

#[poise::command(
    slash_command,
    subcommands("check", "end", "settings", "tables", "daily_post"),
    subcommand_required,
    default_member_permissions = "MANAGE_GUILD",
    interaction_context = "Guild"
)]
pub async fn admin(_: Context<'_>) -> Result<(), InteractionError> {
    Ok(())
}

/// A server can hand the command to anyone, so the permission is checked here as well.
pub fn managed_server(interaction: &InteractionContext) -> Result<ServerId, InteractionError> {
    match interaction.server {
        Some(server) if interaction.manages_server => Ok(server),
        _ => Err(InteractionError::refused(view::NEEDS_MANAGE_SERVER)),
    }
}

#[poise::command(slash_command)]
async fn check(context: Context<'_>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    managed_server(interaction)?;
    members::require_bot(bot, interaction).await?;
    let missing = interaction.bot_lacks(permissions::all_needed());
    reply(context, Response::private(view::check(missing)))
}

async fn suggest_open(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    if !interaction.manages_server {
        return CreateAutocompleteResponse::new();
    }
    suggest_matches(context, typed, server_matches(bot, interaction)).await
}

#[poise::command(slash_command)]
async fn end(
    context: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "suggest_open"]
    named: Option<String>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    managed_server(interaction)?;
    let found = match named {
        Some(typed) => {
            match picking::read(bot, interaction, &typed, server_matches(bot, interaction)).await? {
                Named::Exactly(id) => interaction.find_match(bot, id).await?,
                Named::Loosely(found) if found.is_empty() => None,
                Named::Loosely(found) => return Err(picking::ask_which(&Control::PickEnd, &found)),
            }
        }
        None => match bot.matches.stored_in(interaction.channel).await {
            Err(error @ StoreError::Unreadable(_)) => {
                tracing::warn!(%error, "a moderator is setting a match aside");
                bot.matches.set_aside(interaction.channel).await?;
                return reply(context, Response::private(view::SET_ASIDE));
            }
            found => {
                ask_if_several_here(bot, interaction).await?;
                found?
            }
        },
    };
    let answer = end_match(bot, interaction, found).await?;
    reply(context, Response::Private(answer))
}

/// A challenge can share a channel with a match, or with other challenges.
async fn ask_if_several_here(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<(), InteractionError> {
    let mut here = server_matches(bot, interaction).await?;
    here.retain(|game| game.channel() == interaction.channel);
    if here.len() > 1 {
        let labels = picking::labels(bot, interaction, &here).await?;
        return Err(picking::ask_which(&Control::PickEnd, &labels));
    }
    Ok(())
}

pub async fn end_picked(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
) -> Result<Response, InteractionError> {
    let found = interaction.find_match(bot, id).await?;
    Ok(Response::Update(end_match(bot, interaction, found).await?))
}

async fn end_match(
    bot: &Bot,
    interaction: &InteractionContext,
    found: Option<MatchView>,
) -> Result<MessageContent, InteractionError> {
    let server = managed_server(interaction)?;
    let game = match found {
        Some(game) if game.server() == Some(server) && game.ending().is_none() => game,
        _ => return Err(InteractionError::refused(view::NO_SUCH_MATCH)),
    };
    if let Some(seat) = game.seat_of(interaction.player) {
        // The menu offered to end it with no result, which is not what would happen.
        let is_from_menu = interaction.message.is_some();
        if needs_confirming(&game) || is_from_menu && game.has_begun() {
            return Ok(confirm::resign_instead(&game, seat, interaction.player));
        }
        plays::act(bot, interaction, game.key(), Action::Resign).await?;
        return Ok(MessageContent::new(naming::about(
            &game,
            view::RESIGNED_INSTEAD,
        )));
    }
    if game.is_between_strangers() {
        delivery::pause(bot, &game, PauseCause::Rejected).await?;
        return Ok(MessageContent::new(view::STRANGER_MOVED));
    }
    let verdict = bot
        .matches
        .apply(game.key(), &Command::Abandon(Reason::Moderator))
        .await?;
    if let Verdict::Refused(refusal, game) = verdict {
        return Err(plays::refused(refusal, game.as_ref(), interaction).into());
    }
    Ok(MessageContent::new(naming::about(&game, view::ENDED)))
}

#[poise::command(slash_command)]
#[allow(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
async fn settings(
    context: Context<'_>,
    #[channel_types("Text", "News", "Voice", "Forum")] allow: Option<api::ChannelId>,
    disallow: Option<api::ChannelId>,
    allow_all: Option<bool>,
    pace: Option<Chosen<Pace>>,
    threads: Option<bool>,
    size: Option<Chosen<Size>>,
    rated: Option<bool>,
    opening: Option<Chosen<Opening>>,
    strangers: Option<bool>,
    role: Option<api::RoleId>,
    no_role: Option<bool>,
    language: Option<Chosen<Option<Language>>>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let server = managed_server(interaction)?;
    let before = servers::settings(&bot.store, Some(server)).await?;
    let [allow, disallow] = [allow, disallow].map(|channel| channel.map(|id| ChannelId(id.into())));
    let mut after = before.clone();
    if allow_all == Some(true) {
        after.channels.clear();
    }
    (after.channels).retain(|&channel| ![allow, disallow].contains(&Some(channel)));
    after.channels.extend(allow);
    // An empty list allows every channel, which is the opposite of what was asked.
    if let Some(channel) = disallow
        && after.channels.is_empty()
    {
        let reason = if before.channels == [channel] {
            view::last_channel(channel)
        } else {
            view::would_stay_allowed(channel)
        };
        return Err(InteractionError::refused(reason));
    }
    after.default_span = size.map(|chosen| chosen.0.span()).or(before.default_span);
    after.rated = rated.unwrap_or(before.rated);
    after.default_pace = pace.map_or(before.default_pace, |chosen| chosen.0);
    after.opening = opening.map_or(before.opening, |chosen| chosen.0);
    after.threads = threads.unwrap_or(before.threads);
    after.allows_strangers = strangers.unwrap_or(before.allows_strangers);
    if let Some(Chosen(language)) = language {
        after.language = language.map(|language| language.code().to_owned());
    }
    if no_role == Some(true) {
        after.seek_role = None;
    }
    after.seek_role = role.map(|id| RoleId(id.into())).or(after.seek_role);
    // The role that everyone holds has the server's id.
    if after.seek_role == Some(RoleId(server.0)) {
        return Err(InteractionError::refused(view::ROLE_IS_EVERYONE));
    }
    if after.channels.len() > MAX_ALLOWED_CHANNELS {
        return Err(InteractionError::refused(view::TOO_MANY_CHANNELS));
    }
    if after != before {
        servers::save_settings(&bot.store, server, &after).await?;
    }
    if strangers == Some(false) {
        send_strangers_away(bot, server).await?;
    }
    reply(context, Response::private(view::settings(&after)))
}

/// Matches against strangers go on in their players' DMs, and seeks for more are called off.
async fn send_strangers_away(bot: &Bot, server: ServerId) -> Result<(), Error> {
    for game in bot.matches.lists().open_in(server, u32::MAX).await? {
        match game.terms().origin {
            Origin::Strangers => delivery::pause(bot, &game, PauseCause::Rejected).await?,
            Origin::Seek { anywhere: true } => {
                let call_off = Command::CallOff(Reason::Moderator);
                bot.matches.apply(game.key(), &call_off).await?;
            }
            _ => {}
        }
    }
    Ok(())
}

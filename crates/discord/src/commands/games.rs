//! Commands that reach a player's matches from anywhere.

use serenity::all::{CreateAutocompleteResponse, RoleId};
use serenity::http::Route;

use super::options::suggest_matches;
use super::{Context, answer};
use crate::guild_cache::Viewer;
use crate::interaction::{InteractionContext, Response};
use crate::rest::{Body, Call, Lane};
use crate::views::challenge::{ChallengeError, objection};
use crate::{Bot, Error, MatchView, SendError, plays, views};
use hexroutes_matches::Action;
use hexroutes_service::queries::{lists, servers};

/// How many of a server's newest matches are looked through for ones that the asker can see.
const SERVER_MATCHES: u32 = 200;

/// The asker's open matches, with those that wait for them first and the most urgent of all on top.
async fn own_matches(bot: &Bot, interaction: &InteractionContext) -> Result<Vec<MatchView>, Error> {
    let stored = lists::open_for(&bot.store, interaction.player).await?;
    let mut own: Vec<MatchView> = stored
        .iter()
        .map(|game| bot.matches.up_to_date(game))
        .collect();
    let now = bot.clock.now();
    own.sort_by_cached_key(|game| {
        (
            !game
                .seat_of(interaction.player)
                .is_some_and(|seat| game.waits_for(seat)),
            game.deadline(now),
        )
    });
    Ok(own)
}

async fn suggest_own(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_matches(context, typed, own_matches).await
}

/// The match that was named, else their live one in this channel, else the only one that fits.
async fn pick(
    bot: &Bot,
    interaction: &InteractionContext,
    named: Option<String>,
    fits: impl Fn(&MatchView) -> bool,
) -> Result<Result<MatchView, Response>, Error> {
    let mut own = own_matches(bot, interaction).await?;
    if let Some(named) = named {
        let game = own
            .into_iter()
            .find(|game| named.trim().parse() == Ok(game.id()));
        return Ok(game.ok_or_else(|| Response::private(views::refusal::NOT_YOUR_MATCH)));
    }
    let here = bot
        .matches
        .stored_in(interaction.channel)
        .await?
        .as_deref()
        .cloned();
    let own_here = here
        .clone()
        .filter(|game| game.seat_of(interaction.player).is_some());
    let has_none = own.is_empty();
    own.retain(fits);
    let only_fit = own.pop().filter(|_| own.is_empty());
    // For someone with no match to name, the one here is refused with whose it is.
    Ok(own_here
        .or(only_fit)
        .or(here.filter(|_| has_none))
        .ok_or_else(|| Response::private(views::refusal::NAME_A_MATCH)))
}

/// List your matches, and those live in this server
#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        let mut others = match interaction.server {
            Some(server) => lists::open_in(&bot.store, server, SERVER_MATCHES).await?,
            None => Vec::new(),
        };
        others.retain(|game| {
            game.live_channel().is_some()
                && game.seat_of(interaction.player).is_none()
                && interaction.can_see(bot, game)
        });
        let own = own_matches(bot, interaction).await?;
        Ok(Response::Private(views::lists::games(
            interaction.player,
            &own,
            &others,
            bot.clock.now(),
        )))
    })
    .await
}

/// Resign a match, or call off a challenge
#[poise::command(slash_command)]
pub async fn resign(
    context: Context<'_>,
    #[rename = "match"]
    #[description = "Which one, if it is not in this channel"]
    #[autocomplete = "suggest_own"]
    named: Option<String>,
) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        match pick(bot, interaction, named, |game| {
            game.channel() == interaction.channel
        })
        .await?
        {
            Ok(game) => {
                let done = |game: &MatchView| Response::private(views::notices::resigned(game));
                plays::act(bot, interaction, game.key(), Action::Resign, done).await
            }
            Err(refusal) => Ok(refusal),
        }
    })
    .await
}

/// Post a match's board again, or move a paused match to this channel
#[poise::command(slash_command)]
pub async fn resume(
    context: Context<'_>,
    #[rename = "match"]
    #[description = "Which one, if it is not in this channel"]
    #[autocomplete = "suggest_own"]
    named: Option<String>,
) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        let game = match pick(bot, interaction, named, |game| game.pause_cause().is_some()).await? {
            Ok(game) => game,
            Err(refusal) => return Ok(refusal),
        };
        let is_here = game.server() == interaction.server
            && (game.channel() == interaction.channel || game.pause_cause().is_some());
        if is_here && let Some(reason) = why_not_here(bot, interaction, &game).await? {
            return Ok(Response::private(reason));
        }
        let moves = is_here && game.channel() != interaction.channel;
        let action = if moves {
            Action::MoveTo(interaction.channel, interaction.audience)
        } else {
            Action::Resume
        };
        let is_stranded_elsewhere = !is_here && game.pause_cause().is_some();
        let done = |game: &MatchView| {
            Response::private(views::notices::resumed(game, is_stranded_elsewhere))
        };
        plays::act(bot, interaction, game.key(), action, done).await
    })
    .await
}

async fn why_not_here(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<Option<String>, Error> {
    if !interaction.bot_lacks_to_post().is_empty() {
        return Ok(Some(objection(&ChallengeError::CannotPost(
            interaction.bot_lacks_to_post(),
        ))));
    }
    if game.channel() == interaction.channel {
        return Ok(None);
    }
    let settings = servers::settings(&bot.store, interaction.server).await?;
    if !settings.allows(interaction.channel, interaction.parent) {
        return Ok(Some(objection(&ChallengeError::NotHere(settings.channels))));
    }
    Ok((!rival_can_see(bot, interaction, game).await?)
        .then(|| views::refusal::RIVAL_CANNOT_SEE.into()))
}

/// Otherwise a player could move a match out of their rival's sight and win on time.
async fn rival_can_see(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<bool, Error> {
    #[derive(serde::Deserialize)]
    struct Member {
        roles: Vec<RoleId>,
    }
    let rival = game
        .seat_of(interaction.player)
        .and_then(|seat| game.player(seat.rival()));
    let Some((player, server)) = rival.zip(interaction.server) else {
        return Ok(true);
    };
    let call = Call::get(Route::GuildMember {
        guild_id: server.0.into(),
        user_id: player.0.into(),
    });
    let member: Member = match bot.rest.persist(Lane::Speed, call, Body::default()).await {
        Ok(reply) => reply.json()?,
        // A rival who has left the server can see no channel, so this one is no worse.
        Err(SendError::Denied(_)) => return Ok(true),
        Err(error) => return Err(error.into()),
    };
    let viewer = Viewer {
        player,
        roles: &member.roles,
    };
    Ok(bot
        .caches
        .guilds
        .can_see(viewer, server, interaction.channel, interaction.audience))
}

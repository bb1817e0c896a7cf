//! What happens to matches and tournaments when their boards, threads, channels and servers change.

use std::collections::HashSet;
use std::sync::Arc;

use hexroutes_matches::ids::{ChannelId, MessageId, ServerId};
use hexroutes_matches::tournament::Command::LoseChannel;
use hexroutes_matches::{Command, PauseCause, Reason};
use hexroutes_service::health::Scope;
use hexroutes_service::queries::servers;

use super::events::{Channel, Guild, PlaceEvent};
use crate::messages::{Audience, Report, tournament};
use crate::{Bot, Error, delivery};

/// `None` if the event cannot affect a match.
pub const fn scope(event: &PlaceEvent) -> Option<Scope> {
    match event {
        PlaceEvent::Ready { .. } => Some(Scope::Shard),
        PlaceEvent::GuildCreate(guild) | PlaceEvent::GuildDelete(guild) => {
            Some(Scope::Server(Some(guild.id)))
        }
        PlaceEvent::ChannelDelete(channel) => Some(Scope::Server(channel.guild_id)),
        PlaceEvent::ThreadUpdate(thread) => Some(Scope::Channel(thread.guild_id, thread.id)),
        PlaceEvent::MessageDelete(deleted) => {
            Some(Scope::Channel(deleted.guild_id, deleted.channel_id))
        }
        _ => None,
    }
}

/// It may be called again for the same event, if the database fails.
pub async fn react(bot: &Arc<Bot>, shard: u32, event: &PlaceEvent) -> Result<(), Error> {
    match event {
        PlaceEvent::Ready { guilds } => start_session(bot, shard, guilds).await,
        PlaceEvent::GuildCreate(guild) | PlaceEvent::GuildDelete(guild)
            if guild.is_unavailable() =>
        {
            wait_out_outage(bot, guild.id).await
        }
        PlaceEvent::GuildCreate(guild) => arrive(bot, guild.id).await,
        PlaceEvent::GuildDelete(guild) => leave(bot, guild.id).await,
        PlaceEvent::ChannelDelete(Channel {
            id,
            guild_id: Some(server),
            ..
        }) => lose_channel(bot, *server, *id).await,
        PlaceEvent::ThreadUpdate(thread) => follow_thread(bot, thread).await,
        PlaceEvent::MessageDelete(deleted) => {
            // A channel that the cache knows is no thread, and so may hold a tournament.
            if let Some(server) = deleted.guild_id
                && bot
                    .caches
                    .guilds
                    .channel_name(server, deleted.channel_id)
                    .is_some()
            {
                lose_standings(bot, server, &deleted.messages()).await?;
            }
            lose_messages(bot, deleted.channel_id, &deleted.messages()).await
        }
        _ => Ok(()),
    }
}

/// Ready lists every server that the shard is in, so one that is missing removed the bot meanwhile.
async fn start_session(bot: &Bot, shard: u32, guilds: &[Guild]) -> Result<(), Error> {
    let health = &bot.matches.health;
    let listed: HashSet<_> = guilds.iter().map(|guild| guild.id).collect();
    for &server in &listed {
        health.server_awaited(server, bot.clock.now());
    }
    let shard = health.shards().only(shard);
    for server in servers::present(&bot.store).await? {
        if shard.hold(Some(server)) && !listed.contains(&server) {
            tracing::info!(%server, "the bot was removed from a server while it was away");
            leave(bot, server).await?;
        }
    }
    Ok(())
}

async fn leave(bot: &Bot, server: ServerId) -> Result<(), Error> {
    for open in bot.tournaments.open_in(server).await? {
        bot.tournaments.apply(open.id(), &LoseChannel).await?;
    }
    for game in bot.matches.lists().open_in(server, u32::MAX).await? {
        if game.is_between_strangers() {
            delivery::pause(bot, &game, PauseCause::CannotView).await?;
        } else {
            let abandon = Command::Abandon(Reason::BotRemoved);
            bot.matches.apply(game.key(), &abandon).await?;
        }
    }
    let (health, now) = (&bot.matches.health, bot.clock.now());
    health.server_back(&bot.store, server, now).await?;
    Ok(servers::set_removed(&bot.store, server, Some(now)).await?)
}

/// Nobody in the server can move. Quick matches pause, and slow ones get the time back afterwards.
async fn wait_out_outage(bot: &Bot, server: ServerId) -> Result<(), Error> {
    let (health, now) = (&bot.matches.health, bot.clock.now());
    health.server_lost(&bot.store, server, now).await?;
    let pause = Command::Pause(PauseCause::ServerOutage);
    for game in bot.matches.lists().open_in(server, u32::MAX).await? {
        if game.pace().is_one_sitting() && game.is_live() && game.pause_cause().is_none() {
            bot.matches.apply(game.key(), &pause).await?;
        }
    }
    Ok(())
}

/// The server is in reach, and anything in it may have been deleted or locked while it was not.
async fn arrive(bot: &Arc<Bot>, server: ServerId) -> Result<(), Error> {
    let arrived_at = bot.clock.now();
    let health = &bot.matches.health;
    health.server_back(&bot.store, server, arrived_at).await?;
    servers::set_removed(&bot.store, server, None).await?;
    let mut unproven = Vec::new();
    for game in bot.matches.lists().open_in(server, u32::MAX).await? {
        if game.pause_cause() == Some(PauseCause::ServerOutage) {
            bot.matches
                .apply(game.key(), &Command::Unpause(PauseCause::ServerOutage))
                .await?;
        }
        unproven.push(game.key());
    }
    // A shutdown need not wait for this: each board is checked again before a void.
    tokio::spawn(delivery::sweep(Arc::clone(bot), unproven, arrived_at));
    Ok(())
}

/// A channel's threads go with it, and no event names them.
async fn lose_channel(bot: &Bot, server: ServerId, channel: ChannelId) -> Result<(), Error> {
    for open in bot.tournaments.open_in(server).await? {
        if open.channel == channel {
            bot.tournaments.apply(open.id(), &LoseChannel).await?;
        }
    }
    for game in bot.matches.lists().open_in(server, u32::MAX).await? {
        if game.channel() == channel || game.view().audience == Audience::ThreadOf(channel) {
            delivery::pause(bot, &game, PauseCause::ChannelGone).await?;
        }
    }
    Ok(())
}

async fn follow_thread(bot: &Bot, thread: &Channel) -> Result<(), Error> {
    let game = bot.matches.in_channel(thread.id).await?;
    let Some((game, state)) = game.zip(thread.thread_metadata) else {
        return Ok(());
    };
    if state.locked {
        return delivery::pause(bot, &game, PauseCause::ThreadLocked).await;
    }
    if game.pause_cause() == Some(PauseCause::ThreadLocked) {
        let unpause = Command::Unpause(PauseCause::ThreadLocked);
        bot.matches.apply(game.key(), &unpause).await?;
    } else if state.archived {
        bot.matches.report(&game, &Report::Archived).await?;
    }
    Ok(())
}

async fn lose_standings(bot: &Bot, server: ServerId, messages: &[MessageId]) -> Result<(), Error> {
    for open in bot.tournaments.open_in(server).await? {
        if (open.view().standings.posted).is_some_and(|posted| messages.contains(&posted.message)) {
            bot.tournaments
                .report(open.id(), &tournament::Report::StandingsDeleted)
                .await?;
        }
    }
    Ok(())
}

async fn lose_messages(bot: &Bot, channel: ChannelId, messages: &[MessageId]) -> Result<(), Error> {
    if let Some(game) = bot.matches.in_channel(channel).await? {
        for &message in messages {
            bot.caches.deleted.insert(message, ());
        }
        bot.matches
            .report(&game, &Report::Deleted(messages.to_vec()))
            .await?;
    }
    Ok(())
}

//! What happens to matches when their boards, threads, channels and servers change.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::all::{self as api, FullEvent, GuildChannel, Ready};

use crate::{Bot, Error, delivery};
use hexroutes_matches::ids::{ChannelId, MessageId, ServerId};
use hexroutes_matches::{Audience, Match, Outage, PauseCause, Reason, World};
use hexroutes_service::queries::{lists, servers};

pub async fn react(bot: &Arc<Bot>, shard: u32, event: &FullEvent) -> Result<(), Error> {
    match event {
        FullEvent::Ready { data_about_bot } => find_removals(bot, shard, data_about_bot).await,
        FullEvent::GuildCreate { guild, .. } => arrive(bot, ServerId(guild.id.into())).await,
        FullEvent::GuildDelete { incomplete, .. } if incomplete.unavailable => {
            wait_out_outage(bot, ServerId(incomplete.id.into())).await
        }
        FullEvent::GuildDelete { incomplete, .. } => {
            leave(bot, ServerId(incomplete.id.into())).await
        }
        FullEvent::ChannelDelete { channel, .. } => {
            lose_channel(bot, channel.guild_id, channel.id).await
        }
        FullEvent::ThreadDelete { thread, .. } => {
            lose_channel(bot, thread.guild_id, thread.id).await
        }
        FullEvent::ThreadUpdate { new, .. } => follow_thread(bot, new).await,
        FullEvent::MessageDelete {
            channel_id,
            deleted_message_id,
            ..
        } => lose_messages(bot, *channel_id, &[*deleted_message_id]).await,
        FullEvent::MessageDeleteBulk {
            channel_id,
            multiple_deleted_messages_ids,
            ..
        } => lose_messages(bot, *channel_id, multiple_deleted_messages_ids).await,
        _ => Ok(()),
    }
}

/// Ready lists every server that the shard is in, so one that is missing removed the bot meanwhile.
async fn find_removals(bot: &Bot, shard: u32, ready: &Ready) -> Result<(), Error> {
    let shard = bot.matches.health.shards().only(shard);
    let listed: HashSet<_> = ready
        .guilds
        .iter()
        .map(|guild| ServerId(guild.id.into()))
        .collect();
    for server in servers::present(&bot.store).await? {
        if shard.hold(Some(server)) && !listed.contains(&server) {
            leave(bot, server).await?;
        }
    }
    Ok(())
}

async fn leave(bot: &Bot, server: ServerId) -> Result<(), Error> {
    for game in lists::open_in(&bot.store, server, u32::MAX).await? {
        bot.matches
            .note(game.key(), |game, now| {
                game.abandon(Reason::BotRemoved, now)
            })
            .await?;
    }
    Ok(servers::set_removed(&bot.store, server, Some(bot.clock.now())).await?)
}

/// Nobody in the server can move. Quick matches pause, and slow ones get the time back afterwards.
async fn wait_out_outage(bot: &Bot, server: ServerId) -> Result<(), Error> {
    let outages = &bot.caches.server_outages;
    outages.with(server, |began_at| *began_at.get_or_insert(bot.clock.now()));
    let pause = |game: &mut Match, now| {
        if game.is_live() && game.state.pause.is_none() && outages.get(server).is_some() {
            game.pause(PauseCause::ServerOutage, now);
        }
    };
    for game in lists::open_in(&bot.store, server, u32::MAX).await? {
        if game.pace().is_one_sitting() {
            bot.matches.note(game.key(), pause).await?;
        }
    }
    Ok(())
}

/// The server is in reach, and anything in it may have been deleted or locked while it was not.
async fn arrive(bot: &Arc<Bot>, server: ServerId) -> Result<(), Error> {
    let arrived_at = bot.clock.now();
    let outage_began = bot.caches.server_outages.set(server, None);
    servers::set_removed(&bot.store, server, None).await?;
    let mut unproven = Vec::new();
    for game in lists::open_in(&bot.store, server, u32::MAX).await? {
        if game.state.pause == Some(PauseCause::ServerOutage) {
            bot.matches
                .change(game.key(), |game, world| game.resume(world.now))
                .await?;
        } else if let Some(began_at) = outage_began {
            let outage = Outage {
                began_at,
                ended_at: arrived_at,
                was_restart: false,
            };
            bot.matches
                .note(game.key(), |game, _| game.absorb(outage))
                .await?;
        }
        unproven.push(game.key());
    }
    // A shutdown need not wait for this: each board is checked again before a void.
    tokio::spawn(delivery::sweep(Arc::clone(bot), unproven, arrived_at));
    Ok(())
}

/// A channel's threads go with it, and no event names them.
async fn lose_channel(
    bot: &Bot,
    server: api::GuildId,
    channel: api::ChannelId,
) -> Result<(), Error> {
    let channel = ChannelId(channel.into());
    let is_lost = |game: &Match| {
        game.channel == channel || game.state.audience == Audience::ThreadOf(channel)
    };
    for game in lists::open_in(&bot.store, ServerId(server.into()), u32::MAX).await? {
        if is_lost(&game) {
            delivery::pause(bot, &game, PauseCause::ChannelGone).await?;
        }
    }
    Ok(())
}

async fn follow_thread(bot: &Bot, thread: &GuildChannel) -> Result<(), Error> {
    let game = bot.matches.in_channel(ChannelId(thread.id.into())).await?;
    let Some((game, state)) = game.zip(thread.thread_metadata) else {
        return Ok(());
    };
    if state.locked {
        return delivery::pause(bot, &game, PauseCause::ThreadLocked).await;
    }
    let reopen = |game: &mut Match, world: World| match game.state.pause {
        Some(PauseCause::ThreadLocked) => game.resume(world.now),
        // Commands fail in an archived thread, and a post reopens it.
        None if state.archived && game.is_live() => game.resume(world.now),
        _ => Ok(()),
    };
    bot.matches.change(game.key(), reopen).await?;
    Ok(())
}

async fn lose_messages(
    bot: &Bot,
    channel: api::ChannelId,
    messages: &[api::MessageId],
) -> Result<(), Error> {
    if let Some(game) = bot.matches.in_channel(ChannelId(channel.into())).await? {
        let lose = |game: &mut Match, now| {
            messages
                .iter()
                .for_each(|&id| game.lose_board(MessageId(id.into()), now))
        };
        bot.matches.note(game.key(), lose).await?;
    }
    Ok(())
}

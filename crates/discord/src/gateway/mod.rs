//! The connection to Discord's gateway, and the way from each event to its handler.
//!
//! `shard` keeps a session going, `events` decodes what it reads, and `router` hands that on in
//! order. serenity's own shard runner is not used: it stops without a word after some network
//! faults, spins after others, and reports neither close codes nor the order of events.

mod connection;
pub(crate) mod events;
mod framework;
mod heartbeats;
mod identify;
mod places;
mod router;
mod shard;

use std::sync::Arc;

use futures_util::future::select_all;
use tokio_util::sync::CancellationToken;

pub(crate) use connection::Connection;
pub(crate) use framework::Framework;
pub(crate) use identify::IdentifyQueue;

use crate::{Bot, RunError};
use router::EventRouter;
use shard::Shard;

/// What the shards share, for as long as the process lasts.
pub(crate) struct Gateway {
    pub framework: Arc<Framework>,
    pub identifies: Arc<IdentifyQueue>,
}

impl Gateway {
    /// Runs each of the bot's shards on a task of its own until `closing`. It returns only if one
    /// of them cannot go on.
    pub async fn run(&self, bot: &Arc<Bot>, closing: &CancellationToken) -> RunError {
        let start = |(id, health): (u32, &_)| {
            let router = EventRouter {
                bot: Arc::clone(bot),
                framework: Arc::clone(&self.framework),
                shard: id,
                health: Clone::clone(health),
            };
            let shard = Shard::new(router, Arc::clone(&self.identifies));
            bot.tasks.spawn(shard.run(closing.clone()))
        };
        match select_all(bot.matches.health.handles().map(start)).await.0 {
            Ok(Some(error)) => error,
            Ok(None) => std::future::pending().await,
            Err(panic) => RunError::ShardPanicked(panic),
        }
    }
}

//! Running poise's commands from our own event loop.

use std::sync::Arc;

use serenity::all::{
    Context, GatewayIntents, HttpBuilder, Interaction, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::{Mutex, OnceCell};

use super::connection::{Disconnect, step};
use crate::Bot;
use crate::commands::Commands;

pub struct Framework {
    commands: Commands,
    serenity: OnceCell<(Context, Arc<ShardManager>)>,
}

impl Framework {
    pub fn new() -> Self {
        Self {
            commands: Commands::new(),
            serenity: OnceCell::new(),
        }
    }

    /// Must succeed once before any command is run.
    pub(super) async fn prepare(&self, bot: &Bot, url: &str) -> Result<(), Disconnect> {
        let connect = || step("the gateway", serenity_context(bot, url));
        self.serenity.get_or_try_init(connect).await?;
        Ok(())
    }

    pub(super) async fn run_command(&self, bot: &Arc<Bot>, interaction: Interaction) {
        let Some((serenity_context, shard_manager)) = self.serenity.get() else {
            return;
        };
        self.commands
            .dispatch(bot, serenity_context, shard_manager, &interaction)
            .await;
    }
}

/// poise needs a context, of which it uses only the HTTP client. serenity makes one only from a
/// shard with an open socket, so one is opened here and dropped without identifying.
async fn serenity_context(
    bot: &Bot,
    url: &str,
) -> Result<(Context, Arc<ShardManager>), Disconnect> {
    let mut http = HttpBuilder::new(&bot.rest.authorization)
        .client(bot.rest.client.clone())
        .application_id(bot.identity.application)
        .ratelimiter_disabled(true);
    if let Some(api_url) = &bot.rest.api_url {
        http = http.proxy(api_url);
    }
    let http = Arc::new(http.build());
    let (ws_url, intents) = (
        Arc::new(Mutex::new(url.to_owned())),
        GatewayIntents::empty(),
    );
    let info = ShardInfo {
        id: ShardId(0),
        total: 1,
    };
    let shard = Shard::new(Arc::clone(&ws_url), "", info, intents, None)
        .await
        .map_err(|error| Disconnect::Framework(Box::new(error)))?;
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url,
        http: Arc::clone(&http),
        intents,
        presence: None,
    });
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: None,
        manager: Arc::clone(&manager),
        shard,
        http: Arc::clone(&http),
    });
    let context = Context {
        data: Arc::default(),
        shard: ShardMessenger::new(&runner),
        shard_id: info.id,
        http,
    };
    Ok((context, manager))
}

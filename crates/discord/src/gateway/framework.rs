//! Running poise's commands from our own event loop.

use std::sync::Arc;

use serenity::all::{
    Context, FullEvent, GatewayIntents, HttpBuilder, Interaction, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::{Mutex, OnceCell};

use super::connection::{Disconnect, step};
use crate::commands::{self, Data};
use crate::{Bot, Error};

pub struct Framework {
    options: poise::FrameworkOptions<Data, Error>,
    serenity: OnceCell<(Context, Arc<ShardManager>)>,
}

impl Framework {
    pub fn new() -> Self {
        let mut commands = commands::all();
        poise::set_qualified_names(&mut commands);
        let options = poise::FrameworkOptions {
            commands,
            on_error: |error| Box::pin(commands::on_error(error)),
            initialize_owners: false,
            ..poise::FrameworkOptions::default()
        };
        Self {
            options,
            serenity: OnceCell::new(),
        }
    }

    /// Must succeed once before any command is run.
    pub(super) async fn prepare(&self, bot: &Bot, url: &str) -> Result<(), Disconnect> {
        let connect = || step("the gateway", serenity_context(bot, url));
        self.serenity.get_or_try_init(connect).await?;
        Ok(())
    }

    pub(super) async fn run_command(&self, bot: &Data, interaction: Interaction) {
        let Some((serenity_context, shard_manager)) = self.serenity.get() else {
            return;
        };
        let framework = poise::FrameworkContext {
            serenity_context,
            bot_id: bot.identity.user.0.into(),
            options: &self.options,
            user_data: bot,
            shard_manager,
        };
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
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

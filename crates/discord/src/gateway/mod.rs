//! The connection to Discord, and the door that every event comes in through.

mod places;
mod probes;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    Client, ClientBuilder, Context, Framework, FullEvent, GatewayError, GatewayIntents,
    HttpBuilder, Interaction, ShardManager,
};
use tokio_util::sync::CancellationToken;

pub use probes::Probes;

use super::commands::{self, Data};
use super::setup::GatewayInfo;
use super::{Bot, Error, SendError, buttons, chat};
use hexroutes_matches::ids::RequestId;
use hexroutes_service::store::StoreError;

/// serenity identifies at most once in this time.
const IDENTIFY_SPACING: Duration = Duration::from_secs(5);

/// Why the gateway stopped by itself.
#[derive(Debug, thiserror::Error)]
pub enum Closed {
    #[error("the token was rejected")]
    BadToken,
    #[error("an intent was refused")]
    IntentRefused,
    /// Starting again may work.
    #[error("{0}")]
    Transient(String),
}

impl From<SendError> for Closed {
    fn from(error: SendError) -> Self {
        match error {
            SendError::BadToken => Self::BadToken,
            other => Self::Transient(other.to_string()),
        }
    }
}

impl From<StoreError> for Closed {
    fn from(error: StoreError) -> Self {
        Self::Transient(error.to_string())
    }
}

pub struct Gateway {
    door: EventRouter,
}

/// What serenity calls. It stands in front of poise, whose own framework starts only at the first
/// Ready and cannot be waited for at shutdown.
#[derive(Clone)]
struct EventRouter(Arc<Shared>);

struct Shared {
    bot: Data,
    options: poise::FrameworkOptions<Data, Error>,
    /// What runs the shards, and the address that it connects them to.
    connection: OnceLock<(Arc<ShardManager>, Arc<tokio::sync::Mutex<String>>)>,
    has_new_session: AtomicBool,
    closing: CancellationToken,
}

impl Gateway {
    pub fn new(bot: Arc<Bot>) -> Self {
        let mut commands = commands::all();
        poise::set_qualified_names(&mut commands);
        let options = poise::FrameworkOptions {
            commands,
            on_error: |error| Box::pin(commands::on_error(error)),
            initialize_owners: false,
            ..poise::FrameworkOptions::default()
        };
        let shared = Shared {
            bot,
            options,
            connection: OnceLock::new(),
            has_new_session: AtomicBool::new(false),
            closing: CancellationToken::new(),
        };
        Self {
            door: EventRouter(Arc::new(shared)),
        }
    }

    /// Connects, and returns only when the connection cannot go on.
    pub async fn run(&self, info: &GatewayInfo) -> Closed {
        let shared = &self.door.0;
        let mut client = match self.client().await {
            Ok(client) => client,
            Err(error) => return Closed::Transient(error.to_string()),
        };
        // Had its own look-up failed, serenity would fall back to Discord's address.
        client.ws_url.lock().await.clone_from(&info.url);
        shared.connection.get_or_init(|| {
            (
                Arc::clone(&client.shard_manager),
                Arc::clone(&client.ws_url),
            )
        });
        let shards = shared.bot.matches.health.shards();
        // serenity takes a half-open range and reads it as inclusive.
        let started =
            client.start_shard_range(*shards.ids().start()..*shards.ids().end(), shards.total());
        let ended = tokio::select! {
            ended = started => ended,
            () = self.identifies_run_low(info) => Ok(()),
        };
        match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Closed::BadToken,
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => {
                Closed::IntentRefused
            }
            Err(error) => Closed::Transient(error.to_string()),
            Ok(()) => Closed::Transient("the gateway keeps dropping the session".to_owned()),
        }
    }

    /// serenity identifies again without limit and without a word, so Discord's own count is read
    /// for as long as any shard is unsettled.
    async fn identifies_run_low(&self, at_start: &GatewayInfo) {
        let shared = &self.door.0;
        let health = &shared.bot.matches.health;
        let shards = health.shards();
        loop {
            tokio::time::sleep(IDENTIFY_SPACING).await;
            let is_unsettled = shared.has_new_session.swap(false, Ordering::Relaxed)
                || !shards.ids().all(|shard| health.hears_shard(shard));
            if is_unsettled
                && let Ok(now) = GatewayInfo::fetch(&shared.bot.rest).await
                && now.is_running_low_since(at_start, shards.count())
            {
                return;
            }
        }
    }

    async fn client(&self) -> serenity::Result<Client> {
        let bot = &self.door.0.bot;
        let http = HttpBuilder::new(&bot.rest.authorization)
            .client(bot.rest.client.clone())
            .application_id(bot.identity.application)
            .ratelimiter_disabled(true);
        let http = bot
            .rest
            .api_url
            .iter()
            .fold(http, HttpBuilder::proxy)
            .build();
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, bot.reads_messages);
        ClientBuilder::new_with_http(http, intents)
            .framework(self.door.clone())
            .await
    }

    /// Keeps the bot's knowledge of which shards can hear up to date. Call it several times a second.
    pub async fn probe(&self, probes: &mut Probes) {
        let Shared {
            bot, connection, ..
        } = &*self.door.0;
        if let Some((manager, _)) = connection.get() {
            probes
                .exchange(manager, &bot.matches.health, bot.clock.now())
                .await;
        }
    }

    /// Stops taking events. Those being handled go on, under the bot's tasks.
    pub async fn close(&self) {
        self.door.0.closing.cancel();
        if let Some((manager, address)) = self.door.0.connection.get() {
            // With no shard running, serenity ignores a shutdown and goes on trying to start one.
            address.lock().await.clear();
            manager.shutdown_all().await;
        }
    }
}

#[serenity::async_trait]
impl Framework for EventRouter {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        if !self.0.closing.is_cancelled() {
            self.0
                .bot
                .tasks
                .track_future(self.0.handle(context, event))
                .await;
        }
    }
}

impl Shared {
    async fn handle(&self, context: Context, event: FullEvent) {
        let bot = &self.bot;
        let request = match &event {
            FullEvent::InteractionCreate { interaction } => {
                Some(RequestId(interaction.id().into()))
            }
            FullEvent::Message { new_message } => Some(RequestId(new_message.id.into())),
            _ => None,
        };
        if let Some(request) = request {
            bot.clock.observe(request.sent_at());
        }
        bot.caches.guilds.update(&event);
        match event {
            FullEvent::Ready { .. } | FullEvent::Resume { .. } => bot
                .matches
                .health
                .reconnected(context.shard_id.0, bot.clock.now()),
            _ => bot
                .matches
                .health
                .heard(context.shard_id.0, bot.clock.now()),
        }
        if request.is_some_and(|request| bot.caches.seen_requests.set(request, Some(())).is_some())
        {
            return;
        }
        let handled = match &event {
            FullEvent::InteractionCreate {
                interaction: Interaction::Component(press),
            } => {
                return Box::pin(buttons::press(bot, press)).await;
            }
            FullEvent::InteractionCreate { .. } => {
                return Box::pin(self.run_command(&context, event)).await;
            }
            FullEvent::Message { new_message } => Box::pin(chat::hear(bot, new_message)).await,
            FullEvent::Ready { .. } | FullEvent::Resume { .. } => {
                self.has_new_session.store(true, Ordering::Relaxed);
                tracing::info!(shard = context.shard_id.0, "connected");
                Box::pin(places::react(bot, context.shard_id.0, &event)).await
            }
            _ => Box::pin(places::react(bot, context.shard_id.0, &event)).await,
        };
        if let Err(error) = handled {
            tracing::error!(event = event.snake_case_name(), %error, "an event was not handled");
        }
    }

    async fn run_command(&self, context: &Context, event: FullEvent) {
        let Some((shard_manager, _)) = self.connection.get() else {
            return;
        };
        let framework = poise::FrameworkContext {
            serenity_context: context,
            bot_id: self.bot.identity.user.0.into(),
            options: &self.options,
            user_data: &self.bot,
            shard_manager,
        };
        poise::dispatch_event(framework, event).await;
    }
}

//! A real serenity client that reports every event it decodes.

use std::{sync::Arc, time::Duration};

use hexroutes::internals::sandbox::Sandbox;
use serenity::all::{
    ClientBuilder, Context, Event, GatewayIntents, Http, HttpBuilder, RawEventHandler,
    ShardMessenger,
};
use tokio::{sync::mpsc, task::JoinHandle, time::timeout};

pub const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);

struct Forward(mpsc::UnboundedSender<(ShardMessenger, Event)>);

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, context: Context, event: Event) {
        self.0.send((context.shard, event)).ok();
    }
}

pub struct Listener {
    pub http: Arc<Http>,
    pub running: JoinHandle<serenity::Result<()>>,
    /// The shard that brought the latest event.
    pub shard: Option<ShardMessenger>,
    events: mpsc::UnboundedReceiver<(ShardMessenger, Event)>,
}

impl Listener {
    pub async fn connect(sandbox: &Sandbox) -> Self {
        let listener = Self::start(sandbox, INTENTS, (0, 1)).await;
        sandbox.connected().await.unwrap();
        listener
    }

    pub async fn start(
        sandbox: &Sandbox,
        intents: GatewayIntents,
        (shard, shards): (u32, u32),
    ) -> Self {
        let http = HttpBuilder::new(sandbox.token())
            .proxy(sandbox.url())
            .ratelimiter_disabled(true);
        let (sender, events) = mpsc::unbounded_channel();
        let builder = ClientBuilder::new_with_http(http.build(), intents);
        let mut client = builder.raw_event_handler(Forward(sender)).await.unwrap();
        // serenity falls back to the real gateway if it cannot learn this one's address.
        assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
        let http = client.http.clone();
        let running = tokio::spawn(async move { client.start_shard(shard, shards).await });
        Self {
            http,
            running,
            shard: None,
            events,
        }
    }

    /// Skips events until `pick` takes one.
    pub async fn next<T>(&mut self, pick: impl Fn(Event) -> Option<T>) -> T {
        loop {
            let event = timeout(Duration::from_secs(20), self.events.recv()).await;
            let (shard, event) = event.expect("the event should arrive").unwrap();
            self.shard = Some(shard);
            if let Some(picked) = pick(event) {
                return picked;
            }
        }
    }
}

/// The payload of the next event of this kind.
macro_rules! next {
    ($listener:expr, $kind:ident) => {
        $listener
            .next(|event| match event {
                serenity::all::Event::$kind(payload) => Some(payload),
                _ => None,
            })
            .await
    };
}
pub(crate) use next;

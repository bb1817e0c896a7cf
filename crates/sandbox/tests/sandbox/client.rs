//! A real serenity client that reports every event it decodes.

use std::{sync::Arc, time::Duration};

use hexroutes_sandbox::Sandbox;
use serenity::all::{
    ClientBuilder, Context, Event, GatewayIntents, Http, HttpBuilder, RawEventHandler,
};
use tokio::{sync::mpsc, task::JoinHandle, time::timeout};

pub const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);

struct Forward(mpsc::UnboundedSender<Event>);

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, _: Context, event: Event) {
        self.0.send(event).ok();
    }
}

pub struct Listener {
    pub http: Arc<Http>,
    pub running: JoinHandle<serenity::Result<()>>,
    events: mpsc::UnboundedReceiver<Event>,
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
            events,
        }
    }

    /// Skips events until `pick` takes one.
    pub async fn next<T>(&mut self, pick: impl Fn(Event) -> Option<T>) -> T {
        loop {
            let event = timeout(Duration::from_secs(20), self.events.recv()).await;
            let event = event.expect("the event should arrive").unwrap();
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

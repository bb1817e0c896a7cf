//! A small Discord on loopback, for tests, benchmarks and the demo.
//!
//! A bot reaches it as it would reach Discord, by REST and gateway. Everyone else goes through a
//! [`Sandbox`], which builds servers, acts as their users, reads channels and causes trouble.
//! Limits are stated here in Discord's own numbers and shared with nothing else in the crate, so
//! that a wrong constant in the bot cannot excuse itself.

mod control;
mod fault;
mod gateway;
mod journal;
mod loopback;
mod model;
mod options;
pub mod page;
mod rest;
mod world;

use std::{io, sync::Arc};

use axum::{Router, middleware::from_fn, routing::get, serve::Listener};
use tokio_util::sync::{CancellationToken, DropGuard};

use self::world::SharedWorld;
pub use self::{
    control::{Actor, Arg, Interaction, Refused, Said, TimedOut},
    fault::{Chaos, Effect, Fault},
    journal::{Counters, LoggedRequest, Violation},
    model::{
        Activity, Answer, AnswerKind, AttachmentId, Button, Change, ChannelId, ChannelInfo, Choice,
        Command, CommandId, CommandOption, Component, Emoji, File, GuildId, InteractionId, Menu,
        MenuOption, Message, MessageId, OptionKind, Origin, Permissions, RoleId, Target, Time,
        UserId,
    },
    options::{Options, RateLimit},
    rest::RouteKind,
};

/// The one token that the sandbox accepts.
const TOKEN: &str = "c2FuZGJveA.local.not-a-real-token";

/// A handle to a running sandbox, which stops when the last clone is dropped.
#[derive(Clone)]
pub struct Sandbox {
    world: SharedWorld,
    _stop: Arc<DropGuard>,
}

impl Sandbox {
    /// Starts serving on a free loopback port.
    pub async fn start(options: Options) -> io::Result<Self> {
        let listener = loopback::listen(0).await?;
        let world = SharedWorld::new(options, listener.local_addr()?);
        let routes = Router::new().route("/", get(gateway::upgrade));
        let app =
            rest::serve_beside(routes, world.clone()).layer(from_fn(loopback::refuse_other_sites));

        let stop = CancellationToken::new();
        let (stopped, closing) = (stop.clone(), world.clone());
        tokio::spawn(async move {
            let shutdown = async move {
                stopped.cancelled().await;
                closing.change(|world| world.close_connections(gateway::GOING_AWAY));
            };
            axum::serve(listener, app)
                .with_graceful_shutdown(shutdown)
                .await
        });
        Ok(Self {
            world,
            _stop: Arc::new(stop.drop_guard()),
        })
    }

    /// The base of REST calls, without `/api/v10`.
    pub fn url(&self) -> String {
        self.world.read(|world| format!("http://{}", world.address))
    }

    pub fn token(&self) -> &'static str {
        TOKEN
    }

    /// The bot's user id, which is also its application id.
    pub fn bot_id(&self) -> UserId {
        self.world.read(|world| world.bot)
    }

    /// The time on the sandbox's clock.
    pub fn now(&self) -> Time {
        self.world.read(|world| world.clock.now())
    }
}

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
mod network;
mod options;
pub mod page;
mod rest;
mod world;

use std::{io, sync::Arc};

use axum::{Router, middleware::from_fn, routing::get};
use tokio_util::sync::{CancellationToken, DropGuard};

pub use self::{
    control::{Actor, Arg, Interaction, Refused, SentMessage, TimedOut},
    fault::{Chaos, Effect, Fault},
    gateway::Disconnect,
    journal::{Counters, LoggedRequest, Violation},
    model::{
        Activity, Answer, AnswerKind, AttachmentId, Button, Change, ChannelId, ChannelInfo, Choice,
        Command, CommandId, CommandOption, Component, Emoji, File, GuildId, InteractionId,
        Localizations, Menu, MenuOption, Message, MessageId, OptionKind, Origin, Permissions,
        RoleId, Target, Time, UserId,
    },
    options::{Options, RateLimit},
    rest::RouteKind,
};
use self::{
    network::{PortListener, Service, Socket},
    world::SharedWorld,
};

const TOKEN: &str = "c2FuZGJveA.local.not-a-real-token";
const OTHER_TOKEN: &str = "b3RoZXI.local.not-a-real-token";

/// A handle to a running sandbox, which stops when the last clone is dropped.
#[derive(Clone)]
pub struct Sandbox {
    world: SharedWorld,
    _stop: Arc<DropGuard>,
}

impl Sandbox {
    /// Starts serving on two free loopback ports, one for REST and one for the gateway.
    pub async fn start(options: Options) -> io::Result<Self> {
        let rest_listener = network::listen_on_free_port()?;
        let gateway_listener = network::listen_on_free_port()?;
        let world = SharedWorld::new(
            options,
            rest_listener.local_addr()?,
            gateway_listener.local_addr()?,
        );
        let gateway = Router::new()
            .route("/", get(gateway::upgrade))
            .with_state(world.clone());

        let stop = CancellationToken::new();
        for (service, listener, routes) in [
            (Service::Rest, rest_listener, rest::routes(world.clone())),
            (Service::Gateway, gateway_listener, gateway),
        ] {
            let listener = PortListener::new(world.clone(), service, listener);
            let app = routes
                .layer(from_fn(loopback::refuse_other_sites))
                .into_make_service_with_connect_info::<Socket>();
            let server =
                axum::serve(listener, app).with_graceful_shutdown(stop.clone().cancelled_owned());
            tokio::spawn(server.into_future());
        }
        let (stopped, closing) = (stop.clone(), world.clone());
        tokio::spawn(async move {
            stopped.cancelled().await;
            closing.change(|world| world.disconnect_all(Disconnect::Close(gateway::GOING_AWAY)));
        });
        Ok(Self {
            world,
            _stop: Arc::new(stop.drop_guard()),
        })
    }

    /// The base of REST calls, without `/api/v10`.
    pub fn url(&self) -> String {
        self.world
            .read(|world| format!("http://{}", world.rest_port.address))
    }

    pub fn token(&self) -> &'static str {
        TOKEN
    }

    /// The token of another application, which is in no server.
    pub fn other_token(&self) -> &'static str {
        OTHER_TOKEN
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

//! Everything the sandbox knows, behind one lock.

mod access;
mod cosmetics;
mod error;
mod interactions;
mod mentions;
mod messages;
mod places;
mod wire;

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, Mutex, PoisonError},
};

use tokio::{
    sync::{mpsc, watch},
    time::timeout,
};

pub use self::{
    error::ApiError,
    interactions::{ANSWER_LIMIT, InteractionKind, InteractionRecord},
    mentions::AllowedMentions,
    wire::{EPHEMERAL, SILENT, role_json},
};
use super::{
    OTHER_TOKEN, Options, TOKEN,
    fault::Faults,
    gateway::Gateway,
    journal::Journal,
    model::{
        Activity, AttachmentId, Channel, ChannelId, Clock, Command, File, Guild, GuildId,
        InteractionId, Message, Time, User, UserId,
    },
    network::{Port, Service},
    rest::Limits,
};

pub struct World {
    pub options: Options,
    pub rest_port: Port,
    pub gateway_port: Port,
    pub clock: Clock,
    pub bot: UserId,
    /// The application of the other token.
    pub other_bot: UserId,
    /// Owns every server, and speaks when the clock jumps.
    pub bystander: UserId,
    pub token_revoked: bool,
    pub users: HashMap<UserId, User>,
    pub guilds: HashMap<GuildId, Guild>,
    pub channels: HashMap<ChannelId, Channel>,
    pub dms: HashMap<UserId, ChannelId>,
    pub commands: Vec<Command>,
    pub interactions: HashMap<InteractionId, InteractionRecord>,
    /// Files given to commands, which belong to no message.
    pub uploads: HashMap<AttachmentId, File>,
    /// Recent messages by nonce.
    pub nonces: HashMap<String, Message>,
    pub gateway: Gateway,
    pub limits: Limits,
    pub faults: Faults,
    pub journal: Journal,
    pub subscribers: Vec<mpsc::UnboundedSender<Activity>>,
}

impl World {
    /// `None` for a token that is unknown or revoked.
    pub fn application_of(&self, token: &str) -> Option<UserId> {
        match token {
            TOKEN if !self.token_revoked => Some(self.bot),
            OTHER_TOKEN => Some(self.other_bot),
            _ => None,
        }
    }

    pub fn port(&self, service: Service) -> &Port {
        match service {
            Service::Rest => &self.rest_port,
            Service::Gateway => &self.gateway_port,
        }
    }

    pub fn port_mut(&mut self, service: Service) -> &mut Port {
        match service {
            Service::Rest => &mut self.rest_port,
            Service::Gateway => &mut self.gateway_port,
        }
    }
}

#[derive(Clone)]
pub struct SharedWorld {
    world: Arc<Mutex<World>>,
    changed: watch::Sender<()>,
}

impl SharedWorld {
    pub fn new(options: Options, rest: SocketAddr, gateway: SocketAddr) -> Self {
        let mut clock = Clock::new(options.skew_ms);
        let [bot, other_bot, bystander] = [(); 3].map(|()| UserId(clock.snowflake()));
        let user = |name: &str, is_bot| User {
            name: name.to_owned(),
            is_bot,
            accepts_dms: true,
            locale: "en-GB".to_owned(),
        };
        let users = [
            (bot, user(&options.bot_name, true)),
            (other_bot, user("Other", true)),
            (bystander, user("Bystander", false)),
        ];
        let world = World {
            options,
            rest_port: Port::new(rest),
            gateway_port: Port::new(gateway),
            clock,
            bot,
            other_bot,
            bystander,
            token_revoked: false,
            users: users.into(),
            guilds: HashMap::new(),
            channels: HashMap::new(),
            dms: HashMap::new(),
            commands: Vec::new(),
            interactions: HashMap::new(),
            uploads: HashMap::new(),
            nonces: HashMap::new(),
            gateway: Gateway::default(),
            limits: Limits::default(),
            faults: Faults::default(),
            journal: Journal::default(),
            subscribers: Vec::new(),
        };
        Self {
            world: Arc::new(Mutex::new(world)),
            changed: watch::Sender::new(()),
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        look(&self.world.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Changes the world, then wakes whoever waits on the whole of it.
    pub fn change<T>(&self, act: impl FnOnce(&mut World) -> T) -> T {
        let outcome = act(&mut self.world.lock().unwrap_or_else(PoisonError::into_inner));
        self.changed.send_replace(());
        outcome
    }

    /// Waits for a time on the sandbox's clock. Both the clock and the time may move meanwhile.
    pub async fn sleep_until(&self, time: impl Fn(&World) -> Time) {
        let mut changes = self.changes();
        loop {
            let left = self.read(|world| time(world).since(world.clock.now()));
            if left.is_zero() {
                return;
            }
            timeout(left, changes.changed()).await.ok();
        }
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }
}

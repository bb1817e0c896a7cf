//! Everything the sandbox knows, behind one lock.

mod access;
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

use tokio::sync::{mpsc, watch};

pub use self::{
    error::ApiError,
    interactions::{ANSWER_LIMIT, InteractionKind, InteractionRecord},
    mentions::AllowedMentions,
    wire::{EPHEMERAL, SILENT},
};
use super::{
    Options,
    fault::Faults,
    gateway::Gateway,
    journal::Journal,
    model::{
        Activity, AttachmentId, Channel, ChannelId, Clock, Command, File, Guild, GuildId,
        InteractionId, Message, User, UserId,
    },
    rest::Limits,
};

pub struct World {
    pub options: Options,
    pub address: SocketAddr,
    pub clock: Clock,
    pub bot: UserId,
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

#[derive(Clone)]
pub struct SharedWorld {
    world: Arc<Mutex<World>>,
    changed: watch::Sender<()>,
}

impl SharedWorld {
    pub fn new(options: Options, address: SocketAddr) -> Self {
        let mut clock = Clock::new(options.skew_ms);
        let (bot, bystander) = (UserId(clock.snowflake()), UserId(clock.snowflake()));
        let user = |name: &str, is_bot| User {
            name: name.to_owned(),
            is_bot,
            accepts_dms: true,
        };
        let users = [
            (bot, user(&options.bot_name, true)),
            (bystander, user("Bystander", false)),
        ];
        let world = World {
            options,
            address,
            clock,
            bot,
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

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }
}

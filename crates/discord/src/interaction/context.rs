//! Who is asking, from where, and what the bot may do there.

use std::sync::atomic::{AtomicBool, Ordering};

use hexroutes_matches::ids::{ChannelId, MatchId, MessageId, PlayerId, RequestId, ServerId};
use hexroutes_matches::{Action, Request, Turn};
use hexroutes_service::store::StoreError;
use hexroutes_service::{MatchKey, Place};
use hexroutes_words::message;
use serenity::all::{
    self as api, ChannelType, CommandInteraction, ComponentInteraction, Member, PartialChannel,
    Permissions, RoleId,
};
use tokio::time::Instant;

use super::{InteractionError, Response};
use crate::content::MessageContent;
use crate::guild_cache::Viewer;
use crate::messages::Audience;
use crate::{Bot, MatchView, languages, permissions};

pub struct InteractionContext {
    /// The command's name, or `press`.
    pub name: String,
    pub request: RequestId,
    pub player: PlayerId,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// The channel that this thread is in, if it is one.
    pub parent: Option<ChannelId>,
    pub audience: Audience,
    pub manages_server: bool,
    /// They have Manage Server or Manage Events.
    pub organises: bool,
    /// They may send messages here.
    pub may_write: bool,
    /// The message whose control was used.
    pub message: Option<MessageId>,
    pub is_on_private_message: bool,
    /// The turn that the control was made for.
    turn: Option<Turn>,
    /// It is the chat of a voice or stage channel.
    is_voice: bool,
    pub roles: Vec<RoleId>,
    bot_permissions: Permissions,
    pub(super) token: String,
    pub(super) arrived: Instant,
    is_public: AtomicBool,
}

/// The fields that commands and presses have in common.
struct Common<'a> {
    id: api::InteractionId,
    token: &'a str,
    user: api::UserId,
    member: Option<&'a Member>,
    guild: Option<api::GuildId>,
    channel_id: api::ChannelId,
    channel: Option<&'a PartialChannel>,
    app_permissions: Option<Permissions>,
}

macro_rules! common {
    ($interaction:ident, $member:expr) => {
        Common {
            id: $interaction.id,
            token: &$interaction.token,
            user: $interaction.user.id,
            member: $member,
            guild: $interaction.guild_id,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            app_permissions: $interaction.app_permissions,
        }
    };
}

impl From<&CommandInteraction> for InteractionContext {
    fn from(command: &CommandInteraction) -> Self {
        Self::new(
            &command.data.name,
            &common!(command, command.member.as_deref()),
        )
    }
}

impl InteractionContext {
    /// `turn` is the one that the control was made for, if it names a match.
    pub fn pressing(press: &ComponentInteraction, turn: Option<Turn>) -> Self {
        Self {
            message: Some(MessageId(press.message.id.into())),
            is_on_private_message: (press.message.flags)
                .is_some_and(|flags| flags.contains(api::MessageFlags::EPHEMERAL)),
            turn,
            ..Self::new("press", &common!(press, press.member.as_ref()))
        }
    }

    fn new(name: &str, common: &Common) -> Self {
        let kind = common.channel.map(|channel| channel.kind);
        let is_thread = matches!(
            kind,
            Some(ChannelType::PublicThread | ChannelType::NewsThread | ChannelType::PrivateThread)
        );
        let parent = match common.channel {
            Some(channel) if is_thread => channel.parent_id.map(|id| ChannelId(id.into())),
            _ => None,
        };
        let is_private = common.guild.is_none() || kind == Some(ChannelType::PrivateThread);
        let held = (common.member.and_then(|member| member.permissions)).unwrap_or_default();
        let manages_server = held.manage_guild() || held.administrator();
        // In a DM, Discord lists only a few permissions, though nothing is barred.
        let bot_permissions = match common.app_permissions {
            Some(held) if common.guild.is_some() && !held.administrator() => held,
            _ => Permissions::all(),
        };
        Self {
            name: name.to_owned(),
            request: RequestId(common.id.into()),
            player: PlayerId(common.user.into()),
            server: common.guild.map(|id| ServerId(id.into())),
            channel: ChannelId(common.channel_id.into()),
            parent,
            audience: if is_private {
                Audience::Private
            } else {
                parent.map_or(Audience::Channel, Audience::ThreadOf)
            },
            manages_server,
            organises: manages_server || held.manage_events(),
            may_write: common.guild.is_none()
                || held.administrator()
                || held.contains(permissions::to_post(is_thread)),
            message: None,
            is_on_private_message: false,
            turn: None,
            is_voice: matches!(kind, Some(ChannelType::Voice | ChannelType::Stage)),
            roles: common
                .member
                .map(|member| member.roles.clone())
                .unwrap_or_default(),
            bot_permissions,
            token: common.token.to_owned(),
            arrived: Instant::now(),
            is_public: AtomicBool::new(false),
        }
    }

    /// Says whether everyone will see the response. That is settled when a command is deferred, so
    /// one that means to post in public says so before it does anything slow.
    pub fn set_public(&self, is_public: bool) {
        self.is_public.store(is_public, Ordering::Relaxed);
    }

    pub(super) fn is_public(&self) -> bool {
        self.is_public.load(Ordering::Relaxed)
    }

    /// Posts what a private button offers, unless this version of it has been posted already.
    pub async fn post_once(
        &self,
        bot: &Bot,
        content: impl FnOnce() -> MessageContent,
        version: u32,
    ) -> Result<Response, InteractionError> {
        if !self.may_write {
            return Err(InteractionError::refused(message!("post-needs-permission")));
        }
        bot.limits.spend_request(self.player)?;
        let posted = bot
            .caches
            .posted
            .entry((self.message, version))
            .or_default();
        match posted.is_fresh() {
            true => Ok(Response::Public(
                languages::public_in(bot, self.server).await.within(content),
            )),
            false => Err(InteractionError::refused(message!("refusal-repeated"))),
        }
    }

    pub const fn request_for(&self, action: Action) -> Request {
        Request {
            id: self.request,
            sent_at: self.request.sent_at(),
            player: self.player,
            turn: self.turn,
            action,
        }
    }

    /// A match in the view that is this person's own, or else this channel's or this server's.
    pub async fn find_match(
        &self,
        bot: &Bot,
        id: MatchId,
    ) -> Result<Option<MatchView>, StoreError> {
        let channel = self.channel;
        let Some(mut game) = bot.matches.get(MatchKey { id, channel }).await? else {
            return Ok(None);
        };
        if let Some(server) = self.server {
            game = game.in_server(server);
        }
        Ok(Some(game.for_player(self.player)))
    }

    pub const fn place(&self) -> Place {
        Place {
            server: self.server,
            channel: self.channel,
        }
    }

    /// Which of these permissions the bot lacks here.
    pub fn bot_lacks(&self, wanted: Permissions) -> Permissions {
        wanted - self.bot_permissions
    }

    pub fn bot_lacks_to_post(&self) -> Permissions {
        self.bot_lacks(permissions::to_post(self.parent.is_some()))
    }

    pub fn bot_can_attach(&self) -> bool {
        self.bot_permissions.attach_files()
    }

    /// Whether this is a channel that has threads, as opposed to a thread, a voice chat or a DM.
    pub fn has_threads(&self) -> bool {
        self.audience == Audience::Channel && !self.is_voice
    }

    pub fn bot_can_open_thread(&self) -> bool {
        self.has_threads() && self.bot_lacks(permissions::TO_OPEN_A_THREAD).is_empty()
    }

    /// Whether this is their DM, and they play in a match.
    pub fn is_in_own_dm(&self, game: &MatchView) -> bool {
        self.server.is_none() && game.seat_of(self.player).is_some()
    }

    pub fn plays_in_or_sees(&self, bot: &Bot, game: &MatchView) -> bool {
        game.seat_of(self.player).is_some() || self.can_see(bot, game)
    }

    /// Whether a match is in this server, in a channel that they can see.
    pub fn can_see(&self, bot: &Bot, game: &MatchView) -> bool {
        game.server() == self.server && self.sees_channel(bot, game.channel(), game.view().audience)
    }

    /// The channel must be one of this server's.
    pub fn sees_channel(&self, bot: &Bot, channel: ChannelId, audience: Audience) -> bool {
        let viewer = Viewer {
            player: self.player,
            roles: &self.roles,
        };
        let sees = |server| bot.caches.guilds.can_see(viewer, server, channel, audience);
        channel == self.channel || self.server.is_some_and(sees)
    }
}

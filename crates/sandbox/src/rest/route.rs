//! Recognising an endpoint from its method and path.

use crate::model::{ChannelId, GuildId, InteractionId, MessageId, UserId};

/// The endpoints that the sandbox serves, for aiming faults and sifting the request log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RouteKind {
    Gateway,
    GatewayBot,
    CurrentUser,
    CurrentGuilds,
    Application,
    RegisterCommands,
    OpenDm,
    GetMember,
    GetChannel,
    CreateMessage,
    GetMessage,
    EditMessage,
    DeleteMessage,
    CreateThread,
    EditThread,
    /// The first response to an interaction.
    Callback,
    GetResponse,
    EditResponse,
    DeleteResponse,
    FollowUp,
}

impl RouteKind {
    /// Interaction endpoints carry their own token and escape the global limit.
    pub fn is_for_interaction(self) -> bool {
        use RouteKind::*;
        matches!(
            self,
            Callback | GetResponse | EditResponse | DeleteResponse | FollowUp
        )
    }
}

pub struct Webhook {
    pub application: UserId,
    pub token: String,
    /// `None` for `@original`, and for a new follow-up.
    pub message: Option<MessageId>,
}

pub enum Route {
    Gateway,
    GatewayBot,
    CurrentUser,
    /// A page of them, after this one.
    CurrentGuilds(Option<GuildId>),
    Application,
    RegisterCommands(UserId),
    OpenDm,
    GetMember(GuildId, UserId),
    GetChannel(ChannelId),
    CreateMessage(ChannelId),
    GetMessage(ChannelId, MessageId),
    EditMessage(ChannelId, MessageId),
    DeleteMessage(ChannelId, MessageId),
    /// From a message, or by itself.
    CreateThread(ChannelId, Option<MessageId>),
    EditThread(ChannelId),
    Callback(InteractionId, String),
    GetResponse(Webhook),
    EditResponse(Webhook),
    DeleteResponse(Webhook),
    FollowUp(Webhook),
}

impl Route {
    pub fn parse(method: &str, path: &str, query: &str) -> Option<Self> {
        let segments: Vec<&str> = path.split('/').skip(1).collect();
        Some(match (method, segments.as_slice()) {
            ("GET", ["gateway"]) => Self::Gateway,
            ("GET", ["gateway", "bot"]) => Self::GatewayBot,
            ("GET", ["users", "@me"]) => Self::CurrentUser,
            ("GET", ["users", "@me", "guilds"]) => {
                let after = query
                    .split('&')
                    .find_map(|pair| pair.strip_prefix("after="));
                Self::CurrentGuilds(after.map(str::parse).transpose().ok()?)
            }
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Self::Application
            }
            ("PUT", ["applications", id, "commands"]) => Self::RegisterCommands(id.parse().ok()?),
            ("POST", ["users", "@me", "channels"]) => Self::OpenDm,
            ("GET", ["guilds", guild, "members", user]) => {
                Self::GetMember(guild.parse().ok()?, user.parse().ok()?)
            }
            ("POST", ["interactions", id, token, "callback"]) => {
                Self::Callback(id.parse().ok()?, (*token).to_owned())
            }
            (_, ["channels", channel, rest @ ..]) => {
                Self::in_channel(method, channel.parse().ok()?, rest)?
            }
            (_, ["webhooks", application, token, rest @ ..]) => {
                let message = match rest {
                    [] | ["messages", "@original"] => None,
                    ["messages", id] => Some(id.parse().ok()?),
                    _ => return None,
                };
                let hook = Webhook {
                    application: application.parse().ok()?,
                    token: (*token).to_owned(),
                    message,
                };
                match (method, rest.is_empty()) {
                    ("POST", true) => Self::FollowUp(hook),
                    ("GET", false) => Self::GetResponse(hook),
                    ("PATCH", false) => Self::EditResponse(hook),
                    ("DELETE", false) => Self::DeleteResponse(hook),
                    _ => return None,
                }
            }
            _ => return None,
        })
    }

    fn in_channel(method: &str, channel: ChannelId, rest: &[&str]) -> Option<Self> {
        Some(match (method, rest) {
            ("GET", []) => Self::GetChannel(channel),
            ("POST", ["messages"]) => Self::CreateMessage(channel),
            ("GET", ["messages", id]) => Self::GetMessage(channel, id.parse().ok()?),
            ("PATCH", ["messages", id]) => Self::EditMessage(channel, id.parse().ok()?),
            ("DELETE", ["messages", id]) => Self::DeleteMessage(channel, id.parse().ok()?),
            ("POST", ["messages", id, "threads"]) => {
                Self::CreateThread(channel, Some(id.parse().ok()?))
            }
            ("POST", ["threads"]) => Self::CreateThread(channel, None),
            ("PATCH", []) => Self::EditThread(channel),
            _ => return None,
        })
    }

    pub fn kind(&self) -> RouteKind {
        match self {
            Self::Gateway => RouteKind::Gateway,
            Self::GatewayBot => RouteKind::GatewayBot,
            Self::CurrentUser => RouteKind::CurrentUser,
            Self::CurrentGuilds(_) => RouteKind::CurrentGuilds,
            Self::Application => RouteKind::Application,
            Self::RegisterCommands(_) => RouteKind::RegisterCommands,
            Self::OpenDm => RouteKind::OpenDm,
            Self::GetMember(..) => RouteKind::GetMember,
            Self::GetChannel(_) => RouteKind::GetChannel,
            Self::CreateMessage(_) => RouteKind::CreateMessage,
            Self::GetMessage(..) => RouteKind::GetMessage,
            Self::EditMessage(..) => RouteKind::EditMessage,
            Self::DeleteMessage(..) => RouteKind::DeleteMessage,
            Self::CreateThread(..) => RouteKind::CreateThread,
            Self::EditThread(_) => RouteKind::EditThread,
            Self::Callback(..) => RouteKind::Callback,
            Self::GetResponse(_) => RouteKind::GetResponse,
            Self::EditResponse(_) => RouteKind::EditResponse,
            Self::DeleteResponse(_) => RouteKind::DeleteResponse,
            Self::FollowUp(_) => RouteKind::FollowUp,
        }
    }

    pub fn channel(&self) -> Option<ChannelId> {
        match *self {
            Self::GetChannel(channel)
            | Self::CreateMessage(channel)
            | Self::GetMessage(channel, _)
            | Self::EditMessage(channel, _)
            | Self::DeleteMessage(channel, _)
            | Self::EditThread(channel)
            | Self::CreateThread(channel, _) => Some(channel),
            _ => None,
        }
    }

    pub fn interaction_token(&self) -> Option<&str> {
        match self {
            Self::Callback(_, token) => Some(token),
            Self::GetResponse(hook)
            | Self::EditResponse(hook)
            | Self::DeleteResponse(hook)
            | Self::FollowUp(hook) => Some(&hook.token),
            _ => None,
        }
    }
}

//! The events that the bot acts on.
//!
//! serenity's models reject some values that Discord allows, in fields that the bot never reads.
//! Servers and channels are therefore decoded into small types of our own. Interactions and
//! messages, which commands need in serenity's types, go through `essentials` if they must.

mod essentials;
#[cfg(test)]
mod tests;

use hexroutes_matches::ids::{ChannelId, MessageId, PlayerId, ServerId};
use hexroutes_matches::time::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serenity::all::{self as api, Interaction, Message, PermissionOverwrite, Permissions, RoleId};

pub enum Event {
    Interaction(Box<Interaction>),
    Message(Box<Message>),
    MessageEdited(MessageEdit),
    Place(PlaceEvent),
}

/// A change to the servers, channels and messages that matches are played in.
#[derive(Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum PlaceEvent {
    Ready {
        guilds: Vec<Guild>,
    },
    GuildCreate(Guild),
    GuildUpdate(Guild),
    GuildDelete(Guild),
    #[serde(alias = "GUILD_ROLE_CREATE")]
    GuildRoleUpdate {
        #[serde(deserialize_with = "id")]
        guild_id: ServerId,
        role: Role,
    },
    GuildRoleDelete {
        #[serde(deserialize_with = "id")]
        guild_id: ServerId,
        role_id: RoleId,
    },
    #[serde(alias = "CHANNEL_CREATE")]
    ChannelUpdate(Channel),
    #[serde(alias = "THREAD_DELETE")]
    ChannelDelete(Channel),
    ThreadUpdate(Channel),
    #[serde(alias = "MESSAGE_DELETE_BULK")]
    MessageDelete(MessageDeletion),
}

#[derive(Deserialize)]
pub struct Guild {
    #[serde(deserialize_with = "id")]
    pub id: ServerId,
    pub name: Option<String>,
    pub unavailable: Option<bool>,
    #[serde(default, deserialize_with = "optional_id")]
    pub owner_id: Option<PlayerId>,
    #[serde(default)]
    pub roles: Vec<Role>,
    #[serde(default)]
    pub channels: Vec<Channel>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    pub permissions: Permissions,
    pub tags: Option<RoleTags>,
}

#[derive(Deserialize)]
pub struct RoleTags {
    /// The bot for which Discord made the role.
    #[serde(default, deserialize_with = "optional_id")]
    pub bot_id: Option<PlayerId>,
}

#[derive(Deserialize)]
pub struct Channel {
    #[serde(deserialize_with = "id")]
    pub id: ChannelId,
    #[serde(default, deserialize_with = "optional_id")]
    pub guild_id: Option<ServerId>,
    pub name: Option<String>,
    pub permission_overwrites: Option<Vec<PermissionOverwrite>>,
    pub thread_metadata: Option<ThreadState>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct ThreadState {
    pub archived: bool,
    pub locked: bool,
}

#[derive(Deserialize)]
pub struct MessageDeletion {
    #[serde(default, deserialize_with = "optional_id")]
    pub guild_id: Option<ServerId>,
    #[serde(deserialize_with = "id")]
    pub channel_id: ChannelId,
    id: Option<api::MessageId>,
    #[serde(default)]
    ids: Vec<api::MessageId>,
}

#[derive(Deserialize)]
pub struct MessageEdit {
    #[serde(default, deserialize_with = "optional_id")]
    pub guild_id: Option<ServerId>,
    edited_timestamp: Option<String>,
    /// The message as it now is, if a person wrote it.
    #[serde(skip)]
    pub message: Option<Box<Message>>,
}

impl Guild {
    pub fn is_unavailable(&self) -> bool {
        self.unavailable == Some(true)
    }
}

impl MessageDeletion {
    pub fn messages(&self) -> Vec<MessageId> {
        let ids = self.id.iter().chain(&self.ids);
        ids.map(|&id| MessageId(id.into())).collect()
    }
}

impl MessageEdit {
    fn decode(data: Value) -> serde_json::Result<Self> {
        let mut edit = Self::deserialize(&data)?;
        if edit.edited_timestamp.is_some() && data["author"]["bot"] != true {
            edit.message = leniently(data, essentials::message).ok();
        }
        Ok(edit)
    }

    pub fn date(&self) -> Option<Timestamp> {
        let date: jiff::Timestamp = self.edited_timestamp.as_ref()?.parse().ok()?;
        Some(Timestamp::from_millis(date.as_millisecond()))
    }
}

/// Discord writes ids as strings.
fn id<'de, D: Deserializer<'de>, T: std::str::FromStr>(input: D) -> Result<T, D::Error> {
    optional_id(input)?.ok_or_else(|| serde::de::Error::custom("not an id"))
}

fn optional_id<'de, D: Deserializer<'de>, T: std::str::FromStr>(
    input: D,
) -> Result<Option<T>, D::Error> {
    Ok(Option::<String>::deserialize(input)?.and_then(|id| id.parse().ok()))
}

impl Event {
    /// `None` for an event that the bot has no use for.
    pub fn decode(name: &str, data: Value) -> serde_json::Result<Option<Self>> {
        Ok(Some(match name {
            "INTERACTION_CREATE" => Self::Interaction(leniently(data, essentials::interaction)?),
            "MESSAGE_CREATE" => Self::Message(leniently(data, essentials::message)?),
            "MESSAGE_UPDATE" => Self::MessageEdited(MessageEdit::decode(data)?),
            "READY"
            | "GUILD_CREATE"
            | "GUILD_UPDATE"
            | "GUILD_DELETE"
            | "GUILD_ROLE_CREATE"
            | "GUILD_ROLE_UPDATE"
            | "GUILD_ROLE_DELETE"
            | "CHANNEL_CREATE"
            | "CHANNEL_UPDATE"
            | "CHANNEL_DELETE"
            | "THREAD_UPDATE"
            | "THREAD_DELETE"
            | "MESSAGE_DELETE"
            | "MESSAGE_DELETE_BULK" => {
                Self::Place(PlaceEvent::deserialize(Value::from_iter([(name, data)]))?)
            }
            _ => return Ok(None),
        }))
    }
}

fn leniently<T: DeserializeOwned>(mut data: Value, strip: fn(&mut Value)) -> serde_json::Result<T> {
    T::deserialize(&data).or_else(|_| {
        strip(&mut data);
        T::deserialize(data)
    })
}

//! A server's settings, and whether the bot is still in it.

use std::time::Duration;

use hexroutes_game::Size;
use hexroutes_matches::Pace;
use hexroutes_matches::ids::{ChannelId, RoleId, ServerId, StoredId};
use hexroutes_matches::time::{HOUR, Timestamp};
use serde::{Deserialize, Serialize};

use crate::store::{Store, StoreError};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    /// Where matches may be started, threads included. Empty allows every channel.
    pub channels: Vec<ChannelId>,
    pub default_pace: Pace,
    /// The cells along a side, if the server has chosen.
    pub default_span: Option<u8>,
    /// Whether a challenge between people is rated unless it says otherwise.
    pub rated: bool,
    pub threads: bool,
    pub opening: Opening,
    /// Whether members may play people from other servers here, and not only in their DMs.
    pub allows_strangers: bool,
    /// The role to ping when someone is looking for a rival.
    pub seek_role: Option<RoleId>,
    /// The locale code of public messages. `None` follows whoever starts each.
    pub language: Option<String>,
}

/// The least time between two pings of a server's role.
pub const ROLE_PING_INTERVAL: Duration = HOUR;

/// How a match begins.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Opening {
    #[default]
    Free,
    Dealt,
}

impl ServerSettings {
    pub fn default_size(&self) -> Size {
        (self.default_span.and_then(Size::from_span)).unwrap_or(Size::Eleven)
    }

    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        let is_listed = |&listed: &ChannelId| listed == channel || Some(listed) == parent;
        self.channels.is_empty() || self.channels.iter().any(is_listed)
    }
}

pub async fn settings(
    store: &Store,
    server: Option<ServerId>,
) -> Result<ServerSettings, StoreError> {
    let Some(server) = server else {
        return Ok(ServerSettings::default());
    };
    let query =
        sqlx::query_scalar("SELECT settings FROM servers WHERE id = $1").bind(server.stored());
    let json: Option<String> = query.fetch_optional(store.readers()).await?;
    Ok(json
        .map(|json| serde_json::from_str(&json))
        .transpose()?
        .unwrap_or_default())
}

pub async fn save_settings(
    store: &Store,
    server: ServerId,
    settings: &ServerSettings,
) -> Result<(), StoreError> {
    let query = sqlx::query(
        "INSERT INTO servers (id, settings) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET settings = $2",
    );
    let query = query
        .bind(server.stored())
        .bind(serde_json::to_string(settings)?);
    query.execute(store.writers()).await?;
    Ok(())
}

/// Takes the right to ping a server's role now, unless that was done too recently.
pub async fn claim_role_ping(
    store: &Store,
    server: ServerId,
    now: Timestamp,
) -> Result<bool, StoreError> {
    let claim = sqlx::query(
        "UPDATE servers SET role_pinged_at = $2 WHERE id = $1 AND role_pinged_at <= $3",
    )
    .bind(server.stored())
    .bind(now.millis())
    .bind((now - ROLE_PING_INTERVAL).millis());
    Ok(claim.execute(store.writers()).await?.rows_affected() == 1)
}

/// Notes that the bot is in a server, or with a time, that it was removed then.
pub async fn set_removed(
    store: &Store,
    server: ServerId,
    removed_at: Option<Timestamp>,
) -> Result<(), StoreError> {
    let query = sqlx::query(
        "INSERT INTO servers (id, settings, removed_at) VALUES ($1, '{}', $2)
         ON CONFLICT (id) DO UPDATE SET removed_at = $2
         WHERE (servers.removed_at IS NULL) <> ($2 IS NULL)",
    );
    let query = query
        .bind(server.stored())
        .bind(removed_at.map(Timestamp::millis));
    query.execute(store.writers()).await?;
    Ok(())
}

/// The servers that the bot is believed to be in.
pub async fn present(store: &Store) -> Result<Vec<ServerId>, StoreError> {
    let query = sqlx::query_scalar("SELECT id FROM servers WHERE removed_at IS NULL");
    let ids: Vec<i64> = query.fetch_all(store.readers()).await?;
    Ok(ids.into_iter().filter_map(ServerId::from_stored).collect())
}

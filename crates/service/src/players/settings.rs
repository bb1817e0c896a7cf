//! A player's own choices, which hold in every server.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::store::{Store, StoreError, Transaction};
use hexroutes_matches::ids::{PlayerId, StoredId};
use hexroutes_matches::quiet::QuietHours;
use hexroutes_matches::{BySeat, Seat};

/// How a player hears that it is their turn.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Alerts {
    #[default]
    Ping,
    Dm,
    Silence,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub alerts: Alerts,
    pub quiet: Option<QuietHours>,
    /// An IANA name. Read it through [`Self::zone`].
    pub zone: Option<String>,
    /// A locale code. `None` follows their client.
    pub language: Option<String>,
    /// That of their client when it was last seen, unless it was English.
    pub seen_language: Option<String>,
    pub refuses_challenges: bool,
    /// Whether they have been told why a reply without its ping cannot be read.
    pub knows_about_blank_replies: bool,
}

impl Settings {
    /// The zone that they have set, by itself or with their quiet hours.
    pub fn zone(&self) -> Option<&str> {
        let of_quiet_hours = self.quiet.as_ref().map(QuietHours::zone);
        self.zone.as_deref().or(of_quiet_hours)
    }
}

pub async fn load(store: &Store, player: PlayerId) -> Result<Settings, StoreError> {
    let query = sqlx::query_scalar("SELECT settings FROM players WHERE id = $1");
    let json: Option<String> = query
        .bind(player.stored())
        .fetch_optional(store.readers())
        .await?;
    Ok(json
        .map(|json| serde_json::from_str(&json))
        .transpose()?
        .unwrap_or_default())
}

/// The quiet hours of whoever is in each seat.
pub(crate) async fn quiet_hours(
    store: &Store,
    players: [Option<PlayerId>; 2],
) -> Result<BySeat<Option<QuietHours>>, StoreError> {
    let mut quiet = BySeat::default();
    for (seat, player) in Seat::BOTH.into_iter().zip(players) {
        if let Some(player) = player {
            quiet[seat] = load(store, player).await?.quiet;
        }
    }
    Ok(quiet)
}

/// Locks a player's row until the commit, and returns its JSON.
pub(super) async fn lock(
    transaction: &mut Transaction,
    player: PlayerId,
) -> Result<String, StoreError> {
    let query = sqlx::query_scalar(
        "INSERT INTO players (id, settings) VALUES ($1, '{}')
         ON CONFLICT (id) DO UPDATE SET settings = players.settings RETURNING settings",
    );
    Ok(query
        .bind(player.stored())
        .fetch_one(&mut **transaction)
        .await?)
}

/// Changes a player's settings under a lock, and returns them as they were and as they are.
pub async fn update(
    store: &Store,
    player: PlayerId,
    change: impl FnOnce(&mut Settings),
) -> Result<(Settings, Settings), StoreError> {
    let mut transaction = store.begin().await?;
    let before: Settings = serde_json::from_str(&lock(&mut transaction, player).await?)?;
    let mut after = before.clone();
    change(&mut after);
    sqlx::query("UPDATE players SET settings = $2 WHERE id = $1")
        .bind(player.stored())
        .bind(serde_json::to_string(&after)?)
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    Ok((before, after))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    None,
    ByName,
    /// Of a stranger, whose id the player must not learn from their list.
    Stranger,
}

/// Starts or stops refusing `other`.
pub async fn set_block(
    store: &Store,
    player: PlayerId,
    other: PlayerId,
    block: Block,
) -> Result<(), StoreError> {
    let statement = match block {
        Block::None => "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2",
        Block::ByName => {
            "INSERT INTO blocks (player_id, blocked_id) VALUES ($1, $2)
             ON CONFLICT (player_id, blocked_id) DO UPDATE SET is_stranger = 0"
        }
        Block::Stranger => {
            "INSERT INTO blocks (player_id, blocked_id, is_stranger) VALUES ($1, $2, 1)
             ON CONFLICT DO NOTHING"
        }
    };
    let query = sqlx::query(statement)
        .bind(player.stored())
        .bind(other.stored());
    query.execute(store.writers()).await?;
    Ok(())
}

pub(crate) async fn has_blocked(
    store: &Store,
    player: PlayerId,
    other: PlayerId,
) -> Result<bool, StoreError> {
    let query = sqlx::query("SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = $2");
    let query = query.bind(player.stored()).bind(other.stored());
    Ok(query.fetch_optional(store.readers()).await?.is_some())
}

pub async fn blocked_strangers(store: &Store, player: PlayerId) -> Result<i64, StoreError> {
    let query =
        sqlx::query_scalar("SELECT COUNT(*) FROM blocks WHERE player_id = $1 AND is_stranger = 1");
    Ok(query
        .bind(player.stored())
        .fetch_one(store.readers())
        .await?)
}

/// Those whom a player has blocked by name.
pub async fn blocked_by(store: &Store, player: PlayerId) -> Result<Vec<PlayerId>, StoreError> {
    let query = sqlx::query_scalar(
        "SELECT blocked_id FROM blocks WHERE player_id = $1 AND is_stranger = 0 ORDER BY 1",
    );
    let ids: Vec<i64> = query
        .bind(player.stored())
        .fetch_all(store.readers())
        .await?;
    Ok(ids.into_iter().filter_map(PlayerId::from_stored).collect())
}

//! A player's own choices, which hold in every server.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::store::{Store, StoreError};
use hexroutes_matches::ids::{PlayerId, StoredId};
use hexroutes_matches::quiet::QuietHours;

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
    pub refuses_challenges: bool,
    /// Whether they have been told why a reply without its ping cannot be read.
    pub knows_about_blank_replies: bool,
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

/// Changes a player's settings under a lock, and returns them as they were and as they are.
pub async fn update(
    store: &Store,
    player: PlayerId,
    change: impl FnOnce(&mut Settings),
) -> Result<(Settings, Settings), StoreError> {
    let mut transaction = store.begin().await?;
    let json: String = sqlx::query_scalar(
        "INSERT INTO players (id, settings) VALUES ($1, '{}')
         ON CONFLICT (id) DO UPDATE SET settings = players.settings RETURNING settings",
    )
    .bind(player.stored())
    .fetch_one(&mut *transaction)
    .await?;
    let before: Settings = serde_json::from_str(&json)?;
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

/// Starts or stops refusing challenges from `other`.
pub async fn set_blocked(
    store: &Store,
    player: PlayerId,
    other: PlayerId,
    is_blocked: bool,
) -> Result<(), StoreError> {
    let statement = if is_blocked {
        "INSERT INTO blocks (player_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2"
    };
    let query = sqlx::query(statement)
        .bind(player.stored())
        .bind(other.stored());
    query.execute(store.writers()).await?;
    Ok(())
}

pub async fn blocked_by(store: &Store, player: PlayerId) -> Result<Vec<PlayerId>, StoreError> {
    let query = sqlx::query_scalar("SELECT blocked_id FROM blocks WHERE player_id = $1 ORDER BY 1");
    let ids: Vec<i64> = query
        .bind(player.stored())
        .fetch_all(store.readers())
        .await?;
    Ok(ids.into_iter().filter_map(PlayerId::from_stored).collect())
}

//! Finding matches. A row that cannot be read is logged and left out, so it spoils no list.

use super::rows::{AnyQuery, decode, fetch_one, select_matches};
use crate::shards::Shards;
use crate::store::{Store, StoreError};
use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId, ServerId, StoredId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Match, MatchKey, Revision};

async fn fetch_readable(store: &Store, query: AnyQuery) -> Result<Vec<Match>, StoreError> {
    let rows = query.fetch_all(store.readers()).await?;
    let readable = |row| {
        decode(row)
            .inspect_err(|error| tracing::error!(%error))
            .ok()
    };
    Ok(rows.iter().filter_map(readable).collect())
}

/// A player's challenges and live matches, everywhere.
pub async fn open_for(store: &Store, player: PlayerId) -> Result<Vec<Match>, StoreError> {
    let query = select_matches!(
        "WHERE (challenger_id = $1 AND ended_at IS NULL) OR (opponent_id = $1 AND ended_at IS NULL)"
    );
    fetch_readable(store, query.bind(player.stored())).await
}

/// A server's challenges and live matches, newest first.
pub async fn open_in(
    store: &Store,
    server: ServerId,
    limit: u32,
) -> Result<Vec<Match>, StoreError> {
    let query =
        select_matches!("WHERE server_id = $1 AND ended_at IS NULL ORDER BY id DESC LIMIT $2");
    fetch_readable(store, query.bind(server.stored()).bind(i64::from(limit))).await
}

pub async fn by_ids(store: &Store, ids: &[MatchId]) -> Result<Vec<Match>, StoreError> {
    let mut matches = Vec::new();
    for id in ids {
        let query = select_matches!("WHERE id = $1").bind(id.stored());
        matches.extend(fetch_readable(store, query).await?);
    }
    Ok(matches)
}

/// The latest match played to its end in a channel.
pub async fn last_ended_in(store: &Store, channel: ChannelId) -> Result<Option<Match>, StoreError> {
    let query = select_matches!(
        "WHERE channel_id = $1 AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT 5"
    );
    let recent = fetch_readable(store, query.bind(channel.stored())).await?;
    Ok(recent.into_iter().find(|game| game.state.began))
}

pub async fn rematch_of(store: &Store, id: MatchId) -> Result<Option<Match>, StoreError> {
    fetch_one(
        store,
        select_matches!("WHERE rematch_of = $1").bind(id.stored()),
    )
    .await
}

/// A match that needs attention, as its row stood.
#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub key: MatchKey,
    pub revision: Revision,
    pub is_speed: bool,
}

fn on_shards(statement: &'static str, shards: Shards) -> AnyQuery {
    sqlx::query(statement)
        .bind(i64::from(shards.total()))
        .bind(i64::from(*shards.ids().start()))
        .bind(i64::from(*shards.ids().end()))
}

/// The matches that fall due by `until`, soonest first: up to `limit` speed ones, and as many others.
pub async fn due(
    store: &Store,
    shards: Shards,
    until: Timestamp,
    limit: usize,
) -> Result<Vec<Due>, StoreError> {
    let statement = "
        SELECT * FROM (SELECT id, channel_id, revision, is_speed FROM matches
                       WHERE is_speed = 1 AND due_at <= $4 AND shard_key % $1 BETWEEN $2 AND $3
                       ORDER BY due_at LIMIT $5) speed
        UNION ALL
        SELECT * FROM (SELECT id, channel_id, revision, is_speed FROM matches
                       WHERE is_speed = 0 AND due_at <= $4 AND shard_key % $1 BETWEEN $2 AND $3
                       ORDER BY due_at LIMIT $5) slow";
    let query = on_shards(statement, shards)
        .bind(until.millis())
        .bind(limit as i64);
    let mut due = Vec::new();
    for row in query.fetch_all(store.readers()).await? {
        let (id, channel, revision, is_speed): (i64, i64, i64, i64) =
            sqlx::FromRow::from_row(&row)?;
        let key = MatchId::from_stored(id).zip(ChannelId::from_stored(channel));
        due.extend(key.map(|(id, channel)| Due {
            key: MatchKey { id, channel },
            revision: Revision(revision),
            is_speed: is_speed != 0,
        }));
    }
    Ok(due)
}

/// Makes every open speed match on some shards due at once.
pub async fn call_speed_matches(store: &Store, shards: Shards) -> Result<(), StoreError> {
    let statement = "UPDATE matches SET due_at = 0
        WHERE is_speed = 1 AND due_at > 0 AND shard_key % $1 BETWEEN $2 AND $3";
    on_shards(statement, shards)
        .execute(store.writers())
        .await?;
    Ok(())
}

/// The live matches and the owed boards on some shards.
pub async fn count(store: &Store, shards: Shards) -> Result<(i64, i64), StoreError> {
    let statement = "SELECT
        (SELECT COUNT(*) FROM matches
         WHERE live_channel IS NOT NULL AND shard_key % $1 BETWEEN $2 AND $3),
        (SELECT COUNT(*) FROM matches WHERE owes_board = 1 AND shard_key % $1 BETWEEN $2 AND $3)";
    let row = on_shards(statement, shards)
        .fetch_one(store.readers())
        .await?;
    Ok(sqlx::FromRow::from_row(&row)?)
}

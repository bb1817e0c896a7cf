//! The rows of links to the web board.

use std::collections::HashSet;

use hexroutes_matches::ids::{
    ChannelId, MatchId, PlayerId, ServerId, StoredId, TournamentId, stored_or_zero,
};
use hexroutes_matches::time::Timestamp;

use super::rows::KEYS_PER_QUERY;
use crate::links::{Grant, MAX_SHARED, Subject};
use crate::store::{Store, StoreError, placeholders};
use crate::{MatchKey, Place};

type Row = (i64, String, i64, i64, String, i64, i64, i64, i64);

/// Stores a link, and returns the digests of those that gave way to it.
pub async fn replace(
    store: &Store,
    digest: &str,
    subject_id: u64,
    grant: &Grant,
    expires_at: Timestamp,
) -> Result<Vec<String>, StoreError> {
    let (kind, match_channel, record) = match &grant.subject {
        Subject::Match(key) => ("match", key.channel.stored(), String::new()),
        Subject::Tournament(_) => ("tournament", 0, String::new()),
        Subject::Puzzles => ("puzzles", 0, String::new()),
        Subject::Record(record) => ("record", 0, record.to_string()),
        Subject::Shared(record) => ("shared", 0, record.to_string()),
    };
    let (player, subject_id) = (grant.player.stored(), subject_id.cast_signed());
    let mut transaction = store.begin().await?;
    let delete = sqlx::query_scalar(
        "DELETE FROM links WHERE player_id = $1 AND (subject_id = $2 OR $3 = 'shared' AND digest IN
             (SELECT digest FROM links WHERE player_id = $1 AND kind = 'shared'
              ORDER BY expires_at DESC LIMIT $4 OFFSET $4 - 1))
         RETURNING digest",
    );
    let delete = delete.bind(player).bind(subject_id).bind(kind);
    let replaced = (delete.bind(MAX_SHARED as i64))
        .fetch_all(&mut *transaction)
        .await?;
    sqlx::query(
        "INSERT INTO links (digest, player_id, kind, subject_id, match_channel_id, record,
             channel_id, posts_until, expires_at, server_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
         ON CONFLICT (player_id, subject_id) DO UPDATE SET digest = $1, match_channel_id = $5,
             record = $6, channel_id = $7, posts_until = $8, expires_at = $9, server_id = $10",
    )
    .bind(digest.to_owned())
    .bind(player)
    .bind(kind)
    .bind(subject_id)
    .bind(match_channel)
    .bind(record)
    .bind(grant.place.channel.stored())
    .bind(grant.posts_until.millis())
    .bind(expires_at.millis())
    .bind(stored_or_zero(grant.place.server))
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(replaced)
}

/// A link's grant, and when it lapses.
pub async fn find(store: &Store, digest: &str) -> Result<Option<(Grant, Timestamp)>, StoreError> {
    let query = sqlx::query_as(
        "SELECT player_id, kind, subject_id, match_channel_id, record, channel_id, posts_until,
             expires_at, server_id
         FROM links WHERE digest = $1",
    );
    let row = query
        .bind(digest.to_owned())
        .fetch_optional(store.readers());
    Ok(row.await?.and_then(decode))
}

fn decode(row: Row) -> Option<(Grant, Timestamp)> {
    let (player, kind, id, match_channel, record, channel, posts_until, expires_at, server) = row;
    let subject = match kind.as_str() {
        "match" => Subject::Match(MatchKey {
            id: MatchId::from_stored(id)?,
            channel: ChannelId::from_stored(match_channel)?,
        }),
        "tournament" => Subject::Tournament(TournamentId::from_stored(id)?),
        "puzzles" => Subject::Puzzles,
        "record" => Subject::Record(record.parse().ok()?),
        "shared" => Subject::Shared(record.parse().ok()?),
        _ => return None,
    };
    let grant = Grant {
        player: PlayerId::from_stored(player)?,
        subject,
        place: Place {
            server: ServerId::from_stored(server),
            channel: ChannelId::from_stored(channel)?,
        },
        posts_until: Timestamp::from_millis(posts_until),
    };
    Some((grant, Timestamp::from_millis(expires_at)))
}

/// Returns whether the link is still there.
pub async fn renew(store: &Store, digest: &str, until: Timestamp) -> Result<bool, StoreError> {
    let update = sqlx::query("UPDATE links SET expires_at = $2 WHERE digest = $1");
    let update = update.bind(digest.to_owned()).bind(until.millis());
    Ok(update.execute(store.writers()).await?.rows_affected() > 0)
}

/// Returns their digests.
pub async fn delete_all(store: &Store, player: PlayerId) -> Result<Vec<String>, StoreError> {
    let delete = sqlx::query_scalar("DELETE FROM links WHERE player_id = $1 RETURNING digest");
    Ok(delete
        .bind(player.stored())
        .fetch_all(store.writers())
        .await?)
}

pub async fn delete_expired(store: &Store, before: Timestamp) -> Result<(), StoreError> {
    let delete = sqlx::query("DELETE FROM links WHERE expires_at < $1");
    delete
        .bind(before.millis())
        .execute(store.writers())
        .await?;
    Ok(())
}

pub async fn existing(store: &Store, digests: &[String]) -> Result<HashSet<String>, StoreError> {
    let mut found = HashSet::new();
    for chunk in digests.chunks(KEYS_PER_QUERY) {
        let mut query = sqlx::query_scalar::<_, String>(sqlx::AssertSqlSafe(format!(
            "SELECT digest FROM links WHERE digest IN {}",
            placeholders(1, KEYS_PER_QUERY)
        )));
        for digest in chunk.iter().cycle().take(KEYS_PER_QUERY) {
            query = query.bind(digest.clone());
        }
        found.extend(query.fetch_all(store.readers()).await?);
    }
    Ok(found)
}

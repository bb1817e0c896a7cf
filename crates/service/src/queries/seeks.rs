//! The queues in which seeks wait.

use std::time::Duration;

use hexroutes_game::Size;
use hexroutes_matches::ids::{MatchId, PlayerId, ServerId, StoredId, stored_or_zero};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Challenge, Origin, Pace, Pool, Seat};

use super::lists::on_shards;
use crate::players::ratings;
use crate::shards::{Shards, shard_key};
use crate::store::{Store, StoreError, Transaction};
use crate::stored::StoredMatch;

/// Two seeks whose ratings are this close are paired at once.
const NEAR_RATING: i64 = 200;
/// The gap that is allowed grows by a point in this many milliseconds of waiting.
const MILLIS_A_POINT: i64 = 100;
/// After this long, any rival is better than none.
const LONGEST_CHOOSING: Duration = Duration::from_mins(1);
const MOST_PAIRS: i64 = 200;

/// A seek's place in one queue.
pub struct QueueEntry {
    /// `None` is anywhere.
    queue: Option<ServerId>,
    rating: i32,
}

pub async fn queues_for(
    store: &Store,
    seek: &Challenge,
    server: Option<ServerId>,
) -> Result<Vec<QueueEntry>, StoreError> {
    let is_anywhere = seek.terms.origin == Origin::Seek { anywhere: true };
    let pools = [
        server.map(|_| (server, seek.terms.pace.pool())),
        is_anywhere.then_some((None, Pool::Anywhere)),
    ];
    let mut entries = Vec::new();
    for (queue, pool) in pools.into_iter().flatten() {
        let rating = ratings::load(store.readers(), queue, seek.challenger, pool).await?;
        let rating = rating.unwrap_or_default().points();
        entries.push(QueueEntry { queue, rating });
    }
    Ok(entries)
}

pub async fn enter<V>(
    transaction: &mut Transaction,
    seek: &StoredMatch<V>,
    entries: &[QueueEntry],
) -> Result<(), StoreError> {
    let game = &seek.game;
    for entry in entries {
        sqlx::query(
            "INSERT INTO seeks
                 (match_id, queue, player_id, server_id, shard_key, pace, span, rating, made_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        )
        .bind(game.id().stored())
        .bind(stored_or_zero(entry.queue))
        .bind(stored_or_zero(game.player(Seat::Challenger)))
        .bind(stored_or_zero(seek.server))
        .bind(shard_key(entry.queue.or(seek.server)).cast_signed())
        .bind(game.pace().code())
        .bind(i64::from(game.position().size().span()))
        .bind(i64::from(entry.rating))
        .bind(game.turn_opened_at().millis())
        .execute(&mut **transaction)
        .await?;
    }
    Ok(())
}

pub async fn leave(transaction: &mut Transaction, id: i64) -> Result<(), StoreError> {
    let delete = sqlx::query("DELETE FROM seeks WHERE match_id = $1");
    delete.bind(id).execute(&mut **transaction).await?;
    Ok(())
}

/// The seeks that could be paired now, the older of each pair first, and whether as strangers.
/// Pairs within a server come first, and then the nearest in rating.
pub async fn pairs(
    store: &Store,
    shards: Shards,
    now: Timestamp,
) -> Result<Vec<([MatchId; 2], bool)>, StoreError> {
    // A match within a server needs a challenge there to be played from. Two that are both shown
    // in one server are no strangers.
    let statement = "
        SELECT a.match_id, b.match_id, a.queue FROM seeks a JOIN seeks b
            ON b.queue = a.queue AND b.pace = a.pace AND b.span = a.span
            AND b.match_id > a.match_id AND b.player_id <> a.player_id
        WHERE b.shard_key % $1 BETWEEN $2 AND $3
            AND (a.queue <> 0 AND (a.server_id <> 0 OR b.server_id <> 0)
                 OR a.queue = 0 AND (a.server_id = 0 OR a.server_id <> b.server_id))
            AND (a.made_at <= $5 OR ABS(a.rating - b.rating) <= $6 + ($4 - a.made_at) / $7)
            AND NOT EXISTS (SELECT 1 FROM blocks
                            WHERE player_id = a.player_id AND blocked_id = b.player_id)
            AND NOT EXISTS (SELECT 1 FROM blocks
                            WHERE player_id = b.player_id AND blocked_id = a.player_id)
        ORDER BY a.queue = 0, ABS(a.rating - b.rating), 1, 2 LIMIT $8";
    let query = on_shards(statement, shards)
        .bind(now.millis())
        .bind((now - LONGEST_CHOOSING).millis())
        .bind(NEAR_RATING)
        .bind(MILLIS_A_POINT)
        .bind(MOST_PAIRS);
    let mut pairs = Vec::new();
    for row in query.fetch_all(store.readers()).await? {
        let (older, newer, queue): (i64, i64, i64) = sqlx::FromRow::from_row(&row)?;
        if let [Some(older), Some(newer)] = [older, newer].map(MatchId::from_stored) {
            pairs.push(([older, newer], queue == 0));
        }
    }
    Ok(pairs)
}

/// How many whom `reader` could meet wait for each game anywhere, the commonest first.
pub async fn waiting_anywhere(
    store: &Store,
    reader: PlayerId,
) -> Result<Vec<(Pace, Size, i64)>, StoreError> {
    let query = sqlx::query_as::<_, (String, i64, i64)>(
        "SELECT pace, span, COUNT(*) FROM seeks WHERE queue = 0 AND player_id <> $1
             AND player_id NOT IN (SELECT blocked_id FROM blocks WHERE player_id = $1)
             AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = seeks.player_id AND blocked_id = $1)
         GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2",
    );
    let decode = |(code, span, count): (String, i64, i64)| {
        let pace = Pace::ALL.into_iter().find(|pace| pace.code() == code)?;
        Some((pace, Size::from_span(span.try_into().ok()?)?, count))
    };
    let rows = query
        .bind(reader.stored())
        .fetch_all(store.readers())
        .await?;
    Ok(rows.into_iter().filter_map(decode).collect())
}

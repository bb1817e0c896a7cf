//! Each shard's heartbeat, and the outages of shards and of servers.

use hexroutes_matches::Outage;
use hexroutes_matches::ids::{ServerId, StoredId};
use hexroutes_matches::time::Timestamp;

use crate::shards::Shards;
use crate::store::{Store, StoreError};

/// When a shard was last known to be working, and the outage that has just ended.
#[derive(Clone, Copy)]
pub struct Beat {
    pub heard_at: Timestamp,
    pub ends: Option<Outage>,
}

/// An outage with the shard that it struck, which may be of an earlier total.
pub type ShardOutage = (Shards, Outage);

/// When the servers of `shard` were last heard, if they ever were.
pub async fn last_heard(
    store: &Store,
    shards: Shards,
    shard: u32,
) -> Result<Option<Timestamp>, StoreError> {
    // Under another total any shard may have held our servers, so its earliest beat is the fair
    // choice. A total with a shard that never ran counts only if there is nothing else to go by.
    let heard_at: Option<i64> = sqlx::query_scalar(
        "WITH heard AS (
             SELECT heard_at FROM heartbeats WHERE shard_total = $1 AND shard = $2
             UNION ALL
             SELECT MIN(heard_at) FROM heartbeats WHERE shard_total <> $1
             GROUP BY shard_total HAVING COUNT(*) = shard_total)
         SELECT COALESCE(
             (SELECT MAX(heard_at) FROM heard),
             (SELECT MIN(heard_at) FROM heartbeats WHERE shard_total <> $1))",
    )
    .bind(i64::from(shards.total()))
    .bind(i64::from(shard))
    .fetch_one(store.readers())
    .await?;
    Ok(heard_at.map(Timestamp::from_millis))
}

/// Stores a heartbeat for each shard, with the outage that it ends, all or nothing.
pub async fn beat(store: &Store, shards: Shards, beats: &[(u32, Beat)]) -> Result<(), StoreError> {
    let mut transaction = store.begin().await?;
    for &(shard, beat) in beats {
        let for_shard = |sql| {
            sqlx::query(sql)
                .bind(i64::from(shards.total()))
                .bind(i64::from(shard))
        };
        // SQLite skips an update that changes nothing, which would pass even on a full disk.
        for_shard("DELETE FROM heartbeats WHERE shard_total = $1 AND shard = $2")
            .execute(&mut *transaction)
            .await?;
        let heartbeat = for_shard(
            "INSERT INTO heartbeats (shard_total, shard, heard_at) VALUES ($1, $2, $3)
             ON CONFLICT (shard_total, shard) DO UPDATE SET heard_at = $3",
        );
        heartbeat
            .bind(beat.heard_at.millis())
            .execute(&mut *transaction)
            .await?;
        if let Some(outage) = beat.ends {
            for_shard(
                "INSERT INTO outages (shard_total, shard, began_at, ended_at, was_restart)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (shard_total, shard, began_at)
                 DO UPDATE SET ended_at = $4, was_restart = $5",
            )
            .bind(outage.began_at.millis())
            .bind(outage.ended_at.millis())
            .bind(i64::from(outage.was_restart))
            .execute(&mut *transaction)
            .await?;
        }
    }
    Ok(transaction.commit().await?)
}

/// Every stored outage, in the order that they ended.
pub async fn all(store: &Store) -> Result<Vec<ShardOutage>, StoreError> {
    let query = sqlx::query_as(
        "SELECT shard_total, shard, began_at, ended_at, was_restart FROM outages ORDER BY ended_at",
    );
    let decode = |(total, shard, began_at, ended_at, was_restart): (i64, i64, i64, i64, i64)| {
        let outage = Outage {
            began_at: Timestamp::from_millis(began_at),
            ended_at: Timestamp::from_millis(ended_at),
            was_restart: was_restart != 0,
        };
        (Shards::all(total as u32).only(shard as u32), outage)
    };
    Ok(query
        .fetch_all(store.readers())
        .await?
        .into_iter()
        .map(decode)
        .collect())
}

/// Each outage of a server: when it began, and when it ended if it has. The oldest is first.
pub async fn of_servers(
    store: &Store,
) -> Result<Vec<(ServerId, Timestamp, Option<Timestamp>)>, StoreError> {
    let query = sqlx::query_as(
        "SELECT server_id, began_at, ended_at FROM server_outages ORDER BY began_at",
    );
    let decode = |(server, began_at, ended_at): (i64, i64, Option<i64>)| {
        Some((
            ServerId::from_stored(server)?,
            Timestamp::from_millis(began_at),
            ended_at.map(Timestamp::from_millis),
        ))
    };
    let rows = query.fetch_all(store.readers()).await?;
    Ok(rows.into_iter().filter_map(decode).collect())
}

/// An end that is stored already is kept if none is given.
pub async fn save_for_server(
    store: &Store,
    server: ServerId,
    began_at: Timestamp,
    ended_at: Option<Timestamp>,
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO server_outages (server_id, began_at, ended_at) VALUES ($1, $2, $3)
         ON CONFLICT (server_id, began_at)
         DO UPDATE SET ended_at = COALESCE($3, server_outages.ended_at)",
    )
    .bind(server.stored())
    .bind(began_at.millis())
    .bind(ended_at.map(Timestamp::millis))
    .execute(store.writers())
    .await?;
    Ok(())
}

pub async fn prune(store: &Store, ended_before: Timestamp) -> Result<(), StoreError> {
    for statement in [
        "DELETE FROM outages WHERE ended_at < $1",
        "DELETE FROM server_outages WHERE ended_at < $1",
    ] {
        let query = sqlx::query(statement).bind(ended_before.millis());
        query.execute(store.writers()).await?;
    }
    Ok(())
}

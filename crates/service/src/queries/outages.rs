//! Each shard's heartbeat, and the gaps in it.

use crate::shards::Shards;
use crate::store::{Store, StoreError};
use hexroutes_matches::Outage;
use hexroutes_matches::time::Timestamp;

/// An outage with the shard that it struck, which may be of an earlier total.
pub type ShardOutage = (Shards, Outage);

/// When the servers of `shard` were last heard, if they ever were.
pub async fn last_heard(
    store: &Store,
    shards: Shards,
    shard: u32,
) -> Result<Option<Timestamp>, StoreError> {
    // Newer beats under another total mean that the servers were divided anew since. Any of those
    // shards may have held ours, so the earliest of them is the fair choice.
    let heard_at: Option<i64> = sqlx::query_scalar(
        "WITH own AS (SELECT MAX(heard_at) AS at FROM heartbeats WHERE shard_total = $1 AND shard = $2),
              latest AS (SELECT shard_total FROM heartbeats, own
                         WHERE shard_total <> $1 AND heard_at > COALESCE(own.at, 0)
                         ORDER BY heard_at DESC LIMIT 1)
         SELECT COALESCE(
             (SELECT MIN(heard_at) FROM heartbeats WHERE shard_total IN (SELECT * FROM latest)),
             (SELECT at FROM own))",
    )
    .bind(i64::from(shards.total()))
    .bind(i64::from(shard))
    .fetch_one(store.readers())
    .await?;
    Ok(heard_at.map(Timestamp::from_millis))
}

/// Stores a heartbeat for each shard, with the outage that it ends, all or nothing.
pub async fn beat(
    store: &Store,
    shards: Shards,
    beats: &[(u32, Option<Outage>)],
    now: Timestamp,
) -> Result<(), StoreError> {
    let mut transaction = store.begin().await?;
    for &(shard, outage) in beats {
        let for_shard = |sql| {
            sqlx::query(sql)
                .bind(i64::from(shards.total()))
                .bind(i64::from(shard))
        };
        let heartbeat = for_shard(
            "INSERT INTO heartbeats (shard_total, shard, heard_at) VALUES ($1, $2, $3)
             ON CONFLICT (shard_total, shard) DO UPDATE SET heard_at = $3",
        );
        heartbeat
            .bind(now.millis())
            .execute(&mut *transaction)
            .await?;
        if let Some(outage) = outage {
            for_shard(
                "INSERT INTO outages (shard_total, shard, began_at, ended_at, was_restart)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (shard_total, shard, began_at) DO UPDATE SET ended_at = $4",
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

pub async fn prune(store: &Store, ended_before: Timestamp) -> Result<(), StoreError> {
    let query = sqlx::query("DELETE FROM outages WHERE ended_at < $1");
    query
        .bind(ended_before.millis())
        .execute(store.writers())
        .await?;
    Ok(())
}

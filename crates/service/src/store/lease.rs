//! One owner for each shard: a file lock on SQLite, advisory locks on PostgreSQL.
//! Both end by themselves when their process dies.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use sqlx::{AnyConnection, Connection, Executor};

use super::{DB_TIMEOUT, Location, OpenError, StoreError};
use crate::shards::Shards;

/// The first halves of our advisory keys, whose second halves are a shard or a shard total.
const SHARD_KEYS: i32 = 0x4852_0001;
const TOTAL_KEYS: i32 = 0x4852_0002;

/// The right to serve some shards. Dropping it gives them up.
pub struct Lease {
    location: Location,
    _file_lock: Option<File>,
    /// The PostgreSQL session that holds the locks, unless it broke.
    session: Option<AnyConnection>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Held,
    /// Another process has one of the shards.
    Taken,
    /// Another process divides the servers by another total, so any of them may be its own.
    OtherTotal,
}

impl Lease {
    /// A lease to be claimed. An SQLite file is locked at once, since it has no standby.
    pub fn new(location: &Location) -> Result<Self, OpenError> {
        let lock_file = |path: PathBuf| {
            let file = File::create(&path).map_err(|error| location.unwritable(&path, &error))?;
            match file.try_lock() {
                Ok(()) => Ok(file),
                Err(TryLockError::WouldBlock) => Err(OpenError::InUse(location.clone())),
                Err(TryLockError::Error(error)) => Err(location.unusable(&error)),
            }
        };
        Ok(Self {
            location: location.clone(),
            _file_lock: location.companion("-lock").map(lock_file).transpose()?,
            session: None,
        })
    }

    /// Confirms that the shards are ours, taking them if they are free.
    pub async fn claim(&mut self, shards: Shards) -> Result<Claim, StoreError> {
        if self.location.file().is_some() {
            return Ok(Claim::Held);
        }
        if let Some(mut session) = self.session.take() {
            tokio::time::timeout(DB_TIMEOUT, session.ping()).await??;
            self.session = Some(session);
            return Ok(Claim::Held);
        }
        let mut session = self.location.connect().await?;
        let claim = tokio::time::timeout(DB_TIMEOUT, try_locks(&mut session, shards)).await??;
        if claim == Claim::Held {
            self.session = Some(session);
        } else {
            session.close().await?;
        }
        Ok(claim)
    }
}

async fn try_locks(session: &mut AnyConnection, shards: Shards) -> Result<Claim, StoreError> {
    // Without these, a host that vanishes would keep its shards for two hours.
    let keepalive = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5;
        SET tcp_keepalives_count = 3";
    session.execute(keepalive).await?;
    let total = shards.total().cast_signed();
    let announce = sqlx::query("SELECT CAST(pg_try_advisory_lock_shared($1, $2) AS INTEGER)");
    announce
        .bind(TOTAL_KEYS)
        .bind(total)
        .execute(&mut *session)
        .await?;
    let other_totals: i64 = sqlx::query_scalar(
        "SELECT COUNT(*) FROM pg_locks
         WHERE locktype = 'advisory' AND classid = CAST($1 AS OID) AND objid <> CAST($2 AS OID)
           AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
    )
    .bind(TOTAL_KEYS)
    .bind(total)
    .fetch_one(&mut *session)
    .await?;
    if other_totals > 0 {
        return Ok(Claim::OtherTotal);
    }
    for shard in shards.ids() {
        let lock = sqlx::query_scalar("SELECT pg_try_advisory_lock($1, $2)");
        let lock = lock.bind(SHARD_KEYS).bind(shard.cast_signed());
        let is_ours: bool = lock.fetch_one(&mut *session).await?;
        if !is_ours {
            return Ok(Claim::Taken);
        }
    }
    Ok(Claim::Held)
}

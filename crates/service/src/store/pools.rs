//! The pools of connections, set up for each kind of database.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};

use super::{DB_TIMEOUT, Location};

/// A connection that has rested this long is tested before use, and has this long to answer.
const STALE: Duration = Duration::from_secs(1);

/// The pool to read from and the pool to write to. Neither connects until it is used.
pub(super) fn open(location: &Location) -> (AnyPool, AnyPool) {
    let connect = |options: AnyPoolOptions| options.connect_lazy_with(location.options());
    if location.file().is_some() {
        let sqlite = |connections| connect(options(connections, "PRAGMA synchronous = FULL"));
        // SQLite takes one writer at a time, and a queue is fairer than its sleep-and-retry.
        return (sqlite(3), sqlite(1));
    }
    // A process that vanishes in a transaction must not keep its rows locked against its successor.
    let postgres = options(10, "SET idle_in_transaction_session_timeout = '10s'")
        .before_acquire(|connection, rested| {
            Box::pin(async move {
                if rested.idle_for < STALE {
                    return Ok(true);
                }
                ping(connection).await
            })
        })
        // sqlx's own test has no time limit, so silent connections would come to fill the pool.
        .after_release(|connection, _| Box::pin(ping(connection)));
    let pool = connect(postgres);
    (pool.clone(), pool)
}

fn options(connections: u32, first_statement: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(DB_TIMEOUT)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(first_statement).await.map(drop) })
        })
}

/// An error, unlike `false`, has the pool drop the connection without waiting for a goodbye.
async fn ping(connection: &mut AnyConnection) -> Result<bool, sqlx::Error> {
    let answer = tokio::time::timeout(STALE, connection.ping()).await;
    answer.map_err(std::io::Error::from)?.map(|()| true)
}

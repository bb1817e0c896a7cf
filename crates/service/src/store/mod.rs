//! The database: connecting, migrating, transactions, and who may run against it.

mod application;
mod copy;
mod lease;
mod location;
mod pools;

use std::sync::LazyLock;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{Any, AnyPool, Connection, Executor, SqlSafeStr};

pub use copy::{CopyError, backup, copy_to};
pub use lease::{Claim, Lease};
pub use location::Location;

/// Listed by hand, since `sqlx::migrate!` would have sqlx built twice.
static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |version, name: &'static str, sql: &'static str| {
        let kind = MigrationType::Simple;
        Migration::new(version, name.into(), kind, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(vec![
        migration(
            1,
            "initial",
            include_str!("../../migrations/0001_initial.sql"),
        ),
        migration(
            2,
            "application",
            include_str!("../../migrations/0002_application.sql"),
        ),
        migration(3, "views", include_str!("../../migrations/0003_views.sql")),
        migration(4, "names", include_str!("../../migrations/0004_names.sql")),
        migration(
            5,
            "live paces",
            include_str!("../../migrations/0005_live_paces.sql"),
        ),
        migration(6, "clubs", include_str!("../../migrations/0006_clubs.sql")),
        migration(7, "links", include_str!("../../migrations/0007_links.sql")),
        migration(
            8,
            "puzzles",
            include_str!("../../migrations/0008_puzzles.sql"),
        ),
    ])
});

/// How long anyone waits for the database before treating it as away.
pub const DB_TIMEOUT: Duration = Duration::from_secs(5);

pub type Transaction = sqlx::Transaction<'static, Any>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(#[from] sqlx::Error),
    #[error("the database did not answer in time")]
    TimedOut(#[from] tokio::time::error::Elapsed),
    #[error("a stored row cannot be read: {0}")]
    Unreadable(String),
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl StoreError {
    pub fn is_duplicate(&self) -> bool {
        matches!(self, Self::Database(sqlx::Error::Database(error)) if error.is_unique_violation())
    }
}

/// Each is one sentence that tells an operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("Cannot use the database at {0} ({1}): check DATABASE_URL, and that {advice}.", advice = .0.advice())]
    Unusable(Location, String),
    #[error(
        "The database at {0} was written by a newer HexRoutes and has not been touched: upgrade this program."
    )]
    TooNew(Location),
    #[error(
        "Another bot is already running on {0}: stop it first, or use PostgreSQL to run several."
    )]
    InUse(Location),
}

/// A handle to the database. Clones share its connections.
#[derive(Clone)]
pub struct Store {
    location: Location,
    readers: AnyPool,
    writers: AnyPool,
}

impl Store {
    /// Connects, creating an SQLite file if it is missing, and brings the schema up to date.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let store = Self::inspect(location).await?;
        let unusable = |error: &dyn std::fmt::Display| location.unusable(error);
        if location.file().is_some() {
            let wal = store.writers.execute("PRAGMA journal_mode = WAL").await;
            wal.map_err(|error| unusable(&error))?;
        }
        match MIGRATOR.run(&store.writers).await {
            Ok(()) => store.try_write().await.map_err(|error| unusable(&error))?,
            Err(MigrateError::VersionMissing(_)) => {
                return Err(OpenError::TooNew(location.clone()));
            }
            Err(error) => return Err(unusable(&error)),
        }
        Ok(store)
    }

    /// Tests that a bot could run here. It migrates nothing, since an older one may be running.
    pub async fn check(location: &Location) -> Result<Self, OpenError> {
        let store = Self::inspect(location).await?;
        let written = store.try_write().await;
        written.map_err(|error| location.unusable(&error))?;
        Ok(store)
    }

    /// Connects without changing anything, and refuses a schema from a newer version.
    async fn inspect(location: &Location) -> Result<Self, OpenError> {
        location.require_writable()?;
        // A pool would hide the reason behind its time-out, so one connection is tried first.
        let mut probe = location
            .connect()
            .await
            .map_err(|error| location.unusable(&error))?;
        let newest = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
        // A new database has no such table. Any other failure shows again when migrating.
        let newest: Option<i64> = newest.fetch_one(&mut probe).await.unwrap_or(None);
        probe
            .close()
            .await
            .map_err(|error| location.unusable(&error))?;
        if newest.is_some_and(|version| !MIGRATOR.version_exists(version)) {
            return Err(OpenError::TooNew(location.clone()));
        }
        let (readers, writers) = pools::open(location);
        Ok(Self {
            location: location.clone(),
            readers,
            writers,
        })
    }

    /// A database that has only been checked may be of an older version, or empty.
    pub async fn has_table(&self, name: &str) -> Result<bool, StoreError> {
        let count = sqlx::query_scalar(if self.is_sqlite() {
            "SELECT COUNT(*) FROM sqlite_schema WHERE name = $1"
        } else {
            "SELECT COUNT(to_regclass($1))"
        });
        let count: i64 = count.bind(name).fetch_one(&self.readers).await?;
        Ok(count > 0)
    }

    pub fn is_sqlite(&self) -> bool {
        self.location.file().is_some()
    }

    pub const fn readers(&self) -> &AnyPool {
        &self.readers
    }

    /// For a write of one statement, which needs no transaction.
    pub const fn writers(&self) -> &AnyPool {
        &self.writers
    }

    pub async fn begin(&self) -> Result<Transaction, StoreError> {
        let statement = if self.is_sqlite() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN"
        };
        Ok(self.writers.begin_with(statement).await?)
    }

    /// Waits for connections to end, which also folds SQLite's log into its file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    async fn try_write(&self) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        transaction
            .execute("CREATE TABLE write_test (id BIGINT)")
            .await?;
        Ok(transaction.rollback().await?)
    }
}

/// Gives a query a time limit. Without one, it would wait for ever on a connection that has gone
/// silent.
pub async fn within<T>(
    limit: Duration,
    query: impl Future<Output = Result<T, StoreError>>,
) -> Result<T, StoreError> {
    tokio::time::timeout(limit, query).await?
}

/// What follows `VALUES` for so many rows, such as `($1, $2), ($3, $4)`.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let tuple = |row| {
        let slots: Vec<_> = (1..=columns)
            .map(|n| format!("${}", row * columns + n))
            .collect();
        format!("({})", slots.join(", "))
    };
    (0..rows).map(tuple).collect::<Vec<_>>().join(", ")
}

/// Runs statements that each take the same id as `$1`.
pub async fn execute_each(
    transaction: &mut Transaction,
    statements: &[&'static str],
    id: i64,
) -> Result<(), StoreError> {
    for &statement in statements {
        sqlx::query(statement)
            .bind(id)
            .execute(&mut **transaction)
            .await?;
    }
    Ok(())
}

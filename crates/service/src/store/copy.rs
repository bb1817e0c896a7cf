//! Copying a whole SQLite database: to a file, or to PostgreSQL.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use futures_util::{StreamExt, TryStreamExt};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row};

use super::{Lease, Location, OpenError, Store, StoreError, placeholders};

/// Each is one sentence that tells an operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("There is no database at {0}: set DATABASE_URL to the bot's SQLite file.")]
    NoSource(Location),
    #[error("This copies from SQLite only: use pg_dump for PostgreSQL.")]
    SourceIsPostgres,
    #[error("The target must be a postgres:// address; use `hexroutes backup` for a file.")]
    TargetIsSqlite,
    #[error("{} already exists: choose a new name.", .0.display())]
    FileExists(PathBuf),
    #[error("Cannot write {} ({}): check that its folder exists and has room.", .0.display(), .1)]
    Unwritable(PathBuf, String),
    #[error("The target already holds HexRoutes data: copy to an empty database.")]
    TargetNotEmpty,
    #[error("The copy of table {0} differs from the original, so nothing was kept: try again.")]
    Differs(String),
    #[error("The copy failed and nothing was kept ({0}): check both databases and try again.")]
    Failed(#[from] StoreError),
}

impl From<sqlx::Error> for CopyError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.into())
    }
}

/// Writes a consistent copy to a new file, even while a bot is running on the source.
pub async fn backup(source: &Location, file: &Path) -> Result<(), CopyError> {
    require_sqlite_file(source)?;
    if file.exists() {
        return Err(CopyError::FileExists(file.to_owned()));
    }
    let unwritable =
        |why: &dyn std::fmt::Display| CopyError::Unwritable(file.into(), why.to_string());
    let folder = file
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    // Under another name until it is whole, so that a file with this name can be trusted.
    let draft = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")));
    let draft = draft.map_err(|error| unwritable(&error.kind()))?;
    let mut connection = source
        .connect()
        .await
        .map_err(|error| source.unusable(&error))?;
    let vacuum = sqlx::query("VACUUM INTO $1").bind(draft.path().to_string_lossy().into_owned());
    vacuum.execute(&mut connection).await?;
    connection.close().await?;
    draft
        .as_file()
        .sync_all()
        .map_err(|error| unwritable(&error))?;
    draft
        .persist_noclobber(file)
        .map_err(|error| unwritable(&error.error))?;
    Ok(())
}

/// Copies every table of a stopped bot in one transaction, and reads it all back before
/// committing. Returns the number of rows.
pub async fn copy_to(source: &Location, target: &Location) -> Result<u64, CopyError> {
    require_sqlite_file(source)?;
    if target.file().is_some() {
        return Err(CopyError::TargetIsSqlite);
    }
    let _no_bot_meanwhile = Lease::new(source)?;
    let (source, target) = (Store::open(source).await?, Store::open(target).await?);
    let mut reading = source.readers().acquire().await?;
    let mut writing = target.begin().await?;
    // It rests for as long as reading a table takes.
    let unhurried = "SET LOCAL idle_in_transaction_session_timeout = 0";
    writing.execute(unhurried).await?;
    let mut rows = 0;
    for table in Table::all(&mut reading).await? {
        if table.digest(&mut writing).await?.rows > 0 {
            return Err(CopyError::TargetNotEmpty);
        }
        table.copy(&mut reading, &mut writing).await?;
        let original = table.digest(&mut reading).await?;
        if original != table.digest(&mut writing).await? {
            return Err(CopyError::Differs(table.name));
        }
        rows += original.rows;
    }
    writing.commit().await?;
    Ok(rows)
}

fn require_sqlite_file(source: &Location) -> Result<(), CopyError> {
    match source.file() {
        Some(file) if file.is_file() => Ok(()),
        Some(_) => Err(CopyError::NoSource(source.clone())),
        None => Err(CopyError::SourceIsPostgres),
    }
}

/// A table as the schema describes it, so that a later migration needs no change here.
struct Table {
    name: String,
    /// Each column's name and declared type.
    columns: Vec<(String, String)>,
}

enum Value {
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

/// A table's contents, whatever the order of its rows.
#[derive(Default, PartialEq)]
struct Digest {
    rows: u64,
    sum_of_hashes: u64,
}

impl Table {
    const ROWS_PER_INSERT: usize = 500;

    async fn all(sqlite: &mut AnyConnection) -> Result<Vec<Self>, sqlx::Error> {
        let names = "SELECT name FROM sqlite_schema
            WHERE type = 'table' AND name <> '_sqlx_migrations' AND name NOT LIKE 'sqlite%'";
        let mut tables = Vec::new();
        for name in sqlx::query_scalar::<_, String>(names)
            .fetch_all(&mut *sqlite)
            .await?
        {
            let columns = sqlx::query_as("SELECT name, type FROM pragma_table_info($1)");
            let columns = columns.bind(name.clone()).fetch_all(&mut *sqlite).await?;
            tables.push(Self { name, columns });
        }
        Ok(tables)
    }

    fn column_list(&self) -> String {
        let names: Vec<&str> = self.columns.iter().map(|(name, _)| name.as_str()).collect();
        names.join(", ")
    }

    fn select(&self) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!("SELECT {} FROM {}", self.column_list(), self.name))
    }

    fn values(&self, row: &AnyRow) -> Result<Vec<Value>, sqlx::Error> {
        let value = |(index, (_, kind)): (usize, &(String, String))| match kind.as_str() {
            "BIGINT" => row.try_get(index).map(Value::Integer),
            "TEXT" => row.try_get(index).map(Value::Text),
            _ => row.try_get(index).map(Value::Real),
        };
        self.columns.iter().enumerate().map(value).collect()
    }

    async fn copy(
        &self,
        from: &mut AnyConnection,
        to: &mut AnyConnection,
    ) -> Result<(), sqlx::Error> {
        let mut batches = sqlx::query(self.select())
            .fetch(from)
            .chunks(Self::ROWS_PER_INSERT);
        while let Some(batch) = batches.next().await {
            let mut insert = sqlx::query(self.insert(batch.len()));
            for row in batch {
                for value in self.values(&row?)? {
                    insert = match value {
                        Value::Integer(number) => insert.bind(number),
                        Value::Real(number) => insert.bind(number),
                        Value::Text(text) => insert.bind(text),
                    };
                }
            }
            insert.execute(&mut *to).await?;
        }
        Ok(())
    }

    fn insert(&self, rows: usize) -> AssertSqlSafe<String> {
        let tuples = placeholders(rows, self.columns.len());
        AssertSqlSafe(format!(
            "INSERT INTO {} ({}) VALUES {tuples}",
            self.name,
            self.column_list()
        ))
    }

    async fn digest(&self, database: &mut AnyConnection) -> Result<Digest, sqlx::Error> {
        let mut digest = Digest::default();
        let mut rows = sqlx::query(self.select()).fetch(database);
        while let Some(row) = rows.try_next().await? {
            let mut hasher = DefaultHasher::new();
            for value in self.values(&row)? {
                match value {
                    Value::Integer(number) => number.hash(&mut hasher),
                    Value::Real(number) => number.map(f64::to_bits).hash(&mut hasher),
                    Value::Text(text) => text.hash(&mut hasher),
                }
            }
            digest.rows += 1;
            digest.sum_of_hashes = digest.sum_of_hashes.wrapping_add(hasher.finish());
        }
        Ok(digest)
    }
}

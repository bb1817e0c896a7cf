//! Where the database is, as `DATABASE_URL` says.

use std::fmt;
use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, ConnectOptions};

use super::{DB_TIMEOUT, OpenError, StoreError};

/// An SQLite file or a PostgreSQL server. It displays without its password.
#[derive(Clone)]
pub struct Location {
    options: Box<AnyConnectOptions>,
    file: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
#[error("not a database address")]
pub struct NotADatabaseUrl;

impl Location {
    pub fn sqlite(file: &Path) -> Result<Self, NotADatabaseUrl> {
        let path = file
            .to_str()
            .filter(|path| !path.is_empty() && *path != ":memory:");
        // Encoded whole, so that no part of a path is mistaken for a host or a query.
        let path = utf8_percent_encode(path.ok_or(NotADatabaseUrl)?, NON_ALPHANUMERIC);
        Self::new(&format!("sqlite:{path}?mode=rwc"), Some(file.to_owned()))
    }

    fn new(url: &str, file: Option<PathBuf>) -> Result<Self, NotADatabaseUrl> {
        let options = AnyConnectOptions::from_str(url).map_err(|_| NotADatabaseUrl)?;
        Ok(Self {
            options: Box::new(options.disable_statement_logging()),
            file,
        })
    }

    /// The file, if this is SQLite.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub(super) fn options(&self) -> AnyConnectOptions {
        sqlx::any::install_default_drivers();
        (*self.options).clone()
    }

    pub(super) async fn connect(&self) -> Result<AnyConnection, StoreError> {
        Ok(tokio::time::timeout(DB_TIMEOUT, self.options().connect()).await??)
    }

    /// Names the file that cannot be written, which SQLite's own error would not. Checking first
    /// also keeps SQLite from making companions for a read-only file, which would be read-only too.
    pub(super) fn require_writable(&self) -> Result<(), OpenError> {
        for suffix in ["", "-wal", "-shm"] {
            if let Some(path) = self.companion(suffix)
                && let Err(error) = File::options().write(true).open(&path)
                && error.kind() != ErrorKind::NotFound
            {
                return Err(self.unwritable(&path, &error));
            }
        }
        Ok(())
    }

    /// A file beside an SQLite database. Links are followed, so that two names for one database
    /// share it.
    pub(super) fn companion(&self, suffix: &str) -> Option<PathBuf> {
        let file = self.file.as_ref()?;
        let real = file.canonicalize().unwrap_or_else(|_| file.clone());
        let mut name = real.into_os_string();
        name.push(suffix);
        Some(name.into())
    }

    pub(super) fn unwritable(&self, file: &Path, error: &std::io::Error) -> OpenError {
        self.unusable(&format!(
            "cannot write {}: {}",
            file.display(),
            error.kind()
        ))
    }

    pub(super) fn unusable(&self, reason: &dyn fmt::Display) -> OpenError {
        OpenError::Unusable(self.clone(), reason.to_string())
    }

    pub(super) fn advice(&self) -> &'static str {
        match self.file {
            Some(_) => "the file and its folder exist and can be written",
            None => "the server is up and lets this user write",
        }
    }
}

impl FromStr for Location {
    type Err = NotADatabaseUrl;

    fn from_str(url: &str) -> Result<Self, NotADatabaseUrl> {
        let (scheme, rest) = url.split_once(':').ok_or(NotADatabaseUrl)?;
        match scheme.to_ascii_lowercase().as_str() {
            "sqlite" => {
                let path = rest.strip_prefix("//").unwrap_or(rest);
                let path = path.split_once('?').map_or(path, |(path, _)| path);
                Self::sqlite(Path::new(&*percent_decode_str(path).decode_utf8_lossy()))
            }
            "postgres" | "postgresql" => Self::new(url, None),
            _ => Err(NotADatabaseUrl),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            return file.display().fmt(f);
        }
        let url = &self.options.database_url;
        let port = url
            .port()
            .map(|port| format!(":{port}"))
            .unwrap_or_default();
        write!(
            f,
            "postgres://{}{port}{}",
            url.host_str().unwrap_or_default(),
            url.path()
        )
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

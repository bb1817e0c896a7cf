//! Settings, from the environment or a `.env` file.

use std::collections::HashMap;
use std::net::{SocketAddr, ToSocketAddrs};

use crate::common::shards::Shards;
use crate::game::text;
use crate::store::Location;

const ENV_FILE: &str = ".env";
const NAMES: [&str; 7] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "DISCORD_RATE_LIMIT",
    "SHARDS",
    "METRICS_ADDR",
    "READ_MESSAGES",
];

/// No message quotes a value, since it could be a secret in the wrong place.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    #[error(
        "DISCORD_TOKEN is not set: put the bot's token in it or in a .env file, or run `hexroutes demo` to try the game without one."
    )]
    NoToken,
    #[error("{0} is not valid: set it to {1}.")]
    Invalid(&'static str, &'static str),
    #[error("Line {0} of .env cannot be read: write it as NAME=value.")]
    BadLine(usize),
    #[error("The .env file cannot be opened ({0}): fix its permissions or remove it.")]
    Unopenable(std::io::ErrorKind),
}

/// It has no `Debug`, so that the token cannot be logged by accident.
#[derive(Clone)]
pub struct Config {
    pub token: String,
    pub database: Location,
    pub api_url: Option<String>,
    pub rate_limit: usize,
    pub shards: Option<Shards>,
    pub metrics_addr: Option<SocketAddr>,
    pub read_messages: bool,
}

/// Settings as text, by name.
#[derive(Default)]
pub struct Environment(HashMap<String, String>);

impl Environment {
    /// The working folder's `.env`, overridden by the process's own environment.
    pub fn load() -> Result<Self, ConfigError> {
        let mut environment = match std::fs::read(ENV_FILE) {
            Ok(bytes) => Self::parse(&bytes)?,
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Self::default(),
            Err(error) => return Err(ConfigError::Unopenable(error.kind())),
        };
        for name in NAMES {
            let value = std::env::var_os(name).filter(|value| !value.is_empty());
            environment
                .0
                .extend(value.map(|value| (name.to_owned(), value.to_string_lossy().into_owned())));
        }
        Ok(environment)
    }

    /// Values are taken literally. dotenv crates would eat the backslashes of a Windows path and
    /// expand a `$` in a password.
    pub fn parse(file: &[u8]) -> Result<Self, ConfigError> {
        let text = text::decode(file).replace("\r\n", "\n");
        let mut values = HashMap::new();
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            let line = line
                .trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'));
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let (name, value) = line.split_once('=').ok_or(ConfigError::BadLine(number))?;
            // The last word, after any `export` or `set`.
            let name = name
                .split_whitespace()
                .last()
                .ok_or(ConfigError::BadLine(number))?;
            values.insert(name.to_ascii_uppercase(), unquoted(value).to_owned());
        }
        Ok(Self(values))
    }

    /// Reads a setting. An empty one counts as not set.
    fn read<T>(
        &self,
        name: &'static str,
        expected: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ConfigError> {
        let value = self
            .0
            .get(name)
            .map(|value| value.trim())
            .filter(|value| !value.is_empty());
        value
            .map(|value| parse(value).ok_or(ConfigError::Invalid(name, expected)))
            .transpose()
    }

    pub fn database(&self) -> Result<Location, ConfigError> {
        const EXPECTED: &str = "sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE";
        let location = self.read("DATABASE_URL", EXPECTED, |url| url.parse().ok())?;
        (location.or_else(|| "sqlite://hexroutes.db".parse().ok()))
            .ok_or(ConfigError::Invalid("DATABASE_URL", EXPECTED))
    }
}

/// A value without its quotes, or without a comment after it.
fn unquoted(value: &str) -> &str {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
    let inside = value
        .trim()
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.split_once(QUOTES));
    let comment = value
        .match_indices('#')
        .find(|&(at, _)| value[..at].ends_with(char::is_whitespace));
    inside
        .map_or(
            &value[..comment.map_or(value.len(), |(at, _)| at)],
            |(inside, _)| inside,
        )
        .trim()
}

impl Config {
    pub fn read(environment: &Environment) -> Result<Self, ConfigError> {
        let token = |value: &str| {
            let token = unquoted(value).trim_start_matches("Bot ").trim();
            (!token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()))
                .then(|| token.to_owned())
        };
        let api_url = |value: &str| {
            let url = reqwest::Url::parse(value)
                .ok()
                .filter(|url| matches!(url.scheme(), "http" | "https"))?;
            Some(
                url.as_str()
                    .trim_end_matches('/')
                    .trim_end_matches("/api/v10")
                    .to_owned(),
            )
        };
        let rate = |value: &str| {
            value
                .parse()
                .ok()
                .filter(|rate| (1..=1_000_000).contains(rate))
        };
        let switch = |value: &str| match value.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        };
        let address = |value: &str| value.to_socket_addrs().ok()?.next();
        Ok(Self {
            token: environment
                .read(
                    "DISCORD_TOKEN",
                    "the bot's token, with no spaces in it",
                    token,
                )?
                .ok_or(ConfigError::NoToken)?,
            database: environment.database()?,
            api_url: environment.read(
                "DISCORD_API_URL",
                "an address such as http://127.0.0.1:3000",
                api_url,
            )?,
            rate_limit: environment
                .read(
                    "DISCORD_RATE_LIMIT",
                    "a whole number of requests a second, such as 50",
                    rate,
                )?
                .unwrap_or(50),
            shards: environment.read(
                "SHARDS",
                "a range and a total, such as 0-3/8, counting from 0",
                |value| value.parse().ok(),
            )?,
            metrics_addr: environment.read(
                "METRICS_ADDR",
                "an address and a port, such as 127.0.0.1:9090",
                address,
            )?,
            read_messages: environment
                .read("READ_MESSAGES", "true or false", switch)?
                .unwrap_or(false),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use proptest::prelude::*;

    use super::*;

    fn read(file: &[u8]) -> Result<Config, ConfigError> {
        Config::read(&Environment::parse(file)?)
    }

    #[test]
    fn reads_a_file_as_windows_saves_it() {
        let text = "\u{feff}# settings\r\nset discord_token = \"a.b$c\"\r\n\r\nDATABASE_URL=sqlite://C:\\bot data\\new.db # here\r\nREAD_MESSAGES=True \r\nSHARDS= 0 - 3 / 8\r\nMETRICS_ADDR=";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [text.as_bytes(), &utf16] {
            let config = read(file).unwrap();
            assert_eq!(config.token, "a.b$c");
            assert_eq!(
                config.database.file(),
                Some(Path::new("C:\\bot data\\new.db"))
            );
            assert_eq!(config.shards, "0-3/8".parse().ok());
            assert!(config.read_messages && config.metrics_addr.is_none());
        }
    }

    #[test]
    fn names_the_setting_that_is_wrong() {
        for line in [
            "SHARDS=4-8/8",
            "DISCORD_RATE_LIMIT=0",
            "READ_MESSAGES=maybe",
            "DATABASE_URL=mysql://x",
            "DISCORD_API_URL=proxy",
            "METRICS_ADDR=9090",
        ] {
            let error = read(format!("DISCORD_TOKEN=t\n{line}").as_bytes())
                .err()
                .unwrap();
            assert!(
                matches!(error, ConfigError::Invalid(name, _) if line.starts_with(name)),
                "{error}"
            );
        }
        assert_eq!(read(b"DISCORD_TOKEN=").err(), Some(ConfigError::NoToken));
        assert_eq!(read(b"# token\nabc").err(), Some(ConfigError::BadLine(2)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn no_value_breaks_the_reader_or_leaks(name in prop::sample::select(&NAMES[..5]), value in "\\PC{0,20}") {
            match read(format!("DISCORD_TOKEN=t\n{name}={value}s3cret").as_bytes()) {
                Ok(config) => prop_assert!(config.rate_limit > 0 && !config.token.contains(char::is_whitespace)),
                Err(error) => prop_assert!(!error.to_string().contains("s3cret")),
            }
        }
    }
}

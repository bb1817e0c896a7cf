//! Settings as text, from the process's environment and a `.env` file.

use std::collections::HashMap;
use std::path::Path;

use hexroutes_game::text;

const ENV_FILE: &str = ".env";
pub(super) const NAMES: [&str; 9] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "DISCORD_RATE_LIMIT",
    "SHARDS",
    "METRICS_ADDR",
    "READ_MESSAGES",
    "WEB_ADDR",
    "PUBLIC_URL",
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

/// Settings as text, by name.
#[derive(Default)]
pub struct Environment(HashMap<String, String>);

impl Environment {
    /// The working folder's `.env`, overridden by the process's own environment.
    pub fn load() -> Result<Self, ConfigError> {
        let mut environment = match std::fs::read(ENV_FILE) {
            Ok(bytes) => Self::parse(&bytes)?,
            // Python's virtual environments are often folders of that name.
            Err(_) if Path::new(ENV_FILE).is_dir() => Self::default(),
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
    pub(super) fn read<T>(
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
}

/// A value without its quotes, or without a comment after it.
pub(super) fn unquoted(value: &str) -> &str {
    if let Some(inside) = quoted(value.trim()) {
        return inside.trim();
    }
    let comment = value
        .match_indices('#')
        .find(|&(at, _)| value[..at].ends_with(char::is_whitespace));
    value[..comment.map_or(value.len(), |(at, _)| at)].trim()
}

/// What a value's quotes enclose, which may itself hold a quote or an apostrophe.
fn quoted(value: &str) -> Option<&str> {
    const QUOTES: [char; 6] = ['"', '“', '”', '\'', '‘', '’'];
    let rest = value.strip_prefix(QUOTES)?;
    let (double, single) = QUOTES.split_at(3);
    let same_kind = if value.starts_with(double) {
        double
    } else {
        single
    };
    let at_the_end = |quotes: &[char]| {
        rest.match_indices(quotes).find_map(|(at, quote)| {
            let after = rest[at + quote.len()..].trim_start();
            (after.is_empty() || after.starts_with('#')).then_some(at)
        })
    };
    let end = at_the_end(same_kind)
        .or_else(|| rest.find(same_kind))
        .or_else(|| at_the_end(&QUOTES))?;
    Some(&rest[..end])
}

#[cfg(test)]
mod tests {
    use super::unquoted;

    #[test]
    fn a_quote_inside_a_value_does_not_end_it() {
        for (written, value) in [
            (r#""/data/O'Brien/hex.db""#, "/data/O'Brien/hex.db"),
            ("'/data/O'Brien/hex.db' # it's here", "/data/O'Brien/hex.db"),
            ("“/data/O’Brien”", "/data/O’Brien"),
            (r#"'a"b'"#, r#"a"b"#),
            (r#""a' #b" # "c""#, "a' #b"),
            ("O'Brien's # comment", "O'Brien's"),
            (r#""a";"#, "a"),
            (r#""a'"#, "a"),
            (r"C:\new$HOME#1", r"C:\new$HOME#1"),
        ] {
            assert_eq!(unquoted(written), value);
        }
    }
}

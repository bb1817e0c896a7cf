//! What each setting means, and its default.

use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::Arc;

use hexroutes_discord::Options;
use hexroutes_service::metrics::Metrics;
use hexroutes_service::store::Location;

use crate::environment::{ConfigError, Environment, unquoted};

#[derive(Clone)]
pub struct Config {
    pub bot: Options,
    pub metrics_addr: Option<SocketAddr>,
    /// Set only together with the bot's `web_url`.
    pub web_addr: Option<SocketAddr>,
    /// The web board's other setting, when only one is given.
    pub missing_for_web: Option<&'static str>,
}

impl Config {
    pub fn read(environment: &Environment) -> Result<Self, ConfigError> {
        let token = environment.read(
            "DISCORD_TOKEN",
            "the bot's token, with no spaces in it",
            token,
        )?;
        let web_addr = environment.read(
            "WEB_ADDR",
            "an address and a port, such as 127.0.0.1:8080",
            socket_address,
        )?;
        const PUBLIC_URL: &str = "the address that players open, such as https://play.example.org";
        let (web_url, missing_for_web) = match (
            web_addr,
            environment.read("PUBLIC_URL", PUBLIC_URL, public_url),
        ) {
            (Some(_), Ok(None)) => (None, Some("PUBLIC_URL")),
            (Some(_), url) => (url?, None),
            // Hosts set a variable of this name for their own ends, so alone it is not judged.
            (None, Ok(None)) => (None, None),
            (None, _) => (None, Some("WEB_ADDR")),
        };
        let bot = Options {
            token: token.ok_or(ConfigError::NoToken)?,
            database: Self::read_database(environment)?,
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
                .unwrap_or(Options::DEFAULT_RATE_LIMIT),
            shards: environment.read(
                "SHARDS",
                "a range and a total, such as 0-3/8, counting from 0",
                |value| value.parse().ok(),
            )?,
            read_messages: environment
                .read("READ_MESSAGES", "true or false", switch)?
                .unwrap_or(false),
            web_url,
            metrics: Arc::new(Metrics::new()),
        };
        let metrics_addr = environment.read(
            "METRICS_ADDR",
            "an address and a port, such as 127.0.0.1:9090",
            socket_address,
        )?;
        Ok(Self {
            web_addr: web_addr.filter(|_| bot.web_url.is_some()),
            bot,
            metrics_addr,
            missing_for_web,
        })
    }

    /// The one setting that copying a database needs.
    pub fn read_database(environment: &Environment) -> Result<Location, ConfigError> {
        const EXPECTED: &str = "sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE";
        let location = environment.read("DATABASE_URL", EXPECTED, |url| url.parse().ok())?;
        (location.or_else(|| "sqlite://hexroutes.db".parse().ok()))
            .ok_or(ConfigError::Invalid("DATABASE_URL", EXPECTED))
    }
}

fn token(value: &str) -> Option<String> {
    let token = unquoted(value).trim_start_matches("Bot ").trim();
    let is_one_word = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
    is_one_word.then(|| token.to_owned())
}

fn api_url(value: &str) -> Option<String> {
    let url = reqwest::Url::parse(value).ok()?;
    let root = url
        .as_str()
        .trim_end_matches('/')
        .trim_end_matches("/api/v10");
    matches!(url.scheme(), "http" | "https").then(|| root.to_owned())
}

fn socket_address(value: &str) -> Option<SocketAddr> {
    value.to_socket_addrs().ok()?.next()
}

fn public_url(value: &str) -> Option<String> {
    /// Leaves room for a secret in a button's address.
    const MAX_CHARS: usize = 400;
    let url = reqwest::Url::parse(value).ok()?;
    let is_plain =
        url.query().is_none() && url.fragment().is_none() && !url.authority().contains('@');
    let is_usable = matches!(url.scheme(), "http" | "https") && url.as_str().len() <= MAX_CHARS;
    (is_plain && is_usable).then(|| url.as_str().trim_end_matches('/').to_owned())
}

fn rate(value: &str) -> Option<usize> {
    let rate = value.parse().ok()?;
    (1..=1_000_000).contains(&rate).then_some(rate)
}

fn switch(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use proptest::prelude::*;

    use super::*;
    use crate::environment::NAMES;

    fn read(file: &[u8]) -> Result<Config, ConfigError> {
        Config::read(&Environment::parse(file)?)
    }

    #[test]
    fn reads_a_file_as_windows_saves_it() {
        let text = "\u{feff}# settings\r\nset discord_token = \"a.b$c\"\r\n\r\nDATABASE_URL=sqlite://C:\\bot data\\new.db # here\r\nREAD_MESSAGES=True \r\nSHARDS= 0 - 3 / 8\r\nMETRICS_ADDR=";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [text.as_bytes(), &utf16] {
            let config = read(file).unwrap();
            assert_eq!(config.bot.token, "a.b$c");
            assert_eq!(
                config.bot.database.file(),
                Some(Path::new("C:\\bot data\\new.db"))
            );
            assert_eq!(config.bot.shards, "0-3/8".parse().ok());
            assert!(config.bot.read_messages && config.metrics_addr.is_none());
        }
    }

    #[test]
    fn the_web_board_needs_both_of_its_settings() {
        let web = |lines: &str| {
            let config = read(format!("DISCORD_TOKEN=t\n{lines}").as_bytes()).unwrap();
            assert_eq!(config.web_addr.is_some(), config.bot.web_url.is_some());
            (config.bot.web_url, config.missing_for_web)
        };
        assert_eq!(web(""), (None, None));
        assert_eq!(web("WEB_ADDR=127.0.0.1:80"), (None, Some("PUBLIC_URL")));
        assert_eq!(web("PUBLIC_URL=/static"), (None, Some("WEB_ADDR")));
        let both = web("WEB_ADDR=127.0.0.1:80\nPUBLIC_URL = HTTPS://Example.org/hex/ ");
        assert_eq!(both, (Some("https://example.org/hex".to_owned()), None));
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
            "WEB_ADDR=8080",
            "PUBLIC_URL=play.example.org\nWEB_ADDR=127.0.0.1:8080",
            "PUBLIC_URL=https://example.org/?a\nWEB_ADDR=127.0.0.1:8080",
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
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(2021),
            failure_persistence: None,
            ..ProptestConfig::with_cases(256)
        })]

        #[test]
        fn no_value_breaks_the_reader_or_leaks(name in prop::sample::select(&NAMES[..5]), value in "\\PC{0,20}") {
            match read(format!("DISCORD_TOKEN=t\n{name}={value}s3cret").as_bytes()) {
                Ok(config) => prop_assert!(config.bot.rate_limit > 0 && !config.bot.token.contains(char::is_whitespace)),
                Err(error) => prop_assert!(!error.to_string().contains("s3cret")),
            }
        }
    }
}

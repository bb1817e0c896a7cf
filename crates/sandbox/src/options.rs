//! What can be chosen when a sandbox starts.

use std::time::Duration;

/// So many requests in a window that opens with the first of them.
#[derive(Clone, Copy, Debug)]
pub struct RateLimit {
    pub requests: u32,
    pub per: Duration,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub bot_name: String,
    /// How far the sandbox's clock starts ahead of the host's; negative for behind.
    pub skew_ms: i64,
    /// The number of shards that `/gateway/bot` recommends.
    pub shards: u32,
    /// Requests a second for the whole bot, interaction endpoints aside.
    pub global_limit: Option<u32>,
    /// The limit of each route in each channel. Off by default, as Discord publishes no figure.
    pub channel_limit: Option<RateLimit>,
    /// Identifies a day. One more revokes the token.
    pub identify_allowance: u32,
    /// Identifies in five seconds. Off by default, so that a test can restart its bot at once.
    pub max_concurrency: Option<u32>,
    /// Whether the application has been granted the privileged intents.
    pub privileged_intents: bool,
    pub heartbeat_interval: Duration,
    /// How long, in real time, any wait lasts before it gives up.
    pub patience: Duration,
    /// Keeps neither the bytes of the bot's files nor the request log, for runs under load.
    pub lean: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            bot_name: "Bot".to_owned(),
            skew_ms: 0,
            shards: 1,
            global_limit: Some(50),
            channel_limit: None,
            identify_allowance: 1000,
            max_concurrency: None,
            privileged_intents: false,
            heartbeat_interval: Duration::from_millis(41_250),
            patience: Duration::from_secs(20),
            lean: false,
        }
    }
}

//! What can be chosen when a sandbox starts.

use std::time::Duration;

/// So many requests in a window that opens with the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The limit of each route in each channel. Discord publishes no figure, so the default of
    /// five in five seconds is our assumption.
    pub channel_limit: Option<RateLimit>,
    /// Identifies a day. One more revokes the token.
    pub identify_allowance: u32,
    /// Identifies in five seconds. One more gets an Invalid Session.
    pub max_concurrency: Option<u32>,
    /// Whether the application has been granted the privileged intents.
    pub privileged_intents: bool,
    /// Sends every cosmetic field that Discord's OpenAPI description lets be null as null, down to
    /// the innermost ones. serenity alone cannot decode several of them.
    pub null_cosmetics: bool,
    pub heartbeat_interval: Duration,
    /// How long, in real time, any wait lasts before it gives up.
    pub timeout: Duration,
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
            channel_limit: Some(RateLimit {
                requests: 5,
                per: Duration::from_secs(5),
            }),
            identify_allowance: 1000,
            max_concurrency: Some(1),
            privileged_intents: false,
            null_cosmetics: false,
            heartbeat_interval: Duration::from_millis(41_250),
            timeout: Duration::from_secs(20),
            lean: false,
        }
    }
}

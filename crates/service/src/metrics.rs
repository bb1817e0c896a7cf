//! What the bot counts and times.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub struct Metrics {
    pub live_matches: Gauge,
    pub owed_boards: Gauge,
    pub moves: Counter,
    pub answer_seconds: Histogram,
    pub board_seconds: Histogram,
    pub discord_errors: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        const BUCKETS: [f64; 10] = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0, 60.0];
        Self {
            live_matches: Gauge::default(),
            owed_boards: Gauge::default(),
            moves: Counter::default(),
            answer_seconds: Histogram::new(BUCKETS),
            board_seconds: Histogram::new(BUCKETS),
            discord_errors: Family::default(),
        }
    }

    /// The Prometheus text format.
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("hexroutes");
        registry.register("live_matches", "Matches in play", self.live_matches.clone());
        registry.register(
            "owed_boards",
            "Boards not yet delivered",
            self.owed_boards.clone(),
        );
        registry.register("moves", "Moves committed for players", self.moves.clone());
        let answer = "From an interaction's arrival to its first answer";
        registry.register("answer_seconds", answer, self.answer_seconds.clone());
        let board = "From a turn's commit to Discord accepting its board";
        registry.register("board_seconds", board, self.board_seconds.clone());
        registry.register(
            "discord_errors",
            "Failed requests",
            self.discord_errors.clone(),
        );
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}

impl Default for Metrics {
    fn default() -> Self {
        Self::new()
    }
}

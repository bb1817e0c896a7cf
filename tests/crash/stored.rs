//! Matches as their rows have them.

use hexroutes::game::{Record, Side};
use serde_json::Value;
use sqlx::AnyPool;

pub struct Stored {
    pub id: i64,
    pub channel: u64,
    pub record: Record,
    pub stage: Value,
}

impl Stored {
    /// Reading a record replays it, so this fails on any that breaks the rules.
    fn read((id, channel, record, state): (i64, i64, String, String)) -> Self {
        let mut state: Value = serde_json::from_str(&state).unwrap();
        Self {
            id,
            channel: channel.cast_unsigned(),
            record: record.parse().expect("a record that replays"),
            stage: state["stage"].take(),
        }
    }

    pub fn ending(&self) -> Option<&Value> {
        self.stage.get("ended")
    }

    /// Nobody here swaps, so the challenger is always Blueberry Co.
    pub fn winner(&self) -> Option<Side> {
        let seat = self.ending()?["winner"].as_str()?;
        Some(if seat == "challenger" {
            Side::Blueberry
        } else {
            Side::Redington
        })
    }
}

pub async fn all(pool: &AnyPool) -> Vec<Stored> {
    let rows = sqlx::query_as("SELECT id, channel_id, record, state FROM matches ORDER BY id");
    rows.fetch_all(pool)
        .await
        .unwrap()
        .into_iter()
        .map(Stored::read)
        .collect()
}

/// A channel's live match, or else its oldest challenge.
pub async fn open_in(pool: &AnyPool, channel: u64) -> Option<Stored> {
    let row = sqlx::query_as(
        "SELECT id, channel_id, record, state FROM matches
         WHERE channel_id = $1 AND ended_at IS NULL ORDER BY live_channel IS NULL, id LIMIT 1",
    );
    row.bind(channel.cast_signed())
        .fetch_optional(pool)
        .await
        .unwrap()
        .map(Stored::read)
}

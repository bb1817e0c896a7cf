//! Matches as their rows have them.

use hexroutes::game::{Record, Side};
use hexroutes_game::scene::Scene;
use hexroutes_sandbox::Message;
use hexroutes_words::board::alt_text;
use serde_json::Value;
use sqlx::AnyPool;

pub struct Stored {
    pub id: i64,
    pub record: Record,
    pub ending: Option<Value>,
    pub dealt_steps: usize,
}

impl Stored {
    /// Reading a record replays it, so this fails on any that breaks the rules.
    fn read((id, record, state): (i64, String, String)) -> Self {
        let state: Value = serde_json::from_str(&state).unwrap();
        Self {
            id,
            record: record.parse().expect("a record that replays"),
            ending: state["stage"].get("ended").cloned(),
            dealt_steps: state["dealt_steps"].as_u64().unwrap_or(0) as usize,
        }
    }

    pub fn end_reason(&self) -> Option<&str> {
        self.ending.as_ref()?["reason"].as_str()
    }

    /// Nobody here swaps, so the challenger is always Blueberry Co.
    pub fn winner(&self) -> Option<Side> {
        match self.ending.as_ref()?["winner"].as_str()? {
            "challenger" => Some(Side::Blueberry),
            _ => Some(Side::Redington),
        }
    }

    /// Whether the board's picture is of the match as it stands.
    pub fn is_shown_by(&self, board: &Message) -> bool {
        let mut scene = Scene::of(&self.record);
        if self.ending.is_some() && self.record.position().outcome().is_none() {
            scene = scene.ended(self.winner());
        }
        let alt = board.files.first().and_then(|file| file.alt.as_ref());
        alt == Some(&alt_text(&scene))
    }
}

/// The match that a message's first button is for.
pub fn match_of(message: &Message) -> Option<i64> {
    message.buttons().find_map(|button| {
        serde_json::from_str::<Value>(button.custom_id.as_ref()?).ok()?["game"][0].as_i64()
    })
}

pub async fn all(pool: &AnyPool) -> Vec<Stored> {
    let query = sqlx::query_as("SELECT id, record, state FROM matches ORDER BY id");
    let rows = query.fetch_all(pool).await.unwrap();
    rows.into_iter().map(Stored::read).collect()
}

pub async fn get(pool: &AnyPool, id: i64) -> Stored {
    let query = sqlx::query_as("SELECT id, record, state FROM matches WHERE id = $1");
    Stored::read(query.bind(id).fetch_one(pool).await.unwrap())
}

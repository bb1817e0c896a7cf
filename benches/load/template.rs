//! A stored match to make copies of, in whichever schema the binary under test has.

use std::collections::HashMap;

use hexroutes::game::Record;
use hexroutes_sandbox::GuildId;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Column, Row};

use crate::duel::Duel;

#[derive(Clone)]
enum Value {
    Number(Option<i64>),
    Text(String),
}

/// The rows of the only match in the database.
pub struct Template {
    rows: Vec<(&'static str, Vec<(String, Value)>)>,
    channel: String,
    board: String,
}

impl Template {
    pub async fn read(pool: &AnyPool, duel: &Duel) -> Self {
        let mut rows = Vec::new();
        for table in ["matches", "views"] {
            let select = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
            // The first schema has no views.
            let Ok(row) = select.fetch_one(pool).await else {
                assert_eq!(table, "views");
                continue;
            };
            let columns = row.columns().iter().map(|column| {
                let value = match row.try_get(column.ordinal()) {
                    Ok(number) => Value::Number(number),
                    Err(_) => Value::Text(row.get(column.ordinal())),
                };
                (column.name().to_owned(), value)
            });
            rows.push((table, columns.collect()));
        }
        Self {
            rows,
            channel: duel.channel.to_string(),
            board: duel.board().unwrap().id.to_string(),
        }
    }

    /// Stores the same match for other people, with another record. It takes its channel's id.
    pub async fn copy(
        &self,
        database: &mut AnyConnection,
        (duel, guild, board): &(Duel, GuildId, u64),
        record: &Record,
    ) {
        let channel = duel.channel.0;
        let ids = HashMap::from([
            ("id", channel),
            ("match_id", channel),
            ("request_id", channel),
            ("channel_id", channel),
            ("live_channel", channel),
            ("server_id", guild.0),
            ("shard_key", guild.0 >> 22),
            ("challenger_id", duel.players[0].user.0),
            ("opponent_id", duel.players[1].user.0),
        ]);
        for (table, columns) in &self.rows {
            let names = Vec::from_iter(columns.iter().map(|(name, _)| name.as_str())).join(", ");
            let slots = Vec::from_iter((1..=columns.len()).map(|n| format!("${n}"))).join(", ");
            let statement = format!("INSERT INTO {table} ({names}) VALUES ({slots})");
            let mut insert = sqlx::query(AssertSqlSafe(statement));
            for (name, value) in columns {
                insert = match (name.as_str(), value) {
                    (name, _) if ids.contains_key(name) => insert.bind(ids[name].cast_signed()),
                    ("record", _) => insert.bind(record.to_string()),
                    ("due_at", Value::Number(Some(due_at))) => {
                        insert.bind(due_at + channel.cast_signed() % 3_600_000)
                    }
                    (_, Value::Number(number)) => insert.bind(*number),
                    (_, Value::Text(text)) => {
                        let text = text.replace(&self.channel, &channel.to_string());
                        insert.bind(text.replace(&self.board, &board.to_string()))
                    }
                };
            }
            insert.execute(&mut *database).await.unwrap();
        }
    }
}

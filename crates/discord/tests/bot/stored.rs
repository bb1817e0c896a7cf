//! Data from each stored format opens whole.

use std::collections::HashMap;
use std::time::{SystemTime, UNIX_EPOCH};

use hexroutes_game::Record;
use hexroutes_sandbox::{Actor, Message, Options};
use serde_json::{Value, json};

use crate::assert_says;
use crate::table::*;

async fn create_first_schema(table: &Table) {
    let url = &table.database.url;
    let creating = if url.starts_with("sqlite") {
        format!("{url}?mode=rwc")
    } else {
        url.clone()
    };
    sqlx::migrate::Migrator::new(std::path::Path::new("../service/migrations"))
        .await
        .unwrap()
        .run_to(1, &mut crate::database::connect(&creating).await)
        .await
        .unwrap();
}

async fn start_from_first_format(table: &mut Table, rows: String) {
    create_first_schema(table).await;
    let now = table.sandbox.now().unix_ms();
    let values = [
        ("{server}", table.guild.0),
        ("{channel}", table.ann.channel.0),
        ("{ann}", table.ann.user.0),
        ("{bob}", table.bob.user.0),
        ("{spectator}", table.spectator.user.0),
        ("{now}", now),
        ("{tomorrow}", now + 86_400_000),
    ];
    let fill = |rows: String, (name, value): (&str, u64)| rows.replace(name, &value.to_string());
    let rows = values.into_iter().fold(rows, fill);
    table.database.execute(&rows).await;
    table.start_bot().await;
}

#[tokio::test]
async fn a_database_in_the_first_format_is_played_on() {
    let mut table = Table::without_bot(Options::default()).await;
    start_from_first_format(&mut table, include_str!("format_1.sql").to_owned()).await;

    assert_says!(
        private(table.ann.command("settings", &[])).await,
        "a DM",
        "23:00 to 07:00",
        mention(&table.spectator)
    );
    assert_says!(
        private(table.ann.command("profile", &[])).await,
        "1 win, 0 losses",
        "1662?"
    );
    assert_says!(
        private(table.bob.command("history", &[])).await,
        "**Lost** by resignation"
    );
    assert_says!(
        private(table.ann.command("replay", &[("steps", true.into())])).await,
        "of 6"
    );
    answer(type_move(&table.ann, "d2 a1")).await;
    assert_eq!(
        table.record().await.to_string(),
        "7 redington plain,fleet d1,fleet a4,fleet d2,blockade a1,fleet b4,blockade g7"
    );
    table.ann.sees(is_board).await.unwrap();
    table.resign(&table.bob).await;
    table
        .ann
        .sees(|message| message.content.contains("Well called"))
        .await
        .unwrap();
    assert_says!(table.challenge(&[]).await.content, "8 hours a turn");
}

#[tokio::test]
async fn a_two_minute_match_in_the_first_format_goes_on_as_a_live_one() {
    let mut table = Table::without_bot(Options::default()).await;
    let rows = include_str!("format_1.sql").replace(r#""pace":"1d""#, r#""pace":"2m""#);
    start_from_first_format(&mut table, rows).await;
    table.until_count("matches WHERE is_speed = 1", 1).await;
    answer(type_move(&table.ann, "d2 a1")).await;
    let has_pad = |message: &Message| message.button("Clear").is_some();
    table.ann.sees(has_pad).await.unwrap();
}

/// Puts back what the first release left when it was killed: its rows, and its messages with their
/// buttons. Only the ids of the server, people, channels and messages are exchanged for new ones.
async fn restore_first_release() -> (Table, HashMap<String, Message>) {
    let saved: Value = serde_json::from_str(include_str!("format_1_in_play.json")).unwrap();
    let host_time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    let skew_ms = saved["killed_at"].as_i64().unwrap() + 60_000 - host_time.as_millis() as i64;
    let mut table = Table::without_bot(Options {
        skew_ms,
        ..Options::default()
    })
    .await;
    create_first_schema(&table).await;

    let mut ids = vec![
        (&saved["server"], table.guild.0),
        (&saved["ann"], table.ann.user.0),
        (&saved["bob"], table.bob.user.0),
    ];
    let mut messages = HashMap::new();
    for channel in saved["channels"].as_array().unwrap() {
        let name = channel["name"].as_str().unwrap();
        table.go_to_new_channel(name);
        let mut body = channel["message"].clone();
        body["allowed_mentions"] = json!({ "parse": [] });
        let url = format!(
            "{}/api/v10/channels/{}/messages",
            table.sandbox.url(),
            table.ann.channel
        );
        let post = reqwest::Client::builder()
            .no_proxy()
            .build()
            .unwrap()
            .post(url);
        post.header("authorization", format!("Bot {}", table.sandbox.token()))
            .header("user-agent", "DiscordBot (hexroutes, 1)")
            .header("content-type", "application/json")
            .body(body.to_string())
            .send()
            .await
            .unwrap();
        let message = table.ann.messages().pop().unwrap();
        ids.extend([
            (&channel["id"], message.channel.0),
            (&channel["message_id"], message.id.0),
        ]);
        messages.insert(name.to_owned(), message);
    }
    let mut rows = include_str!("format_1_in_play.sql").to_owned();
    for (old, new) in ids {
        rows = rows.replace(&old.to_string(), &new.to_string());
    }
    table.database.execute(&rows).await;
    table.start_bot().await;
    (table, messages)
}

/// Enters cells on the private pad that a board's Move button opens, and confirms them.
async fn play_by_pad(table: &Table, player: &Actor, board: &Message, keys: &[&str]) -> Message {
    let mut pad = shown(player.press(board, "Move")).await;
    for key in keys {
        answer(player.press(&pad, key)).await;
        pad = table.sandbox.refresh(&pad).unwrap();
    }
    answer(player.press(&pad, "Confirm")).await;
    table.board_after(board).await
}

#[tokio::test]
async fn matches_that_the_first_release_left_in_play_go_on_from_their_buttons() {
    let (mut table, posted) = restore_first_release().await;
    let last_steps = |record: Record, count: usize| {
        let steps = record.steps().iter().map(ToString::to_string);
        steps.skip(record.steps().len() - count).collect::<Vec<_>>()
    };

    table.go_to(posted["speed"].channel);
    let check = table.board_after(&posted["speed"]).await;
    let board = table.get_ready(&check).await;
    for key in ["b", "4", "g", "7"] {
        answer(table.ann.press(&board, key)).await;
    }
    table.board_after(&board).await;
    assert_eq!(
        last_steps(table.record().await, 3),
        ["fleet d1", "fleet b4", "blockade g7"]
    );

    table.go_to(posted["slow"].channel);
    play_by_pad(&table, &table.ann, &posted["slow"], &["g7"]).await;
    assert!(table.record().await.position().outcome().is_some());
    table.until_count("ratings WHERE games = 2", 2).await;

    table.go_to(posted["choice"].channel);
    play_by_pad(&table, &table.ann, &posted["choice"], &["g", "7"]).await;
    assert_eq!(
        last_steps(table.record().await, 2),
        ["card treasure", "blockade g7"]
    );

    table.go_to(posted["premove"].channel);
    play_by_pad(&table, &table.ann, &posted["premove"], &["b4", "a", "1"]).await;
    assert_eq!(
        last_steps(table.record().await, 2),
        ["fleet d2", "blockade g7"]
    );

    table.go_to(posted["paused"].channel);
    assert_eq!(
        table.ann.messages().iter().filter(|m| is_board(m)).count(),
        1
    );
    let board = table
        .next_board(|| table.bob.command("resume", &[]).unwrap())
        .await;
    play_by_pad(&table, &table.bob, &board, &["d1"]).await;
    assert_eq!(
        last_steps(table.record().await, 2),
        ["fleet a4", "fleet d1"]
    );

    table.go_to(posted["open"].channel);
    answer(table.spectator.press(&posted["open"], "Accept")).await;
    assert_says!(
        table.ann.sees(is_board).await.unwrap().content,
        mention(&table.spectator)
    );

    table.go_to(posted["ended"].channel);
    assert_eq!(table.record().await.turns().len(), RACE.len());
    answer(table.bob.press(&posted["ended"], "Rematch")).await;
    table
        .ann
        .sees(|message| message.button("Accept").is_some())
        .await
        .unwrap();
}

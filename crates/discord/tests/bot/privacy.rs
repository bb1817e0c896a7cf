//! What is kept about people, and for how long.

use crate::assert_says;
use crate::ratings::play_rated;
use crate::table::*;

const TABLES: [&str; 10] = [
    "tournaments",
    "entrants",
    "names",
    "matches",
    "results",
    "scores",
    "tallies",
    "ratings",
    "spectators",
    "servers",
];

/// How many rows hold this id anywhere.
pub async fn traces_of(table: &Table, id: impl std::fmt::Display) -> i64 {
    let places = [
        format!("matches WHERE {id} IN (challenger_id, opponent_id) OR state LIKE '%{id}%'"),
        format!("results WHERE {id} IN (player_id, rival_id)"),
        format!("tallies WHERE {id} IN (player_id, rival_id)"),
        format!("players WHERE id = {id}"),
    ];
    let own = [
        "scores",
        "ratings",
        "spectators",
        "blocks",
        "names",
        "unlisted",
        "entrants",
        "seeks",
    ]
    .map(|name| format!("{name} WHERE player_id = {id}"));
    let mut traces = 0;
    for place in places.iter().chain(&own) {
        traces += table
            .database
            .number(&format!("SELECT COUNT(*) FROM {place}"))
            .await;
    }
    traces
}

#[tokio::test]
async fn forgetting_someone_leaves_their_rivals_history_whole() {
    let table = Table::new().await;
    answer(table.ann.command(
        "settings",
        &[
            ("alerts", "dm".into()),
            ("block", table.spectator.user.into()),
        ],
    ))
    .await;
    play_rated(&table, "1d").await;
    let last = table.resign(&table.bob).await;
    table.begin(&[]).await;
    table.play(&RACE[..2]).await;
    table.challenge(&[]).await;

    let question = shown(table.ann.command("forgetme", &[])).await;
    assert!(traces_of(&table, table.ann.user).await > 5);
    assert_says!(
        table
            .next_board(|| table.ann.press(&question, "Forget me"))
            .await
            .content,
        message!("ending-resigned")
    );
    table
        .ann
        .sees(|message| message.content.says(message!("forget-done")))
        .await
        .unwrap();
    table.settle().await;
    assert_eq!(traces_of(&table, table.ann.user).await, 0);
    assert_eq!(
        private(table.bob.command("history", &[]))
            .await
            .matches(&message!("player-former").to_string())
            .count(),
        2
    );
    assert_says!(
        private(table.bob.command("profile", &[])).await,
        "1 win, 1 loss",
        "1338?"
    );
    assert_says!(
        private(table.bob.press(&last, "Rematch")).await,
        message!("challenge-rival-gone")
    );
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_the_bot_is_removed() {
    for is_bot_off in [false, true] {
        let mut table = Table::new().await;
        play_rated(&table, "1d").await;
        table.resign(&table.bob).await;
        table.begin(&[]).await;
        table.sandbox.make_admin(table.guild, table.ann.user);
        let cup = [("name", "Cup".into()), ("format", "swiss".into())];
        answer(table.ann.command("tournament create", &cup)).await;
        let sign_up = table
            .ann
            .sees(|message| message.button("Join").is_some())
            .await
            .unwrap();
        answer(table.ann.press(&sign_up, "Join")).await;
        if is_bot_off {
            table.stop_bot().await;
        }
        table.sandbox.remove_bot(table.guild);
        if is_bot_off {
            table.start_bot().await;
        }
        table
            .until_count("servers WHERE removed_at IS NOT NULL", 1)
            .await;
        table.wait(29 * DAY).await;
        table.until_count("results WHERE won IS NULL", 2).await;
        table.wait(DAY + 2 * HOUR).await;
        for name in TABLES {
            table.until_count(name, 0).await;
        }
    }
}

//! Names, leaderboards, and looking back on a match.

use hexroutes_sandbox::{Actor, Arg, Effect, Fault, RouteKind};

use crate::assert_says;
use crate::table::*;

/// Ann, whose name is `**Ann**`, wins a rated match against Bob, whose name is `@everyone`.
async fn ann_wins(table: &Table) {
    table.begin(&[("rated", true.into())]).await;
    table.play(&RACE).await;
    table.until_count("match_endings", 0).await;
}

fn named(actor: &Actor, name: &str) -> String {
    format!("{} (`{name}`)", mention(actor))
}

#[tokio::test]
async fn threads_and_lists_name_the_players_after_a_restart() {
    let mut table = Table::new().await;
    let invitation = table.challenge(&[("thread", true.into())]).await;
    table.until_count("names", 2).await;
    table.stop_bot().await;
    table.start_bot().await;
    answer(table.bob.press(&invitation, "Accept")).await;
    table
        .until_count("views WHERE live_channel IS NOT NULL", 1)
        .await;
    table.settle().await;
    let threads = table.sandbox.threads(table.ann.channel);
    assert_eq!(threads[0].name, "**Ann** against @everyone");
    assert_says!(
        private(table.spectator.command("games", &[])).await,
        named(&table.ann, "**Ann**"),
        named(&table.bob, "@everyone")
    );
    table.stop_bot().await;
    // The spectator has no match.
    table.until_count("names", 2).await;
}

#[tokio::test]
async fn a_thread_whose_name_is_refused_gets_a_number() {
    let table = Table::new().await;
    let invitation = table.challenge(&[("thread", true.into())]).await;
    let refusal = Effect::Error {
        status: 400,
        code: 50035,
    };
    let fault = Fault::new(refusal).on(RouteKind::CreateThread);
    table.sandbox.inject(fault);
    answer(table.bob.press(&invitation, "Accept")).await;
    table.settle().await;
    let threads = table.sandbox.threads(table.ann.channel);
    assert_says!(threads[0].name, message!("challenge-thread-name"));
}

#[tokio::test]
async fn a_name_cannot_leave_its_code_span_or_reverse_the_line() {
    let table = Table::new().await;
    let name = "`x` \u{202e}[a](b)\n<@1>";
    let odd = table.sandbox.add_member(table.guild, name);
    answer(table.ann.command("challenge", &[("opponent", odd.into())])).await;
    assert_says!(
        private(table.ann.command("games", &[])).await,
        format!("<@{odd}> (`'x' [a](b) <@1>`)")
    );
}

#[tokio::test]
async fn a_name_is_written_when_it_changes_and_not_for_each_move() {
    let mut table = Table::new().await;
    table.begin(&[]).await;
    // The challenge and its acceptance each write the names, in the background.
    table.play(&RACE[..2]).await;
    table.until_count("names", 2).await;
    table
        .database
        .execute("UPDATE names SET name = 'Old'")
        .await;
    table.play(&RACE[2..4]).await;
    table.stop_bot().await;
    table.until_count("names WHERE name = 'Old'", 2).await;
    table.start_bot().await;
    table.turn(&table.ann, RACE[4]).await;
    table.until_count("names WHERE name = '**Ann**'", 1).await;
}

#[tokio::test]
async fn the_names_of_a_challenge_that_came_to_nothing_are_erased() {
    let table = Table::new().await;
    ann_wins(&table).await;
    answer(
        table
            .ann
            .command("challenge", &[("opponent", table.spectator.user.into())]),
    )
    .await;
    table.until_count("names", 3).await;
    table.wait(2 * DAY).await;
    table.wait(2 * HOUR).await;
    table.until_count("names", 2).await;
}

#[tokio::test]
async fn both_tables_can_be_had_and_posted() {
    let table = Table::new().await;
    ann_wins(&table).await;
    let ask = |options: &[(&str, Arg)]| table.spectator.command("leaderboard", options);
    assert_says!(
        private(ask(&[])).await,
        message!("leaderboard-slow"),
        message!("leaderboard-not-rated"),
        message!("leaderboard-wins"),
        message!("leaderboard-not-played"),
        format!("` 1` {} **1662?**", named(&table.ann, "**Ann**"))
    );
    let ratings = private(ask(&[("table", "ratings".into())])).await;
    assert!(
        ratings.says(message!("leaderboard-slow")) && !ratings.says(message!("leaderboard-wins"))
    );

    answer(ask(&[("table", "wins".into()), ("public", true.into())])).await;
    let posted = table
        .ann
        .sees(|m| m.content.says(message!("leaderboard-wins")));
    let posted = posted.await.unwrap();
    assert!(!posted.is_ephemeral() && posted.pinged.is_empty());
    // A heading and two rows, with nothing about the person who asked.
    assert_eq!(posted.content.lines().count(), 3);
}

#[tokio::test]
async fn three_full_tables_of_long_names_fit_in_one_message() {
    let table = Table::new().await;
    let (server, name) = (table.guild, "w".repeat(32));
    for player in (0..11).map(|n| 1_500_000_000_000_000_000_i64 + n) {
        for row in [
            format!(
                "scores (server_id, player_id, wins, losses, streak) VALUES ({server}, {player}, 1000, 0, 0)"
            ),
            format!("ratings VALUES ({server}, {player}, 'speed', 1500, 200, 0.06, 1)"),
            format!("ratings VALUES ({server}, {player}, 'slow', 1500, 200, 0.06, 1)"),
            // Without a result, the name would be erased as unused.
            format!(
                "results (player_id, match_id, server_id, rival_id, level, ended_at) VALUES ({player}, 1, {server}, 0, 0, 0)"
            ),
            format!("names VALUES ({player}, {server}, '{name}')"),
        ] {
            table.database.execute(&format!("INSERT INTO {row}")).await;
        }
    }
    assert_says!(
        private(table.ann.command("leaderboard", &[])).await,
        message!("leaderboard-speed"),
        message!("leaderboard-slow"),
        message!("leaderboard-wins"),
        message!("leaderboard-cut")
    );
    let ratings = private(
        table
            .ann
            .command("leaderboard", &[("table", "ratings".into())]),
    )
    .await;
    assert_eq!(ratings.matches(&name).count(), 20);
}

#[tokio::test]
async fn a_moderator_takes_a_departed_member_off_the_tables_and_puts_them_back() {
    let table = Table::new().await;
    ann_wins(&table).await;
    let moderator = &table.spectator;
    table.sandbox.make_admin(table.guild, moderator.user);
    table.sandbox.open_commands_to_all(table.guild);
    let tables =
        |option, typed: &str| private(moderator.command("admin tables", &[(option, typed.into())]));
    assert_says!(
        private(
            table
                .bob
                .command("admin tables", &[("remove", "**Ann**".into())])
        )
        .await,
        "Manage Server"
    );
    table.sandbox.remove_member(table.guild, table.ann.user);
    let offered = answer(moderator.autocomplete("admin tables", "remove", "ann", &[])).await;
    assert_eq!(offered.choices.len(), 1);
    assert_says!(
        tables("remove", "Nobody").await,
        message!("tables-not-found")
    );
    assert_says!(
        tables("remove", &offered.choices[0].name).await,
        message!("tables-removed")
    );
    assert_says!(
        tables("remove", &mention(&table.ann)).await,
        message!("tables-was-not-on")
    );
    assert_says!(
        private(moderator.command("admin tables", &[])).await,
        message!("tables-off", members = named(&table.ann, "**Ann**"))
    );
    let board = private(table.bob.command("leaderboard", &[])).await;
    assert!(!board.contains(&mention(&table.ann)), "{board}");
    let first = message!("leaderboard-own-place", place = 1).to_string();
    assert_eq!(board.matches(&first).count(), 2);

    table.sandbox.join(table.guild, table.ann.user);
    let own = || private(table.ann.command("leaderboard", &[]));
    assert_says!(own().await, message!("leaderboard-unlisted"));
    assert_says!(
        tables("restore", "**ann**").await,
        message!("tables-restored")
    );
    assert_says!(own().await, first, "**1662?**");
}

#[tokio::test]
async fn history_has_rating_changes_and_a_review_that_says_what_decided_the_game() {
    let table = Table::new().await;
    ann_wins(&table).await;
    let history = shown(table.bob.command("history", &[])).await;
    assert_says!(
        history.content,
        named(&table.ann, "**Ann**"),
        message!("history-line-rated", rating = 1338, change = "-162")
    );
    let option = &history.menus().nth(1).unwrap().options[0];
    assert_eq!(option.label, "1. Lost · **Ann** · 13 turns");
    let review = private(table.bob.pick(&history, "Review a match", &[&option.value])).await;
    // Which of the two it is depends on how far the search gets in its time.
    let verdicts = [
        message!("review-decided-on-turn", winner = mention(&table.ann)),
        message!("review-decided-gradually", winner = mention(&table.ann)),
    ];
    assert!(verdicts.into_iter().any(|v| review.says(v)), "{review}");
}

#[tokio::test]
async fn a_resigned_game_is_replayed_to_its_result_and_reviewed_as_undecided() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a5", "a1"]).await;
    let last = table.resign(&table.ann).await;
    assert_says!(
        private(table.ann.press(&last, "Review")).await,
        message!("review-undecided", winner = mention(&table.bob))
    );
    let replay = shown(table.ann.press(&last, "Replay")).await;
    let start = shown(table.ann.press(&replay, "Step through")).await;
    assert!(!start.content.says(message!("ending-resigned")));
    let end = shown(table.ann.press(&start, "Last")).await;
    assert_says!(end.content, message!("ending-resigned"));
    assert!(end.files[0].bytes == last.files[0].bytes);

    // The same steps without their match have no result to show.
    let record = table.record().await.to_string();
    answer(
        table
            .ann
            .command("replay", &[("record", record.as_str().into())]),
    )
    .await;
    let bare = table.bob.sees(|m| m.button("Step through").is_some());
    assert!(bare.await.unwrap().files[0].bytes.len() < replay.files[0].bytes.len());
}

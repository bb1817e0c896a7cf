//! Messages that Discord refuses, loses or fails to confirm.

use hexroutes_sandbox::{Effect, Fault, Options, Permissions, RateLimit, RouteKind};
use hexroutes_words::message;

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn a_move_counts_on_a_board_whose_edit_was_answered_with_an_error() {
    let table = Table::new().await;
    table.begin(&[("pace", "30s".into())]).await;
    let sandbox = &table.sandbox;
    sandbox.inject(Fault::new(Effect::ServerErrorAfterEffect).on(RouteKind::EditMessage));
    // The retry is slow, so that the reply is sent well before any confirmed board.
    sandbox.inject(Fault::new(Effect::Delay(SECOND)).on(RouteKind::EditMessage));
    table.turn(&table.ann, "a4").await;
    answer(type_move(&table.bob, "d1")).await;
    assert_eq!(table.record().await.steps().len(), 2);
}

#[tokio::test]
async fn nobody_forfeits_while_discord_answers_heartbeats_and_nothing_else() {
    let table = Table::new().await;
    table.begin(&[("pace", "10s".into())]).await;
    table.play(&["a4", "d1"]).await;
    for turn in ["d2 g7", "d3 g6"] {
        table.time_out(10 * SECOND).await;
        table.turn(&table.bob, turn).await;
    }
    table.settle().await;
    table.sandbox.stop_dispatches();
    let check = table.time_out(10 * SECOND).await;
    assert!(check.button("Ready").is_some(), "{}", check.content);
    assert_says!(check.content, message!("news-excused"));

    table.sandbox.resume_dispatches();
    table.get_ready(&check).await;
    table.turn(&table.ann, "b4 a1").await;
    assert_eq!(
        table.database.number("SELECT COUNT(*) FROM results").await,
        0
    );
}

#[tokio::test]
async fn a_challenger_learns_why_their_challenge_was_not_posted() {
    let table = Table::new().await;
    let cases = [
        (403, 50001, message!("pause-lacks-permissions")),
        (400, 200_000, message!("pause-rejected")),
    ];
    for (status, code, cause) in cases {
        table
            .sandbox
            .inject(Fault::new(Effect::Error { status, code }).on(RouteKind::CreateMessage));
        let told = private(table.ann.command("challenge", &[])).await;
        assert_says!(told, message!("challenge-not-posted"));
        assert_says!(told, cause);
        table.until_count("matches", 0).await;
    }

    let blocked = Fault::new(Effect::Cloudflare { status: 403 });
    table
        .sandbox
        .inject(blocked.on(RouteKind::CreateMessage).forever());
    let told = private(table.ann.command("challenge", &[])).await;
    assert_says!(told, message!("challenge-not-posted-yet"));
    table.sandbox.clear_faults();
    table.sandbox.advance(MINUTE);
    table
        .bob
        .sees(|message| message.button("Accept").is_some())
        .await
        .unwrap();
}

#[tokio::test]
async fn a_lost_right_to_attach_is_named_once_and_pictures_return_by_themselves() {
    let table = Table::new().await;
    let (channel, bot) = (table.ann.channel, table.sandbox.bot_id());
    table.begin(&[("pace", "1h".into())]).await;
    table.sandbox.deny(channel, bot, Permissions::ATTACH_FILES);
    for (player, turn, is_named) in [(&table.ann, "a4", true), (&table.bob, "d1", false)] {
        let board = table.turn(player, turn).await;
        assert!(board.files.is_empty());
        assert_eq!(
            message!("challenge-text-boards").occurs_in(&board.content),
            is_named
        );
    }
    table.sandbox.allow(channel, bot, Permissions::ATTACH_FILES);
    assert_eq!(table.time_out(HOUR).await.files.len(), 1);
}

#[tokio::test]
async fn deleting_a_buried_board_is_tried_again() {
    let table = Table::new().await;
    let first = table.begin(&[("pace", "30s".into())]).await;
    for _ in 0..4 {
        table.spectator.say("go on!").unwrap();
    }
    answer(table.ann.command("board", &[])).await;
    table
        .sandbox
        .inject(Fault::new(Effect::ServerError).on(RouteKind::DeleteMessage));
    table.turn(&table.ann, "a4").await;
    let is_gone = || table.sandbox.refresh(&first).is_none().then_some(());
    table
        .sandbox
        .until("the old board to go", is_gone)
        .await
        .unwrap();
    assert_eq!(table.sandbox.pending_faults(), 0);
}

#[tokio::test]
async fn a_board_is_posted_straight_after_a_backup_is_restored() {
    let mut table = Table::new().await;
    table.begin(&[]).await;
    let database = &table.database;
    database
        .execute("CREATE TABLE old_matches AS SELECT * FROM matches")
        .await;
    database
        .execute("CREATE TABLE old_views AS SELECT * FROM views")
        .await;
    table.play(&["a4", "d1", "b4 g7"]).await;
    table.stop_bot().await;
    let restore = "DELETE FROM matches; INSERT INTO matches SELECT * FROM old_matches;
                   DELETE FROM views; INSERT INTO views SELECT * FROM old_views";
    table.database.execute(restore).await;
    table.start_bot().await;

    table
        .next_board(|| table.ann.command("resume", &[]).unwrap())
        .await;
    assert_eq!(table.record().await.steps(), []);
}

#[tokio::test]
async fn a_person_has_at_most_fifty_matches_open() {
    let channel_limit = Some(RateLimit {
        requests: 1000,
        per: SECOND,
    });
    let mut table = Table::without_bot(Options {
        channel_limit,
        ..Options::default()
    })
    .await;
    table.start_bot().await;
    for _ in 0..50 {
        table.sandbox.advance(11 * SECOND);
        answer(table.ann.command("challenge", &[])).await;
        let rival = table.sandbox.add_member(table.guild, "Dan");
        let rival = table.sandbox.actor(rival, table.bob.channel);
        answer(rival.command("challenge", &[("opponent", table.bob.user.into())])).await;
    }
    table.sandbox.advance(MINUTE);
    let told = private(table.ann.command("challenge", &[])).await;
    assert_says!(told, message!("challenge-too-many"));

    // Challenges that Bob has only received leave him free.
    let told = private(table.bob.command("challenge", &[])).await;
    assert_says!(told, message!("challenge-sent"));
}

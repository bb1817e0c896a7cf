//! Restarts, lost connections and a failing database. Nothing is lost and nobody is charged.

use hexroutes_sandbox::{AnswerKind, Effect, Fault, Options, RouteKind};

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn the_bot_is_killed_and_comes_back_after_the_deadline() {
    let mut table = Table::without_bot(Options::default()).await;
    let bot = table.spawn_bot().await;
    let (unhurried, _) = (
        table.ann.channel,
        table.begin(&[("pace", "3d".into())]).await,
    );
    table.go_to_new_channel("owed");
    let (owed, owed_board) = (table.ann.channel, table.begin(&[]).await);
    table.sandbox.inject(
        Fault::new(Effect::Hang)
            .on(RouteKind::CreateMessage)
            .in_channel(owed),
    );
    assert_says!(
        private(type_move(table.mover_and_rival().await.0, "a1")).await,
        message!("turn-set-sail")
    );
    table.go_to_new_channel("hurried");
    table.begin(&[("pace", "1h".into())]).await;
    let board = table.turn(table.mover_and_rival().await.0, "a1").await;
    let invitation = table.challenge(&[("thread", true.into())]).await;
    table
        .ann
        .sees(|_| table.sandbox.pending_faults() == 0)
        .await
        .unwrap();
    // Every receipt is in, so that the board that hangs is the only thing owed.
    table.until_count("matches WHERE due_at = 0", 1).await;

    drop(bot);
    table.sandbox.shards_connected(0).await.unwrap();
    table.sandbox.advance(2 * DAY);
    let _bot = table.spawn_bot().await;

    assert_says!(
        table.board_after(&board).await.content,
        message!("news-outage")
    );
    table.wait(55 * MINUTE).await;
    assert_eq!(
        table.record().await.steps().len(),
        1,
        "the move is there, and the clock was full"
    );
    answer(table.bob.press(&invitation, "Accept")).await;
    table
        .ann
        .sees(|message| message.id == invitation.id && message.button("Watch").is_some())
        .await
        .unwrap();
    table.go_to(owed);
    assert_says!(
        table.board_after(&owed_board).await.content,
        message!("turn-set-sail", cell = "a1")
    );

    table.go_to(unhurried);
    table.wait(2 * DAY).await;
    assert_eq!(
        table.record().await.steps().len(),
        0,
        "the lost two days were added"
    );
    assert!(!table.ann.transcript().says(message!("news-outage")));
    assert_says!(table.time_out(DAY).await.content, message!("turn-void"));
}

#[tokio::test]
async fn after_a_restart_speed_players_get_a_ready_check() {
    let mut table = Table::new().await;
    table.begin(&[("pace", "30s".into())]).await;
    let board = table.play(&["a4", "d1"]).await;
    table.stop_bot().await;
    table.start_bot().await;
    let check = table.board_after(&board).await;
    assert_says!(
        check.content,
        message!("news-outage"),
        message!("ready-or-forfeit")
    );
    table.get_ready(&check).await;
    let board = table.turn(&table.ann, "b4 g7").await;

    table.stop_bot().await;
    table.start_bot().await;
    let check = table.board_after(&board).await;
    answer(table.bob.press(&check, "Ready")).await;
    assert_says!(
        table.time_out(10 * MINUTE).await.content,
        message!("ending-stayed-away", loser = mention(&table.ann))
    );
}

#[tokio::test]
async fn no_clock_runs_out_while_the_gateway_is_silent() {
    let table = Table::new().await;
    let board = table.begin(&[("pace", "10s".into())]).await;
    table.settle().await;
    table.sandbox.advance(9 * SECOND);
    answer(table.ann.command("board", &[])).await;
    table.sandbox.black_hole();
    // The bot's own estimate of the time carries it past the deadline, and it asks for a sign of life.
    tokio::time::sleep(4 * SECOND).await;
    assert_eq!(
        table
            .database
            .number("SELECT COUNT(*) FROM matches WHERE record LIKE '%void%'")
            .await,
        0
    );
    table.sandbox.drop_gateway();
    let check = table.board_after(&board).await;
    assert!(check.button("Ready").is_some(), "{}", check.content);
    assert_says!(
        table.time_out(10 * MINUTE).await.content,
        message!("ending-no-result", begun = true)
    );
}

#[tokio::test]
async fn a_move_sent_during_a_dropped_connection_arrives_on_resuming() {
    let table = Table::new().await;
    let board = table.begin(&[("pace", "30s".into())]).await;
    table.sandbox.black_hole();
    table.ann.reply(&board, "a4").unwrap();
    table.sandbox.drop_gateway();
    assert_says!(
        table.board_after(&board).await.content,
        message!("turn-set-sail", cell = "a4")
    );
}

#[tokio::test]
async fn moves_that_arrive_late_enough_to_be_deferred_keep_their_order() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a4", "d1"]).await;
    for (player, fleet, row) in [
        (&table.ann, "b4", 7),
        (&table.bob, "d2", 6),
        (&table.ann, "c4", 5),
    ] {
        table.settle().await;
        table.sandbox.delay_events(SECOND.mul_f32(1.6));
        let sent = ["g", "f", "d", "c", "a"]
            .map(|column| type_move(player, &format!("{fleet} {column}{row}")).unwrap());
        for each in sent {
            each.message().await.unwrap();
        }
        table.sandbox.delay_events(std::time::Duration::ZERO);
        let record = table.record().await.to_string();
        assert!(record.ends_with(&format!("blockade g{row}")), "{record}");
    }
}

#[tokio::test]
async fn a_failing_database_stops_the_clocks_and_heals() {
    let table = Table::new().await;
    let board = table.begin(&[("pace", "1h".into())]).await;
    table.settle().await;
    table
        .database
        .execute("ALTER TABLE matches RENAME TO away; ALTER TABLE heartbeats RENAME TO silent")
        .await;
    assert_says!(
        private(type_move(&table.ann, "a4")).await,
        message!("error-not-saved")
    );
    table.sandbox.advance(2 * HOUR);
    answer(table.ann.command("help", &[])).await;
    table
        .database
        .execute("ALTER TABLE away RENAME TO matches; ALTER TABLE silent RENAME TO heartbeats")
        .await;
    assert_says!(
        table.board_after(&board).await.content,
        message!("news-outage")
    );
    table.turn(&table.ann, "a4").await;
    assert_eq!(
        table.record().await.to_string(),
        "7 blueberry chance,fleet a4"
    );
}

#[tokio::test]
async fn one_unreadable_match_does_not_stop_the_others() {
    let mut table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.spectator.user);
    let (spoilt, _) = (table.ann.channel, table.begin(&[]).await);
    table.go_to_new_channel("sound");
    table.begin(&[]).await;
    table.stop_bot().await;
    table
        .database
        .execute(&format!(
            "UPDATE matches SET state = 'junk', due_at = 0
             WHERE id = (SELECT match_id FROM views WHERE channel_id = {spoilt})"
        ))
        .await;
    table.start_bot().await;
    table.turn(&table.ann, "a4").await;
    assert_eq!(
        private(table.ann.command("games", &[]))
            .await
            .matches("Against")
            .count(),
        1
    );

    table.go_to(spoilt);
    assert_says!(
        private(type_move(&table.ann, "a4")).await,
        message!("error-unreadable")
    );
    assert_says!(
        private(table.spectator.command("admin end", &[])).await,
        message!("admin-set-aside")
    );
    table.begin(&[]).await;
}

#[tokio::test]
async fn a_database_that_hangs_still_gets_an_answer_in_time() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.settle().await;
    let mut hog = crate::database::connect(&table.database.url).await;
    let hold = sqlx::raw_sql("BEGIN; UPDATE matches SET due_at = due_at");
    hold.execute(&mut hog).await.unwrap();
    let sent = type_move(&table.ann, "a4").unwrap();
    assert_eq!(
        sent.until(|answer| Some(answer.kind)).await.unwrap(),
        AnswerKind::DeferredReply
    );
    sqlx::raw_sql("ROLLBACK").execute(&mut hog).await.unwrap();
    assert_says!(
        sent.message().await.unwrap().content,
        message!("turn-set-sail", player = message!("turn-you"), cell = "a4")
    );
}

#[tokio::test]
async fn a_board_owed_through_a_long_absence_is_still_posted() {
    let table = Table::without_bot(Options::default()).await;
    let bot = table.spawn_bot().await;
    let board = table.begin(&[]).await;
    table.sandbox.inject(
        Fault::new(Effect::Hang)
            .on(RouteKind::CreateMessage)
            .forever(),
    );
    answer(type_move(table.mover_and_rival().await.0, "a1")).await;
    drop(bot);
    table.sandbox.shards_connected(0).await.unwrap();
    table.sandbox.clear_faults();
    table.sandbox.advance(9 * DAY);
    let _bot = table.spawn_bot().await;
    assert_says!(
        table.board_after(&board).await.content,
        message!("turn-set-sail", cell = "a1"),
        your_turn()
    );
}

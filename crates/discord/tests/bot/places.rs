//! Boards, threads, channels and permissions that go missing.

use hexroutes_sandbox::{ChannelId, Effect, Fault, Message, Permissions, RouteKind};

use crate::assert_says;
use crate::table::*;

/// Begins a match in a thread, and returns the thread's parent.
async fn begin_in_thread(table: &mut Table) -> ChannelId {
    let parent = table.ann.channel;
    table.go_to(table.sandbox.add_thread(parent, "match"));
    table.begin(&[]).await;
    table.settle().await;
    parent
}

async fn until_paused(table: &Table) -> String {
    let ann = table.ann.in_channel(table.sandbox.dm(table.ann.user));
    for _ in 0..200 {
        let listed = private(ann.command("games", &[])).await;
        if listed.says(message!("games-state-paused")) {
            return listed;
        }
        tokio::time::sleep(SECOND / 20).await;
    }
    panic!("the match was never paused");
}

#[tokio::test]
async fn a_deleted_board_is_posted_again_even_if_the_bot_was_off() {
    let mut table = Table::new().await;
    let first = table.begin(&[]).await;
    table.settle().await;
    let second = table
        .next_board(|| table.sandbox.delete_message(&first))
        .await;
    assert_eq!(second.pinged, []);
    table.stop_bot().await;
    table.sandbox.delete_message(&second);
    table.start_bot().await;
    assert_says!(table.board_after(&second).await.content, your_turn());
}

#[tokio::test]
async fn a_board_deleted_before_discord_confirms_it_is_posted_again() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let late = Fault::new(Effect::DelayResponse(SECOND));
    table.sandbox.inject(late.on(RouteKind::CreateMessage));
    let deleted = table.next_board(|| type_move(&table.ann, "a4")).await;
    table.sandbox.delete_message(&deleted);
    let is_newer = |message: &Message| is_board(message) && message.id > deleted.id;
    let board = table.bob.sees(is_newer).await.unwrap();
    assert_says!(board.content, turn_of(&table.bob));
}

#[tokio::test]
async fn a_match_with_no_channel_is_paused_and_can_be_moved() {
    for is_bot_off in [false, true] {
        let mut table = Table::new().await;
        let parent = begin_in_thread(&mut table).await;
        table.turn(&table.ann, "a4").await;
        if is_bot_off {
            table.stop_bot().await;
        }
        table.sandbox.delete_channel(parent);
        if is_bot_off {
            table.start_bot().await;
        }
        assert_says!(until_paused(&table).await, message!("pause-channel-gone"));
        table.settle().await;
        let requests = table.sandbox.counters().global_requests;
        table.wait(6 * DAY).await;
        assert_eq!(
            table.sandbox.counters().global_requests,
            requests,
            "retries stop"
        );

        table.go_to_new_channel("secret");
        table
            .sandbox
            .deny(table.ann.channel, table.bob.user, Permissions::VIEW_CHANNEL);
        assert_says!(
            private(table.ann.command("resume", &[])).await,
            message!("refusal-rival-cannot-see")
        );
        table.go_to_new_channel("new-home");
        answer(table.ann.command("resume", &[])).await;
        let moved = table.ann.sees(is_board).await.unwrap();
        assert_says!(moved.content, message!("news-resumed"));
        assert_eq!(moved.pinged, [table.bob.user]);
        table.turn(&table.bob, "d1").await;
        assert_eq!(table.record().await.steps().len(), 2);
    }
}

#[tokio::test]
async fn a_match_paused_for_a_week_is_abandoned() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.sandbox.delete_channel(table.ann.channel);
    until_paused(&table).await;
    table.wait(7 * DAY + MINUTE).await;
    assert_eq!(
        table
            .database
            .number("SELECT COUNT(*) FROM results WHERE won IS NULL")
            .await,
        2
    );
}

#[tokio::test]
async fn without_attach_files_the_board_is_text_until_it_is_granted() {
    let table = Table::new().await;
    let (channel, bot) = (table.ann.channel, table.sandbox.bot_id());
    table.sandbox.deny(channel, bot, Permissions::ATTACH_FILES);
    let first = table.begin(&[("size", 13.into())]).await;
    assert!(first.files.is_empty());
    assert_says!(first.content, "```", your_turn());
    assert_says!(
        table.ann.transcript(),
        message!("challenge-text-boards"),
        message!("permission-attach")
    );
    table.play(&["a4", "d1"]).await;
    assert_eq!(
        table
            .sandbox
            .requests()
            .iter()
            .filter(|request| request.status == Some(403))
            .count(),
        1
    );
    table.sandbox.allow(channel, bot, Permissions::ATTACH_FILES);
    assert_eq!(table.turn(&table.ann, "b4 g7").await.files.len(), 1);
}

#[tokio::test]
async fn a_lost_permission_is_named_and_stops_the_clock() {
    for (permission, name) in [
        (Permissions::SEND_MESSAGES, "Send Messages"),
        (Permissions::VIEW_CHANNEL, "View Channel"),
    ] {
        let table = Table::new().await;
        let (channel, bot) = (table.ann.channel, table.sandbox.bot_id());
        let first = table.begin(&[]).await;
        table.sandbox.deny(channel, bot, permission);
        assert_says!(
            private(table.spectator.command("challenge", &[])).await,
            name
        );
        assert_says!(
            private(type_move(&table.ann, "a4")).await,
            message!("turn-set-sail"),
            name
        );
        assert_says!(until_paused(&table).await, name);
        table.wait(3 * DAY).await;
        assert_says!(private(table.bob.command("resume", &[])).await, name);
        table.sandbox.allow(channel, bot, permission);
        answer(table.bob.command("resume", &[])).await;
        assert_says!(
            table.board_after(&first).await.content,
            message!("turn-set-sail", cell = "a4")
        );
        assert_eq!(table.record().await.steps().len(), 1);
    }
}

#[tokio::test]
async fn an_archived_thread_is_reopened_and_a_lock_forfeits_nobody() {
    let mut table = Table::new().await;
    begin_in_thread(&mut table).await;
    let thread = table.ann.channel;
    table.next_board(|| table.sandbox.archive(thread)).await;
    assert!(!table.sandbox.channel(thread).unwrap().archived);

    table.sandbox.lock(thread);
    assert_says!(until_paused(&table).await, message!("pause-thread-locked"));
    table.wait(5 * DAY).await;
    table.next_board(|| table.sandbox.unlock(thread)).await;
    assert_says!(
        table.turn(&table.ann, "a4").await.content,
        message!("turn-set-sail", cell = "a4")
    );
    assert_eq!(table.record().await.steps().len(), 1);
}

#[tokio::test]
async fn a_thread_archived_or_locked_while_the_bot_is_off_is_noticed() {
    let mut table = Table::new().await;
    begin_in_thread(&mut table).await;
    let (thread, board) = (table.ann.channel, table.board());
    table.stop_bot().await;
    table.sandbox.archive(thread);
    table.start_bot().await;
    table.board_after(&board).await;
    assert!(!table.sandbox.channel(thread).unwrap().archived);

    table.stop_bot().await;
    table.sandbox.lock(thread);
    table.start_bot().await;
    assert_says!(until_paused(&table).await, message!("pause-thread-locked"));
}

#[tokio::test]
async fn a_servers_outage_ends_nothing_and_voids_nothing() {
    let mut table = Table::new().await;
    let (slow, slow_board) = (table.ann.channel, table.begin(&[]).await);
    table.go_to_new_channel("quick");
    let board = table.begin(&[("pace", "2m".into())]).await;
    table.sandbox.begin_outage(table.guild);
    assert_says!(until_paused(&table).await, message!("pause-server-outage"));
    table.wait(5 * HOUR).await;
    table.sandbox.end_outage(table.guild);
    assert_says!(
        table.board_after(&board).await.content,
        message!("news-resumed"),
        "Ready"
    );
    assert_eq!(table.record().await.steps().len(), 0);

    table.go_to(slow);
    table.wait(23 * HOUR).await;
    assert_eq!(
        table.board().id,
        slow_board.id,
        "the lost time was added in silence"
    );
}

#[tokio::test]
async fn a_board_that_cannot_be_posted_again_stops_the_clock() {
    for (pace, length) in [("10s", 10 * SECOND), ("1h", HOUR)] {
        let table = Table::new().await;
        let board = table.begin(&[("pace", pace.into())]).await;
        table.settle().await;
        table.sandbox.inject(
            Fault::new(Effect::ServerError)
                .on(RouteKind::CreateMessage)
                .forever(),
        );
        table.sandbox.delete_message(&board);
        table.until_count("views WHERE is_behind = 1", 1).await;
        table.wait(2 * length).await;
        table.sandbox.clear_faults();
        table.sandbox.advance(MINUTE);
        table.board_after(&board).await;
        assert_eq!(table.record().await.steps().len(), 0);
    }
}

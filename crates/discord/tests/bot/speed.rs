//! Ten seconds a turn.

use std::time::Duration;

use hexroutes_sandbox::{Effect, Fault, Message, Options, RouteKind};

use crate::assert_says;
use crate::table::*;

/// Moves Discord's clock to this long after the board went up.
fn advance_to(table: &Table, board: &Message, millis: u64) {
    let elapsed = table
        .sandbox
        .now()
        .since(board.edited.unwrap_or(board.created));
    table
        .sandbox
        .advance(Duration::from_millis(millis).saturating_sub(elapsed));
}

#[tokio::test]
async fn one_board_is_edited_and_nobody_is_pinged_after_the_start() {
    let table = Table::new().await;
    let first = table.begin(&[("pace", "30s".into())]).await;
    assert_says!(first.content, message!("prompt-clock", time = "30 seconds"));
    let pings = table.pings_of(table.ann.user) + table.pings_of(table.bob.user);
    let last = table.play(&RACE).await;
    assert_says!(last.content, message!("ending-route"));
    assert!(last.id == first.id && last.files.len() == 1);
    assert_eq!(
        table.pings_of(table.ann.user) + table.pings_of(table.bob.user),
        pings
    );
    let is_at_the_bottom = |messages: &[Message]| (messages.last()?.id == last.id).then_some(());
    table
        .sandbox
        .until_in(table.ann.channel, table.ann.user, is_at_the_bottom)
        .await
        .unwrap();
}

#[tokio::test]
async fn without_both_ready_the_match_is_called_off() {
    let table = Table::new().await;
    let invitation = table.challenge(&[("pace", "2m".into())]).await;
    answer(table.bob.press(&invitation, "Accept")).await;
    let check = table
        .ann
        .sees(|message| message.button("Ready").is_some())
        .await
        .unwrap();
    answer(table.ann.press(&check, "Ready")).await;
    assert_says!(
        private(type_move(&table.ann, "a4")).await,
        message!("refusal-not-ready")
    );
    table.wait(2 * MINUTE + 2 * SECOND).await;
    let closed = table.sandbox.refresh(&check).unwrap();
    assert_says!(closed.content, message!("ending-not-ready", begun = false));
    assert!(closed.rows.is_empty());
}

#[tokio::test]
async fn a_move_is_timed_by_when_it_was_sent() {
    for skew_ms in [-90_000, 90_000] {
        let mut table = Table::without_bot(Options {
            skew_ms,
            ..Options::default()
        })
        .await;
        table.start_bot().await;
        let first = table.begin(&[("pace", "10s".into())]).await;
        advance_to(&table, &first, 9_900);
        let in_time = type_move(&table.ann.held(), "a4").unwrap();
        advance_to(&table, &first, 10_600);
        let second = table.next_board(|| in_time.deliver()).await;
        assert_says!(second.content, message!("turn-set-sail", cell = "a4"));

        advance_to(&table, &second, 11_100);
        assert_says!(
            private(type_move(&table.bob, "d1")).await,
            message!("refusal-sent-late")
        );
        assert_says!(
            table.board_after(&second).await.content,
            message!("turn-void")
        );
        table.turn(&table.ann, "b4 g7").await;
        assert_eq!(
            table.record().await.to_string(),
            "7 blueberry chance,fleet a4,void,fleet b4,blockade g7"
        );
    }
}

#[tokio::test]
async fn a_move_sent_before_its_turn_is_never_kept() {
    let table = Table::new().await;
    table.begin(&[("pace", "30s".into())]).await;
    let early = type_move(&table.bob.held(), "d1").unwrap();
    table.sandbox.advance(SECOND / 10);
    table.turn(&table.ann, "a4").await;
    early.deliver();
    assert_says!(
        early.message().await.unwrap().content,
        message!("refusal-sent-early")
    );
    assert_eq!(table.record().await.steps().len(), 1);
}

#[tokio::test]
async fn the_clock_waits_for_a_board_that_is_hard_to_deliver() {
    let table = Table::new().await;
    let first = table.begin(&[("pace", "10s".into())]).await;
    table.settle().await;
    for effect in [
        Effect::Hang,
        Effect::RateLimit(SECOND / 4),
        Effect::ServerError,
    ] {
        table
            .sandbox
            .inject(Fault::new(effect).on(RouteKind::EditMessage));
    }
    answer(type_move(&table.ann, "a4")).await;
    let second = table.board_after(&first).await;
    advance_to(&table, &second, 9_000);
    assert_says!(
        table.turn(&table.bob, "d1").await.content,
        message!("turn-set-sail", cell = "d1")
    );
    let is_alone = |messages: &[Message]| {
        (messages.iter().filter(|message| is_board(message)).count() == 1).then_some(())
    };
    table
        .sandbox
        .until_in(table.ann.channel, table.ann.user, is_alone)
        .await
        .unwrap();
}

#[tokio::test]
async fn a_post_whose_reply_is_lost_appears_once() {
    let table = Table::new().await;
    let first = table.begin(&[("pace", "10m".into())]).await;
    for effect in [
        Effect::RateLimit(SECOND / 4),
        Effect::ServerErrorAfterEffect,
        Effect::DisconnectAfterEffect,
        Effect::DelayResponse(SECOND),
    ] {
        table
            .sandbox
            .inject(Fault::new(effect).on(RouteKind::CreateMessage));
    }
    answer(type_move(&table.ann, "a4")).await;
    table
        .sandbox
        .until("the faults", || {
            (table.sandbox.pending_faults() == 0).then_some(())
        })
        .await
        .unwrap();
    table.wait(110 * SECOND).await;
    assert_eq!(
        table
            .ann
            .messages()
            .iter()
            .filter(|message| is_board(message) && message.id > first.id)
            .count(),
        1
    );
    assert_says!(
        table.turn(&table.bob, "d1").await.content,
        message!("turn-set-sail", cell = "d1")
    );
}

#[tokio::test]
async fn a_board_that_is_buried_or_cannot_be_edited_is_posted_afresh() {
    let table = Table::new().await;
    let first = table.begin(&[("pace", "30s".into())]).await;
    for _ in 0..4 {
        table.spectator.say("go on!").unwrap();
    }
    answer(table.ann.command("board", &[])).await;
    let second = table.turn(&table.ann, "a4").await;
    assert!(second.id != first.id && second.pinged.is_empty());
    table
        .sandbox
        .until("the old board to go", || {
            table.sandbox.refresh(&first).is_none().then_some(())
        })
        .await
        .unwrap();

    table.sandbox.inject(
        Fault::new(Effect::Error {
            status: 400,
            code: 30046,
        })
        .on(RouteKind::EditMessage),
    );
    let third = table.turn(&table.bob, "d1").await;
    table.sandbox.inject(
        Fault::new(Effect::ServerError)
            .on(RouteKind::EditMessage)
            .forever(),
    );
    let fourth = table.turn(&table.ann, "b4 g7").await;
    assert!(second.id < third.id && third.id < fourth.id);
}

#[tokio::test]
async fn a_turn_runs_out_in_a_channel_where_nothing_is_said() {
    let table = Table::new().await;
    let board = table.begin(&[("pace", "10s".into())]).await;
    advance_to(&table, &board, 9_500);
    let voided = table.board_after(&board).await;
    assert_says!(voided.content, message!("turn-void"));
    let waited = voided.edited.unwrap().since(board.edited.unwrap());
    assert!(waited >= 12 * SECOND, "void after {waited:?}");
}

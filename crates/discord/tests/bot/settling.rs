//! A message that is settled says so, and loses its buttons.

use hexroutes_sandbox::{Effect, Fault, Message, RouteKind};

use crate::assert_says;
use crate::table::*;

/// Waits for a message to lose its buttons, and returns what it says then.
async fn settled(table: &Table, message: &Message) -> String {
    let without_buttons = || {
        let latest = table.sandbox.refresh(message)?;
        latest.rows.is_empty().then_some(latest.content)
    };
    let waiting = table.sandbox.until("its buttons to go", without_buttons);
    waiting.await.unwrap()
}

async fn ready_check(table: &Table) -> Message {
    let invitation = table.challenge(&[("pace", "10m".into())]).await;
    answer(table.bob.press(&invitation, "Accept")).await;
    table.settle().await;
    table.board()
}

#[tokio::test]
async fn a_ready_check_is_settled_when_both_have_pressed() {
    let table = Table::new().await;
    let check = ready_check(&table).await;
    table.get_ready(&check).await;
    let done = message!("ready-done").to_string();
    assert_eq!(settled(&table, &check).await, done);
}

#[tokio::test]
async fn a_ready_check_is_settled_when_it_is_replaced_or_runs_out() {
    let table = Table::new().await;
    let first = ready_check(&table).await;
    let second = table.next_board(|| table.ann.command("resume", &[])).await;
    assert_says!(settled(&table, &first).await, message!("ready-replaced"));
    table.wait(3 * MINUTE).await;
    assert_says!(
        settled(&table, &second).await,
        message!("ending-not-ready", begun = false)
    );
}

#[tokio::test]
async fn a_takeback_says_before_and_after_that_the_reply_goes_too() {
    let table = Table::new().await;
    table.begin(&[]).await;
    for (turns, has_reply) in [(&["a4", "d1"][..], true), (&["a4"], false)] {
        table.play(turns).await;
        let request = table.ask_takeback(&table.ann).await;
        assert_eq!(request.pinged, [table.bob.user]);
        assert_says!(
            request.content,
            message!("takeback-request", undoes_reply = has_reply)
        );
        let board = table
            .next_board(|| table.bob.press(&request, "Allow"))
            .await;
        let reply_undone = message!("news-reply-undone", player = mention(&table.bob));
        assert_eq!(board.content.says(reply_undone), has_reply);
        table.settle().await;
        assert_says!(
            settled(&table, &request).await,
            message!("takeback-allowed", undid_reply = has_reply)
        );
    }
}

#[tokio::test]
async fn a_takeback_request_is_settled_however_it_ends() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a4"]).await;
    let refused = table.ask_takeback(&table.ann).await;
    answer(table.bob.press(&refused, "Refuse")).await;
    let passed_over = table.ask_takeback(&table.ann).await;
    table.turn(&table.bob, "d1").await;
    let timed_out = table.ask_takeback(&table.ann).await;
    table.time_out(DAY).await;
    let outlived = table.ask_takeback(&table.bob).await;
    table.next_board(|| table.ann.command("resign", &[])).await;

    table.settle().await;
    assert_says!(
        settled(&table, &refused).await,
        message!("takeback-refused")
    );
    for request in [passed_over, timed_out, outlived] {
        assert_says!(settled(&table, &request).await, message!("takeback-lapsed"));
    }
}

#[tokio::test]
async fn a_takeback_request_that_discord_did_not_confirm_is_posted_once_and_settled() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a4"]).await;
    let pings = table.pings_of(table.bob.user);
    let fault = Fault::new(Effect::ServerErrorAfterEffect).on(RouteKind::CreateMessage);
    table.sandbox.inject(fault);
    let request = table.ask_takeback(&table.ann).await;
    table.turn(&table.bob, "d1").await;
    table.wait(MINUTE).await;
    assert_says!(settled(&table, &request).await, message!("takeback-lapsed"));
    assert_eq!(table.pings_of(table.bob.user), pings + 1);
    let is_lapsed = |message: &&Message| message.content.says(message!("takeback-lapsed"));
    assert_eq!(table.ann.messages().iter().filter(is_lapsed).count(), 1);
}

#[tokio::test]
async fn an_old_board_loses_its_buttons_once_one_is_refused() {
    let table = Table::new().await;
    let old = table.begin(&[]).await;
    let current = table.play(&["a4", "d1"]).await;
    assert_says!(
        private(table.ann.press(&old, "Move")).await,
        message!("refusal-stale")
    );
    assert_eq!(settled(&table, &old).await, old.content);
    assert_eq!(table.sandbox.refresh(&old).unwrap().files.len(), 1);

    private(table.bob.press(&current, "Move")).await;
    table.settle().await;
    assert_eq!(table.board().id, current.id);
}

#[tokio::test]
async fn the_challenge_of_a_match_in_a_thread_ends_with_its_result() {
    let mut table = Table::new().await;
    let invitation = table.challenge(&[("thread", true.into())]).await;
    answer(table.bob.press(&invitation, "Accept")).await;
    table.settle().await;
    table.go_to(table.sandbox.threads(table.ann.channel)[0].id);
    table.next_board(|| table.bob.command("resign", &[])).await;
    assert_says!(
        settled(&table, &invitation).await,
        message!("ending-resigned")
    );
}

#[tokio::test]
async fn an_abandoned_match_says_who_never_came() {
    let table = Table::new().await;
    table.begin(&[]).await;
    for turn in ["a4", "b4 g7", "c4 g6"] {
        table.turn(&table.ann, turn).await;
        table.time_out(DAY).await;
    }
    assert_says!(
        table.board().content,
        message!("ending-never-came", player = mention(&table.bob))
    );

    table.begin(&[]).await;
    for _ in 0..5 {
        table.time_out(DAY).await;
    }
    assert_says!(table.board().content, message!("ending-nobody-came"));
}

#[tokio::test]
async fn an_abandoned_match_says_that_both_stopped() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a4", "d1"]).await;
    for _ in 0..5 {
        table.time_out(DAY).await;
    }
    assert_says!(table.board().content, message!("ending-idle"));
}

//! Nobody gains time, rating or attention by a trick.

use hexroutes_sandbox::Message;

use crate::assert_says;
use crate::ratings::play_rated;
use crate::table::*;

#[tokio::test]
async fn being_forgotten_does_not_reset_a_pairs_daily_limit() {
    let mut table = Table::new().await;
    // Cat's results begin before the games that Bob erases, so she cannot be him.
    std::mem::swap(&mut table.bob, &mut table.spectator);
    table.begin(&[]).await;
    lose(&table).await;
    std::mem::swap(&mut table.bob, &mut table.spectator);
    for _ in 0..5 {
        table.wait(MINUTE).await;
        play_rated(&table, "1d").await;
        lose(&table).await;
    }
    let question = shown(table.bob.command("forgetme", &[])).await;
    answer(table.bob.press(&question, "Forget me")).await;
    let bobs = format!("results WHERE {} IN (player_id, rival_id)", table.bob.user);
    table.until_count(&bobs, 0).await;

    play_rated(&table, "1d").await;
    assert_says!(lose(&table).await, message!("unrated-daily-limit"));
    std::mem::swap(&mut table.bob, &mut table.spectator);
    play_rated(&table, "1d").await;
    assert_says!(lose(&table).await, message!("rating-changed-provisional"));
}

/// Bob resigns. Returns what the last board says.
async fn lose(table: &Table) -> String {
    table.resign(&table.bob).await.content
}

#[tokio::test]
async fn an_empty_game_adds_to_no_total() {
    let table = Table::new().await;
    for (turns, total) in [(0, 0), (1, 0), (2, 2)] {
        table.begin(&[]).await;
        table.play(&RACE[..turns]).await;
        lose(&table).await;
        table.settle().await;
        for rows in ["scores", "tallies"] {
            table.until_count(rows, total).await;
        }
    }
}

#[tokio::test]
async fn deleting_the_board_gains_no_time() {
    let table = Table::new().await;
    let board = table.begin(&[("pace", "2m".into())]).await;
    table.wait(80 * SECOND).await;
    table
        .next_board(|| table.sandbox.delete_message(&board))
        .await;
    assert_says!(
        table.time_out(40 * SECOND).await.content,
        message!("turn-void")
    );
}

#[tokio::test]
async fn locking_the_thread_gains_no_time() {
    let mut table = Table::new().await;
    let thread = table.sandbox.add_thread(table.ann.channel, "match");
    table.go_to(thread);
    table.begin(&[]).await;
    table.wait(23 * HOUR).await;
    table.sandbox.lock(thread);
    table
        .until_count("matches WHERE state LIKE '%thread_locked%'", 1)
        .await;
    table.next_board(|| table.sandbox.unlock(thread)).await;
    assert_says!(table.time_out(HOUR).await.content, message!("turn-void"));
}

#[tokio::test]
async fn a_pair_has_one_open_offer_and_a_pause_after_a_no() {
    let table = Table::new().await;
    let (ann, bob) = (&table.ann, &table.bob);
    let ask_bob = || ann.command("challenge", &[("opponent", bob.user.into())]);
    let ask_ann = || bob.command("challenge", &[("opponent", ann.user.into())]);
    let mut refusals = 0;
    for sent in [ask_bob(), ask_bob(), ask_bob()] {
        let told = private(sent).await;
        refusals += usize::from(told.says(message!("challenge-already-offered")));
    }
    assert_eq!((refusals, table.pings_of(bob.user)), (2, 1));
    assert_says!(
        private(ask_ann()).await,
        message!("challenge-already-received")
    );

    let invitation = bob.sees(|message| message.button("Accept").is_some());
    answer(bob.press(&invitation.await.unwrap(), "Decline")).await;
    table.settle().await;
    assert_says!(
        private(ask_bob()).await,
        message!("challenge-just-declined")
    );
    table.wait(10 * MINUTE).await;
    for _ in 0..3 {
        let invitation = table.challenge(&[]).await;
        answer(ann.press(&invitation, "Withdraw")).await;
        table.settle().await;
    }
    assert_says!(
        private(ask_bob()).await,
        message!("challenge-withdrawn-too-often")
    );
    assert_says!(private(ask_ann()).await, message!("challenge-sent"));
}

#[tokio::test]
async fn after_a_long_pause_a_rival_has_a_day_and_is_told_the_result() {
    let mut table = Table::new().await;
    let thread = table.sandbox.add_thread(table.ann.channel, "match");
    table.go_to(thread);
    table.begin(&[("pace", "30s".into())]).await;
    table.play(&["a4", "d1"]).await;
    table.sandbox.lock(thread);
    let locked = "matches WHERE state LIKE '%thread_locked%'";
    table.until_count(locked, 1).await;
    table.wait(2 * DAY).await;
    let check = table.next_board(|| table.sandbox.unlock(thread)).await;
    assert_says!(check.content, message!("ready-together"));
    answer(table.bob.press(&check, "Ready")).await;
    table.wait(23 * HOUR).await;
    assert!(table.board().button("Ready").is_some());

    table.stop_bot().await;
    table.start_bot().await;
    table.wait(HOUR + MINUTE).await;
    let is_result = |message: &Message| {
        message.content.says(message!("ending-stayed-away")) && message.pinged == [table.ann.user]
    };
    table.ann.sees(is_result).await.unwrap();
}

//! A speed board stays in view and still.

use hexroutes_sandbox::{Actor, Effect, Fault, Message, RouteKind};

use crate::assert_says;
use crate::table::*;

/// Waits until the actor sees this many private messages under the board.
async fn until_under_board(table: &Table, actor: &Actor, count: usize) {
    let has_count = |messages: &[Message]| {
        let under = messages
            .iter()
            .rev()
            .take_while(|message| !is_board(message));
        (under.filter(|message| message.is_ephemeral()).count() == count).then_some(())
    };
    table
        .sandbox
        .until_in(actor.channel, actor.user, has_count)
        .await
        .unwrap();
}

#[tokio::test]
async fn each_private_reply_takes_the_place_of_the_last() {
    let table = Table::new().await;
    table.begin(&[("pace", "30s".into())]).await;
    // Discord confirms the first of them last.
    let late = Fault::new(Effect::DelayResponse(SECOND));
    table.sandbox.inject(late.on(RouteKind::Callback));
    for typed in ["b1", "c1", "z9", "d1"] {
        answer(table.bob.command("premove", &[("move", typed.into())])).await;
    }
    until_under_board(&table, &table.bob, 1).await;
    let last = table.bob.messages().pop().unwrap();
    assert_says!(last.content, "fleet d1");
}

#[tokio::test]
async fn played_hints_do_not_pile_up() {
    let table = Table::new().await;
    let options = [
        ("level", 1.into()),
        ("pace", "30s".into()),
        ("chance", false.into()),
        ("thread", false.into()),
    ];
    answer(table.ann.command("challenge", &options)).await;
    let board = table.ann.sees(is_board).await.unwrap();
    if board.button("Ready").is_some() {
        table.next_board(|| table.ann.press(&board, "Ready")).await;
    }
    for _ in 0..3 {
        table.settle().await;
        let hint = shown(table.ann.press(&table.board(), "Hint")).await;
        table.next_board(|| table.ann.press(&hint, "Play it")).await;
    }
    until_under_board(&table, &table.ann, 1).await;
}

#[tokio::test]
async fn a_reply_is_not_removed_during_the_turn_of_its_reader() {
    let table = Table::new().await;
    table.begin(&[("pace", "30s".into())]).await;
    answer(table.bob.command("premove", &[("move", "d1".into())])).await;
    let board = table.turn(&table.ann, "a4").await;
    // The premove has made it Ann's turn again, and her confirmation's second passes in it.
    tokio::time::sleep(SECOND * 3 / 2).await;
    until_under_board(&table, &table.ann, 1).await;
    crate::pads::tap(&table, &table.ann, &board, "b 4 g 7").await;
    until_under_board(&table, &table.ann, 0).await;
}

#[tokio::test]
async fn a_reply_whose_token_has_expired_is_left() {
    let mut table = Table::new().await;
    let thread = table.sandbox.add_thread(table.ann.channel, "match");
    table.go_to(thread);
    table.begin(&[("pace", "30s".into())]).await;
    // Ann's confirmation stays through her next turn, which the lock keeps from running out.
    answer(table.bob.command("premove", &[("move", "d1".into())])).await;
    table.turn(&table.ann, "a4").await;
    table.sandbox.lock(thread);
    let locked = "matches WHERE state LIKE '%thread_locked%'";
    table.until_count(locked, 1).await;
    table.wait(HOUR).await;
    table.stop_bot().await;
    let requests = table.sandbox.requests();
    assert!(requests.iter().all(|request| request.status != Some(401)));
}

#[tokio::test]
async fn each_reply_in_chat_takes_the_place_of_the_last() {
    let table = Table::new().await;
    let board = table.begin(&[("pace", "30s".into())]).await;
    // Discord confirms the first of them after the second.
    let late = Fault::new(Effect::DelayResponse(SECOND));
    table.sandbox.inject(late.on(RouteKind::CreateMessage));
    for typed in ["z9", "g4", "4a"] {
        let id = table.ann.reply(&board, typed).unwrap().message.id;
        let is_only_reply = |messages: &[Message]| {
            let replied_to = messages.iter().filter_map(|message| message.reply_to);
            replied_to
                .filter(|&to| to != board.id)
                .eq([id])
                .then_some(())
        };
        let (channel, user) = (table.ann.channel, table.ann.user);
        let waiting = table.sandbox.until_in(channel, user, is_only_reply);
        waiting.await.unwrap();
    }
}

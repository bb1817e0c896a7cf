//! Moves typed as chat messages.

use hexroutes_sandbox::Options;

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn a_reply_or_a_mention_is_a_move_and_chatter_is_not() {
    let table = Table::new().await;
    let first = table.begin(&[]).await;
    table.ann.say("a1").unwrap();
    table.ann.reply(&first, "good luck, I like a2").unwrap();
    table.spectator.reply(&first, "a3").unwrap();
    assert_says!(
        table
            .next_board(|| table.ann.reply(&first, "A4"))
            .await
            .content,
        message!("turn-set-sail", cell = "a4")
    );
    assert_says!(
        table
            .next_board(|| table.bob.mention_bot("d1"))
            .await
            .content,
        message!("turn-set-sail", cell = "d1")
    );

    let wrong = table.ann.mention_bot("f6 e7").unwrap();
    let refusal = table
        .ann
        .sees(|message| message.reply_to == Some(wrong.message.id))
        .await
        .unwrap();
    assert_says!(
        refusal.content,
        message!("illegal-not-adjacent", cell = "f6")
    );
    assert_eq!(refusal.pinged, []);
    let bot = table.sandbox.bot_id();
    assert_eq!(
        table
            .ann
            .messages()
            .iter()
            .filter(|m| m.author == bot && m.reply_to.is_some())
            .count(),
        1
    );
}

#[tokio::test]
async fn a_blank_reply_is_explained_once() {
    let table = Table::new().await;
    let board = table.begin(&[]).await;
    let explanations = || {
        table
            .ann
            .messages()
            .iter()
            .filter(|message| message.content.says(message!("notice-blank-reply")))
            .count()
    };
    table.ann.reply_without_ping(&board, "a4").unwrap();
    table
        .sandbox
        .until("an explanation", || (explanations() == 1).then_some(()))
        .await
        .unwrap();
    table.ann.reply_without_ping(&board, "a4").unwrap();
    table.play(&["a4", "d1"]).await;
    assert_eq!(explanations(), 1);
}

#[tokio::test]
async fn bare_text_is_a_move_where_the_bot_may_read_it() {
    let mut table = Table::without_bot(Options {
        privileged_intents: true,
        ..Options::default()
    })
    .await;
    table.read_messages = true;
    table.start_bot().await;
    table.begin(&[]).await;
    table.bob.say("b4").unwrap();
    table.ann.say("see you at a5").unwrap();
    table.sandbox.advance(SECOND);
    assert_says!(
        table.next_board(|| table.ann.say("a4")).await.content,
        message!("turn-set-sail", cell = "a4")
    );
    assert!(
        table
            .ann
            .messages()
            .iter()
            .all(|message| message.reply_to.is_none())
    );
}

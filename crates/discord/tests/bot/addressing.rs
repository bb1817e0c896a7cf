//! Whoever addresses the bot gets an answer.

use hexroutes_sandbox::{Actor, Message, Refused, SentMessage};

use crate::assert_says;
use crate::table::*;

async fn reply_to(actor: &Actor, sent: Result<SentMessage, Refused>) -> Message {
    let id = sent.unwrap().message.id;
    actor
        .sees(|message| message.reply_to == Some(id))
        .await
        .unwrap()
}

#[tokio::test]
async fn a_move_with_a_slip_or_a_greeting_is_played_and_a_garbled_one_is_answered() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let board = table.play(&["a4", "d1"]).await;
    let garbled = reply_to(&table.ann, table.ann.reply(&board, "4b 7g")).await;
    assert_says!(garbled.content, message!("move-unreadable"));
    let board = table
        .next_board(|| table.ann.reply(&board, "fleat b4 blockade g7"))
        .await;
    let board = table
        .next_board(|| table.bob.reply(&board, "“d\u{ad}2 g6” gl"))
        .await;
    assert_says!(
        board.content,
        message!("turn-sailed-and-blockaded", cell = "d2", blockade = "g6")
    );
}

#[tokio::test]
async fn a_move_with_a_question_mark_is_asked_about() {
    let table = Table::new().await;
    let board = table.begin(&[]).await;
    let question = reply_to(&table.ann, table.ann.reply(&board, "a4?")).await;
    assert_says!(
        question.content,
        message!("confirm-move", typed = "fleet a4")
    );
    assert_eq!(table.record().await.steps(), []);
    assert_says!(
        private(table.bob.press(&question, "Cancel")).await,
        message!("confirm-not-yours")
    );
    assert_says!(
        private(table.bob.press(&question, "Play it")).await,
        message!("refusal-not-your-turn-premove")
    );
    let board = table
        .next_board(|| table.ann.press(&question, "Play it"))
        .await;
    assert_says!(board.content, message!("turn-set-sail", cell = "a4"));
}

#[tokio::test]
async fn a_refused_move_is_played_once_it_is_edited_and_a_played_one_is_not_played_again() {
    let table = Table::new().await;
    let board = table.begin(&[]).await;
    let sent = table.ann.reply(&board, "z9").unwrap();
    reply_to(&table.ann, Ok(sent.clone())).await;
    let board = table
        .next_board(|| table.ann.edit(&sent.message, "a4").unwrap())
        .await;
    assert_says!(board.content, message!("turn-set-sail", cell = "a4"));

    table.turn(&table.bob, "d1").await;
    table.ann.edit(&sent.message, "b4 g7").unwrap();
    let is_refusal = |message: &Message| message.content.says(message!("chat-old-edit"));
    table.ann.sees(is_refusal).await.unwrap();
    assert_eq!(table.record().await.steps().len(), 2);
}

#[tokio::test]
async fn an_edit_is_dated_by_when_it_was_made() {
    let table = Table::new().await;
    let board = table.begin(&[("pace", "10m".into())]).await;
    let sent = table.ann.reply(&board, "z9").unwrap();
    reply_to(&table.ann, Ok(sent.clone())).await;
    table.sandbox.advance(10 * MINUTE + 5 * SECOND);
    table.ann.edit(&sent.message, "a4").unwrap();
    assert_says!(
        table.board_after(&board).await.content,
        message!("turn-void")
    );
}

#[tokio::test]
async fn a_mention_the_role_and_a_dm_all_get_help() {
    let table = Table::new().await;
    let (ann, role) = (&table.ann, table.sandbox.bot_role(table.guild).unwrap());
    let in_dm = ann.in_channel(table.sandbox.dm(ann.user));
    for (actor, sent) in [
        (ann, ann.mention_bot("help")),
        (ann, ann.mention_bot("")),
        (ann, ann.say(&format!("<@&{role}> help"))),
        (&in_dm, in_dm.say("Help!")),
    ] {
        assert!(reply_to(actor, sent).await.button("Lesson").is_some());
    }
    for (text, expected) in [
        ("how does this work", message!("chat-not-understood")),
        ("resign", message!("chat-use-command", command = "resign")),
        ("b6 f2", message!("chat-no-match-in-dm")),
    ] {
        assert_says!(reply_to(&in_dm, in_dm.say(text)).await.content, expected);
    }
}

#[tokio::test]
async fn a_reply_to_an_alert_lands_in_its_match_and_not_in_the_dm_game() {
    let table = Table::new().await;
    let bob = table.bob.in_channel(table.sandbox.dm(table.bob.user));
    answer(bob.command("settings", &[("alerts", "dm".into())])).await;
    answer(bob.command("challenge", &[("size", 7.into())])).await;
    bob.sees(is_board).await.unwrap();
    table.begin(&[]).await;
    table.turn(&table.ann, "a4").await;
    let is_alert = |message: &Message| {
        message.content.contains("your turn") && message.content.contains(&mention(&table.ann))
    };
    let alert = bob.sees(is_alert).await.unwrap();
    let board = table.board();
    let receipt = reply_to(&bob, bob.reply(&alert, "d1")).await;
    assert_says!(receipt.content, "d1", table.ann.channel.to_string());
    assert_says!(
        table.board_after(&board).await.content,
        message!("turn-set-sail", cell = "d1")
    );

    let board = table.turn(&table.ann, "b4 g7").await;
    bob.reply(&receipt, "d2 g6").unwrap();
    assert_says!(table.board_after(&board).await.content, "g6");
}

#[tokio::test]
async fn a_move_typed_under_an_alert_is_for_its_match_and_is_asked_about_beside_a_dm_game() {
    let table = Table::new().await;
    let bob = table.bob.in_channel(table.sandbox.dm(table.bob.user));
    answer(bob.command("settings", &[("alerts", "dm".into())])).await;
    table.begin(&[("chance", false.into())]).await;
    table.turn(&table.ann, "a4").await;
    table.settle().await;
    table.next_board(|| bob.say("d1")).await;
    table.turn(&table.ann, "b4 g7").await;
    table.settle().await;
    table.turn(&bob, "d2 g6").await;

    answer(bob.command("challenge", &[("size", 7.into())])).await;
    table.settle().await;
    table.sandbox.advance(MINUTE);
    table.turn(&table.ann, "c4 g5").await;
    table.settle().await;
    assert_says!(
        private(bob.command("resign", &[])).await,
        message!("pick-resign")
    );
    let question = reply_to(&bob, bob.say("d3 g4")).await;
    assert_says!(question.content, message!("confirm-move-where"));
    assert_eq!(table.record().await.steps().len(), 8);
    let against_ann = &question.buttons().next().unwrap().label;
    assert_says!(against_ann, "Ann", "#games");
    assert_says!(
        table
            .next_board(|| bob.press(&question, against_ann))
            .await
            .content,
        message!("turn-sailed-and-blockaded", cell = "d3", blockade = "g4")
    );
}

#[tokio::test]
async fn a_record_pasted_straight_after_replay_is_replayed() {
    let table = Table::new().await;
    let pasted = "\u{2068}“7 blueberry chance, fleet a4, fleet d1”\u{2069}";
    for option in ["match", "record"] {
        let sent = table
            .ann
            .command("replay", &[(option, pasted.into()), ("steps", true.into())]);
        assert!(shown(sent).await.button("Next").is_some());
    }
}

#[tokio::test]
async fn a_time_zone_is_taken_as_people_name_it() {
    let table = Table::new().await;
    for (typed, expected) in [
        (
            "“São Paulo”",
            message!("settings-quiet", zone = "America/Sao_Paulo"),
        ),
        ("Lisboa", message!("settings-quiet", zone = "Europe/Lisbon")),
        ("UTC+2", message!("settings-quiet", zone = "UTC+2")),
        (
            "Portugal",
            message!("settings-quiet", zone = "Europe/Lisbon"),
        ),
        ("Brazil", message!("settings-unsure-zone")),
    ] {
        let options = [
            ("quiet_from", 23.into()),
            ("quiet_until", 7.into()),
            ("timezone", typed.into()),
        ];
        assert_says!(
            private(table.ann.command("settings", &options)).await,
            expected
        );
    }
}

/// Bob, with alerts by DM and a game against the computer there, is to move against Ann.
async fn with_two_matches(table: &Table) -> Actor {
    let bob = table.bob.in_channel(table.sandbox.dm(table.bob.user));
    answer(bob.command("settings", &[("alerts", "dm".into())])).await;
    answer(bob.command("challenge", &[("size", 7.into())])).await;
    table.settle().await;
    table.begin(&[("chance", false.into())]).await;
    table.turn(&table.ann, "a4").await;
    table.settle().await;
    bob
}

#[tokio::test]
async fn a_reply_to_a_refusal_goes_to_the_match_that_refused() {
    let table = Table::new().await;
    let bob = with_two_matches(&table).await;
    let alert = bob.messages().pop().unwrap();
    let refusal = reply_to(&bob, bob.reply(&alert, "z9")).await;
    let board = table.next_board(|| bob.reply(&refusal, "d1")).await;
    assert_says!(board.content, message!("turn-set-sail", cell = "d1"));
}

#[tokio::test]
async fn editing_a_move_that_was_played_from_a_dm_plays_it_nowhere_else_unasked() {
    let table = Table::new().await;
    let bob = with_two_matches(&table).await;
    let sent = bob.say("a1").unwrap();
    let which = reply_to(&bob, Ok(sent.clone())).await;
    let against_ann = &which.buttons().next().unwrap().label;
    table.next_board(|| bob.press(&which, against_ann)).await;

    bob.edit(&sent.message, "a2").unwrap();
    let question = message!("confirm-move", typed = "fleet a2");
    let is_question = |message: &Message| message.content.says(question.clone());
    bob.sees(is_question).await.unwrap();
}

#[tokio::test]
async fn commands_in_a_dm_find_the_match_that_was_just_played_there() {
    let table = Table::new().await;
    let bob = with_two_matches(&table).await;
    table.turn(&table.bob, "d1").await;
    let ann = mention(&table.ann);
    assert_says!(private(bob.command("board", &[])).await, ann);
    assert_says!(
        private(bob.command("premove", &[("move", "d2 g6".into())])).await,
        message!("premove-queued"),
        ann
    );
    let which = shown(bob.command("takeback", &[])).await;
    let against_ann = &which.buttons().next().unwrap().label;
    assert_says!(
        private(bob.press(&which, against_ann)).await,
        message!("takeback-asked"),
        ann
    );
}

#[tokio::test]
async fn what_is_meant_for_a_dm_game_that_has_ended_goes_to_no_other_match() {
    let table = Table::new().await;
    let bob = with_two_matches(&table).await;
    assert_says!(
        private(bob.command("premove", &[("move", "d1".into())])).await,
        message!("refusal-premove-on-own-turn")
    );
    table.turn(&table.bob, "d1").await;
    answer(bob.command("resign", &[])).await;
    assert_says!(
        private(bob.command("takeback", &[])).await,
        message!("refusal-no-match-here")
    );
}

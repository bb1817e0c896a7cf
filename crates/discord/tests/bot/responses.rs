//! Responses arrive in time and tell the truth, whatever is slow or broken.

use hexroutes_sandbox::{Actor, AnswerKind, Arg, Effect, Fault, Interaction, Options, RouteKind};
use hexroutes_words::message;

use crate::assert_says;
use crate::table::*;

const RECORD: &str = "7 blueberry plain, fleet a4, fleet d1";

fn attached(record: &str) -> (&'static str, Arg) {
    let (name, bytes) = ("game.txt".into(), record.into());
    ("file", Arg::File { name, bytes })
}

/// Sends a command that reaches the bot too late to be answered without deferring.
async fn late_command(table: &Table, name: &str, options: &[(&str, Arg)]) -> Interaction {
    // The bot does not defer work that is already done, and a loopback download can be that quick.
    table.sandbox.set_download_delay(SECOND / 2);
    let sent = table.ann.held().command(name, options).unwrap();
    table.sandbox.advance(2 * SECOND);
    sent.deliver();
    let kind = sent.until(|answer| Some(answer.kind)).await.unwrap();
    assert_eq!(kind, AnswerKind::DeferredReply);
    sent
}

#[tokio::test]
async fn a_deferred_replay_fills_in_its_own_public_placeholder() {
    let table = Table::new().await;
    let sent = late_command(&table, "replay", &[attached(RECORD)]).await;
    let answer = sent.answer().await.unwrap();
    assert!(!answer.is_ephemeral() && !answer.deleted && answer.follow_ups.is_empty());
    assert_eq!(answer.message.unwrap().files[0].name, "replay.gif");

    let steps = [attached(RECORD), ("steps", true.into())];
    let sent = late_command(&table, "replay", &steps).await;
    let stepper = sent.answer().await.unwrap();
    assert!(stepper.is_ephemeral() && stepper.follow_ups.is_empty());
}

#[tokio::test]
async fn a_deferred_response_keeps_its_own_audience() {
    let table = Table::new().await;
    let follow_up = async |sent: Interaction| {
        let done = sent.until(|answer| answer.deleted.then(|| answer.follow_ups[0].clone()));
        done.await.unwrap()
    };
    let bad_record = [attached("7 blueberry plain, fleet z9")];
    let refusal = follow_up(late_command(&table, "replay", &bad_record).await).await;
    assert!(refusal.is_ephemeral());
    assert_says!(refusal.content, "step 1");
}

#[tokio::test]
async fn uploads_are_deferred_in_time_on_a_slow_uplink() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let last = table.play(&RACE).await;
    table.settle().await;
    let board = shown(table.ann.command("board", &[])).await.files[0].size;
    // At this speed the board alone takes four seconds.
    table.sandbox.set_upload_speed(Some(board as u64 * 8 / 4));
    let slow = answer(table.ann.command("board", &[])).await;
    assert_eq!(slow.kind, AnswerKind::DeferredReply);
    assert_eq!(slow.message.unwrap().files[0].name, "board.png");
    let replay = shown(table.ann.press(&last, "Replay")).await;
    assert_eq!(replay.files[0].name, "replay.gif");
}

#[tokio::test]
async fn a_file_that_discord_will_not_take_is_not_left_thinking() {
    let table = Table::new().await;
    table.begin(&[]).await;
    for route in [RouteKind::Callback, RouteKind::EditResponse] {
        let (status, code) = (413, 40005);
        let too_large = Fault::new(Effect::Error { status, code });
        table.sandbox.inject(too_large.on(route));
    }
    assert_says!(
        private(table.ann.command("board", &[])).await,
        message!("failure-upload").to_string()
    );
}

#[tokio::test]
async fn a_database_locked_past_a_speed_deadline_saves_nothing_and_says_so() {
    let table = Table::new().await;
    let board = table.begin(&[("pace", "10s".into())]).await;
    table.settle().await;
    let mut hog = crate::database::connect(&table.database.url).await;
    let lock =
        "BEGIN; UPDATE matches SET due_at = due_at; UPDATE heartbeats SET heard_at = heard_at";
    sqlx::raw_sql(lock).execute(&mut hog).await.unwrap();
    assert_says!(private(type_move(&table.ann, "a4")).await, "was not saved");

    table.sandbox.advance(20 * SECOND);
    assert_says!(private(type_move(&table.ann, "a4")).await, "was not saved");
    answer(table.ann.press(&board, "a")).await;
    assert_says!(private(table.ann.press(&board, "4")).await, "was not saved");
    for command in ["board", "games"] {
        assert_eq!(
            private(table.ann.command(command, &[])).await,
            message!("failure-database-away").to_string()
        );
    }
    sqlx::raw_sql("ROLLBACK").execute(&mut hog).await.unwrap();
    assert!(table.board_after(&board).await.button("Ready").is_some());
}

#[tokio::test]
async fn a_failure_says_what_was_saved_and_whether_clocks_are_stopped() {
    let table = Table::new().await;
    let hide = "ALTER TABLE blocks RENAME TO away";
    table.database.execute(hide).await;
    assert_eq!(
        private(table.ann.command("settings", &[("alerts", "dm".into())])).await,
        message!("failure-query").to_string()
    );
    table.until_count("players", 0).await;

    let question = shown(table.ann.command("forgetme", &[])).await;
    assert_eq!(
        private(table.ann.press(&question, "Forget me")).await,
        message!("failure-forgetting").to_string()
    );
}

#[tokio::test]
async fn only_a_move_meant_for_the_bot_hears_that_the_database_is_down() {
    let mut table = Table::without_bot(Options {
        privileged_intents: true,
        ..Options::default()
    })
    .await;
    table.read_messages = true;
    table.start_bot().await;
    table.begin(&[]).await;
    table.settle().await;
    let hide = "ALTER TABLE matches RENAME TO away; ALTER TABLE heartbeats RENAME TO silent";
    table.database.execute(hide).await;

    let lounge = (table.spectator).in_channel(table.sandbox.add_channel(table.guild, "lounge"));
    for bystander in [&lounge, &table.spectator, &table.bob] {
        bystander.say("b4").unwrap();
    }
    let meant = table.ann.mention_bot("a4").unwrap().message.id;
    let apology = table.ann.sees(|message| message.reply_to == Some(meant));
    assert_says!(apology.await.unwrap().content, "was not saved");
    answer(lounge.command("help", &[])).await;
    let replies = |actor: &Actor| {
        let messages = actor.messages();
        messages.iter().filter(|m| m.reply_to.is_some()).count()
    };
    assert_eq!((replies(&lounge), replies(&table.ann)), (0, 1));
}

#[tokio::test]
async fn a_server_with_the_commands_but_not_the_bot_gets_the_invite_link() {
    let table = Table::new().await;
    let guild = table.sandbox.add_guild_without_bot("Apps only");
    table.sandbox.join(guild, table.ann.user);
    let ann = (table.ann).in_channel(table.sandbox.add_channel(guild, "general"));
    let link = format!("client_id={}&scope=bot", table.sandbox.bot_id());
    assert_says!(private(ann.command("challenge", &[])).await, link);
    let help = shown(ann.command("help", &[])).await;
    assert_says!(private(ann.press(&help, "Play the computer")).await, link);
    table.until_count("matches", 0).await;
}

#[tokio::test]
async fn help_says_what_is_stored() {
    let table = Table::new().await;
    assert_says!(
        private(table.ann.command("help", &[])).await,
        message!("help-stored").to_string()
    );
}

//! Commands and their answers.

use std::time::Duration;

use hexroutes_sandbox::{AnswerKind, Refused};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    client::Listener,
    stage::{Stage, row, text},
};

fn reply(content: &str) -> Value {
    json!({ "type": 4, "data": text(content) })
}

#[tokio::test]
async fn commands_are_checked_against_what_was_registered() {
    let stage = Stage::new().await;
    stage.register().await;
    let run = |name, args: &[_]| stage.ada.command(name, args).err();
    assert_eq!(run("roll", &[("sides", "6".into())]), None);
    assert!(matches!(
        run("roll", &[("sides", 1.into())]),
        Some(Refused::BadOption { .. })
    ));
    assert!(matches!(
        run("roll", &[("faces", 6.into())]),
        Some(Refused::BadOption { .. })
    ));
    assert!(matches!(run("flip", &[]), Some(Refused::NoSuchCommand(_))));
    assert!(matches!(
        run("admin check", &[]),
        Some(Refused::NotPermitted(_))
    ));
    stage.sandbox.open_commands_to_all(stage.guild);
    assert_eq!(run("admin check", &[]), None);
}

#[tokio::test]
async fn a_second_answer_is_blamed_unless_the_event_was_repeated() {
    let stage = Stage::new().await;
    let _bot = Listener::connect(&stage.sandbox).await;
    stage.register().await;
    for (repeated, violations) in [(true, 0), (false, 1)] {
        let roll = stage.ada.command("roll", &[]).unwrap();
        if repeated {
            roll.deliver();
        }
        assert_eq!(stage.respond(&roll, reply("4")).await.status, 204);
        assert_eq!(stage.respond(&roll, reply("5")).await.code(), Some(40060));
        assert_eq!(roll.answer().await.unwrap().content(), "4");
        assert_eq!(stage.sandbox.violations().len(), violations);
    }
}

#[tokio::test]
async fn lateness_is_blamed_only_if_the_bot_had_its_chance() {
    let stage = Stage::new().await;
    stage.register().await;
    stage.ada.command("roll", &[]).unwrap();
    let _bot = Listener::connect(&stage.sandbox).await;
    let heard = stage.ada.command("roll", &[]).unwrap();
    let held = stage.ada.held().command("roll", &[]).unwrap();
    tokio::time::sleep(Duration::from_millis(3050)).await;
    held.deliver();
    for late in [heard, held] {
        assert_eq!(stage.respond(&late, reply("4")).await.code(), Some(10062));
    }
    assert_eq!(stage.sandbox.violations().len(), 1);
}

#[tokio::test]
async fn a_deferred_answer_survives_a_jump_of_the_clock_then_expires() {
    let stage = Stage::new().await;
    stage.register().await;
    let roll = stage.ada.command("roll", &[]).unwrap();
    stage.sandbox.advance(Duration::from_secs(3600));
    stage
        .respond(&roll, json!({ "type": 5, "data": { "flags": 64 } }))
        .await;
    assert!(roll.peek().unwrap().is_loading());
    stage.original(Method::PATCH, &roll, text("4")).await;
    assert_eq!(
        (stage.ada.messages().len(), stage.ben.messages().len()),
        (1, 0)
    );

    stage.original(Method::DELETE, &roll, Value::Null).await;
    let answer = roll.answer().await.unwrap();
    assert_eq!(
        (answer.kind, answer.content()),
        (AnswerKind::DeferredReply, "4")
    );
    assert!(answer.is_ephemeral() && answer.deleted && stage.ada.messages().is_empty());
    stage.sandbox.advance(Duration::from_secs(15 * 60));
    assert_eq!(
        stage.original(Method::PATCH, &roll, text("5")).await.code(),
        Some(50027)
    );
}

#[tokio::test]
async fn a_stale_client_can_press_a_button_that_is_gone() {
    let stage = Stage::new().await;
    stage
        .post(json!({ "content": "before", "components": [row(&["go"])] }))
        .await;
    let stale = stage.last();
    let press = stage.ada.press(&stale, "Go").unwrap();
    stage
        .respond(
            &press,
            json!({ "type": 7, "data": { "content": "after", "components": [] } }),
        )
        .await;
    assert_eq!(stage.last().content, "after");
    assert!(stage.ben.press(&stage.last(), "Go").is_err());
    assert!(stage.ben.press(&stale, "go").unwrap().id > press.id);
}

#[tokio::test]
async fn nothing_can_follow_a_deleted_placeholder() {
    let stage = Stage::new().await;
    stage.register().await;
    let roll = stage.ada.command("roll", &[]).unwrap();
    stage.respond(&roll, json!({ "type": 5 })).await;
    stage.original(Method::DELETE, &roll, Value::Null).await;
    let path = format!(
        "/webhooks/{}/interaction-token-{}",
        stage.sandbox.bot_id(),
        roll.id
    );
    assert_eq!(
        stage.call(Method::POST, &path, text("4")).await.code(),
        Some(10015)
    );
}

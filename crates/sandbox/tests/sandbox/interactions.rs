//! Commands and their answers.

use std::time::Duration;

use hexroutes_sandbox::{AnswerKind, Refused};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    client::Listener,
    fixture::{Fixture, row, text},
};

fn reply(content: &str) -> Value {
    json!({ "type": 4, "data": text(content) })
}

#[tokio::test]
async fn commands_are_checked_against_what_was_registered() {
    let fixture = Fixture::new().await;
    fixture.register().await;
    let run = |name, args: &[_]| fixture.ada.command(name, args).err();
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
    fixture.sandbox.open_commands_to_all(fixture.guild);
    assert_eq!(run("admin check", &[]), None);
}

#[tokio::test]
async fn one_bad_translation_fails_the_registration() {
    let fixture = Fixture::new().await;
    let path = format!("/applications/{}/commands", fixture.sandbox.bot_id());
    for (locale, length, is_taken) in [
        ("pt-BR", 100, true),
        ("pt-BR", 101, false),
        ("pt", 9, false),
    ] {
        let commands = json!([{
            "name": "roll",
            "description": "Roll a die",
            "description_localizations": { locale: "é".repeat(length) },
        }]);
        let code = fixture.call(Method::PUT, &path, commands).await.code();
        assert_eq!(code.is_none(), is_taken, "{locale}, {length}");
    }
}

#[tokio::test]
async fn a_second_answer_is_blamed_unless_the_event_was_repeated() {
    let fixture = Fixture::new().await;
    let _bot = Listener::connect(&fixture.sandbox).await;
    fixture.register().await;
    for (repeated, violations) in [(true, 0), (false, 1)] {
        let roll = fixture.ada.command("roll", &[]).unwrap();
        if repeated {
            roll.deliver();
        }
        assert_eq!(fixture.respond(&roll, reply("4")).await.status, 204);
        assert_eq!(fixture.respond(&roll, reply("5")).await.code(), Some(40060));
        assert_eq!(roll.answer().await.unwrap().content(), "4");
        assert_eq!(fixture.sandbox.violations().len(), violations);
    }
}

#[tokio::test]
async fn lateness_is_blamed_only_if_the_bot_had_its_chance() {
    let fixture = Fixture::new().await;
    fixture.register().await;
    fixture.ada.command("roll", &[]).unwrap();
    let _bot = Listener::connect(&fixture.sandbox).await;
    let received = fixture.ada.command("roll", &[]).unwrap();
    let held = fixture.ada.held().command("roll", &[]).unwrap();
    tokio::time::sleep(Duration::from_millis(3050)).await;
    held.deliver();
    for late in [received, held] {
        assert_eq!(fixture.respond(&late, reply("4")).await.code(), Some(10062));
    }
    assert_eq!(fixture.sandbox.violations().len(), 1);
}

#[tokio::test]
async fn a_deferred_answer_survives_a_jump_of_the_clock_then_expires() {
    let fixture = Fixture::new().await;
    fixture.register().await;
    let roll = fixture.ada.command("roll", &[]).unwrap();
    fixture.sandbox.advance(Duration::from_secs(3600));
    fixture
        .respond(&roll, json!({ "type": 5, "data": { "flags": 64 } }))
        .await;
    assert!(roll.peek().unwrap().is_loading());
    fixture.original(Method::PATCH, &roll, text("4")).await;
    assert_eq!(
        (fixture.ada.messages().len(), fixture.ben.messages().len()),
        (1, 0)
    );

    fixture.original(Method::DELETE, &roll, Value::Null).await;
    let answer = roll.answer().await.unwrap();
    assert_eq!(
        (answer.kind, answer.content()),
        (AnswerKind::DeferredReply, "4")
    );
    assert!(answer.is_ephemeral() && answer.deleted && fixture.ada.messages().is_empty());
    fixture.sandbox.advance(Duration::from_secs(15 * 60));
    assert_eq!(
        fixture
            .original(Method::PATCH, &roll, text("5"))
            .await
            .code(),
        Some(50027)
    );
}

#[tokio::test]
async fn a_stale_client_can_press_a_button_that_is_gone() {
    let fixture = Fixture::new().await;
    fixture
        .post(json!({ "content": "before", "components": [row(&["go"])] }))
        .await;
    let stale = fixture.last();
    let press = fixture.ada.press(&stale, "Go").unwrap();
    fixture
        .respond(
            &press,
            json!({ "type": 7, "data": { "content": "after", "components": [] } }),
        )
        .await;
    assert_eq!(fixture.last().content, "after");
    assert!(fixture.ben.press(&fixture.last(), "Go").is_err());
    assert!(fixture.ben.press(&stale, "go").unwrap().id > press.id);
}

#[tokio::test]
async fn nothing_can_follow_a_deleted_placeholder() {
    let fixture = Fixture::new().await;
    fixture.register().await;
    let roll = fixture.ada.command("roll", &[]).unwrap();
    fixture.respond(&roll, json!({ "type": 5 })).await;
    fixture.original(Method::DELETE, &roll, Value::Null).await;
    let path = format!(
        "/webhooks/{}/interaction-token-{}",
        fixture.sandbox.bot_id(),
        roll.id
    );
    assert_eq!(
        fixture.call(Method::POST, &path, text("4")).await.code(),
        Some(10015)
    );
}

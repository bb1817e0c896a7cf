//! Posting and editing: caps, nonces, pings and permissions.

use std::time::Duration;

use hexroutes_sandbox::{Change, ChannelId, Permissions};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    openapi,
    stage::{Stage, row, text},
};

#[tokio::test]
async fn each_cap_admits_its_limit_and_blames_one_more() {
    let stage = Stage::new().await;
    let ids = ["a", "b", "c", "d", "e", "f"];
    let builders: [(usize, &dyn Fn(usize) -> Value); 6] = [
        (2000, &|n| text(&"é".repeat(n))),
        (5, &|n| json!({ "components": [row(&ids[..n])] })),
        (
            5,
            &|n| json!({ "components": Value::from_iter(ids[..n].iter().map(|id| row(&[id]))) }),
        ),
        (100, &|n| json!({ "components": [row(&[&"x".repeat(n)])] })),
        (1, &|n| json!({ "components": [row(&vec!["same"; n])] })),
        (25, &|n| json!({ "content": "hi", "nonce": "1".repeat(n) })),
    ];
    for (limit, build) in builders {
        assert_eq!(stage.post(build(limit)).await.code(), None);
        assert_eq!(stage.post(build(limit + 1)).await.code(), Some(50035));
    }
    assert_eq!(stage.post(text(" ")).await.code(), Some(50006));
    assert_eq!(stage.sandbox.violations().len(), 7);
}

#[tokio::test]
async fn a_nonce_covers_a_retry_but_not_a_long_outage() {
    let stage = Stage::new().await;
    let body = json!({ "content": "once", "nonce": "n1", "enforce_nonce": true });
    let first = stage.post(body.clone()).await.json;
    assert_eq!(stage.post(body.clone()).await.json["id"], first["id"]);
    stage.sandbox.advance(Duration::from_secs(600));
    assert_ne!(stage.post(body).await.json["id"], first["id"]);
    assert_eq!(stage.ada.messages().len(), 2);
}

#[tokio::test]
async fn only_allowed_mentions_ping_and_an_edit_forgets_them() {
    let stage = Stage::new().await;
    let (ada, ben) = (stage.ada.user, stage.ben.user);
    let content = format!("{} {} @everyone", ada.mention(), ben.mention());
    stage.post(text("@everyone")).await;
    assert_eq!(stage.last().pinged, [ada, ben]);

    stage
        .post(json!({ "content": content, "allowed_mentions": { "users": [ben] } }))
        .await;
    assert_eq!(stage.last().pinged, [ben]);
    stage.edit(&stage.last(), text(&content)).await;
    let edited = stage.last();
    assert_eq!(
        (edited.mentioned, edited.pinged, edited.edits),
        (vec![ada, ben], vec![ben], 1)
    );
    assert!(
        stage
            .ada
            .transcript()
            .ends_with("Bot (edited 1x) (pings Ben):\n    @Ada @Ben @everyone\n")
    );

    let both =
        json!({ "content": content, "allowed_mentions": { "parse": ["users"], "users": [ben] } });
    assert_eq!(stage.post(both).await.code(), Some(50035));
}

#[tokio::test]
async fn permissions_follow_roles_and_overwrites() {
    let stage = Stage::new().await;
    let (sandbox, bot) = (&stage.sandbox, stage.sandbox.bot_id());
    sandbox.deny(
        stage.channel,
        stage.guild.everyone(),
        Permissions::SEND_MESSAGES,
    );
    assert_eq!(stage.post(text("hi")).await.code(), Some(50013));
    assert!(stage.ada.say("hi").is_err());

    let role = sandbox.grant(stage.guild, bot, Permissions::NONE);
    sandbox.allow(stage.channel, role, Permissions::SEND_MESSAGES);
    assert_eq!(stage.post(text("hi")).await.code(), None);
    sandbox.deny(stage.channel, bot, Permissions::VIEW_CHANNEL);
    assert_eq!(stage.post(text("hi")).await.code(), Some(50001));
    sandbox.make_admin(stage.guild, bot);
    assert_eq!(stage.post(text("hi")).await.code(), None);
    sandbox.remove_bot(stage.guild);
    assert_eq!(stage.post(text("hi")).await.code(), Some(50001));
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn threads_archive_revive_lock_and_vanish() {
    let stage = Stage::new().await;
    stage.post(text("start")).await;
    let path = format!(
        "/channels/{}/messages/{}/threads",
        stage.channel,
        stage.last().id
    );
    let create = || stage.call(Method::POST, &path, json!({ "name": "side" }));
    assert_eq!(create().await.code(), None);
    assert_eq!(create().await.code(), Some(160004));

    let thread = ChannelId(stage.last().id.0);
    stage.post_in(thread, text("inside")).await;
    let inside = stage.ada.in_channel(thread).messages().remove(0);
    stage.sandbox.archive(thread);
    assert_eq!(
        stage.edit(&inside, text("edited")).await.code(),
        Some(50083)
    );
    stage.post_in(thread, text("wake up")).await;
    assert_eq!(stage.edit(&inside, text("edited")).await.code(), None);
    stage.sandbox.lock(thread);
    assert_eq!(stage.post_in(thread, text("hi")).await.code(), Some(160005));
    stage.sandbox.unlock(thread);
    stage.sandbox.delete_message(&inside);
    assert_eq!(
        stage.edit(&inside, text("edited")).await.code(),
        Some(10008)
    );
    stage.sandbox.delete_channel(stage.channel);
    assert_eq!(stage.post_in(thread, text("hi")).await.code(), Some(10003));
}

#[tokio::test]
async fn a_closed_dm_opens_but_takes_no_message() {
    let stage = Stage::new().await;
    let mut activity = stage.sandbox.activity();
    let opened = stage
        .call(
            Method::POST,
            "/users/@me/channels",
            json!({ "recipient_id": stage.ada.user }),
        )
        .await;
    let dm = stage.sandbox.dm(stage.ada.user);
    assert_eq!(opened.json["id"], json!(dm));
    assert_eq!(stage.post_in(dm, text("psst")).await.code(), None);
    assert!(stage.ben.in_channel(dm).messages().is_empty());
    let seen = activity.recv().await.unwrap();
    assert_eq!((seen.change, seen.message.channel), (Change::Posted, dm));

    stage.sandbox.close_dms(stage.ada.user);
    assert_eq!(stage.post_in(dm, text("psst")).await.code(), Some(50007));
}

#[tokio::test]
#[ignore = "needs DISCORD_OPENAPI"]
async fn the_openapi_check_finds_a_bad_body_and_a_bad_path() {
    let stage = Stage::new().await;
    stage.post(text("fine")).await;
    stage
        .post(json!({ "content": "hi", "tts": "loudly" }))
        .await;
    stage.call(Method::GET, "/nowhere", Value::Null).await;
    assert_eq!(openapi::departures(&stage.sandbox.requests()).len(), 2);
}

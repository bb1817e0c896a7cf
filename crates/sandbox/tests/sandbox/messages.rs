//! Posting and editing: caps, nonces, pings and permissions.

use std::time::Duration;

use hexroutes_sandbox::{Change, ChannelId, Permissions};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    fixture::{Fixture, row, text},
    openapi,
};

#[tokio::test]
async fn each_cap_admits_its_limit_and_blames_one_more() {
    let fixture = Fixture::new().await;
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
        assert_eq!(fixture.post(build(limit)).await.code(), None);
        assert_eq!(fixture.post(build(limit + 1)).await.code(), Some(50035));
    }
    assert_eq!(fixture.post(text(" ")).await.code(), Some(50006));
    assert_eq!(fixture.sandbox.violations().len(), 7);
}

#[tokio::test]
async fn a_nonce_covers_a_retry_but_not_a_long_outage() {
    let fixture = Fixture::new().await;
    let body = json!({ "content": "once", "nonce": "n1", "enforce_nonce": true });
    let first = fixture.post(body.clone()).await.json;
    assert_eq!(fixture.post(body.clone()).await.json["id"], first["id"]);
    fixture.sandbox.advance(Duration::from_secs(600));
    assert_ne!(fixture.post(body).await.json["id"], first["id"]);
    assert_eq!(fixture.ada.messages().len(), 2);
}

#[tokio::test]
async fn only_allowed_mentions_ping_and_an_edit_forgets_them() {
    let fixture = Fixture::new().await;
    let (ada, ben) = (fixture.ada.user, fixture.ben.user);
    let content = format!("{} {} @everyone", ada.mention(), ben.mention());
    fixture.post(text("@everyone")).await;
    assert_eq!(fixture.last().pinged, [ada, ben]);

    fixture
        .post(json!({ "content": content, "allowed_mentions": { "users": [ben] } }))
        .await;
    assert_eq!(fixture.last().pinged, [ben]);
    fixture.edit(&fixture.last(), text(&content)).await;
    let edited = fixture.last();
    assert_eq!(
        (edited.mentioned, edited.pinged, edited.edits),
        (vec![ada, ben], vec![ben], 1)
    );
    assert!(
        fixture
            .ada
            .transcript()
            .ends_with("Bot (edited 1x) (pings Ben):\n    @Ada @Ben @everyone\n")
    );

    let both =
        json!({ "content": content, "allowed_mentions": { "parse": ["users"], "users": [ben] } });
    assert_eq!(fixture.post(both).await.code(), Some(50035));
}

#[tokio::test]
async fn permissions_follow_roles_and_overwrites() {
    let fixture = Fixture::new().await;
    let (sandbox, bot) = (&fixture.sandbox, fixture.sandbox.bot_id());
    sandbox.deny(
        fixture.channel,
        fixture.guild.everyone(),
        Permissions::SEND_MESSAGES,
    );
    assert_eq!(fixture.post(text("hi")).await.code(), Some(50013));
    assert!(fixture.ada.say("hi").is_err());

    let role = sandbox.grant(fixture.guild, bot, Permissions::NONE);
    sandbox.allow(fixture.channel, role, Permissions::SEND_MESSAGES);
    assert_eq!(fixture.post(text("hi")).await.code(), None);
    sandbox.deny(fixture.channel, bot, Permissions::VIEW_CHANNEL);
    assert_eq!(fixture.post(text("hi")).await.code(), Some(50001));
    sandbox.make_admin(fixture.guild, bot);
    assert_eq!(fixture.post(text("hi")).await.code(), None);
    sandbox.remove_bot(fixture.guild);
    assert_eq!(fixture.post(text("hi")).await.code(), Some(50001));
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn threads_archive_revive_lock_and_vanish() {
    let fixture = Fixture::new().await;
    fixture.post(text("start")).await;
    let path = format!(
        "/channels/{}/messages/{}/threads",
        fixture.channel,
        fixture.last().id
    );
    let create = || fixture.call(Method::POST, &path, json!({ "name": "side" }));
    assert_eq!(create().await.code(), None);
    assert_eq!(create().await.code(), Some(160004));

    let thread = ChannelId(fixture.last().id.0);
    fixture.post_in(thread, text("inside")).await;
    let inside = fixture.ada.in_channel(thread).messages().remove(0);
    fixture.sandbox.archive(thread);
    assert_eq!(
        fixture.edit(&inside, text("edited")).await.code(),
        Some(50083)
    );
    fixture.post_in(thread, text("wake up")).await;
    assert_eq!(fixture.edit(&inside, text("edited")).await.code(), None);
    fixture.sandbox.lock(thread);
    assert_eq!(
        fixture.post_in(thread, text("hi")).await.code(),
        Some(160005)
    );
    fixture.sandbox.unlock(thread);
    fixture.sandbox.delete_message(&inside);
    assert_eq!(
        fixture.edit(&inside, text("edited")).await.code(),
        Some(10008)
    );
    fixture.sandbox.delete_channel(fixture.channel);
    assert_eq!(
        fixture.post_in(thread, text("hi")).await.code(),
        Some(10003)
    );
}

#[tokio::test]
async fn a_closed_dm_opens_but_takes_no_message() {
    let fixture = Fixture::new().await;
    let mut activity = fixture.sandbox.activity();
    let opened = fixture
        .call(
            Method::POST,
            "/users/@me/channels",
            json!({ "recipient_id": fixture.ada.user }),
        )
        .await;
    let dm = fixture.sandbox.dm(fixture.ada.user);
    assert_eq!(opened.json["id"], json!(dm));
    assert_eq!(fixture.post_in(dm, text("psst")).await.code(), None);
    assert!(fixture.ben.in_channel(dm).messages().is_empty());
    let seen = activity.recv().await.unwrap();
    assert_eq!((seen.change, seen.message.channel), (Change::Posted, dm));

    fixture.sandbox.close_dms(fixture.ada.user);
    assert_eq!(fixture.post_in(dm, text("psst")).await.code(), Some(50007));
}

#[tokio::test]
#[ignore = "needs DISCORD_OPENAPI"]
async fn the_openapi_check_finds_a_bad_body_and_a_bad_path() {
    let fixture = Fixture::new().await;
    fixture.post(text("fine")).await;
    fixture
        .post(json!({ "content": "hi", "tts": "loudly" }))
        .await;
    fixture.call(Method::GET, "/nowhere", Value::Null).await;
    assert_eq!(openapi::departures(&fixture.sandbox.requests()).len(), 2);
}

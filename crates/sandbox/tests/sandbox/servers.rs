//! Kinds of channel, the bot's role, and ways to install an application.

use hexroutes_sandbox::Permissions;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    client::{Listener, next},
    fixture::{Fixture, text},
    websocket::Websocket,
};

#[tokio::test]
async fn a_voice_channel_has_no_threads_and_a_forum_no_messages() {
    let fixture = Fixture::new().await;
    let voice = fixture.sandbox.add_voice_channel(fixture.guild, "deck");
    let forum = fixture.sandbox.add_forum(fixture.guild, "ideas");
    let posted = fixture.post_in(voice, text("hi")).await;
    let path = format!(
        "/channels/{voice}/messages/{}/threads",
        posted.json["id"].as_str().unwrap()
    );
    assert_eq!(
        fixture
            .call(Method::POST, &path, json!({ "name": "side" }))
            .await
            .code(),
        Some(50024)
    );
    assert_eq!(fixture.post_in(forum, text("hi")).await.code(), Some(50008));
    let post = fixture.sandbox.add_thread(forum, "first");
    assert_eq!(fixture.post_in(post, text("hi")).await.code(), None);

    let mut bot = Listener::connect(&fixture.sandbox).await;
    let channels = next!(bot, GuildCreate).guild.channels;
    let mut kinds = Vec::from_iter(channels.values().map(|channel| u8::from(channel.kind)));
    kinds.sort_unstable();
    assert_eq!(kinds, [0, 2, 15]);
}

#[tokio::test]
async fn the_bots_role_grants_permissions_but_mentioning_it_reveals_no_text() {
    let fixture = Fixture::new().await;
    let role = fixture.sandbox.bot_role(fixture.guild).unwrap();
    let (mut socket, guild) = Websocket::ready(&fixture).await;
    assert_eq!(
        guild["roles"][1]["tags"]["bot_id"],
        json!(fixture.sandbox.bot_id())
    );
    fixture.ada.say(&format!("<@&{role}> hi")).unwrap();
    let message = socket.event("MESSAGE_CREATE").await;
    assert_eq!(
        (&message["content"], &message["mention_roles"]),
        (&json!(""), &json!([role]))
    );

    fixture.sandbox.deny(
        fixture.channel,
        fixture.guild.everyone(),
        Permissions::SEND_MESSAGES,
    );
    assert_eq!(fixture.post(text("hi")).await.code(), Some(50013));
    fixture
        .sandbox
        .allow(fixture.channel, role, Permissions::SEND_MESSAGES);
    assert_eq!(fixture.post(text("hi")).await.code(), None);
}

#[tokio::test]
async fn commands_work_without_the_bot_user_but_channels_do_not() {
    let fixture = Fixture::new().await;
    fixture.register().await;
    let (mut socket, _) = Websocket::ready(&fixture).await;
    let guild = fixture.sandbox.add_guild_without_bot("Island");
    let channel = fixture.sandbox.add_channel(guild, "general");
    let cy = fixture
        .sandbox
        .actor(fixture.sandbox.add_member(guild, "Cy"), channel);
    let roll = cy.command("roll", &[]).unwrap();
    socket.event("INTERACTION_CREATE").await;
    assert_eq!(
        fixture
            .respond(&roll, json!({ "type": 4, "data": text("4") }))
            .await
            .code(),
        None
    );
    assert_eq!(
        fixture.post_in(channel, text("hi")).await.code(),
        Some(50001)
    );
}

#[tokio::test]
async fn the_other_token_is_another_application_in_no_server() {
    let mut fixture = Fixture::new().await;
    fixture.token = fixture.sandbox.other_token();
    let application = fixture
        .call(Method::GET, "/applications/@me", Value::Null)
        .await
        .json;
    assert_ne!(application["id"], json!(fixture.sandbox.bot_id()));
    assert_eq!(fixture.post(text("hi")).await.code(), Some(50001));
    let ready = Websocket::open(&fixture)
        .await
        .identify(&fixture, [0, 1])
        .await;
    assert_eq!(ready["d"]["user"]["id"], application["id"]);
    assert_eq!(ready["d"]["guilds"], json!([]));
}

//! Who receives what over the gateway: intents, shards and resumes.

use std::time::Duration;

use hexroutes_sandbox::Options;
use serenity::all::{GatewayError, GatewayIntents};

use crate::{
    client::{INTENTS, Listener, next},
    fixture::{Fixture, text},
};

#[tokio::test]
async fn content_is_blank_unless_meant_for_the_bot_or_privileged() {
    let fixture = Fixture::with(Options {
        privileged_intents: true,
        max_concurrency: None,
        ..Options::default()
    })
    .await;
    fixture.register().await;
    fixture.post(text("ordinary")).await;
    let ordinary = fixture.last();
    let roll = fixture.ada.command("roll", &[]).unwrap();
    fixture
        .respond(
            &roll,
            serde_json::json!({ "type": 4, "data": text("answer") }),
        )
        .await;
    let answer = fixture.last();
    let mut plain = Listener::connect(&fixture.sandbox).await;
    let mut privileged = Listener::start(
        &fixture.sandbox,
        INTENTS | GatewayIntents::MESSAGE_CONTENT,
        (0, 1),
    )
    .await;
    next!(privileged, Ready);

    let ada = fixture.ada.held();
    for (said, readable) in [
        (ada.say("hi"), false),
        (ada.mention_bot("hi"), true),
        (ada.reply(&ordinary, "hi"), true),
        (ada.reply_without_ping(&ordinary, "hi"), false),
        (ada.reply(&answer, "hi"), false),
        (ada.in_channel(fixture.sandbox.dm(ada.user)).say("hi"), true),
    ] {
        said.unwrap().deliver();
        assert_eq!(
            next!(plain, MessageCreate).message.content.ends_with("hi"),
            readable
        );
        assert!(
            next!(privileged, MessageCreate)
                .message
                .content
                .ends_with("hi")
        );
    }
}

#[tokio::test]
async fn a_resume_replays_what_a_drop_or_a_black_hole_withheld() {
    let fixture = Fixture::new().await;
    let mut bot = Listener::connect(&fixture.sandbox).await;
    next!(bot, GuildCreate);
    fixture.sandbox.drop_gateway();
    let missed = fixture.ada.say("dropped").unwrap().message;
    assert_eq!(next!(bot, MessageCreate).message.id.get(), missed.id.0);
    next!(bot, Resumed);
    assert_eq!(
        (
            fixture.sandbox.counters().identifies,
            fixture.sandbox.counters().resumes
        ),
        (1, 1)
    );

    fixture.sandbox.black_hole();
    assert_eq!(fixture.sandbox.live_shards(), 0);
    let missed = fixture.ada.say("swallowed").unwrap().message;
    fixture.sandbox.drop_gateway();
    assert_eq!(next!(bot, MessageCreate).message.id.get(), missed.id.0);
    assert_eq!(fixture.sandbox.counters().resumes, 2);
}

#[tokio::test]
async fn a_shard_receives_only_its_own_servers_and_every_jump_of_the_clock() {
    let fixture = Fixture::with(Options {
        shards: 2,
        ..Options::default()
    })
    .await;
    let sandbox = &fixture.sandbox;
    let actors = [0, 1].map(|shard| {
        let guild = sandbox.add_guild_on_shard("Port", shard);
        sandbox.actor(
            sandbox.add_member(guild, "Cy"),
            sandbox.add_channel(guild, "general"),
        )
    });
    let mut second = Listener::start(sandbox, INTENTS, (1, 2)).await;
    sandbox.shards_connected(1).await.unwrap();
    let said = actors.map(|actor| actor.say("hi").unwrap().message);
    assert_eq!(next!(second, MessageCreate).message.id.get(), said[1].id.0);

    sandbox.advance(Duration::from_secs(60));
    let tick = next!(second, MessageCreate).message;
    assert!(tick.id.get() >> 22 >= (said[1].id.0 >> 22) + 60_000);
}

#[tokio::test]
async fn identifying_past_the_allowance_revokes_the_token() {
    let fixture = Fixture::with(Options {
        identify_allowance: 0,
        ..Options::default()
    })
    .await;
    let bot = Listener::start(&fixture.sandbox, INTENTS, (0, 1)).await;
    let ended = bot.running.await.unwrap();
    assert!(matches!(
        ended,
        Err(serenity::Error::Gateway(
            GatewayError::InvalidAuthentication
        ))
    ));
    assert_eq!(fixture.post(text("hi")).await.status, 401);
    assert_eq!(fixture.sandbox.violations().len(), 1);
}

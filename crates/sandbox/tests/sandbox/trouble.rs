//! Rate limits, faults and the clock.

use std::time::Duration;

use hexroutes_sandbox::{Chaos, Effect, Fault, Options, RateLimit, RouteKind};
use reqwest::Method;
use serde_json::{Value, json};

use crate::stage::{Stage, text};

#[tokio::test]
async fn the_global_limit_is_enforced_and_blamed() {
    let stage = Stage::with(Options {
        global_limit: Some(1),
        ..Options::default()
    })
    .await;
    let (first, second) = tokio::join!(stage.post(text("a")), stage.post(text("b")));
    let refused = if first.status == 429 { first } else { second };
    assert_eq!(
        (refused.status, &refused.json["global"]),
        (429, &json!(true))
    );
    assert_eq!(stage.sandbox.violations().len(), 1);
    stage.sandbox.advance(Duration::from_secs(1));
    assert_eq!(stage.post(text("c")).await.status, 200);
}

#[tokio::test]
async fn a_channel_limit_is_announced_and_must_be_waited_out() {
    let channel_limit = Some(RateLimit {
        requests: 1,
        per: Duration::from_secs(60),
    });
    let stage = Stage::with(Options {
        channel_limit,
        ..Options::default()
    })
    .await;
    assert_eq!(
        stage.post(text("a")).await.headers["x-ratelimit-remaining"],
        "0"
    );
    let refused = stage.post(text("b")).await;
    assert!(refused.json["retry_after"].as_f64().unwrap() > 50.0);
    let elsewhere = stage.sandbox.add_channel(stage.guild, "other");
    assert_eq!(stage.post_in(elsewhere, text("c")).await.status, 200);
    assert_eq!(stage.sandbox.violations(), []);

    stage.sandbox.advance(Duration::from_secs(1));
    assert_eq!(stage.post(text("too soon")).await.status, 429);
    assert_eq!(stage.sandbox.violations().len(), 1);
}

#[tokio::test]
async fn looping_on_a_refusal_is_blamed() {
    let stage = Stage::new().await;
    stage.sandbox.revoke_token();
    for _ in 0..10 {
        assert_eq!(stage.sandbox.violations(), []);
        assert_eq!(stage.post(text("hi")).await.status, 401);
    }
    assert_eq!(stage.sandbox.violations().len(), 1);
}

#[tokio::test]
async fn faults_strike_matching_requests_in_order() {
    let stage = Stage::new().await;
    let effects = [
        Effect::ServerError,
        Effect::ServerErrorAfterEffect,
        Effect::Error {
            status: 400,
            code: 30046,
        },
        Effect::DisconnectAfterEffect,
        Effect::Hang,
    ];
    for effect in effects {
        stage.sandbox.inject(
            Fault::new(effect)
                .on(RouteKind::CreateMessage)
                .in_channel(stage.channel),
        );
    }
    assert_eq!(
        stage
            .call(Method::GET, "/users/@me", Value::Null)
            .await
            .status,
        200
    );
    assert_eq!(stage.post(text("lost")).await.status, 500);
    assert_eq!(stage.post(text("kept")).await.status, 500);
    assert_eq!(stage.post(text("lost")).await.code(), Some(30046));
    let path = format!("/channels/{}/messages", stage.channel);
    assert!(
        stage
            .try_call(Method::POST, &path, text("kept"))
            .await
            .is_err()
    );
    tokio::select! {
        _ = stage.post(text("lost")) => panic!("a hang should not be answered"),
        hung = stage.sandbox.until("the hang", || (stage.sandbox.requests().len() == 6).then_some(())) => hung.unwrap(),
    }
    let contents: Vec<_> = stage
        .ada
        .messages()
        .into_iter()
        .map(|message| message.content)
        .collect();
    assert_eq!(contents, ["kept", "kept"]);
    assert_eq!(stage.sandbox.pending_faults(), 0);
}

#[tokio::test]
async fn cloudflare_answers_with_a_page_and_discord_with_nested_errors() {
    let stage = Stage::with(Options::default()).await;
    assert_eq!(
        stage.post(text("hi")).await.headers["x-ratelimit-limit"],
        "5"
    );
    stage
        .sandbox
        .inject(Fault::new(Effect::Cloudflare { status: 429 }));
    let blocked = stage.post(text("hi")).await;
    assert_eq!((blocked.status, blocked.json), (429, Value::Null));
    assert_eq!(blocked.headers["content-type"], "text/html; charset=utf-8");
    let mut names = blocked.headers.keys().map(|name| name.as_str());
    assert!(!names.any(|name| name == "retry-after" || name.starts_with("x-ratelimit")));

    stage.sandbox.inject(Fault::new(Effect::InvalidForm));
    let refused = stage.post(text("hi")).await;
    assert_eq!(refused.code(), Some(50035));
    assert_eq!(
        refused.json["errors"]["0"]["_errors"][0]["message"],
        "Injected fault"
    );
    assert_eq!(stage.sandbox.violations(), []);
}

#[tokio::test]
async fn chaos_repeats_with_its_seed() {
    let run = async || {
        let stage = Stage::new().await;
        stage.sandbox.set_chaos(Some(Chaos {
            server_errors: 0.5,
            delays: 0.0,
            ..Chaos::seeded(7)
        }));
        let mut statuses = Vec::new();
        for _ in 0..20 {
            statuses.push(stage.post(text("hi")).await.status);
        }
        statuses
    };
    let statuses = run().await;
    assert!(statuses.contains(&200) && statuses.contains(&500));
    assert_eq!(statuses, run().await);
}

#[tokio::test]
async fn ids_timestamps_and_dates_follow_the_skewed_clock() {
    const HOUR: i64 = 3_600_000;
    let stage = Stage::with(Options {
        skew_ms: -5 * HOUR,
        ..Options::default()
    })
    .await;
    stage.sandbox.advance(Duration::from_secs(3600));
    let reply = stage.post(text("hi")).await;
    let created = stage.last().id.created().unix_ms() as i64;
    assert!((jiff::Timestamp::now().as_millisecond() - 4 * HOUR - created).abs() < 10_000);

    let stamp: jiff::Timestamp = reply.json["timestamp"].as_str().unwrap().parse().unwrap();
    assert_eq!(stamp.as_millisecond(), created);
    let date = jiff::fmt::rfc2822::parse(reply.headers["date"].to_str().unwrap()).unwrap();
    assert!((date.timestamp().as_millisecond() - created).abs() < 10_000);
}

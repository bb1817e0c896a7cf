//! Rate limits, faults and the clock.

use std::time::Duration;

use hexroutes_sandbox::{Chaos, Effect, Fault, Options, RateLimit, RouteKind};
use reqwest::Method;
use serde_json::{Value, json};

use crate::fixture::{Fixture, text};

#[tokio::test]
async fn the_global_limit_is_enforced_and_blamed() {
    let fixture = Fixture::with(Options {
        global_limit: Some(1),
        ..Options::default()
    })
    .await;
    let (first, second) = tokio::join!(fixture.post(text("a")), fixture.post(text("b")));
    let refused = if first.status == 429 { first } else { second };
    assert_eq!(
        (refused.status, &refused.json["global"]),
        (429, &json!(true))
    );
    assert_eq!(fixture.sandbox.violations().len(), 1);
    fixture.sandbox.advance(Duration::from_secs(1));
    assert_eq!(fixture.post(text("c")).await.status, 200);
}

#[tokio::test]
async fn a_channel_limit_is_announced_and_must_be_waited_out() {
    let channel_limit = Some(RateLimit {
        requests: 1,
        per: Duration::from_secs(60),
    });
    let fixture = Fixture::with(Options {
        channel_limit,
        ..Options::default()
    })
    .await;
    assert_eq!(
        fixture.post(text("a")).await.headers["x-ratelimit-remaining"],
        "0"
    );
    let refused = fixture.post(text("b")).await;
    assert!(refused.json["retry_after"].as_f64().unwrap() > 50.0);
    let elsewhere = fixture.sandbox.add_channel(fixture.guild, "other");
    assert_eq!(fixture.post_in(elsewhere, text("c")).await.status, 200);
    assert_eq!(fixture.sandbox.violations(), []);

    fixture.sandbox.advance(Duration::from_secs(1));
    assert_eq!(fixture.post(text("too soon")).await.status, 429);
    assert_eq!(fixture.sandbox.violations().len(), 1);
}

#[tokio::test]
async fn looping_on_a_refusal_is_blamed() {
    let fixture = Fixture::new().await;
    fixture.sandbox.revoke_token();
    for _ in 0..10 {
        assert_eq!(fixture.sandbox.violations(), []);
        assert_eq!(fixture.post(text("hi")).await.status, 401);
    }
    assert_eq!(fixture.sandbox.violations().len(), 1);
}

#[tokio::test]
async fn faults_strike_matching_requests_in_order() {
    let fixture = Fixture::new().await;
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
        fixture.sandbox.inject(
            Fault::new(effect)
                .on(RouteKind::CreateMessage)
                .in_channel(fixture.channel),
        );
    }
    assert_eq!(
        fixture
            .call(Method::GET, "/users/@me", Value::Null)
            .await
            .status,
        200
    );
    assert_eq!(fixture.post(text("lost")).await.status, 500);
    assert_eq!(fixture.post(text("kept")).await.status, 500);
    assert_eq!(fixture.post(text("lost")).await.code(), Some(30046));
    let path = format!("/channels/{}/messages", fixture.channel);
    assert!(
        fixture
            .try_call(Method::POST, &path, text("kept"))
            .await
            .is_err()
    );
    tokio::select! {
        _ = fixture.post(text("lost")) => panic!("a hang should not be answered"),
        hung = fixture.sandbox.until("the hang", || (fixture.sandbox.requests().len() == 6).then_some(())) => hung.unwrap(),
    }
    let contents: Vec<_> = fixture
        .ada
        .messages()
        .into_iter()
        .map(|message| message.content)
        .collect();
    assert_eq!(contents, ["kept", "kept"]);
    assert_eq!(fixture.sandbox.pending_faults(), 0);
}

#[tokio::test]
async fn cloudflare_answers_with_a_page_and_discord_with_nested_errors() {
    let fixture = Fixture::with(Options::default()).await;
    assert_eq!(
        fixture.post(text("hi")).await.headers["x-ratelimit-limit"],
        "5"
    );
    fixture
        .sandbox
        .inject(Fault::new(Effect::Cloudflare { status: 429 }));
    let blocked = fixture.post(text("hi")).await;
    assert_eq!((blocked.status, blocked.json), (429, Value::Null));
    assert_eq!(blocked.headers["content-type"], "text/html; charset=utf-8");
    let mut names = blocked.headers.keys().map(|name| name.as_str());
    assert!(!names.any(|name| name == "retry-after" || name.starts_with("x-ratelimit")));

    fixture.sandbox.inject(Fault::new(Effect::InvalidForm));
    let refused = fixture.post(text("hi")).await;
    assert_eq!(refused.code(), Some(50035));
    assert_eq!(
        refused.json["errors"]["0"]["_errors"][0]["message"],
        "Injected fault"
    );
    assert_eq!(fixture.sandbox.violations(), []);
}

#[tokio::test]
async fn chaos_repeats_with_its_seed() {
    let run = async || {
        let fixture = Fixture::new().await;
        fixture.sandbox.set_chaos(Some(Chaos {
            server_errors: 0.5,
            delays: 0.0,
            ..Chaos::seeded(7)
        }));
        let mut statuses = Vec::new();
        for _ in 0..20 {
            statuses.push(fixture.post(text("hi")).await.status);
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
    let fixture = Fixture::with(Options {
        skew_ms: -5 * HOUR,
        ..Options::default()
    })
    .await;
    fixture.sandbox.advance(Duration::from_secs(3600));
    let reply = fixture.post(text("hi")).await;
    let created = fixture.last().id.created().unix_ms() as i64;
    assert!((jiff::Timestamp::now().as_millisecond() - 4 * HOUR - created).abs() < 10_000);

    let stamp: jiff::Timestamp = reply.json["timestamp"].as_str().unwrap().parse().unwrap();
    assert_eq!(stamp.as_millisecond(), created);
    let date = jiff::fmt::rfc2822::parse(reply.headers["date"].to_str().unwrap()).unwrap();
    assert!((date.timestamp().as_millisecond() - created).abs() < 10_000);
}

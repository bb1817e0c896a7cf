//! Discord's limits on requests and identifies.

use std::time::Duration;

use hexroutes_sandbox::{Effect, Fault, Options, RouteKind};

use crate::database::Database;
use crate::process::Process;
use crate::site::*;

#[tokio::test]
async fn a_burst_stays_under_the_rate_limit() {
    let options = Options {
        global_limit: Some(5),
        ..Options::default()
    };
    let site = Site::with(options, Database::new().await).await;
    let _bot = start(site.hexroutes().env("DISCORD_RATE_LIMIT", "5")).await;
    let duels: Vec<_> = (0..20).map(|_| site.pair_in(site.guild)).collect();
    for duel in &duels {
        duel.challenge(&[]);
    }
    for duel in &duels {
        duel.until_told("challenge").await;
    }
    assert_eq!(site.sandbox.counters().rate_limited, 0);
}

#[tokio::test]
async fn a_401_ends_the_bot_and_is_not_repeated() {
    let site = Site::new().await;
    let mut bot = site.start().await;
    let rejection = Fault::new(Effect::Error {
        status: 401,
        code: 0,
    });
    site.sandbox
        .inject(rejection.on(RouteKind::CreateMessage).forever());
    site.pair_in(site.guild).challenge(&[]);
    assert!(!bot.exit().await.success());
    assert_says(&bot.log(), "rejected the token");
    assert_eq!(site.sandbox.counters().faults_injected, 1);
}

#[tokio::test]
async fn a_token_revoked_on_the_gateway_ends_the_bot() {
    let site = Site::on_sqlite().await;
    let mut bot = site.start().await;
    site.sandbox.revoke_token();
    assert!(!bot.exit().await.success());
    assert_says(&bot.log(), "rejected the token");
}

async fn site_with_four_identifies() -> Site {
    let options = Options {
        identify_allowance: 4,
        ..Options::default()
    };
    Site::with(options, Database::sqlite()).await
}

#[tokio::test]
async fn a_crash_loop_leaves_identifies_unspent() {
    let site = site_with_four_identifies().await;
    for _ in 0..2 {
        site.start().await.kill().await;
    }
    let bot = Process::spawn(&mut site.hexroutes());
    bot.logs("identify allowance").await;
    bot.stop().await;
    assert_eq!(site.sandbox.counters().identifies, 2);

    site.sandbox.advance(24 * HOUR);
    site.start().await;
}

#[tokio::test]
async fn a_gateway_that_keeps_dropping_the_session_leaves_identifies_unspent() {
    let site = site_with_four_identifies().await;
    let bot = site.start().await;
    let keep_dropping = async {
        loop {
            site.sandbox.drop_sessions();
            tokio::time::sleep(Duration::from_millis(100)).await;
            site.sandbox.connected().await.unwrap();
        }
    };
    tokio::select! {
        _ = bot.logs("because today's identify allowance") => {}
        () = keep_dropping => {}
    }
    assert!(site.sandbox.counters().identifies < 4);
}

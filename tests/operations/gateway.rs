//! Every way of losing the gateway.

use std::time::Duration;

use hexroutes_sandbox::{Disconnect, Options};

use crate::database::Database;
use crate::process::{Process, eventually};
use crate::site::*;

/// Breaks the connection, and checks that the bot logs `cause` and answers again.
async fn assert_recovers(site: &Site, bot: &Process, cause: &str, strike: impl FnOnce()) {
    let logged_before = bot.log().len();
    strike();
    let reconnected = async || {
        let news = bot.log().split_off(logged_before);
        news.contains("connected").then_some(news)
    };
    assert_says(&eventually("a new connection", reconnected).await, cause);
    bot.until_healthy().await;
    site.pair_in(site.guild).ask().await;
}

#[tokio::test]
async fn a_session_is_resumed_after_any_loss_that_allows_it() {
    let site = Site::on_sqlite().await;
    let bot = site.start().await;
    let closes = [1000, 1001, 4000, 4001, 4002, 4003, 4005, 4008, 4999];
    let closes = closes.map(|code| (Disconnect::Close(code), format!("code {code}")));
    let others = [
        (Disconnect::CloseWithoutCode, "closed with no code"),
        (Disconnect::Eof, "without closing handshake"),
        (Disconnect::Reset, "reset"),
        (Disconnect::HalfOpen, "timed out"),
        (Disconnect::Reconnect, "asked for a reconnection"),
        (
            Disconnect::InvalidSession { resumable: true },
            "invalidated",
        ),
    ];
    let others = others.map(|(how, cause)| (how, cause.to_owned()));
    for (how, cause) in closes.into_iter().chain(others) {
        assert_recovers(&site, &bot, &cause, || site.sandbox.disconnect(how)).await;
    }
    assert_eq!(site.sandbox.counters().identifies, 1);
}

#[tokio::test]
async fn a_session_that_is_gone_is_replaced_with_one_identify() {
    let site = Site::on_sqlite().await;
    let (bot, sandbox) = (site.start().await, &site.sandbox);
    for code in [4007, 4009] {
        let close = || sandbox.disconnect(Disconnect::Close(code));
        assert_recovers(&site, &bot, &code.to_string(), close).await;
    }
    sandbox.fail_resumes(1);
    assert_recovers(&site, &bot, "invalidated", || sandbox.drop_gateway()).await;
    assert_eq!(sandbox.counters().identifies, 4);
}

#[tokio::test]
async fn a_reset_and_refused_connections_lose_no_move() {
    let site = Site::new().await;
    let bot = site.start().await;
    let duel = site.begin().await;
    let board = duel.board().unwrap();
    let cut = || {
        site.sandbox.cut_network(Duration::from_secs(2));
        for player in &duel.players {
            player.reply(&board, "a1").unwrap();
        }
    };
    assert_recovers(&site, &bot, "refused", cut).await;
    duel.board_after(Some(&board)).await;
    assert_eq!(duel.record().await.steps().len(), 1);
}

#[tokio::test]
async fn a_final_close_code_ends_the_process_with_its_cause() {
    for (code, cause) in [
        (4004, "rejected the token"),
        (4010, "code 4010: the shard is not valid"),
        (4011, "code 4011: a shard has too many servers"),
        (4012, "code 4012: the API version"),
        (4013, "code 4013: the intents"),
        (4014, "Message Content intent"),
    ] {
        let site = Site::on_sqlite().await;
        let mut bot = site.start().await;
        site.sandbox.disconnect(Disconnect::Close(code));
        assert_eq!(bot.exit().await.code(), Some(1));
        assert_says(&bot.log(), cause);
        assert_eq!(site.sandbox.counters().identifies, 1);
    }
}

#[tokio::test]
async fn a_shard_that_is_down_holds_up_no_other_shard_and_no_clock() {
    let options = Options {
        max_concurrency: Some(2),
        ..two_shards()
    };
    let site = Site::with(options, Database::new().await).await;
    let far_guild = site.sandbox.add_guild_on_shard("Far shore", 1);
    let bot = site.start().await;
    let (near, far) = (site.begin().await, site.begin_in(far_guild).await);
    site.settle().await;

    site.sandbox.refuse_connections(24 * HOUR);
    site.sandbox
        .disconnect_shard(1, Disconnect::CloseWithoutCode);
    bot.until_health(503, "shard 1 is deaf").await;
    site.sandbox.advance(HOUR + HOUR / 60);
    near.until_told("the turn was void").await;
    near.play().await;

    site.sandbox.accept_connections();
    far.until_told("I was offline").await;
    assert_eq!(far.record().await.steps(), []);
}

#[tokio::test]
async fn every_quick_restart_is_stored_as_an_outage() {
    let site = Site::new().await;
    site.start().await.kill().await;
    for _ in 0..4 {
        let last_beat = "SELECT heard_at FROM heartbeats";
        let last_beat = site.database.number(last_beat).await;
        site.start().await.kill().await;
        let covering = format!(
            "outages WHERE was_restart = 1 AND began_at <= {last_beat} AND ended_at > {last_beat}"
        );
        assert_eq!(site.count(&covering).await, 1);
    }
}

//! Requests that Discord, or Cloudflare in front of it, turns down.

use std::time::Duration;

use hexroutes_sandbox::{Effect, Fault, RouteKind};

use crate::process::eventually;
use crate::site::*;

#[tokio::test]
async fn a_refused_command_list_is_logged_and_the_old_one_is_served() {
    let site = Site::on_sqlite().await;
    site.start().await.stop().await;
    let refusal = Fault::new(Effect::InvalidForm).on(RouteKind::RegisterCommands);
    site.sandbox.inject(refusal.forever());
    let bot = site.start().await;
    let line = bot.logs("Discord refused PUT /applications/").await;
    for part in ["status 400", "code 50035", "Invalid Form Body", "_errors"] {
        assert_says(&line, part);
    }
    site.begin().await.play().await;
    assert_eq!(site.sandbox.counters().faults_injected, 1);
}

#[tokio::test]
async fn a_command_list_that_could_not_be_sent_is_sent_later() {
    let site = Site::on_sqlite().await;
    let failure = Fault::new(Effect::ServerError).on(RouteKind::RegisterCommands);
    site.sandbox.inject(failure.forever());
    let _bot = site.start().await;
    site.sandbox.clear_faults();
    eventually("the commands", async || site.sandbox.commands().pop()).await;
}

#[tokio::test]
async fn a_refused_answer_is_logged_without_its_token() {
    let site = Site::on_sqlite().await;
    let bot = site.start().await;
    let refusal = Fault::new(Effect::InvalidForm).on(RouteKind::Callback);
    site.sandbox.inject(refusal);
    let asker = &site.pair_in(site.guild).players[0];
    asker.command("help", &[]).unwrap();
    let line = bot.logs("Discord refused POST /interactions/").await;
    assert_says(&line, "/TOKEN/callback: status 400");
}

#[tokio::test]
async fn refused_suggestions_are_logged() {
    let site = Site::on_sqlite().await;
    let bot = site.start().await;
    let refusal = Fault::new(Effect::InvalidForm).on(RouteKind::Callback);
    site.sandbox.inject(refusal);
    let asker = &site.pair_in(site.guild).players[0];
    asker.autocomplete("resign", "match", "", &[]).unwrap();
    assert_says(&bot.logs("autocomplete").await, "Invalid Form Body");
}

#[tokio::test]
async fn a_403_from_cloudflare_delays_a_board_and_blames_no_permission() {
    let site = Site::on_sqlite().await;
    let bot = site.start().await;
    let duel = site.begin().await;
    let block = Fault::new(Effect::Cloudflare { status: 403 });
    site.sandbox
        .inject(block.on(RouteKind::CreateMessage).times(2));
    assert_eq!(duel.play().await.files.len(), 1, "it has its picture");
    bot.logs("status 403 from Cloudflare").await;
    site.settle().await;
    assert!(!bot.log().contains("clocks are stopped"));
    assert_eq!(site.count("outages WHERE was_restart = 0").await, 0);
}

#[tokio::test]
async fn time_in_which_cloudflare_refuses_everything_is_given_back() {
    let site = Site::on_sqlite().await;
    let bot = site.start().await;
    let duel = site.begin().await;
    site.settle().await;
    let (board, deadline) = (duel.board(), duel.deadline().await);
    let ban = Fault::new(Effect::Cloudflare { status: 403 });
    site.sandbox.inject(ban.forever());
    for player in &duel.players {
        player.reply(board.as_ref().unwrap(), "m13").unwrap();
    }
    bot.logs("Cloudflare refuses this address").await;
    bot.until_health(503, "shard 0 is deaf").await;
    site.sandbox.advance(2 * HOUR);
    // The bot learns of the jump in time from an event, and its try at an answer shows that it has.
    let callbacks = || {
        let requests = site.sandbox.requests();
        requests
            .iter()
            .filter(|sent| sent.route == Some(RouteKind::Callback))
            .count()
    };
    let before = callbacks();
    duel.players[0].command("help", &[]).unwrap();
    let has_tried = async || (callbacks() > before).then_some(());
    eventually("a try at an answer", has_tried).await;
    site.sandbox.clear_faults();
    bot.until_healthy().await;
    duel.until_told("I was offline").await;
    site.settle().await;
    assert!(duel.deadline().await > deadline);
    assert!(duel.record().await.steps().is_empty(), "no turn was voided");
}

#[tokio::test]
async fn a_429_from_cloudflare_makes_every_request_wait() {
    let site = Site::on_sqlite().await;
    let bot = site.start().await;
    let (first, second) = (site.begin().await, site.begin().await);
    let board = second.board().unwrap();
    let block = Fault::new(Effect::Cloudflare { status: 429 });
    site.sandbox.inject(block.on(RouteKind::CreateMessage));
    first.try_move(&first.record().await);
    bot.logs("so every request must wait 10.0 s").await;

    for player in &second.players {
        player.reply(&board, "a1").unwrap();
    }
    second.board_after(Some(&board)).await;
    let requests = site.sandbox.requests();
    let blocked = requests.iter().find(|sent| sent.status == Some(429));
    let elsewhere = requests
        .iter()
        .rfind(|sent| sent.channel == Some(second.channel));
    let waited = elsewhere.unwrap().at.since(blocked.unwrap().at);
    assert!(waited >= Duration::from_secs(10), "{waited:?}");
    let given_back = "outages WHERE was_restart = 0 AND ended_at - began_at >= 9000";
    let is_stored = async || (site.count(given_back).await == 1).then_some(());
    eventually("the block to be stored as an outage", is_stored).await;
}

#[tokio::test]
async fn a_rate_limit_that_outlasts_an_interaction_is_not_waited_for() {
    let site = Site::on_sqlite().await;
    let bot = site.start().await;
    let limit = Fault::new(Effect::RateLimit(HOUR / 2)).on(RouteKind::Callback);
    site.sandbox.inject(limit);
    let duel = site.pair_in(site.guild);
    duel.players[0].command("help", &[]).unwrap();
    bot.logs("rate limited for another 1800.0 s").await;
    duel.ask().await;
}

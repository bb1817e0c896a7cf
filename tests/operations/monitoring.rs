//! `/health`, `/metrics` and the log.

use hexroutes_sandbox::{Effect, Fault, RouteKind};

use crate::process::eventually;
use crate::site::*;

#[tokio::test]
async fn health_fails_while_a_shard_is_deaf() {
    let site = Site::new().await;
    let bot = site.start().await;
    site.sandbox.black_hole();
    bot.until_health(503, "shard 0 is deaf").await;
    site.sandbox.drop_gateway();
    bot.until_healthy().await;
}

#[tokio::test]
async fn metrics_count_matches_moves_boards_and_errors() {
    let site = Site::new().await;
    let bot = site.start().await;
    let duel = site.begin().await;
    duel.play().await;
    let failing = Fault::new(Effect::ServerError).on(RouteKind::CreateMessage);
    site.sandbox.inject(failing.forever());
    duel.try_move(&duel.record().await).answer().await.unwrap();
    let errors = "hexroutes_discord_errors_total{kind=\"unavailable\"}";
    let scrape = async || Some(bot.get("/metrics").await.1).filter(|text| text.contains(errors));
    let metrics = eventually("an error to be counted", scrape).await;
    for line in [
        "live_matches 1",
        "owed_boards 1",
        "moves_total 2",
        "board_seconds_count 2",
    ] {
        assert_says(&metrics, &format!("\nhexroutes_{line}\n"));
    }
    assert!(!metrics.contains("answer_seconds_count 0"), "{metrics}");

    site.sandbox.clear_faults();
    let scrape = async || {
        bot.get("/metrics")
            .await
            .1
            .find("hexroutes_owed_boards 0\n")
    };
    eventually("the board to be delivered", scrape).await;
}

#[tokio::test]
async fn the_log_names_the_match_and_no_token() {
    let site = Site::new().await;
    let bot = site.start().await;
    let duel = site.begin().await;
    let record = duel.record().await;
    // A broken connection's error holds the URL, and with it an interaction's token.
    for route in [RouteKind::Callback, RouteKind::CreateMessage] {
        site.sandbox
            .inject(Fault::new(Effect::Disconnect).on(route).forever());
    }
    duel.try_move(&record);
    bot.logs("a response was not delivered").await;
    let id = site.database.number("SELECT id FROM matches").await;
    assert_says(
        &bot.logs("will be sent again").await,
        &format!("match_id={id}"),
    );
    let log = bot.log();
    assert!(
        !log.contains(site.sandbox.token()) && !log.contains("interaction-token"),
        "{log}"
    );
}

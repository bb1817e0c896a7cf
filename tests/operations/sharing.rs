//! Several processes on one PostgreSQL database.

use hexroutes::game::Step;
use hexroutes_sandbox::{Effect, Fault, Options, RouteKind};

use crate::process::Process;
use crate::relay::{Line, Relay};
use crate::site::*;

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn a_resignation_in_a_dm_reaches_a_match_on_another_shard() {
    let site = Site::on_postgres(two_shards()).await;
    let far_guild = site.sandbox.add_guild_on_shard("Far shore", 1);
    // Both at once, so that they also race to create the tables.
    let bots = ["0/2", "1/2"].map(|shards| Process::spawn(site.hexroutes().env("SHARDS", shards)));
    for bot in &bots {
        bot.until_healthy().await;
    }
    let (near, far) = (site.begin().await, site.begin_in(far_guild).await);
    near.play().await;
    far.play().await;
    for bot in &bots {
        assert_says(&bot.get("/metrics").await.1, "hexroutes_live_matches 1\n");
    }

    let ann = &far.players[0];
    let id = format!(
        "SELECT match_id FROM views WHERE channel_id = {}",
        far.channel
    );
    let id = site.database.number(&id).await.to_string();
    let in_dm = ann.in_channel(site.sandbox.dm(ann.user));
    let resignation = in_dm.command("resign", &[("match", id.into())]).unwrap();
    assert_says(
        &resignation.message().await.unwrap().content,
        "You resigned",
    );
    far.until_told("resigned").await;

    site.sandbox.advance(HOUR + HOUR / 60);
    near.until_told("the turn was void").await;
    site.settle().await;
    assert_eq!([near.boards().len(), far.boards().len()], [3, 3]);
    assert_eq!(
        site.database.number("SELECT COUNT(*) FROM results").await,
        2
    );
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn a_standby_takes_over_and_does_nothing_twice() {
    let site = Site::on_postgres(Options::default()).await;
    let mut owner = site.start().await;
    let standby = Process::spawn(&mut site.hexroutes());
    standby.until_health(200, "standby").await;
    let duel = site.begin().await;
    assert_eq!(site.sandbox.counters().identifies, 1);

    // The owner dies when Discord has its board but has not yet said so.
    let unacknowledged = Fault::new(Effect::DelayResponse(HOUR)).on(RouteKind::CreateMessage);
    site.sandbox.inject(unacknowledged);
    let (first_board, sent) = (duel.board(), duel.try_move(&duel.record().await));
    sent.answer().await.unwrap();
    duel.board_after(first_board.as_ref()).await;
    owner.kill().await;
    standby.until_healthy().await;
    sent.deliver();
    site.settle().await;
    assert_eq!(
        (duel.record().await.steps().len(), duel.boards().len()),
        (1, 2)
    );

    let _next_standby = Process::spawn(&mut site.hexroutes());
    site.sandbox.advance(HOUR + HOUR / 60);
    duel.until_told("the turn was void").await;
    site.settle().await;
    assert_eq!(duel.record().await.steps()[1..], [Step::Void]);
    assert_eq!(duel.boards().len(), 3);
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn an_owner_that_was_cut_off_gives_way_to_its_successor() {
    let site = Site::on_postgres(Options::default()).await;
    let relay = Relay::to(&site.database.url).await;
    let owner = start(site.hexroutes().env("DATABASE_URL", &relay.url)).await;
    let mut standby = Process::spawn(&mut site.hexroutes());
    standby.until_health(200, "standby").await;
    let duel = site.begin().await;

    relay.set(Line::Cut);
    standby.until_healthy().await;
    relay.set(Line::Open);
    owner.until_health(200, "standby").await;
    duel.play().await;
    standby.kill().await;
    owner.until_healthy().await;
    duel.play().await;
    assert_eq!(
        (duel.record().await.steps().len(), duel.boards().len()),
        (2, 3)
    );
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn a_process_with_another_total_gets_no_shard_until_the_others_stop() {
    let site = Site::on_postgres(two_shards()).await;
    let old = start(site.hexroutes().env("SHARDS", "1/2")).await;
    let new = Process::spawn(site.hexroutes().env("SHARDS", "0/1"));
    new.until_health(503, "another process uses a different shard total")
        .await;
    assert_eq!(site.sandbox.counters().identifies, 1);
    old.stop().await;
    new.until_healthy().await;
}

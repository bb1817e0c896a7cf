//! Events that come late, close together, or with odd fields.

use std::time::Duration;

use hexroutes::game::Step;
use hexroutes_sandbox::{Disconnect, Options};
use tokio::time::sleep;

use crate::database::Database;
use crate::process::{Process, eventually};
use crate::site::*;

const SECOND: Duration = Duration::from_secs(1);

#[tokio::test]
async fn a_move_sent_in_time_counts_however_late_it_arrives() {
    let site = Site::new().await;
    let _bot = site.start().await;
    let (duel, bystanders) = (site.pair_in(site.guild), site.pair_in(site.guild));
    let terms = [("pace", "10s".into()), ("chance", false.into())];
    let board = duel.begin(&terms).await;

    site.sandbox.delay_events(4 * SECOND);
    // These go on arriving after the deadline, though they were sent before it.
    for _ in 0..8 {
        bystanders.players[0].say("hello").unwrap();
        sleep(SECOND).await;
    }
    for player in &duel.players {
        player.reply(&board, "a1").unwrap();
    }
    duel.board_after(Some(&board)).await;
    site.sandbox.delay_events(Duration::ZERO);
    let first_step = duel.record().await.steps().first().copied();
    assert_eq!(first_step, Some(Step::Fleet("a1".parse().unwrap())));
}

#[tokio::test]
async fn a_turn_in_a_silent_server_is_voided() {
    let site = Site::new().await;
    let _bot = site.start().await;
    let duel = site.pair_in(site.guild);
    let board = duel.begin(&[("pace", "10s".into())]).await;
    duel.board_after(Some(&board)).await;
    assert_eq!(duel.record().await.steps(), [Step::Void]);
}

#[tokio::test]
async fn servers_that_add_the_bot_as_it_connects_are_not_taken_for_gone() {
    let site = Site::new().await;
    let bot = Process::spawn(&mut site.hexroutes());
    site.sandbox.connected().await.unwrap();
    for _ in 0..50 {
        site.sandbox.add_guild("Newcomer");
    }
    bot.until_healthy().await;
    let has_all = async || (site.count("servers").await == 51).then_some(());
    eventually("every server to be stored", has_all).await;
    assert_eq!(site.count("servers WHERE removed_at IS NULL").await, 51);
}

#[tokio::test]
async fn a_server_that_removes_and_adds_the_bot_while_it_is_away_keeps_it() {
    let site = Site::new().await;
    let guilds = [(); 20].map(|()| site.sandbox.add_guild("Fickle"));
    let bot = site.start().await;
    site.sandbox.refuse_connections(HOUR);
    site.sandbox.disconnect(Disconnect::Reset);
    bot.until_health(503, "shard 0 is deaf").await;
    for guild in guilds {
        site.sandbox.remove_bot(guild);
        site.sandbox.join(guild, site.sandbox.bot_id());
    }
    site.sandbox.remove_bot(site.guild);
    site.sandbox.accept_connections();
    bot.until_healthy().await;
    assert_eq!(site.count("servers WHERE removed_at IS NULL").await, 20);
}

#[tokio::test]
async fn a_server_that_took_the_bot_back_while_it_was_off_is_not_erased() {
    let site = Site::new().await;
    let fickle = site.sandbox.add_guild("Fickle");
    let bot = site.start().await;
    let duel = site.begin_in(fickle).await;
    duel.play().await;
    for guild in [fickle, site.guild] {
        site.sandbox.remove_bot(guild);
    }
    let removed = "servers WHERE removed_at IS NOT NULL";
    let both_are_gone = async || (site.count(removed).await == 2).then_some(());
    eventually("the removals to be stored", both_are_gone).await;
    bot.stop().await;

    site.sandbox.join(fickle, site.sandbox.bot_id());
    site.sandbox.advance(31 * 24 * HOUR);
    let _bot = site.start().await;
    let none_is_left = async || (site.count(removed).await == 0).then_some(());
    eventually("the other server to be erased", none_is_left).await;
    assert_eq!(site.count("servers").await, 1);
    assert_eq!(site.count("matches").await, 1);
}

#[tokio::test]
async fn a_server_that_adds_the_bot_while_the_database_is_away_is_recorded_later() {
    let site = Site::new().await;
    let bot = site.start().await;
    let hide = "ALTER TABLE servers RENAME TO away; ALTER TABLE heartbeats RENAME TO silent";
    site.database.execute(hide).await;
    site.sandbox.add_guild("Newcomer");
    bot.until_health(503, "the database is away").await;
    sleep(4 * SECOND).await;
    let show = "ALTER TABLE away RENAME TO servers; ALTER TABLE silent RENAME TO heartbeats";
    site.database.execute(show).await;
    bot.until_healthy().await;
    assert_eq!(site.count("servers").await, 2);
}

#[tokio::test]
async fn a_servers_whole_outage_is_given_back_across_a_new_session() {
    let site = Site::new().await;
    let bot = site.start().await;
    let duel = site.pair_in(site.guild);
    duel.begin(&[("pace", "1d".into())]).await;
    site.settle().await;
    let before = duel.deadline().await;
    let elsewhere = site.pair_in(site.sandbox.add_guild("Elsewhere"));

    site.sandbox.begin_outage(site.guild);
    let is_stored = async || (site.count("server_outages").await == 1).then_some(());
    eventually("the outage to be stored", is_stored).await;
    site.sandbox.advance(HOUR);
    elsewhere.ask().await;
    site.sandbox.drop_sessions();
    site.sandbox.connected().await.unwrap();
    bot.until_healthy().await;
    site.sandbox.advance(HOUR / 12);
    site.sandbox.end_outage(site.guild);

    let minutes = (duel.deadline().await - before) / 60;
    assert_eq!(minutes, 65);
}

#[tokio::test]
async fn null_cosmetic_fields_lose_no_command_press_message_or_server() {
    let options = Options {
        null_cosmetics: true,
        ..Options::default()
    };
    let site = Site::with(options, Database::new().await).await;
    site.sandbox.add_forum(site.guild, "ideas");
    site.sandbox.add_voice_channel(site.guild, "tavern");
    let bot = site.start().await;
    assert_eq!(site.count("servers").await, 1);

    let duel = site.begin().await;
    let board = duel.board().unwrap();
    for player in &duel.players {
        player.reply(&board, "a1").unwrap();
    }
    duel.board_after(Some(&board)).await;
    duel.play().await;
    assert!(!bot.log().contains("decoded"), "{}", bot.log());
}

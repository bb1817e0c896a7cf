//! Tournaments and matches between strangers, with two processes on one PostgreSQL database.

use hexroutes::game::Step;
use hexroutes_sandbox::{Actor, Message};

use crate::duel::{Duel, is_board};
use crate::process::{Process, eventually};
use crate::site::*;

async fn start_two(site: &Site) -> [Process; 2] {
    let bots = ["0/2", "1/2"].map(|shards| Process::spawn(site.hexroutes().env("SHARDS", shards)));
    for bot in &bots {
        bot.until_healthy().await;
    }
    bots
}

async fn until_count(site: &Site, rows: &str, count: i64) {
    eventually(rows, async || {
        (site.count(rows).await == count).then_some(())
    })
    .await;
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn results_from_another_process_count_once_and_a_successor_makes_the_next_round() {
    let site = Site::on_postgres(two_shards()).await;
    let sandbox = &site.sandbox;
    let guild = sandbox.add_guild_on_shard("Far shore", 1);
    let [_of_dms, mut owner] = start_two(&site).await;
    let standby = Process::spawn(site.hexroutes().env("SHARDS", "1/2"));
    standby.until_health(200, "standby").await;
    let channel = sandbox.add_channel(guild, "club");
    let players = ["Ann", "Bob", "Cat", "Dan"]
        .map(|name| sandbox.actor(sandbox.add_member(guild, name), channel));
    let organiser = &players[0];
    start_swiss(sandbox, guild, "Cup", &players).await;
    let resign_in_dm = async |player: &Actor| {
        let user = player.user;
        let own = format!(
            "SELECT id FROM matches WHERE ended_at IS NULL AND {user} IN (challenger_id, opponent_id)"
        );
        let named = [("match", site.database.number(&own).await.to_string().into())];
        let sent = player
            .in_channel(sandbox.dm(user))
            .command("resign", &named)
            .unwrap();
        assert_says(&sent.message().await.unwrap().content, "You resigned");
    };

    until_count(&site, "views WHERE is_behind = 0", 2).await;
    resign_in_dm(&players[2]).await;
    owner.kill().await;
    resign_in_dm(&players[3]).await;
    standby.until_healthy().await;
    until_count(&site, "match_endings", 0).await;
    sandbox.advance(HOUR);
    until_count(&site, "matches", 4).await;
    tokio::join!(resign_in_dm(&players[1]), resign_in_dm(&players[3]));

    let podium = organiser
        .sees(|message| !message.files.is_empty())
        .await
        .unwrap();
    assert_says(
        &podium.content,
        &format!("🥇 <@{}> (`Ann`) · 2 points", organiser.user),
    );
    assert_eq!(site.count("matches").await, 4);
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn each_strangers_clock_is_run_by_the_process_that_hears_them() {
    let site = Site::on_postgres(two_shards()).await;
    let sandbox = &site.sandbox;
    let far_guild = sandbox.add_guild_on_shard("Far shore", 1);
    let [_of_dms, mut of_far] = start_two(&site).await;
    let zed = sandbox.actor(
        sandbox.add_member(far_guild, "Zed"),
        sandbox.add_channel(far_guild, "lobby"),
    );
    // It is the other process that posts a seek in a DM.
    let in_dm = zed.command("seek", &[("anywhere", true.into())]).unwrap();
    assert_says(&in_dm.message().await.unwrap().content, "You're waiting");
    sandbox.make_admin(far_guild, zed.user);
    let allow = zed.command("admin settings", &[("strangers", true.into())]);
    allow.unwrap().answer().await.unwrap();
    let ann = sandbox.add_member(site.guild, "Ann");
    let ann = sandbox.actor(ann, sandbox.dm(ann));
    let options = [("anywhere", true.into()), ("pace", "1h".into())];
    for seeker in [&zed, &ann] {
        seeker
            .command("seek", &options)
            .unwrap()
            .message()
            .await
            .unwrap();
    }
    let thread = sandbox
        .until("the thread", || sandbox.threads(zed.channel).pop())
        .await
        .unwrap()
        .id;
    let duel = Duel {
        sandbox: sandbox.clone(),
        channel: thread,
        players: [zed.in_channel(thread), ann.clone()],
    };
    duel.players[0].sees(is_board).await.unwrap();
    let is_to_move = async |player: &Actor| {
        site.settle().await;
        let board = player
            .messages()
            .into_iter()
            .rfind(|message: &Message| is_board(message))
            .unwrap();
        board.pinged == [player.user]
    };
    while !is_to_move(&duel.players[0]).await {
        duel.play().await;
    }
    let voids = "matches WHERE record LIKE '%void%'";

    // Only the process of the DMs is up as Zed's deadline passes.
    of_far.kill().await;
    sandbox.advance(2 * HOUR);
    let asked = ann.command("board", &[]).unwrap();
    asked.message().await.unwrap();
    let _of_far = start(site.hexroutes().env("SHARDS", "1/2")).await;
    duel.until_told("I was offline").await;
    site.settle().await;
    assert_eq!(site.count(voids).await, 0);

    for _ in 0..2 {
        sandbox.advance(HOUR + HOUR / 60);
        site.settle().await;
    }
    assert!(
        duel.record()
            .await
            .steps()
            .ends_with(&[Step::Void, Step::Void])
    );
    duel.play().await;
    site.settle().await;
    let [far, near] = duel
        .players
        .each_ref()
        .map(|player| player.messages().into_iter().rfind(is_board).unwrap());
    assert_eq!(far.files[0].alt, near.files[0].alt);
}

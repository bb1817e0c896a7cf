//! A full disk, a lost database and a lost session: players are told, and nobody is charged.

use crate::database::Database;
use crate::duel::Duel;
use crate::process::Process;
use crate::relay::{Line, Relay};
use crate::site::*;

/// Has the database fail for longer than a turn lasts, and then come back.
async fn assert_heals(site: &Site, bot: &Process, duel: &Duel, set_failing: impl Fn(bool)) {
    duel.play().await;
    let saved = duel.record().await;
    site.settle().await;

    let logged_before = bot.log().len();
    set_failing(true);
    let answer = duel.try_move(&saved).message().await.unwrap().content;
    assert_says(&answer, "not saved");
    assert_says(&answer, "try again");
    bot.until_health(503, "the database is away").await;
    bot.logs("so clocks are stopped").await;
    site.sandbox.advance(2 * HOUR);
    // It needs no database, and its answer shows that the bot has seen the time.
    duel.players[0]
        .command("help", &[])
        .unwrap()
        .answer()
        .await
        .unwrap();
    assert_says(&bot.get("/metrics").await.1, "hexroutes_moves_total 1\n");

    set_failing(false);
    bot.until_healthy().await;
    duel.until_told("I was offline").await;
    assert_eq!(duel.record().await, saved, "nothing was played or voided");
    duel.play().await;
    for news in ["the database is away", "the database is back"] {
        assert_eq!(
            bot.log()[logged_before..].matches(news).count(),
            1,
            "{news}"
        );
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_stops_the_clocks_and_heals() {
    let site = Site::on_sqlite().await;
    // The limit below comes with a signal, which a full disk does not.
    let (hexroutes, mut shell) = (site.hexroutes(), tokio::process::Command::new("sh"));
    let settings = hexroutes.as_std().get_envs();
    shell
        .args(["-c", "trap '' XFSZ; exec \"$0\""])
        .arg(hexroutes.as_std().get_program())
        .envs(settings.map(|(name, value)| (name, value.unwrap_or_default())))
        .current_dir(site.database.folder.path())
        .kill_on_drop(true);
    let bot = start(&mut shell).await;
    // Under a size limit of nothing, the kernel refuses every write to a file.
    let set_full = |is_full| {
        let limit = if is_full {
            "--fsize=0:"
        } else {
            "--fsize=unlimited:"
        };
        let mut prlimit = std::process::Command::new("prlimit");
        prlimit.args([limit, "--pid", &bot.id().to_string()]);
        assert!(prlimit.status().unwrap().success());
    };
    assert_heals(&site, &bot, &site.begin().await, set_full).await;
}

async fn assert_heals_after(trouble: Line) {
    let site = Site::on_postgres(Default::default()).await;
    let relay = Relay::to(&site.database.url).await;
    let bot = start(site.hexroutes().env("DATABASE_URL", &relay.url)).await;
    let set_lost = |is_lost| relay.set(if is_lost { trouble } else { Line::Open });
    assert_heals(&site, &bot, &site.begin().await, set_lost).await;
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn a_stopped_postgresql_stops_the_clocks_and_heals() {
    assert_heals_after(Line::Cut).await;
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn a_silent_postgresql_stops_the_clocks_and_heals() {
    assert_heals_after(Line::Dead).await;
}

#[tokio::test]
async fn the_time_without_a_session_is_given_back() {
    let site = Site::new().await;
    let _bot = site.start().await;
    let duel = site.begin().await;
    site.settle().await;
    let before = duel.deadline().await;
    site.sandbox.drop_sessions();
    let dropped_at = site.sandbox.now();
    site.sandbox.connected().await.unwrap();
    let lost = site.sandbox.now().since(dropped_at).as_secs();
    site.settle().await;
    assert!(
        duel.deadline().await + 1 >= before + lost,
        "{lost} s were lost"
    );
}

#[tokio::test]
async fn time_in_which_no_process_had_a_servers_shard_is_given_back() {
    let site = Site::with(two_shards(), Database::new().await).await;
    let guild = site.sandbox.add_guild_on_shard("Far", 1);
    let bot = start(site.hexroutes().env("SHARDS", "0/1")).await;
    let duel = site.begin_in(guild).await;
    site.settle().await;
    bot.stop().await;

    site.sandbox.advance(3 * HOUR);
    let half = start(site.hexroutes().env("SHARDS", "0/2")).await;
    half.stop().await;

    let _bot = start(site.hexroutes().env("SHARDS", "0/1")).await;
    duel.until_told("I was offline").await;
    assert!(duel.record().await.steps().is_empty(), "no turn was voided");
}

//! Kills the real binary again and again in the middle of many matches, while Discord misbehaves,
//! and then audits what it kept. `CRASH_MATCHES`, `CRASH_KILLS` and `CRASH_SEED` change its size
//! and its dice, and `TEST_DATABASE_URL` moves it to PostgreSQL.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod audit;
#[allow(dead_code, reason = "shared with other tests")]
#[path = "../support/database.rs"]
mod database;
#[allow(dead_code, reason = "shared with other tests")]
#[path = "../support/duel.rs"]
mod duel;
mod players;
#[allow(dead_code, reason = "shared with other tests")]
#[path = "../support/process.rs"]
mod process;
#[path = "../support/program.rs"]
mod program;
mod ratings;
mod stored;

use std::time::Duration;

use hexroutes_sandbox::{Chaos, Options, Sandbox};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use database::Database;
use duel::Duel;
use players::Table;
use process::{PATIENCE, Process, eventually};

/// Generous, so that the bot is as busy as it can be when it is killed.
const RATE_LIMIT: u32 = 1000;
/// From no longer than the restart takes to longer than any turn that is played here.
const OUTAGE_SECONDS: [u64; 6] = [0, 0, 0, 45, 150, 7200];

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_lost_or_done_twice() {
    let (matches, kills) = (setting("CRASH_MATCHES", 12), setting("CRASH_KILLS", 6));
    let seed = setting("CRASH_SEED", 1) as u64;
    let rng = &mut StdRng::seed_from_u64(seed);
    let options = Options {
        global_limit: Some(2 * RATE_LIMIT),
        lean: true,
        ..Options::default()
    };
    let (sandbox, database) = (
        Sandbox::start(options).await.unwrap(),
        Database::new().await,
    );
    let duels = seat_players(&sandbox, matches);
    let mut hexroutes = program::hexroutes(&sandbox, &database);
    hexroutes.env("DISCORD_RATE_LIMIT", RATE_LIMIT.to_string());
    let mut bot = Process::spawn(&mut hexroutes);
    bot.until_healthy().await;

    sandbox.set_chaos(Some(Chaos::seeded(seed)));
    let (pool, stop) = (database.pool(), CancellationToken::new());
    let play = |(number, duel): (usize, &Duel)| {
        let table = Table::new(duel.clone(), number, pool.clone(), rng.random());
        tokio::spawn(table.play_until(stop.clone()))
    };
    let tables: Vec<_> = duels.iter().enumerate().map(play).collect();
    let mut log = String::new();
    for kill in 0..kills {
        // Every fifth bot dies while it is starting.
        if kill % 5 != 4 {
            until_messages(&sandbox, rng.random_range(matches..8 * matches)).await;
            if rng.random_bool(0.1) {
                sandbox.drop_sessions();
            } else {
                sandbox.drop_gateway();
            }
            until_messages(&sandbox, rng.random_range(matches..8 * matches)).await;
        }
        sleep(Duration::from_millis(rng.random_range(0..400))).await;
        bot.kill().await;
        log += &bot.log();
        sandbox.advance(Duration::from_secs(*OUTAGE_SECONDS.choose(rng).unwrap()));
        bot = Process::spawn(&mut hexroutes);
    }
    until_messages(&sandbox, matches).await;
    // A short run may not have finished a rated match yet.
    let rated = "SELECT COUNT(*) FROM ratings";
    eventually("a rating", async || {
        (database.number(rated).await > 0).then_some(())
    })
    .await;

    stop.cancel();
    let mut moves = Vec::new();
    for table in tables {
        moves.extend(table.await.unwrap());
    }
    sandbox.set_chaos(None);
    bot.until_healthy().await;
    let owed = "SELECT COUNT(*) FROM matches WHERE owes_board = 1 OR due_at = 0";
    eventually("the last boards", async || {
        (database.number(owed).await == 0).then_some(())
    })
    .await;
    bot.kill().await;
    log += &bot.log();

    let stored = stored::all(&pool).await;
    let confirmed = audit::moves(&stored, &moves);
    audit::no_clock_ran_out(&stored);
    audit::boards(&stored, &duels);
    let rated = ratings::audit(&pool, &stored).await;
    assert!(!log.contains("ERROR") && !log.contains("panicked"), "{log}");
    let mut violations = sandbox.violations();
    // A dead bot's delayed request can land after the clock has jumped past its token's life.
    violations.retain(|violation| !violation.0.ends_with("Invalid Webhook Token"));
    assert_eq!(violations, []);
    let counters = sandbox.counters();
    println!(
        "{kills} kills, {} faults and {} resumes; {} matches, {rated} of them rated; {confirmed} of {} moves confirmed",
        counters.faults_injected,
        counters.resumes,
        stored.len(),
        moves.len()
    );
}

/// Everyone plays in four channels at once, so that their matches can end together.
fn seat_players(sandbox: &Sandbox, channels: usize) -> Vec<Duel> {
    let guild = sandbox.add_guild("Harbour");
    let people: Vec<_> = (0..channels / 2 + 3)
        .map(|_| sandbox.add_member(guild, "Captain"))
        .collect();
    let pair = |number: usize| [number / 2, number / 2 + 1 + number % 2].map(|index| people[index]);
    (0..channels)
        .map(|number| Duel::new(sandbox, guild, pair(number)))
        .collect()
}

/// Measures a bot's life in messages, so that a slow machine gets as far as a fast one.
async fn until_messages(sandbox: &Sandbox, count: usize) {
    let mut activity = sandbox.activity();
    for _ in 0..count {
        timeout(PATIENCE, activity.recv())
            .await
            .expect("play should go on");
    }
}

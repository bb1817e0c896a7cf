//! Kills the real binary again and again in the middle of matches and tournaments, while Discord and the
//! network misbehave, and then audits what it kept. `CRASH_MATCHES`, `CRASH_KILLS` and `CRASH_SEED`
//! change its size and its dice, and `TEST_DATABASE_URL` moves it to PostgreSQL.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

#[allow(dead_code, reason = "shared with other tests")]
#[path = "../support/database.rs"]
mod database;
#[allow(dead_code, reason = "shared with other tests")]
#[path = "../support/duel.rs"]
mod duel;
#[allow(dead_code, reason = "shared with the soak benchmark")]
#[path = "../support/play/mod.rs"]
mod play;
#[allow(dead_code, reason = "shared with other tests")]
#[path = "../support/process.rs"]
mod process;
#[path = "../support/program.rs"]
mod program;
mod ratings;

use std::time::Duration;

use hexroutes_sandbox::{Change, Chaos, Options, Sandbox};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::time::{sleep, timeout};

use database::Database;
use duel::{Duel, is_confirmation};
use play::audit::Audit;
use play::players::{Absence, Pair, Style};
use play::tournament::Club;
use play::{faults, stored};
use process::{Process, TIMEOUT, eventually};

/// Generous, so that the bot is as busy as it can be when it is killed.
const RATE_LIMIT: u32 = 1000;
const PACES: [&str; 3] = ["30s", "10m", "1h"];
/// From no longer than the restart takes to longer than any turn that is played here.
const OUTAGE_SECONDS: [u64; 6] = [0, 0, 0, 45, 150, 7200];
const LONGEST_FAULT: Duration = Duration::from_secs(4);

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_lost_or_done_twice() {
    // Nine kills leave room for one fault of every kind.
    let (matches, kills) = (setting("CRASH_MATCHES", 12), setting("CRASH_KILLS", 9));
    let seed = setting("CRASH_SEED", 1) as u64;
    let rng = &mut StdRng::seed_from_u64(seed);
    let options = Options {
        global_limit: Some(2 * RATE_LIMIT),
        null_cosmetics: true,
        lean: true,
        ..Options::default()
    };
    let sandbox = Sandbox::start(options).await.unwrap();
    let database = Database::new().await;
    let mut pairs = seat_players(&sandbox, &database, matches, rng);
    let mut clubs = found_clubs(&sandbox, &database, matches);
    let mut hexroutes = program::hexroutes(&sandbox, &database);
    hexroutes.env("DISCORD_RATE_LIMIT", RATE_LIMIT.to_string());
    let mut bot = Process::spawn(&mut hexroutes);
    bot.until_healthy().await;

    let (mut faults, mut log) = (faults::random(seed, 1, LONGEST_FAULT), String::new());
    let crashes = async {
        sandbox.set_chaos(Some(Chaos::seeded(seed)));
        for kill in 0..kills {
            // Every fifth bot dies while it is starting.
            let mut last_fault = None;
            if kill % 5 != 4 {
                until_moves(&sandbox, rng.random_range(matches / 2..2 * matches)).await;
                faults.next().unwrap().run(&sandbox).await;
                until_moves(&sandbox, rng.random_range(matches..2 * matches)).await;
                last_fault = faults.next();
            }
            let fault = async {
                if let Some(fault) = last_fault {
                    fault.run(&sandbox).await;
                }
            };
            let crash = async {
                sleep(Duration::from_millis(rng.random_range(0..1000))).await;
                bot.kill().await;
            };
            tokio::join!(fault, crash);
            log += &bot.log();
            // A request that landed after the jump would find its token expired.
            let has_landed = async || (!sandbox.has_requests_in_flight()).then_some(());
            eventually("the dead bot's requests", has_landed).await;
            sandbox.advance(Duration::from_secs(*OUTAGE_SECONDS.choose(rng).unwrap()));
            bot = Process::spawn(&mut hexroutes);
        }
        until_moves(&sandbox, matches).await;
        sandbox.set_chaos(None);
        sandbox.now()
    };
    let calm_since = play::during(&mut pairs, &mut clubs, crashes).await;
    pairs.extend(clubs.iter_mut().flat_map(|club| club.pairs.drain(..)));

    let pool = database.pool();
    let stored = stored::all(&pool).await;
    let audit = Audit::of(&pairs, &stored).await;
    let mut tournaments = 0;
    for club in &clubs {
        tournaments += club.audit(&stored).await;
    }
    bot.kill().await;
    log += &bot.log();
    assert!(audit.failures.is_empty(), "{}", audit.failures.join("\n"));
    assert_eq!(audit.voids_in_discord_outages, 0);
    let moves = pairs.iter().flat_map(|pair| &pair.moves);
    let confirmed_in_trouble = moves
        .filter(|sent| sent.is_confirmed() && sent.interaction.id.created() < calm_since)
        .count();
    assert!(
        confirmed_in_trouble >= matches * kills,
        "only {confirmed_in_trouble} moves were confirmed"
    );
    let rated = ratings::audit(&pool, &stored).await;
    assert!(rated > 0, "no match was rated");
    assert!(!log.contains("ERROR") && !log.contains("panicked"), "{log}");
    assert_eq!(sandbox.violations(), []);
    let counters = sandbox.counters();
    println!(
        "{kills} kills, {} failed requests and {} resumes; {} matches, {rated} of them rated; {tournaments} tournaments; {} of {} moves confirmed, {confirmed_in_trouble} of them between crashes",
        counters.faults_injected,
        counters.resumes,
        stored.len(),
        audit.confirmed_moves,
        audit.sent_moves,
    );
}

/// Everyone plays in four channels at once, so that their matches can end together.
fn seat_players(
    sandbox: &Sandbox,
    database: &Database,
    channels: usize,
    rng: &mut StdRng,
) -> Vec<Pair> {
    let (guild, pool) = (sandbox.add_guild("Harbour"), database.pool());
    sandbox.add_forum(guild, "ideas");
    sandbox.add_voice_channel(guild, "deck");
    let people: Vec<_> = (0..channels / 2 + 3)
        .map(|_| sandbox.add_member(guild, "Captain"))
        .collect();
    let pair = |number: usize| {
        let players = [number / 2, number / 2 + 1 + number % 2].map(|index| people[index]);
        let style = Style {
            pace: PACES[number % PACES.len()],
            rated: !number.is_multiple_of(4),
            thinking_ms: 20..500,
            resigns: 0.02,
            absence: Absence::Never,
        };
        Pair::new(
            Duel::new(sandbox, guild, players),
            style,
            pool.clone(),
            rng.random(),
        )
    };
    (0..channels).map(pair).collect()
}

/// One for each format, with more players in a larger run.
fn found_clubs(sandbox: &Sandbox, database: &Database, matches: usize) -> Vec<Club> {
    let guild = sandbox.add_guild("Club");
    let club = |(format, pace, players): (&str, _, usize)| {
        let style = Style {
            pace,
            rated: true,
            thinking_ms: 20..500,
            resigns: 0.0,
            absence: Absence::Never,
        };
        let options = vec![("format", format.into()), ("size", 7.into())];
        Club::new(
            (sandbox, guild),
            players + matches / 40,
            options,
            style,
            database.pool(),
        )
    };
    [
        ("swiss", "30s", 4),
        ("knockout", "10m", 3),
        ("league", "1h", 3),
    ]
    .map(club)
    .into()
}

/// Measures a bot's life in confirmed moves, so that a slow machine gets as far as a fast one.
async fn until_moves(sandbox: &Sandbox, count: usize) {
    let mut activity = sandbox.activity();
    let mut next_move = async || {
        while let Some(seen) = activity.recv().await {
            if seen.change != Change::Deleted && is_confirmation(&seen.message.content) {
                return;
            }
        }
    };
    for _ in 0..count {
        timeout(TIMEOUT, next_move())
            .await
            .expect("play should go on");
    }
}

//! Plays full matches against the real binary, on two shards and with no restart, under a random
//! network fault every few seconds. It fails on a lost move, a wrongful void or forfeit, or a shard
//! that does not answer within 15 s of the network's return.
//!
//! `cargo bench --bench soak [-- --seconds N --seed N]`, on PostgreSQL if `TEST_DATABASE_URL` is set.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed run")]

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/database.rs"]
mod database;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/duel.rs"]
mod duel;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/play/mod.rs"]
mod play;
mod probes;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/process.rs"]
mod process;
#[path = "../../tests/support/program.rs"]
mod program;
mod report;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use futures_util::future::join_all;
use hexroutes_sandbox::{Actor, Chaos, GuildId, Options, Sandbox};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

use database::Database;
use duel::Duel;
use play::audit::Audit;
use play::faults::NetworkFault;
use play::players::{Absence, Pair, Style};
use play::{faults, stored};
use process::Process;
use report::{Recovery, Report};

const SHARDS: u32 = 2;
/// Longer than the fastest turn.
const LONGEST_FAULT: Duration = Duration::from_secs(12);
/// One outage of Discord's lasts long enough for three voids each, after this many other faults.
const LONG_OUTAGE: (usize, Duration) = (16, Duration::from_secs(80));
/// The matches that each shard has on at any time.
const PAIRS: [(&str, Absence); 7] = [
    ("10s", Absence::Never),
    ("10s", Absence::Sometimes),
    ("10s", Absence::AfterOpening),
    ("20s", Absence::Sometimes),
    ("30s", Absence::Never),
    ("10m", Absence::Never),
    ("1h", Absence::Never),
];

#[derive(Parser)]
struct Arguments {
    /// How long the faults keep coming. The matches that are on are then played out
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u64).range(60..=86_400))]
    seconds: u64,
    /// Repeats the faults of an earlier run
    #[arg(long)]
    seed: Option<u64>,
    /// Prints each fault as it ends, and the bot's log
    #[arg(long)]
    verbose: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main]
async fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let seed = arguments
        .seed
        .unwrap_or_else(|| rand::random_range(0..1_000_000));
    println!("{} s of faults with seed {seed}", arguments.seconds);
    let rng = &mut StdRng::seed_from_u64(seed);
    let options = Options {
        shards: SHARDS,
        null_cosmetics: true,
        lean: true,
        ..Options::default()
    };
    let sandbox = Sandbox::start(options).await.unwrap();
    let database = Database::new().await;
    let guilds =
        Vec::from_iter((0..SHARDS).map(|shard| sandbox.add_guild_on_shard("Harbour", shard)));
    let mut pairs = seat_players(&sandbox, &database, &guilds, rng);
    let bystanders = Vec::from_iter(guilds.iter().map(|&guild| {
        sandbox.actor(
            sandbox.add_member(guild, "Cat"),
            sandbox.add_voice_channel(guild, "deck"),
        )
    }));
    let mut bot = Process::spawn(&mut program::hexroutes(&sandbox, &database));
    bot.until_healthy().await;

    let mut slowest_health = Duration::ZERO;
    let trouble = async {
        tokio::select! {
            recoveries = cause_faults(&sandbox, &bystanders, &arguments, rng) => recoveries,
            never = probes::time_health(&bot, &mut slowest_health) => match never {},
        }
    };
    let recoveries = play::during(&mut pairs, &mut [], trouble).await;
    let audit = Audit::of(&pairs, &stored::all(&database.pool()).await).await;
    bot.kill().await;
    if arguments.verbose {
        println!("{}", bot.log());
    }

    let report = Report {
        sandbox,
        pairs,
        audit,
        recoveries,
        slowest_health,
        log: bot.log(),
    };
    report.print();
    let failures = report.failures();
    if failures.is_empty() {
        println!("Passed.");
        ExitCode::SUCCESS
    } else {
        println!("Failed:\n{}", failures.join("\n"));
        ExitCode::FAILURE
    }
}

fn seat_players(
    sandbox: &Sandbox,
    database: &Database,
    guilds: &[GuildId],
    rng: &mut StdRng,
) -> Vec<Pair> {
    let (pool, mut pairs) = (database.pool(), Vec::new());
    for &guild in guilds {
        sandbox.add_forum(guild, "ideas");
        for (pace, absence) in PAIRS {
            let players = ["Ann", "Bob"].map(|name| sandbox.add_member(guild, name));
            let style = Style {
                pace,
                rated: true,
                thinking_ms: 300..2000,
                resigns: 0.0,
                absence,
            };
            let duel = Duel::new(sandbox, guild, players);
            pairs.push(Pair::new(duel, style, pool.clone(), rng.random()));
        }
    }
    pairs
}

/// Each fault waits until every shard has answered after the last, or it could hide a silent one.
async fn cause_faults(
    sandbox: &Sandbox,
    bystanders: &[Actor],
    arguments: &Arguments,
    rng: &mut StdRng,
) -> Vec<Recovery> {
    let (started, mut recoveries) = (Instant::now(), Vec::new());
    sandbox.set_chaos(Some(Chaos::seeded(rng.random())));
    let mut random = faults::random(rng.random(), SHARDS, LONGEST_FAULT);
    let mut opening = Vec::from_iter(random.by_ref().take(LONG_OUTAGE.0));
    opening.push(NetworkFault::DiscordOutage(LONG_OUTAGE.1));
    for fault in opening.into_iter().chain(random) {
        sleep(Duration::from_millis(rng.random_range(1000..5000))).await;
        if started.elapsed().as_secs() >= arguments.seconds {
            break;
        }
        let began = sandbox.now().unix_ms();
        fault.run(sandbox).await;
        let silences = join_all(bystanders.iter().map(probes::time_to_answer)).await;
        if arguments.verbose {
            println!("{began} {fault:?}: shards answered after {silences:.1?}");
        }
        let silence = silences.into_iter().max().unwrap();
        recoveries.push(Recovery { fault, silence });
    }
    sandbox.set_chaos(None);
    recoveries
}

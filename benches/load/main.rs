//! Plays 200 moves a second against the release binary, through the sandbox, and reports latency,
//! CPU time, memory and requests. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench --bench load [-- SCENARIO... --against BINARY]`, on PostgreSQL if `TEST_DATABASE_URL` is set.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed run")]

mod daily;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/database.rs"]
mod database;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/duel.rs"]
mod duel;
mod greedy;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/page.rs"]
mod page;
#[allow(dead_code, reason = "shared with the crash test")]
#[path = "../../tests/support/play/mod.rs"]
mod play;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/process.rs"]
mod process;
#[path = "../../tests/support/program.rs"]
mod program;
mod site;
mod table;
mod template;
mod tournament;
mod traffic;
mod usage;
mod web;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Parser, ValueEnum};
use tokio::time::sleep;

use greedy::Greedy;
use process::Process;
use site::Site;
use traffic::Traffic;

const IDLE_SPAN: Duration = Duration::from_secs(15);
const COMPUTER_GAMES: usize = 50;
const WARM_UP_SECONDS: u32 = 2;

#[derive(Parser)]
struct Arguments {
    #[arg(default_values = ["base", "large", "computer", "greedy", "tournament", "web", "daily"])]
    scenarios: Vec<Scenario>,
    /// How long the moves keep coming
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=600))]
    seconds: u32,
    /// Moves a second. The targets are for the default, which a debug build cannot keep up with
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=200))]
    rate: u32,
    /// Another build of hexroutes, to run each scenario on too and compare with
    #[arg(long, value_name = "BINARY")]
    against: Option<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Scenario {
    /// 10,000 live matches
    Base,
    /// 100,000 live matches, and the same bot idle
    Large,
    /// The base, with 50 games against the strongest computer besides
    Computer,
    /// The base with chat, run twice: without and with one person asking for the costliest things
    Greedy,
    /// A Swiss of 64 at ten seconds a turn, under Discord's default limits, and pairing 256
    Tournament,
    /// 2,000 open web boards, run twice: at Discord's default limit, and with every board drawn
    Web,
    /// Boards at the default limit, without and with 10,000 daily puzzles to post
    Daily,
}

/// What a scenario cost the bot.
#[derive(Clone, Copy)]
struct Cost {
    cpu_a_move: Duration,
    peak_megabytes: f64,
    requests_a_turn: f64,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments = Arguments::parse();
    let ours = Path::new(env!("CARGO_BIN_EXE_hexroutes"));
    // The bot runs in a folder of its own.
    let other = arguments
        .against
        .as_ref()
        .map(|path| path.canonicalize().expect("the other binary"));
    let mut base_cost = None;
    for &scenario in &arguments.scenarios {
        if scenario == Scenario::Tournament {
            tournament::time_pairing();
            tournament::run().await;
            continue;
        }
        if scenario == Scenario::Web {
            for chat_rate in [50, site::RATE_LIMIT] {
                web::run(ours, arguments.seconds, arguments.rate, chat_rate).await;
            }
            continue;
        }
        if scenario == Scenario::Daily {
            daily::run(ours, arguments.seconds).await;
            continue;
        }
        if scenario == Scenario::Greedy {
            for binary in [ours].into_iter().chain(other.as_deref()) {
                run_greedy(binary, &arguments).await;
            }
            continue;
        }
        let cost = run(scenario, ours, &arguments).await;
        match (scenario, base_cost) {
            (Scenario::Base, _) => base_cost = Some(cost.cpu_a_move),
            (Scenario::Large, Some(base)) => {
                let ratio = cost.cpu_a_move.div_duration_f64(base);
                println!("  a move costs {ratio:.2} times as much as with 10,000 (target: 1.5)");
            }
            _ => {}
        }
        if let Some(other) = &other {
            compare(cost, run(scenario, other, &arguments).await);
        }
    }
}

fn compare(ours: Cost, other: Cost) {
    let cpu = ours.cpu_a_move.div_duration_f64(other.cpu_a_move);
    let memory = ours.peak_megabytes / other.peak_megabytes;
    let requests = ours.requests_a_turn / other.requests_a_turn;
    println!("This build against the other:");
    println!("  CPU a move: {cpu:.2} times (target: 1.2)");
    println!("  peak memory: {memory:.2} times (target: 1)");
    println!("  rate-limited requests a turn: {requests:.3} times (target: 1)");
}

async fn run_greedy(binary: &Path, arguments: &Arguments) {
    let &Arguments { seconds, rate, .. } = arguments;
    println!(
        "{}: 10000 live matches with chat, for twice {seconds} s",
        binary.display()
    );
    let site = Site::build(10_000, 0).await;
    let _bot = site.start_bot(binary).await;
    let slow_tables = site.fill().await;
    let greedy = Greedy::prepare(&site).await;
    let traffic = Traffic::seat(&site, slow_tables, site.chatters()).await;
    // So that the first of the two is not slowed by anything that happens only once.
    traffic.run(WARM_UP_SECONDS, rate).await;
    let mut without = traffic.run(seconds, rate).await;
    let (mut with, (asked, drawn)) = tokio::join!(traffic.run(seconds, rate), greedy.run(seconds));
    println!("  the greedy person asked {asked} times, and got {drawn} pictures and animations");
    for (name, tally) in [("without", &mut without), ("with", &mut with)] {
        let (shown, failed) = (spread(&mut tally.shown), tally.failed);
        println!("  others' boards {name} them: {shown}; {failed} moves failed");
    }
    let ratio = percentile(&with.shown, 99).div_duration_f64(percentile(&without.shown, 99));
    println!("  at the 99th percentile they are {ratio:.2} times as slow (target: 2)");
    println!(
        "  breaches of Discord's rules: {}",
        site.sandbox.violations().len()
    );
}

async fn run(scenario: Scenario, binary: &Path, arguments: &Arguments) -> Cost {
    let &Arguments { seconds, rate, .. } = arguments;
    let (live, computer_games) = match scenario {
        Scenario::Large => (100_000, 0),
        Scenario::Computer => (10_000, COMPUTER_GAMES),
        _ => (10_000, 0),
    };
    println!(
        "{}: {live} live matches and {computer_games} computer games, for {seconds} s",
        binary.display()
    );
    let site = Site::build(live, computer_games).await;
    let mut bot = site.start_bot(binary).await;
    let slow_tables = site.fill().await;
    if scenario == Scenario::Large {
        println!(
            "  idle: {:.2}% of a core (target: 1%)",
            idle_share(&bot).await
        );
    }
    let traffic = Traffic::seat(&site, slow_tables, Vec::new()).await;

    let (cpu, requests) = (
        usage::cpu_time(&bot),
        site.sandbox.counters().global_requests,
    );
    let mut tally = traffic.run(seconds, rate).await;
    let cpu = usage::cpu_time(&bot) - cpu;
    let requests = site.sandbox.counters().global_requests - requests;
    let cost = Cost {
        cpu_a_move: cpu / tally.answered.len() as u32,
        peak_megabytes: usage::peak_megabytes(&bot),
        requests_a_turn: requests as f64 / tally.turns as f64,
    };
    println!(
        "  {} moves in {} turns, and {} that failed; {} matches ended and were replaced",
        tally.answered.len(),
        tally.turns,
        tally.failed,
        tally.ended
    );
    println!(
        "  answered: {} (target: 99% within 100 ms)",
        spread(&mut tally.answered)
    );
    println!(
        "  shown: {} (target: 99% within 250 ms)",
        spread(&mut tally.shown)
    );
    println!("  peak memory: {:.0} MB (target: 200)", cost.peak_megabytes);
    if computer_games > 0 {
        let replies = &mut tally.computer_replies;
        println!(
            "  {} replies by the computer: {}",
            replies.len(),
            spread(replies)
        );
    } else {
        let (cpu, each) = (cost.cpu_a_move, cost.requests_a_turn);
        println!("  CPU a move: {cpu:.2?}");
        println!("  rate-limited requests a turn, new matches included: {each:.3} (target: 1.1)");
    }
    assert_eq!(site.sandbox.violations(), []);

    if scenario == Scenario::Large {
        site.end_speed_matches().await;
        bot.kill().await;
        bot = site.start_bot(binary).await;
        sleep(IDLE_SPAN / 3).await;
        println!(
            "  idle, checking boards after a restart: {:.2}% of a core",
            idle_share(&bot).await
        );
    }
    cost
}

async fn idle_share(bot: &Process) -> f64 {
    let before = usage::cpu_time(bot);
    sleep(IDLE_SPAN).await;
    100.0 * (usage::cpu_time(bot) - before).div_duration_f64(IDLE_SPAN)
}

fn percentile(sorted: &[Duration], percent: usize) -> Duration {
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

fn spread(times: &mut [Duration]) -> String {
    times.sort();
    let [median, most, all] = [50, 99, 100].map(|percent| percentile(times, percent));
    format!("half within {median:.1?}, 99% within {most:.1?}, all within {all:.1?}")
}

//! Plays 200 moves a second against the release binary, through the sandbox, and reports latency,
//! CPU time, memory and requests. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench --bench load [-- SCENARIO...]`, on PostgreSQL if `TEST_DATABASE_URL` is set.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed run")]

#[path = "../../crates/render/benches/render/baseline.rs"]
mod baseline;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/database.rs"]
mod database;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/duel.rs"]
mod duel;
mod harbour;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/process.rs"]
mod process;
#[path = "../../tests/support/program.rs"]
mod program;
mod table;
mod traffic;
mod usage;

use std::hint::black_box;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use hexroutes::game::Record;
use tokio::time::sleep;

use harbour::Harbour;
use process::Process;
use traffic::Traffic;

const IDLE_SPAN: Duration = Duration::from_secs(15);
const COMPUTER_GAMES: usize = 50;

#[derive(Parser)]
struct Arguments {
    #[arg(default_values = ["base", "large", "computer"])]
    scenarios: Vec<Scenario>,
    /// How long the moves keep coming
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=600))]
    seconds: u32,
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
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments = Arguments::parse();
    let mut base_cost = None;
    for scenario in arguments.scenarios {
        let cost = run(scenario, arguments.seconds).await;
        match (scenario, base_cost) {
            (Scenario::Base, _) => base_cost = Some(cost),
            (Scenario::Large, Some(base)) => {
                let ratio = cost.div_duration_f64(base);
                println!("  a move costs {ratio:.2} times as much as with 10,000 (target: 1.5)");
            }
            _ => {}
        }
    }
}

/// Returns the bot's CPU time for one move.
async fn run(scenario: Scenario, seconds: u32) -> Duration {
    let (live, computer_games) = match scenario {
        Scenario::Base => (10_000, 0),
        Scenario::Large => (100_000, 0),
        Scenario::Computer => (10_000, COMPUTER_GAMES),
    };
    println!("{live} live matches and {computer_games} computer games, for {seconds} s");
    let harbour = Harbour::build(live, computer_games).await;
    let mut bot = harbour.start_bot().await;
    let slow_tables = harbour.fill().await;
    if scenario == Scenario::Large {
        println!(
            "  idle: {:.2}% of a core (target: 1%)",
            idle_share(&bot).await
        );
    }
    let plain_board = time_baseline();
    let traffic = Traffic::seat(&harbour, slow_tables).await;

    let (cpu, requests) = (
        usage::cpu_time(&bot),
        harbour.sandbox.counters().global_requests,
    );
    let mut tally = traffic.run(seconds).await;
    let cpu = usage::cpu_time(&bot) - cpu;
    let requests = harbour.sandbox.counters().global_requests - requests;
    let cost = cpu / tally.answered.len() as u32;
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
    println!(
        "  peak memory: {:.0} MB (target: 200)",
        usage::peak_megabytes(&bot)
    );
    if computer_games > 0 {
        let replies = &mut tally.computer_replies;
        println!(
            "  {} replies by the computer: {}",
            replies.len(),
            spread(replies)
        );
    } else {
        println!("  CPU a move: {cost:.2?} (target: under the plain board's {plain_board:.2?})");
        let each = requests as f64 / tally.turns as f64;
        println!("  rate-limited requests a turn, new matches included: {each:.3} (target: 1.1)");
    }
    assert_eq!(harbour.sandbox.violations(), []);

    if scenario == Scenario::Large {
        harbour.end_speed_matches().await;
        bot.kill().await;
        bot = harbour.start_bot().await;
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

/// The render benchmark's plain way to draw its board of 50 pieces: the median of 101 runs.
fn time_baseline() -> Duration {
    let game: Record = include_str!("../../crates/render/benches/render/game.txt")
        .parse()
        .unwrap();
    let pieces = |record: &Record| (record.setup().size.cells() - record.position().empty()).len();
    let mut records = (0..game.steps().len()).map(|steps| game.truncated(steps));
    let crowded = records.find(|record| pieces(record) >= 50).unwrap();
    let baseline = baseline::Baseline::default();
    let mut times = [(); 101].map(|()| {
        let started = Instant::now();
        black_box(baseline.png(crowded.position()));
        started.elapsed()
    });
    times.sort();
    times[times.len() / 2]
}

fn spread(times: &mut [Duration]) -> String {
    times.sort();
    let [median, most, all] =
        [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
    format!("half within {median:.1?}, 99% within {most:.1?}, all within {all:.1?}")
}

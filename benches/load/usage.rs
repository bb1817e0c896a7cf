//! What the kernel has counted for the bot's process.

use std::time::Duration;

use crate::process::Process;

/// Linux reports in hundredths of a second, whatever its own tick.
const TICK: Duration = Duration::from_millis(10);

fn read(bot: &Process, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", bot.id())).unwrap()
}

/// User and system time, of all threads.
pub fn cpu_time(bot: &Process) -> Duration {
    let stat = read(bot, "stat");
    let after_name = stat.rsplit_once(") ").unwrap().1.split(' ');
    after_name
        .skip(11)
        .take(2)
        .map(|ticks| TICK * ticks.parse().unwrap())
        .sum()
}

/// The most that was ever resident.
pub fn peak_megabytes(bot: &Process) -> f64 {
    let status = read(bot, "status");
    let kibibytes = status
        .split_once("VmHWM:")
        .unwrap()
        .1
        .split_whitespace()
        .next();
    kibibytes.unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

//! Timing how soon the bot answers a command, and `/health`.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use hexroutes_sandbox::Actor;
use tokio::time::sleep;

use crate::process::{Process, TIMEOUT};

const INTERVAL: Duration = Duration::from_millis(200);

/// Sends commands until one is answered, and returns how long that took.
pub async fn time_to_answer(bystander: &Actor) -> Duration {
    let (started, mut sent) = (Instant::now(), Vec::new());
    loop {
        sent.push((started.elapsed(), bystander.command("record", &[]).unwrap()));
        sleep(INTERVAL).await;
        let answered = sent
            .iter()
            .filter_map(|(at, command)| Some(*at + command.peek()?.latency));
        if let Some(first) = answered.min() {
            return first;
        }
        assert!(started.elapsed() < TIMEOUT, "a shard never answered again");
    }
}

/// Keeps asking for `/health`, whose status may be either, and notes its slowest response.
pub async fn time_health(bot: &Process, slowest: &mut Duration) -> Infallible {
    loop {
        let asked = Instant::now();
        bot.get("/health").await;
        *slowest = asked.elapsed().max(*slowest);
        sleep(5 * INTERVAL).await;
    }
}

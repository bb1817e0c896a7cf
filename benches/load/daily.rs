//! Boards at Discord's default limit, without and with 10,000 daily puzzles falling due at once.

use std::path::Path;

use crate::site::Site;
use crate::traffic::Traffic;
use crate::{WARM_UP_SECONDS, spread};

/// Four fifths of what the default limit allows.
const MOVES_A_SECOND: u32 = 30;

pub async fn run(binary: &Path, seconds: u32) {
    println!("{MOVES_A_SECOND} moves a second at 50 requests a second, for twice {seconds} s");
    let site = Site::build(10_100, 0).await;
    let mut command = site.command(binary);
    command.env("DISCORD_RATE_LIMIT", "50");
    let _bot = site.start(command).await;
    let tables = site.fill().await;
    let traffic = Traffic::seat(&site, tables, Vec::new()).await;
    traffic.run(WARM_UP_SECONDS, MOVES_A_SECOND).await;
    let mut without = traffic.run(seconds, MOVES_A_SECOND).await;
    // Each slow match's channel stands for a server of its own.
    let order = sqlx::query(
        r#"INSERT INTO daily_posts (server_id, channel_id, schedule, last_day, shard_key, due_at)
           SELECT channel_id, channel_id, '{"zone":"UTC","hour":0,"language":"en-US","day_shift":0}', 0, 0, 0
           FROM views JOIN matches ON id = match_id WHERE is_speed = 0 LIMIT 10000
           ON CONFLICT DO NOTHING"#,
    );
    let ordered = order.execute(&site.pool).await.unwrap().rows_affected();
    let mut with = traffic.run(seconds, MOVES_A_SECOND).await;
    let posted =
        sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM daily_posts WHERE last_day > 0");
    println!(
        "  {} of {ordered} posts went out",
        posted.fetch_one(&site.pool).await.unwrap()
    );
    for (name, tally) in [("without", &mut without), ("with", &mut with)] {
        println!(
            "  boards {name} them: {}; {} moves failed",
            spread(&mut tally.shown),
            tally.failed
        );
    }
    assert_eq!(site.sandbox.violations(), []);
}

//! Two thousand open web boards, on which moves are played to a fixed schedule.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use futures_util::future::join_all;
use hexroutes_sandbox::Actor;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, interval_at, sleep_until, timeout};

use crate::page::{self, Page};
use crate::site::Site;
use crate::{spread, usage};

const MATCHES: usize = 1000;
/// As a page that is in sight does.
const PING_SPACING: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// A match's next move is due at this time.
type Order = mpsc::UnboundedSender<Instant>;

struct Played {
    table: usize,
    /// From when the move was due until the rival's socket had it. `None` if it never did.
    took: Option<Duration>,
    is_over: bool,
}

/// `chat_rate` is how many requests a second the bot may send to Discord meanwhile.
pub async fn run(binary: &Path, seconds: u32, rate: u32, chat_rate: u32) {
    println!(
        "{} sockets and {rate} moves a second, with {chat_rate} requests a second for chat",
        2 * MATCHES
    );
    let site = Site::build(10_000, 0).await;
    let mut command = site.command(binary);
    page::with_web_board(&mut command).env("DISCORD_RATE_LIMIT", chat_rate.to_string());
    let bot = site.start(command).await;
    let (address, tables) = (page::web_address(&bot).await, site.fill().await);
    let (results, mut played) = mpsc::unbounded_channel();
    let mut seats = JoinSet::new();
    let mut orders: Vec<Order> = Vec::new();
    for table in &tables[..MATCHES] {
        let pages = join_all(
            table
                .duel
                .players
                .iter()
                .map(|player| open(player, &address)),
        )
        .await;
        let (order, due) = mpsc::unbounded_channel();
        seats.spawn(sit_at(orders.len(), pages, due, results.clone()));
        orders.push(order);
    }

    let (start, cpu) = (Instant::now(), usage::cpu_time(&bot));
    let mut waiting: VecDeque<usize> = (0..orders.len()).collect();
    let mut all = Vec::new();
    for number in 0..seconds * rate {
        let due = start + Duration::from_secs(1) * number / rate;
        sleep_until(due).await;
        while let Ok(result) = played.try_recv() {
            let Played {
                table,
                took,
                is_over,
            } = result;
            waiting.extend((took.is_some() && !is_over).then_some(table));
            all.push(took);
        }
        orders[waiting.pop_front().expect("a match to move in")]
            .send(due)
            .unwrap();
    }
    while all.len() < (seconds * rate) as usize {
        all.push(played.recv().await.unwrap().took);
    }
    let mut times: Vec<Duration> = all.iter().copied().flatten().collect();
    println!(
        "  {} moves, and {} that failed",
        times.len(),
        all.len() - times.len()
    );
    println!(
        "  at the rival's socket: {} (target: 99% within 50 ms)",
        spread(&mut times)
    );
    println!(
        "  peak memory: {:.0} MB (target: 250)",
        usage::peak_megabytes(&bot)
    );
    println!(
        "  CPU a move: {:.2?}",
        (usage::cpu_time(&bot) - cpu) / all.len() as u32
    );
    let behind = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM views WHERE is_behind = 1");
    println!(
        "  boards in chat that are behind at the end: {}",
        behind.fetch_one(&site.pool).await.unwrap()
    );
    assert_eq!(site.sandbox.violations(), []);
    seats.shutdown().await;
}

async fn open(player: &Actor, address: &str) -> Page {
    let board = player
        .command("board", &[])
        .unwrap()
        .message()
        .await
        .unwrap();
    Page::open(
        address,
        &page::ask_for_link(player, &board, "Open board").await,
    )
    .await
}

/// Keeps a match's two pages open, and plays a move whenever one is due.
async fn sit_at(
    table: usize,
    mut pages: Vec<Page>,
    mut orders: mpsc::UnboundedReceiver<Instant>,
    results: mpsc::UnboundedSender<Played>,
) {
    let [first, second] = &mut pages[..] else {
        unreachable!("a match has two players");
    };
    let mut pings = interval_at(
        Instant::now() + PING_SPACING.mul_f64(rand::random()),
        PING_SPACING,
    );
    loop {
        tokio::select! {
            _ = first.next() => {}
            _ = second.next() => {}
            _ = pings.tick() => drop(tokio::join!(first.ping(true), second.ping(true))),
            due = orders.recv() => {
                let Some(due) = due else { return };
                let took = timeout(LONGEST_WAIT, play(first, second, due)).await.ok().flatten();
                let is_over = first.screen["record"].is_string();
                results.send(Played { table, took, is_over }).ok();
            }
        }
    }
}

async fn play(first: &mut Page, second: &mut Page, due: Instant) -> Option<Duration> {
    let (mover, rival) = match first.screen["isOwnTurn"] == true {
        true => (first, second),
        false => (second, first),
    };
    let steps = mover.screen["board"]["steps"].as_u64();
    let request =
        mover.acting(json!({ "type": "move", "cells": random_cells(&mover.screen["choice"]) }));
    let arrival = async {
        rival
            .until(|screen| screen["board"]["steps"].as_u64() > steps)
            .await;
        Ok(due.elapsed())
    };
    let outcome = tokio::try_join!(mover.ask(request), arrival);
    Some(
        outcome
            .inspect_err(|cause| println!("  a move failed: {cause}"))
            .ok()?
            .1,
    )
}

fn random_cells(choice: &Value) -> Vec<&Value> {
    let (list, rng) = (
        |name: &str| choice[name].as_array().unwrap(),
        &mut rand::rng(),
    );
    let first = list("cells").choose(rng).unwrap();
    let others: Vec<&Value> = list("blockades")
        .iter()
        .filter(|&cell| cell != first)
        .collect();
    let second = others
        .choose(rng)
        .filter(|_| !list("alone").contains(first));
    [first].into_iter().chain(second.copied()).collect()
}

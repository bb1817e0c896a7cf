//! SIGTERM.

use std::time::Duration;

use hexroutes_sandbox::{Effect, Fault, RouteKind};
use tokio::time::timeout;

use crate::process::{Process, eventually};
use crate::site::*;

/// Sends a move, and returns when its board has met with `effect`.
async fn strike_next_board(site: &Site, effect: Effect) -> crate::duel::Duel {
    let duel = site.begin().await;
    site.sandbox
        .inject(Fault::new(effect).on(RouteKind::CreateMessage));
    duel.try_move(&duel.record().await);
    let is_struck = async || (site.sandbox.pending_faults() == 0).then_some(());
    eventually("the board to be sent", is_struck).await;
    duel
}

#[tokio::test]
async fn work_in_flight_is_finished() {
    let site = Site::new().await;
    let bot = site.start().await;
    let duel = strike_next_board(&site, Effect::Delay(Duration::from_secs(2))).await;
    bot.stop().await;
    assert_eq!(duel.boards().len(), 2);
    let owed = "SELECT COUNT(*) FROM views WHERE is_behind = 1";
    assert_eq!(site.database.number(owed).await, 0);
}

#[tokio::test]
async fn a_hung_discord_does_not_hold_up_the_exit() {
    let site = Site::new().await;
    let bot = site.start().await;
    let duel = strike_next_board(&site, Effect::Hang).await;
    site.sandbox.black_hole();
    timeout(Duration::from_secs(10), bot.stop()).await.unwrap();
    let _bot = site.start().await;
    duel.until_told("set sail").await;
}

#[tokio::test]
async fn a_bot_that_is_still_starting_stops_too() {
    let site = Site::on_sqlite().await;
    site.sandbox.inject(Fault::new(Effect::Hang));
    let bot = Process::spawn(&mut site.hexroutes());
    let has_asked = async || (site.sandbox.pending_faults() == 0).then_some(());
    eventually("the first request", has_asked).await;
    bot.stop().await;
    assert_eq!(site.sandbox.counters().requests, 1);
}

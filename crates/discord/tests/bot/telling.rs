//! Whoever must act is told once, in the way that they chose, and settled messages say so.

use hexroutes_sandbox::Actor;

use crate::assert_says;
use crate::table::*;

fn inbox(table: &Table, actor: &Actor) -> Actor {
    actor.in_channel(table.sandbox.dm(actor.user))
}

async fn choose_alerts(actor: &Actor, alerts: &str) {
    answer(actor.command("settings", &[("alerts", alerts.into())])).await;
}

#[tokio::test]
async fn an_alert_by_dm_shows_the_board_and_opens_its_pad() {
    let table = Table::new().await;
    table.begin(&[]).await;
    choose_alerts(&table.bob, "dm").await;
    let board = table.turn(&table.ann, "a4").await;
    let bob = inbox(&table, &table.bob);
    let alert = bob.sees(|_| true).await.unwrap();
    assert_says!(
        alert.content,
        message!("turn-set-sail", cell = "a4"),
        message!("alert-your-turn")
    );
    assert_eq!(alert.files.len(), 1);
    assert_eq!(alert.button("Move"), board.button("Move"));
    let pad = shown(bob.press(&alert, "Move")).await;
    assert!(pad.buttons().count() > 1, "{}", pad.content);
}

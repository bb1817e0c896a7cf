//! Pings, warnings and quiet hours.

use crate::assert_says;
use crate::table::*;

/// Moves the clock to the next 21:30 UTC, and makes Bob's quiet hours 22:00 to 08:00.
pub async fn evening(table: &Table) {
    let since_midnight = table.sandbox.now().unix_ms() / 1000 % 86_400;
    table
        .wait(SECOND * ((86_400 + 77_400 - since_midnight) % 86_400) as u32)
        .await;
    let hours = [
        ("quiet_from", 22.into()),
        ("quiet_until", 8.into()),
        ("timezone", "UTC".into()),
    ];
    assert_says!(
        private(table.bob.command("settings", &hours)).await,
        message!("settings-quiet", start = "22:00", end = "08:00")
    );
}

#[tokio::test]
async fn a_turn_has_one_ping_and_one_warning() {
    let mut table = Table::new().await;
    assert_eq!(table.begin(&[]).await.pinged, [table.ann.user]);
    table.wait(19 * HOUR).await;
    assert_eq!(table.pings_of(table.ann.user), 1);
    table.wait(HOUR).await;
    assert_eq!(table.pings_of(table.ann.user), 2);

    table.stop_bot().await;
    table.sandbox.advance(DAY);
    table.start_bot().await;
    table.wait(23 * HOUR).await;
    assert_says!(table.board().content, message!("news-outage"));
    assert_eq!(
        table.pings_of(table.ann.user),
        2,
        "a restart brings no more"
    );
}

#[tokio::test]
async fn alerts_can_be_silenced_or_sent_by_dm() {
    let table = Table::new().await;
    answer(
        table
            .ann
            .command("settings", &[("alerts", "silence".into())]),
    )
    .await;
    table.begin(&[]).await;
    answer(table.bob.command("settings", &[("alerts", "dm".into())])).await;
    table.wait(20 * HOUR).await;
    assert_eq!(table.turn(&table.ann, "a4").await.pinged, []);
    let inbox = table.bob.in_channel(table.sandbox.dm(table.bob.user));
    assert_says!(
        inbox.sees(|_| true).await.unwrap().content,
        message!("alert-your-turn"),
        table.board().id.to_string()
    );

    let pings = table.pings_of(table.bob.user);
    table.sandbox.close_dms(table.bob.user);
    table.turn(&table.bob, "d1").await;
    table.turn(&table.ann, "b4 g7").await;
    table.settle().await;
    assert_eq!(
        (
            table.pings_of(table.ann.user),
            table.pings_of(table.bob.user)
        ),
        (0, pings + 1)
    );
}

#[tokio::test]
async fn an_hours_clock_stands_still_overnight_and_the_ping_waits() {
    let table = Table::new().await;
    evening(&table).await;
    table.begin(&[("pace", "1h".into())]).await;
    answer(table.bob.command("settings", &[("quiet_from", 8.into())])).await;
    table.wait(40 * MINUTE).await;
    let pings = table.pings_of(table.bob.user);
    assert_says!(
        table.turn(&table.ann, "a4").await.content,
        message!("prompt-clock-quiet")
    );
    table.wait(9 * HOUR + 45 * MINUTE).await;
    assert_eq!(table.pings_of(table.bob.user), pings);
    table.wait(10 * MINUTE).await;
    assert_eq!(table.pings_of(table.bob.user), pings + 1);
    table.wait(50 * MINUTE).await;
    assert_eq!(table.record().await.steps().len(), 1);
    assert_says!(
        table.time_out(6 * MINUTE).await.content,
        message!("turn-void")
    );
}

#[tokio::test]
async fn a_warning_comes_before_quiet_hours_begin() {
    let table = Table::new().await;
    evening(&table).await;
    table.begin(&[]).await;
    // At 06:30, which would put the warning at 01:42.
    table.wait(9 * HOUR).await;
    table.turn(&table.ann, "a4").await;
    let is_warned = || table.ann.transcript().says(message!("alert-running-out"));
    table.wait(14 * HOUR + 45 * MINUTE).await;
    assert!(!is_warned());
    table.wait(30 * MINUTE).await;
    assert!(is_warned());
}

#[tokio::test]
async fn quiet_hours_are_checked_and_zones_suggested() {
    let table = Table::new().await;
    let choices = answer(table.ann.autocomplete("settings", "timezone", "sao p", &[]))
        .await
        .choices;
    assert_says!(
        choices[0].name,
        message!("settings-zone-choice", zone = "America/Sao_Paulo")
    );
    let common = answer(
        table
            .ann
            .autocomplete("settings", "timezone", "Seattle", &[]),
    )
    .await;
    assert_says!(
        common.choices[0].name,
        message!("settings-zone-choice", zone = "America/Los_Angeles")
    );
    let set = |until: i32, zone: &str| {
        private(table.ann.command(
            "settings",
            &[
                ("quiet_from", 21.into()),
                ("quiet_until", until.into()),
                ("timezone", zone.into()),
            ],
        ))
    };
    assert_says!(
        set(8, "Lisbon").await,
        message!("settings-quiet-too-long", hours = 11)
    );
    assert_says!(set(7, "@everyone").await, message!("settings-unknown-zone"));
    assert_says!(
        private(table.ann.command("settings", &[("quiet_from", 21.into())])).await,
        message!("settings-quiet-incomplete")
    );
    assert_says!(
        set(7, "lisbon").await,
        message!(
            "settings-quiet",
            start = "21:00",
            end = "07:00",
            zone = "Europe/Lisbon"
        )
    );
}

#[tokio::test]
async fn a_challenge_made_at_night_pings_in_the_morning() {
    let table = Table::new().await;
    evening(&table).await;
    table.wait(HOUR).await;
    table.challenge(&[]).await;
    table.wait(9 * HOUR).await;
    assert_eq!(table.pings_of(table.bob.user), 0);
    table.wait(HOUR).await;
    assert_eq!(table.pings_of(table.bob.user), 1);
    assert_says!(table.ann.transcript(), message!("alert-challenged"));
}

//! Whoever must act is told once, in the way that they chose.

use hexroutes_sandbox::{Actor, ChannelId, Effect, Fault, Message, Permissions, RouteKind};

use crate::alerts::evening;
use crate::assert_says;
use crate::table::*;

fn inbox(table: &Table, actor: &Actor) -> Actor {
    actor.in_channel(table.sandbox.dm(actor.user))
}

async fn choose_alerts(actor: &Actor, alerts: &str) {
    answer(actor.command("settings", &[("alerts", alerts.into())])).await;
}

fn the_only_dm(table: &Table, actor: &Actor) -> Message {
    let mut received = inbox(table, actor).messages();
    assert_eq!(received.len(), 1, "{received:?}");
    received.remove(0)
}

/// Begins a match in a thread, with one turn played, and returns the thread's parent.
async fn begin_in_thread(table: &mut Table) -> ChannelId {
    let parent = table.ann.channel;
    table.go_to(table.sandbox.add_thread(parent, "match"));
    table.begin(&[]).await;
    table.play(&["a4"]).await;
    table.settle().await;
    parent
}

#[tokio::test]
async fn an_alert_by_dm_shows_the_board_and_takes_a_move() {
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
    let preview = shown(bob.press(&pad, "d1")).await;
    table.next_board(|| bob.press(&preview, "Confirm")).await;
    assert_eq!(table.record().await.steps().len(), 2);
}

#[tokio::test]
async fn a_ready_check_comes_by_dm_to_whoever_chose_that() {
    for pace in ["30s", "10m"] {
        let table = Table::new().await;
        choose_alerts(&table.ann, "dm").await;
        let invitation = table.challenge(&[("pace", pace.into())]).await;
        answer(table.bob.press(&invitation, "Accept")).await;
        table.settle().await;
        let check = table.board();
        assert_eq!(check.pinged, [table.bob.user]);
        assert_says!(
            the_only_dm(&table, &table.ann).content,
            message!("alert-ready"),
            check.id.to_string()
        );
    }
}

#[tokio::test]
async fn the_loser_is_told_of_a_win_played_before_the_last_board_was_confirmed() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&RACE[..11]).await;
    let slow_reply = Fault::new(Effect::DelayResponse(2 * SECOND));
    (table.sandbox).inject(slow_reply.on(RouteKind::CreateMessage));
    table.turn(&table.bob, RACE[11]).await;
    let last = table.turn(&table.ann, RACE[12]).await;
    assert_eq!(last.pinged, [table.bob.user]);
}

#[tokio::test]
async fn a_result_comes_by_dm_to_a_player_and_to_a_follower() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let board = table.play(&["a4"]).await;
    let panel = shown(table.spectator.press(&board, "Watch")).await;
    answer(table.spectator.press(&panel, "Follow")).await;
    for actor in [&table.ann, &table.bob, &table.spectator] {
        choose_alerts(actor, "dm").await;
    }
    let last = table.next_board(|| table.bob.command("resign", &[])).await;
    table.settle().await;
    assert_eq!(last.pinged, []);
    assert_eq!(table.pings_of(table.spectator.user), 0);
    let result = the_only_dm(&table, &table.ann);
    assert_says!(
        result.content,
        message!("alert-over"),
        message!("ending-resigned")
    );
    assert_eq!(result.files.len(), 1);
    assert_says!(
        the_only_dm(&table, &table.spectator).content,
        message!("alert-followers"),
        message!("ending-resigned")
    );
    assert!(inbox(&table, &table.bob).messages().is_empty());
}

#[tokio::test]
async fn a_result_in_quiet_hours_is_told_afterwards_even_across_a_restart() {
    let mut table = Table::new().await;
    evening(&table).await;
    let hours = [
        ("quiet_from", 22.into()),
        ("quiet_until", 6.into()),
        ("timezone", "UTC".into()),
    ];
    answer(table.spectator.command("settings", &hours)).await;
    let board = table.begin(&[]).await;
    let panel = shown(table.spectator.press(&board, "Watch")).await;
    answer(table.spectator.press(&panel, "Follow")).await;
    table.wait(HOUR).await;
    let before = table.pings_of(table.bob.user);
    table.next_board(|| table.ann.command("resign", &[])).await;
    table.settle().await;
    table.stop_bot().await;
    table.start_bot().await;

    // At 05:30, 06:30, 08:30 and a day later.
    for (hours, pings) in [(7, [0, 0]), (1, [0, 1]), (2, [1, 1]), (24, [1, 1])] {
        table.wait(hours * HOUR).await;
        let of_bob = table.pings_of(table.bob.user) - before;
        assert_eq!([of_bob, table.pings_of(table.spectator.user)], pings);
    }
    assert_says!(table.ann.transcript(), message!("alert-over"));
}

#[tokio::test]
async fn a_takeback_request_follows_the_rivals_settings() {
    let table = Table::new().await;
    evening(&table).await;
    table.begin(&[]).await;
    table.play(&["a4", "d1"]).await;
    choose_alerts(&table.bob, "dm").await;
    table.wait(HOUR).await;
    assert_eq!(table.ask_takeback(&table.ann).await.pinged, []);
    table.wait(9 * HOUR).await;
    assert!(inbox(&table, &table.bob).messages().is_empty());
    table.wait(HOUR).await;
    assert_says!(
        the_only_dm(&table, &table.bob).content,
        message!("alert-takeback", undoes_reply = true)
    );
}

#[tokio::test]
async fn an_alert_that_stopped_being_true_overnight_is_dropped() {
    let table = Table::new().await;
    evening(&table).await;
    table.begin(&[]).await;
    table.play(&["a4", "d1"]).await;
    table.wait(HOUR).await;
    table.ask_takeback(&table.ann).await;
    table.turn(&table.ann, "b4 g7").await;
    table.wait(10 * HOUR).await;
    let transcript = table.ann.transcript();
    assert!(!transcript.says(message!("alert-takeback")));
    assert_says!(transcript, message!("alert-your-turn"));
}

#[tokio::test]
async fn a_deleted_thread_is_announced_in_its_channel_or_by_dm() {
    let mut table = Table::new().await;
    let parent = begin_in_thread(&mut table).await;
    choose_alerts(&table.bob, "dm").await;
    table.sandbox.delete_channel(table.ann.channel);
    table.go_to(parent);
    let is_news = |message: &Message| message.content.says(message!("alert-channel-gone"));
    let told = table.ann.sees(is_news).await.unwrap();
    assert_eq!(told.pinged, [table.ann.user]);
    inbox(&table, &table.bob).sees(is_news).await.unwrap();

    table.wait(7 * DAY + MINUTE).await;
    assert_eq!(table.pings_of(table.ann.user), 2);
    for reader in [&table.ann, &inbox(&table, &table.bob)] {
        assert_says!(
            reader.transcript(),
            message!("alert-over-no-link"),
            message!("ending-channel-unavailable")
        );
    }
}

#[tokio::test]
async fn with_no_channel_left_players_get_a_dm_unless_they_chose_silence() {
    let mut table = Table::new().await;
    let parent = begin_in_thread(&mut table).await;
    choose_alerts(&table.bob, "silence").await;
    table.sandbox.delete_channel(parent);
    let told = inbox(&table, &table.ann).sees(|_| true).await.unwrap();
    assert_says!(told.content, message!("alert-channel-gone"));
    assert!(told.button("Move").is_none());
    table.settle().await;
    assert!(inbox(&table, &table.bob).messages().is_empty());
}

#[tokio::test]
async fn a_pause_is_announced_once_however_often_resuming_fails() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let (channel, bot) = (table.ann.channel, table.sandbox.bot_id());
    table.sandbox.deny(channel, bot, Permissions::SEND_MESSAGES);
    answer(type_move(&table.ann, "a4")).await;
    for _ in 0..2 {
        table.wait(HOUR).await;
        answer(inbox(&table, &table.ann).command("resume", &[])).await;
    }
    table.settle().await;
    assert_says!(
        the_only_dm(&table, &table.bob).content,
        message!("alert-paused"),
        message!("pause-lacks-permissions")
    );
}

#[tokio::test]
async fn a_win_that_a_pause_runs_into_is_told_to_both() {
    let table = Table::new().await;
    table.begin(&[("chance", false.into())]).await;
    table
        .play(&["a7", "a1", "b7 g7", "b1 a2", "c7 f7", "c1 b2", "d7 e7"])
        .await;
    table.sandbox.delete_channel(table.ann.channel);
    inbox(&table, &table.ann).sees(|_| true).await.unwrap();
    table.wait(7 * DAY + MINUTE).await;
    for actor in [&table.ann, &table.bob] {
        let told = inbox(&table, actor).transcript();
        assert_says!(told, message!("ending-claimed"));
    }
}

#[tokio::test]
async fn nobody_is_sent_to_a_deleted_thread() {
    let mut table = Table::new().await;
    let parent = table.ann.channel;
    let invitation = table.challenge(&[("thread", true.into())]).await;
    answer(table.bob.press(&invitation, "Accept")).await;
    table.settle().await;
    table.go_to(table.sandbox.threads(parent)[0].id);
    let panel = shown(table.spectator.press(&table.board(), "Watch")).await;
    answer(table.spectator.press(&panel, "Follow")).await;
    table.sandbox.delete_channel(table.ann.channel);
    table.go_to(parent);
    let is_news = |message: &Message| message.content.says(message!("alert-channel-gone"));
    table.ann.sees(is_news).await.unwrap();
    assert_says!(
        private(type_move(&table.ann, "a4")).await,
        message!("refusal-own-match-paused")
    );
    let invitation = table.sandbox.refresh(&invitation).unwrap();
    assert_says!(
        private(table.spectator.press(&invitation, "Watch")).await,
        message!("watch-paused")
    );

    table.wait(7 * DAY + MINUTE).await;
    assert_eq!(table.pings_of(table.spectator.user), 1);
    assert_says!(table.ann.transcript(), message!("alert-followers-no-link"));
}

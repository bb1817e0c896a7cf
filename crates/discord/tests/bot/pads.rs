//! Playing with no keyboard.

use hexroutes_sandbox::{Actor, Effect, Fault, Message, RouteKind};

use crate::assert_says;
use crate::table::*;

/// Taps keys that are separated by spaces, and returns the pad as it then stands.
pub async fn tap(table: &Table, actor: &Actor, pad: &Message, keys: &str) -> Message {
    let mut pad = pad.clone();
    for key in keys.split(' ') {
        answer(actor.press(&pad, key)).await;
        pad = table.sandbox.refresh(&pad).unwrap();
    }
    pad
}

pub fn labels(pad: &Message) -> Vec<String> {
    pad.buttons().map(|button| button.label.clone()).collect()
}

#[tokio::test]
async fn the_speed_pad_plays_on_the_completing_tap_and_never_moves() {
    let table = Table::new().await;
    let first = table
        .begin(&[("pace", "30s".into()), ("size", 11.into())])
        .await;
    assert_eq!(
        labels(&first)[..23].join(" "),
        "a b c d e f g h i j k 1 2 3 4 5 6 7 8 9 10 11 Clear"
    );
    assert_ne!(
        first.button("a").unwrap().style,
        first.button("1").unwrap().style
    );
    assert_says!(
        tap(&table, &table.ann, &first, "c 4").await.content,
        message!("illegal-not-home", cell = "c4"),
        message!("pad-refused-for", player = mention(&table.ann))
    );
    tap(&table, &table.ann, &first, "a 4").await;
    let second = table.board_after(&first).await;
    assert!(
        answer(table.ann.press(&second, "a"))
            .await
            .message
            .is_none()
    );
    tap(&table, &table.bob, &second, "d 1").await;

    let third = table.board_after(&second).await;
    let half = tap(&table, &table.ann, &third, "b 3 Clear b 4 k").await;
    assert_says!(half.content, "Fleet `b4` · Blockade `k_`");
    let mut requests = table.sandbox.requests().into_iter();
    let answered = requests.rfind(|request| request.route == Some(RouteKind::Callback));
    let update = &answered.unwrap().payload.unwrap()["data"];
    assert!(update["content"].is_string() && update["attachments"].is_null());
    assert_eq!(half.files.len(), 1, "a tap keeps the picture");
    tap(&table, &table.ann, &third, "11").await;
    let fourth = table.board_after(&third).await;
    assert_says!(
        fourth.content,
        message!("turn-sailed-and-blockaded", cell = "b4", blockade = "k11")
    );
    assert!(fourth.id == first.id && labels(&fourth) == labels(&first));
}

#[tokio::test]
async fn taps_count_in_the_order_that_they_were_made() {
    let table = Table::new().await;
    table.begin(&[("pace", "30s".into())]).await;
    let board = table.play(&["a4", "d1"]).await;
    let taps = ["b", "4", "e", "7"].map(|key| table.ann.held().press(&board, key).unwrap());
    for index in [3, 0, 2, 1] {
        taps[index].deliver();
        taps[index].answer().await.unwrap();
    }
    assert_says!(
        table.board_after(&board).await.content,
        message!("turn-sailed-and-blockaded", cell = "b4", blockade = "e7")
    );
}

#[tokio::test]
async fn half_a_move_does_not_outlive_its_turn() {
    let table = Table::new().await;
    table.begin(&[("pace", "30s".into())]).await;
    let board = table.play(&["a4", "d1"]).await;
    tap(&table, &table.ann, &board, "b 4 e").await;
    table.time_out(30 * SECOND).await;
    let next = table.turn(&table.bob, "d2 g7").await;
    assert!(answer(table.ann.press(&board, "7")).await.message.is_none());
    assert_says!(
        tap(&table, &table.ann, &next, "7").await.content,
        "Fleet `__` · Blockade `__`"
    );
}

#[tokio::test]
async fn size_thirteen_has_menus() {
    let table = Table::new().await;
    let board = table
        .begin(&[("pace", "30s".into()), ("size", 13.into())])
        .await;
    answer(table.ann.pick(&board, "Letter", &["a"])).await;
    answer(table.ann.pick(&board, "Number", &["13"])).await;
    assert_says!(
        table.board_after(&board).await.content,
        message!("turn-set-sail", cell = "a13")
    );
}

#[tokio::test]
async fn the_private_pad_previews_and_waits_for_confirm() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let board = table.play(&["a3", "e1", "b3 d4", "e2 b4"]).await;
    let pad = shown(table.ann.press(&board, "Move")).await;
    assert!(pad.button("Confirm").unwrap().disabled);
    let preview = tap(&table, &table.ann, &pad, "c3 g 7 g 6").await;
    assert_says!(preview.content, "Fleet `c3` · Blockade `g6`");
    assert_says!(preview.files[0].alt.clone().unwrap(), "g6");
    assert_eq!(table.record().await.steps().len(), 6);

    let choice = tap(&table, &table.ann, &preview, "Confirm").await;
    assert_says!(
        choice.content,
        message!("card-winds"),
        message!("notice-choice-due", choice = "fleet")
    );
    let chosen = tap(&table, &table.ann, &choice, "d3").await;
    assert!(
        tap(&table, &table.ann, &chosen, "Confirm")
            .await
            .rows
            .is_empty()
    );
    assert!(
        table
            .record()
            .await
            .to_string()
            .ends_with("fleet c3,blockade g6,card winds,fleet d3")
    );
    assert_says!(
        private(table.ann.press(&preview, "Confirm")).await,
        message!("refusal-stale")
    );
}

#[tokio::test]
async fn a_slow_response_to_a_tap_does_not_bring_back_a_finished_pad() {
    for delay in [Effect::Delay, Effect::DelayResponse] {
        let mut table = Table::new().await;
        table.begin(&[]).await;
        let board = table.play(&["a3", "e1"]).await;
        let pad = shown(table.ann.press(&board, "Move")).await;
        let pad = tap(&table, &table.ann, &pad, "b3 g 7").await;
        let slow = Fault::new(delay(SECOND));
        table.sandbox.inject(slow.on(RouteKind::Callback));
        table.ann.press(&pad, "f").unwrap();
        while table.sandbox.pending_faults() > 0 {
            tokio::time::sleep(SECOND / 100).await;
        }
        tap(&table, &table.ann, &pad, "g 6 Confirm").await;
        // Stopping lets every handler finish.
        table.stop_bot().await;
        let played = table.sandbox.refresh(&pad).unwrap();
        assert!(played.rows.is_empty(), "{}", played.content);
    }
}

#[tokio::test]
async fn a_board_posted_afresh_still_shows_half_a_move_and_the_rival_cannot_force_one() {
    let table = Table::new().await;
    table.begin(&[("pace", "30s".into())]).await;
    let board = table.play(&["a4", "d1"]).await;
    table.settle().await;
    tap(&table, &table.ann, &board, "b 4").await;
    assert_says!(
        private(table.bob.command("resume", &[])).await,
        message!("refusal-not-paused")
    );
    assert_says!(
        table
            .next_board(|| table.ann.command("resume", &[]))
            .await
            .content,
        "Fleet `b4`"
    );
}

fn enabled(pad: &Message) -> String {
    let keys = pad.buttons().filter(|button| !button.disabled);
    Vec::from_iter(keys.map(|button| button.label.as_str())).join(" ")
}

#[tokio::test]
async fn the_private_pad_offers_only_what_can_be_played_and_takes_five_presses() {
    let table = Table::new().await;
    table.begin(&[("chance", false.into())]).await;
    let board = table.play(&["a4", "d1", "b4 d3", "d2 a5"]).await;
    let pad = shown(table.ann.press(&board, "Move")).await;
    assert_eq!(enabled(&pad), "a3 b3 b5 c3 c4");
    let pad = tap(&table, &table.ann, &pad, "c4").await;
    assert_eq!(enabled(&pad), "a b c d e f g Clear");
    let pad = tap(&table, &table.ann, &pad, "d").await;
    assert_eq!(enabled(&pad), "a b c d e f g 4 5 6 7 Clear");
    tap(&table, &table.ann, &pad, "5 Confirm").await;
    assert_says!(
        table.board_after(&board).await.content,
        message!("turn-sailed-and-blockaded", cell = "c4", blockade = "d5")
    );
}

#[tokio::test]
async fn more_cells_than_fit_as_keys_come_in_a_menu() {
    let table = Table::new().await;
    table
        .begin(&[("size", 13.into()), ("chance", false.into())])
        .await;
    let mut turns = vec!["a7".to_owned(), "a1".to_owned()];
    for column in 'b'..='k' {
        turns.extend([
            format!("{column}7 {column}13"),
            format!("{column}1 {column}12"),
        ]);
    }
    let board = table
        .play(&Vec::from_iter(turns.iter().map(String::as_str)))
        .await;
    let mut pad = shown(table.ann.press(&board, "Move")).await;
    for (menu, pick) in [("a6 to l7", "l7"), ("Letter", "m"), ("Number", "13")] {
        answer(table.ann.pick(&pad, menu, &[pick])).await;
        pad = table.sandbox.refresh(&pad).unwrap();
    }
    tap(&table, &table.ann, &pad, "Confirm").await;
    assert_says!(
        table.board_after(&board).await.content,
        message!("turn-sailed-and-blockaded", cell = "l7", blockade = "m13")
    );
}

#[tokio::test]
async fn a_private_pad_with_letters_for_its_fleet_cell_still_works() {
    let table = Table::new().await;
    let board = table.begin(&[]).await;
    let mut pad = shown(table.ann.press(&board, "Move")).await;
    let hexroutes_sandbox::Component::Button(key) = &mut pad.rows[0][0] else {
        panic!("the pad starts with a button");
    };
    let id = key.custom_id.take().unwrap();
    key.custom_id = Some(id.replace(r#"{"cell":[0,0]}"#, r#"{"column":0}"#));
    let pad = tap(&table, &table.ann, &pad, "a1").await;
    assert_says!(pad.content, "Fleet `a_`");
    tap(&table, &table.ann, &pad, "4 Confirm").await;
    assert_says!(
        table.board_after(&board).await.content,
        message!("turn-set-sail", cell = "a4")
    );
}

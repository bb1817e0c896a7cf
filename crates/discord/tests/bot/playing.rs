//! A match from the challenge to each kind of end.

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn a_match_is_won_by_route() {
    let table = Table::new().await;
    let first = table.begin(&[]).await;
    assert_says!(
        first.content,
        message!(
            "prompt-side",
            company = message!("company-blueberry"),
            course = message!("course-blueberry")
        ),
        your_turn(),
        message!("prompt-clock", time = "1 day"),
        ":f>"
    );
    assert_eq!(first.files[0].dimensions, Some((1100, 700)));
    assert!(first.origin.is_none() && first.files[0].alt.is_some());

    let middle = table.play(&RACE[..4]).await;
    assert_says!(
        middle.content,
        message!("turn-sailed-and-blockaded", cell = "a2", blockade = "g1"),
        message!("progress-needs", count = 5)
    );
    let last = table.play(&RACE[4..]).await;
    assert_says!(
        last.content,
        message!(
            "ending-route",
            winner = format!("🔵 {}", mention(&table.ann))
        )
    );
    assert_eq!(last.pinged, [table.bob.user]);
    assert_eq!(
        table
            .ann
            .messages()
            .iter()
            .filter(|message| is_board(message))
            .count(),
        RACE.len() + 1
    );
    assert_eq!(table.record().await.steps().len(), 23);
    assert_says!(
        private(type_move(&table.bob, "b5 c5")).await,
        message!("refusal-no-match-here")
    );
}

#[tokio::test]
async fn a_match_is_won_by_stranding() {
    let table = Table::new().await;
    table.begin(&[("chance", false.into())]).await;
    let last = table.play(&["a3", "a1", "b3 b1", "a2 f5", "c3 b2"]).await;
    assert_says!(
        last.content,
        message!("ending-stranded", loser = mention(&table.bob))
    );
}

#[tokio::test]
async fn a_refusal_is_private_says_why_and_keeps_the_turn() {
    let table = Table::new().await;
    table.begin(&[]).await;
    assert_says!(
        private(type_move(&table.ann, "fleet a4 blockade e7")).await,
        message!("advice-first-turn", example = "`/move fleet a6`")
    );
    assert_says!(
        private(type_move(&table.ann, "c4")).await,
        message!("illegal-not-home"),
        message!("home-blueberry", last = "a7")
    );
    table.play(&["a4", "d1", "b4 d2", "e1 c4"]).await;
    let before = table.record().await;
    for (typed, reason) in [
        (
            "c4 e7",
            "c4 is blockaded. Your fleet can go to a3, b3, c3, a5 or b5.",
        ),
        ("f6 e7", "f6 is not next to your fleet."),
        (
            "b5 d1",
            "d1 already holds a fleet piece. A blockade needs an empty cell.",
        ),
        ("b5", "Where does your blockade go?"),
        ("blockade e7", "Where does your fleet piece go?"),
        ("b5 b5", "the blockade needs another cell"),
        ("b5 e7 f7", "one cell too many"),
        ("fleet b5 fleet e7", "two fleet pieces"),
        ("sink c4", "Only the Privateers card"),
        ("z4 e7", "columns are a to g"),
        ("b0 e7", "rows are 1 to 7"),
        ("@everyone `help`", "couldn't read that as a move"),
    ] {
        assert_says!(private(type_move(&table.ann, typed)).await, reason);
    }
    assert_says!(
        private(type_move(&table.bob, "e2 a1")).await,
        message!("refusal-not-your-turn", player = mention(&table.ann))
    );
    assert_says!(
        private(type_move(&table.spectator, "b5 a1")).await,
        message!("refusal-not-a-player")
    );
    assert_eq!(table.record().await, before);
    assert_says!(
        table
            .turn(&table.ann, "Blockade E7, Fleet B5.")
            .await
            .content,
        message!("turn-sailed-and-blockaded", cell = "b5", blockade = "e7")
    );
}

#[tokio::test]
async fn a_late_turn_is_void_and_three_forfeit() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a4", "d1"]).await;
    let voided = table.time_out(DAY).await;
    assert_says!(voided.content, message!("turn-void"), turn_of(&table.bob));
    table.turn(&table.bob, "d2 g7").await;
    assert_says!(
        table.time_out(DAY).await.content,
        message!("void-last-warning")
    );
    table.turn(&table.bob, "d3 g6").await;
    assert_says!(
        table.time_out(DAY).await.content,
        message!(
            "ending-voids",
            winner = format!("🟥 {}", mention(&table.bob))
        )
    );
}

#[tokio::test]
async fn a_match_that_both_ignore_is_abandoned() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a4", "d1"]).await;
    for _ in 0..4 {
        assert_says!(table.time_out(DAY).await.content, your_turn());
    }
    assert_says!(
        table.time_out(DAY).await.content,
        message!("ending-no-result", begun = true)
    );
}

#[tokio::test]
async fn a_player_who_never_placed_a_piece_does_not_lose() {
    let table = Table::new().await;
    table.begin(&[]).await;
    for typed in ["d1", "d2 g7"] {
        table.time_out(DAY).await;
        table.turn(&table.bob, typed).await;
    }
    assert_says!(
        table.time_out(DAY).await.content,
        message!("ending-no-result", begun = true)
    );
}

#[tokio::test]
async fn a_player_can_resign_from_a_dm() {
    let table = Table::new().await;
    table.begin(&[]).await;
    assert_says!(
        private(table.spectator.command("resign", &[])).await,
        message!("refusal-not-a-player")
    );
    let bob = table.bob.in_channel(table.sandbox.dm(table.bob.user));
    let choices = answer(bob.autocomplete("resign", "match", "", &[]))
        .await
        .choices;
    assert_says!(choices[0].name, message!("status-their-turn"), "#games");
    let named = choices[0].value.as_str().unwrap();
    let last = table
        .next_board(|| bob.command("resign", &[("match", named.into())]))
        .await;
    assert_says!(
        last.content,
        message!("ending-resigned", loser = mention(&table.bob))
    );
}

#[tokio::test]
async fn the_board_comes_privately_as_a_picture_or_as_text() {
    let table = Table::new().await;
    assert_says!(
        private(table.ann.command("board", &[])).await,
        message!("refusal-no-match-here")
    );
    table.begin(&[("size", 13.into())]).await;
    table.play(&["a4", "d1", "b4 m13"]).await;
    let picture = shown(table.spectator.command("board", &[])).await;
    assert_eq!(picture.files[0].name, "board.png");
    for text in [
        shown(table.spectator.press(&picture, "Text board")).await,
        shown(table.spectator.command("board", &[("text", true.into())])).await,
    ] {
        assert!(text.files.is_empty());
        assert_says!(text.content, "m13", "```");
    }
}

#[tokio::test]
async fn a_move_sent_twice_is_played_once() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let board = table.play(&["a4", "d1", "b4 g7", "d2 g6"]).await;
    let twice = [
        type_move(&table.ann, "c3 g5").unwrap(),
        type_move(&table.ann, "c3 g5").unwrap(),
    ];
    twice[0].deliver();
    for sent in twice {
        assert!(sent.answer().await.unwrap().is_ephemeral());
    }
    table.board_after(&board).await;
    assert!(
        table
            .record()
            .await
            .to_string()
            .ends_with("blockade g6,fleet c3,blockade g5,card winds")
    );
}

#[tokio::test]
async fn a_control_used_wrongly_changes_nothing() {
    let mut table = Table::new().await;
    let first = table.begin(&[]).await;
    assert_says!(
        private(table.spectator.press(&first, "Move")).await,
        message!("refusal-not-a-player")
    );
    assert_says!(
        private(table.bob.press(&first, "Move")).await,
        message!("refusal-not-your-turn")
    );
    let current = table.play(&["a4", "d1"]).await;
    table.settle().await;
    assert_says!(
        private(table.ann.press(&first, "Move")).await,
        message!("refusal-stale"),
        current.id.to_string()
    );

    table.stop_bot().await;
    table.start_bot().await;
    assert!(
        shown(table.ann.press(&current, "Move"))
            .await
            .button("Confirm")
            .is_some()
    );
    table.next_board(|| table.bob.command("resign", &[])).await;
    assert_says!(
        private(table.ann.press(&current, "Move")).await,
        message!("refusal-over")
    );
    assert_eq!(table.record().await.steps().len(), 2);
}

//! `/explore`, and learning from a review.

use hexroutes_game::Step;

use crate::puzzles::tap_in;
use crate::table::*;

/// Redington's last turn ignores the gap at e4, which Blueberry then fills.
const BLUNDER: &str = "7 blueberry plain,fleet a4,fleet a1,fleet b4,blockade g4,fleet b1,\
    blockade a7,fleet c4,blockade f4,fleet c1,blockade b7,fleet d4,blockade g7,fleet d1,blockade c7,\
    fleet e4,blockade a6";

fn turn(fleet: &str, blockade: &str) -> [Step; 2] {
    [
        Step::Fleet(fleet.parse().unwrap()),
        Step::Blockade(blockade.parse().unwrap()),
    ]
}

#[tokio::test]
async fn a_game_can_be_explored_taken_back_and_posted() {
    let table = Table::new().await;
    let ann = &table.ann;
    let explore = |turn: i64| {
        ann.command(
            "explore",
            &[("record", BLUNDER.into()), ("turn", turn.into())],
        )
    };
    assert!(private(explore(10)).await.contains("only 9 turns"));
    let mut board = shown(explore(2)).await;
    board = shown(ann.press(&board, "Forward")).await;
    assert!(alt(&board).contains("Blueberry blockades: g4"));
    board = tap_in(ann, board, &turn("a2", "c4")).await;
    board = tap_in(ann, board, &turn("b5", "d5")).await;
    assert!(board.button("Forward").unwrap().disabled);
    let before = board.clone();
    board = shown(ann.press(&board, "Take back")).await;
    assert!(alt(&board).contains("Redington blockades: c4") && !alt(&board).contains("d5"));
    if let Ok(twice) = ann.press(&before, "Take back") {
        board = twice.message().await.unwrap();
        assert!(alt(&board).contains("Redington blockades: c4"));
    }
    board = shown(ann.press(&board, "Hint")).await;
    assert!(board.content.contains("I would play"));
    assert!(table.spectator.messages().is_empty());
    let posted = ann
        .press(&board, "Post it")
        .unwrap()
        .message()
        .await
        .unwrap();
    assert!(!posted.is_ephemeral() && posted.pinged.is_empty());
    assert!(alt(&posted).contains("Redington blockades: c4"));
}

#[tokio::test]
async fn a_review_of_a_replay_says_why_and_lets_the_turn_be_tried_again() {
    let table = Table::new().await;
    let ann = &table.ann;
    let stepper = shown(ann.command(
        "replay",
        &[("record", BLUNDER.into()), ("steps", true.into())],
    ))
    .await;
    let review = shown(ann.press(&stepper, "Review")).await;
    let mistakes: Vec<&str> = review
        .content
        .lines()
        .filter(|line| line.starts_with("- **Turn"))
        .collect();
    assert!(!mistakes.is_empty(), "{}", review.content);
    assert!(
        mistakes
            .iter()
            .all(|line| line.contains("%. It ") || line.contains("%. After "))
    );

    let label = review.buttons().next().unwrap().label.clone();
    let both = shown(ann.press(&review, &label)).await;
    assert!(alt(&both).contains("Last played") && alt(&both).contains("Suggested"));
    let better = both.content.rsplit('`').nth(1).unwrap();
    let words: Vec<&str> = better.split(' ').collect();
    let better: Vec<Step> = words
        .chunks(2)
        .map(|step| step.join(" ").parse().unwrap())
        .collect();
    let retry = label.replace("Show", "Retry");
    let start = shown(ann.press(&both, &retry)).await;
    assert!(start.button("Take back").unwrap().disabled);
    let answered = tap_in(ann, start.clone(), &better).await;
    assert!(answered.content.contains('✅'), "{}", answered.content);
    assert_eq!(
        answered.content.matches("sail").count(),
        2,
        "the computer answers"
    );
    assert_eq!(
        shown(ann.press(&answered, "Take back")).await.content,
        start.content
    );
    assert!(
        review
            .buttons()
            .any(|button| button.label.starts_with("Retry turn"))
    );
}

#[tokio::test]
async fn exploring_a_live_match_gives_no_advice() {
    let table = Table::new().await;
    table.begin(&[("size", 7.into())]).await;
    table.play(&RACE[..8]).await;
    let record = table.record().await.to_string();
    let board = shown(
        table
            .spectator
            .command("explore", &[("record", record.into())]),
    )
    .await;
    let refusal = private(table.spectator.press(&board, "Hint")).await;
    assert!(refusal.contains("live match between people"), "{refusal}");
}

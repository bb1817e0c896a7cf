//! What a newcomer is given.

use crate::assert_says;
use crate::pads::tap;
use crate::table::*;

#[tokio::test]
async fn the_lesson_can_be_played_to_the_end_and_leads_to_a_game() {
    let table = Table::new().await;
    let help = shown(table.ann.command("help", &[])).await;
    let mut pad = shown(table.ann.press(&help, "Lesson")).await;
    for (number, keys, line) in [
        (1, "a4", "fleet a4"),
        (2, "b4 c 4", "fleet b4 blockade c4"),
        (3, "c4 d 3", "fleet c4 blockade d3"),
        (4, "d4 f 4", "fleet d4 blockade f4"),
        (5, "e4", "fleet e4"),
        (6, "g4", "fleet g4"),
        (7, "c2 c 1", "fleet c2 blockade c1"),
    ] {
        if number == 3 {
            pad = tap(&table, &table.ann, &pad, "a5 g 7").await;
            pad = tap(&table, &table.ann, &pad, "Confirm").await;
            assert_says!(pad.content, message!("lesson-heading-retry"));
        }
        assert_says!(pad.content, message!("lesson-heading", number, total = 7));
        pad = tap(&table, &table.ann, &pad, keys).await;
        pad = tap(&table, &table.ann, &pad, "Confirm").await;
        assert_says!(pad.content, format!("`/move {line}`"));
        assert!(
            pad.buttons().next().unwrap().disabled,
            "a second tap does nothing"
        );
        if number < 7 {
            pad = tap(&table, &table.ann, &pad, "Next").await;
        }
    }
    answer(table.ann.press(&pad, "Play the computer")).await;
    table.settle().await;
    let thread = table.sandbox.threads(table.ann.channel)[0].id;
    let ann = table.ann.in_channel(thread);
    assert_says!(
        ann.sees(is_board).await.unwrap().content,
        message!("player-computer", level = 1)
    );
}

#[tokio::test]
async fn the_lesson_says_when_it_goes_on_from_another_move() {
    let table = Table::new().await;
    let help = shown(table.ann.command("help", &[])).await;
    let pad = shown(table.ann.press(&help, "Lesson")).await;
    let pad = tap(&table, &table.ann, &pad, "a5").await;
    assert_says!(
        tap(&table, &table.ann, &pad, "Confirm").await.content,
        message!("lesson-other-answer", suggestion = "a4"),
        "`/move fleet a5`"
    );
}

#[tokio::test]
async fn the_rules_show_the_cards_and_mark_what_is_ours() {
    let table = Table::new().await;
    let rules = shown(table.ann.command("rules", &[])).await;
    assert_says!(
        rules.content,
        "**Goal.**",
        "🏠 at once",
        "🏠 checked as your turn starts",
        "🏠 A drawn card does not come back",
        "🏠 A choice that a card gives you gets a fresh clock",
        "Kraken",
        "José Palha"
    );
    assert!(rules.content.starts_with("-# 🏠 marks a house rule"));
    assert_eq!(rules.files[0].name, "cards.png");
}

#[tokio::test]
async fn first_turns_carry_an_example_that_is_legal() {
    let table = Table::new().await;
    let mut board = table.begin(&[("chance", false.into())]).await;
    for actor in [&table.ann, &table.bob].into_iter().cycle().take(6) {
        let example = board
            .content
            .split('`')
            .nth(1)
            .expect("an example")
            .to_owned();
        board = table.turn(actor, &example).await;
    }
    assert!(!board.content.contains("/move"), "{}", board.content);
}

//! Each card, as players meet it.

use hexroutes_game::{Card, Direction};
use hexroutes_sandbox::Message;

use crate::assert_says;
use crate::table::*;

/// Ann lands on the spot at c3, with her blockade on d3, and draws `card`.
async fn draw(card: Card, roll: Direction) -> (Table, Message) {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a3", "e1", "b3 d4", "e2 b4"]).await;
    *table.deck.card.lock().unwrap() = Some(card);
    *table.deck.roll.lock().unwrap() = Some(roll);
    let board = table.turn(&table.ann, "c3 d3").await;
    (table, board)
}

#[tokio::test]
async fn trade_winds_sails_on() {
    let (table, board) = draw(Card::Winds, Direction::East).await;
    assert_says!(
        board.content,
        message!("card-winds"),
        message!("prompt-choice", choice = "fleet"),
        "`/move d"
    );
    assert_eq!(board.pinged, []);
    assert_says!(
        private(type_move(&table.ann, "d3 g7")).await,
        message!("move-choice-is-one-cell")
    );
    assert_says!(
        table.turn(&table.ann, "d3").await.content,
        message!("turn-winds", cell = "d3"),
        turn_of(&table.bob)
    );
}

#[tokio::test]
async fn sunken_treasure_adds_a_blockade() {
    let (table, board) = draw(Card::Treasure, Direction::East).await;
    assert_says!(
        board.content,
        message!("card-treasure"),
        message!("prompt-choice", choice = "blockade")
    );
    assert_says!(
        table.turn(&table.ann, "blockade e3").await.content,
        message!("turn-treasure", cell = "e3")
    );
}

#[tokio::test]
async fn privateers_sink_a_rival_blockade() {
    let (table, board) = draw(Card::Privateers, Direction::East).await;
    assert_says!(board.content, message!("card-privateers"), "`/move b4`");
    assert_says!(
        private(type_move(&table.ann, "d4")).await,
        message!("advice-sink-cells", cells = "b4")
    );
    assert_says!(
        table.turn(&table.ann, "sink b4").await.content,
        message!("turn-privateers", cells = "b4")
    );
}

#[tokio::test]
async fn a_storm_moves_the_blockade() {
    let (table, board) = draw(Card::Storm, Direction::East).await;
    assert_says!(
        board.content,
        message!("turn-storm", roll = 2, from = "d3", to = "e3")
    );
    assert!(
        table
            .record()
            .await
            .to_string()
            .ends_with("card storm,die 2")
    );
}

#[tokio::test]
async fn a_storm_says_what_a_blockade_sank_on() {
    let (_table, board) = draw(Card::Storm, Direction::West).await;
    assert_says!(board.content, message!("turn-storm-collision", to = "c3"));
}

#[tokio::test]
async fn the_kraken_sinks_own_blockades() {
    let (_table, board) = draw(Card::Kraken, Direction::East).await;
    assert_says!(
        board.content,
        message!("turn-kraken", count = 1, cells = "d3")
    );
}

#[tokio::test]
async fn a_card_is_drawn_on_a_board_that_also_shows_the_reply() {
    let mut pictures = Vec::new();
    for is_premoved in [false, true] {
        let table = Table::new().await;
        table.begin(&[]).await;
        table.play(&["a3", "e1", "b3 d4", "e2 b4"]).await;
        *table.deck.card.lock().unwrap() = Some(Card::Kraken);
        let board = if is_premoved {
            answer(table.bob.command("premove", &[("move", "f1 a7".into())])).await;
            table.turn(&table.ann, "c3 d3").await
        } else {
            table.play(&["c3 d3", "f1 a7"]).await
        };
        assert_eq!(board.content.says(message!("card-kraken")), is_premoved);
        pictures.push(board.files[0].bytes.clone());
    }
    assert!(pictures[0] != pictures[1], "the whirlpools are missing");
}

#[tokio::test]
async fn a_card_that_does_nothing_says_why_to_its_player_and_to_the_channel() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a3", "e1", "b3 g7", "e2 b4"]).await;
    *table.deck.card.lock().unwrap() = Some(Card::Kraken);
    let before = table.board();
    assert_says!(
        private(type_move(&table.ann, "c3 g6")).await,
        message!("turn-kraken-unused", own = true)
    );
    assert_says!(
        table.board_after(&before).await.content,
        message!("turn-kraken-unused", own = false)
    );
}

#[tokio::test]
async fn a_late_choice_is_lost_but_is_no_void_turn() {
    let (table, _) = draw(Card::Treasure, Direction::East).await;
    assert_says!(
        table.time_out(DAY).await.content,
        message!("turn-choice-lost")
    );
    for typed in ["f1 a7", "g1 b7"] {
        table.turn(&table.bob, typed).await;
        assert_says!(table.time_out(DAY).await.content, your_turn());
    }
}

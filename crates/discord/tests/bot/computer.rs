//! Playing the computer.

use hexroutes_game::Direction;
use hexroutes_sandbox::{Arg, Message};

use crate::assert_says;
use crate::table::*;

async fn begin(table: &Table, options: &[(&str, Arg)]) -> Message {
    let against_the_bot = [
        ("opponent", table.sandbox.bot_id().into()),
        ("size", 7.into()),
        ("thread", false.into()),
    ];
    answer(
        table
            .ann
            .command("challenge", &[&against_the_bot, options].concat()),
    )
    .await;
    table.ann.sees(is_board).await.unwrap()
}

#[tokio::test]
async fn a_whole_game_in_a_dm_can_be_reviewed_afterwards() {
    let mut table = Table::new().await;
    table.go_to(table.sandbox.dm(table.ann.user));
    let mut board = begin(&table, &[("level", 1.into())]).await;
    while board.button("Rematch").is_none() {
        assert!(board.button("Review").is_none() && board.pinged.is_empty());
        let position = *table.record().await.position();
        let first = position.legal_steps()[0];
        let next = position.play(first).unwrap();
        let second = next
            .legal_steps()
            .pop()
            .filter(|_| next.phase() == hexroutes_game::Phase::Blockade);
        board = table
            .turn(
                &table.ann,
                &format!(
                    "{first} {}",
                    second.map(|step| step.to_string()).unwrap_or_default()
                ),
            )
            .await;
    }
    let review = shown(table.ann.press(&board, "Review")).await;
    assert_eq!(review.files[0].name, "review.png");
    let show = review
        .buttons()
        .next()
        .expect("such play has a costly turn");
    assert_says!(
        private(table.ann.press(&review, &show.label)).await,
        message!("review-better-move")
    );
    assert_says!(
        private(table.ann.command("profile", &[])).await,
        message!("profile-computer", level = 1)
    );
}

#[tokio::test]
async fn it_starts_at_once_at_speed_and_moves_first_if_the_die_says() {
    let table = Table::new().await;
    *table.deck.roll.lock().unwrap() = Some(Direction::West);
    let board = begin(&table, &[("pace", "30s".into()), ("swap", true.into())]).await;
    assert_says!(
        board.content,
        message!(
            "turn-set-sail",
            player = message!("player-computer", level = 2)
        ),
        your_turn()
    );
    let swapped = table.next_board(|| table.ann.press(&board, "Swap")).await;
    assert_says!(
        swapped.content,
        message!("news-swapped"),
        "🔵 Computer (level 2) set sail"
    );
}

#[tokio::test]
async fn hints_are_only_against_the_computer() {
    let mut table = Table::new().await;
    table.begin(&[]).await;
    assert_says!(
        private(table.ann.command("hint", &[])).await,
        message!("refusal-hint")
    );
    table.go_to_new_channel("practice");
    begin(&table, &[]).await;
    assert_says!(
        private(table.ann.command("hint", &[])).await,
        message!("hint-move")
    );
    let hint = shown(table.ann.press(&table.board(), "Hint")).await;
    assert_says!(hint.content, "`/move fleet a");
    assert_eq!(hint.files.len(), 1);
    table.next_board(|| table.ann.press(&hint, "Play it")).await;
    assert_says!(
        table
            .next_board(|| table.ann.command("takeback", &[]))
            .await
            .content,
        message!("news-took-back")
    );
    assert_eq!(table.record().await.steps().len(), 0);
}

#[tokio::test]
async fn a_hint_is_to_swap_when_the_first_piece_is_strong() {
    let mut table = Table::new().await;
    *table.deck.roll.lock().unwrap() = Some(Direction::West);
    begin(&table, &[("swap", true.into())]).await;
    // The computer would never open so greedily under the swap rule.
    table.stop_bot().await;
    let greedy = "UPDATE matches SET record = '7 redington chance,fleet f1'";
    table.database.execute(greedy).await;
    table.start_bot().await;
    let hint = shown(table.ann.command("hint", &[])).await;
    assert_says!(hint.content, message!("hint-swap"));
    let swapped = table.next_board(|| table.ann.press(&hint, "Swap")).await;
    assert_says!(swapped.content, message!("news-swapped"));
}

#[tokio::test]
async fn a_kill_during_a_search_loses_nothing() {
    let table = Table::without_bot(Default::default()).await;
    let bot = table.spawn_bot().await;
    let board = begin(&table, &[("level", 5.into()), ("chance", false.into())]).await;
    let position = *table.record().await.position();
    let step = position.legal_steps()[0];
    assert_says!(
        private(type_move(&table.ann, &step.to_string())).await,
        message!("turn-set-sail")
    );
    drop(bot);
    table.sandbox.shards_connected(0).await.unwrap();
    let _bot = table.spawn_bot().await;
    assert_says!(
        table.board_after(&board).await.content,
        "Computer (level 5) s"
    );
    assert!(table.record().await.steps().contains(&step));
}

#[tokio::test]
async fn a_game_in_a_thread_calls_its_player_there() {
    let table = Table::new().await;
    for pace in ["10s", "1d"] {
        let options = [
            ("level", 1.into()),
            ("thread", true.into()),
            ("pace", pace.into()),
        ];
        answer(table.ann.command("challenge", &options)).await;
        table.settle().await;
        let newest = table
            .sandbox
            .threads(table.ann.channel)
            .iter()
            .map(|thread| thread.id)
            .max();
        let board = table
            .ann
            .in_channel(newest.unwrap())
            .sees(is_board)
            .await
            .unwrap();
        assert_eq!(board.pinged, [table.ann.user]);
        assert_eq!(board.button("Ready").is_some(), pace == "10s");
    }
}

#[tokio::test]
async fn a_rematch_of_practice_stays_where_the_player_put_it() {
    let table = Table::new().await;
    begin(&table, &[("first", "me".into())]).await;
    let last = table.next_board(|| table.ann.command("resign", &[])).await;
    table.next_board(|| table.ann.press(&last, "Rematch")).await;
    assert!(table.sandbox.threads(table.ann.channel).is_empty());
}

#[tokio::test]
async fn slow_practice_leaves_a_shared_channel_free() {
    let table = Table::new().await;
    answer(table.spectator.command("challenge", &[("level", 1.into())])).await;
    table.settle().await;
    assert_eq!(table.sandbox.threads(table.ann.channel).len(), 1);
    let quick = [("level", 1.into()), ("pace", "2m".into())];
    answer(table.ann.command("challenge", &quick)).await;
    table.ann.sees(is_board).await.unwrap();
}

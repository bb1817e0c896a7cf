//! Dealt openings.

use hexroutes_game::{Side, Step};

use crate::assert_says;
use crate::table::*;

async fn dealt_challenge(table: &Table) -> hexroutes_sandbox::Message {
    let is_dealt =
        |message: &hexroutes_sandbox::Message| message.content.says(message!("challenge-dealt"));
    table.bob.sees(is_dealt).await.unwrap()
}

#[tokio::test]
async fn one_press_by_its_author_switches_a_challenge_and_an_older_accept_is_asked_again() {
    let table = Table::new().await;
    let free = table.challenge(&[("rated", true.into())]).await;
    assert_says!(free.content, message!("challenge-free", swap = true));
    for other in [&table.bob, &table.spectator] {
        assert_says!(
            private(other.press(&free, "Deal opening")).await,
            message!("refusal-not-yours-to-deal", player = mention(&table.ann))
        );
    }
    answer(table.ann.press(&free, "Deal opening")).await;
    let dealt = dealt_challenge(&table).await;
    assert!(dealt.id == free.id && !dealt.content.says(message!("terms-swap")));
    assert_says!(
        private(table.ann.press(&free, "Deal opening")).await,
        message!("refusal-already-dealt")
    );
    assert_says!(
        private(table.bob.press(&free, "Accept")).await,
        message!("refusal-terms-changed")
    );

    answer(table.bob.press(&dealt, "Accept")).await;
    let board = table.bob.sees(is_board).await.unwrap();
    assert_says!(
        board.content,
        message!("prompt-dealt"),
        message!("prompt-second-turn")
    );
    assert_eq!(table.record().await.steps().len(), 6);
}

#[tokio::test]
async fn a_rematch_plays_the_same_opening_with_the_roles_exchanged() {
    let table = Table::new().await;
    table.begin(&[("opening", "dealt".into())]).await;
    let first = table.record().await;
    let last = table.next_board(|| table.bob.command("resign", &[])).await;
    answer(table.ann.press(&last, "Rematch")).await;
    answer(table.bob.press(&last, "Rematch")).await;
    table.board_after(&last).await;

    let second = table.record().await;
    assert_eq!(
        [first.setup().starter, second.setup().starter],
        [Side::Blueberry, Side::Redington]
    );
    let mirrored: Vec<Step> = first.steps().iter().map(|step| step.mirrored()).collect();
    assert_eq!((second.steps(), mirrored.len()), (&mirrored[..], 6));
}

#[tokio::test]
async fn a_servers_default_gives_way_to_a_challenge_that_asks_otherwise() {
    let table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.ann.user);
    assert_says!(
        private(
            table
                .ann
                .command("admin settings", &[("opening", "dealt".into())])
        )
        .await,
        message!("admin-settings-opening", dealt = true)
    );
    for (options, is_dealt) in [
        (vec![("rated", true.into())], true),
        (vec![("opening", "free".into())], false),
        (vec![("swap", true.into())], false),
    ] {
        let invitation = table.challenge(&options).await;
        assert_eq!(
            invitation.content.says(message!("challenge-dealt")),
            is_dealt
        );
        answer(table.ann.press(&invitation, "Withdraw")).await;
        table.settle().await;
    }
}

#[tokio::test]
async fn a_rematch_that_was_switched_is_not_accepted_from_the_old_board() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let last = table.resign(&table.bob).await;
    answer(table.ann.press(&last, "Rematch")).await;
    let is_offer = |message: &hexroutes_sandbox::Message| {
        message.id > last.id && message.button("Deal opening").is_some()
    };
    let offer = table.ann.sees(is_offer).await.unwrap();
    answer(table.ann.press(&offer, "Deal opening")).await;
    assert_says!(
        private(table.bob.press(&last, "Rematch")).await,
        message!("refusal-rematch-changed")
    );
}

#[tokio::test]
async fn the_deal_is_explained_and_stays_when_the_computer_has_moved_first() {
    let table = Table::new().await;
    let options = [
        ("level", 1.into()),
        ("first", "rival".into()),
        ("opening", "dealt".into()),
        ("chance", false.into()),
        ("thread", false.into()),
    ];
    answer(table.ann.command("challenge", &options)).await;
    let board = table.ann.sees(is_board).await.unwrap();
    assert_says!(board.content, message!("prompt-dealt"));
    assert_says!(
        private(table.ann.command("takeback", &[])).await,
        message!("refusal-deal-stays")
    );
}

//! Making, taking and refusing challenges.

use hexroutes_game::{Direction, Side};
use hexroutes_sandbox::Permissions;

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn only_the_invited_can_accept_or_decline() {
    let table = Table::new().await;
    let invitation = table.challenge(&[("pace", "8h".into())]).await;
    assert_says!(invitation.content, "7 × 7 · 8 hours a turn · chance cards");
    assert_eq!(invitation.pinged, [table.bob.user]);
    assert_says!(
        private(table.spectator.press(&invitation, "Accept")).await,
        message!("refusal-not-invited")
    );
    assert_says!(
        private(table.spectator.press(&invitation, "Decline")).await,
        message!("refusal-not-invited")
    );
    assert_says!(
        private(table.ann.press(&invitation, "Accept")).await,
        message!("refusal-own-challenge")
    );
    answer(table.bob.press(&invitation, "Decline")).await;
    let closed = table
        .ann
        .sees(|message| message.content.says(message!("ending-declined")))
        .await
        .unwrap();
    assert!(closed.id == invitation.id && closed.rows.is_empty());
    table.settle().await;
    assert_says!(
        private(table.bob.press(&invitation, "Accept")).await,
        message!("refusal-gone")
    );
    assert_eq!(
        table.database.number("SELECT COUNT(*) FROM matches").await,
        0
    );
}

#[tokio::test]
async fn a_challenge_is_withdrawn_or_lapses() {
    let table = Table::new().await;
    let invitation = table.challenge(&[]).await;
    assert_says!(
        private(table.bob.press(&invitation, "Withdraw")).await,
        message!("refusal-not-the-challenger")
    );
    answer(table.ann.press(&invitation, "Withdraw")).await;
    table
        .bob
        .sees(|message| message.content.says(message!("ending-withdrawn")))
        .await
        .unwrap();

    let (quick, slow) = (
        table.challenge(&[("pace", "10m".into())]).await,
        table
            .challenge(&[
                ("pace", "1h".into()),
                ("opponent", table.spectator.user.into()),
            ])
            .await,
    );
    let has_lapsed = |invitation| {
        table
            .sandbox
            .refresh(invitation)
            .unwrap()
            .content
            .says(message!("ending-lapsed"))
    };
    table.wait(11 * MINUTE).await;
    assert!(has_lapsed(&quick) && !has_lapsed(&slow));
    table.wait(DAY).await;
    assert!(has_lapsed(&slow));
}

#[tokio::test]
async fn an_open_challenge_pressed_by_many_makes_one_match() {
    let table = Table::new().await;
    *table.deck.roll.lock().unwrap() = Some(Direction::West);
    answer(table.ann.command("challenge", &[])).await;
    let invitation = table
        .bob
        .sees(|message| message.content.says(message!("challenge-open")))
        .await
        .unwrap();
    let presses =
        [&table.bob, &table.bob, &table.spectator].map(|actor| actor.press(&invitation, "Accept"));
    let mut refusals = 0;
    for press in presses {
        refusals += usize::from(
            answer(press)
                .await
                .content()
                .says(message!("refusal-already-accepted")),
        );
    }
    table.settle().await;
    assert_eq!(refusals, 2);
    assert_eq!(
        table
            .ann
            .messages()
            .iter()
            .filter(|message| is_board(message))
            .count(),
        1
    );
    assert_eq!(table.record().await.to_string(), "11 redington chance");
}

#[tokio::test]
async fn both_pressing_rematch_makes_one_match_with_the_other_starter() {
    let table = Table::new().await;
    table
        .begin(&[("pace", "8h".into()), ("chance", false.into())])
        .await;
    let last = table.next_board(|| table.bob.command("resign", &[])).await;
    for press in [
        table.ann.press(&last, "Rematch"),
        table.bob.press(&last, "Rematch"),
    ] {
        answer(press).await;
    }
    let first = table.board_after(&last).await;
    assert_says!(first.content, turn_of(&table.bob), "8 hours");
    assert!(!table.record().await.setup().chance);
    assert_says!(
        private(table.ann.press(&last, "Rematch")).await,
        message!("refusal-rematch-begun")
    );
    assert_eq!(
        table.database.number("SELECT COUNT(*) FROM matches").await,
        2
    );
}

#[tokio::test]
async fn a_busy_channel_gives_the_next_match_a_thread() {
    let mut table = Table::new().await;
    let (early, channel) = (
        table
            .challenge(&[("opponent", table.spectator.user.into())])
            .await,
        table.ann.channel,
    );
    table.begin(&[]).await;
    let asked_for = table.challenge(&[("thread", true.into())]).await;
    answer(table.spectator.press(&early, "Accept")).await;
    answer(table.bob.press(&asked_for, "Accept")).await;
    table.settle().await;
    let threads = table.sandbox.threads(channel);
    assert_eq!(threads.len(), 2);
    assert_says!(
        table.sandbox.refresh(&early).unwrap().content,
        format!("<#{}>", early.id)
    );
    table.go_to(threads[0].id);
    table.turn(&table.ann, "a4").await;
    assert_says!(
        private(table.ann.command("challenge", &[])).await,
        message!("challenge-busy")
    );
    table.go_to(channel);
    assert_eq!(
        table.record().await.position().fleet(Side::Blueberry).len(),
        0
    );
}

#[tokio::test]
async fn a_move_typed_beside_ones_thread_is_pointed_to_it() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let cat = &table.spectator;
    answer(cat.command("challenge", &[("level", 1.into())])).await;
    table.settle().await;
    let thread = table.sandbox.threads(cat.channel)[0].id;
    assert_says!(
        private(type_move(cat, "a4")).await,
        message!("refusal-match-elsewhere", channel = format!("<#{thread}>"))
    );
    assert_says!(
        private(cat.command("resign", &[])).await,
        message!("pick-resign")
    );
}

#[tokio::test]
async fn without_thread_permissions_the_match_stays_in_the_channel() {
    let table = Table::new().await;
    table.sandbox.deny(
        table.ann.channel,
        table.sandbox.bot_id(),
        Permissions::CREATE_PUBLIC_THREADS,
    );
    table.begin(&[("thread", true.into())]).await;
    table
        .ann
        .sees(|message| {
            message.content.says(message!(
                "challenge-no-thread",
                permissions = "**Create Public Threads**"
            ))
        })
        .await
        .unwrap();
    assert_says!(
        private(table.ann.command("challenge", &[])).await,
        message!("challenge-busy-no-thread"),
        message!("permission-create-threads")
    );
}

#[tokio::test]
async fn unwanted_challenges_are_refused() {
    let table = Table::new().await;
    let challenge = |opponent: hexroutes_sandbox::UserId| {
        private(
            table
                .ann
                .command("challenge", &[("opponent", opponent.into())]),
        )
    };
    let other_bot = table.sandbox.add_other_bot("Chess");
    table.sandbox.join(table.guild, other_bot);
    assert_says!(
        challenge(table.ann.user).await,
        message!("challenge-oneself")
    );
    assert_says!(
        challenge(other_bot).await,
        message!("challenge-another-bot")
    );

    answer(
        table
            .bob
            .command("settings", &[("block", table.ann.user.into())]),
    )
    .await;
    assert_says!(
        challenge(table.bob.user).await,
        message!("challenge-unwanted")
    );
    answer(table.bob.command(
        "settings",
        &[
            ("unblock", table.ann.user.into()),
            ("challenges", false.into()),
        ],
    ))
    .await;
    assert_says!(
        challenge(table.bob.user).await,
        message!("challenge-unwanted")
    );
    answer(
        table
            .bob
            .command("settings", &[("challenges", true.into())]),
    )
    .await;

    for _ in 0..6 {
        let rival = table.sandbox.add_member(table.guild, "Dan");
        assert_says!(challenge(rival).await, message!("challenge-sent"));
    }
    assert_says!(
        challenge(table.bob.user).await,
        message!("challenge-too-often")
    );
    table.wait(MINUTE).await;
    assert_says!(challenge(table.bob.user).await, message!("challenge-sent"));
}

#[tokio::test]
async fn a_busy_voice_chat_refuses_a_second_challenge_at_once() {
    let mut table = Table::new().await;
    table.go_to(table.sandbox.add_voice_channel(table.guild, "deck"));
    table.begin(&[("thread", true.into())]).await;
    assert_says!(
        private(table.spectator.command("challenge", &[])).await,
        message!("challenge-busy")
    );
}

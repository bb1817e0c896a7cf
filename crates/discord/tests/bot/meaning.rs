//! An act lands on the match, and the thing, that the person meant.

use hexroutes_sandbox::{Actor, Message, Permissions};

use crate::assert_says;
use crate::pads::{labels, tap};
use crate::table::*;

const MENU: &str = "Pick a match";

fn options(question: &Message) -> Vec<String> {
    let options = question.menu(MENU).unwrap().options.iter();
    options.map(|option| option.label.clone()).collect()
}

async fn suggested(actor: &Actor, command: &str, typed: &str) -> Vec<String> {
    let choices = answer(actor.autocomplete(command, "match", typed, &[]))
        .await
        .choices;
    choices.into_iter().map(|choice| choice.name).collect()
}

#[tokio::test]
async fn resign_asks_which_when_a_challenge_shares_the_channel() {
    let table = Table::new().await;
    assert_says!(
        private(table.ann.command("resign", &[])).await,
        message!("refusal-no-open-match")
    );
    table.begin(&[]).await;
    table
        .challenge(&[("opponent", table.spectator.user.into())])
        .await;
    let question = shown(table.ann.command("resign", &[])).await;
    let listed = options(&question);
    assert_eq!(listed.len(), 2);
    let challenge = listed
        .iter()
        .find(|label| label.starts_with("Cat"))
        .unwrap();
    assert_says!(
        private(table.ann.pick(&question, MENU, &[challenge])).await,
        message!("notice-called-off"),
        mention(&table.spectator)
    );
    table.turn(&table.ann, "a4").await;
}

#[tokio::test]
async fn a_moderator_is_asked_which_and_does_not_resign_by_a_pick() {
    let table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.ann.user);
    table.begin(&[]).await;
    table
        .challenge(&[("opponent", table.spectator.user.into())])
        .await;
    let question = shown(table.ann.command("admin end", &[])).await;
    let listed = options(&question);
    let own = listed.iter().find(|label| !label.starts_with("Cat"));
    assert_says!(
        private(table.ann.pick(&question, MENU, &[own.unwrap()])).await,
        message!("confirm-own-match")
    );
    table.turn(&table.ann, "a4").await;
}

#[tokio::test]
async fn resigning_a_rated_match_is_confirmed_first() {
    let table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.ann.user);
    table.begin(&[("rated", true.into())]).await;
    for command in ["resign", "admin end"] {
        let question = shown(table.ann.command(command, &[])).await;
        assert_says!(
            question.content,
            message!("confirm-resign", rated = true, rival = mention(&table.bob))
        );
        assert!(
            tap(&table, &table.ann, &question, "Cancel")
                .await
                .rows
                .is_empty()
        );
    }
    table.turn(&table.ann, "a4").await;
    assert_says!(
        table.resign(&table.ann).await.content,
        message!("ending-resigned")
    );
}

#[tokio::test]
async fn the_resign_button_takes_a_new_place_and_asks_first() {
    let table = Table::new().await;
    let first = table.begin(&[("chance", false.into())]).await;
    let board = table
        .play(&["a7", "a1", "b7 e7", "a2 g1", "c7 f7", "a3 g2", "d7 g7"])
        .await;
    assert!(labels(&board).starts_with(&labels(&first)));
    let question = shown(table.bob.press(&board, "Resign")).await;
    assert_says!(question.content, message!("confirm-resign"));
    let last = table
        .next_board(|| table.bob.press(&question, "Resign"))
        .await;
    assert_says!(
        last.content,
        message!("ending-resigned", loser = mention(&table.bob))
    );
}

#[tokio::test]
async fn a_full_pad_makes_room_to_resign_and_to_claim() {
    let table = Table::new().await;
    let options = [
        ("size", 11.into()),
        ("pace", "30s".into()),
        ("chance", false.into()),
    ];
    table.begin(&options).await;
    let board = table
        .play(&[
            "a11", "a1", "b11 g11", "a2 k1", "c11 h11", "a3 k2", "d11 i11", "a4 k3", "e11 j11",
            "a5 k4", "f11 k11",
        ])
        .await;
    assert_eq!(labels(&board)[22..], ["Clear", "Resign", "Claim win"]);
}

#[tokio::test]
async fn matches_are_told_apart_and_found_by_a_name_or_by_an_old_label() {
    let table = Table::new().await;
    let (ann, cat) = (&table.ann, &table.spectator);
    table.sandbox.make_admin(table.guild, cat.user);
    let dee = table
        .sandbox
        .actor(table.sandbox.add_member(table.guild, "Dée"), ann.channel);
    for (count, rival) in (1..).zip([&table.bob, &table.bob, &dee]) {
        let invitation = table
            .challenge(&[("opponent", rival.user.into()), ("thread", true.into())])
            .await;
        answer(rival.press(&invitation, "Accept")).await;
        table
            .until_count("views WHERE live_channel IS NOT NULL", count)
            .await;
    }
    let in_dm = ann.in_channel(table.sandbox.dm(ann.user));
    let all = suggested(&in_dm, "resign", "").await;
    assert_eq!(
        std::collections::HashSet::<&String>::from_iter(&all).len(),
        3
    );
    let found = suggested(&in_dm, "resume", "dee").await;
    assert_eq!(found.len(), 1);
    assert_says!(found[0], "Dée", "thread in #games", "Harbour");

    let named = |label: &str| [("match", label.into())];
    assert_says!(
        private(in_dm.command("resume", &named(&found[0]))).await,
        message!("resume-posted"),
        mention(&dee)
    );
    let stale = format!("“{}”", found[0].replace("Your turn", "Their turn"));
    assert_says!(
        private(ann.command("resign", &named(&stale))).await,
        message!("notice-resigned"),
        mention(&dee)
    );
    assert_says!(
        private(ann.command("resign", &named(&stale))).await,
        message!("refusal-not-your-match")
    );
    let finished = suggested(ann, "replay", "dee").await;
    let replay = [
        ("match", finished[0].as_str().into()),
        ("steps", true.into()),
    ];
    assert!(
        !private(ann.command("replay", &replay))
            .await
            .says(message!("refusal-not-your-match"))
    );

    let question = shown(cat.command("admin end", &named("ann"))).await;
    let listed = options(&question);
    assert_says!(
        private(cat.pick(&question, MENU, &[&listed[0]])).await,
        message!("admin-ended")
    );
    assert_says!(
        private(cat.command("admin end", &named(&listed[1]))).await,
        message!("admin-ended"),
        mention(ann)
    );
}

#[tokio::test]
async fn cancel_under_an_old_premove_leaves_the_newer_one() {
    let table = Table::new().await;
    table.begin(&[]).await;
    table.play(&["a4", "d1"]).await;
    let premove = |typed: &str| shown(table.bob.command("premove", &[("move", typed.into())]));
    let old = premove("d2 g7").await;
    premove("d2 g6").await;
    assert_says!(
        private(table.bob.press(&old, "Cancel premove")).await,
        message!("premove-outdated")
    );
    assert_says!(private(table.bob.command("premove", &[])).await, "g6");
}

#[tokio::test]
async fn a_panel_shows_the_game_and_backs_nobody_from_before_a_swap() {
    let table = Table::new().await;
    table.begin(&[("swap", true.into())]).await;
    let board = table.play(&["a4"]).await;
    let panel = shown(table.spectator.press(&board, "Watch")).await;
    assert_says!(panel.files[0].alt.clone().unwrap(), "a4");
    table.next_board(|| table.bob.press(&board, "Swap")).await;
    let panel = shown(table.spectator.press(&panel, "🔵 wins")).await;
    assert_says!(
        panel.content,
        message!("watch-swapped"),
        message!("watch-predict")
    );
    assert_says!(
        private(table.spectator.press(&panel, "🔵 wins")).await,
        message!("watch-predicted", player = mention(&table.bob))
    );
}

#[tokio::test]
async fn a_double_tap_starts_one_game_against_the_computer() {
    let table = Table::new().await;
    let help = shown(table.ann.command("help", &[])).await;
    let press = || table.ann.press(&help, "Play the computer");
    tokio::join!(answer(press()), answer(press()));
    table.until_count("matches", 1).await;
    table.settle().await;
    assert_says!(private(press()).await, message!("computer-game-open"));
    assert_eq!(
        table.database.number("SELECT COUNT(*) FROM matches").await,
        1
    );
}

#[tokio::test]
async fn resume_from_a_dm_says_only_what_happened() {
    let table = Table::new().await;
    let (channel, bot) = (table.ann.channel, table.sandbox.bot_id());
    table.begin(&[]).await;
    let in_dm = table.ann.in_channel(table.sandbox.dm(table.ann.user));
    let resume = async || {
        table.settle().await;
        private(in_dm.command("resume", &[])).await
    };
    table.sandbox.deny(channel, bot, Permissions::SEND_MESSAGES);
    answer(type_move(&table.ann, "a4")).await;
    assert_says!(
        resume().await,
        message!("resume-impossible"),
        "Send Messages"
    );
    table
        .sandbox
        .allow(channel, bot, Permissions::SEND_MESSAGES);
    table.sandbox.delete_channel(channel);
    assert_says!(
        resume().await,
        message!("resume-impossible", cause = message!("pause-channel-gone"))
    );
}

#[tokio::test]
async fn a_resign_that_comes_too_late_for_a_challenge_does_not_cost_the_match() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let invitation = table
        .challenge(&[("opponent", table.spectator.user.into())])
        .await;
    answer(table.spectator.press(&invitation, "Decline")).await;
    assert_says!(
        private(table.ann.command("resign", &[])).await,
        message!("confirm-resign", rated = false)
    );
    table.turn(&table.ann, "a4").await;
}

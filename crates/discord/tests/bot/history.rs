//! Finished matches.

use hexroutes_sandbox::{Arg, Permissions};

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn history_pages_and_narrows_to_one_rival() {
    let table = Table::new().await;
    for _ in 0..9 {
        table.begin(&[]).await;
        table.play(&RACE[..2]).await;
        table.next_board(|| table.bob.command("resign", &[])).await;
        table.sandbox.advance(MINUTE);
    }
    let first = shown(table.ann.command("history", &[])).await;
    assert_eq!(first.content.matches("**Won** by resignation").count(), 8);
    let second = shown(table.ann.press(&first, "Older")).await;
    assert_says!(
        second.content,
        message!(
            "history-line",
            number = 9,
            result = message!("status-won"),
            how = "resignation"
        )
    );
    assert!(second.button("Older").is_none() && second.button("Newer").is_some());
    let option = &second.menus().next().unwrap().options[0].value;
    assert_eq!(
        shown(table.ann.pick(&second, "Replay a match", &[option]))
            .await
            .files[0]
            .name,
        "replay.gif"
    );

    let against = |rival: hexroutes_sandbox::UserId| {
        private(table.bob.command("history", &[("opponent", rival.into())]))
    };
    assert_says!(against(table.ann.user).await, message!("status-lost"));
    assert_says!(
        against(table.spectator.user).await,
        message!("history-none-against")
    );
    assert_says!(
        private(table.ann.command("profile", &[])).await,
        "9 wins, 0 losses",
        "streak: 9 wins",
        mention(&table.bob)
    );
    assert_says!(
        private(table.bob.command("leaderboard", &[])).await,
        message!("leaderboard-wins"),
        "**9 wins**",
        message!("leaderboard-own-place", place = 2)
    );
}

#[tokio::test]
async fn a_replay_is_posted_or_stepped_through() {
    let table = Table::new().await;
    assert_says!(
        private(table.ann.command("replay", &[])).await,
        message!("replay-nothing")
    );
    table.begin(&[]).await;
    let last = table.play(&RACE).await;
    assert_eq!(
        shown(table.spectator.press(&last, "Replay")).await.files[0].name,
        "replay.gif"
    );
    answer(table.ann.command("replay", &[])).await;
    let posted = table
        .spectator
        .sees(|m| !m.is_ephemeral() && m.button("Step through").is_some())
        .await
        .unwrap();
    assert_eq!(posted.files[0].dimensions, Some((1100, 700)));
    let start = shown(table.spectator.press(&posted, "Step through")).await;
    assert_says!(
        start.content,
        message!("replay-turn", number = 1, total = 13),
        message!("turn-set-sail", cell = "a7")
    );
    assert_says!(
        private(table.spectator.press(&start, "Next")).await,
        message!("replay-turn", number = 2, total = 13)
    );
    assert_says!(
        private(table.spectator.press(&start, "Last")).await,
        message!("replay-turn", number = 13, total = 13)
    );
}

#[tokio::test]
async fn a_pasted_or_attached_record_is_replayed_or_refused_with_its_reason() {
    let table = Table::new().await;
    let replay = |option, value: Arg| {
        private(
            table
                .ann
                .command("replay", &[(option, value), ("steps", true.into())]),
        )
    };
    let file = |bytes: Vec<u8>| Arg::File {
        name: "game.txt".into(),
        bytes,
    };
    assert_says!(
        replay(
            "record",
            "```7 Blueberry chance, fleet A4, fleet d1```".into()
        )
        .await,
        message!("replay-turn", number = 1, total = 2)
    );
    assert_says!(
        replay(
            "file",
            file("\u{feff}7 blueberry plain\r\nfleet a4\r\n".into())
        )
        .await,
        message!("replay-turn", number = 1, total = 1)
    );
    assert_says!(replay("file", file(vec![b' '; 70_000])).await, "64 KiB");
    let refusal = replay("record", "7 blueberry plain,fleet a4,x``` @everyone".into()).await;
    assert_says!(refusal, "step 2");
    assert_eq!(refusal.matches("```").count(), 2);
}

#[tokio::test]
async fn other_servers_and_hidden_channels_stay_hidden() {
    let mut table = Table::new().await;
    table.sandbox.deny(
        table.ann.channel,
        table.spectator.user,
        Permissions::VIEW_CHANNEL,
    );
    table.begin(&[]).await;
    table.next_board(|| table.bob.command("resign", &[])).await;
    table.go_to_new_channel("open");
    let choices = answer(table.ann.autocomplete("replay", "match", "", &[]))
        .await
        .choices;
    let named = [
        ("match", choices[0].value.as_str().unwrap().into()),
        ("steps", true.into()),
    ];
    assert_says!(
        private(table.ann.command("replay", &named)).await,
        message!("replay-turn", number = 0, total = 0)
    );
    assert_says!(
        private(table.spectator.command("replay", &named)).await,
        message!("refusal-not-your-match")
    );
    let profile = private(
        table
            .spectator
            .command("profile", &[("player", table.ann.user.into())]),
    )
    .await;
    assert!(!profile.contains(&mention(&table.bob)), "{profile}");

    let abroad = table.sandbox.add_guild("Abroad");
    table.sandbox.join(abroad, table.ann.user);
    let ann = table
        .ann
        .in_channel(table.sandbox.add_channel(abroad, "general"));
    assert_says!(
        private(ann.command("replay", &named)).await,
        message!("refusal-not-your-match")
    );
    assert_says!(
        private(ann.command("history", &[])).await,
        message!("history-none")
    );
}

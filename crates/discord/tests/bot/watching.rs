//! Spectators, and lists of matches.

use hexroutes_sandbox::Permissions;

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn a_spectator_follows_and_predicts() {
    let table = Table::new().await;
    let board = table.begin(&[]).await;
    assert_says!(
        private(table.ann.press(&board, "Watch")).await,
        message!("watch-own-match")
    );
    let panel = shown(table.spectator.press(&board, "Watch")).await;
    answer(table.spectator.press(&panel, "Follow")).await;
    assert_says!(
        private(table.spectator.press(&panel, "🔵 wins")).await,
        message!("watch-following"),
        message!("watch-predicted")
    );
    assert!(
        !table
            .turn(&table.ann, "a4")
            .await
            .content
            .contains("redict")
    );
    let last = table.next_board(|| table.bob.command("resign", &[])).await;
    assert_says!(
        last.content,
        message!(
            "predictions-totals",
            for_challenger = 1,
            challenger = mention(&table.ann)
        ),
        message!("predictions-right", spectators = mention(&table.spectator))
    );
    table.settle().await;
    assert_eq!(table.pings_of(table.spectator.user), 1);
}

#[tokio::test]
async fn games_lists_my_turns_first_and_only_what_i_can_see() {
    let mut table = Table::new().await;
    let (lobby, their_turn) = (
        table.ann.channel,
        table.begin(&[("pace", "1h".into())]).await,
    );
    table.turn(&table.ann, "a4").await;
    table.go_to_new_channel("secret");
    let (secret, my_turn) = (table.ann.channel, table.begin(&[]).await);
    table
        .sandbox
        .deny(secret, table.spectator.user, Permissions::VIEW_CHANNEL);
    let invited = [table.ann.user, table.bob.user, table.sandbox.bot_id()];
    table.go_to(table.sandbox.add_private_thread(lobby, "hush", &invited));
    let hushed = table.ann.channel;
    table.begin(&[("pace", "3d".into())]).await;
    table.settle().await;

    table.go_to_new_channel("elsewhere");
    let own = private(table.ann.command("games", &[])).await;
    assert!(
        own.find(&my_turn.id.to_string()).unwrap()
            < own.find(&their_turn.channel.to_string()).unwrap(),
        "{own}"
    );
    let watched = private(table.spectator.command("games", &[])).await;
    assert_says!(watched, message!("games-others-title"), lobby.to_string());
    assert!(
        !watched.contains(&secret.to_string()) && !watched.contains(&hushed.to_string()),
        "{watched}"
    );
}

#[tokio::test]
async fn a_list_too_long_for_one_message_says_how_many_are_left_out() {
    let table = Table::new().await;
    for _ in 0..20 {
        let rival = table.sandbox.add_member(table.guild, "Dan");
        let rival = table.sandbox.actor(rival, table.bob.channel);
        answer(rival.command("challenge", &[("opponent", table.bob.user.into())])).await;
    }
    let listed = private(table.bob.command("games", &[])).await;
    let left_out = 20
        - listed
            .matches(&message!("status-challenged").to_string())
            .count();
    assert!(
        listed.starts_with("**Your matches**") && listed.ends_with(&format!("and {left_out} more")),
        "{listed}"
    );
}

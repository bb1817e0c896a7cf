//! `/admin`.

use hexroutes_sandbox::Permissions;

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn it_needs_manage_server_even_when_a_server_opens_it_to_all() {
    let table = Table::new().await;
    assert!(table.bob.command("admin check", &[]).is_err());
    table.sandbox.open_commands_to_all(table.guild);
    for command in ["admin check", "admin end", "admin settings"] {
        assert_says!(
            private(table.bob.command(command, &[])).await,
            message!("admin-needs-manage-server")
        );
    }
}

#[tokio::test]
async fn check_names_each_missing_permission() {
    let table = Table::new().await;
    table
        .sandbox
        .grant(table.guild, table.ann.user, Permissions::MANAGE_GUILD);
    assert_says!(
        private(table.ann.command("admin check", &[])).await,
        message!("check-complete")
    );
    table.sandbox.deny(
        table.ann.channel,
        table.sandbox.bot_id(),
        Permissions::ATTACH_FILES | Permissions::SEND_MESSAGES_IN_THREADS,
    );
    assert_says!(
        private(table.ann.command("admin check", &[])).await,
        message!("check-attach"),
        message!("check-send-in-threads")
    );
}

#[tokio::test]
async fn end_abandons_anothers_match_and_resigns_ones_own() {
    let table = Table::new().await;
    for moderator in [&table.ann, &table.spectator] {
        table.sandbox.make_admin(table.guild, moderator.user);
    }
    table.begin(&[]).await;
    let elsewhere = table
        .spectator
        .in_channel(table.sandbox.add_channel(table.guild, "mods"));
    let choices = answer(elsewhere.autocomplete("admin end", "match", "games", &[]))
        .await
        .choices;
    let named = [("match", choices[0].value.as_str().unwrap().into())];
    assert_says!(
        table
            .next_board(|| elsewhere.command("admin end", &named))
            .await
            .content,
        message!("ending-moderator")
    );
    table.begin(&[]).await;
    assert_says!(
        table
            .next_board(|| table.ann.command("admin end", &[]))
            .await
            .content,
        message!("ending-resigned")
    );
}

#[tokio::test]
async fn settings_choose_channels_pace_and_threads() {
    let mut table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.ann.user);
    let arena = table.sandbox.add_channel(table.guild, "arena");
    let options = [
        ("allow", arena.into()),
        ("pace", "8h".into()),
        ("threads", true.into()),
    ];
    answer(table.ann.command("admin settings", &options)).await;
    assert_says!(
        private(table.bob.command("challenge", &[])).await,
        message!("challenge-not-here", channels = format!("<#{arena}>"))
    );
    table.go_to(arena);
    let invitation = table.challenge(&[]).await;
    assert_says!(
        invitation.content,
        message!("pace-per-turn", time = "8 hours")
    );
    answer(table.bob.press(&invitation, "Accept")).await;
    table.settle().await;
    let thread = table.sandbox.threads(arena)[0].id;
    assert_says!(
        private(type_move(&table.ann, "a4")).await,
        message!("refusal-match-elsewhere", channel = format!("<#{thread}>"))
    );
}

#[tokio::test]
async fn settings_choose_the_default_size_and_rating() {
    let table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.ann.user);
    let options = [("size", 9.into()), ("rated", true.into())];
    assert_says!(
        private(table.ann.command("admin settings", &options)).await,
        message!("admin-settings-size", size = 9),
        message!("admin-settings-rated", rated = true)
    );
    answer(table.spectator.command("challenge", &[])).await;
    let open = table.bob.sees(|message| message.button("Accept").is_some());
    assert_says!(
        open.await.unwrap().content,
        message!("terms-size", size = 9),
        message!("terms-rated")
    );
    let friendly = table.challenge(&[("rated", false.into())]).await;
    assert!(!friendly.content.says(message!("terms-rated")));
}

#[tokio::test]
async fn with_threads_on_neither_an_option_nor_a_rematch_takes_the_channel() {
    let table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.ann.user);
    table.begin(&[]).await;
    let last = table.next_board(|| table.bob.command("resign", &[])).await;
    let threads = [("threads", true.into())];
    answer(table.ann.command("admin settings", &threads)).await;

    for player in [&table.ann, &table.bob] {
        answer(player.press(&last, "Rematch")).await;
    }
    let invitation = table.challenge(&[("thread", false.into())]).await;
    answer(table.bob.press(&invitation, "Accept")).await;
    table.settle().await;
    assert_eq!(table.sandbox.threads(table.ann.channel).len(), 2);
    assert_says!(
        table.ann.transcript(),
        message!("challenge-thread-required")
    );
}

#[tokio::test]
async fn disallowing_never_opens_every_channel() {
    let table = Table::new().await;
    table.sandbox.make_admin(table.guild, table.ann.user);
    let arena = table.sandbox.add_channel(table.guild, "arena");
    let set = |option| {
        private(
            table
                .ann
                .command("admin settings", &[(option, arena.into())]),
        )
    };
    assert_says!(set("disallow").await, message!("admin-would-stay-allowed"));
    set("allow").await;
    assert_says!(set("disallow").await, message!("admin-last-channel"));
    assert_says!(
        private(table.bob.command("challenge", &[])).await,
        message!("challenge-not-here")
    );
}

//! What an organiser may ask for, and who is one.

use hexroutes_sandbox::{Arg, Permissions};

use crate::assert_says;
use crate::club::*;
use crate::table::*;

#[tokio::test]
async fn a_plan_that_cannot_work_is_refused_with_its_reason() {
    let club = Club::new(2).await;
    let cases: [(&[(&str, Arg)], _); 11] = [
        (&[("pace", "none".into())], message!("plan-no-clock")),
        (
            &[("format", "league".into()), ("rounds", 3.into())],
            message!("plan-rounds-fixed", league = true),
        ),
        (&[("rounds", 300.into())], message!("plan-rounds-range")),
        (&[("rounds", 0.into())], message!("plan-rounds-range")),
        (
            &[("repeat", "weekly".into())],
            message!("plan-repeat-needs-start"),
        ),
        (
            &[("starts", "2020-01-01 20:00 UTC".into())],
            message!("plan-start-past"),
        ),
        (
            &[("starts", "in 400 days".into())],
            message!("plan-start-too-far"),
        ),
        (
            &[("starts", "friday 20:00".into())],
            message!("start-no-zone"),
        ),
        (
            &[("starts", "soonish".into())],
            message!("start-not-understood"),
        ),
        (
            &[("name", "\u{200b} \u{202e}".into())],
            message!("plan-no-name"),
        ),
        (
            &[("name", "x".repeat(51).into())],
            message!("plan-name-too-long"),
        ),
    ];
    for (options, reason) in cases {
        assert_says!(club.ask_for(options).await, reason);
    }
    let table = &club.table;
    table.sandbox.deny(
        table.ann.channel,
        table.sandbox.bot_id(),
        Permissions::CREATE_PUBLIC_THREADS,
    );
    assert_says!(
        club.ask_for(&[]).await,
        message!("plan-lacks-permissions"),
        "Create Public Threads"
    );
    let in_thread = club
        .organiser()
        .in_channel(table.sandbox.add_thread(table.ann.channel, "talk"));
    let options = [("name", "Cup".into()), ("format", "swiss".into())];
    assert_says!(
        private(in_thread.command("tournament create", &options)).await,
        message!("plan-needs-threads")
    );
    table.until_count("tournaments", 0).await;
}

#[tokio::test]
async fn a_start_is_read_in_the_organisers_zone() {
    let club = Club::new(2).await;
    let settings = private(
        club.organiser()
            .command("settings", &[("timezone", "Tokyo".into())]),
    )
    .await;
    assert_says!(settings, message!("settings-zone", zone = "Asia/Tokyo"));
    club.create(&[("starts", " Friday, 8 PM ".into())]).await;
    let seconds = club.stored().await.plan().starts_at.unwrap().seconds();
    // The Unix week begins on a Thursday.
    assert_eq!(seconds % (7 * 86_400), 86_400 + 11 * 3600);
    assert_says!(
        club.ask_for(&[("name", "CUP".into())]).await,
        message!("plan-name-taken")
    );
}

#[tokio::test]
async fn a_zone_can_be_cleared_and_one_given_for_quiet_hours_goes_with_them() {
    let table = Table::new().await;
    let settings =
        async |options: &[(&str, Arg)]| private(table.ann.command("settings", options)).await;
    settings(&[("timezone", "Tokyo".into())]).await;
    assert_says!(
        settings(&[("timezone", "None".into())]).await,
        message!("settings-zone-none")
    );
    settings(&[
        ("timezone", "Tokyo".into()),
        ("quiet_from", 23.into()),
        ("quiet_until", 7.into()),
    ])
    .await;
    assert_says!(
        settings(&[("quiet_from", 7.into())]).await,
        message!("settings-zone-none")
    );
}

#[tokio::test]
async fn only_an_organiser_organises() {
    let club = Club::new(2).await;
    let sign_up = club.create(&[]).await;
    assert_says!(
        private(club.organiser().press(&sign_up, "Start")).await,
        message!("tournament-needs-players")
    );
    club.join_all(&sign_up).await;
    let (ann, bob) = (&club.table.ann, &club.table.bob);
    let question = shown(club.organiser().command("tournament cancel", &[])).await;
    for attempt in [
        ann.command(
            "tournament create",
            &[("name", "Mine".into()), ("format", "swiss".into())],
        ),
        ann.press(&sign_up, "Start"),
        ann.command("tournament cancel", &[]),
        ann.command("tournament withdraw", &[("player", bob.user.into())]),
        ann.command(
            "tournament result",
            &[("winner", ann.user.into()), ("loser", bob.user.into())],
        ),
    ] {
        assert_says!(
            private(attempt).await,
            message!("tournament-needs-permission")
        );
    }
    assert_says!(
        private(ann.press(&sign_up, "Join")).await,
        message!("tournament-already-in")
    );
    assert_says!(question.content, message!("confirm-cancel-tournament"));
    assert!(club.stored().await.ended_at().is_none());
}

#[tokio::test]
async fn a_command_asks_which_of_several_tournaments_and_hides_those_out_of_sight() {
    let mut club = Club::new(2).await;
    let ann = club.table.ann.clone();
    club.create(&[("name", "Spring Cup".into())]).await;
    club.create(&[("name", "Autumn Cup".into())]).await;
    club.table.go_to_new_channel("staff");
    let table = &club.table;
    table
        .sandbox
        .deny(table.ann.channel, ann.user, Permissions::VIEW_CHANNEL);
    club.create(&[("name", "Secret Cup".into())]).await;

    assert_says!(
        private(ann.command("tournament standings", &[])).await,
        message!("tournament-which")
    );
    let named = private(ann.command("tournament standings", &[("name", "AUTUMN".into())])).await;
    assert_says!(named, message!("tournament-title", name = "`Autumn Cup`"));
    let hidden = private(ann.command("tournament standings", &[("name", "secret".into())])).await;
    assert_says!(hidden, message!("tournament-not-found"));
    assert!(
        !private(ann.command("tournament list", &[]))
            .await
            .contains("Secret")
    );
    let suggested = answer(ann.autocomplete("tournament standings", "name", "cup", &[])).await;
    assert_eq!(suggested.choices.len(), 2);
}

#[tokio::test]
async fn starting_before_the_planned_time_asks_first_and_checks_everyone_in() {
    let club = Club::new(2).await;
    let every = club
        .ask_for(&[("starts", "Every Friday 8pm UTC".into())])
        .await;
    assert_says!(every, message!("plan-every-needs-repeat"));
    let sign_up = club
        .create(&[("pace", "30s".into()), ("starts", "in 3 days".into())])
        .await;
    club.join_all(&sign_up).await;
    let question = shown(club.organiser().press(&sign_up, "Start")).await;
    assert_says!(question.content, message!("confirm-early-start"));
    let started = private(club.organiser().press(&question, "Start now")).await;
    assert_says!(started, message!("started-check-in"));
    club.join_all(&sign_up).await;
    club.games(1).await;
}

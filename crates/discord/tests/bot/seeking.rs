//! Finding a rival within a server.

use hexroutes_sandbox::{Actor, Arg, Message, Permissions};

use crate::assert_says;
use crate::club::{play_any, resign};
use crate::table::*;

pub async fn seek(actor: &Actor, options: &[(&str, Arg)]) -> Message {
    shown(actor.command("seek", options)).await
}

async fn set_rating(table: &Table, actor: &Actor, rating: i32) {
    let (server, player) = (table.guild, actor.user);
    let insert =
        format!("INSERT INTO ratings VALUES ({server}, {player}, 'slow', {rating}, 80, 0.06, 20)");
    table.database.execute(&insert).await;
}

async fn until_paired(table: &Table, first: &Actor, second: &Actor) {
    let (first, second) = (first.user, second.user);
    table
        .until_count(
            &format!("matches WHERE challenger_id = {first} AND opponent_id = {second}"),
            1,
        )
        .await;
}

#[tokio::test]
async fn two_who_seek_the_same_game_play_it_and_a_third_sees_who_waits() {
    let table = Table::new().await;
    let waiting = seek(&table.ann, &[]).await;
    assert_says!(
        waiting.content,
        message!("seek-waiting"),
        message!("seek-nobody-else")
    );
    assert!(waiting.button("Play the computer").is_some());
    seek(&table.ann, &[]).await;
    let other = seek(&table.spectator, &[("size", 7.into())]).await;
    assert_says!(
        other.content,
        message!("games-open-title"),
        mention(&table.ann)
    );
    assert_says!(
        private(table.bob.command("games", &[])).await,
        message!("games-open", terms = "7×7, 1d")
    );
    table.until_count("matches", 2).await;

    assert_says!(
        seek(&table.bob, &[]).await.content,
        message!("seek-found", rival = mention(&table.ann))
    );
    table.settle().await;
    let thread = table.sandbox.threads(table.ann.channel).remove(0);
    assert_eq!(thread.name, "**Ann** against @everyone");
    assert_says!(
        table.ann.transcript(),
        "has found a rival",
        "dealt opening · rated"
    );
    play_any(&table.ann.in_channel(thread.id)).await;
    table.until_count("seeks", 1).await;
}

#[tokio::test]
async fn the_nearest_rating_comes_first_and_a_far_one_after_a_wait() {
    let table = Table::new().await;
    let dan = table.sandbox.actor(
        table.sandbox.add_member(table.guild, "Dan"),
        table.ann.channel,
    );
    for (actor, rating) in [
        (&table.ann, 1200),
        (&table.bob, 2100),
        (&table.spectator, 2000),
        (&dan, 2400),
    ] {
        set_rating(&table, actor, rating).await;
    }
    for actor in [&table.ann, &table.bob, &table.spectator, &dan] {
        seek(actor, &[]).await;
    }
    until_paired(&table, &table.bob, &table.spectator).await;
    table.until_count("seeks", 2).await;
    table.wait(MINUTE).await;
    until_paired(&table, &table.ann, &dan).await;
}

#[tokio::test]
async fn nobody_is_paired_across_a_block_or_into_a_hidden_channel() {
    let table = Table::new().await;
    let sandbox = &table.sandbox;
    answer(
        table
            .bob
            .command("settings", &[("block", table.ann.user.into())]),
    )
    .await;
    seek(&table.ann, &[]).await;
    assert_says!(
        seek(&table.bob, &[]).await.content,
        message!("seek-waiting")
    );

    let apart = sandbox.add_channel(table.guild, "apart");
    sandbox.deny(
        table.ann.channel,
        table.spectator.user,
        Permissions::VIEW_CHANNEL,
    );
    sandbox.deny(apart, table.ann.user, Permissions::VIEW_CHANNEL);
    let found = seek(&table.spectator.in_channel(apart), &[]).await;
    assert_says!(
        found.content,
        message!("seek-found", rival = mention(&table.bob))
    );
    until_paired(&table, &table.spectator, &table.bob).await;
}

#[tokio::test]
async fn a_seek_can_be_cancelled_or_replaced_and_lapses() {
    let table = Table::new().await;
    let waiting = seek(&table.ann, &[]).await;
    assert_says!(
        private(table.ann.press(&waiting, "Cancel")).await,
        message!("seek-cancelled")
    );
    seek(&table.ann, &[]).await;
    seek(&table.ann, &[("pace", "10s".into())]).await;
    table.until_count("seeks WHERE pace = '10s'", 1).await;
    assert_says!(
        seek(&table.bob, &[]).await.content,
        message!("seek-waiting")
    );
    table.wait(11 * MINUTE).await;
    table.until_count("seeks", 1).await;
    table
        .ann
        .sees(|message| message.content.says(message!("seek-lapsed")))
        .await
        .unwrap();
}

#[tokio::test]
async fn a_crowd_that_seeks_at_once_is_paired_off_exactly() {
    let table = Table::new().await;
    let member = |_| {
        table.sandbox.actor(
            table.sandbox.add_member(table.guild, "Sailor"),
            table.ann.channel,
        )
    };
    let crowd: Vec<Actor> = (0..8).map(member).collect();
    futures_util::future::join_all(crowd.iter().map(|actor| seek(actor, &[]))).await;
    table.until_count("seeks", 0).await;
    table.settle().await;
    table.until_count("matches", 4).await;
    let players =
        "(SELECT challenger_id FROM matches UNION SELECT opponent_id FROM matches) players";
    table.until_count(players, 8).await;
}

#[tokio::test]
async fn two_open_challenges_are_offered_to_each_other() {
    let table = Table::new().await;
    answer(table.ann.command("challenge", &[])).await;
    let offer = shown(table.bob.command("challenge", &[])).await;
    let public = table
        .bob
        .messages()
        .into_iter()
        .rfind(|message| message.button("Accept").is_some());
    assert_eq!(public.unwrap().pinged, [table.ann.user]);
    assert_says!(
        private(table.bob.press(&offer, "Accept theirs")).await,
        message!("seek-found")
    );
    table.settle().await;
    table.until_count("matches", 1).await;
    assert!(
        table
            .ann
            .messages()
            .iter()
            .all(|message| message.button("Accept").is_none())
    );
}

#[tokio::test]
async fn a_role_is_pinged_once_an_hour_and_never_everyone() {
    let table = Table::new().await;
    let (sandbox, admin) = (&table.sandbox, &table.spectator);
    sandbox.make_admin(table.guild, admin.user);
    let role = sandbox.add_role(table.guild, "sailors", Permissions::NONE);
    sandbox.give_role(table.guild, admin.user, role);
    let everyone = private(admin.command("admin settings", &[("role", "@everyone".into())])).await;
    assert_says!(everyone, message!("admin-role-is-everyone"));
    answer(admin.command("admin settings", &[("role", "sailors".into())])).await;

    table.challenge(&[]).await;
    assert_eq!(table.pings_of(admin.user), 0);
    seek(&table.ann, &[]).await;
    answer(table.bob.command("challenge", &[("size", 9.into())])).await;
    assert_eq!(table.pings_of(admin.user), 1);
    table.wait(HOUR).await;
    seek(&table.bob, &[("size", 13.into())]).await;
    assert_eq!(table.pings_of(admin.user), 2);
}

#[tokio::test]
async fn the_months_table_starts_afresh() {
    let table = Table::new().await;
    let month = async || {
        private(
            table
                .bob
                .command("leaderboard", &[("table", "month".into())]),
        )
        .await
    };
    for (loser, winner) in [(&table.bob, &table.ann), (&table.ann, &table.bob)] {
        table.wait(31 * DAY).await;
        assert_says!(month().await, message!("leaderboard-month-empty"));
        table.begin(&[]).await;
        table.play(&RACE[..2]).await;
        resign(loser).await;
        let shown = month().await;
        assert_says!(shown, message!("leaderboard-month"), mention(winner));
        assert!(!shown.contains(&mention(loser)));
    }
}

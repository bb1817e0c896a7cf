//! Absentees, leavers, lost threads and channels, and the organiser stepping in.

use hexroutes_matches::tournament::{Finish, Pairing, Presence};
use hexroutes_sandbox::{Message, Permissions};

use crate::assert_says;
use crate::club::*;
use crate::table::*;

#[tokio::test]
async fn a_no_show_forfeits_is_withdrawn_and_may_come_back() {
    let club = Club::new(4).await;
    let sign_up = club
        .start(&[("pace", "10s".into()), ("rounds", 3.into())])
        .await;
    let games = club.games(2).await;
    let [present, absent] = &games[0].players;
    answer(present.press(&games[0].board(), "Ready")).await;
    club.favourites_win(&games[1..]).await;
    club.wait(2 * MINUTE + 3 * SECOND).await;
    games[0]
        .shows(message!(
            "ending-no-show",
            begun = false,
            loser = mention(absent)
        ))
        .await;

    let second = club.next_round(1).await;
    assert!(
        second[0]
            .players
            .iter()
            .all(|player| player.user != absent.user)
    );
    assert!(matches!(
        club.stored().await.rounds()[1][1],
        Pairing::Bye(_)
    ));
    let back = absent.in_channel(sign_up.channel);
    assert_says!(
        private(back.press(&sign_up, "Join")).await,
        message!("joined-late")
    );
    club.favourites_win(&second).await;
    club.next_round(2).await;
}

#[tokio::test]
async fn missing_a_slow_games_first_turn_loses_it() {
    let club = Club::new(2).await;
    club.start(&[]).await;
    let games = club.games(1).await;
    club.wait(DAY + MINUTE).await;
    games[0]
        .shows(message!("ending-no-show", begun = true))
        .await;
    assert_says!(
        club.podium().await.content,
        format!("🥇 {}", mention(&games[0].players[1]))
    );
}

#[tokio::test]
async fn a_check_in_is_not_closed_by_an_outage() {
    let mut club = Club::new(2).await;
    let sign_up = club
        .create(&[("pace", "10s".into()), ("starts", "in 1 hour".into())])
        .await;
    club.join_all(&sign_up).await;
    club.wait(51 * MINUTE).await;
    club.table.stop_bot().await;
    club.table.sandbox.advance(HOUR);
    club.table.start_bot().await;
    club.table.settle().await;
    club.join_all(&sign_up).await;
    club.wait(2 * MINUTE).await;
    club.games(1).await;
}

#[tokio::test]
async fn a_deleted_thread_is_replaced_and_play_goes_on() {
    for pace in ["10s", "1d"] {
        let club = Club::new(2).await;
        club.start(&[("pace", pace.into())]).await;
        let old = club.games(1).await.remove(0);
        if pace == "10s" {
            old.get_ready().await;
        }
        play_any(&old.players[0]).await;
        club.table.settle().await;
        let gone = old.players[0].channel;
        club.table.sandbox.delete_channel(gone);
        club.table
            .until_count(&format!("views WHERE channel_id = {gone}"), 0)
            .await;
        let new = club.games(1).await.remove(0);
        assert!(new.board().pinged.contains(&new.players[1].user));
        if pace == "10s" {
            new.get_ready().await;
            club.table.settle().await;
        }
        play_any(&new.players[1]).await;
        assert_eq!(club.table.sandbox.threads(club.table.ann.channel).len(), 1);
    }
}

#[tokio::test]
async fn a_deleted_sign_up_is_posted_again_and_a_deleted_channel_ends_it_all() {
    let club = Club::new(2).await;
    let table = &club.table;
    let sign_up = club.start(&[]).await;
    club.games(1).await;
    table.sandbox.delete_message(&sign_up);
    let is_again =
        |message: &Message| message.button("Standings").is_some() && message.id > sign_up.id;
    table.ann.sees(is_again).await.unwrap();
    table.sandbox.delete_channel(sign_up.channel);
    table.until_count("matches WHERE ended_at IS NULL", 0).await;
    table
        .until_count("tournaments WHERE due_at IS NOT NULL", 0)
        .await;
    assert_eq!(
        club.stored().await.finish(),
        Some(Finish::ChannelUnavailable)
    );
}

#[tokio::test]
async fn games_wait_for_the_permission_to_open_threads() {
    let club = Club::new(2).await;
    let (sandbox, sign_up) = (&club.table.sandbox, club.create(&[]).await);
    club.join_all(&sign_up).await;
    sandbox.deny(
        sign_up.channel,
        sandbox.bot_id(),
        Permissions::CREATE_PUBLIC_THREADS,
    );
    answer(club.organiser().press(&sign_up, "Start")).await;
    club.shows(message!("tournament-lacks-threads")).await;
    sandbox.allow(
        sign_up.channel,
        sandbox.bot_id(),
        Permissions::CREATE_PUBLIC_THREADS,
    );
    club.wait(MINUTE + SECOND).await;
    club.games(1).await;
}

#[tokio::test]
async fn leaving_asks_first_and_resigns_every_game() {
    let club = Club::new(3).await;
    club.start(&[("format", "league".into())]).await;
    club.games(3).await;
    let leaver = &club.players[0];
    let question = shown(leaver.command("tournament withdraw", &[])).await;
    assert_says!(
        private(leaver.press(&question, "Leave")).await,
        message!("tournament-left")
    );
    club.favourites_win(&club.games(1).await).await;
    assert_says!(
        club.podium().await.content,
        format!("🥇 {}", mention(&club.players[1]))
    );
}

#[tokio::test]
async fn someone_forgotten_is_withdrawn_and_leaves_no_trace() {
    let club = Club::new(3).await;
    let (table, ann) = (&club.table, &club.players[0]);
    club.start(&[("name", "First".into()), ("format", "league".into())])
        .await;
    club.favourites_win(&club.games(3).await).await;
    club.podium().await;
    club.start(&[("format", "league".into())]).await;
    club.games(3).await;

    let question = shown(ann.command("forgetme", &[])).await;
    assert_says!(
        private(ann.press(&question, "Forget me")).await,
        message!("forget-done")
    );
    club.games(1).await;
    club.wait(3 * SECOND).await;
    assert_eq!(club.stored().await.entrants()[0].presence, Presence::Left);
    let id = ann.user;
    table
        .until_count(
            &format!("tournaments WHERE state || view_state LIKE '%{id}%'"),
            0,
        )
        .await;
    assert_eq!(crate::privacy::traces_of(table, id).await, 0);
    let standings = private(
        table
            .bob
            .command("tournament standings", &[("name", "first".into())]),
    )
    .await;
    assert_says!(standings, message!("player-former"));
}

#[tokio::test]
async fn blocked_players_are_kept_apart() {
    let club = Club::new(4).await;
    let (ann, blocked) = (&club.players[0], club.players[2].user);
    answer(ann.command("settings", &[("block", blocked.into())])).await;
    club.start(&[]).await;
    let games = club.games(2).await;
    assert!(games.iter().all(|game| {
        game.players
            .iter()
            .any(|each| ![ann.user, blocked].contains(&each.user))
    }));
}

#[tokio::test]
async fn the_organiser_settles_an_abandoned_game_in_public_and_the_title_follows() {
    let club = Club::new(2).await;
    let (table, organiser) = (&club.table, club.organiser());
    table.sandbox.make_admin(table.guild, organiser.user);
    club.start(&[("format", "knockout".into())]).await;
    let game = club.games(1).await.remove(0);
    answer(
        organiser
            .in_channel(game.players[0].channel)
            .command("admin end", &[]),
    )
    .await;
    game.shows(message!("ending-no-points")).await;
    assert_says!(
        club.podium().await.content,
        format!("🥇 {}", mention(&table.ann))
    );

    let result = [
        ("winner", table.bob.user.into()),
        ("loser", table.ann.user.into()),
    ];
    answer(organiser.command("tournament result", &result)).await;
    club.shows(message!("announce-result", organiser = mention(organiser)))
        .await;
    let corrected = format!("🥇 {}", mention(&table.bob));
    organiser
        .sees(|message| message.content.contains(&corrected))
        .await
        .unwrap();
    assert_says!(
        private(organiser.command("tournament result", &result)).await,
        message!("tournament-same-result")
    );
    assert_says!(
        private(table.ann.command("profile", &[])).await,
        message!("profile-podium", place = 2)
    );
}

#[tokio::test]
async fn a_result_or_a_cancellation_stops_games_and_closes_spare_threads() {
    let club = Club::new(4).await;
    let (table, organiser) = (&club.table, club.organiser());
    club.start(&[("pace", "10m".into())]).await;
    let games = club.games(2).await;
    let [winner, loser] = games[0].players.each_ref().map(|player| player.user.into());
    answer(organiser.command("tournament result", &[("winner", winner), ("loser", loser)])).await;
    games[0].shows(message!("ending-organiser")).await;
    table.settle().await;

    let question = shown(organiser.command("tournament cancel", &[])).await;
    answer(organiser.press(&question, "Call it off")).await;
    club.shows(message!(
        "announce-cancelled",
        organiser = mention(organiser)
    ))
    .await;
    games[1].shows(message!("ending-organiser")).await;
    table.settle().await;
    let threads = table.sandbox.threads(organiser.channel);
    assert_eq!(threads.iter().filter(|thread| thread.archived).count(), 2);
    table
        .until_count("entrants WHERE place IS NOT NULL", 0)
        .await;
}

#[tokio::test]
async fn a_match_in_a_spare_thread_or_a_lock_holds_up_no_round() {
    let club = Club::new(4).await;
    let (sandbox, organiser) = (&club.table.sandbox, club.organiser());
    club.start(&[("pace", "10m".into())]).await;
    let first = club.games(2).await;
    club.table.settle().await;
    let spare = organiser.in_channel(sandbox.threads(organiser.channel)[2].id);
    answer(spare.command("challenge", &[("level", 1.into())])).await;
    club.favourites_win(&first).await;
    let second = club.next_round(3).await;

    let is_paired = |game: &&Game| game.players[0].channel != spare.channel;
    let locked = second.iter().find(is_paired).unwrap().players[0].channel;
    sandbox.lock(locked);
    club.table
        .until_count(&format!("views WHERE channel_id = {locked}"), 0)
        .await;
    club.games(3).await;
}

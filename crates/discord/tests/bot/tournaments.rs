//! Tournaments that go as planned, from the sign-up to the podium.

use hexroutes_sandbox::{Message, RouteKind};

use crate::assert_says;
use crate::club::*;
use crate::table::*;

#[tokio::test]
async fn a_fast_swiss_runs_from_its_sign_up_to_its_podium() {
    let club = Club::new(4).await;
    let (table, ann) = (&club.table, &club.players[0]);
    let sign_up = club
        .start(&[
            ("pace", "30s".into()),
            ("name", "Ann's `@everyone` Cup".into()),
        ])
        .await;
    assert_says!(sign_up.content, "`Ann's '@everyone' Cup`");

    let first = club.games(2).await;
    for game in &first {
        let check = game.board();
        assert_says!(check.content, message!("prompt-occasion-round", round = 1));
        assert_eq!(check.pinged.len(), 2);
        game.get_ready().await;
        assert_says!(
            game.board().content,
            message!("prompt-dealt"),
            message!("prompt-first-turn-counts")
        );
        play_any(&game.players[0]).await;
        let refusal = private(game.players[0].command("takeback", &[])).await;
        assert_says!(refusal, message!("refusal-no-takebacks"));
    }
    table.settle().await;
    let threads = table.sandbox.threads(ann.channel);
    let names: Vec<&str> = threads.iter().map(|thread| thread.name.as_str()).collect();
    assert_eq!(
        names[..2],
        ["**Ann** against Sailor 2", "Sailor 3 against @everyone"]
    );
    assert_eq!(names.len(), 4, "the next round's threads are open already");
    let standings = club.shows(message!("tournament-in-play", count = 2)).await;
    assert_eq!(standings.id, sign_up.id);

    club.favourites_win(&first).await;
    let second = club.next_round(2).await;
    assert_eq!(
        second[0].players.each_ref().map(|each| each.user),
        [table.bob.user, ann.user],
        "the winners meet, and the other one starts"
    );
    club.favourites_win(&second).await;

    let podium = club.podium().await;
    assert_says!(podium.content, format!("🥇 {}", mention(ann)));
    assert_eq!(
        (podium.files[0].name.as_str(), podium.pinged.len()),
        ("crosstable.png", 0)
    );
    let last = club.shows(message!("explain-swiss-standings")).await;
    assert_eq!(last.id, sign_up.id);
    assert_says!(
        private(ann.command("profile", &[])).await,
        message!("profile-podium", place = 1)
    );
    let public = ann
        .messages()
        .into_iter()
        .filter(|message| !message.is_ephemeral());
    assert_eq!(public.count(), 2);
}

#[tokio::test]
async fn a_slow_league_plays_its_games_side_by_side() {
    let club = Club::new(4).await;
    club.start(&[("format", "league".into()), ("rated", true.into())])
        .await;
    let games = club.games(6).await;
    for player in &club.players {
        let starts = games
            .iter()
            .filter(|game| game.players[0].user == player.user);
        assert!((1..=2).contains(&starts.count()));
    }
    assert!(
        games
            .iter()
            .all(|game| game.board().pinged == [game.players[0].user])
    );
    let own = shown(club.players[3].command("tournament standings", &[])).await;
    assert_says!(
        own.content,
        message!("tournament-in-play", own = true, count = 3)
    );
    club.favourites_win(&games).await;
    assert_says!(
        club.podium().await.content,
        format!("🥉 {}", mention(&club.players[2]))
    );
    let requests = club.table.sandbox.requests();
    let renames = requests
        .iter()
        .filter(|request| request.route == Some(RouteKind::EditThread));
    assert_eq!(
        renames.count(),
        0,
        "a slow game's thread is named when it is opened"
    );
    assert_says!(
        private(club.players[0].command("tournament list", &[])).await,
        message!("tournament-completed")
    );
}

#[tokio::test]
async fn a_knockout_ends_with_its_bracket() {
    let club = Club::new(3).await;
    let sign_up = club.start(&[("format", "knockout".into())]).await;
    club.favourites_win(&club.games(1).await).await;
    let last = club.next_round(1).await;
    assert_says!(
        private(club.players[2].press(&sign_up, "Join")).await,
        message!("tournament-knocked-out")
    );
    assert_says!(
        private(club.organiser().press(&sign_up, "Join")).await,
        message!("tournament-entry-closed")
    );
    club.favourites_win(&last).await;
    assert_eq!(club.podium().await.files[0].name, "bracket.png");
}

#[tokio::test]
async fn a_weekly_event_checks_its_players_in_and_comes_round_again() {
    let club = Club::new(4).await;
    let table = &club.table;
    answer(club.players[3].command("settings", &[("alerts", "dm".into())])).await;
    let options = [
        ("pace", "10s".into()),
        ("starts", "in 2 hours".into()),
        ("repeat", "weekly".into()),
    ];
    let sign_up = club.create(&options).await;
    club.join_all(&sign_up).await;
    let starts_at = club.stored().await.plan().starts_at.unwrap();

    club.wait(111 * MINUTE).await;
    let call = club
        .organiser()
        .sees(|message| !message.pinged.is_empty())
        .await
        .unwrap();
    assert_eq!(call.pinged.len(), 3);
    let in_dm = club.players[3].in_channel(table.sandbox.dm(club.players[3].user));
    assert_says!(
        in_dm.messages()[0].content,
        message!("announce-check-in-dm")
    );
    for player in &club.players[..2] {
        assert_says!(
            private(player.press(&call, "Check in")).await,
            message!("joined-checked-in")
        );
    }
    club.wait(10 * MINUTE).await;
    club.favourites_win(&club.games(1).await).await;
    club.podium().await;

    let is_next = |message: &Message| message.button("Start").is_some() && message.id > call.id;
    club.organiser().sees(is_next).await.unwrap();
    assert_eq!(
        club.stored().await.plan().starts_at,
        Some(starts_at + 7 * DAY)
    );
    let late = private(club.players[2].press(&call, "Check in")).await;
    assert_says!(late, message!("tournament-check-in-closed"));
    let result = [
        ("winner", table.bob.user.into()),
        ("loser", table.ann.user.into()),
    ];
    answer(club.organiser().command("tournament result", &result)).await;
    club.shows(message!("announce-corrected")).await;
    club.wait(DAY).await;
    table.until_count("tournaments", 2).await;
}

#[tokio::test]
async fn a_long_list_of_players_fits_and_can_be_paged() {
    let mut club = Club::new(2).await;
    let table = &club.table;
    club.players.extend((0..25).map(|number| {
        let user = table
            .sandbox
            .add_member(table.guild, &format!("{number:W>32}"));
        table.sandbox.actor(user, table.ann.channel)
    }));
    let sign_up = club.create(&[("name", "W".repeat(50).into())]).await;
    let presses = club
        .players
        .iter()
        .map(|player| answer(player.press(&sign_up, "Join")));
    futures_util::future::join_all(presses).await;
    answer(club.organiser().press(&sign_up, "Start")).await;
    club.games(13).await;
    let public = club.shows(message!("tournament-in-play", count = 13)).await;
    assert_says!(
        public.content,
        message!("tournament-title"),
        message!("games-more", count = 15)
    );

    let reader = &club.players[0];
    let mut page = shown(reader.press(&public, "Standings")).await;
    for _ in 0..2 {
        assert_says!(page.content, message!("tournament-title"));
        page = shown(reader.press(&page, "Next")).await;
    }
    assert!(page.button("Next").is_none() && page.button("Previous").is_some());
}

//! Playing and watching.

use std::time::Duration;

use hexroutes_sandbox::Options;

use super::*;
use crate::process::eventually;
use crate::relay::{Line, Relay};
use crate::site::start_swiss;

#[tokio::test]
async fn chat_and_pages_show_one_match() {
    let harbour = Harbour::new("1h").await;
    let ([mut ann, _], duel) = (harbour.pages().await, &harbour.duel);
    let mut watcher = harbour.page(&harbour.spectator()).await;
    assert_eq!(ann.screen["players"][1]["name"], "Bob");
    assert_eq!(ann.screen["choice"]["cells"].as_array().unwrap().len(), 9);
    assert_says(&ann.play("b5").await.unwrap_err(), "b5");
    ann.play("a5").await.unwrap();
    assert_eq!(ann.screen["board"]["rows"][4], "B........");
    duel.until_told("set sail from **a5**").await;

    answer_to(&duel.players[1], "move", &[("move", "c1".into())]).await;
    ann.until_steps(2).await;
    watcher.until_steps(2).await;
    assert_eq!(ann.screen["choice"]["alone"], json!([]));
    assert_eq!(watcher.screen["choice"], Value::Null);
    assert_says(&watcher.play("b5 c3").await.unwrap_err(), "watching");
    assert_says(&watcher.press("resign").await.unwrap_err(), "watching");
    assert_eq!(duel.record().await.steps().len(), 2);
}

#[tokio::test]
async fn a_move_that_is_sent_again_after_a_crash_counts_once() {
    let mut harbour = Harbour::new("1h").await;
    let secret = harbour.link(&harbour.duel.players[0]).await;
    let mut ann = Page::open(&harbour.address, &secret).await;
    let request = ann.acting(cells("move", "a5"));
    ann.ask_as(1, request.clone()).await.unwrap();
    harbour.bot.kill().await;

    let bot = start(with_web_board(&mut harbour.site.hexroutes())).await;
    let mut ann = Page::open(&web_address(&bot).await, &secret).await;
    answer_to(&harbour.duel.players[1], "move", &[("move", "c1".into())]).await;
    ann.until_steps(2).await;
    ann.ask_as(1, request.clone()).await.unwrap();
    assert_says(&ann.ask_as(2, request).await.unwrap_err(), "moved on");
    assert_eq!(harbour.duel.record().await.steps().len(), 2);

    bot.terminate();
    let mut bot = bot;
    assert!(
        bot.exit().await.success(),
        "an open socket must not hold up a stop"
    );
}

#[tokio::test]
async fn a_premove_is_secret_and_is_played_even_if_it_crosses_with_the_rivals_move() {
    let harbour = Harbour::new("2m").await;
    let [mut ann, mut bob] = harbour.pages().await;
    let overdue = bob.acting(cells("premove", "i1"));
    bob.ask(bob.acting(cells("premove", "c1"))).await.unwrap();
    assert_eq!(bob.screen["premove"], json!(["c1"]));
    ann.ping(true).await;
    assert_eq!(ann.next().await["type"], "pong");
    ann.play("a5").await.unwrap();
    assert_eq!(ann.screen["board"]["steps"], 2);

    assert_says(&bob.ask(overdue.clone()).await.unwrap_err(), "moved on");
    bob.until_steps(2).await;
    let crossing = bob.acting(cells("premove", "c2 d5"));
    ann.play("b5 c3").await.unwrap();
    bob.until(|screen| screen["isOwnTurn"] == true && screen["players"][1]["deadline"].is_i64())
        .await;
    assert_says(&bob.ask(overdue).await.unwrap_err(), "moved on");
    bob.ask(crossing).await.unwrap();
    assert_eq!(bob.screen["board"]["steps"], 6);
}

#[tokio::test]
async fn a_clock_starts_with_a_page_in_sight_and_waits_for_chat_otherwise() {
    let harbour = Harbour::new("2m").await;
    let [mut ann, mut bob] = harbour.pages().await;
    // No board reaches chat from here on.
    harbour.site.sandbox.set_upload_speed(Some(8));
    bob.ping(false).await;
    ann.play("a5").await.unwrap();
    bob.until_steps(1).await;
    for _ in 0..2 {
        bob.ping(false).await;
        assert_eq!(bob.next().await["type"], "pong");
    }
    assert_eq!(bob.screen["players"][1]["timeLeft"], 120_000);
    bob.ping(true).await;
    bob.until(|screen| screen["players"][1]["deadline"].is_i64())
        .await;
}

#[tokio::test]
async fn a_silent_page_does_not_hold_up_the_clock() {
    let harbour = Harbour::new("30s").await;
    let [mut ann, _bob] = harbour.pages().await;
    ann.until(|screen| screen["players"][0]["deadline"].is_i64())
        .await;
    let late = ann.acting(cells("move", "a5"));
    harbour.site.sandbox.advance(Duration::from_secs(33));
    ann.until_steps(1).await;
    assert_says(ann.screen["news"].as_str().unwrap(), "void");
    assert_says(&ann.ask(late).await.unwrap_err(), "Too late");
}

#[tokio::test]
async fn a_swap_a_claim_and_a_rematch() {
    let harbour = Harbour::new("1h").await;
    let [mut ann, _] = harbour.pages().await;
    assert_says(
        &ann.press("claimWin").await.unwrap_err(),
        "Claim win is for",
    );
    ann.press("resign").await.unwrap();
    let duel = &harbour.duel;
    duel.until_told("resigned").await;
    let options = [("size", 7.into()), ("swap", true.into())];
    duel.begin(&[&terms("1h")[2..], &options].concat()).await;
    let [mut ann, mut bob] = harbour.pages().await;
    ann.play("a7").await.unwrap();
    bob.until_steps(1).await;
    bob.press("swap").await.unwrap();
    assert_eq!(bob.screen["ownSide"], "blueberry");
    let turns = ["a1", "b7 g7", "a2 g1", "c7 f7", "a3 g2", "d7 e7"];
    for (number, typed) in turns.into_iter().enumerate() {
        let page = if number % 2 == 0 { &mut ann } else { &mut bob };
        page.until(|screen| screen["isOwnTurn"] == true).await;
        page.play(typed).await.unwrap();
    }
    assert_eq!(bob.screen["buttons"][0]["label"], "Claim win");
    bob.press("claimWin").await.unwrap();
    assert_says(bob.screen["prompt"].as_str().unwrap(), "Blueberry wins");

    let mut rematch = Vec::new();
    for (page, label) in [(&mut bob, "Rematch"), (&mut ann, "Accept rematch")] {
        page.until(|screen| screen["rematch"] == label).await;
        let answer = page.ask(json!({ "type": "rematch" })).await.unwrap();
        rematch.push(Page::open(&harbour.address, answer["secret"].as_str().unwrap()).await);
    }
    let again = ann.ask(json!({ "type": "rematch" })).await;
    assert_says(&again.unwrap_err(), "Press Rematch in Discord");
    // Ann started the last one.
    rematch[0].until(|screen| screen["isOwnTurn"] == true).await;
    rematch[0].play("a4").await.unwrap();
    duel.until_told("set sail from **a4**").await;
    assert_eq!(harbour.site.count("matches").await, 3);
}

#[tokio::test]
async fn a_tournaments_page_follows_its_games_and_cannot_play_them() {
    let harbour = Harbour::new("1h").await;
    let (sandbox, players) = (&harbour.site.sandbox, &harbour.duel.players);
    start_swiss(sandbox, harbour.site.guild, "<b>Cup</b>", players).await;
    let ann = &players[0];
    let standings = ann.sees(|message| message.button("Live boards").is_some());
    let secret = ask_for_link(ann, &standings.await.unwrap(), "Live boards").await;
    let mut page = Page::open(&harbour.address, &secret).await;
    page.until(|screen| screen["games"][0].is_object()).await;
    assert_eq!(page.screen["name"], "<b>Cup</b>");
    let resign =
        json!({ "type": "act", "turn": 1, "action": { "type": "press", "button": "resign" } });
    assert!(page.ask(resign).await.is_err());
    page.ask(json!({ "type": "boards", "page": 1_000_000 }))
        .await
        .unwrap();

    let thread = sandbox.threads(ann.channel)[0].id;
    answer_to(&ann.in_channel(thread), "resign", &[]).await;
    page.until(|screen| screen["rows"][0]["points"] == 1).await;
    assert_eq!(page.screen["rows"][0]["name"], "Bob");
    assert_eq!(page.screen["games"], json!([]));
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn any_process_serves_any_match_and_ends_any_link() {
    let site = Site::on_postgres(two_shards()).await;
    let bots = ["0/2", "1/2"]
        .map(|shards| Process::spawn(with_web_board(site.hexroutes().env("SHARDS", shards))));
    for bot in &bots {
        bot.until_healthy().await;
    }
    let duel = site.pair_in(site.guild);
    let board = duel.begin(&terms("1h")).await;
    let mut pages = Vec::new();
    for (player, bot) in duel.players.iter().zip(&bots) {
        let secret = ask_for_link(player, &board, "Open board").await;
        pages.push(Page::open(&web_address(bot).await, &secret).await);
    }
    for (number, typed) in MIDDLE_GAME.into_iter().enumerate() {
        let page = &mut pages[number % 2];
        page.until(|screen| screen["isOwnTurn"] == true).await;
        page.play(typed).await.unwrap();
    }
    duel.until_told("**h8**").await;
    ask_for_link(&duel.players[1], &duel.board().unwrap(), "Open board").await;
    assert_eq!(pages[1].closing().await["isFinal"], true);

    let standby = Process::spawn(with_web_board(site.hexroutes().env("SHARDS", "0/2")));
    standby.until_health(200, "standby").await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client
        .get(web_address(&standby).await)
        .send()
        .await
        .unwrap();
    assert_eq!(response.status(), 503);
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn a_move_that_cannot_be_saved_is_not_shown_as_played() {
    let site = Site::on_postgres(Options::default()).await;
    let relay = Relay::to(&site.database.url).await;
    let bot = start(with_web_board(
        site.hexroutes().env("DATABASE_URL", &relay.url),
    ))
    .await;
    let (duel, address) = (site.pair_in(site.guild), web_address(&bot).await);
    let board = duel.begin(&terms("1h")).await;
    let secret = ask_for_link(&duel.players[0], &board, "Open board").await;
    let mut ann = Page::open(&address, &secret).await;
    let request = ann.acting(cells("move", "a5"));
    relay.set(Line::Cut);
    assert_says(
        &ann.ask_as(1, request.clone()).await.unwrap_err(),
        "database",
    );
    assert_eq!(ann.screen["board"]["steps"], 0);

    relay.set(Line::Open);
    bot.until_healthy().await;
    let mut ann = Page::open(&address, &secret).await;
    ann.ask_as(1, request).await.unwrap();
    let is_saved = async || (duel.record().await.steps().len() == 1).then_some(());
    eventually("the move", is_saved).await;
}

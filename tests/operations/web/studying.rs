//! The analysis board, and the advice that is withheld.

use hexroutes::game::{Record, Setup, Side};
use hexroutes_sandbox::Permissions;

use super::*;
use crate::process::eventually;

async fn analysis_board(harbour: &Harbour, person: &Actor, record: &str) -> Page {
    let options = [("record", record.into()), ("steps", true.into())];
    let stepper = answer_to(person, "replay", &options).await;
    Page::open(
        &harbour.address,
        &ask_for_link(person, &stepper, "Analyse").await,
    )
    .await
}

#[tokio::test]
async fn a_pasted_record_can_be_stepped_through_and_played_on() {
    let harbour = Harbour::new("1h").await;
    let record = "7 blueberry chance,fleet a3,fleet e1,fleet b3,blockade d4,fleet e2,blockade b4,fleet c3,blockade d3";
    let mut page = analysis_board(&harbour, &harbour.spectator(), record).await;
    assert_eq!(page.screen["record"], record);
    let saved = format!("\u{feff}{}\r\n", record.to_uppercase().replace(',', "\r\n"));
    let line = page.study("line", &saved).await.unwrap();
    assert_eq!(line["turns"].as_array().unwrap().len(), 4);
    assert_eq!(line["unfinished"], json!(["fleet c3", "blockade d3"]));
    let position = page.study("position", record).await.unwrap();
    assert_eq!(position["outcomes"].as_array().unwrap().len(), 5);
    let record = format!("{record},card storm,die 2");
    let position = page.study("position", &record).await.unwrap();
    assert_eq!(position["finishesTurnOf"], "blueberry");
    assert_eq!(position["board"]["effects"][1]["face"], 2);

    let advice = page.study("advice", &record).await.unwrap();
    for candidate in advice["candidates"].as_array().unwrap() {
        let steps: Vec<String> = serde_json::from_value(candidate["steps"].clone()).unwrap();
        assert!(
            format!("{record},{}", steps.join(","))
                .parse::<Record>()
                .is_ok()
        );
    }
    assert!(advice["candidates"][0].is_object());
    let fault = page
        .study("line", "7 blueberry plain,fleet c3")
        .await
        .unwrap_err();
    assert_says(&fault, "fleet c3");
}

#[tokio::test]
async fn a_shared_position_opens_for_anyone_and_acts_for_nobody() {
    let harbour = Harbour::new("1h").await;
    let (sharer, record) = (harbour.spectator(), "7 blueberry plain,fleet a3");
    let mut page = analysis_board(&harbour, &sharer, record).await;
    let request = json!({ "type": "study", "record": record, "wanted": "post" });
    for _ in 0..2 {
        page.ask_as(1, request.clone()).await.unwrap();
    }
    assert_says(&page.ask(request.clone()).await.unwrap_err(), "faster");
    let mut posts = sharer.messages();
    posts.retain(|message| message.content.contains("shared a position"));
    assert_eq!(
        (posts.len(), posts[0].files.len(), posts[0].pinged.len()),
        (1, 1, 0)
    );

    let secret = secret_in(posts[0].button("Analyse").unwrap().url.as_ref().unwrap());
    let mut visitor = Page::open(&harbour.address, &secret).await;
    assert_eq!(
        visitor.screen,
        json!({ "type": "study", "record": record, "mayShare": false })
    );
    assert_says(
        &visitor.ask(request.clone()).await.unwrap_err(),
        "link of your own",
    );

    let muted = harbour.duel.players[0].clone();
    let stepper = answer_to(
        &muted,
        "replay",
        &[("record", record.into()), ("steps", true.into())],
    )
    .await;
    (harbour.site.sandbox).deny(muted.channel, muted.user, Permissions::SEND_MESSAGES);
    let secret = ask_for_link(&muted, &stepper, "Analyse").await;
    let mut page = Page::open(&harbour.address, &secret).await;
    assert_says(&page.ask(request).await.unwrap_err(), "can't post");
    page.study("link", record).await.unwrap();
}

#[tokio::test]
async fn a_live_match_gets_no_advice_from_anywhere_until_it_is_over() {
    let harbour = Harbour::new("1d").await;
    let duel = &harbour.duel;
    play_in_chat(duel, &MIDDLE_GAME).await;
    let live = duel.record().await;
    let [mut ann, _] = harbour.pages().await;
    assert_says(
        &ann.study("advice", &live.to_string()).await.unwrap_err(),
        "when the match is over",
    );

    let mut mirrored = Record::new(Setup {
        starter: Side::Redington,
        ..live.setup()
    });
    live.steps()
        .iter()
        .for_each(|step| mirrored.play(step.mirrored()).unwrap());
    let mut friend = analysis_board(&harbour, &harbour.spectator(), "7 blueberry plain").await;
    for record in [&live, &mirrored, &live.truncated(14)] {
        let refusal = friend
            .study("advice", &record.to_string())
            .await
            .unwrap_err();
        assert_says(&refusal, "live match between people");
    }
    friend
        .study("advice", &live.truncated(6).to_string())
        .await
        .unwrap();

    let copy = harbour.site.pair_in(harbour.site.guild);
    copy.begin(&terms("1d")).await;
    play_in_chat(&copy, &MIDDLE_GAME).await;
    answer_to(&copy.players[0], "resign", &[]).await;
    let ending = copy.players[0].sees(|message| message.button("Review").is_some());
    let review = copy.players[0]
        .press(&ending.await.unwrap(), "Review")
        .unwrap();
    assert_says(
        &review.message().await.unwrap().content,
        "live match between people",
    );

    ann.press("resign").await.unwrap();
    let advised = async || ann.study("advice", &live.to_string()).await.ok();
    eventually("advice after the end", advised).await;
}

//! One person who asks for a great deal gets a share, and nobody else gets less.

use futures_util::future::join_all;
use hexroutes_sandbox::{Actor, Answer, Arg, Interaction, Refused};
use hexroutes_words::message;

use crate::assert_says;
use crate::table::*;

fn replay_of_voids(actor: &Actor, voids: usize) -> Result<Interaction, Refused> {
    let file = Arg::File {
        name: "game.txt".into(),
        bytes: format!("13 blueberry plain{}", ",void".repeat(voids)).into(),
    };
    actor.command("replay", &[("file", file)])
}

/// Whether the person was told, privately, that they had passed a limit.
fn is_over_limit(answer: &Answer) -> bool {
    let limits = [message!("limit-at-once"), message!("limit-too-often")];
    let mut messages = answer.message.iter().chain(&answer.follow_ups);
    messages.any(|message| {
        let is_limit = limits.iter().any(|limit| limit.occurs_in(&message.content));
        message.is_ephemeral() && (is_limit || message.content.contains("again in a second"))
    })
}

#[tokio::test]
async fn a_record_of_endless_voids_makes_a_small_animation() {
    let table = Table::new().await;
    let posted = answer(replay_of_voids(&table.ann, 13_000)).await;
    let gif = &posted.message.unwrap().files[0];
    assert_eq!(gif.name, "replay.gif");
    assert!(gif.size < 500_000, "{} bytes", gif.size);
}

#[tokio::test]
async fn a_flood_of_replays_is_cut_short_and_others_are_served() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let greedy = (table.spectator).in_channel(table.sandbox.add_channel(table.guild, "spam"));
    let flood = [(); 40].map(|()| replay_of_voids(&greedy, 20).unwrap());
    assert_says!(table.turn(&table.ann, "a4").await.content, "**a4**");
    let other = answer(replay_of_voids(&table.bob, 20)).await;
    assert_eq!(other.message.unwrap().files[0].name, "replay.gif");

    let mut replays = 0;
    for sent in flood {
        let outcome = sent.until(|answer| match &answer.message {
            _ if is_over_limit(answer) => Some(0),
            Some(message) if !message.files.is_empty() => Some(1),
            _ => None,
        });
        replays += outcome.await.unwrap();
    }
    assert!((1..20).contains(&replays), "{replays} of 40 were drawn");
}

#[tokio::test]
async fn past_a_share_of_pictures_a_board_comes_as_text() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let as_text = async {
        for _ in 0..10 {
            let batch = join_all([(); 40].map(|()| shown(table.ann.command("board", &[])))).await;
            if let Some(board) = batch.into_iter().find(|board| board.files.is_empty()) {
                return board;
            }
        }
        panic!("400 pictures were drawn");
    };
    assert_says!(
        as_text.await.content,
        message!("limit-pictures").to_string(),
        "```"
    );
    assert_eq!(shown(table.bob.command("board", &[])).await.files.len(), 1);
    assert_eq!(table.turn(&table.ann, "a4").await.files.len(), 1);
}

#[tokio::test]
async fn refusals_in_chat_and_fresh_boards_cannot_use_up_the_rate_limit() {
    let table = Table::new().await;
    table.begin(&[]).await;
    for _ in 0..40 {
        table.bob.mention_bot("d1").unwrap();
    }
    let replies = || {
        let messages = table.ann.messages();
        messages.iter().filter(|m| m.reply_to.is_some()).count()
    };
    let twelve = || (replies() >= 12).then_some(());
    table.sandbox.until("replies", twelve).await.unwrap();

    let resumes = join_all([(); 10].map(|()| answer(table.bob.command("resume", &[])))).await;
    assert!(resumes.iter().any(is_over_limit));
    table.settle().await;
    assert!(replies() < 20, "{} of 40 were answered", replies());
    assert_says!(private(type_move(&table.ann, "a4")).await, "**a4**");
    assert_says!(private(type_move(&table.bob, "d1")).await, "**d1**");
}

#[tokio::test]
async fn a_keystroke_in_a_list_of_matches_reads_none_of_them() {
    let table = Table::new().await;
    table.begin(&[]).await;
    let suggested = async |actor: &Actor, typed| {
        let sent = actor.autocomplete("resign", "match", typed, &[]);
        answer(sent).await.choices.len()
    };
    assert_eq!(suggested(&table.ann, "").await, 1);
    let hide = "ALTER TABLE matches RENAME TO away";
    table.database.execute(hide).await;
    assert_eq!(suggested(&table.ann, "7").await, 1);
    assert_eq!(suggested(&table.ann, "7z").await, 0);
    assert_eq!(
        suggested(&table.bob, "7").await,
        0,
        "a list is one person's"
    );
}

#[tokio::test]
async fn the_people_refused_by_name_are_limited() {
    let table = Table::new().await;
    let rows: Vec<String> = (1..=1000)
        .map(|other| format!("({}, {other})", table.ann.user))
        .collect();
    let fill = "INSERT INTO blocks (player_id, blocked_id) VALUES ".to_owned() + &rows.join(",");
    table.database.execute(&fill).await;
    let one_more = [("block", table.bob.user.into())];
    assert_says!(
        private(table.ann.command("settings", &one_more)).await,
        message!("limit-blocked", count = 1000).to_string()
    );
    table.until_count("blocks", 1000).await;
}

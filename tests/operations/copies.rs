//! `hexroutes backup` and `hexroutes copy-to`.

use crate::database::{Database, postgres_server};
use crate::process::eventually;
use crate::site::*;

#[tokio::test]
async fn a_backup_of_a_running_bot_can_be_restored() {
    let site = Site::on_sqlite().await;
    let mut bot = site.start().await;
    let (resting, busy) = (site.begin().await, site.begin().await);
    resting.play().await;
    let saved = resting.record().await;
    let mut backup = site.hexroutes();
    backup.args(["backup", "copy.db"]);
    let play = async {
        busy.play().await;
        busy.play().await;
    };
    assert_says(&tokio::join!(output_of(&mut backup), play).0, "copy.db");
    assert_refused(&mut backup, "already exists").await;
    resting.play().await;
    let latest = busy.record().await;
    bot.kill().await;

    let file = |name| site.database.folder.path().join(name);
    for name in ["test.db", "test.db-wal", "test.db-shm"] {
        std::fs::remove_file(file(name)).unwrap();
    }
    std::fs::copy(file("copy.db"), file("test.db")).unwrap();
    let _bot = site.start().await;
    assert_eq!(resting.record().await, saved);
    assert!(latest.steps().starts_with(busy.record().await.steps()));
    // Discord still remembers the nonces of the boards that the backup missed.
    let boards = resting.boards().len();
    resting.players[0].command("resume", &[]).unwrap();
    let is_posted = async || (resting.boards().len() == boards + 1).then_some(());
    eventually("the true board", is_posted).await;
    site.settle().await;
    let (boards, answer) = (resting.boards().len(), resting.try_move(&saved));
    assert_says(&answer.message().await.unwrap().content, "You set sail");
    site.settle().await;
    assert_eq!(resting.boards().len(), boards + 1);
}

#[tokio::test]
async fn a_backup_needs_a_source_and_a_place() {
    let site = Site::on_sqlite().await;
    let mut backup = site.hexroutes();
    backup.args(["backup", "nowhere/copy.db"]);
    assert_refused(&mut backup, "There is no database").await;
    output_of(site.hexroutes().arg("check")).await;
    assert_refused(&mut backup, "Cannot write").await;
    assert_refused(site.hexroutes().args(["copy-to", "copy.db"]), "postgres://").await;
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn play_goes_on_after_a_copy_to_postgresql() {
    postgres_server().expect("TEST_DATABASE_URL");
    let (site, target) = (Site::on_sqlite().await, Database::new().await);
    let bot = site.start().await;
    let (live, rated) = (site.begin().await, site.pair_in(site.guild));
    live.play().await;
    rated
        .begin(&[("rated", true.into()), ("chance", false.into())])
        .await;
    for _ in 0..8 {
        rated.play().await;
    }
    let asked = rated.players[0].command("resign", &[]).unwrap();
    let question = asked.message().await.unwrap();
    rated.players[0].press(&question, "Resign").unwrap();
    rated.until_told("is now rated").await;
    let standings = async || {
        let mut pages = Vec::new();
        for command in ["leaderboard", "profile", "history"] {
            let asked = rated.players[1].command(command, &[]).unwrap();
            pages.push(asked.message().await.unwrap().content);
        }
        (pages, live.record().await)
    };
    let before = standings().await;

    let mut copy = site.hexroutes();
    copy.args(["copy-to", &target.url]);
    assert_refused(&mut copy, "already running").await;
    bot.stop().await;
    assert_says(&output_of(&mut copy).await, "Copied and checked");
    assert_refused(&mut copy, "already holds").await;

    let _bot = start(site.hexroutes().env("DATABASE_URL", &target.url)).await;
    assert_eq!(standings().await, before);
    live.play().await;
    let mut backup = site.hexroutes();
    backup
        .env("DATABASE_URL", &target.url)
        .args(["backup", "copy.db"]);
    assert_refused(&mut backup, "pg_dump").await;
}

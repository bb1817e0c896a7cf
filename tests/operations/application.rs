//! A database and a token that do not belong together.

use std::path::Path;

use sqlx::migrate::Migrator;

use crate::database::connect;
use crate::duel::Duel;
use crate::process::eventually;
use crate::site::*;

async fn stopped_in_mid_match() -> (Site, Duel) {
    let site = Site::new().await;
    let bot = site.start().await;
    let duel = site.begin().await;
    site.settle().await;
    bot.stop().await;
    (site, duel)
}

async fn assert_other_token_is_refused(site: &Site, duel: &Duel, phrase: &str) {
    let last_beat = "SELECT MAX(heard_at) FROM heartbeats";
    let before = site.database.number(last_beat).await;
    for arguments in [&[][..], &["check"]] {
        let mut command = site.hexroutes();
        command.env("DISCORD_TOKEN", site.sandbox.other_token());
        let complaint = assert_refused(command.args(arguments), phrase).await;
        assert_says(&complaint, "hexroutes change-application");
    }
    assert_eq!(site.database.number(last_beat).await, before);
    assert_eq!(site.count("servers WHERE removed_at IS NULL").await, 1);

    let _bot = site.start().await;
    duel.play().await;
}

#[tokio::test]
async fn another_applications_token_is_refused() {
    let (site, duel) = stopped_in_mid_match().await;
    let phrase = format!("belongs to application {}", site.sandbox.bot_id());
    assert_other_token_is_refused(&site, &duel, &phrase).await;
}

#[tokio::test]
async fn a_database_that_names_no_application_is_judged_by_its_servers() {
    let (site, duel) = stopped_in_mid_match().await;
    site.database.execute("DELETE FROM application").await;
    assert_other_token_is_refused(&site, &duel, "missing from 1 of").await;
    assert_eq!(site.count("application").await, 1);
}

#[tokio::test]
async fn every_page_of_the_bots_servers_is_counted() {
    let site = Site::on_sqlite().await;
    for _ in 0..450 {
        site.sandbox.add_guild("One of many");
    }
    let bot = site.start().await;
    let has_all = async || (site.count("servers").await == 451).then_some(());
    eventually("every server to be stored", has_all).await;
    bot.stop().await;
    site.database.execute("DELETE FROM application").await;
    assert_says(&output_of(site.hexroutes().arg("check")).await, "Token: ok");
}

#[tokio::test]
async fn the_application_can_be_changed_on_purpose() {
    let (site, duel) = stopped_in_mid_match().await;
    site.database.execute("UPDATE application SET id = 7").await;
    assert_refused(&mut site.hexroutes(), "belongs to application 7").await;
    let changed = output_of(site.hexroutes().arg("change-application")).await;
    assert_says(&changed, &site.sandbox.bot_id().to_string());
    let _bot = site.start().await;
    duel.play().await;
}

#[tokio::test]
async fn a_refused_token_leaves_an_older_database_in_its_format() {
    let site = Site::new().await;
    let url = &site.database.url;
    let creating = match url.starts_with("sqlite") {
        true => format!("{url}?mode=rwc"),
        false => url.clone(),
    };
    let migrations = Migrator::new(Path::new("crates/service/migrations")).await;
    let mut connection = connect(&creating).await;
    migrations
        .unwrap()
        .run_to(1, &mut connection)
        .await
        .unwrap();
    let far_server = "INSERT INTO servers (id, settings) VALUES (7, '{}')";
    site.database.execute(far_server).await;
    assert_refused(&mut site.hexroutes(), "missing from 1 of").await;
    assert_eq!(site.count("_sqlx_migrations").await, 1);
}

//! What stops a bot from starting, and `hexroutes check`.

use hexroutes_sandbox::{Effect, Fault, RouteKind};

use crate::process::Process;
use crate::relay::{Line, Relay};
use crate::site::*;

#[tokio::test]
async fn a_missing_or_rejected_token_is_one_sentence() {
    let site = Site::new().await;
    for arguments in [&[][..], &["check"]] {
        let mut command = site.hexroutes();
        command.args(arguments).env_remove("DISCORD_TOKEN");
        assert_refused(&mut command, "DISCORD_TOKEN is not set").await;
        command.env("DISCORD_TOKEN", "s3cret");
        let complaint = assert_refused(&mut command, "rejected the token").await;
        assert!(!complaint.contains("s3cret"));
    }
    assert_eq!(site.sandbox.counters().requests, 2, "one 401 is enough");
}

#[tokio::test]
async fn a_bad_setting_is_one_sentence() {
    let site = Site::on_sqlite().await;
    let taken = site.sandbox.url().replace("http://", "");
    for (name, value, phrase) in [
        ("SHARDS", "3/2", "SHARDS is not valid"),
        ("DATABASE_URL", "mysql://db", "DATABASE_URL is not valid"),
        ("METRICS_ADDR", &taken, "Cannot listen on"),
    ] {
        assert_refused(site.hexroutes().env(name, value), phrase).await;
    }
}

#[tokio::test]
async fn a_folder_called_dot_env_is_not_taken_for_settings() {
    let site = Site::on_sqlite().await;
    std::fs::create_dir(site.database.folder.path().join(".env")).unwrap();
    assert_says(&output_of(site.hexroutes().arg("check")).await, "Token: ok");
}

#[tokio::test]
async fn an_intent_that_was_not_granted_ends_the_bot() {
    let site = Site::on_sqlite().await;
    let mut bot = Process::spawn(site.hexroutes().env("READ_MESSAGES", "true"));
    assert!(!bot.exit().await.success());
    assert_says(&bot.log(), "unset READ_MESSAGES.");
}

#[tokio::test]
async fn an_unusable_file_is_one_sentence() {
    let site = Site::on_sqlite().await;
    let folder = site.database.folder.path();
    std::fs::write(folder.join("notes.txt"), "Not a database. ".repeat(99)).unwrap();
    std::fs::create_dir(folder.join("folder")).unwrap();
    for url in [
        "sqlite://nowhere/bot.db",
        "sqlite://notes.txt",
        "sqlite://folder",
    ] {
        for arguments in [&[][..], &["check"]] {
            let mut command = site.hexroutes();
            command.args(arguments).env("DATABASE_URL", url);
            assert_refused(&mut command, "Cannot use the database").await;
        }
    }
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL"]
async fn an_unusable_server_is_one_sentence_without_its_password() {
    let site = Site::on_postgres(Default::default()).await;
    let relay = Relay::to(&site.database.url).await;
    relay.set(Line::Cut);
    let mut unreachable = reqwest::Url::parse(&relay.url).unwrap();
    unreachable.set_password(Some("s3cret")).unwrap();
    let mut read_only = reqwest::Url::parse(&site.database.url).unwrap();
    read_only
        .query_pairs_mut()
        .append_pair("options[default_transaction_read_only]", "on");
    for url in [unreachable, read_only] {
        let mut command = site.hexroutes();
        command.env("DATABASE_URL", url.as_str());
        let complaint = assert_refused(&mut command, "Cannot use the database").await;
        assert!(!complaint.contains("s3cret"));
    }
}

#[tokio::test]
async fn a_companion_file_that_cannot_be_written_is_named() {
    let site = Site::on_sqlite().await;
    for name in ["test.db-shm", "test.db-wal", "test.db-lock"] {
        // A folder, since permissions do not stop root.
        let path = site.database.folder.path().join(name);
        std::fs::remove_file(&path).ok();
        std::fs::create_dir(&path).unwrap();
        assert_refused(&mut site.hexroutes(), name).await;
        std::fs::remove_dir(&path).unwrap();
    }
    site.start().await;
}

#[tokio::test]
async fn the_exit_status_says_whether_starting_again_could_help() {
    let site = Site::on_sqlite().await;
    let status = async |name, value| {
        let mut bot = Process::spawn(site.hexroutes().env(name, value));
        bot.exit().await.code()
    };
    assert_eq!(status("DISCORD_TOKEN", "wrong").await, Some(1));
    assert_eq!(status("SHARDS", "many").await, Some(1));
    assert_eq!(status("DATABASE_URL", "sqlite://no/bot.db").await, Some(75));
    site.sandbox
        .inject(Fault::new(Effect::ServerError).forever());
    assert_eq!(status("SHARDS", "0/1").await, Some(75));
}

#[tokio::test]
async fn a_gateway_that_cannot_be_reached_fails_the_check_and_is_logged() {
    let site = Site::on_sqlite().await;
    site.sandbox.refuse_connections(HOUR);
    let complaint = assert_refused(site.hexroutes().arg("check"), "Cannot open the gateway").await;
    assert_says(&complaint, "refused");
    let bot = Process::spawn(&mut site.hexroutes());
    assert_says(&bot.logs("cannot connect to the gateway").await, "refused");
    site.sandbox.accept_connections();
    bot.until_healthy().await;
}

#[tokio::test]
async fn a_second_bot_on_one_file_is_refused() {
    let site = Site::on_sqlite().await;
    let _first = site.start().await;
    std::os::unix::fs::symlink("test.db", site.database.folder.path().join("link.db")).unwrap();
    for url in [&site.database.url, "sqlite://link.db"] {
        let mut second = site.hexroutes();
        assert_refused(second.env("DATABASE_URL", url), "already running").await;
    }
    site.begin().await.play().await;
}

#[tokio::test]
async fn a_newer_database_is_refused_untouched() {
    let site = Site::new().await;
    site.start().await.stop().await;
    let newer = "UPDATE _sqlx_migrations SET version = version + 1000";
    site.database.execute(newer).await;
    let contents = async || {
        let file = std::fs::read(site.database.folder.path().join("test.db")).ok();
        let sums = "SELECT CAST(SUM(version) + (SELECT SUM(heard_at) FROM heartbeats) AS BIGINT)
                    FROM _sqlx_migrations";
        (file, site.database.number(sums).await)
    };
    let before = contents().await;
    for arguments in [&[][..], &["check"]] {
        assert_refused(site.hexroutes().args(arguments), "newer HexRoutes").await;
    }
    assert!(contents().await == before);
}

#[tokio::test]
async fn check_prints_the_invite_link_and_leaves_a_running_bot_alone() {
    let site = Site::new().await;
    let invite = format!("authorize?client_id={}&", site.sandbox.bot_id());
    assert_says(&output_of(site.hexroutes().arg("check")).await, &invite);
    assert!(site.sandbox.commands().is_empty());

    let bot = site.start().await;
    assert_says(&bot.log(), &invite);
    let report = output_of(site.hexroutes().arg("check")).await;
    for phrase in ["Settings: ok", "Database: ok", "Token: ok", "Gateway: ok"] {
        assert_says(&report, phrase);
    }
    assert_eq!(site.sandbox.counters().identifies, 1);
}

#[tokio::test]
async fn without_the_gateways_address_the_bot_does_not_guess_it() {
    let site = Site::on_sqlite().await;
    let failing = |route| Fault::new(Effect::ServerError).on(route).forever();
    site.sandbox.inject(failing(RouteKind::GatewayBot));
    assert_refused(&mut site.hexroutes(), "Cannot get started with Discord").await;
}

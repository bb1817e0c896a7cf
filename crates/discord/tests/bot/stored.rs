//! Data from each stored format opens whole.

use hexroutes_sandbox::Options;

use crate::assert_says;
use crate::table::*;

#[tokio::test]
async fn a_database_in_the_first_format_is_played_on() {
    let mut table = Table::without_bot(Options::default()).await;
    let url = &table.database.url;
    let creating = if url.starts_with("sqlite") {
        format!("{url}?mode=rwc")
    } else {
        url.clone()
    };
    sqlx::migrate::Migrator::new(std::path::Path::new("../service/migrations"))
        .await
        .unwrap()
        .run_to(1, &mut crate::database::connect(&creating).await)
        .await
        .unwrap();
    let now = table.sandbox.now().unix_ms();
    let values = [
        ("{server}", table.guild.0),
        ("{channel}", table.ann.channel.0),
        ("{ann}", table.ann.user.0),
        ("{bob}", table.bob.user.0),
        ("{spectator}", table.spectator.user.0),
        ("{now}", now),
        ("{tomorrow}", now + 86_400_000),
    ];
    let fill = |rows: String, (name, value): (&str, u64)| rows.replace(name, &value.to_string());
    table
        .database
        .execute(
            &values
                .into_iter()
                .fold(include_str!("format_1.sql").to_owned(), fill),
        )
        .await;
    table.start_bot().await;

    assert_says!(
        private(table.ann.command("settings", &[])).await,
        "a DM",
        "23:00 to 07:00",
        mention(&table.spectator)
    );
    assert_says!(
        private(table.ann.command("profile", &[])).await,
        "1 win, 0 losses",
        "1662?"
    );
    assert_says!(
        private(table.bob.command("history", &[])).await,
        "**Lost** by resignation"
    );
    assert_says!(
        private(table.ann.command("replay", &[("steps", true.into())])).await,
        "of 6"
    );
    answer(type_move(&table.ann, "d2 a1")).await;
    assert_eq!(
        table.record().await.to_string(),
        "7 redington plain,fleet d1,fleet a4,fleet d2,blockade a1,fleet b4,blockade g7"
    );
    answer(table.bob.command("resign", &[])).await;
    table
        .ann
        .sees(|message| message.content.contains("Well called"))
        .await
        .unwrap();
    assert_says!(table.challenge(&[]).await.content, "8 hours a turn");
}

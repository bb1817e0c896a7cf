//! A database of finished matches, as years of play would leave it.
//!
//! Two large servers have a tenth of the matches each, and a thousand small ones share the rest.
//! With ten times the matches, a server has about three times the players. One regular plays every
//! twentieth match of both large servers, against anyone, and stands in the middle of their tables.

use hexroutes_sandbox::{Options, Sandbox};
use hexroutes_service::store::Store;

use crate::database::{Database, postgres_server};
use crate::duel::Duel;
use crate::process::Process;
use crate::program;

pub const RATED_SERVER: i64 = 1;
pub const UNRATED_SERVER: i64 = 2;
pub const REGULAR: i64 = 1;
/// The regular's opponent in every fifth of their matches.
pub const RIVAL: i64 = 2;

pub struct Archive {
    pub store: Store,
    database: Database,
}

impl Archive {
    pub async fn of(matches: i64) -> Self {
        let database = Database::new().await;
        play_one_match(&database).await;
        database.execute(&invent_matches(matches)).await;
        database.execute(DERIVE_THE_REST).await;
        if postgres_server().is_some() {
            // As autovacuum would have done by now.
            database.execute("VACUUM ANALYZE").await;
        }
        let store = Store::open(&database.url.parse().unwrap()).await.unwrap();
        Self { store, database }
    }

    pub async fn census(&self) -> String {
        let count = async |rows: &str| {
            self.database
                .number(&format!("SELECT COUNT(*) FROM {rows}"))
                .await
        };
        let own = format!("WHERE server_id = {RATED_SERVER} AND player_id = {REGULAR}");
        format!(
            "{} matches: the server has {} players, and the player {} matches against {} of them",
            count("matches").await,
            count(&format!("scores WHERE server_id = {RATED_SERVER}")).await,
            count(&format!("results {own}")).await,
            count(&format!("tallies {own}")).await,
        )
    }
}

/// Has the bot create its tables, and one ended match for the others to take their state from.
async fn play_one_match(database: &Database) {
    let sandbox = Sandbox::start(Options::default()).await.unwrap();
    let guild = sandbox.add_guild("Harbour");
    let duel = Duel::new(
        &sandbox,
        guild,
        ["Ann", "Bob"].map(|name| sandbox.add_member(guild, name)),
    );
    let bot = Process::spawn(&mut program::hexroutes(&sandbox, database));
    bot.until_healthy().await;
    let board = duel.begin(&[]).await;
    duel.players[0].command("resign", &[]).unwrap();
    duel.board_after(Some(&board)).await;
    bot.stop().await;
}

fn invent_matches(matches: i64) -> String {
    let record = include_str!("../../crates/render/benches/render/game.txt")
        .trim()
        .replace('\n', ",");
    let (large, small) = (3 * matches.isqrt(), matches.isqrt() / 20);
    // Squares modulo a prime serve as dice that both databases roll alike.
    format!(
        "CREATE TABLE games AS
         WITH RECURSIVE numbers (n) AS
             (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {matches}),
         rolls AS (SELECT n, (n + 999983) * (n + 999983) * 48271 % 2147483647 AS a,
                             (n + 777781) * (n + 777781) * 69621 % 2147483647 AS b,
                             CASE WHEN n % 10 < 2 THEN {large} ELSE {small} END AS people
                   FROM numbers)
         SELECT n AS id, 1700000000000 + n * 60000 AS ended_at, a / 7 % 2 AS first_won,
             CASE WHEN n % 10 < 2 THEN n % 10 + 1 ELSE 3 + a / 97 % 1000 END AS server,
             CASE WHEN n % 200 < 2 THEN {REGULAR} ELSE 3 + a % people END AS first,
             CASE WHEN n % 1000 < 2 THEN {RIVAL}
                  ELSE 3 + (a + 1 + b % (people - 1)) % people END AS second,
             CASE WHEN n % 10 = 1 OR b / 11 % 3 = 0 THEN NULL
                  WHEN b / 11 % 3 = 1 THEN 'speed' ELSE 'slow' END AS pool
         FROM rolls;
         CREATE TABLE template AS SELECT * FROM matches;
         CREATE TABLE template_view AS SELECT * FROM views;
         DELETE FROM matches; DELETE FROM views;
         DELETE FROM results; DELETE FROM scores; DELETE FROM tallies;
         INSERT INTO matches (id, revision, rules_version, record, state, server_id,
             challenger_id, opponent_id, shard_key, is_speed, ended_at)
         SELECT games.id, revision, rules_version, '{record}', state, server,
             first, second, 0, 0, games.ended_at
         FROM games CROSS JOIN template;
         INSERT INTO views (match_id, number, server_id, channel_id, state, is_behind, ended_at)
         SELECT id, 0, server, server, state, 0, games.ended_at FROM games CROSS JOIN template_view"
    )
}

const DERIVE_THE_REST: &str = "
    INSERT INTO results
        (player_id, match_id, server_id, rival_id, level, ended_at, won, pool, rated_game, rating)
    SELECT player, id, server, rival, 0, ended_at, won, pool,
        CASE WHEN pool IS NOT NULL
             THEN ROW_NUMBER() OVER (PARTITION BY server, player, pool ORDER BY id) END,
        CASE WHEN pool IS NOT NULL THEN 1400 + id % 199 END
    FROM (SELECT id, server, ended_at, pool, first AS player, second AS rival, first_won AS won
          FROM games
          UNION ALL
          SELECT id, server, ended_at, pool, second, first, 1 - first_won FROM games) sides;
    INSERT INTO tallies (server_id, player_id, rival_id, level, wins, losses)
    SELECT server_id, player_id, rival_id, 0, SUM(won), SUM(1 - won) FROM results GROUP BY 1, 2, 3;
    INSERT INTO scores (server_id, player_id, wins, losses, streak)
    SELECT server_id, player_id, SUM(wins), SUM(losses), 1 FROM tallies GROUP BY 1, 2;
    UPDATE scores SET wins = (SELECT CAST(AVG(wins) AS BIGINT) FROM scores WHERE server_id = 2)
    WHERE player_id = 1;
    INSERT INTO ratings (server_id, player_id, pool, rating, deviation, volatility, games)
    SELECT server_id, player_id, pool, 1200 + (player_id * 7919 + 181) % 600, 80, 0.06, COUNT(*)
    FROM results WHERE pool IS NOT NULL GROUP BY 1, 2, 3;
    DROP TABLE games; DROP TABLE template; DROP TABLE template_view";

//! The daily puzzle: who has solved it, the streaks, and which servers are due its post.

use hexroutes_matches::ids::{ChannelId, PlayerId, ServerId, StoredId, stored_or_zero};
use hexroutes_matches::puzzle::{Day, Schedule};
use hexroutes_matches::time::Timestamp;
use sqlx::Row;

use super::Solver;
use crate::queries::lists::on_shards;
use crate::shards::{Shards, shard_key};
use crate::store::{Store, StoreError, Transaction};

/// As many solvers as a post names.
const MAX_NAMED: i64 = 15;
/// Solves are kept for this many days, which outlasts every post that could name them.
const KEPT_DAYS: i64 = 4;

/// A server's standing order for the post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyPost {
    pub server: ServerId,
    pub channel: ChannelId,
    pub schedule: Schedule,
    pub last_day: Day,
    pub due_at: Timestamp,
}

/// How a server did on one day.
#[derive(Clone, Debug, Default)]
pub struct DayInServer {
    pub solvers: i64,
    /// The first of them, each with their streak, the longest first.
    pub named: Vec<(PlayerId, i64)>,
    pub streak: i64,
}

/// A server's post stays up into the next day in UTC, and may come an hour before its own.
pub(super) const fn still_counts(day: Day, today: Day) -> bool {
    day.0.abs_diff(today.0) <= 1
}

pub(super) async fn has_solved(
    store: &Store,
    player: PlayerId,
    day: Day,
) -> Result<bool, StoreError> {
    let query = sqlx::query("SELECT 1 FROM daily_solves WHERE player_id = $1 AND day = $2 LIMIT 1");
    let row = query
        .bind(player.stored())
        .bind(day.0)
        .fetch_optional(store.readers());
    Ok(row.await?.is_some())
}

/// Returns the person's streak.
pub(super) async fn add_solve(
    transaction: &mut Transaction,
    solver: Solver,
    day: Day,
) -> Result<i64, StoreError> {
    let (player, server) = (solver.player.stored(), stored_or_zero(solver.server));
    sqlx::query("INSERT INTO daily_solves (player_id, day, server_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
        .bind(player)
        .bind(day.0)
        .bind(server)
        .execute(&mut **transaction)
        .await?;
    for owner in [player]
        .into_iter()
        .chain(solver.server.map(ServerId::stored))
    {
        let [extend, fill_gap] = [
            "INSERT INTO streaks (owner_id, last_day, days) VALUES ($1, $2, 1)
             ON CONFLICT (owner_id) DO UPDATE SET last_day = $2,
                 days = CASE WHEN streaks.last_day = $2 - 1 THEN streaks.days + 1 ELSE 1 END,
                 earlier_days = CASE $2 - streaks.last_day
                     WHEN 1 THEN streaks.earlier_days WHEN 2 THEN streaks.days ELSE 0 END
             WHERE streaks.last_day < $2",
            "UPDATE streaks SET days = days + 1 + earlier_days, earlier_days = 0
             WHERE owner_id = $1 AND last_day - days = $2",
        ];
        for statement in [extend, fill_gap] {
            let query = sqlx::query(statement).bind(owner).bind(day.0);
            query.execute(&mut **transaction).await?;
        }
    }
    streak(&mut **transaction, player, day).await
}

/// A person's or a server's days in a row, or 0 if the run ended before `day`.
pub async fn streak(
    database: impl sqlx::AnyExecutor<'_>,
    owner: i64,
    day: Day,
) -> Result<i64, StoreError> {
    let length =
        sqlx::query_scalar("SELECT days FROM streaks WHERE owner_id = $1 AND last_day >= $2");
    Ok(length
        .bind(owner)
        .bind(day.0)
        .fetch_optional(database)
        .await?
        .unwrap_or(0))
}

/// Those whom a moderator has taken off the leaderboards are counted, but not named.
pub async fn in_server(
    store: &Store,
    server: ServerId,
    day: Day,
) -> Result<DayInServer, StoreError> {
    let count =
        sqlx::query_scalar("SELECT COUNT(*) FROM daily_solves WHERE server_id = $1 AND day = $2");
    let solvers: i64 = count
        .bind(server.stored())
        .bind(day.0)
        .fetch_one(store.readers())
        .await?;
    if solvers == 0 {
        return Ok(DayInServer::default());
    }
    let named = sqlx::query_as::<_, (i64, i64)>(
        "SELECT player_id, days FROM daily_solves JOIN streaks ON owner_id = player_id
         WHERE server_id = $1 AND day = $2
             AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = $1)
         ORDER BY days DESC, player_id LIMIT $3",
    );
    let named = named.bind(server.stored()).bind(day.0).bind(MAX_NAMED);
    let named = named.fetch_all(store.readers()).await?.into_iter();
    Ok(DayInServer {
        solvers,
        named: named
            .filter_map(|(player, days)| Some((PlayerId::from_stored(player)?, days)))
            .collect(),
        streak: streak(store.readers(), server.stored(), day).await?,
    })
}

pub async fn prune(store: &Store, now: Timestamp) -> Result<(), StoreError> {
    let delete = sqlx::query("DELETE FROM daily_solves WHERE day < $1");
    delete
        .bind(Day::of(now).0 - KEPT_DAYS)
        .execute(store.writers())
        .await?;
    Ok(())
}

/// It keeps the day of the last post, so that a change of hour or channel brings no second one.
pub async fn schedule(
    store: &Store,
    (server, channel): (ServerId, ChannelId),
    schedule: &Schedule,
    due_at: Timestamp,
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO daily_posts (server_id, channel_id, schedule, last_day, shard_key, due_at)
         VALUES ($1, $2, $3, 0, $4, $5)
         ON CONFLICT (server_id) DO UPDATE SET channel_id = $2, schedule = $3, due_at = $5",
    )
    .bind(server.stored())
    .bind(channel.stored())
    .bind(serde_json::to_string(schedule)?)
    .bind(shard_key(Some(server)).cast_signed())
    .bind(due_at.millis())
    .execute(store.writers())
    .await?;
    Ok(())
}

pub async fn stop(store: &Store, server: ServerId) -> Result<(), StoreError> {
    let update = sqlx::query("UPDATE daily_posts SET due_at = NULL WHERE server_id = $1");
    update
        .bind(server.stored())
        .execute(store.writers())
        .await?;
    Ok(())
}

/// Notes a post, and when to look again. A moderator's change meanwhile stands.
pub async fn reschedule(
    store: &Store,
    post: &DailyPost,
    last_day: Day,
    due_at: Option<Timestamp>,
) -> Result<(), StoreError> {
    sqlx::query(
        "UPDATE daily_posts SET last_day = $2, due_at = CASE WHEN due_at = $3 THEN $4 ELSE due_at END
         WHERE server_id = $1",
    )
    .bind(post.server.stored())
    .bind(last_day.0)
    .bind(post.due_at.millis())
    .bind(due_at.map(Timestamp::millis))
    .execute(store.writers())
    .await?;
    Ok(())
}

pub async fn post_of(store: &Store, server: ServerId) -> Result<Option<DailyPost>, StoreError> {
    let query =
        sqlx::query("SELECT * FROM daily_posts WHERE server_id = $1 AND due_at IS NOT NULL");
    Ok(query
        .bind(server.stored())
        .fetch_optional(store.readers())
        .await?
        .as_ref()
        .and_then(decode))
}

/// The longest overdue first.
pub async fn due(
    store: &Store,
    shards: Shards,
    now: Timestamp,
    limit: usize,
) -> Result<Vec<DailyPost>, StoreError> {
    let statement = "SELECT * FROM daily_posts
        WHERE due_at <= $4 AND shard_key % $1 BETWEEN $2 AND $3 ORDER BY due_at LIMIT $5";
    let query = on_shards(statement, shards)
        .bind(now.millis())
        .bind(limit as i64);
    Ok(query
        .fetch_all(store.readers())
        .await?
        .iter()
        .filter_map(decode)
        .collect())
}

fn decode(row: &sqlx::any::AnyRow) -> Option<DailyPost> {
    let number = |column| row.try_get::<i64, _>(column).ok();
    Some(DailyPost {
        server: ServerId::from_stored(number("server_id")?)?,
        channel: ChannelId::from_stored(number("channel_id")?)?,
        schedule: serde_json::from_str(&row.try_get::<String, _>("schedule").ok()?).ok()?,
        last_day: Day(number("last_day")?),
        due_at: Timestamp::from_millis(number("due_at")?),
    })
}

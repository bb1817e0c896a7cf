//! A server's best players.

use hexroutes_matches::ids::{PlayerId, ServerId, StoredId};
use hexroutes_matches::time::Timestamp;
use strum::{Display, VariantArray};

use super::ratings::{self, PROVISIONAL_DEVIATION, Pool};
use crate::store::{Store, StoreError};

pub const SHOWN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Ranking {
    Ratings,
    Wins,
    Month,
}

/// What a table is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Rating(Pool),
    Wins,
    /// Wins in the calendar month that began at this time.
    WinsSince(Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Equal players share a place.
    pub place: i64,
    pub player: PlayerId,
    /// A rating, or a number of wins.
    pub points: i64,
    pub is_provisional: bool,
}

pub struct Table {
    pub measure: Measure,
    pub top: Vec<Standing>,
    pub own: Option<Standing>,
}

/// The tables that have anyone on them: one for each pool, one of wins and one of this month's.
/// `only` narrows them, and `asker` is the person whose own places are wanted.
pub async fn load(
    store: &Store,
    server: ServerId,
    only: Option<Ranking>,
    asker: Option<PlayerId>,
    now: Timestamp,
) -> Result<Vec<Table>, StoreError> {
    let is_wanted = |ranking| only.is_none_or(|only| only == ranking);
    let mut tables = Vec::new();
    if is_wanted(Ranking::Ratings) {
        for pool in Pool::BOTH {
            tables.push(by_rating(store, server, asker, pool).await?);
        }
    }
    if is_wanted(Ranking::Wins) {
        tables.push(by_wins(store, server, asker).await?);
    }
    if is_wanted(Ranking::Month)
        && let Some(since) = now.start_of_month()
    {
        tables.push(by_wins_since(store, server, asker, since).await?);
    }
    tables.retain(|table| !table.top.is_empty());
    Ok(tables)
}

/// The members whom a moderator has taken off the tables.
pub async fn unlisted(store: &Store, server: ServerId) -> Result<Vec<PlayerId>, StoreError> {
    let query =
        sqlx::query_scalar("SELECT player_id FROM unlisted WHERE server_id = $1 ORDER BY 1");
    let ids: Vec<i64> = query
        .bind(server.stored())
        .fetch_all(store.readers())
        .await?;
    Ok(ids.into_iter().filter_map(PlayerId::from_stored).collect())
}

/// Takes a member off the tables or puts them back, leaving their results alone. Returns false if
/// they were so already, or have no score to take off.
pub async fn set_listed(
    store: &Store,
    server: ServerId,
    player: PlayerId,
    is_listed: bool,
) -> Result<bool, StoreError> {
    let query = sqlx::query(if is_listed {
        "DELETE FROM unlisted WHERE server_id = $1 AND player_id = $2"
    } else {
        "INSERT INTO unlisted (server_id, player_id)
         SELECT server_id, player_id FROM scores WHERE server_id = $1 AND player_id = $2
         ON CONFLICT DO NOTHING"
    });
    let query = query.bind(server.stored()).bind(player.stored());
    Ok(query.execute(store.writers()).await?.rows_affected() > 0)
}

async fn by_rating(
    store: &Store,
    server: ServerId,
    asker: Option<PlayerId>,
    pool: Pool,
) -> Result<Table, StoreError> {
    // Settled ratings rank above provisional ones, or one lucky game from a fresh start would lead.
    let mut top = Vec::new();
    for (least, most) in [
        (0.0, PROVISIONAL_DEVIATION),
        (PROVISIONAL_DEVIATION, f64::MAX),
    ] {
        let best = sqlx::query_as::<_, (i64, f64, f64)>(
            "SELECT player_id, rating, deviation FROM ratings
             WHERE server_id = $1 AND pool = $2 AND deviation > $3 AND deviation <= $4
                 AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = $1)
             ORDER BY rating DESC LIMIT $5",
        );
        let best = best
            .bind(server.stored())
            .bind(pool.stored())
            .bind(least)
            .bind(most);
        top.extend(
            best.bind((SHOWN - top.len()) as i64)
                .fetch_all(store.readers())
                .await?,
        );
    }
    let top = ranked(&top);
    let mut own = None;
    if let Some(asker) = asker
        && let Some(rating) = ratings::load(store.readers(), Some(server), asker, pool).await?
    {
        let ahead = sqlx::query_scalar::<_, i64>(if rating.is_provisional() {
            "SELECT COUNT(*) FROM ratings
             WHERE server_id = $1 AND pool = $2 AND (rating > $3 OR deviation <= $4)
                 AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = $1)"
        } else {
            "SELECT COUNT(*) FROM ratings
             WHERE server_id = $1 AND pool = $2 AND rating > $3 AND deviation <= $4
                 AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = $1)"
        });
        let ahead = ahead.bind(server.stored()).bind(pool.stored());
        let ahead = ahead.bind(rating.glicko.rating).bind(PROVISIONAL_DEVIATION);
        own = Some(Standing {
            place: ahead.fetch_one(store.readers()).await? + 1,
            player: asker,
            points: rating.points().into(),
            is_provisional: rating.is_provisional(),
        });
    }
    Ok(Table {
        measure: Measure::Rating(pool),
        top,
        own,
    })
}

async fn by_wins(
    store: &Store,
    server: ServerId,
    asker: Option<PlayerId>,
) -> Result<Table, StoreError> {
    let top = sqlx::query_as(
        "SELECT player_id, CAST(wins AS DOUBLE PRECISION), CAST(0 AS DOUBLE PRECISION) FROM scores
         WHERE server_id = $1
             AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = $1)
         ORDER BY scores.wins DESC LIMIT $2",
    );
    let top = ranked(
        &top.bind(server.stored())
            .bind(SHOWN as i64)
            .fetch_all(store.readers())
            .await?,
    );
    let mut own = None;
    if let Some(asker) = asker {
        let query = sqlx::query_as::<_, (i64, i64)>(
            "SELECT own.wins,
                 (SELECT COUNT(*) FROM scores WHERE server_id = $1 AND wins > own.wins
                  AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = $1))
             FROM scores own WHERE own.server_id = $1 AND own.player_id = $2",
        );
        let query = query.bind(server.stored()).bind(asker.stored());
        let row = query.fetch_optional(store.readers()).await?;
        own = row.map(|(wins, ahead)| Standing {
            place: ahead + 1,
            player: asker,
            points: wins,
            is_provisional: false,
        });
    }
    Ok(Table {
        measure: Measure::Wins,
        top,
        own,
    })
}

/// It reads that month's results only, so its cost does not grow with the server's history.
async fn by_wins_since(
    store: &Store,
    server: ServerId,
    asker: Option<PlayerId>,
    since: Timestamp,
) -> Result<Table, StoreError> {
    let query = sqlx::query_as::<_, (i64, i64)>(
        "SELECT player_id, COUNT(*) FROM results
         WHERE server_id = $1 AND ended_at >= $2 AND level = 0 AND adds_to_totals = 1 AND won = 1
             AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = $1)
         GROUP BY player_id ORDER BY 2 DESC, MAX(ended_at)",
    );
    let query = query.bind(server.stored()).bind(since.millis());
    let winners = query.fetch_all(store.readers()).await?;
    let standing = |&(player, wins): &(i64, i64)| {
        Some(Standing {
            place: winners.partition_point(|&(_, others)| others > wins) as i64 + 1,
            player: PlayerId::from_stored(player)?,
            points: wins,
            is_provisional: false,
        })
    };
    let standings = winners.iter().filter_map(standing);
    Ok(Table {
        measure: Measure::WinsSince(since),
        top: standings.clone().take(SHOWN).collect(),
        own: standings.into_iter().find(|own| Some(own.player) == asker),
    })
}

/// Gives places to rows of a player, points and a deviation.
fn ranked(rows: &[(i64, f64, f64)]) -> Vec<Standing> {
    let merit =
        |&(_, points, deviation): &(i64, f64, f64)| (deviation <= PROVISIONAL_DEVIATION, points);
    let standing = |row @ &(player, points, deviation): &(i64, f64, f64)| {
        Some(Standing {
            place: rows
                .iter()
                .filter(|other| merit(other) > merit(row))
                .count() as i64
                + 1,
            player: PlayerId::from_stored(player)?,
            points: points.round() as i64,
            is_provisional: deviation > PROVISIONAL_DEVIATION,
        })
    };
    rows.iter().filter_map(standing).collect()
}

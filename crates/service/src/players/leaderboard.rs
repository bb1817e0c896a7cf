//! A server's best players.

use super::ratings::{self, PROVISIONAL_DEVIATION, Pool};
use crate::store::{Store, StoreError};
use hexroutes_matches::ids::{PlayerId, ServerId, StoredId};

const SHOWN: i64 = 10;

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
    /// The pool whose ratings rank this table, or `None` for wins.
    pub pool: Option<Pool>,
    pub top: Vec<Standing>,
    pub own: Option<Standing>,
}

/// A table for each pool that has ratings, or else one of wins.
pub async fn load(
    store: &Store,
    server: ServerId,
    asker: PlayerId,
) -> Result<Vec<Table>, StoreError> {
    let mut tables = Vec::new();
    for pool in Pool::BOTH {
        tables.push(by_rating(store, server, asker, pool).await?);
    }
    if tables.iter().all(|table| table.top.is_empty()) {
        tables.push(by_wins(store, server, asker).await?);
    }
    tables.retain(|table| !table.top.is_empty());
    Ok(tables)
}

async fn by_rating(
    store: &Store,
    server: ServerId,
    asker: PlayerId,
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
             ORDER BY rating DESC LIMIT $5",
        );
        let best = best
            .bind(server.stored())
            .bind(pool.stored())
            .bind(least)
            .bind(most);
        top.extend(
            best.bind(SHOWN - top.len() as i64)
                .fetch_all(store.readers())
                .await?,
        );
    }
    let top = ranked(&top);
    let mut own = None;
    if let Some(rating) = ratings::load(store.readers(), server, asker, pool).await? {
        let ahead = sqlx::query_scalar::<_, i64>(if rating.is_provisional() {
            "SELECT COUNT(*) FROM ratings
             WHERE server_id = $1 AND pool = $2 AND (rating > $3 OR deviation <= $4)"
        } else {
            "SELECT COUNT(*) FROM ratings
             WHERE server_id = $1 AND pool = $2 AND rating > $3 AND deviation <= $4"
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
        pool: Some(pool),
        top,
        own,
    })
}

async fn by_wins(store: &Store, server: ServerId, asker: PlayerId) -> Result<Table, StoreError> {
    let top = sqlx::query_as(
        "SELECT player_id, CAST(wins AS DOUBLE PRECISION), CAST(0 AS DOUBLE PRECISION) FROM scores
         WHERE server_id = $1 ORDER BY scores.wins DESC LIMIT $2",
    );
    let top = ranked(
        &top.bind(server.stored())
            .bind(SHOWN)
            .fetch_all(store.readers())
            .await?,
    );
    let own = sqlx::query_as::<_, (i64, i64)>(
        "SELECT own.wins, (SELECT COUNT(*) FROM scores WHERE server_id = $1 AND wins > own.wins)
         FROM scores own WHERE own.server_id = $1 AND own.player_id = $2",
    );
    let own = own.bind(server.stored()).bind(asker.stored());
    let own = own
        .fetch_optional(store.readers())
        .await?
        .map(|(wins, ahead)| Standing {
            place: ahead + 1,
            player: asker,
            points: wins,
            is_provisional: false,
        });
    Ok(Table {
        pool: None,
        top,
        own,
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

//! Reading and writing tournaments.

use std::collections::{BTreeMap, HashMap};

use hexroutes_matches::ids::{ChannelId, PlayerId, RequestId, ServerId, StoredId, TournamentId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::tournament::Tournament;

use super::lists::on_shards;
use super::rows::AnyQuery;
use crate::players::ratings::Rating;
use crate::shards::{Shards, shard_key};
use crate::store::{Store, StoreError, Transaction};
use crate::stored::Revision;
use crate::tournaments::{StoredTournament, TournamentView};

macro_rules! select_tournaments {
    ($rest:literal) => {
        sqlx::query(concat!(
            "SELECT revision, server_id, channel_id, state, view_state FROM tournaments WHERE ",
            $rest
        ))
    };
}

async fn fetch<T: TournamentView>(
    store: &Store,
    query: AnyQuery,
) -> Result<Vec<StoredTournament<T>>, StoreError> {
    let mut found = Vec::new();
    for row in query.fetch_all(store.readers()).await? {
        let (revision, server, channel, state, view): (i64, i64, i64, String, String) =
            sqlx::FromRow::from_row(&row)?;
        let place = ServerId::from_stored(server).zip(ChannelId::from_stored(channel));
        let (server, channel) =
            place.ok_or(StoreError::Unreadable("a tournament has no place".into()))?;
        found.push(StoredTournament {
            tournament: serde_json::from_str(&state)?,
            view: serde_json::from_str(&view)?,
            revision: Revision(revision),
            server,
            channel,
        });
    }
    Ok(found)
}

pub async fn by_id<T: TournamentView>(
    store: &Store,
    id: TournamentId,
) -> Result<Option<StoredTournament<T>>, StoreError> {
    let query = select_tournaments!("id = $1").bind(id.stored());
    Ok(fetch(store, query).await?.pop())
}

/// The oldest first.
pub async fn open_in<T: TournamentView>(
    store: &Store,
    server: ServerId,
) -> Result<Vec<StoredTournament<T>>, StoreError> {
    let query = select_tournaments!("server_id = $1 AND ended_at IS NULL ORDER BY id");
    fetch(store, query.bind(server.stored())).await
}

/// The latest first.
pub async fn ended_in<T: TournamentView>(
    store: &Store,
    server: ServerId,
    limit: u32,
) -> Result<Vec<StoredTournament<T>>, StoreError> {
    let query = select_tournaments!(
        "server_id = $1 AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT $2"
    );
    fetch(store, query.bind(server.stored()).bind(i64::from(limit))).await
}

pub async fn entered_by(store: &Store, player: PlayerId) -> Result<Vec<TournamentId>, StoreError> {
    let query = sqlx::query_scalar("SELECT tournament_id FROM entrants WHERE player_id = $1");
    let ids: Vec<i64> = query
        .bind(player.stored())
        .fetch_all(store.readers())
        .await?;
    Ok(ids
        .into_iter()
        .filter_map(TournamentId::from_stored)
        .collect())
}

/// Those that are due or have a result to take, each with its server.
pub async fn due(
    store: &Store,
    shards: Shards,
    now: Timestamp,
) -> Result<Vec<(TournamentId, ServerId)>, StoreError> {
    let statement = "SELECT id, server_id FROM tournaments WHERE shard_key % $1 BETWEEN $2 AND $3
        AND id IN (SELECT id FROM tournaments WHERE due_at <= $4
                   UNION SELECT tournament_id FROM match_endings WHERE tournament_id IS NOT NULL)";
    let query = on_shards(statement, shards).bind(now.millis());
    let mut due = Vec::new();
    for row in query.fetch_all(store.readers()).await? {
        let (id, server): (i64, i64) = sqlx::FromRow::from_row(&row)?;
        due.extend(TournamentId::from_stored(id).zip(ServerId::from_stored(server)));
    }
    Ok(due)
}

/// Each entrant's rating at the tournament's pace, or the one that they would start with.
pub async fn ratings(
    store: &Store,
    tournament: &Tournament,
) -> Result<HashMap<PlayerId, i32>, StoreError> {
    let query = sqlx::query_as::<_, (i64, f64)>(
        "SELECT entrants.player_id, COALESCE(rating, $3) FROM entrants LEFT JOIN ratings
             ON ratings.server_id = entrants.server_id AND ratings.player_id = entrants.player_id
             AND pool = $2
         WHERE tournament_id = $1",
    )
    .bind(tournament.id().stored())
    .bind(tournament.plan().pace.pool().stored())
    .bind(Rating::default().glicko.rating);
    let decode = |(player, rating): (i64, f64)| {
        Some((PlayerId::from_stored(player)?, rating.round() as i32))
    };
    let rows = query.fetch_all(store.readers()).await?;
    Ok(rows.into_iter().filter_map(decode).collect())
}

/// Which entrants have blocked which.
pub async fn blocks(store: &Store, id: TournamentId) -> Result<Vec<[PlayerId; 2]>, StoreError> {
    let query = sqlx::query_as::<_, (i64, i64)>(
        "SELECT player_id, blocked_id FROM blocks
         WHERE player_id IN (SELECT player_id FROM entrants WHERE tournament_id = $1)
             AND blocked_id IN (SELECT player_id FROM entrants WHERE tournament_id = $1)",
    );
    let decode = |(player, other)| {
        Some([
            PlayerId::from_stored(player)?,
            PlayerId::from_stored(other)?,
        ])
    };
    let rows = query.bind(id.stored()).fetch_all(store.readers()).await?;
    Ok(rows.into_iter().filter_map(decode).collect())
}

fn bind_state<T: TournamentView>(
    query: AnyQuery,
    stored: &StoredTournament<T>,
) -> Result<AnyQuery, StoreError> {
    Ok(query
        .bind(stored.id().stored())
        .bind(stored.revision.0)
        .bind(serde_json::to_string(&stored.tournament)?)
        .bind(serde_json::to_string(&stored.view)?)
        .bind(stored.due_at().map(Timestamp::millis))
        .bind(stored.ended_at().map(Timestamp::millis)))
}

pub async fn insert<T: TournamentView>(
    transaction: &mut Transaction,
    stored: &StoredTournament<T>,
    request: Option<RequestId>,
) -> Result<(), StoreError> {
    let insert = sqlx::query(
        "INSERT INTO tournaments (id, revision, state, view_state, due_at, ended_at,
             request_id, server_id, channel_id, name, shard_key)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
    );
    bind_state(insert, stored)?
        .bind(request.map(RequestId::stored))
        .bind(stored.server.stored())
        .bind(stored.channel.stored())
        .bind(stored.plan().name.clone())
        .bind(shard_key(Some(stored.server)).cast_signed())
        .execute(&mut **transaction)
        .await?;
    Ok(())
}

/// Returns whether the row still had the revision before, and so was written.
pub async fn update<T: TournamentView>(
    transaction: &mut Transaction,
    previous: &Tournament,
    next: &StoredTournament<T>,
) -> Result<bool, StoreError> {
    let update = sqlx::query(
        "UPDATE tournaments SET revision = $2, state = $3, view_state = $4, due_at = $5, ended_at = $6
         WHERE id = $1 AND revision = $2 - 1",
    );
    let updated = bind_state(update, next)?
        .execute(&mut **transaction)
        .await?;
    if updated.rows_affected() == 0 {
        return Ok(false);
    }
    let (before, after) = (places(previous), places(next));
    let on_entrant = |statement, player: PlayerId| {
        sqlx::query(statement)
            .bind(player.stored())
            .bind(next.id().stored())
    };
    for &player in before.keys().filter(|player| !after.contains_key(player)) {
        let delete = "DELETE FROM entrants WHERE player_id = $1 AND tournament_id = $2";
        on_entrant(delete, player)
            .execute(&mut **transaction)
            .await?;
    }
    for (&player, place) in &after {
        if before.get(&player) != Some(place) {
            let upsert = "INSERT INTO entrants (player_id, tournament_id, server_id, place)
                VALUES ($1, $2, $3, $4) ON CONFLICT (player_id, tournament_id) DO UPDATE SET place = $4";
            let upsert = on_entrant(upsert, player).bind(next.server.stored());
            upsert.bind(*place).execute(&mut **transaction).await?;
        }
    }
    Ok(true)
}

/// Every entrant, with their place if it is on the podium.
fn places(tournament: &Tournament) -> BTreeMap<PlayerId, Option<i64>> {
    let players = tournament
        .entrants()
        .iter()
        .filter_map(|entrant| entrant.player);
    let mut places: BTreeMap<_, _> = players.map(|player| (player, None)).collect();
    for standing in tournament.podium() {
        let player = tournament.entrant(standing.seed).player;
        places.extend(player.map(|player| (player, Some(standing.place as i64))));
    }
    places
}

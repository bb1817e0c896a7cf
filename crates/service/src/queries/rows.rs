//! A match to and from its row.

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyExecutor, Row};

use super::batch::Batches;
use crate::players::results;
use crate::shards::shard_key;
use crate::store::{Store, StoreError};
use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId, ServerId, StoredId, stored_or_zero};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{BySeat, Match, Revision};

/// The rules that records are written under. A change to them must keep older records playable.
const RULES_VERSION: i64 = 1;

/// A query for whole matches, given what follows `FROM matches`.
macro_rules! select_matches {
    ($rest:literal) => {
        sqlx::query(concat!(
            "SELECT id, revision, rules_version, record, state, server_id, channel_id,
                    challenger_id, opponent_id, rematch_of
             FROM matches ",
            $rest
        ))
    };
}
pub(super) use select_matches;

pub(super) type AnyQuery = Query<'static, Any, AnyArguments>;

pub(super) fn decode(row: &AnyRow) -> Result<Match, StoreError> {
    let number = |column: &str| row.try_get::<i64, _>(column);
    let id = number("id")?;
    let unreadable =
        |why: &dyn std::fmt::Display| StoreError::Unreadable(format!("match {id}: {why}"));
    if number("rules_version")? != RULES_VERSION {
        return Err(unreadable(&"unknown version of the rules"));
    }
    let (record, state): (String, String) = (row.try_get("record")?, row.try_get("state")?);
    let rematch_of: Option<i64> = row.try_get("rematch_of")?;
    Ok(Match {
        id: MatchId::from_stored(id).ok_or_else(|| unreadable(&"no id"))?,
        revision: Revision(number("revision")?),
        server: ServerId::from_stored(number("server_id")?),
        channel: ChannelId::from_stored(number("channel_id")?)
            .ok_or_else(|| unreadable(&"no channel"))?,
        players: BySeat(
            [number("challenger_id")?, number("opponent_id")?].map(PlayerId::from_stored),
        ),
        rematch_of: rematch_of.and_then(MatchId::from_stored),
        record: record.parse().map_err(|why| unreadable(&why))?,
        state: serde_json::from_str(&state).map_err(|why| unreadable(&why))?,
    })
}

pub(super) async fn fetch_one(store: &Store, query: AnyQuery) -> Result<Option<Match>, StoreError> {
    query
        .fetch_optional(store.readers())
        .await?
        .as_ref()
        .map(decode)
        .transpose()
}

pub async fn by_id(store: &Store, id: MatchId) -> Result<Option<Match>, StoreError> {
    fetch_one(store, select_matches!("WHERE id = $1").bind(id.stored())).await
}

pub async fn live_in(store: &Store, channel: ChannelId) -> Result<Option<Match>, StoreError> {
    fetch_one(
        store,
        select_matches!("WHERE live_channel = $1").bind(channel.stored()),
    )
    .await
}

pub async fn insert(store: &Store, game: &Match) -> Result<(), StoreError> {
    let query = sqlx::query(
        "INSERT INTO matches
             (id, revision, record, state, due_at, owes_board,
              channel_id, opponent_id, live_channel, ended_at,
              rules_version, server_id, shard_key, challenger_id, rematch_of, is_speed)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
    );
    bind_standing(Progress::of(game)?.bind(query), game)
        .bind(RULES_VERSION)
        .bind(stored_or_zero(game.server))
        .bind(shard_key(game.server).cast_signed())
        .bind(stored_or_zero(game.players.0[0]))
        .bind(game.rematch_of.map(MatchId::stored))
        .bind(i64::from(game.pace().is_speed()))
        .execute(store.writers())
        .await?;
    Ok(())
}

/// Writes `next` over `previous`, unless somebody else has written since. A match's end and its
/// results, ratings included, are one transaction.
pub async fn commit(
    store: &Store,
    batches: Option<&Batches>,
    previous: &Match,
    next: &mut Match,
) -> Result<bool, StoreError> {
    next.revision = Revision(previous.revision.0 + 1);
    if next.ending().is_some() && !next.state.began && next.due_at().is_none() {
        return discard(store, previous).await;
    }
    if let Some(batches) = batches.filter(|_| standing(previous) == standing(next))
        && let Some(was_written) = batches.write(Progress::of(next)?).await
    {
        return Ok(was_written);
    }
    let Some(finished) = previous
        .ending()
        .is_none()
        .then(|| next.finished())
        .flatten()
    else {
        return update(store.writers(), previous, next).await;
    };
    let mut transaction = store.begin().await?;
    if !update(&mut *transaction, previous, next).await? {
        return Ok(false);
    }
    let changes = results::record(&mut transaction, &finished).await?;
    if finished.pool.is_some() {
        let unrated = next.clone();
        next.note_rating(changes);
        next.revision.0 += 1;
        update(&mut *transaction, &unrated, next).await?;
    }
    transaction.commit().await?;
    Ok(true)
}

async fn update(
    database: impl AnyExecutor<'_>,
    previous: &Match,
    next: &Match,
) -> Result<bool, StoreError> {
    // SQLite rewrites the index of every column that is named, so most turns name few.
    let query = if standing(previous) == standing(next) {
        let statement = "UPDATE matches
            SET revision = $2, record = $3, state = $4, due_at = $5, owes_board = $6
            WHERE id = $1 AND revision = $2 - 1";
        Progress::of(next)?.bind(sqlx::query(statement))
    } else {
        let statement = "UPDATE matches
            SET revision = $2, record = $3, state = $4, due_at = $5, owes_board = $6,
                channel_id = $7, opponent_id = $8, live_channel = $9, ended_at = $10
            WHERE id = $1 AND revision = $2 - 1";
        bind_standing(Progress::of(next)?.bind(sqlx::query(statement)), next)
    };
    Ok(query.execute(database).await?.rows_affected() == 1)
}

/// Deletes a match that never began, once it has said so.
async fn discard(store: &Store, game: &Match) -> Result<bool, StoreError> {
    let mut transaction = store.begin().await?;
    let delete = sqlx::query("DELETE FROM matches WHERE id = $1 AND revision = $2");
    let delete = delete.bind(game.id.stored()).bind(game.revision.0);
    if delete.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let spectators = sqlx::query("DELETE FROM spectators WHERE match_id = $1");
    spectators
        .bind(game.id.stored())
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    Ok(true)
}

/// The columns that change at every turn.
pub(super) struct Progress {
    pub id: i64,
    pub revision: i64,
    pub record: String,
    pub state: String,
    pub due_at: Option<i64>,
    pub owes_board: bool,
}

impl Progress {
    fn of(game: &Match) -> Result<Self, StoreError> {
        Ok(Self {
            id: game.id.stored(),
            revision: game.revision.0,
            record: game.record.to_string(),
            state: serde_json::to_string(&game.state)?,
            due_at: game.due_at().map(Timestamp::millis),
            owes_board: game.state.outbound.board.is_owed() && game.state.pause.is_none(),
        })
    }

    pub fn bind(self, query: AnyQuery) -> AnyQuery {
        query
            .bind(self.id)
            .bind(self.revision)
            .bind(self.record)
            .bind(self.state)
            .bind(self.due_at)
            .bind(i64::from(self.owes_board))
    }
}

/// The columns that change only a few times in a match.
fn standing(game: &Match) -> [Option<i64>; 4] {
    [
        Some(game.channel.stored()),
        Some(stored_or_zero(game.players.0[1])),
        game.live_channel().map(ChannelId::stored),
        game.ending().map(|ending| ending.at.millis()),
    ]
}

fn bind_standing(query: AnyQuery, game: &Match) -> AnyQuery {
    standing(game).into_iter().fold(query, AnyQuery::bind)
}

/// Sets the due time alone. It is for a row that cannot be read or whose due time is wrong,
/// either of which would otherwise be offered to the scheduler for ever.
pub async fn reschedule(
    store: &Store,
    id: MatchId,
    revision: Revision,
    due_at: Option<Timestamp>,
) -> Result<(), StoreError> {
    let query = sqlx::query("UPDATE matches SET due_at = $3 WHERE id = $1 AND revision = $2");
    let query = query
        .bind(id.stored())
        .bind(revision.0)
        .bind(due_at.map(Timestamp::millis));
    query.execute(store.writers()).await?;
    Ok(())
}

/// Frees a channel from a match that cannot be read. The row is kept for repair.
pub async fn set_aside(
    store: &Store,
    channel: ChannelId,
    now: Timestamp,
) -> Result<(), StoreError> {
    let query = sqlx::query(
        "UPDATE matches SET live_channel = NULL, due_at = NULL, owes_board = 0, ended_at = $2
         WHERE live_channel = $1",
    );
    query
        .bind(channel.stored())
        .bind(now.millis())
        .execute(store.writers())
        .await?;
    Ok(())
}

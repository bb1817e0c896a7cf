//! Reading a match and its views from their rows.

use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId, ServerId, StoredId};
use hexroutes_matches::{BySeat, Match};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, Row};

use crate::players::names::DisplayName;
use crate::store::{Store, StoreError, placeholders};
use crate::stored::{Revision, StoredMatch};
use crate::view::{Place, View, ViewState};

/// The rules that records are written under. A change to them must keep older records playable.
pub(super) const RULES_VERSION: i64 = 1;

/// A shorter list of keys is filled up with repeats, so that one prepared statement serves all.
pub(super) const KEYS_PER_QUERY: usize = 100;

/// A query for whole matches, newest first, given a condition. It gives a row for each view.
macro_rules! select_matches {
    ($condition:literal) => {
        sqlx::query(concat!(
            "SELECT id, revision, rules_version, record, matches.state, matches.server_id,
                    challenger_id, opponent_id, rematch_of,
                    views.server_id AS view_server, channel_id, views.state AS view_state, name,
                    (SELECT COUNT(*) FROM match_endings
                     WHERE match_endings.match_id = id AND consumer = 'results') AS unrecorded
             FROM matches JOIN views ON views.match_id = id WHERE ",
            $condition,
            " ORDER BY id DESC, number"
        ))
    };
}
pub(super) use select_matches;

pub(crate) type AnyQuery = Query<'static, Any, AnyArguments>;

/// Each match that a query finds, or why it cannot be read.
pub(super) async fn fetch<V: ViewState>(
    store: &Store,
    query: AnyQuery,
) -> Result<Vec<Result<StoredMatch<V>, StoreError>>, StoreError> {
    let rows = query.fetch_all(store.readers()).await?;
    let id = |row: &AnyRow| row.try_get::<i64, _>("id").ok();
    let read = |rows: &[AnyRow]| {
        let unreadable =
            |why| StoreError::Unreadable(format!("match {}: {why}", id(&rows[0]).unwrap_or(0)));
        decode(rows).map_err(unreadable)
    };
    let mut matches = Vec::new();
    for rows in rows.chunk_by(|a, b| id(a) == id(b)) {
        // Reading a match replays it, so a long list lets other tasks run in between.
        if !matches.is_empty() {
            tokio::task::yield_now().await;
        }
        matches.push(read(rows));
    }
    Ok(matches)
}

fn decode<V: ViewState>(rows: &[AnyRow]) -> Result<StoredMatch<V>, Box<dyn std::error::Error>> {
    let row = &rows[0];
    let number = |column: &str| row.try_get::<i64, _>(column);
    if number("rules_version")? != RULES_VERSION {
        return Err("unknown version of the rules".into());
    }
    let rematch_of: Option<i64> = row.try_get("rematch_of")?;
    let game = Match::restore(
        MatchId::from_stored(number("id")?).ok_or("no id")?,
        BySeat([number("challenger_id")?, number("opponent_id")?].map(PlayerId::from_stored)),
        rematch_of.and_then(MatchId::from_stored),
        row.try_get::<String, _>("record")?.parse()?,
        serde_json::from_str(&row.try_get::<String, _>("state")?)?,
    );
    let mut views = Vec::new();
    for row in rows {
        let place = Place {
            server: ServerId::from_stored(row.try_get("view_server")?),
            channel: ChannelId::from_stored(row.try_get("channel_id")?).ok_or("no channel")?,
        };
        let state = V::from_json(&row.try_get::<String, _>("view_state")?)?;
        let name: Option<String> = row.try_get("name")?;
        let name = name.as_deref().and_then(DisplayName::new);
        views.push(View { place, state, name });
    }
    Ok(StoredMatch {
        game,
        revision: Revision(number("revision")?),
        server: ServerId::from_stored(number("server_id")?),
        views,
        has_unrecorded_result: number("unrecorded")? > 0,
    })
}

pub async fn by_id<V: ViewState>(
    store: &Store,
    id: MatchId,
) -> Result<Option<StoredMatch<V>>, StoreError> {
    let query = select_matches!("id = $1").bind(id.stored());
    fetch(store, query).await?.pop().transpose()
}

pub async fn live_in<V: ViewState>(
    store: &Store,
    channel: ChannelId,
) -> Result<Option<StoredMatch<V>>, StoreError> {
    let query = select_matches!("id = (SELECT match_id FROM views WHERE live_channel = $1)");
    fetch(store, query.bind(channel.stored()))
        .await?
        .pop()
        .transpose()
}

/// The present revision of each of these matches that still exists.
pub async fn revisions(
    store: &Store,
    ids: &[MatchId],
) -> Result<Vec<(MatchId, Revision)>, StoreError> {
    let mut found = Vec::new();
    for chunk in ids.chunks(KEYS_PER_QUERY) {
        let mut query = sqlx::query_as::<_, (i64, i64)>(sqlx::AssertSqlSafe(format!(
            "SELECT id, revision FROM matches WHERE id IN {}",
            placeholders(1, KEYS_PER_QUERY)
        )));
        for id in chunk.iter().cycle().take(KEYS_PER_QUERY) {
            query = query.bind(id.stored());
        }
        for (id, revision) in query.fetch_all(store.readers()).await? {
            found.extend(MatchId::from_stored(id).map(|id| (id, Revision(revision))));
        }
    }
    Ok(found)
}

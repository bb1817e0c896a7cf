//! Finding matches. A row that cannot be read is logged and left out, so it spoils no list.

use std::marker::PhantomData;
use std::sync::Arc;

use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId, RequestId, ServerId, StoredId};
use hexroutes_matches::time::Timestamp;

use super::rows::{self, AnyQuery, select_matches};
use crate::shards::Shards;
use crate::store::{Store, StoreError};
use crate::stored::{MatchKey, MatchView, Revision};
use crate::view::ViewState;

/// Each list is newest first. It gives a match in the view of the player or the server that it is
/// for, and otherwise in its first.
pub struct Lists<'a, V> {
    store: &'a Store,
    state: PhantomData<V>,
}

impl<'a, V: ViewState> Lists<'a, V> {
    pub const fn new(store: &'a Store) -> Self {
        Self {
            store,
            state: PhantomData,
        }
    }

    /// A player's challenges and live matches, everywhere.
    pub async fn open_for(&self, player: PlayerId) -> Result<Vec<MatchView<V>>, StoreError> {
        let query = select_matches!(
            "id IN (SELECT id FROM matches WHERE challenger_id = $1 AND ended_at IS NULL
                    UNION SELECT id FROM matches WHERE opponent_id = $1 AND ended_at IS NULL)"
        );
        let open = self.fetch(query.bind(player.stored())).await?;
        Ok(open
            .into_iter()
            .map(|game| game.for_player(player))
            .collect())
    }

    /// A server's newest challenges and live matches.
    pub async fn open_in(
        &self,
        server: ServerId,
        limit: u32,
    ) -> Result<Vec<MatchView<V>>, StoreError> {
        let query = select_matches!(
            "id IN (SELECT id FROM matches WHERE server_id = $1 AND ended_at IS NULL
                    UNION SELECT match_id FROM views
                    WHERE is_personal = 1 AND server_id = $1 AND ended_at IS NULL
                    ORDER BY 1 DESC LIMIT $2)"
        );
        let open = self
            .fetch(query.bind(server.stored()).bind(i64::from(limit)))
            .await?;
        Ok(open
            .into_iter()
            .map(|game| game.in_server(server))
            .collect())
    }

    /// A server's newest challenges that anyone may accept.
    pub async fn open_challenges_in(
        &self,
        server: ServerId,
    ) -> Result<Vec<MatchView<V>>, StoreError> {
        let query = select_matches!(
            "id IN (SELECT id FROM matches JOIN views ON match_id = id
                    WHERE matches.server_id = $1 AND matches.ended_at IS NULL
                        AND opponent_id = 0 AND live_channel IS NULL
                    ORDER BY id DESC LIMIT 50)"
        );
        let mut found = self.fetch(query.bind(server.stored())).await?;
        found.retain(|game| game.is_open_challenge());
        Ok(found)
    }

    /// In the order given.
    pub async fn by_ids(&self, ids: &[MatchId]) -> Result<Vec<MatchView<V>>, StoreError> {
        let mut matches = Vec::new();
        for id in ids {
            matches.extend(
                self.fetch(select_matches!("id = $1").bind(id.stored()))
                    .await?,
            );
        }
        Ok(matches)
    }

    /// The latest match played to its end in a channel, as it was shown there.
    pub async fn last_ended_in(
        &self,
        channel: ChannelId,
    ) -> Result<Option<MatchView<V>>, StoreError> {
        let query = select_matches!(
            "id IN (SELECT match_id FROM views WHERE channel_id = $1 AND ended_at IS NOT NULL
                    ORDER BY ended_at DESC LIMIT 5)"
        );
        let recent = self.fetch(query.bind(channel.stored())).await?;
        let played = recent.iter().filter(|game| game.has_begun());
        let last = played.max_by_key(|game| game.ending().map(|ending| ending.at));
        Ok(last.map(|game| game.stored.view_in(channel)))
    }

    pub async fn rematch_of(&self, id: MatchId) -> Result<Option<MatchView<V>>, StoreError> {
        let query = select_matches!("rematch_of = $1").bind(id.stored());
        Ok(self.fetch(query).await?.pop())
    }

    pub(crate) async fn made_by(
        &self,
        request: RequestId,
    ) -> Result<Option<MatchView<V>>, StoreError> {
        let query = select_matches!("request_id = $1").bind(request.stored());
        Ok(self.fetch(query).await?.pop())
    }

    /// A player's matches whose ending has not been consumed yet.
    pub(crate) async fn unrecorded_for(
        &self,
        player: PlayerId,
    ) -> Result<Vec<MatchView<V>>, StoreError> {
        let query = select_matches!(
            "id IN (SELECT match_id FROM match_endings) AND $1 IN (challenger_id, opponent_id)"
        );
        self.fetch(query.bind(player.stored())).await
    }

    async fn fetch(&self, query: AnyQuery) -> Result<Vec<MatchView<V>>, StoreError> {
        let mut matches = Vec::new();
        for stored in rows::fetch(self.store, query).await? {
            match stored {
                Ok(stored) => matches.push(Arc::new(stored).view(0)),
                Err(error) => tracing::error!(%error, "a match was left out of a list"),
            }
        }
        Ok(matches)
    }
}

/// A match that needs attention, as its row stood.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Due {
    pub key: MatchKey,
    pub server: Option<ServerId>,
    pub revision: Revision,
    pub has_live_pace: bool,
}

pub(crate) fn on_shards(statement: &'static str, shards: Shards) -> AnyQuery {
    sqlx::query(statement)
        .bind(i64::from(shards.total()))
        .bind(i64::from(*shards.ids().start()))
        .bind(i64::from(*shards.ids().end()))
}

/// The matches that fall due by `until`, soonest first: up to `limit` speed ones, and as many others.
pub(crate) async fn due(
    store: &Store,
    shards: Shards,
    until: Timestamp,
    limit: usize,
) -> Result<Vec<Due>, StoreError> {
    let statement = "
        WITH speed AS (SELECT id, server_id, revision, is_speed, due_at FROM matches
                       WHERE is_speed = 1 AND due_at <= $4 AND shard_key % $1 BETWEEN $2 AND $3
                       ORDER BY due_at LIMIT $5),
             slow AS (SELECT id, server_id, revision, is_speed, due_at FROM matches
                      WHERE is_speed = 0 AND due_at <= $4 AND shard_key % $1 BETWEEN $2 AND $3
                      ORDER BY due_at LIMIT $5)
        SELECT id, (SELECT channel_id FROM views WHERE match_id = id AND number = 0),
               server_id, revision, is_speed
        FROM (SELECT * FROM speed UNION ALL SELECT * FROM slow) due ORDER BY due_at";
    let query = on_shards(statement, shards)
        .bind(until.millis())
        .bind(limit as i64);
    let mut due = Vec::new();
    for row in query.fetch_all(store.readers()).await? {
        let (id, channel, server, revision, is_speed): (i64, Option<i64>, i64, i64, i64) =
            sqlx::FromRow::from_row(&row)?;
        let key = MatchId::from_stored(id).zip(channel.and_then(ChannelId::from_stored));
        due.extend(key.map(|(id, channel)| Due {
            key: MatchKey { id, channel },
            server: ServerId::from_stored(server),
            revision: Revision(revision),
            has_live_pace: is_speed != 0,
        }));
    }
    Ok(due)
}

/// Makes every open match at a live pace on some shards due at once.
pub async fn call_speed_matches(store: &Store, shards: Shards) -> Result<(), StoreError> {
    let statement = "UPDATE matches SET due_at = 0
        WHERE is_speed = 1 AND due_at > 0 AND shard_key % $1 BETWEEN $2 AND $3";
    on_shards(statement, shards)
        .execute(store.writers())
        .await?;
    Ok(())
}

/// The live matches and the boards that are out of date, on some shards.
pub async fn count(store: &Store, shards: Shards) -> Result<(i64, i64), StoreError> {
    let statement = "SELECT
        (SELECT COUNT(DISTINCT id) FROM views JOIN matches ON id = match_id
         WHERE live_channel IS NOT NULL AND shard_key % $1 BETWEEN $2 AND $3),
        (SELECT COUNT(*) FROM views JOIN matches ON id = match_id
         WHERE is_behind = 1 AND shard_key % $1 BETWEEN $2 AND $3)";
    let row = on_shards(statement, shards)
        .fetch_one(store.readers())
        .await?;
    Ok(sqlx::FromRow::from_row(&row)?)
}

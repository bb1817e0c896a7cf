//! Writing a match and its views, always in one transaction.

use hexroutes_matches::ids::{
    ChannelId, MatchId, RequestId, StoredId, TournamentId, stored_or_zero,
};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::tournament::GameResult;
use hexroutes_matches::{Match, Seat};

use super::batch::Batches;
use super::lists::Due;
use super::rows::{AnyQuery, RULES_VERSION};
use super::{endings, seeks};
use crate::shards::shard_key;
use crate::store::{Store, StoreError, Transaction, execute_each};
use crate::stored::StoredMatch;
use crate::view::{Place, View, ViewState};

/// The rows of a changed match.
///
/// SQLite rewrites the index of every column that a statement names. So the columns that change at
/// each turn are apart from the look-up columns, which change a few times in a match.
#[derive(Clone)]
pub struct Update {
    pub(super) game: MatchRow,
    /// Those that changed.
    pub(super) views: Vec<ViewRow>,
    lookups: Option<Lookups>,
    has_just_ended: bool,
    /// Set when a tournament's game has just ended.
    game_result: Option<(TournamentId, GameResult)>,
    stops_seeking: bool,
    /// A match that never began is deleted once it has said so.
    is_discarded: bool,
}

#[derive(Clone)]
pub(super) struct MatchRow {
    pub id: i64,
    revision: i64,
    record: String,
    state: String,
    due_at: Option<i64>,
}

#[derive(Clone)]
pub(super) struct ViewRow {
    match_id: i64,
    number: i64,
    state: String,
    is_behind: bool,
}

#[derive(Clone, PartialEq)]
struct Lookups {
    opponent: i64,
    ended_at: Option<i64>,
    server: i64,
    shard_key: i64,
    is_between_strangers: bool,
    /// Each view's place, and its live channel.
    places: Vec<(Place, Option<ChannelId>)>,
}

impl MatchRow {
    pub const COLUMNS: usize = 5;

    fn of<V: ViewState>(stored: &StoredMatch<V>) -> Result<Self, StoreError> {
        Ok(Self {
            id: stored.game.id().stored(),
            revision: stored.revision.0,
            record: stored.game.record().to_string(),
            state: serde_json::to_string(stored.game.state())?,
            due_at: stored.due_at().map(Timestamp::millis),
        })
    }

    pub fn bind(&self, query: AnyQuery) -> AnyQuery {
        query
            .bind(self.id)
            .bind(self.revision)
            .bind(self.record.clone())
            .bind(self.state.clone())
            .bind(self.due_at)
    }
}

impl ViewRow {
    pub const COLUMNS: usize = 4;

    fn of<V: ViewState>(game: &Match, number: usize, view: &View<V>) -> Result<Self, StoreError> {
        Ok(Self {
            match_id: game.id().stored(),
            number: number as i64,
            state: serde_json::to_string(&view.state)?,
            is_behind: view.state.is_behind() && game.pause_cause().is_none(),
        })
    }

    pub fn bind(&self, query: AnyQuery) -> AnyQuery {
        query
            .bind(self.match_id)
            .bind(self.number)
            .bind(self.state.clone())
            .bind(i64::from(self.is_behind))
    }
}

impl Lookups {
    fn of<V: ViewState>(stored: &StoredMatch<V>) -> Self {
        let places = |view: &View<V>| (view.place, view.live_channel(&stored.game));
        Self {
            opponent: stored_or_zero(stored.game.player(Seat::Opponent)),
            ended_at: stored.game.ending().map(|ending| ending.at.millis()),
            server: stored_or_zero(stored.server),
            shard_key: shard_key(stored.clock_server()).cast_signed(),
            is_between_strangers: stored.game.is_between_strangers(),
            places: stored.views.iter().map(places).collect(),
        }
    }

    async fn write(&self, transaction: &mut Transaction, id: i64) -> Result<(), StoreError> {
        sqlx::query(
            "UPDATE matches SET opponent_id = $2, ended_at = $3, server_id = $4, shard_key = $5
             WHERE id = $1",
        )
        .bind(id)
        .bind(self.opponent)
        .bind(self.ended_at)
        .bind(self.server)
        .bind(self.shard_key)
        .execute(&mut **transaction)
        .await?;
        for (number, &(place, live_channel)) in (0_i64..).zip(&self.places) {
            sqlx::query(
                "UPDATE views SET channel_id = $3, live_channel = $4, ended_at = $5,
                     server_id = $6, is_personal = $7
                 WHERE match_id = $1 AND number = $2",
            )
            .bind(id)
            .bind(number)
            .bind(place.channel.stored())
            .bind(live_channel.map(ChannelId::stored))
            .bind(self.ended_at)
            .bind(stored_or_zero(place.server))
            .bind(self.is_between_strangers.then_some(1_i64))
            .execute(&mut **transaction)
            .await?;
        }
        Ok(())
    }
}

impl Update {
    pub fn between<V: ViewState>(
        previous: &StoredMatch<V>,
        next: &StoredMatch<V>,
    ) -> Result<Self, StoreError> {
        let game = &next.game;
        let pause_changed = previous.game.pause_cause() != game.pause_cause();
        let mut views = Vec::new();
        for (number, view) in next.views.iter().enumerate() {
            if pause_changed || previous.views.get(number) != Some(view) {
                views.push(ViewRow::of(game, number, view)?);
            }
        }
        let lookups = Lookups::of(next);
        let was_open = previous.game.ending().is_none();
        Ok(Self {
            game: MatchRow::of(next)?,
            views,
            lookups: (lookups != Lookups::of(previous)).then_some(lookups),
            has_just_ended: next.has_unrecorded_result && !previous.has_unrecorded_result,
            game_result: game
                .tournament()
                .zip(GameResult::of(game))
                .filter(|_| was_open),
            stops_seeking: previous.game.is_seeking() && !game.is_seeking(),
            is_discarded: game.ending().is_some() && !game.has_begun() && next.due_at().is_none(),
        })
    }

    /// Deletes the match at once, for a seek whose view has gone to another match.
    pub fn discarding(self) -> Self {
        Self {
            is_discarded: true,
            ..self
        }
    }

    /// Returns whether the match still had the revision before, and so was written.
    pub async fn write(&self, transaction: &mut Transaction) -> Result<bool, StoreError> {
        let update = sqlx::query(
            "UPDATE matches SET revision = $2, record = $3, state = $4, due_at = $5
             WHERE id = $1 AND revision = $2 - 1",
        );
        let updated = self.game.bind(update).execute(&mut **transaction).await?;
        if updated.rows_affected() == 0 {
            return Ok(false);
        }
        if let Some(result) = self.game_result {
            endings::publish_game(transaction, self.game.id, result).await?;
        }
        if self.stops_seeking {
            seeks::leave(transaction, self.game.id).await?;
        }
        if self.is_discarded {
            let statements = [
                "DELETE FROM spectators WHERE match_id = $1",
                "DELETE FROM views WHERE match_id = $1",
                "DELETE FROM matches WHERE id = $1",
            ];
            execute_each(transaction, &statements, self.game.id).await?;
            return Ok(true);
        }
        for view in &self.views {
            let update = sqlx::query(
                "UPDATE views SET state = $3, is_behind = $4 WHERE match_id = $1 AND number = $2",
            );
            view.bind(update).execute(&mut **transaction).await?;
        }
        if let Some(lookups) = &self.lookups {
            lookups.write(transaction, self.game.id).await?;
        }
        if self.has_just_ended {
            endings::publish(transaction, self.game.id).await?;
        }
        Ok(true)
    }
}

/// Returns whether the match still had the revision before, and so was written.
pub async fn commit(
    store: &Store,
    batches: Option<&Batches>,
    update: Update,
) -> Result<bool, StoreError> {
    let is_ordinary = update.lookups.is_none() && !update.is_discarded;
    if is_ordinary
        && let Some(batches) = batches
        && let Some(was_written) = batches.write(update.clone()).await
    {
        return Ok(was_written);
    }
    let mut transaction = store.begin().await?;
    let was_written = update.write(&mut transaction).await?;
    transaction.commit().await?;
    Ok(was_written)
}

pub async fn insert<V: ViewState>(
    transaction: &mut Transaction,
    stored: &StoredMatch<V>,
    request: Option<RequestId>,
) -> Result<(), StoreError> {
    let game = &stored.game;
    let insert = sqlx::query(
        "INSERT INTO matches (id, revision, record, state, due_at, rules_version, request_id,
             server_id, shard_key, challenger_id, opponent_id, rematch_of, is_speed)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
    );
    MatchRow::of(stored)?
        .bind(insert)
        .bind(RULES_VERSION)
        .bind(request.map(RequestId::stored))
        .bind(stored_or_zero(stored.server))
        .bind(shard_key(stored.server).cast_signed())
        .bind(stored_or_zero(game.player(Seat::Challenger)))
        .bind(stored_or_zero(game.player(Seat::Opponent)))
        .bind(game.rematch_of().map(MatchId::stored))
        .bind(i64::from(game.pace().is_live()))
        .execute(&mut **transaction)
        .await?;
    insert_views(transaction, stored, 0).await
}

/// Inserts a match's views, from the one numbered `first`.
pub async fn insert_views<V: ViewState>(
    transaction: &mut Transaction,
    stored: &StoredMatch<V>,
    first: usize,
) -> Result<(), StoreError> {
    let game = &stored.game;
    for (number, view) in stored.views.iter().enumerate().skip(first) {
        let insert = sqlx::query(
            "INSERT INTO views
                 (match_id, number, state, is_behind, server_id, channel_id, live_channel, name,
                  is_personal)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        );
        ViewRow::of(game, number, view)?
            .bind(insert)
            .bind(stored_or_zero(view.place.server))
            .bind(view.place.channel.stored())
            .bind(view.live_channel(game).map(ChannelId::stored))
            .bind(view.name.as_ref().map(|name| name.as_str().to_owned()))
            .bind(game.is_between_strangers().then_some(1_i64))
            .execute(&mut **transaction)
            .await?;
    }
    Ok(())
}

/// Sets the due time alone. It is for a row that cannot be read or whose due time is wrong,
/// either of which would otherwise be offered to the scheduler for ever.
pub async fn reschedule(
    store: &Store,
    row: Due,
    due_at: Option<Timestamp>,
) -> Result<(), StoreError> {
    sqlx::query("UPDATE matches SET due_at = $3 WHERE id = $1 AND revision = $2")
        .bind(row.key.id.stored())
        .bind(row.revision.0)
        .bind(due_at.map(Timestamp::millis))
        .execute(store.writers())
        .await?;
    Ok(())
}

/// Frees a channel from a match that cannot be read. The rows are kept for repair.
pub async fn set_aside(
    store: &Store,
    channel: ChannelId,
    now: Timestamp,
) -> Result<(), StoreError> {
    let statements = [
        "UPDATE matches SET due_at = NULL, ended_at = $2
         WHERE id = (SELECT match_id FROM views WHERE live_channel = $1)",
        "UPDATE views SET live_channel = NULL, is_behind = 0, ended_at = $2
         WHERE match_id = (SELECT match_id FROM views WHERE live_channel = $1)",
    ];
    let mut transaction = store.begin().await?;
    for statement in statements {
        let update = sqlx::query(statement)
            .bind(channel.stored())
            .bind(now.millis());
        update.execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

//! The stored event that a match has ended, which each consumer takes exactly once.

use hexroutes_matches::ids::{MatchId, StoredId, TournamentId};
use hexroutes_matches::tournament::GameResult;

use crate::store::{Store, StoreError, Transaction};

/// Histories, totals and ratings.
pub const RESULTS: &str = "results";
/// The tournament that the match is a game of.
pub const TOURNAMENT: &str = "tournament";

/// Stores the event for [`RESULTS`], in the transaction that ends the match.
pub async fn publish(transaction: &mut Transaction, id: i64) -> Result<(), StoreError> {
    let insert = sqlx::query("INSERT INTO match_endings (match_id, consumer) VALUES ($1, $2)");
    insert
        .bind(id)
        .bind(RESULTS)
        .execute(&mut **transaction)
        .await?;
    Ok(())
}

/// The same for [`TOURNAMENT`].
pub async fn publish_game(
    transaction: &mut Transaction,
    id: i64,
    (tournament, result): (TournamentId, GameResult),
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO match_endings (match_id, consumer, tournament_id, result) VALUES ($1, $2, $3, $4)",
    )
    .bind(id)
    .bind(TOURNAMENT)
    .bind(tournament.stored())
    .bind(serde_json::to_string(&result)?)
    .execute(&mut **transaction)
    .await?;
    Ok(())
}

/// The results that a tournament has yet to take.
pub async fn of_games(
    store: &Store,
    tournament: TournamentId,
) -> Result<Vec<(MatchId, GameResult)>, StoreError> {
    let query = sqlx::query_as::<_, (i64, String)>(
        "SELECT match_id, result FROM match_endings WHERE tournament_id = $1",
    );
    let mut results = Vec::new();
    for (id, json) in query
        .bind(tournament.stored())
        .fetch_all(store.readers())
        .await?
    {
        results.extend(MatchId::from_stored(id).zip(Some(serde_json::from_str(&json)?)));
    }
    Ok(results)
}

/// Takes the event in the transaction that acts on it. Returns whether it was still there.
pub async fn take(
    transaction: &mut Transaction,
    id: MatchId,
    consumer: &'static str,
) -> Result<bool, StoreError> {
    let delete = sqlx::query("DELETE FROM match_endings WHERE match_id = $1 AND consumer = $2");
    let deleted = delete
        .bind(id.stored())
        .bind(consumer)
        .execute(&mut **transaction)
        .await?;
    Ok(deleted.rows_affected() == 1)
}

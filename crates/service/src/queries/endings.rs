//! The stored event that a match has ended, which each consumer takes exactly once.

use hexroutes_matches::ids::{MatchId, StoredId};

use crate::store::{StoreError, Transaction};

/// Histories, totals and ratings.
pub const RESULTS: &str = "results";
const CONSUMERS: [&str; 1] = [RESULTS];

/// Stores the event, in the transaction that ends the match.
pub async fn publish(transaction: &mut Transaction, id: i64) -> Result<(), StoreError> {
    for consumer in CONSUMERS {
        let insert = sqlx::query("INSERT INTO match_endings (match_id, consumer) VALUES ($1, $2)");
        insert
            .bind(id)
            .bind(consumer)
            .execute(&mut **transaction)
            .await?;
    }
    Ok(())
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

//! Writing a finished match into its players' histories, totals and ratings.

use hexroutes_matches::{Finished, Pool, RatingChange};

use super::ratings::{self, Rating};
use super::settings;
use crate::store::{StoreError, Transaction};
use hexroutes_matches::ids::{PlayerId, ServerId, StoredId, stored_or_zero};
use hexroutes_matches::time::DAY;

/// Rated games that one pair may play in 24 hours.
pub const DAILY_RATED_GAMES: i64 = 5;

/// Records a result inside the transaction that consumes its ending. Returns both players' changes of
/// rating, or `None` if it has no pool or the pair is over its daily limit.
pub async fn record(
    transaction: &mut Transaction,
    server: Option<ServerId>,
    finished: &Finished,
) -> Result<Option<[RatingChange; 2]>, StoreError> {
    let mut entries: Vec<Entry> = (0..2)
        .filter_map(|index| Entry::of(finished, index))
        .collect();
    // Writing a score locks that player until the commit. One order for all rules out deadlock.
    entries.sort_by_key(|entry| entry.player);
    if finished.adds_to_totals {
        for entry in &entries {
            add_to_totals(transaction, server, finished, entry).await?;
        }
    }
    let rated = rate(transaction, server, finished).await?;
    for entry in &entries {
        let rating = rated.map(|rated| rated[entry.index].1);
        insert_result(transaction, server, finished, entry, rating).await?;
    }
    Ok(rated.map(|rated| {
        rated.map(|(before, after)| RatingChange {
            before: before.points(),
            after: after.points(),
            is_provisional: after.is_provisional(),
        })
    }))
}

/// The match as one of its people saw it.
struct Entry {
    index: usize,
    player: PlayerId,
    rival: Option<PlayerId>,
    won: Option<bool>,
}

impl Entry {
    fn of(finished: &Finished, index: usize) -> Option<Self> {
        Some(Entry {
            index,
            player: finished.players[index]?,
            rival: finished.players[1 - index],
            won: finished.winner.map(|winner| winner == index),
        })
    }
}

async fn add_to_totals(
    transaction: &mut Transaction,
    server: Option<ServerId>,
    finished: &Finished,
    entry: &Entry,
) -> Result<(), StoreError> {
    let Some(won) = entry.won else { return Ok(()) };
    let counting = |statement| {
        sqlx::query(statement)
            .bind(stored_or_zero(server))
            .bind(entry.player.stored())
            .bind(i64::from(won))
            .bind(i64::from(!won))
    };
    if finished.computer_level.is_none() {
        let score = counting(
            "INSERT INTO scores (server_id, player_id, wins, losses, streak)
             VALUES ($1, $2, $3, $4, $3 - $4)
             ON CONFLICT (server_id, player_id) DO UPDATE SET
                 wins = scores.wins + $3,
                 losses = scores.losses + $4,
                 streak = $3 - $4
                     + CASE WHEN scores.streak * ($3 - $4) > 0 THEN scores.streak ELSE 0 END",
        );
        score.execute(&mut **transaction).await?;
    }
    counting(
        "INSERT INTO tallies (server_id, player_id, wins, losses, rival_id, level)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (server_id, player_id, rival_id, level)
         DO UPDATE SET wins = tallies.wins + $3, losses = tallies.losses + $4",
    )
    .bind(stored_or_zero(entry.rival))
    .bind(i64::from(finished.computer_level.unwrap_or(0)))
    .execute(&mut **transaction)
    .await?;
    Ok(())
}

/// Updates both ratings, and returns each as it was and as it is.
async fn rate(
    transaction: &mut Transaction,
    server: Option<ServerId>,
    finished: &Finished,
) -> Result<Option<[(Rating, Rating); 2]>, StoreError> {
    let Finished {
        players: [Some(first), Some(second)],
        winner: Some(winner),
        pool: Some(pool),
        ..
    } = *finished
    else {
        return Ok(None);
    };
    if pool == Pool::Anywhere {
        lock_ratings(transaction, [first.min(second), first.max(second)]).await?;
    } else if server.is_none() {
        return Ok(None);
    }
    // A game against someone since forgotten counts for a rival whose own results begin after it,
    // as that may be the same person.
    let rated_today: i64 = sqlx::query_scalar(
        "SELECT COUNT(rating) FROM results game
         WHERE server_id = $1 AND player_id IN ($2, $3) AND ended_at > $4
             AND (player_id = $2 AND rival_id = $3 OR rival_id = 0 AND NOT EXISTS (
                 SELECT 1 FROM results earlier
                 WHERE earlier.server_id = $1 AND earlier.ended_at <= game.ended_at
                     AND earlier.player_id = CASE game.player_id WHEN $2 THEN $3 ELSE $2 END))",
    )
    .bind(stored_or_zero(server))
    .bind(first.stored())
    .bind(second.stored())
    .bind((finished.ended_at - DAY).millis())
    .fetch_one(&mut **transaction)
    .await?;
    if rated_today >= DAILY_RATED_GAMES {
        return Ok(None);
    }
    let before = [
        ratings::load(&mut **transaction, server, first, pool)
            .await?
            .unwrap_or_default(),
        ratings::load(&mut **transaction, server, second, pool)
            .await?
            .unwrap_or_default(),
    ];
    let after = [0, 1].map(|own| before[own].after(&[(before[1 - own], own == winner)]));
    ratings::save(transaction, server, first, pool, after[0]).await?;
    ratings::save(transaction, server, second, pool, after[1]).await?;
    Ok(Some([(before[0], after[0]), (before[1], after[1])]))
}

/// Strangers have no scores whose writing would lock them, so their settings' rows serve instead.
async fn lock_ratings(
    transaction: &mut Transaction,
    players: [PlayerId; 2],
) -> Result<(), StoreError> {
    for player in players {
        settings::lock(transaction, player).await?;
    }
    Ok(())
}

async fn insert_result(
    transaction: &mut Transaction,
    server: Option<ServerId>,
    finished: &Finished,
    entry: &Entry,
    rating: Option<Rating>,
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO results
             (player_id, match_id, server_id, rival_id, level, ended_at, won,
              pool, rated_game, rating, adds_to_totals)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
    )
    .bind(entry.player.stored())
    .bind(finished.id.stored())
    .bind(stored_or_zero(server))
    .bind(stored_or_zero(entry.rival))
    .bind(i64::from(finished.computer_level.unwrap_or(0)))
    .bind(finished.ended_at.millis())
    .bind(entry.won.map(i64::from))
    .bind(rating.and(finished.pool).map(Pool::stored))
    .bind(rating.map(|rating| rating.games))
    .bind(rating.map(|rating| rating.glicko.rating))
    .bind(i64::from(finished.adds_to_totals))
    .execute(&mut **transaction)
    .await?;
    Ok(())
}

//! Each person's tries, their puzzle rating, and the puzzle that they are on.

use std::collections::HashSet;

use hexroutes_matches::RatingChange;
use hexroutes_matches::ids::{PlayerId, StoredId};
use hexroutes_matches::puzzle::{Occasion, Progress, Tries};
use skillratings::glicko2::Glicko2Rating;

use crate::players::ratings::Rating;
use crate::store::{Store, StoreError, Transaction};

/// Lower than for matches, so that a newcomer's first puzzles are kind.
const FIRST_RATING: Glicko2Rating = Glicko2Rating {
    rating: 1200.0,
    deviation: 250.0,
    volatility: 0.06,
};
/// A puzzle's own rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 150.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Try {
    Miss,
    Hint,
    Reveal,
    Solve,
}

async fn rating(
    database: impl sqlx::AnyExecutor<'_>,
    player: PlayerId,
) -> Result<Rating, StoreError> {
    let query =
        sqlx::query_as("SELECT rating, deviation, volatility FROM solvers WHERE player_id = $1");
    let row = query.bind(player.stored()).fetch_optional(database).await?;
    let glicko = row.map_or(FIRST_RATING, |(rating, deviation, volatility)| {
        Glicko2Rating {
            rating,
            deviation,
            volatility,
        }
    });
    Ok(Rating { glicko, games: 0 })
}

/// Their rating, and the puzzles that they have tried.
pub async fn standing(store: &Store, player: PlayerId) -> Result<(i32, HashSet<u32>), StoreError> {
    let tried =
        sqlx::query_scalar::<_, i64>("SELECT puzzle FROM puzzle_tries WHERE player_id = $1");
    let tried = tried
        .bind(player.stored())
        .fetch_all(store.readers())
        .await?;
    let tried = tried
        .into_iter()
        .filter_map(|number| number.try_into().ok());
    Ok((
        rating(store.readers(), player).await?.points(),
        tried.collect(),
    ))
}

/// Tries from before this day don't count, so a puzzle met long ago can't spoil a daily one.
const fn first_day(progress: &Progress) -> i64 {
    match progress.1 {
        Occasion::Daily(day) => day.0,
        Occasion::Practice | Occasion::Lesson(_) => 0,
    }
}

pub async fn of(
    database: impl sqlx::AnyExecutor<'_>,
    player: PlayerId,
    progress: &Progress,
) -> Result<Tries, StoreError> {
    let query = sqlx::query_as::<_, (i64, i64, i64, i64)>(
        "SELECT misses, hints, is_revealed, is_solved FROM puzzle_tries
         WHERE player_id = $1 AND puzzle = $2 AND day >= $3",
    );
    let row = query
        .bind(player.stored())
        .bind(i64::from(progress.0))
        .bind(first_day(progress))
        .fetch_optional(database);
    let (misses, hints, is_revealed, is_solved) = row.await?.unwrap_or_default();
    Ok(Tries {
        misses,
        hints,
        is_revealed: is_revealed != 0,
        is_solved: is_solved != 0,
    })
}

/// Adds a try, and rates it if it is the first. Nothing counts after a puzzle is solved.
pub async fn add(
    transaction: &mut Transaction,
    player: PlayerId,
    progress: &Progress,
    difficulty: u16,
    made: Try,
) -> Result<Option<RatingChange>, StoreError> {
    let query = |statement| {
        sqlx::query(statement)
            .bind(player.stored())
            .bind(i64::from(progress.0))
    };
    let first = query(
        "INSERT INTO puzzle_tries (player_id, puzzle) VALUES ($1, $2) ON CONFLICT DO NOTHING",
    );
    let is_first = first.execute(&mut **transaction).await?.rows_affected() == 1;
    let afresh = query(
        "UPDATE puzzle_tries SET day = $3, misses = 0, hints = 0, is_revealed = 0, is_solved = 0
         WHERE player_id = $1 AND puzzle = $2 AND day < $3",
    );
    afresh
        .bind(first_day(progress))
        .execute(&mut **transaction)
        .await?;
    let mut update = query(
        "UPDATE puzzle_tries SET misses = misses + $3, hints = hints + $4,
             is_revealed = is_revealed | $5, is_solved = $6
         WHERE player_id = $1 AND puzzle = $2 AND is_solved = 0",
    );
    for kind in [Try::Miss, Try::Hint, Try::Reveal, Try::Solve] {
        update = update.bind(i64::from(made == kind));
    }
    update.execute(&mut **transaction).await?;
    if !is_first {
        return Ok(None);
    }
    let glicko = Glicko2Rating {
        rating: difficulty.into(),
        deviation: PUZZLE_DEVIATION,
        ..FIRST_RATING
    };
    let before = rating(&mut **transaction, player).await?;
    let after = before.after(&[(Rating { glicko, games: 0 }, made == Try::Solve)]);
    sqlx::query(
        "INSERT INTO solvers (player_id, rating, deviation, volatility) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id) DO UPDATE SET rating = $2, deviation = $3, volatility = $4",
    )
    .bind(player.stored())
    .bind(after.glicko.rating)
    .bind(after.glicko.deviation)
    .bind(after.glicko.volatility)
    .execute(&mut **transaction)
    .await?;
    Ok(Some(RatingChange {
        before: before.points(),
        after: after.points(),
        is_provisional: after.is_provisional(),
    }))
}

pub async fn current(store: &Store, player: PlayerId) -> Result<Option<Progress>, StoreError> {
    let query = sqlx::query_scalar::<_, Option<String>>(
        "SELECT progress FROM solvers WHERE player_id = $1",
    );
    let json = query
        .bind(player.stored())
        .fetch_optional(store.readers())
        .await?;
    Ok(json
        .flatten()
        .and_then(|json| serde_json::from_str(&json).ok())
        .flatten())
}

pub async fn set_current(
    store: &Store,
    player: PlayerId,
    progress: Option<&Progress>,
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO solvers (player_id, rating, deviation, volatility, progress)
         VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player_id) DO UPDATE SET progress = $5",
    )
    .bind(player.stored())
    .bind(FIRST_RATING.rating)
    .bind(FIRST_RATING.deviation)
    .bind(FIRST_RATING.volatility)
    .bind(serde_json::to_string(&progress)?)
    .execute(store.writers())
    .await?;
    Ok(())
}

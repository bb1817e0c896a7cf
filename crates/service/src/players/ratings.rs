//! Glicko-2 ratings, kept for each server and pool. Those between strangers have no server.

pub use hexroutes_matches::Pool;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::store::{StoreError, Transaction};
use hexroutes_matches::ids::{PlayerId, ServerId, StoredId, stored_or_zero};

/// A rating less certain than this is marked provisional.
pub const PROVISIONAL_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub games: i64,
}

impl Rating {
    pub fn points(&self) -> i32 {
        self.glicko.rating.round() as i32
    }

    pub fn is_provisional(&self) -> bool {
        self.glicko.deviation > PROVISIONAL_DEVIATION
    }

    /// The rating after one period with these rivals, each paired with whether it was a win.
    pub(crate) fn after(self, games: &[(Self, bool)]) -> Self {
        let outcome = |won| if won { Outcomes::WIN } else { Outcomes::LOSS };
        let results: Vec<_> = games
            .iter()
            .map(|&(rival, won)| (rival.glicko, outcome(won)))
            .collect();
        Self {
            glicko: glicko2_rating_period(&self.glicko, &results, &Glicko2Config::new()),
            games: self.games + games.len() as i64,
        }
    }
}

pub(crate) async fn load(
    database: impl sqlx::AnyExecutor<'_>,
    server: Option<ServerId>,
    player: PlayerId,
    pool: Pool,
) -> Result<Option<Rating>, StoreError> {
    let row = sqlx::query_as(
        "SELECT rating, deviation, volatility, games FROM ratings
         WHERE server_id = $1 AND player_id = $2 AND pool = $3",
    )
    .bind(stored_or_zero(server))
    .bind(player.stored())
    .bind(pool.stored())
    .fetch_optional(database)
    .await?;
    Ok(row.map(|(rating, deviation, volatility, games)| Rating {
        glicko: Glicko2Rating {
            rating,
            deviation,
            volatility,
        },
        games,
    }))
}

pub(super) async fn save(
    transaction: &mut Transaction,
    server: Option<ServerId>,
    player: PlayerId,
    pool: Pool,
    rating: Rating,
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO ratings (server_id, player_id, pool, rating, deviation, volatility, games)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (server_id, player_id, pool)
         DO UPDATE SET rating = $4, deviation = $5, volatility = $6, games = $7",
    )
    .bind(stored_or_zero(server))
    .bind(player.stored())
    .bind(pool.stored())
    .bind(rating.glicko.rating)
    .bind(rating.glicko.deviation)
    .bind(rating.glicko.volatility)
    .bind(rating.games)
    .execute(&mut **transaction)
    .await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_worked_example_in_glickmans_paper() {
        let rated = |rating, deviation| Rating {
            glicko: Glicko2Rating {
                rating,
                deviation,
                volatility: 0.06,
            },
            games: 0,
        };
        let games = [
            (rated(1400.0, 30.0), true),
            (rated(1550.0, 100.0), false),
            (rated(1700.0, 300.0), false),
        ];
        let after = rated(1500.0, 200.0).after(&games).glicko;
        // The paper rounds as it goes, which moves its last digit.
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    }
}

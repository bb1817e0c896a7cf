//! Results and ratings, worked out again from the matches.

use std::collections::{BTreeMap, VecDeque};

use hexroutes::game::Side;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::AnyPool;

use crate::play::stored::Stored;

/// A match, its pool, and its winner and loser, each with which of their rated games it was.
type Outcome = (i64, Option<String>, i64, Option<i64>, i64, Option<i64>);

/// Returns how many matches were rated.
pub async fn audit(pool: &AnyPool, stored: &[Stored]) -> usize {
    let outcomes = sqlx::query_as::<_, Outcome>(
        "SELECT w.match_id, w.pool, w.player_id, w.rated_game, l.player_id, l.rated_game
         FROM results w JOIN results l ON l.player_id = w.rival_id AND l.match_id = w.match_id
         WHERE w.won = 1 AND l.won = 0 ORDER BY 1",
    );
    let mut outcomes = outcomes.fetch_all(pool).await.unwrap();
    let ended = stored.iter().filter_map(|game| {
        let is_rated = game.ending.as_ref()?["rating"].get("changed").is_some();
        Some((game.id, game.winner()? == Side::Blueberry, is_rated))
    });
    let challengers = sqlx::query_as::<_, (i64, i64)>("SELECT id, challenger_id FROM matches");
    let challengers = BTreeMap::from_iter(challengers.fetch_all(pool).await.unwrap());
    let recorded = (outcomes.iter())
        .map(|(id, pool, winner, ..)| (*id, challengers[id] == *winner, pool.is_some()));
    assert_eq!(
        Vec::from_iter(recorded),
        Vec::from_iter(ended),
        "one result a match"
    );
    let wins = sqlx::query_scalar::<_, i64>("SELECT CAST(SUM(wins) AS BIGINT) FROM scores");
    let counts = |game: &&Stored| {
        let position = game.record.position();
        let both_placed = Side::BOTH
            .iter()
            .all(|&side| !position.fleet(side).is_empty());
        game.winner().is_some() && (both_placed || position.outcome().is_some())
    };
    let counted = stored.iter().filter(counts).count();
    assert_eq!(wins.fetch_one(pool).await.unwrap(), counted as i64);

    outcomes.retain(|(_, pool, ..)| pool.is_some());
    let rated = outcomes.len();
    let expected = recompute(outcomes.into());
    let ratings = sqlx::query_as::<_, (i64, Option<String>, i64, f64, f64)>(
        "SELECT player_id, pool, games, rating, deviation FROM ratings",
    );
    let ratings = ratings.fetch_all(pool).await.unwrap();
    assert_eq!(ratings.len(), expected.len());
    for (player, pool, games, rating, deviation) in ratings {
        let (expected_games, expected) = expected[&(player, pool)];
        assert_eq!(games, expected_games);
        let error = (rating - expected.rating).abs() + (deviation - expected.deviation).abs();
        assert!(
            error < 1e-6,
            "{player} has {rating}/{deviation}, not {expected:?}"
        );
    }
    rated
}

/// Each player's number of games and rating in each pool. A match is rated once it is the next
/// for both of its players.
fn recompute(
    mut outcomes: VecDeque<Outcome>,
) -> BTreeMap<(i64, Option<String>), (i64, Glicko2Rating)> {
    let mut ratings = BTreeMap::<_, (i64, Glicko2Rating)>::new();
    while !outcomes.is_empty() {
        let of = |player: i64, pool: &Option<String>| {
            ratings
                .get(&(player, pool.clone()))
                .copied()
                .unwrap_or_default()
        };
        let is_next = |(_, pool, winner, winners_game, loser, losers_game): &Outcome| {
            [*winners_game, *losers_game]
                == [*winner, *loser].map(|player| Some(of(player, pool).0 + 1))
        };
        let next = outcomes
            .iter()
            .position(is_next)
            .expect("games numbered without gaps");
        let (_, pool, winner, _, loser, _) = outcomes.remove(next).unwrap();
        let (won, lost) = (of(winner, &pool), of(loser, &pool));
        let after = glicko2(&won.1, &lost.1, &Outcomes::WIN, &Glicko2Config::new());
        ratings.insert((winner, pool.clone()), (won.0 + 1, after.0));
        ratings.insert((loser, pool), (lost.0 + 1, after.1));
    }
    ratings
}

//! One player's history and totals, in one server or in DMs.

use super::ratings::{self, Pool, Rating};
use crate::store::{Store, StoreError};
use hexroutes_matches::ids::{MatchId, PlayerId, ServerId, StoredId, stored_or_zero};
use hexroutes_matches::time::Timestamp;

const CHARTED_GAMES: i64 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub losses: i64,
}

pub struct Profile {
    /// Against people.
    pub total: Tally,
    /// Wins in a row, or losses in a row if negative.
    pub streak: i64,
    /// The people played most, or the one asked about.
    pub rivals: Vec<(PlayerId, Tally)>,
    pub computer_levels: Vec<(i64, Tally)>,
    pub ratings: Vec<RatingHistory>,
    /// The best first, and among equals the latest.
    pub titles: Vec<Title>,
}

/// A place on a tournament's podium.
pub struct Title {
    pub tournament: String,
    pub place: usize,
    pub won_at: Timestamp,
}

pub struct RatingHistory {
    pub pool: Pool,
    pub now: Rating,
    /// After each of the latest rated games, oldest first.
    pub points: Vec<f64>,
}

/// `only_rival` narrows the head-to-head, so that a stranger learns nothing of who played whom.
pub async fn load(
    store: &Store,
    server: Option<ServerId>,
    player: PlayerId,
    only_rival: Option<PlayerId>,
) -> Result<Profile, StoreError> {
    let three_numbers = |statement| {
        let query = sqlx::query_as::<_, (i64, i64, i64)>(statement);
        query.bind(stored_or_zero(server)).bind(player.stored())
    };
    let (streak, wins, losses) = three_numbers(
        "SELECT streak, wins, losses FROM scores WHERE server_id = $1 AND player_id = $2",
    )
    .fetch_optional(store.readers())
    .await?
    .unwrap_or_default();
    let rivals = match only_rival {
        Some(rival) => three_numbers(
            "SELECT rival_id, wins, losses FROM tallies
             WHERE server_id = $1 AND player_id = $2 AND rival_id = $3",
        )
        .bind(rival.stored()),
        None => three_numbers(
            "SELECT rival_id, wins, losses FROM tallies
             WHERE server_id = $1 AND player_id = $2 AND rival_id <> 0
             ORDER BY wins + losses DESC, rival_id LIMIT 3",
        ),
    };
    let rivals = rivals.fetch_all(store.readers()).await?;
    let levels = three_numbers(
        "SELECT level, wins, losses FROM tallies
         WHERE server_id = $1 AND player_id = $2 AND rival_id = 0 AND level > 0 ORDER BY level",
    )
    .fetch_all(store.readers())
    .await?;
    let keyed = |(key, wins, losses)| (key, Tally { wins, losses });
    let rivals = rivals.into_iter().map(keyed);
    let mut ratings = Vec::new();
    if server.is_some() {
        for pool in Pool::BOTH {
            ratings.extend(rating_history(store, server, player, pool).await?);
        }
    }
    // What someone plays outside a server is not its other members' business.
    if only_rival.is_none() {
        ratings.extend(rating_history(store, None, player, Pool::Anywhere).await?);
    }
    Ok(Profile {
        total: Tally { wins, losses },
        streak,
        rivals: rivals
            .filter_map(|(id, tally)| Some((PlayerId::from_stored(id)?, tally)))
            .collect(),
        computer_levels: levels.into_iter().map(keyed).collect(),
        ratings,
        titles: titles(store, server, player).await?,
    })
}

async fn titles(
    store: &Store,
    server: Option<ServerId>,
    player: PlayerId,
) -> Result<Vec<Title>, StoreError> {
    let query = sqlx::query_as::<_, (String, i64, i64)>(
        "SELECT name, place, ended_at FROM entrants JOIN tournaments ON id = tournament_id
         WHERE entrants.server_id = $1 AND player_id = $2 AND place IS NOT NULL
         ORDER BY place, ended_at DESC",
    );
    let query = query.bind(stored_or_zero(server)).bind(player.stored());
    let title = |(tournament, place, ended_at): (String, i64, i64)| Title {
        tournament,
        place: place as usize,
        won_at: Timestamp::from_millis(ended_at),
    };
    Ok(query
        .fetch_all(store.readers())
        .await?
        .into_iter()
        .map(title)
        .collect())
}

async fn rating_history(
    store: &Store,
    server: Option<ServerId>,
    player: PlayerId,
    pool: Pool,
) -> Result<Option<RatingHistory>, StoreError> {
    let Some(now) = ratings::load(store.readers(), server, player, pool).await? else {
        return Ok(None);
    };
    let mut points: Vec<f64> = sqlx::query_scalar(
        "SELECT rating FROM results
         WHERE server_id = $1 AND player_id = $2 AND pool = $3 AND rated_game > $4
         ORDER BY rated_game",
    )
    .bind(stored_or_zero(server))
    .bind(player.stored())
    .bind(pool.stored())
    .bind(now.games - CHARTED_GAMES)
    .fetch_all(store.readers())
    .await?;
    if now.games < CHARTED_GAMES {
        points.insert(0, Rating::default().glicko.rating);
    }
    Ok(Some(RatingHistory { pool, now, points }))
}

/// Whose finished matches to list.
#[derive(Clone, Copy, Debug)]
pub struct HistoryOf {
    pub server: Option<ServerId>,
    pub player: PlayerId,
    pub against: Option<Against>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    Person(PlayerId),
    Computer,
}

/// A page of finished matches, newest first.
pub async fn history(
    store: &Store,
    of: HistoryOf,
    skip: u32,
    take: u32,
) -> Result<Vec<MatchId>, StoreError> {
    let statement = match of.against {
        None => {
            "SELECT match_id FROM results WHERE server_id = $1 AND player_id = $2
             ORDER BY ended_at DESC LIMIT $3 OFFSET $4"
        }
        // The people played outside any server are strangers, who cannot be looked up by their ids.
        Some(_) => {
            "SELECT match_id FROM results
             WHERE server_id = $1 AND player_id = $2 AND rival_id = $5 AND (level > 0) = ($5 = 0)
                 AND ($1 <> 0 OR $5 = 0)
             ORDER BY ended_at DESC LIMIT $3 OFFSET $4"
        }
    };
    let query = sqlx::query_scalar(statement)
        .bind(stored_or_zero(of.server))
        .bind(of.player.stored())
        .bind(i64::from(take))
        .bind(i64::from(skip));
    let query = match of.against {
        Some(Against::Person(rival)) => query.bind(rival.stored()),
        Some(Against::Computer) => query.bind(0_i64),
        None => query,
    };
    let ids: Vec<i64> = query.fetch_all(store.readers()).await?;
    Ok(ids.into_iter().filter_map(MatchId::from_stored).collect())
}

/// Whether a player has finished so few matches, anywhere, that examples still help.
pub async fn is_newcomer(store: &Store, player: PlayerId) -> Result<bool, StoreError> {
    let third = sqlx::query("SELECT match_id FROM results WHERE player_id = $1 LIMIT 1 OFFSET 2");
    Ok(third
        .bind(player.stored())
        .fetch_optional(store.readers())
        .await?
        .is_none())
}

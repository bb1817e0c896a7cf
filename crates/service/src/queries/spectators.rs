//! Who follows a match, and whom they expect to win.

use crate::store::{Store, StoreError};
use hexroutes_matches::Seat;
use hexroutes_matches::ids::{MatchId, PlayerId, StoredId};

/// As many as one message can mention.
pub const MAX_SPECTATORS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spectator {
    pub player: PlayerId,
    pub follows: bool,
    pub prediction: Option<Seat>,
}

pub async fn of(store: &Store, game: MatchId) -> Result<Vec<Spectator>, StoreError> {
    let query = sqlx::query_as(
        "SELECT player_id, follows, prediction FROM spectators WHERE match_id = $1 ORDER BY 1",
    );
    let decode = |(player, follows, prediction): (i64, i64, Option<i64>)| {
        Some(Spectator {
            player: PlayerId::from_stored(player)?,
            follows: follows != 0,
            prediction: Seat::BOTH
                .into_iter()
                .find(|&seat| Some(seat as i64) == prediction),
        })
    };
    let rows = query.bind(game.stored()).fetch_all(store.readers()).await?;
    Ok(rows.into_iter().filter_map(decode).collect())
}

pub async fn unfollow(
    store: &Store,
    game: MatchId,
    players: &[PlayerId],
) -> Result<(), StoreError> {
    let mut transaction = store.begin().await?;
    for player in players {
        sqlx::query("UPDATE spectators SET follows = 0 WHERE match_id = $1 AND player_id = $2")
            .bind(game.stored())
            .bind(player.stored())
            .execute(&mut *transaction)
            .await?;
    }
    Ok(transaction.commit().await?)
}

pub async fn save(store: &Store, game: MatchId, spectator: Spectator) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO spectators (match_id, player_id, follows, prediction) VALUES ($1, $2, $3, $4)
         ON CONFLICT (match_id, player_id) DO UPDATE SET follows = $3, prediction = $4",
    )
    .bind(game.stored())
    .bind(spectator.player.stored())
    .bind(i64::from(spectator.follows))
    .bind(spectator.prediction.map(|seat| seat as i64))
    .execute(store.writers())
    .await?;
    Ok(())
}

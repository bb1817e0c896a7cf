//! Erasing a person, or a server that the bot has left.

use std::time::Duration;

use crate::health::GatewayHealth;
use crate::players::forget;
use crate::store::{Store, StoreError, execute_each};
use crate::view::ViewState;
use hexroutes_matches::ids::{PlayerId, ServerId, StoredId};
use hexroutes_matches::time::Timestamp;

/// How long a server's data outlasts the bot's removal.
const SERVER_RETENTION: Duration = Duration::from_hours(30 * 24);

/// Makes a player anonymous in their ended matches, and deletes the rest of their data.
pub(crate) async fn player(store: &Store, player: PlayerId) -> Result<(), StoreError> {
    let statements = [
        "UPDATE views SET name = NULL WHERE name IS NOT NULL AND (match_id, number) IN
             (SELECT id, CASE challenger_id WHEN $1 THEN 0 ELSE 1 END FROM matches
              WHERE id IN (SELECT match_id FROM results WHERE player_id = $1))",
        "UPDATE matches SET revision = revision + 1,
             challenger_id = CASE challenger_id WHEN $1 THEN 0 ELSE challenger_id END,
             opponent_id = CASE opponent_id WHEN $1 THEN 0 ELSE opponent_id END
         WHERE id IN (SELECT match_id FROM results WHERE player_id = $1)",
        "DELETE FROM spectators WHERE player_id = $1",
    ];
    let mut transaction = store.begin().await?;
    execute_each(&mut transaction, &statements, player.stored()).await?;
    forget::player(&mut transaction, player).await?;
    Ok(transaction.commit().await?)
}

/// Deletes everything about the servers whose retention has run out. A server may have taken the
/// bot back unseen, so it is kept unless its shard is connected here and has not listed it.
pub async fn departed_servers<V: ViewState + Default>(
    store: &Store,
    health: &GatewayHealth,
    now: Timestamp,
) -> Result<(), StoreError> {
    let departed = sqlx::query_scalar("SELECT id FROM servers WHERE removed_at <= $1");
    let departed: Vec<i64> = departed
        .bind((now - SERVER_RETENTION).millis())
        .fetch_all(store.readers())
        .await?;
    let statements = [
        "DELETE FROM spectators WHERE match_id IN (SELECT id FROM matches WHERE server_id = $1)",
        "DELETE FROM views WHERE match_id IN (SELECT id FROM matches WHERE server_id = $1)",
        "DELETE FROM match_endings WHERE match_id IN (SELECT id FROM matches WHERE server_id = $1)",
        "DELETE FROM matches WHERE server_id = $1",
        "DELETE FROM seeks WHERE queue = $1",
        "DELETE FROM match_endings
         WHERE tournament_id IN (SELECT id FROM tournaments WHERE server_id = $1)",
        "DELETE FROM entrants
         WHERE tournament_id IN (SELECT id FROM tournaments WHERE server_id = $1)",
        "DELETE FROM tournaments WHERE server_id = $1",
    ];
    for server in departed.into_iter().filter_map(ServerId::from_stored) {
        if !health.is_connected(Some(server)) {
            continue;
        }
        let mut transaction = store.begin().await?;
        let still_gone =
            sqlx::query("DELETE FROM servers WHERE id = $1 AND removed_at IS NOT NULL");
        let deleted = still_gone.bind(server.stored()).execute(&mut *transaction);
        if deleted.await?.rows_affected() == 0 {
            continue;
        }
        execute_each(&mut transaction, &statements, server.stored()).await?;
        // A match between strangers is also the rival's, so only this server's view of it goes.
        sqlx::query(
            "UPDATE views SET server_id = 0, channel_id = match_id, state = $2
             WHERE is_personal = 1 AND server_id = $1 AND ended_at IS NOT NULL",
        )
        .bind(server.stored())
        .bind(serde_json::to_string(&V::default())?)
        .execute(&mut *transaction)
        .await?;
        forget::server(&mut transaction, server).await?;
        transaction.commit().await?;
    }
    Ok(())
}

//! Erasing what is kept about a person, or about everyone in a server.

use crate::store::{StoreError, Transaction, execute_each};
use hexroutes_matches::ids::{PlayerId, ServerId, StoredId};

/// Deletes a player's own rows. Rivals keep their results, against nobody in particular.
pub async fn player(transaction: &mut Transaction, player: PlayerId) -> Result<(), StoreError> {
    // A player's results lead to all their other rows, so those go last.
    let statements = [
        "UPDATE results SET rival_id = 0
         WHERE (player_id, match_id) IN (SELECT rival_id, match_id FROM results WHERE player_id = $1)",
        "DELETE FROM tallies WHERE (server_id, player_id, rival_id) IN
             (SELECT server_id, rival_id, player_id FROM results WHERE player_id = $1)",
        "DELETE FROM tallies
         WHERE player_id = $1 AND server_id IN (SELECT server_id FROM results WHERE player_id = $1)",
        "DELETE FROM scores
         WHERE player_id = $1 AND server_id IN (SELECT server_id FROM results WHERE player_id = $1)",
        "DELETE FROM ratings
         WHERE player_id = $1 AND server_id IN (SELECT server_id FROM results WHERE player_id = $1)",
        "DELETE FROM results WHERE player_id = $1",
        "DELETE FROM names WHERE player_id = $1",
        "DELETE FROM unlisted WHERE player_id = $1",
        "DELETE FROM solvers WHERE player_id = $1",
        "DELETE FROM puzzle_tries WHERE player_id = $1",
        "DELETE FROM daily_solves WHERE player_id = $1",
        "DELETE FROM streaks WHERE owner_id = $1",
        "DELETE FROM blocks WHERE player_id = $1",
        "DELETE FROM players WHERE id = $1",
    ];
    execute_each(transaction, &statements, player.stored()).await
}

pub async fn server(transaction: &mut Transaction, server: ServerId) -> Result<(), StoreError> {
    let statements = [
        "DELETE FROM results WHERE server_id = $1",
        "DELETE FROM tallies WHERE server_id = $1",
        "DELETE FROM scores WHERE server_id = $1",
        "DELETE FROM ratings WHERE server_id = $1",
        "DELETE FROM names WHERE server_id = $1",
        "DELETE FROM unlisted WHERE server_id = $1",
        "DELETE FROM daily_solves WHERE server_id = $1",
        "DELETE FROM daily_posts WHERE server_id = $1",
        "DELETE FROM streaks WHERE owner_id = $1",
    ];
    execute_each(transaction, &statements, server.stored()).await
}

//! Display names, kept for each server in which a person has a match or a tournament.

use std::collections::{BTreeSet, HashMap};

use hexroutes_matches::ids::{PlayerId, ServerId, StoredId};
use sqlx::AssertSqlSafe;

use crate::store::{Store, StoreError, placeholders};

/// Discord's own limit.
const MAX_CHARS: usize = 32;
const NAMES_PER_QUERY: usize = 16;

/// One visible line of text. It may still hold markup, which whoever shows it has to disarm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DisplayName(String);

impl DisplayName {
    /// `None` if nothing of it would be visible.
    pub fn new(raw: &str) -> Option<Self> {
        let name: String = visible_line(raw).chars().take(MAX_CHARS).collect();
        // A joiner is kept for the emoji and scripts that need it, but is no name by itself.
        let is_blank = name.chars().all(|c| " \u{200c}\u{200d}".contains(c));
        (!is_blank).then(|| Self(name.trim_end().to_owned()))
    }

    /// Without the marks that an address or a mention is made of, for showing to a stranger.
    pub fn without_links(&self) -> Option<Self> {
        Self::new(
            &self
                .0
                .replace(['.', '/', ':', '@', '<', '>', '\\', '。'], " "),
        )
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Text on one line, with single spaces and nothing hidden.
pub fn visible_line(raw: &str) -> String {
    let visible: String = raw.chars().filter(|&c| !is_hidden(c)).collect();
    let words: Vec<&str> = visible.split_whitespace().collect();
    words.join(" ")
}

/// Control characters, blank fillers, and the marks that would reverse the text after a name.
fn is_hidden(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
            | '\u{feff}' | '\u{ffa0}')
}

pub type Member = (ServerId, PlayerId);

/// The names of those members who have one stored.
pub async fn load(
    store: &Store,
    members: impl IntoIterator<Item = Member>,
) -> Result<HashMap<Member, DisplayName>, StoreError> {
    let members = Vec::from_iter(BTreeSet::from_iter(members));
    let mut names = HashMap::new();
    for chunk in members.chunks(NAMES_PER_QUERY) {
        let mut query = sqlx::query_as::<_, (i64, i64, String)>(AssertSqlSafe(format!(
            "SELECT server_id, player_id, name FROM (VALUES {}) wanted
             JOIN names ON server_id = column1 AND player_id = column2",
            placeholders(NAMES_PER_QUERY, 2)
        )));
        // Filled up with repeats, so that one prepared statement serves every list.
        for (server, player) in chunk.iter().cycle().take(NAMES_PER_QUERY) {
            query = query.bind(server.stored()).bind(player.stored());
        }
        for (server, player, name) in query.fetch_all(store.readers()).await? {
            let member = ServerId::from_stored(server).zip(PlayerId::from_stored(player));
            names.extend(member.zip(DisplayName::new(&name)));
        }
    }
    Ok(names)
}

/// The condition that a player has a match or a tournament in a server, whether open or finished.
macro_rules! has_match {
    ($server:literal, $player:literal) => {
        concat!(
            "(EXISTS (SELECT 1 FROM results WHERE server_id = ",
            $server,
            " AND player_id = ",
            $player,
            ") OR ",
            $server,
            " IN (SELECT server_id FROM matches WHERE ended_at IS NULL AND challenger_id = ",
            $player,
            " UNION ALL SELECT server_id FROM matches WHERE ended_at IS NULL AND opponent_id = ",
            $player,
            " UNION ALL SELECT server_id FROM entrants WHERE entrants.player_id = ",
            $player,
            "))"
        )
    };
}

/// Stores the name of someone who has a match in the server. For anyone else, and for a name that
/// is stored already, it only reads.
pub async fn save(
    store: &Store,
    (server, player): Member,
    name: &DisplayName,
) -> Result<(), StoreError> {
    let query = |statement| {
        let query = sqlx::query(statement).bind(server.stored());
        query.bind(player.stored()).bind(name.0.clone())
    };
    let is_needed = query(concat!(
        "SELECT 1 WHERE NOT EXISTS
             (SELECT 1 FROM names WHERE server_id = $1 AND player_id = $2 AND name = $3) AND ",
        has_match!("$1", "$2")
    ));
    if is_needed.fetch_optional(store.readers()).await?.is_some() {
        // They may have been forgotten since the read.
        let write = query(concat!(
            "INSERT INTO names (server_id, player_id, name) SELECT $1, $2, $3 WHERE ",
            has_match!("$1", "$2"),
            " ON CONFLICT (player_id, server_id) DO UPDATE SET name = $3"
        ));
        write.execute(store.writers()).await?;
    }
    Ok(())
}

/// Deletes the names that were stored for challenges which came to nothing.
pub async fn prune(store: &Store) -> Result<(), StoreError> {
    let unused = sqlx::query_as::<_, (i64, i64)>(concat!(
        "SELECT server_id, player_id FROM names WHERE NOT ",
        has_match!("names.server_id", "names.player_id")
    ));
    // One at a time, so that the search does not hold up other writers.
    for (server, player) in unused.fetch_all(store.readers()).await? {
        let delete = sqlx::query(concat!(
            "DELETE FROM names WHERE server_id = $1 AND player_id = $2 AND NOT ",
            has_match!("$1", "$2")
        ));
        let delete = delete.bind(server).bind(player);
        delete.execute(store.writers()).await?;
    }
    Ok(())
}

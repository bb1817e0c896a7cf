//! Keeping the computer's advice away from live matches between people. It is a best effort: anyone
//! can run the engine themselves.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::TryStreamExt;
use hexroutes_game::{Cell, Cells, Position, Record, Side, Size};
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::{MINUTE, SECOND};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout};

use crate::priority::at_idle_priority;
use crate::store::{Store, StoreError, within};
use crate::{Matches, ViewState, lock};

/// A position with no more pieces than three turns each would place is an opening.
const OPENING_PIECES: usize = 10;
/// Close positions differ in at most one cell for this many pieces, and in eight at most.
const PIECES_A_DIFFERENCE: usize = 4;
const MOST_DIFFERENCES: usize = 8;
/// Reading the live matches takes at most one part in this many of the time.
const REST_FACTOR: u32 = 50;
/// After this long, a request makes do with the previous reading, unless that is too old.
const READ_WAIT: Duration = Duration::from_millis(300);
const TOO_OLD: Duration = Duration::from_mins(2);
/// A host with no time to spare may never finish a reading.
const LONGEST_READ_WAIT: Duration = Duration::from_secs(15);
const REPLAYED_AT_ONCE: usize = 200;
/// So few delay no board, and need not wait for a busy host to have time to spare.
const REPLAYED_IN_PASSING: usize = 10;

/// The pieces of a position: Blueberry's fleet and blockades, then Redington's.
#[derive(Clone, Copy)]
struct Pieces {
    size: Size,
    cells: [Cells; 4],
}

/// The pieces of every live match between people, by its stored id and with its revision.
type Reading = HashMap<i64, (i64, Pieces)>;

/// A reading, and when it began.
type Dated = (Option<Instant>, Arc<Reading>);

/// The positions that no advice may be given on.
pub struct Guarded {
    everyone: Arc<Reading>,
    /// The asker's own matches, as they are this moment.
    own: Vec<Pieces>,
}

/// The latest reading of all live matches, which other processes may be running.
#[derive(Clone)]
pub(crate) struct LivePositions {
    latest: Arc<Mutex<Dated>>,
    /// Locked during a reading.
    next_at: Arc<tokio::sync::Mutex<Instant>>,
}

impl Pieces {
    fn of(position: &Position) -> Self {
        let [[a, b], [c, d]] =
            Side::BOTH.map(|side| [position.fleet(side), position.blockades(side)]);
        Self {
            size: position.size(),
            cells: [a, b, c, d],
        }
    }

    fn count(&self) -> usize {
        self.cells.iter().map(|cells| cells.len()).sum()
    }

    /// The same game with the companies exchanged, which is the board's one symmetry.
    fn mirrored(&self) -> Self {
        let mirror = |cell: Cell| Cell::new(cell.row(), cell.column());
        let mut cells = (self.cells).map(|cells| cells.into_iter().filter_map(mirror).collect());
        cells.rotate_left(2);
        Self { cells, ..*self }
    }

    fn is_close_to(&self, live: &Self) -> bool {
        let pairs = self.cells.into_iter().zip(live.cells);
        let differing = pairs.fold(Cells::EMPTY, |all, (a, b)| all | (a - b) | (b - a));
        let allowed = (live.count() / PIECES_A_DIFFERENCE).min(MOST_DIFFERENCES);
        self.size == live.size && differing.len() <= allowed
    }
}

impl Guarded {
    pub fn covers(&self, position: &Position) -> bool {
        let pieces = Pieces::of(position);
        let mirrored = pieces.mirrored();
        let mut live = (self.everyone.values().map(|(_, live)| live)).chain(&self.own);
        !is_opening(position)
            && live.any(|live| pieces.is_close_to(live) || mirrored.is_close_to(live))
    }
}

pub(crate) fn is_opening(position: &Position) -> bool {
    Pieces::of(position).count() <= OPENING_PIECES
}

impl<V: ViewState> Matches<V> {
    /// What this person may not be advised on: their own matches and anyone else's.
    pub async fn guarded_from(&self, asker: PlayerId) -> Result<Guarded, StoreError> {
        Ok(Guarded {
            everyone: self.live_positions.recent(&self.store).await,
            ..self.guarded_own(asker).await?
        })
    }

    /// The same for their own matches alone, which costs less.
    pub(crate) async fn guarded_own(&self, asker: PlayerId) -> Result<Guarded, StoreError> {
        let mut open = self.lists().open_for(asker).await?;
        open.retain(|game| game.terms().computer_level.is_none());
        Ok(Guarded {
            everyone: Arc::default(),
            own: open
                .iter()
                .map(|game| Pieces::of(game.position()))
                .collect(),
        })
    }
}

impl LivePositions {
    pub fn new() -> Self {
        Self {
            latest: Arc::default(),
            next_at: Arc::new(tokio::sync::Mutex::new(Instant::now())),
        }
    }

    async fn recent(&self, store: &Store) -> Arc<Reading> {
        let mut wait = Duration::ZERO;
        if let Ok(mut next_at) = Arc::clone(&self.next_at).try_lock_owned()
            && *next_at <= Instant::now()
        {
            wait = READ_WAIT;
            let (latest, store) = (Arc::clone(&self.latest), store.clone());
            tokio::spawn(async move {
                let (start, earlier) = (Instant::now(), Arc::clone(&lock(&latest).1));
                match within(MINUTE, read(&store, &earlier)).await {
                    Ok(reading) => *lock(&latest) = (Some(start), Arc::new(reading)),
                    Err(error) => tracing::warn!(%error, "live positions were not read"),
                }
                *next_at = Instant::now() + (start.elapsed() * REST_FACTOR).clamp(SECOND, MINUTE);
            });
        }
        if lock(&self.latest).0.is_none_or(|at| at.elapsed() > TOO_OLD) {
            wait = LONGEST_READ_WAIT;
        }
        timeout(wait, self.next_at.lock()).await.ok();
        Arc::clone(&lock(&self.latest).1)
    }
}

/// Replays only the matches that have changed since `earlier`.
async fn read(store: &Store, earlier: &Reading) -> Result<Reading, StoreError> {
    let query = sqlx::query_as::<_, (i64, i64, String)>(
        "SELECT id, revision, record FROM matches WHERE ended_at IS NULL AND opponent_id > 0",
    );
    let (mut rows, mut reading) = (query.fetch(store.readers()), Reading::new());
    let mut changed = Vec::new();
    while let Some((id, revision, record)) = rows.try_next().await? {
        match earlier.get(&id).filter(|(known, _)| *known == revision) {
            Some(&known) => reading.extend([(id, known)]),
            None => changed.push((id, revision, record)),
        }
        if changed.len() == REPLAYED_AT_ONCE {
            reading.extend(replay(std::mem::take(&mut changed)).await);
        }
        tokio::task::coop::consume_budget().await;
    }
    reading.extend(replay(changed).await);
    Ok(reading)
}

/// Replaying 10,000 records takes two seconds, for which boards must not wait.
async fn replay(rows: Vec<(i64, i64, String)>) -> Reading {
    let pieces = |(id, revision, record): (i64, i64, String)| {
        let record: Record = record.parse().ok()?;
        Some((id, (revision, Pieces::of(record.position()))))
    };
    if rows.len() <= REPLAYED_IN_PASSING {
        return rows.into_iter().filter_map(pieces).collect();
    }
    let job = move || at_idle_priority(|| rows.into_iter().filter_map(pieces).collect());
    spawn_blocking(job).await.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use hexroutes_game::Setup;

    use super::*;

    /// Sixteen pieces, so that a position two turns away is close.
    const LIVE: &str = "9 blueberry plain,fleet a5,fleet c1,fleet b5,blockade c3,fleet c2,\
        blockade d5,fleet c5,blockade d2,fleet b3,blockade c6,fleet d4,blockade b4,fleet a4,\
        blockade e4,fleet e3,blockade h8";

    fn covers(record: &Record) -> bool {
        let own = vec![Pieces::of(LIVE.parse::<Record>().unwrap().position())];
        let everyone = Arc::default();
        Guarded { everyone, own }.covers(record.position())
    }

    fn with(steps: &str) -> Record {
        format!("{LIVE}{steps}").parse().unwrap()
    }

    #[test]
    fn a_live_position_is_covered_with_those_two_turns_from_it() {
        let two_turns = ",fleet d1,blockade i1,fleet f2,blockade i2";
        assert!(covers(&with("")) && covers(&with(two_turns)));
        assert!(covers(&with("").truncated(12)));
        assert!(!covers(&with(&format!("{two_turns},fleet e1,blockade i3"))));
        assert!(!covers(&with("").truncated(11)));
    }

    #[test]
    fn mirroring_it_or_adding_cards_does_not_help() {
        let live = with("");
        let mut mirrored = Record::new(Setup {
            starter: Side::Redington,
            ..live.setup()
        });
        for step in live.steps() {
            mirrored.play(step.mirrored()).unwrap();
        }
        assert!(covers(&mirrored));
        assert!(covers(&LIVE.replace("plain", "chance").parse().unwrap()));
        assert!(!covers(&LIVE.replacen('9', "11", 1).parse().unwrap()));
    }

    #[test]
    fn an_opening_is_never_covered() {
        let opening = with("").truncated(OPENING_PIECES);
        let own = vec![Pieces::of(opening.position())];
        let everyone = Arc::default();
        assert!(!Guarded { everyone, own }.covers(opening.position()));
    }
}

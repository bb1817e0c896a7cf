//! Many matches at once under network faults, and the audit of what became of them. The crash
//! test and the benchmarks share it.

pub mod audit;
pub mod faults;
pub mod players;
pub mod stored;
pub mod tournament;

use std::time::Duration;

use futures_util::future::{join, join_all};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use self::players::Pair;
use self::tournament::Club;

const LAST_ROUND_TIMEOUT: Duration = Duration::from_secs(240);

/// Plays for as long as `trouble` runs, and then plays out the matches and tournaments that are on.
pub async fn during<T>(
    pairs: &mut [Pair],
    clubs: &mut [Club],
    trouble: impl Future<Output = T>,
) -> T {
    let last_round = CancellationToken::new();
    let mut playing = join(
        join_all(pairs.iter_mut().map(|pair| pair.play(&last_round))),
        join_all(clubs.iter_mut().map(|club| club.play(&last_round))),
    );
    let outcome = tokio::select! {
        outcome = trouble => outcome,
        _ = &mut playing => unreachable!("play goes on until the last round"),
    };
    last_round.cancel();
    if timeout(LAST_ROUND_TIMEOUT, playing).await.is_err() {
        let stalled = pairs.iter().filter(|pair| pair.current.is_some());
        let readers = stalled
            .map(|pair| &pair.duel.players[0])
            .chain(clubs.iter().map(|club| &club.organiser));
        let transcripts = Vec::from_iter(readers.map(|reader| reader.transcript()));
        panic!("matches have stalled:\n{}", transcripts.join("\n\n"));
    }
    outcome
}

//! Pairing people who seek the same game.
//!
//! A seek is an open challenge. Pairing two accepts one and ends the other, in one transaction.

use std::sync::Arc;

use hexroutes_game::Size;
use hexroutes_matches::ids::{MatchId, PlayerId};
use hexroutes_matches::{Command, Pace, Reason, Seat};

use crate::players::settings;
use crate::queries::seeks;
use crate::queries::writes::{self, Update};
use crate::store::StoreError;
use crate::stored::{Revision, StoredMatch};
use crate::view::ViewState;
use crate::{MatchView, Matches};

/// Two seeks that suit each other, the older first.
#[derive(Clone, Copy, Debug)]
pub struct Candidates {
    pub seeks: [MatchId; 2],
    pub are_strangers: bool,
}

/// Two seeks that are to become one match.
pub struct Pair<'a, V: ViewState> {
    /// The seek that becomes the match, and the report that tells its view so.
    pub host: (&'a MatchView<V>, V::Report),
    pub guest: &'a MatchView<V>,
    /// For a stranger, the report that tells their view that it now shows the match.
    pub stranger_report: Option<V::Report>,
}

impl<V: ViewState> Matches<V> {
    /// The pairs that this process may make now, the best first. A seek can be in several.
    pub async fn seek_candidates(&self) -> Result<Vec<Candidates>, StoreError> {
        let pairs = seeks::pairs(&self.store, self.health.shards(), self.clock.now()).await?;
        let candidates = |(seeks, are_strangers)| Candidates {
            seeks,
            are_strangers,
        };
        Ok(pairs.into_iter().map(candidates).collect())
    }

    /// How many others seek each game anywhere, the commonest first.
    pub async fn seeks_anywhere(
        &self,
        reader: PlayerId,
    ) -> Result<Vec<(Pace, Size, i64)>, StoreError> {
        seeks::waiting_anywhere(&self.store, reader).await
    }

    /// Returns the match, or `None` if either seek has changed or its channel has been taken.
    pub async fn pair(&self, pair: &Pair<'_, V>) -> Result<Option<MatchView<V>>, StoreError> {
        let (host, guest) = (&pair.host.0.stored, &pair.guest.stored);
        let players = [host, guest].map(|seek| seek.game.player(Seat::Challenger));
        let Some(opponent) = players[1] else {
            return Ok(None);
        };
        let as_strangers = pair.stranger_report.is_some();
        let accept = Command::Pair {
            opponent,
            quiet: settings::quiet_hours(&self.store, players).await?,
            as_strangers,
        };
        let (mut game, mut ended) = (next_revision(host), next_revision(guest));
        let world = self.world();
        let mut decide = || {
            game.record(0, &pair.host.1, world)?;
            if let Some(report) = &pair.stranger_report {
                game.server = None;
                game.views.extend(guest.views.iter().cloned());
                game.record(1, report, world)?;
            }
            game.apply(&accept, world)?;
            ended.apply(&Command::CallOff(Reason::RivalFound), world)
        };
        if decide().is_err() {
            return Ok(None);
        }

        let mut ending = Update::between(guest, &ended)?;
        if as_strangers {
            ending = ending.discarding();
        }
        let mut updates = [Update::between(host, &game)?, ending];
        // One order of locking for all rules out deadlock.
        if guest.game.id() < host.game.id() {
            updates.reverse();
        }
        let write = async {
            let mut transaction = self.store.begin().await?;
            for update in &updates {
                if !update.write(&mut transaction).await? {
                    return Ok(false);
                }
            }
            writes::insert_views(&mut transaction, &game, 1).await?;
            transaction.commit().await?;
            Ok(true)
        };
        match self.guarded(write).await {
            Ok(true) => {}
            Err(error) if !error.is_duplicate() => return Err(error),
            Ok(false) | Err(_) => return Ok(None),
        }
        let game = Arc::new(game);
        self.publish(guest, &Arc::new(ended)).await;
        self.publish(host, &game).await;
        Ok(Some(game.view(0)))
    }
}

fn next_revision<V: ViewState>(stored: &StoredMatch<V>) -> StoredMatch<V> {
    StoredMatch {
        revision: Revision(stored.revision.0 + 1),
        ..stored.clone()
    }
}

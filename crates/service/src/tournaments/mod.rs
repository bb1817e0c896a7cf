//! Running tournaments. One changes as a match does: read it, apply a command, and commit if nobody
//! else has.
//!
//! A game's match is inserted, and its ending taken, in the transaction that writes the tournament.
//! That is what makes each happen exactly once.

mod jobs;
mod scheduler;
mod stored;
mod view;

use std::sync::Arc;

use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId, RequestId, ServerId, TournamentId};
use hexroutes_matches::time::MINUTE;
use hexroutes_matches::tournament::{BadPlan, Command, Plan, Refusal};
use moka::sync::Cache;
use tokio::sync::Mutex;

pub use scheduler::TournamentScheduler;
pub use stored::StoredTournament;
pub use view::{TournamentFrontEnd, TournamentView};

use crate::Matches;
use crate::queries::{endings, tournaments as queries, writes};
use crate::store::StoreError;
use crate::stored::{Revision, StoredMatch};

/// How many a server may have that have not ended.
pub const MAX_OPEN_TOURNAMENTS: usize = 10;

pub struct Tournaments<T: TournamentView> {
    matches: Arc<Matches<T::Game>>,
    /// A crowd's changes to one tournament take turns, or most would fail and start again.
    turns: Cache<TournamentId, Arc<Mutex<()>>>,
}

pub enum Creation<T> {
    Done(Box<StoredTournament<T>>),
    BadPlan(BadPlan),
    /// One of this name is open in the server, perhaps from a repeat of this request.
    NameTaken,
    TooMany,
}

/// The outcome of a command, with the tournament as it stands afterwards.
pub enum Verdict<T> {
    Done(StoredTournament<T>),
    Refused(Refusal, StoredTournament<T>),
    NoSuchTournament,
}

enum Change<'a, T: TournamentView> {
    Command(&'a Command),
    Report(&'a T::Report),
}

/// What one transaction is to hold.
struct Draft<T: TournamentView> {
    previous: StoredTournament<T>,
    next: StoredTournament<T>,
    taken_endings: Vec<MatchId>,
    new_matches: Vec<Arc<StoredMatch<T::Game>>>,
    next_edition: Option<StoredTournament<T>>,
}

impl<T: TournamentView> Tournaments<T> {
    pub fn new(matches: Arc<Matches<T::Game>>) -> Self {
        Self {
            matches,
            turns: Cache::builder().time_to_idle(MINUTE).build(),
        }
    }

    pub async fn create(
        &self,
        request: RequestId,
        plan: Plan,
        server: ServerId,
        channel: ChannelId,
    ) -> Result<Creation<T>, StoreError> {
        let now = self.matches.clock.now();
        if let Err(why) = plan.check(now) {
            return Ok(Creation::BadPlan(why));
        }
        let (open, name) = (self.open_in(server).await?, plan.name.to_lowercase());
        if open
            .iter()
            .any(|other| other.plan().name.to_lowercase() == name)
        {
            return Ok(Creation::NameTaken);
        }
        if open.len() >= MAX_OPEN_TOURNAMENTS {
            return Ok(Creation::TooMany);
        }
        let stored = StoredTournament::new(plan, server, channel, now);
        let insert = async {
            let mut transaction = self.matches.store.begin().await?;
            queries::insert(&mut transaction, &stored, Some(request)).await?;
            Ok(transaction.commit().await?)
        };
        match self.matches.guarded(insert).await {
            Err(error) if error.is_duplicate() => return Ok(Creation::NameTaken),
            inserted => inserted?,
        }
        self.matches.tournament_news.notify_one();
        Ok(Creation::Done(Box::new(stored)))
    }

    pub async fn get(&self, id: TournamentId) -> Result<Option<StoredTournament<T>>, StoreError> {
        self.matches
            .guarded(queries::by_id(&self.matches.store, id))
            .await
    }

    /// The oldest first.
    pub async fn open_in(&self, server: ServerId) -> Result<Vec<StoredTournament<T>>, StoreError> {
        queries::open_in(&self.matches.store, server).await
    }

    /// The latest first.
    pub async fn ended_in(
        &self,
        server: ServerId,
        limit: u32,
    ) -> Result<Vec<StoredTournament<T>>, StoreError> {
        queries::ended_in(&self.matches.store, server, limit).await
    }

    pub async fn apply(
        &self,
        id: TournamentId,
        command: &Command,
    ) -> Result<Verdict<T>, StoreError> {
        self.commit(id, &Change::Command(command)).await
    }

    /// Records something that has happened to the view.
    pub async fn report(&self, id: TournamentId, report: &T::Report) -> Result<(), StoreError> {
        self.commit(id, &Change::Report(report)).await.map(drop)
    }

    /// Withdraws a player from every tournament, and erases them from all, past ones too. It comes
    /// before their matches are resigned, so that no new one can be started.
    pub async fn forget(&self, player: PlayerId) -> Result<(), StoreError> {
        for id in queries::entered_by(&self.matches.store, player).await? {
            self.apply(id, &Command::Forget(player)).await?;
        }
        Ok(())
    }

    async fn commit(
        &self,
        id: TournamentId,
        change: &Change<'_, T>,
    ) -> Result<Verdict<T>, StoreError> {
        let turn = self.turns.get_with(id, Arc::default);
        let _turn = turn.lock().await;
        loop {
            let Some(mut draft) = self.draft(id).await? else {
                return Ok(Verdict::NoSuchTournament);
            };
            let (next, now) = (&mut draft.next, self.matches.clock.now());
            match change {
                Change::Command(command) => {
                    if let Err(refusal) = next.apply(command, now) {
                        return Ok(Verdict::Refused(refusal, draft.next));
                    }
                }
                Change::Report(report) => {
                    // The report stands even if what it means has come too late.
                    if let Some(command) = next.view.record(report, now) {
                        next.apply(&command, now).ok();
                    }
                }
            }
            if self.save(&mut draft).await? {
                return Ok(Verdict::Done(draft.next));
            }
        }
    }

    /// Every change begins by taking in the games that have ended, so none is judged without them.
    async fn draft(&self, id: TournamentId) -> Result<Option<Draft<T>>, StoreError> {
        let Some(previous) = self.get(id).await? else {
            return Ok(None);
        };
        let (mut next, mut taken_endings) = (previous.clone(), Vec::new());
        let ended = endings::of_games(&self.matches.store, id);
        for (game, result) in self.matches.guarded(ended).await? {
            // A game that the tournament has stopped is already over there.
            next.apply(&Command::GameEnded(game, result), self.matches.clock.now())
                .ok();
            taken_endings.push(game);
        }
        Ok(Some(Draft {
            previous,
            next,
            taken_endings,
            new_matches: Vec::new(),
            next_edition: None,
        }))
    }

    /// Returns false if somebody else has written since the draft was read.
    async fn save(&self, draft: &mut Draft<T>) -> Result<bool, StoreError> {
        if draft.next == draft.previous && draft.taken_endings.is_empty() {
            return Ok(true);
        }
        draft.next.revision = Revision(draft.previous.revision.0 + 1);
        let write = async {
            let mut transaction = self.matches.store.begin().await?;
            if !queries::update(&mut transaction, &draft.previous, &draft.next).await? {
                return Ok(false);
            }
            for &game in &draft.taken_endings {
                endings::take(&mut transaction, game, endings::TOURNAMENT).await?;
            }
            for game in &draft.new_matches {
                writes::insert(&mut transaction, game, None).await?;
            }
            if let Some(edition) = &draft.next_edition {
                queries::insert(&mut transaction, edition, None).await?;
            }
            transaction.commit().await?;
            Ok(true)
        };
        if !self.matches.guarded(write).await? {
            return Ok(false);
        }
        for game in &draft.new_matches {
            self.matches.publish(game, game).await;
        }
        self.matches.tournament_news.notify_one();
        Ok(true)
    }
}

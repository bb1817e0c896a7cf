//! The one way that a match changes: read it, apply a command, and commit if nobody else has.

use std::sync::Arc;
use std::time::Duration;

use hexroutes_matches::ids::{self, ChannelId, MatchId, PlayerId, RequestId};
use hexroutes_matches::time::{HOUR, Timestamp};
use hexroutes_matches::{Challenge, Chance, Command, Match, Refusal, Request, Stage, World};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, timeout_at};

use crate::cache::LiveMatches;
use crate::clock::DiscordClock;
use crate::fair_play::LivePositions;
use crate::health::GatewayHealth;
use crate::players::results;
use crate::queries::batch::Batches;
use crate::queries::lists::{Due, Lists};
use crate::queries::seeks::{self, QueueEntry};
use crate::queries::writes::{self, Update};
use crate::queries::{endings, erasure, rows};
use crate::rebuffs::Rebuffs;
use crate::store::{DB_TIMEOUT, Store, StoreError, within};
use crate::stored::{MatchKey, MatchView, Revision, StoredMatch};
use crate::subscriptions::{Subscription, Subscriptions};
use crate::view::{View, ViewState};

/// How long a move waits to learn whether the board that it answers was shown.
const RECEIPT_WAIT: Duration = Duration::from_millis(1500);

/// The outcome of a change, with the match as it stands afterwards.
pub enum Verdict<V> {
    Done(MatchView<V>),
    Refused(Refusal, Option<MatchView<V>>),
}

/// What one commit is to hold.
struct Change<'a, V: ViewState> {
    key: MatchKey,
    /// The view that it comes from, if not the one in the key's channel.
    view: Option<usize>,
    /// Outages up to this time are given back first.
    as_of: Timestamp,
    command: Option<&'a Command>,
    report: Option<&'a V::Report>,
}

/// Every match that is committed, so that its jobs can start at once.
pub type Commits<V> = mpsc::UnboundedReceiver<Arc<StoredMatch<V>>>;

pub struct Matches<V> {
    pub health: GatewayHealth,
    pub(crate) store: Store,
    pub(crate) clock: Arc<DiscordClock>,
    pub(crate) rebuffs: Rebuffs,
    pub(crate) live_positions: LivePositions,
    batches: Option<Batches>,
    chance: Arc<dyn Chance>,
    live: LiveMatches<V>,
    pub(crate) subscriptions: Subscriptions<V>,
    /// Told when a tournament has something new to act on.
    pub(crate) tournament_news: Notify,
    commits: mpsc::UnboundedSender<Arc<StoredMatch<V>>>,
}

impl<V: ViewState> Matches<V> {
    pub fn new(
        store: Store,
        clock: Arc<DiscordClock>,
        chance: Arc<dyn Chance>,
        health: GatewayHealth,
    ) -> (Self, Commits<V>) {
        let (commits, receiver) = mpsc::unbounded_channel();
        let matches = Self {
            health,
            batches: Batches::start(&store),
            store,
            clock,
            rebuffs: Rebuffs::new(),
            live_positions: LivePositions::new(),
            chance,
            live: LiveMatches::new(),
            subscriptions: Subscriptions::new(),
            tournament_news: Notify::new(),
            commits,
        };
        (matches, receiver)
    }

    /// The live match in a channel, if it is in memory. It costs no query.
    pub async fn cached(&self, channel: ChannelId) -> Option<MatchView<V>> {
        Some(self.live.in_channel(channel).await?.view_in(channel))
    }

    pub async fn in_channel(&self, channel: ChannelId) -> Result<Option<MatchView<V>>, StoreError> {
        match self.cached(channel).await {
            Some(game) => Ok(Some(game)),
            None => self.stored_in(channel).await,
        }
    }

    /// The live match in a channel as its row has it, which another process may have changed.
    pub async fn stored_in(&self, channel: ChannelId) -> Result<Option<MatchView<V>>, StoreError> {
        let stored = self.load(rows::live_in(&self.store, channel)).await?;
        Ok(stored.map(|stored| stored.view_in(channel)))
    }

    /// The live match in a channel as a player should see it, or else the last one played there.
    pub async fn latest_in(&self, channel: ChannelId) -> Result<Option<MatchView<V>>, StoreError> {
        match self.stored_in(channel).await? {
            Some(game) => Ok(Some(self.up_to_date(&game))),
            None => self.lists().last_ended_in(channel).await,
        }
    }

    pub async fn get(&self, key: MatchKey) -> Result<Option<MatchView<V>>, StoreError> {
        let stored = match self.live.get(key).await {
            Some(stored) => Some(stored),
            None => self.load(rows::by_id(&self.store, key.id)).await?,
        };
        Ok(stored.map(|stored| stored.view_in(key.channel)))
    }

    pub fn lists(&self) -> Lists<'_, V> {
        Lists::new(&self.store)
    }

    /// The match with its outages accounted for, as a player should see it.
    pub fn up_to_date(&self, game: &MatchView<V>) -> MatchView<V> {
        Arc::new(self.credited(&game.stored, self.clock.now())).view(game.number())
    }

    /// Follows a match from now on. Read it again afterwards, since it may just have changed.
    pub fn subscribe(&self, game: &MatchView<V>) -> Subscription<V> {
        self.subscriptions.add(game)
    }

    /// Applies a player's request, judged as of when it was sent. A report on the view that it
    /// came from is committed with it.
    pub async fn act(
        &self,
        key: MatchKey,
        request: &Request,
        report: Option<&V::Report>,
    ) -> Result<Verdict<V>, StoreError> {
        let command = Command::Request(request.clone());
        let change = Change {
            as_of: request.sent_at,
            command: Some(&command),
            report,
            ..self.empty_change(key)
        };
        let verdict = self.commit(&change).await?;
        let Verdict::Refused(Refusal::BoardNotUp, Some(game)) = &verdict else {
            return Ok(verdict);
        };
        // A quick player can answer a board before we learn that it is up.
        let (mut changes, give_up_at) = (self.subscribe(game), Instant::now() + RECEIPT_WAIT);
        loop {
            let verdict = self.commit(&change).await?;
            let must_wait = matches!(verdict, Verdict::Refused(Refusal::BoardNotUp, _));
            if !must_wait || timeout_at(give_up_at, changes.next()).await.is_err() {
                return Ok(verdict);
            }
        }
    }

    /// Applies a command of the timer, the computer or a moderator.
    pub async fn apply(&self, key: MatchKey, command: &Command) -> Result<Verdict<V>, StoreError> {
        let change = Change {
            command: Some(command),
            ..self.empty_change(key)
        };
        self.commit(&change).await
    }

    /// Records something that has happened to a view.
    pub async fn report(
        &self,
        game: &MatchView<V>,
        report: &V::Report,
    ) -> Result<Verdict<V>, StoreError> {
        let change = Change {
            view: Some(game.number()),
            report: Some(report),
            ..self.empty_change(game.key())
        };
        self.commit(&change).await
    }

    /// Resigns everything that a player has open, then erases them.
    pub async fn forget(&self, player: PlayerId) -> Result<(), StoreError> {
        for game in self.lists().open_for(player).await? {
            self.apply(game.key(), &Command::Withdraw(player)).await?;
        }
        // A result that was recorded later would bring the player back.
        for game in self.lists().unrecorded_for(player).await? {
            self.record_result(&game.stored).await?;
        }
        erasure::player(&self.store, player).await
    }

    /// Frees a channel whose match cannot be read.
    pub async fn set_aside(&self, channel: ChannelId) -> Result<(), StoreError> {
        writes::set_aside(&self.store, channel, self.clock.now()).await
    }

    /// A match that is yet to be stored. It belongs to the server of its first view.
    pub(crate) fn open(
        &self,
        challenge: &Challenge,
        views: Vec<View<V>>,
    ) -> Result<Arc<StoredMatch<V>>, StoreError> {
        let world = self.world();
        let (game, events) = Match::new(MatchId(ids::generate(world.now)), challenge, world);
        let mut stored = StoredMatch {
            game,
            revision: Revision::default(),
            server: views
                .first()
                .ok_or(StoreError::Unreadable("a match needs a view".into()))?
                .place
                .server,
            views,
            has_unrecorded_result: false,
        };
        stored.pass_on(&events, world.now);
        Ok(Arc::new(stored))
    }

    /// Stores a new match. A seek enters its queues in the same transaction.
    pub(crate) async fn create(
        &self,
        request: RequestId,
        stored: Arc<StoredMatch<V>>,
        queues: &[QueueEntry],
    ) -> Result<Verdict<V>, StoreError> {
        let insert = async {
            let mut transaction = self.store.begin().await?;
            writes::insert(&mut transaction, &stored, Some(request)).await?;
            seeks::enter(&mut transaction, &stored, queues).await?;
            Ok(transaction.commit().await?)
        };
        match self.guarded(insert).await {
            Ok(()) => {
                self.publish(&stored, &stored).await;
                Ok(Verdict::Done(stored.view(0)))
            }
            Err(error) if error.is_duplicate() => self.explain_clash(request, &stored.game).await,
            Err(error) => Err(error),
        }
    }

    async fn explain_clash(
        &self,
        request: RequestId,
        game: &Match,
    ) -> Result<Verdict<V>, StoreError> {
        if let Some(first) = self.lists().made_by(request).await? {
            return Ok(Verdict::Refused(Refusal::Repeated, Some(first)));
        }
        if let Some(earlier) = game.rematch_of()
            && let Some(offer) = self.lists().rematch_of(earlier).await?
        {
            return Ok(Verdict::Refused(Refusal::RematchOffered, Some(offer)));
        }
        Ok(Verdict::Refused(Refusal::ChannelBusy, None))
    }

    /// Commits any outage that a match has yet to account for, and returns the match.
    pub(crate) async fn catch_up(&self, key: MatchKey) -> Result<Verdict<V>, StoreError> {
        self.commit(&self.empty_change(key)).await
    }

    fn empty_change<'a>(&self, key: MatchKey) -> Change<'a, V> {
        Change {
            key,
            view: None,
            as_of: self.clock.now(),
            command: None,
            report: None,
        }
    }

    async fn commit(&self, change: &Change<'_, V>) -> Result<Verdict<V>, StoreError> {
        let mut may_be_stale = self.live.get(change.key).await.is_some();
        loop {
            let Some(found) = self.get(change.key).await? else {
                return Ok(Verdict::Refused(Refusal::NoSuchMatch, None));
            };
            let (current, view) = (&found.stored, change.view.unwrap_or(found.number()));
            match self.decide(current, view, change) {
                // Another process may have changed the row, so only the row can justify a no.
                Err(_) if may_be_stale => {}
                Err(refusal) => {
                    return Ok(Verdict::Refused(refusal, Some(self.up_to_date(&found))));
                }
                Ok(next) if next == **current => return Ok(Verdict::Done(current.view(view))),
                Ok(next) => match self.save(current, next).await {
                    Ok(Some(saved)) => return Ok(Verdict::Done(saved.view(view))),
                    Ok(None) => {}
                    Err(error) if error.is_duplicate() => {
                        return Ok(Verdict::Refused(Refusal::ChannelBusy, Some(found)));
                    }
                    Err(error) => {
                        // The write may have landed all the same.
                        self.live.evict(current).await;
                        return Err(error);
                    }
                },
            }
            self.live.evict(current).await;
            may_be_stale = false;
        }
    }

    fn decide(
        &self,
        current: &StoredMatch<V>,
        view: usize,
        change: &Change<'_, V>,
    ) -> Result<StoredMatch<V>, Refusal> {
        let mut next = self.credited(current, change.as_of);
        if let Some(command) = change.command {
            next.apply(command, self.world())?;
        }
        if let Some(report) = change.report {
            next.record(view, report, self.world())?;
        }
        Ok(next)
    }

    /// A copy of a match that has been given back the time that its shard lost, up to `until`.
    fn credited(&self, stored: &StoredMatch<V>, until: Timestamp) -> StoredMatch<V> {
        let mut next = stored.clone();
        // A ready check answers for the restart of either stranger's shard.
        let servers: Vec<_> = match stored.game.stage() {
            Stage::ReadyCheck(_) => stored.views.iter().map(|view| view.place.server).collect(),
            _ => vec![stored.clock_server()],
        };
        let since = stored.game.credited_until();
        for outage in
            (servers.into_iter()).flat_map(|server| self.health.outages(server, since, until))
        {
            // A credit is never refused.
            next.apply(&Command::Credit(outage), self.world()).ok();
        }
        next
    }

    /// Writes `next` over `current`. Returns `None` if somebody else has written since.
    async fn save(
        &self,
        current: &StoredMatch<V>,
        mut next: StoredMatch<V>,
    ) -> Result<Option<Arc<StoredMatch<V>>>, StoreError> {
        next.revision = Revision(current.revision.0 + 1);
        let update = Update::between(current, &next)?;
        if !self
            .guarded(writes::commit(&self.store, self.batches.as_ref(), update))
            .await?
        {
            return Ok(None);
        }
        if current.game.stage() == Stage::Invited && next.game.stage() != Stage::Invited {
            self.rebuffs.record(&next.game);
        }
        if next.game.tournament().is_some() && next.game.ending().is_some() {
            self.tournament_news.notify_one();
        }
        let saved = Arc::new(next);
        self.publish(current, &saved).await;
        if saved.has_unrecorded_result {
            // Done here so that the answer to the last move is followed by a true profile. The
            // scheduler makes up for a failure.
            match self.record_result(&saved).await {
                Ok(Some(recorded)) => return Ok(Some(recorded)),
                Ok(None) => {}
                Err(error) => {
                    tracing::warn!(match_id = %saved.game.id(), %error, "a result will be recorded later")
                }
            }
        }
        Ok(Some(saved))
    }

    /// Consumes a match's ending: its result goes into histories and ratings, and the changes of
    /// rating come back to the match. Returns `None` if somebody else has written since.
    pub(crate) async fn record_result(
        &self,
        ended: &StoredMatch<V>,
    ) -> Result<Option<Arc<StoredMatch<V>>>, StoreError> {
        let Some(finished) = ended.game.finished() else {
            return Ok(None);
        };
        let record = async {
            let mut transaction = self.store.begin().await?;
            if !endings::take(&mut transaction, finished.id, endings::RESULTS).await? {
                return Ok(None);
            }
            let changes = results::record(&mut transaction, ended.server, &finished).await?;
            let mut next = ended.clone();
            if finished.pool.is_some() {
                next.apply(&Command::Rate(changes), self.world()).ok();
            }
            (next.revision, next.has_unrecorded_result) = (Revision(ended.revision.0 + 1), false);
            if !Update::between(ended, &next)?
                .write(&mut transaction)
                .await?
            {
                return Ok(None);
            }
            transaction.commit().await?;
            Ok(Some(Arc::new(next)))
        };
        let recorded = self.guarded(record).await?;
        if let Some(recorded) = &recorded {
            self.publish(ended, recorded).await;
        }
        Ok(recorded)
    }

    /// Readies a match that the database says is due, mending the cache or the row if they differ.
    pub(crate) async fn reconcile(&self, due: Due, horizon: Timestamp) -> Result<(), StoreError> {
        if let Some(cached) = self.live.get(due.key).await
            && cached.revision < due.revision
        {
            self.live.evict(&cached).await;
        }
        let due_at = match self.get(due.key).await {
            Ok(Some(game)) if game.stored.revision == due.revision => game.stored.due_at(),
            Ok(_) => return Ok(()),
            Err(error @ StoreError::Unreadable(_)) => {
                writes::reschedule(&self.store, due, Some(horizon + HOUR)).await?;
                return Err(error);
            }
            Err(error) => return Err(error),
        };
        if due_at.is_none_or(|due_at| due_at > horizon) {
            writes::reschedule(&self.store, due, due_at).await?;
        }
        Ok(())
    }

    pub(crate) fn world(&self) -> World<'_> {
        World {
            now: self.clock.now(),
            chance: &*self.chance,
        }
    }

    /// Runs a query with a time limit. A failing database stops the clocks, as nobody can move.
    pub(crate) async fn guarded<T>(
        &self,
        query: impl Future<Output = Result<T, StoreError>>,
    ) -> Result<T, StoreError> {
        let result = within(DB_TIMEOUT, query).await;
        match &result {
            Ok(_) | Err(StoreError::Unreadable(_)) => {}
            Err(error) if error.is_duplicate() => {}
            Err(_) => self.health.interrupt(),
        }
        result
    }

    pub(crate) async fn load(
        &self,
        query: impl Future<Output = Result<Option<StoredMatch<V>>, StoreError>>,
    ) -> Result<Option<Arc<StoredMatch<V>>>, StoreError> {
        let stored = self.guarded(query).await?.map(Arc::new);
        if let Some(stored) = &stored {
            self.remember(stored, stored).await;
            self.subscriptions.publish(stored);
        }
        Ok(stored)
    }

    pub(crate) async fn publish(&self, earlier: &StoredMatch<V>, stored: &Arc<StoredMatch<V>>) {
        self.remember(earlier, stored).await;
        self.subscriptions.publish(stored);
        // With nobody listening the bot is stopping, and the row keeps the job.
        self.commits.send(Arc::clone(stored)).ok();
    }

    /// Another shard's match is not kept, since its own process changes it without telling us.
    async fn remember(&self, earlier: &StoredMatch<V>, stored: &Arc<StoredMatch<V>>) {
        let is_ours = |view: &View<V>| self.health.shards().hold(view.place.server);
        if stored.views.iter().all(is_ours) {
            self.live.replace(earlier, stored).await;
        } else {
            self.live.evict(earlier).await;
        }
    }
}

//! The one way that a match changes: read it, decide, and commit if nobody else has.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{RwLock, mpsc};
use tokio::time::{Instant, sleep};

use crate::clock::DiscordClock;
use crate::health::GatewayHealth;
use crate::queries::batch::Batches;
use crate::queries::lists::{self, Due};
use crate::queries::{erasure, rows};
use crate::store::{DB_TIMEOUT, Store, StoreError, within};
use hexroutes_matches::ids::{ChannelId, PlayerId};
use hexroutes_matches::time::{HOUR, Timestamp};
use hexroutes_matches::{Challenge, Chance, Match, MatchKey, Refusal, Request, World};

/// Beyond this many, slow matches leave the map and are read again when needed.
const CACHED_MATCHES: usize = 20_000;
/// How long a move waits to learn whether the board that it answers was accepted.
const RECEIPT_WAIT: Duration = Duration::from_millis(1500);

/// The outcome of a change, with the match as it stands afterwards.
pub enum Verdict {
    Done(Arc<Match>),
    Refused(Refusal, Option<Arc<Match>>),
}

pub struct Matches {
    store: Store,
    batches: Option<Batches>,
    clock: Arc<DiscordClock>,
    chance: Arc<dyn Chance>,
    pub health: GatewayHealth,
    /// A cache of the rows, which are the truth. The lock is never held across anything slow.
    live: RwLock<HashMap<ChannelId, Arc<Match>>>,
    changes: mpsc::UnboundedSender<Arc<Match>>,
}

impl Matches {
    /// Every committed match also goes to `changes`, so that its duties start at once.
    pub fn new(
        store: Store,
        clock: Arc<DiscordClock>,
        chance: Arc<dyn Chance>,
        health: GatewayHealth,
        changes: mpsc::UnboundedSender<Arc<Match>>,
    ) -> Self {
        Self {
            batches: Batches::start(&store),
            store,
            clock,
            chance,
            health,
            live: RwLock::default(),
            changes,
        }
    }

    /// The live match in a channel, if it is in memory. It costs no query.
    pub async fn cached(&self, channel: ChannelId) -> Option<Arc<Match>> {
        self.live.read().await.get(&channel).cloned()
    }

    pub async fn in_channel(&self, channel: ChannelId) -> Result<Option<Arc<Match>>, StoreError> {
        match self.cached(channel).await {
            Some(game) => Ok(Some(game)),
            None => self.stored_in(channel).await,
        }
    }

    /// The live match in a channel as its row has it, which another process may have changed.
    pub async fn stored_in(&self, channel: ChannelId) -> Result<Option<Arc<Match>>, StoreError> {
        self.load(rows::live_in(&self.store, channel)).await
    }

    /// The live match in a channel as a player should see it, or else the last one played there.
    pub async fn latest_in(&self, channel: ChannelId) -> Result<Option<Match>, StoreError> {
        match self.stored_in(channel).await? {
            Some(game) => Ok(Some(self.up_to_date(&game))),
            None => lists::last_ended_in(&self.store, channel).await,
        }
    }

    pub async fn get(&self, key: MatchKey) -> Result<Option<Arc<Match>>, StoreError> {
        match self.cached(key.channel).await {
            Some(game) if game.id == key.id => Ok(Some(game)),
            _ => self.load(rows::by_id(&self.store, key.id)).await,
        }
    }

    /// The match with its outages accounted for, as a player should see it.
    pub fn up_to_date(&self, game: &Match) -> Match {
        let mut game = game.clone();
        self.credit(&mut game, self.clock.now());
        game
    }

    /// Gives a match back the time that it lost to outages, up to `until`.
    fn credit(&self, game: &mut Match, until: Timestamp) {
        for outage in self
            .health
            .outages(game.server, game.state.credited_until, until)
        {
            game.absorb(outage);
        }
    }

    pub async fn create(&self, challenge: &Challenge) -> Result<Verdict, StoreError> {
        let game = Match::new(challenge, self.world());
        match self.guarded(rows::insert(&self.store, &game)).await {
            Ok(()) => Ok(Verdict::Done(self.publish(game.channel, game).await)),
            Err(error) if error.is_duplicate() => self.explain_clash(&game).await,
            Err(error) => Err(error),
        }
    }

    async fn explain_clash(&self, game: &Match) -> Result<Verdict, StoreError> {
        if let Some(first) = self.get(game.key()).await? {
            return Ok(Verdict::Refused(Refusal::Repeated, Some(first)));
        }
        if let Some(earlier) = game.rematch_of
            && let Some(offer) = lists::rematch_of(&self.store, earlier).await?
        {
            return Ok(Verdict::Refused(
                Refusal::RematchOffered,
                Some(Arc::new(offer)),
            ));
        }
        Ok(Verdict::Refused(Refusal::ChannelBusy, None))
    }

    /// Applies a player's request, judged as of when it was sent.
    pub async fn act(&self, key: MatchKey, request: &Request) -> Result<Verdict, StoreError> {
        let give_up_at = Instant::now() + RECEIPT_WAIT;
        let mut pause = Duration::from_millis(2);
        loop {
            let apply = |game: &mut Match, world: World| game.apply(request, world);
            match self.change_as_of(key, request.id.sent_at(), apply).await? {
                Verdict::Refused(Refusal::BoardNotUp, _) if Instant::now() + pause < give_up_at => {
                    sleep(pause).await;
                    pause *= 2;
                }
                verdict => return Ok(verdict),
            }
        }
    }

    /// Applies a decision of the timer, the computer or a moderator. It may run more than once.
    pub async fn change(
        &self,
        key: MatchKey,
        decide: impl Fn(&mut Match, World) -> Result<(), Refusal>,
    ) -> Result<Verdict, StoreError> {
        self.change_as_of(key, self.clock.now(), decide).await
    }

    /// Records something that has happened to a match, which it cannot refuse.
    pub async fn note(
        &self,
        key: MatchKey,
        record: impl Fn(&mut Match, Timestamp),
    ) -> Result<Verdict, StoreError> {
        let infallible = |game: &mut Match, world: World| {
            record(game, world.now);
            Ok(())
        };
        self.change(key, infallible).await
    }

    async fn change_as_of(
        &self,
        key: MatchKey,
        as_of: Timestamp,
        decide: impl Fn(&mut Match, World) -> Result<(), Refusal>,
    ) -> Result<Verdict, StoreError> {
        let mut is_from_cache = self.cached(key.channel).await.is_some();
        loop {
            let Some(current) = self.get(key).await? else {
                return Ok(Verdict::Refused(Refusal::NoSuchMatch, None));
            };
            let mut next = Match::clone(&current);
            self.credit(&mut next, as_of);
            match decide(&mut next, self.world()) {
                // Another process may have changed the row, so only the row can justify a no.
                Err(_) if is_from_cache => {}
                Err(refusal) => {
                    return Ok(Verdict::Refused(
                        refusal,
                        Some(Arc::new(self.up_to_date(&current))),
                    ));
                }
                Ok(()) if next == *current => return Ok(Verdict::Done(current)),
                Ok(()) => match self
                    .guarded(rows::commit(
                        &self.store,
                        self.batches.as_ref(),
                        &current,
                        &mut next,
                    ))
                    .await
                {
                    Ok(true) => {
                        return Ok(Verdict::Done(self.publish(current.channel, next).await));
                    }
                    Ok(false) => {}
                    Err(error) if error.is_duplicate() => {
                        return Ok(Verdict::Refused(Refusal::ChannelBusy, Some(current)));
                    }
                    Err(error) => {
                        // The write may have landed all the same.
                        self.evict(key).await;
                        return Err(error);
                    }
                },
            }
            self.evict(key).await;
            is_from_cache = false;
        }
    }

    /// Readies a match that the database says is due, mending the cache or the row if they differ.
    pub async fn reconcile(&self, due: Due, horizon: Timestamp) -> Result<(), StoreError> {
        if self
            .cached(due.key.channel)
            .await
            .is_some_and(|game| game.revision < due.revision)
        {
            self.evict(due.key).await;
        }
        let due_at = match self.get(due.key).await {
            Ok(Some(game)) if game.revision == due.revision => game.due_at(),
            Ok(_) => return Ok(()),
            Err(error @ StoreError::Unreadable(_)) => {
                rows::reschedule(&self.store, due.key.id, due.revision, Some(horizon + HOUR))
                    .await?;
                return Err(error);
            }
            Err(error) => return Err(error),
        };
        if due_at.is_none_or(|due_at| due_at > horizon) {
            rows::reschedule(&self.store, due.key.id, due.revision, due_at).await?;
        }
        Ok(())
    }

    /// Resigns everything that a player has open, then erases them.
    pub async fn forget(&self, player: PlayerId) -> Result<(), StoreError> {
        for game in lists::open_for(&self.store, player).await? {
            let resign = |game: &mut Match, now| {
                if let Some(seat) = game.seat_of(player).filter(|_| game.ending().is_none()) {
                    game.resign(seat, now);
                }
            };
            self.note(game.key(), resign).await?;
        }
        erasure::player(&self.store, player).await
    }

    /// Frees a channel whose match cannot be read.
    pub async fn set_aside(&self, channel: ChannelId) -> Result<(), StoreError> {
        rows::set_aside(&self.store, channel, self.clock.now()).await
    }

    fn world(&self) -> World<'_> {
        World {
            now: self.clock.now(),
            chance: &*self.chance,
        }
    }

    /// Runs a query with a time limit. A failing database stops the clocks, as nobody can move.
    async fn guarded<T>(
        &self,
        query: impl Future<Output = Result<T, StoreError>>,
    ) -> Result<T, StoreError> {
        let result = within(DB_TIMEOUT, query).await;
        if result
            .as_ref()
            .is_err_and(|e| !e.is_duplicate() && !matches!(e, StoreError::Unreadable(_)))
        {
            self.health.interrupt();
        }
        result
    }

    async fn load(
        &self,
        query: impl Future<Output = Result<Option<Match>, StoreError>>,
    ) -> Result<Option<Arc<Match>>, StoreError> {
        let game = self.guarded(query).await?.map(Arc::new);
        if let Some(game) = &game {
            self.remember(game.channel, game).await;
        }
        Ok(game)
    }

    async fn publish(&self, was_in: ChannelId, game: Match) -> Arc<Match> {
        let game = Arc::new(game);
        self.remember(was_in, &game).await;
        // With nobody listening the bot is stopping, and the row keeps the duty.
        self.changes.send(Arc::clone(&game)).ok();
        game
    }

    async fn remember(&self, was_in: ChannelId, game: &Arc<Match>) {
        let mut live = self.live.write().await;
        match live.get(&was_in).filter(|known| known.id == game.id) {
            Some(known) if known.revision > game.revision => return,
            Some(_) => drop(live.remove(&was_in)),
            None => {}
        }
        if let Some(channel) = game
            .live_channel()
            .filter(|_| self.health.shards().hold(game.server))
        {
            if live.len() >= CACHED_MATCHES {
                live.retain(|_, known| known.pace().is_speed());
            }
            live.insert(channel, Arc::clone(game));
        }
    }

    async fn evict(&self, key: MatchKey) {
        let mut live = self.live.write().await;
        if live
            .get(&key.channel)
            .is_some_and(|known| known.id == key.id)
        {
            live.remove(&key.channel);
        }
    }
}

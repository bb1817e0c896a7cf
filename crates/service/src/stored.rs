//! A match together with its views, which are read and written as one.

use std::ops::Deref;
use std::sync::Arc;

use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId, ServerId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Command, Event, Match, Refusal, Seat, World};

use crate::players::names::DisplayName;
use crate::view::{View, ViewState};

/// Counts commits. A write succeeds only if nobody else wrote since its read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Revision(pub i64);

/// Names a match, and the channel where it is expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchKey {
    pub id: MatchId,
    pub channel: ChannelId,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredMatch<V> {
    pub(crate) game: Match,
    pub(crate) revision: Revision,
    /// The server whose ratings it counts for. A match between strangers has none.
    pub(crate) server: Option<ServerId>,
    /// At least one. Between strangers there is one for each seat, in the order of the seats.
    pub(crate) views: Vec<View<V>>,
    /// It has ended, and its result is not yet in the players' records.
    pub(crate) has_unrecorded_result: bool,
}

/// Something that a match needs done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    RecordResult,
    /// A turn, a challenge, a ready check or a pause has run out.
    Expire,
    AutomaticTurn,
    UpdateViews,
}

impl<V: ViewState> StoredMatch<V> {
    /// Applies a command to the match, and passes its events to every view.
    pub(crate) fn apply(&mut self, command: &Command, world: World) -> Result<(), Refusal> {
        let events = self.game.apply(command, world)?;
        self.pass_on(&events, world.now);
        Ok(())
    }

    pub(crate) fn pass_on(&mut self, events: &[Event], now: Timestamp) {
        for view in &mut self.views {
            view.state.follow(&self.game, events, now);
        }
        if events
            .iter()
            .any(|event| matches!(event, Event::Ended { .. }))
        {
            self.has_unrecorded_result = self.game.has_begun();
        }
    }

    pub(crate) fn record(
        &mut self,
        view: usize,
        report: &V::Report,
        world: World,
    ) -> Result<(), Refusal> {
        let View { place, state, .. } = self.views.get_mut(view).ok_or(Refusal::NoSuchMatch)?;
        match state.record(report, place, &self.game, world.now) {
            Some(command) => self.apply(&command, world),
            None => Ok(()),
        }
    }

    /// The most pressing job that has fallen due.
    pub(crate) fn job(&self, now: Timestamp) -> Option<Job> {
        let (job, _) = self.jobs().find(|&(_, due_at)| due_at <= now)?;
        Some(job)
    }

    pub(crate) fn due_at(&self) -> Option<Timestamp> {
        self.jobs().map(|(_, due_at)| due_at).min()
    }

    /// Every job and its time, the most pressing first. The computer replies before any board goes
    /// out, so that one board shows both turns.
    fn jobs(&self) -> impl Iterator<Item = (Job, Timestamp)> {
        let (game, states) = (&self.game, self.views.iter().map(|view| &view.state));
        let awaited = self.awaited_views().map(|number| &self.views[number].state);
        let retry_at = awaited.map(V::retry_at).max().unwrap_or_default();
        let is_automatic = game.moves_automatically()
            && game.pause_cause().is_none()
            && states.clone().any(V::is_placed);
        [
            (
                Job::RecordResult,
                self.has_unrecorded_result.then_some(Timestamp::AT_ONCE),
            ),
            (Job::Expire, game.expires_at().map(|at| at.max(retry_at))),
            (
                Job::AutomaticTurn,
                is_automatic.then_some(Timestamp::AT_ONCE),
            ),
            (
                Job::UpdateViews,
                states.filter_map(|state| state.due_at(game)).min(),
            ),
        ]
        .into_iter()
        .filter_map(|(job, due_at)| Some((job, due_at?)))
    }

    /// The seat that a view belongs to, between strangers.
    fn seat_of_view(&self, number: usize) -> Option<Seat> {
        let seat = Seat::BOTH.get(number).copied();
        seat.filter(|_| self.game.is_between_strangers())
    }

    /// The views in which someone has to act.
    pub(crate) fn awaited_views(&self) -> impl Iterator<Item = usize> {
        let is_awaited = |&number: &usize| {
            (self.seat_of_view(number)).is_none_or(|seat| self.game.waits_for(seat))
        };
        (0..self.views.len()).filter(is_awaited)
    }

    /// The view of whoever is on the clock. Its shard's process runs the match, since only that one
    /// knows whether they could be heard. Between strangers, that changes with each turn.
    pub(crate) fn clock_view(&self) -> usize {
        self.awaited_views().next().unwrap_or(0)
    }

    pub(crate) fn clock_server(&self) -> Option<ServerId> {
        self.views[self.clock_view()].place.server
    }

    /// False once it has ended and been rated.
    pub(crate) const fn may_change(&self) -> bool {
        self.game.ending().is_none() || self.has_unrecorded_result
    }

    pub(crate) fn key(&self) -> MatchKey {
        MatchKey {
            id: self.game.id(),
            channel: self.views[0].place.channel,
        }
    }

    pub(crate) fn live_channels(&self) -> impl Iterator<Item = ChannelId> {
        self.views
            .iter()
            .filter_map(|view| view.live_channel(&self.game))
    }

    pub(crate) fn view(self: &Arc<Self>, number: usize) -> MatchView<V> {
        MatchView {
            stored: Arc::clone(self),
            number,
        }
    }

    /// The view in a channel, or else the first.
    pub(crate) fn view_in(self: &Arc<Self>, channel: ChannelId) -> MatchView<V> {
        let is_there = |view: &View<V>| view.place.channel == channel;
        self.view(self.views.iter().position(is_there).unwrap_or(0))
    }

    pub(crate) fn each_view(self: &Arc<Self>) -> impl Iterator<Item = MatchView<V>> {
        (0..self.views.len()).map(|number| self.view(number))
    }
}

/// A match as one of its views has it, at one moment. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct MatchView<V> {
    pub(crate) stored: Arc<StoredMatch<V>>,
    number: usize,
}

impl<V> Deref for MatchView<V> {
    type Target = Match;

    fn deref(&self) -> &Match {
        &self.stored.game
    }
}

impl<V: ViewState> MatchView<V> {
    /// Tells a match's views apart. The first is 0.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// Whether this has a commit that another copy of the match lacks.
    pub fn is_newer_than(&self, other: &Self) -> bool {
        self.stored.revision > other.stored.revision
    }

    pub fn view(&self) -> &V {
        &self.stored.views[self.number].state
    }

    /// The seat that this view belongs to, between strangers.
    pub fn own_seat(&self) -> Option<Seat> {
        self.stored.seat_of_view(self.number)
    }

    /// Whether this view may show nothing of a seat's player but their display name.
    pub fn is_stranger(&self, seat: Seat) -> bool {
        self.own_seat() == Some(seat.rival())
    }

    pub fn stranger_name(&self) -> Option<&DisplayName> {
        let rival = self.own_seat()?.rival();
        self.stored.views.get(rival as usize)?.name.as_ref()
    }

    /// Between strangers, the view that belongs to this player. Otherwise the same one.
    #[must_use]
    pub fn for_player(self, player: PlayerId) -> Self {
        match self.seat_of(player) {
            Some(seat) if self.own_seat().is_some() => self.stored.view(seat as usize),
            _ => self,
        }
    }

    /// The match's view in a server, or the same one if it has none there.
    #[must_use]
    pub fn in_server(self, server: ServerId) -> Self {
        let is_there = |game: &Self| game.server() == Some(server);
        if is_there(&self) {
            return self;
        }
        let found = self.stored.each_view().find(is_there);
        found.unwrap_or(self)
    }

    pub fn server(&self) -> Option<ServerId> {
        self.stored.views[self.number].place.server
    }

    pub fn channel(&self) -> ChannelId {
        self.stored.views[self.number].place.channel
    }

    /// The channel that this view keeps to itself, while the match is live.
    pub fn live_channel(&self) -> Option<ChannelId> {
        self.stored.views[self.number].live_channel(self)
    }

    pub fn key(&self) -> MatchKey {
        MatchKey {
            id: self.id(),
            channel: self.channel(),
        }
    }
}

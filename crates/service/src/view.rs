//! A place that shows a match. The service stores views and says when each needs attention, but
//! only the front end knows what is in one.

use hexroutes_matches::ids::{ChannelId, ServerId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Command, Event, Match};
use serde::Serialize;

use crate::players::names::DisplayName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View<V> {
    pub place: Place,
    pub state: V,
    /// What a stranger would be told that its player is called.
    pub name: Option<DisplayName>,
}

/// What a front end remembers about a view, such as its messages and which are out of date.
///
/// The methods are pure. They run while a change is decided, perhaps more than once, and their
/// result is committed with the match.
pub trait ViewState: Clone + PartialEq + Serialize + Send + Sync + 'static {
    /// Something that has happened to the view, such as a board being delivered.
    type Report: Send + Sync;

    /// Reads what this version or an earlier one stored.
    fn from_json(json: &str) -> serde_json::Result<Self>;

    /// Takes in what one command caused. `game` is the match after it.
    fn follow(&mut self, game: &Match, events: &[Event], now: Timestamp);

    /// Takes in a report, and returns what it means for the match, if anything.
    fn record(
        &mut self,
        report: &Self::Report,
        place: &mut Place,
        game: &Match,
        now: Timestamp,
    ) -> Option<Command>;

    /// When the front end next has work to do for this view.
    fn due_at(&self, game: &Match) -> Option<Timestamp>;

    /// Until when the front end is backing off after a failure. No deadline is judged before then.
    fn retry_at(&self) -> Timestamp;

    /// Whether it has reached the channel where it will stay.
    fn is_placed(&self) -> bool;

    /// Whether the board that it shows is out of date.
    fn is_behind(&self) -> bool;
}

impl<V: ViewState> View<V> {
    pub const fn new(place: Place, state: V) -> Self {
        let name = None;
        Self { place, state, name }
    }

    /// The channel that this view keeps to itself.
    pub(crate) fn live_channel(&self, game: &Match) -> Option<ChannelId> {
        (game.is_live() && self.state.is_placed()).then_some(self.place.channel)
    }
}

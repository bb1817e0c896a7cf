//! Making a shard's events take effect in the order that they were read, while events that have
//! nothing to do with each other run side by side.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use hexroutes_matches::ids::{ChannelId, ServerId};
use tokio_util::sync::CancellationToken;

use crate::lock;

tokio::task_local! {
    static CURRENT: Option<Ticket>;
}

/// What an event can affect. A server of `None` stands for the DMs.
#[derive(Clone, Copy, Debug)]
pub enum Scope {
    Shard,
    Server(Option<ServerId>),
    Channel(Option<ServerId>, ChannelId),
}

impl Scope {
    fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Shard, _) | (_, Self::Shard) => true,
            (Self::Channel(_, ours), Self::Channel(_, theirs)) => ours == theirs,
            (
                Self::Server(ours) | Self::Channel(ours, _),
                Self::Server(theirs) | Self::Channel(theirs, _),
            ) => ours == theirs,
        }
    }
}

/// The events that have been read and have not yet taken effect.
#[derive(Clone, Default)]
pub struct EventOrder(Arc<Mutex<BTreeMap<u64, (Scope, CancellationToken)>>>);

/// An event's place in the order. Dropping it lets later events go ahead.
pub struct Ticket {
    order: EventOrder,
    number: u64,
    applied: CancellationToken,
}

impl EventOrder {
    /// Completes when the events that are pending in `scope` at this call have taken effect.
    pub fn pending(&self, scope: Scope) -> impl Future<Output = ()> + use<> {
        let events: Vec<_> = lock(&self.0)
            .values()
            .filter(|(other, _)| scope.overlaps(*other))
            .map(|(_, applied)| applied.clone())
            .collect();
        async move {
            for applied in events {
                applied.cancelled().await;
            }
        }
    }

    /// Adds the event that has just been read. The future completes when its turn has come.
    pub fn join(&self, scope: Scope) -> (Ticket, impl Future<Output = ()> + use<>) {
        let turn = self.pending(scope);
        let applied = CancellationToken::new();
        let mut events = lock(&self.0);
        let number = events.last_key_value().map_or(0, |(last, _)| last + 1);
        events.insert(number, (scope, applied.clone()));
        let ticket = Ticket {
            order: self.clone(),
            number,
            applied,
        };
        (ticket, turn)
    }
}

impl Ticket {
    /// Runs a handler that may give up its place early, with [`mark_event_applied`].
    pub async fn hold_during<T>(self, handler: impl Future<Output = T>) -> T {
        CURRENT.scope(Some(self), handler).await
    }

    fn release(&self) {
        if !self.applied.is_cancelled() {
            lock(&self.order.0).remove(&self.number);
            self.applied.cancel();
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.release();
    }
}

/// Says that the event which this task handles will change nothing more that later events depend
/// on. Call it before anything slow, such as a request, a render or a search.
pub fn mark_event_applied() {
    let release = |ticket: &Option<Ticket>| ticket.iter().for_each(Ticket::release);
    CURRENT.try_with(release).ok();
}

/// Runs something slow beside a handler that has yet to take effect, without giving up its place.
pub async fn keeping_place<T>(aside: impl Future<Output = T>) -> T {
    CURRENT.scope(None, aside).await
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use futures_util::FutureExt;

    use super::*;

    fn server(id: u64) -> Option<ServerId> {
        NonZeroU64::new(id).map(ServerId)
    }

    fn channel(in_server: u64, id: u64) -> Scope {
        Scope::Channel(server(in_server), ChannelId(NonZeroU64::new(id).unwrap()))
    }

    fn is_clear(order: &EventOrder, scope: Scope) -> bool {
        order.pending(scope).now_or_never().is_some()
    }

    #[test]
    fn an_event_holds_up_only_what_it_can_affect() {
        let order = EventOrder::default();
        let (ticket, _) = order.join(channel(1, 10));
        assert!(is_clear(&order, channel(1, 11)) && is_clear(&order, Scope::Server(server(2))));
        for scope in [channel(1, 10), Scope::Server(server(1)), Scope::Shard] {
            assert!(!is_clear(&order, scope), "{scope:?}");
        }
        drop(ticket);
        assert!(is_clear(&order, Scope::Shard));
    }

    #[test]
    fn a_turn_depends_on_earlier_events_and_not_on_later_ones() {
        let order = EventOrder::default();
        let (first, _) = order.join(Scope::Shard);
        let (_second, turn) = order.join(Scope::Server(server(1)));
        let (_third, _) = order.join(channel(1, 10));
        let mut turn = Box::pin(turn);
        assert!((&mut turn).now_or_never().is_none());
        drop(first);
        assert!(turn.now_or_never().is_some());
    }

    #[tokio::test]
    async fn a_slow_handler_gives_up_its_place_and_nobody_elses() {
        let order = EventOrder::default();
        let (ticket, _) = order.join(channel(1, 10));
        let handler = async {
            keeping_place(async { mark_event_applied() }).await;
            assert!(!is_clear(&order, channel(1, 10)));
            mark_event_applied();
            assert!(is_clear(&order, channel(1, 10)));
            order.join(channel(1, 10))
        };
        let _next = ticket.hold_during(handler).await;
        assert!(!is_clear(&order, channel(1, 10)));
    }
}

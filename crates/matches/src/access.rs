//! Reading a match.

use crate::ids::{ChannelId, MatchId, PlayerId, ServerId};
use crate::*;

/// What a match's messages show.
pub struct Messages {
    pub audience: Audience,
    pub narrate_from: usize,
    pub news: Vec<News>,
    pub text_only: bool,
    pub needs_thread: bool,
    pub board: crate::delivery::Slot,
    pub invitation: crate::delivery::Slot,
}

impl Match {
    pub const fn id(&self) -> MatchId {
        self.id
    }
    pub const fn server(&self) -> Option<ServerId> {
        self.server
    }
    pub const fn channel(&self) -> ChannelId {
        self.channel
    }
    pub const fn record(&self) -> &Record {
        &self.record
    }
    pub const fn terms(&self) -> Terms {
        self.state.terms
    }
    pub const fn stage(&self) -> Stage {
        self.state.stage
    }
    pub const fn has_begun(&self) -> bool {
        self.state.began
    }
    pub const fn turn(&self) -> Turn {
        self.state.turn
    }
    pub const fn pause_cause(&self) -> Option<PauseCause> {
        self.state.pause
    }
    pub const fn rematch_of(&self) -> Option<MatchId> {
        self.rematch_of
    }
    pub const fn swapped_at_step(&self) -> Option<usize> {
        self.state.swapped_at_step
    }
    pub const fn takeback_asked_by(&self) -> Option<Seat> {
        self.state.takeback_asked_by
    }
    pub fn player(&self, seat: Seat) -> Option<PlayerId> {
        self.players[seat]
    }
    pub fn seat(&self, seat: Seat) -> &SeatState {
        &self.state.seats[seat]
    }

    pub fn view(&self) -> Messages {
        let outbound = &self.state.outbound;
        Messages {
            audience: self.state.audience,
            narrate_from: self.state.narrate_from,
            news: self.state.news.clone(),
            text_only: outbound.text_only,
            needs_thread: outbound.owes_thread,
            board: outbound.board,
            invitation: outbound.invitation,
        }
    }
}

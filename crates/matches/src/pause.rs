//! A match whose channel cannot be used: pausing it, and taking it up again there or elsewhere.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Audience, Match, News, Reason, Refusal, Stage};
use crate::ids::ChannelId;
use crate::time::Timestamp;

/// How long a match waits for a channel that it can post in.
pub(super) const HOMELESS_LIMIT: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PauseCause {
    ChannelGone,
    CannotView,
    CannotPost,
    ThreadLocked,
    /// Discord says that the whole server is unavailable.
    ServerOutage,
}

impl Match {
    /// The channel cannot be used. Nothing is sent and no clock runs until a player acts.
    pub fn pause(&mut self, cause: PauseCause, now: Timestamp) {
        if self.state.stage == Stage::Invited {
            self.end(None, Reason::ChannelUnavailable, now);
        }
        if self.ending().is_some() {
            return self.give_up_all();
        }
        if self.state.pause.replace(cause).is_none() {
            self.reset_clock(now);
        }
    }

    pub fn resume(&mut self, now: Timestamp) -> Result<(), Refusal> {
        if !self.is_live() {
            return Err(Refusal::NotStarted);
        }
        self.state.outbound.stop_backing_off();
        self.state.outbound.text_only = false;
        if self.state.pause.take().is_some() {
            self.state.credited_until = now;
            self.call_mover();
            self.start_again(News::Resumed, now);
        } else {
            self.state.outbound.board.owe_post();
        }
        Ok(())
    }

    /// Only a paused match may move, or a player could carry it off from their rival.
    pub(super) fn move_to(
        &mut self,
        channel: ChannelId,
        audience: Audience,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.state.pause.ok_or(Refusal::NotPaused)?;
        (self.channel, self.state.audience) = (channel, audience);
        self.state.outbound.owes_thread = false;
        self.state.outbound.board.posted = None;
        self.resume(now)
    }
}

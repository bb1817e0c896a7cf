//! Losing the channel. Most matches then wait for a player to resume them, but one that others are
//! waiting on finds a new place by itself.

use hexroutes_matches::ids::ChannelId;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Command, Match, PauseCause};
use hexroutes_service::Place;
use serde::{Deserialize, Serialize};

use super::{Audience, Messages, Slot};

/// Where a view is to go. Its match is paused meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relocation {
    /// A tournament's game gets a new thread in this channel.
    ThreadOf(ChannelId),
    /// A stranger plays on in their DM, so that their server cannot stop the rival's match.
    Dm,
}

impl Messages {
    pub(super) fn lose_channel(
        &mut self,
        cause: PauseCause,
        place: Place,
        game: &Match,
        now: Timestamp,
    ) -> Command {
        self.refusal = Some(cause);
        let parent = match self.audience {
            Audience::ThreadOf(parent) => Some(parent),
            Audience::Channel | Audience::Private => None,
        };
        let is_thread_alone = matches!(cause, PauseCause::ChannelGone | PauseCause::ThreadLocked);
        if self.seat.is_some() && place.server.is_some() {
            self.relocation = Some(Relocation::Dm);
            self.former_channel = parent.or(Some(place.channel));
        } else if game.tournament().is_some() && is_thread_alone && parent.is_some() {
            self.relocation = parent.map(Relocation::ThreadOf);
        } else {
            return self.wait_for_player(game, now);
        }
        Command::Pause(cause)
    }

    pub(super) fn wait_for_player(&mut self, game: &Match, now: Timestamp) -> Command {
        self.is_stuck = self.relocation.is_some();
        self.announce_pause(game, now);
        let cause = self.refusal.unwrap_or(PauseCause::ChannelGone);
        match self.seat {
            Some(seat) => Command::Unreachable(seat, cause),
            None => Command::Pause(cause),
        }
    }

    pub(super) fn move_to(
        &mut self,
        place: &mut Place,
        to: Place,
        audience: Audience,
        now: Timestamp,
    ) {
        if to.server != place.server {
            self.invitation = Slot::default();
        }
        (*place, self.audience) = (to, audience);
        (self.needs_thread, self.needs_thread_name) = (false, false);
        (self.relocation, self.is_stuck, self.board.posted) = (None, false, None);
        // It says where the match is.
        if self.invitation.posted.is_some() {
            self.invitation.request_edit(now);
        }
    }
}

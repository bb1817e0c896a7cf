//! What can become of a message, and what that means for its match.

use std::time::Duration;

use hexroutes_matches::ids::{ChannelId, MessageId};
use hexroutes_matches::time::{MINUTE, SECOND, Timestamp};
use hexroutes_matches::{Command, Match, PAUSE_LIMIT, PauseCause, Stage, Turn};
use hexroutes_service::Place;

use super::{Audience, BoardStyle, Job, MessageVersion, Messages, Posted};

const FIRST_RETRY: Duration = Duration::from_millis(250);
/// Refused requests count towards a ban, so a channel that bars pictures is asked rarely.
const PICTURE_RETRY: Duration = Duration::from_mins(5);

#[derive(Clone, Debug)]
pub enum Report {
    /// The challenge was accepted. If the answer to that press redraws the invitation, it needs no
    /// edit of its own.
    Accepted {
        in_thread: bool,
        is_redrawn: bool,
    },
    /// The match has its thread, or with `None` stays where it was asked for.
    ThreadOpened(Option<ChannelId>),
    Moved(ChannelId, Audience),
    InvitationDelivered(Posted, MessageVersion, Ping),
    BoardDelivered(Receipt),
    /// A message that is sent once has gone, or never can. The turn is the one that it was for.
    Finished(Job, Turn),
    /// Discord failed in a way that may pass.
    Failed,
    /// The same, for a board of this turn that was sent at this time and may have gone up.
    BoardUnconfirmed(Turn, Timestamp),
    /// The channel cannot be used.
    Refused(PauseCause),
    /// The board is out of reach, so a new one is needed.
    BoardUnusable,
    /// These messages were deleted, which matters if one was the board.
    Deleted(Vec<MessageId>),
    /// The board's text was overwritten with that of this turn, which may be over.
    Overwritten(Turn),
    /// The thread was archived. Commands fail there until a post reopens it.
    Archived,
    PicturesAllowed,
}

/// Whether a message leaves a ping to send later, by DM or after quiet hours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ping {
    Settled,
    Pending,
}

/// Discord's acceptance of a board.
#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub posted: Posted,
    pub version: MessageVersion,
    pub accepted_at: Timestamp,
    /// The deadline that the message shows.
    pub shown_deadline: Timestamp,
    pub ping: Ping,
    pub as_text: bool,
}

impl Messages {
    pub(super) fn record_report(
        &mut self,
        report: &Report,
        place: &mut Place,
        game: &Match,
        now: Timestamp,
    ) -> Option<Command> {
        match *report {
            Report::Accepted {
                in_thread,
                is_redrawn,
            } => {
                self.needs_thread = in_thread;
                if !is_redrawn {
                    self.invitation.request_edit(now);
                }
            }
            Report::ThreadOpened(thread) => self.enter_thread(place, thread, now),
            Report::Moved(channel, audience) => {
                (place.channel, self.audience) = (channel, audience);
                (self.needs_thread, self.board.posted) = (false, None);
            }
            Report::InvitationDelivered(posted, version, ping) => {
                self.stop_backing_off();
                self.invitation.record_delivery(posted, version);
                if ping == Ping::Settled && game.stage() == Stage::Invited {
                    self.needs_ping = false;
                }
            }
            Report::BoardDelivered(receipt) => return self.record_board(receipt, game, now),
            Report::Finished(job, turn) => self.finish(job, turn == game.turn()),
            Report::Failed => self.back_off(game, now),
            Report::BoardUnconfirmed(turn, sent_at) => {
                self.back_off(game, now);
                return Some(Command::MaybeShown(turn, sent_at));
            }
            Report::Refused(_) if game.ending().is_some() => self.give_up(),
            Report::Refused(cause) => {
                self.refusal = Some(cause);
                return Some(Command::Pause(cause));
            }
            Report::BoardUnusable => return Some(self.replace_board(now)),
            Report::Deleted(ref messages) => {
                if messages.contains(&self.board.posted?.message) {
                    return Some(self.replace_board(now));
                }
            }
            Report::Overwritten(turn) => {
                if turn != game.turn() && self.board.posted.is_some() {
                    self.board.request_edit(now);
                }
            }
            Report::Archived => {
                if game.is_live() && game.pause_cause().is_none() {
                    self.stop_backing_off();
                    self.board.request_post(now);
                }
            }
            Report::PicturesAllowed => self.text_only = false,
        }
        None
    }

    fn enter_thread(&mut self, place: &mut Place, thread: Option<ChannelId>, now: Timestamp) {
        self.stop_backing_off();
        if !self.needs_thread {
            return;
        }
        self.needs_thread = false;
        self.invitation.request_edit(now);
        if let Some(thread) = thread {
            self.audience = Audience::ThreadOf(place.channel);
            place.channel = thread;
        }
    }

    fn record_board(&mut self, receipt: Receipt, game: &Match, now: Timestamp) -> Option<Command> {
        self.stop_backing_off();
        self.board.record_delivery(receipt.posted, receipt.version);
        if receipt.as_text && (!self.text_only || self.picture_retry_at <= now) {
            self.picture_retry_at = now + PICTURE_RETRY;
        }
        self.text_only = receipt.as_text;
        if receipt.version < self.awaited_version || !game.is_live() || game.pause_cause().is_some()
        {
            return None;
        }
        // Another view may have started the clock already.
        if receipt.ping == Ping::Settled {
            self.needs_ping = false;
        }
        if game.timer().is_some() {
            return None;
        }
        // After a slow upload, the countdown would rush the player for nothing.
        let understated_by = game
            .deadline(receipt.accepted_at)
            .since(receipt.shown_deadline);
        if BoardStyle::of(game).is_live() && understated_by > 2 * SECOND {
            self.board.request_edit(now);
        }
        Some(Command::Shown(game.turn(), receipt.accepted_at))
    }

    fn finish(&mut self, job: Job, is_same_turn: bool) {
        self.stop_backing_off();
        match job {
            Job::Ping if is_same_turn => self.needs_ping = false,
            Job::Warning if is_same_turn => self.needs_warning = false,
            Job::Followers => self.needs_followers_told = false,
            Job::Invitation => self.invitation.give_up(),
            Job::Ping | Job::Warning | Job::Thread | Job::Board => {}
        }
    }

    /// Tries again later, and later each time.
    fn back_off(&mut self, game: &Match, now: Timestamp) {
        self.retry_at = now + (FIRST_RETRY * 2_u32.pow(self.failures.min(8))).min(MINUTE);
        self.failures += 1;
        if game
            .ending()
            .is_some_and(|ending| ending.at + PAUSE_LIMIT < now)
        {
            self.give_up();
        }
    }

    fn replace_board(&mut self, now: Timestamp) -> Command {
        if self.board.pending_post().is_none() {
            self.board.request_post(now);
        }
        Command::Hidden
    }
}

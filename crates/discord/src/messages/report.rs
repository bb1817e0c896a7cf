//! What can become of a message, and what that means for its match.

use std::time::Duration;

use hexroutes_matches::ids::{ChannelId, MessageId};
use hexroutes_matches::time::{MINUTE, SECOND, Timestamp};
use hexroutes_matches::{Command, Match, PAUSE_LIMIT, PauseCause, Seat, Turn};
use hexroutes_service::Place;

use super::{Alert, Audience, BoardStyle, MessageVersion, Messages, Posted};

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
    /// A seek has been paired. A stranger's view is told whose it is.
    Paired {
        seat: Option<Seat>,
        in_thread: bool,
    },
    /// The match has its thread, or with `None` stays where it was asked for.
    ThreadOpened(Option<ChannelId>),
    ThreadNamed,
    /// A player has moved it.
    Moved(Place, Audience),
    /// It has found a new place by itself, and play can go on.
    Relocated(Place, Audience),
    NotRelocated,
    /// With the alerts that the message gave.
    InvitationDelivered(Posted, MessageVersion, Vec<Alert>),
    /// The invitation can no longer be edited.
    InvitationLost,
    BoardDelivered(Receipt),
    /// The request of this number is up, and gave these alerts.
    TakebackDelivered(u32, Posted, Vec<Alert>),
    /// The alert has gone, or never will.
    Alerted(Alert),
    AlertPostponed(Alert, Timestamp),
    /// The message has been settled, or never can be.
    Settled(Posted),
    FollowersTold {
        /// When to go on, if some are in their quiet hours.
        rest_at: Option<Timestamp>,
    },
    /// Discord failed in a way that may pass.
    Failed,
    /// The same, for a board of this turn that was sent at this time and may have gone up.
    BoardUnconfirmed(Turn, Timestamp),
    /// This channel cannot be used.
    Refused(ChannelId, PauseCause),
    /// The board is out of reach, so a new one is needed.
    BoardUnusable,
    /// These messages were deleted, which matters if one was the board.
    Deleted(Vec<MessageId>),
    /// This message was looked for, and is gone or out of reach.
    FoundMissing(MessageId),
    /// The board's text was overwritten with that of this turn, which may be over.
    Overwritten(Turn),
    /// The thread was archived. Commands fail there until a post reopens it.
    Archived,
    PicturesAllowed,
}

/// Discord's acceptance of a board.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub posted: Posted,
    pub version: MessageVersion,
    pub accepted_at: Timestamp,
    /// The deadline that the message shows.
    pub shown_deadline: Timestamp,
    /// The alerts that the message gave.
    pub alerts: Vec<Alert>,
    pub is_ready_check: bool,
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
            Report::Paired { seat, in_thread } => {
                (self.seat, self.needs_thread) = (seat, in_thread);
                self.invitation.request_edit(now);
            }
            Report::ThreadNamed => {
                self.stop_backing_off();
                self.needs_thread_name = false;
            }
            Report::Moved(to, audience) => self.move_to(place, to, audience, now),
            Report::Relocated(to, audience) => {
                self.move_to(place, to, audience, now);
                self.stop_backing_off();
                self.board.request_post(now);
                return game.pause_cause().map(Command::Unpause);
            }
            Report::NotRelocated if game.ending().is_some() => self.give_up_on_channel(),
            Report::NotRelocated => return Some(self.wait_for_player(game, now)),
            Report::InvitationDelivered(posted, version, ref alerts) => {
                self.stop_backing_off();
                self.invitation.record_delivery(posted, version);
                self.finish_alerts(alerts, game);
            }
            Report::InvitationLost => {
                self.stop_backing_off();
                self.invitation.give_up();
            }
            Report::BoardDelivered(ref receipt) => return self.record_board(receipt, game, now),
            Report::TakebackDelivered(number, posted, ref alerts) => {
                self.stop_backing_off();
                self.record_takeback(number, posted);
                self.finish_alerts(alerts, game);
            }
            Report::Alerted(alert) => {
                self.stop_backing_off();
                self.finish_alerts(&[alert], game);
            }
            Report::AlertPostponed(alert, until) => self.postpone_alert(alert, until),
            Report::Settled(message) => {
                self.stop_backing_off();
                self.to_settle.retain(|&(posted, _)| posted != message);
            }
            Report::FollowersTold { rest_at } => {
                self.stop_backing_off();
                self.needs_followers_told = rest_at.is_some();
                self.followers_due_at = rest_at.unwrap_or_default();
            }
            Report::Failed => self.back_off(game, now),
            Report::BoardUnconfirmed(turn, sent_at) => {
                self.back_off(game, now);
                return Some(Command::MaybeShown(turn, sent_at));
            }
            // The view has moved since.
            Report::Refused(channel, _) if channel != place.channel => {}
            Report::Refused(..) if game.ending().is_some() => self.give_up_on_channel(),
            Report::Refused(_, cause) => return Some(self.lose_channel(cause, *place, game, now)),
            Report::BoardUnusable => {
                self.replace_board(now);
                return Some(Command::FoundHidden);
            }
            Report::FoundMissing(message) => {
                if self.board.posted?.message == message {
                    self.replace_board(now);
                    return Some(Command::FoundHidden);
                }
            }
            Report::Deleted(ref messages) => {
                if messages.contains(&self.board.posted?.message) {
                    self.replace_board(now);
                    return Some(Command::Hidden);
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
                    return Some(Command::Hidden);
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

    fn record_board(&mut self, receipt: &Receipt, game: &Match, now: Timestamp) -> Option<Command> {
        self.stop_backing_off();
        // Between strangers, another process may have delivered a later version first.
        if self
            .board
            .would_be_outdated_by(receipt.posted, receipt.version)
        {
            self.board.request_edit(now);
            return None;
        }
        self.settle_ready_check(game, receipt.posted);
        self.shows_ready_check = receipt.is_ready_check;
        self.board.record_delivery(receipt.posted, receipt.version);
        if receipt.as_text && (!self.text_only || self.picture_retry_at <= now) {
            self.picture_retry_at = now + PICTURE_RETRY;
        }
        self.text_only = receipt.as_text;
        if receipt.version < self.awaited_version || game.pause_cause().is_some() {
            return None;
        }
        self.end_pause();
        self.unshown_mover = None;
        self.finish_alerts(&receipt.alerts, game);
        // Another view may have started the clock already.
        if !game.is_live() || game.timer().is_some() || !self.is_awaited(game) {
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

    fn replace_board(&mut self, now: Timestamp) {
        if self.board.pending_post().is_none() {
            self.board.request_post(now);
        }
    }
}

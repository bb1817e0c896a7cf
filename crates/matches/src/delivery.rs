//! The messages that a match owes, and what follows when they arrive or cannot.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::pause::HOMELESS_LIMIT;
use super::{Audience, Clock, Job, Match, Reason, Stage};
use crate::ids::{ChannelId, MessageId};
use crate::time::{MINUTE, SECOND, Timestamp};

const FIRST_RETRY: Duration = Duration::from_millis(250);

/// Counts the versions of a message's contents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MessageVersion(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

/// A message that is kept up to date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub posted: Option<Posted>,
    pub edition: MessageVersion,
    /// The latest edition that needs a new message rather than an edit.
    post_edition: MessageVersion,
    delivered: MessageVersion,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outbound {
    pub invitation: Slot,
    pub board: Slot,
    pub owes_thread: bool,
    pub owes_ping: bool,
    pub owes_warning: bool,
    pub owes_followers: bool,
    /// The channel bars files, so boards go as text.
    pub text_only: bool,
    pub(super) failures: u32,
    pub(super) retry_at: Timestamp,
}

/// Discord's acceptance of a board.
#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub posted: Posted,
    pub edition: MessageVersion,
    pub accepted_at: Timestamp,
    /// The deadline that the message shows.
    pub shown_deadline: Timestamp,
    /// Whether the turn's ping went with it, or is not wanted.
    pub settles_ping: bool,
    pub as_text: bool,
}

impl Slot {
    pub fn is_owed(&self) -> bool {
        self.edition > self.delivered
    }

    /// The edition to post as a new message, if an edit will not do.
    ///
    /// Its number goes into the nonce. A retry may get the first attempt's message back, so a
    /// post vouches for this edition alone and any later one follows as an edit.
    pub fn pending_post(&self) -> Option<MessageVersion> {
        (self.post_edition > self.delivered).then_some(self.post_edition)
    }

    pub(super) fn owe_post(&mut self) {
        self.edition.0 += 1;
        self.post_edition = self.edition;
    }

    pub(super) fn owe_edit(&mut self) {
        if self.posted.is_none() && self.pending_post().is_none() {
            self.owe_post();
        } else {
            self.edition.0 += 1;
        }
    }

    fn record(&mut self, posted: Posted, edition: MessageVersion) {
        self.posted = Some(posted);
        self.delivered = self.delivered.max(edition);
    }

    fn give_up(&mut self) {
        self.delivered = self.edition;
    }
}

impl Outbound {
    pub const fn keeps_failing(&self) -> bool {
        self.failures >= 2
    }

    pub(super) fn stop_backing_off(&mut self) {
        (self.failures, self.retry_at) = (0, Timestamp::AT_ONCE);
    }
}

impl Match {
    pub(super) fn owe_next_board(&mut self) {
        let is_speed = self.pace().is_speed();
        let outbound = &mut self.state.outbound;
        outbound.stop_backing_off();
        if is_speed {
            outbound.board.owe_edit()
        } else {
            outbound.board.owe_post()
        }
    }

    /// A new person is to move: one ping and one warning are theirs.
    pub(super) fn call_mover(&mut self) {
        let is_slow = !self.pace().is_speed();
        // The computer answers while its rival is still looking, once they have found its thread.
        let is_new_thread = self.state.terms.thread && self.state.outbound.board.posted.is_none();
        self.state.outbound.owes_ping =
            is_slow && (self.state.terms.computer_level.is_none() || is_new_thread);
        self.state.outbound.owes_warning = is_slow;
    }

    pub(super) fn owe_last_messages(&mut self, had_board: bool) {
        if had_board && self.state.began {
            self.owe_next_board();
        } else if had_board {
            self.state.outbound.board.owe_edit();
        } else {
            self.state.outbound.board.give_up();
        }
        let outbound = &mut self.state.outbound;
        if !self.state.began || !had_board {
            outbound.invitation.owe_edit();
        }
        outbound.owes_followers = self.state.began && had_board;
        (
            outbound.owes_thread,
            outbound.owes_ping,
            outbound.owes_warning,
        ) = (false, false, false);
        if self
            .ending()
            .is_some_and(|ending| ending.reason == Reason::BotRemoved)
        {
            self.give_up_all();
        }
    }

    pub(super) fn give_up_all(&mut self) {
        let outbound = &mut self.state.outbound;
        outbound.invitation.give_up();
        outbound.board.give_up();
        outbound.owes_followers = false;
    }

    pub fn board_delivered(&mut self, receipt: Receipt) {
        let outbound = &mut self.state.outbound;
        outbound.stop_backing_off();
        outbound.text_only = receipt.as_text;
        outbound.board.record(receipt.posted, receipt.edition);
        let is_awaited = matches!(self.state.clock, Clock::Waiting { edition, .. } if edition <= receipt.edition);
        if !is_awaited || !self.is_live() || self.state.pause.is_some() {
            return;
        }
        self.state.outbound.owes_ping &= !receipt.settles_ping;
        let timer = self.timer_from(receipt.accepted_at);
        self.state.clock = Clock::Running(timer);
        // After a slow upload, the countdown would rush the player for nothing.
        if self.pace().is_speed() && timer.deadline.since(receipt.shown_deadline) > 2 * SECOND {
            self.state.outbound.board.owe_edit();
        }
    }

    pub fn invitation_delivered(
        &mut self,
        posted: Posted,
        edition: MessageVersion,
        settles_ping: bool,
    ) {
        self.state.outbound.owes_ping &= !(settles_ping && self.state.stage == Stage::Invited);
        self.state.outbound.stop_backing_off();
        self.state.outbound.invitation.record(posted, edition);
    }

    /// The match has its thread, or with `None` stays where it was asked for.
    pub fn settle_in(&mut self, thread: Option<ChannelId>) {
        let outbound = &mut self.state.outbound;
        outbound.stop_backing_off();
        if std::mem::take(&mut outbound.owes_thread) {
            outbound.invitation.owe_edit();
            if let Some(thread) = thread {
                self.state.audience = Audience::ThreadOf(self.channel);
                self.channel = thread;
            }
        }
    }

    /// A message that is sent once has gone, or never can.
    pub fn discharge(&mut self, duty: Job) {
        let outbound = &mut self.state.outbound;
        outbound.stop_backing_off();
        match duty {
            Job::Ping => outbound.owes_ping = false,
            Job::Warning => outbound.owes_warning = false,
            Job::Followers => outbound.owes_followers = false,
            Job::Invitation => outbound.invitation.give_up(),
            Job::Expire | Job::AutomaticTurn | Job::Thread | Job::Board => {}
        }
    }

    /// Discord failed in a way that may pass: try again later, and later each time.
    pub fn back_off(&mut self, now: Timestamp) {
        let outbound = &mut self.state.outbound;
        outbound.retry_at = now + (FIRST_RETRY * 2_u32.pow(outbound.failures.min(8))).min(MINUTE);
        outbound.failures += 1;
        if self
            .ending()
            .is_some_and(|ending| ending.at + HOMELESS_LIMIT < now)
        {
            self.give_up_all();
        }
    }

    /// The board message is out of date through no change of the match.
    pub fn touch_up_board(&mut self) {
        if self.state.outbound.board.posted.is_some() {
            self.state.outbound.board.owe_edit();
        }
    }

    /// The board is gone or out of reach, so a new one is posted. A slow clock runs on, unless
    /// the turn is already over and the player may never have seen it.
    pub fn replace_board(&mut self, now: Timestamp) {
        if self.state.outbound.board.pending_post().is_none() {
            self.state.outbound.board.owe_post();
        }
        if self
            .timer()
            .is_some_and(|timer| self.pace().is_speed() || timer.deadline < now)
        {
            self.reset_clock(now);
        }
    }

    /// A message was deleted, which matters if it was the board.
    pub fn lose_board(&mut self, message: MessageId, now: Timestamp) {
        if self
            .state
            .outbound
            .board
            .posted
            .is_some_and(|posted| posted.message == message)
        {
            self.replace_board(now);
        }
    }
}

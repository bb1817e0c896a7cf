//! One message that is kept up to date, by edits or by posting it anew.

use hexroutes_matches::ids::{ChannelId, MessageId};
use hexroutes_matches::time::Timestamp;
use serde::{Deserialize, Serialize};

/// Counts the versions of a message's contents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MessageVersion(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub posted: Option<Posted>,
    #[serde(alias = "edition")]
    pub version: MessageVersion,
    /// The latest version that needs a new message rather than an edit.
    #[serde(alias = "post_edition")]
    post_version: MessageVersion,
    /// When that version was made. Versions repeat after a backup is restored, and times do not.
    #[serde(default)]
    pub post_requested_at: Timestamp,
    delivered: MessageVersion,
}

impl Slot {
    pub fn is_pending(&self) -> bool {
        self.version > self.delivered
    }

    /// The version to post as a new message, if an edit will not do.
    ///
    /// Its number goes into the nonce. A retry may get the first attempt's message back, so a
    /// post delivers this version alone and any later one follows as an edit.
    pub fn pending_post(&self) -> Option<MessageVersion> {
        (self.post_version > self.delivered).then_some(self.post_version)
    }

    pub(super) fn request_post(&mut self, now: Timestamp) {
        self.version.0 += 1;
        self.post_version = self.version;
        self.post_requested_at = now;
    }

    pub(super) fn request_edit(&mut self, now: Timestamp) {
        if self.posted.is_none() && self.pending_post().is_none() {
            self.request_post(now);
        } else {
            self.version.0 += 1;
        }
    }

    /// Whether a delivery may have overwritten a later version of the same message.
    pub(super) fn would_be_outdated_by(&self, posted: Posted, version: MessageVersion) -> bool {
        self.posted == Some(posted) && version < self.delivered
    }

    pub(super) fn record_delivery(&mut self, posted: Posted, version: MessageVersion) {
        self.posted = Some(posted);
        self.delivered = self.delivered.max(version);
    }

    pub(super) fn give_up(&mut self) {
        self.delivered = self.version;
    }
}

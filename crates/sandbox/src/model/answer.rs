//! What the bot has said to one interaction so far.

use std::time::Duration;

use super::{Choice, Message};

/// How the bot first responded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// With a new message (callback type 4).
    Reply,
    /// With a placeholder, to be filled in (5).
    DeferredReply,
    /// With nothing visible (6). An edit or a follow-up may or may not come.
    Acknowledged,
    /// By editing the message that carried the control (7).
    Update,
    /// With autocomplete choices (8).
    Choices,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub kind: AnswerKind,
    /// Real time from the interaction's creation to the first response.
    pub latency: Duration,
    /// The response as the bot last wrote it or, after a bare acknowledgement, the first
    /// follow-up. It stays here when the bot deletes it.
    pub message: Option<Message>,
    pub deleted: bool,
    pub follow_ups: Vec<Message>,
    pub choices: Vec<Choice>,
}

impl Answer {
    /// Empty if there is no message.
    pub fn content(&self) -> &str {
        self.message.as_ref().map_or("", |message| &message.content)
    }

    pub fn is_ephemeral(&self) -> bool {
        self.message.as_ref().is_some_and(Message::is_ephemeral)
    }

    /// Whether a placeholder is still waiting to be filled in.
    pub fn is_loading(&self) -> bool {
        !self.deleted && self.message.as_ref().is_some_and(|message| message.loading)
    }
}

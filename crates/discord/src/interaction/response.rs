//! What a command or a press is answered with.

use std::time::Duration;

use crate::content::MessageContent;

#[derive(Debug)]
pub enum Response {
    Private(MessageContent),
    /// Private, and removed after this long, so that it does not push the board up the screen.
    AutoDelete(MessageContent, Duration),
    Public(MessageContent),
    /// Replaces the message whose control was used.
    Update(MessageContent),
    /// For a press whose effect shows by itself.
    Nothing,
}

impl Response {
    pub fn private(text: impl Into<String>) -> Self {
        Self::Private(MessageContent::new(text))
    }

    pub fn update(text: impl Into<String>) -> Self {
        Self::Update(MessageContent::new(text))
    }
}

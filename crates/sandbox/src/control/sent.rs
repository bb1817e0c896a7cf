//! Handles to what a user has sent: for delivering it, and for awaiting the answer.

use std::fmt;

use tokio::sync::watch;

use crate::{Answer, InteractionId, Message, Sandbox, TimedOut, gateway::Event};

#[derive(Clone)]
pub struct Interaction {
    pub id: InteractionId,
    pub(super) sandbox: Sandbox,
    pub(super) label: String,
    pub(super) event: Event,
    pub(super) answers: watch::Receiver<Option<Answer>>,
}

impl Interaction {
    /// Sends it to the bot: late, if it was held, and otherwise once more.
    pub fn deliver(&self) {
        self.sandbox
            .world
            .change(|world| world.deliver_interaction(self.id, &self.event));
    }

    /// Whether a connection was there to take it. A resume may still bring one that had none.
    pub fn went_out(&self) -> bool {
        self.sandbox
            .world
            .read(|world| (world.interactions.get(&self.id)).is_some_and(|record| record.went_out))
    }

    /// The answer so far, without waiting.
    pub fn peek(&self) -> Option<Answer> {
        self.answers.borrow().clone()
    }

    /// Waits for the answer and, if it is a deferred reply, until that is filled in or deleted.
    pub async fn answer(&self) -> Result<Answer, TimedOut> {
        self.until(|answer| (!answer.is_loading()).then(|| answer.clone()))
            .await
    }

    /// Waits until the bot has shown something, even if it first only acknowledged.
    pub async fn message(&self) -> Result<Message, TimedOut> {
        self.until(|answer| answer.message.clone().filter(|message| !message.loading))
            .await
    }

    /// Tries `probe` each time the answer changes, until it yields.
    pub async fn until<T>(
        &self,
        mut probe: impl FnMut(&Answer) -> Option<T>,
    ) -> Result<T, TimedOut> {
        let found = self
            .sandbox
            .wait(self.answers.clone(), || probe(&self.peek()?))
            .await;
        found.ok_or_else(|| self.sandbox.timed_out(&format!("an answer to {self:?}")))
    }
}

impl fmt::Debug for Interaction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` (so far {:?})", self.label, self.peek())
    }
}

/// A message that a user has posted.
#[derive(Clone)]
pub struct SentMessage {
    pub message: Message,
    pub(super) sandbox: Sandbox,
    /// `None` if the bot cannot see the channel.
    pub(super) event: Option<Event>,
}

impl SentMessage {
    /// Sends it to the bot: late, if it was held, and otherwise once more.
    pub fn deliver(&self) {
        if let Some(event) = &self.event {
            self.sandbox
                .world
                .change(|world| world.dispatch_from_user(event));
        }
    }
}

impl fmt::Debug for SentMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

//! Answering an interaction exactly once and within Discord's three seconds, whatever happens.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use hexroutes_service::health::{keeping_place, mark_event_applied};
use hexroutes_words::message;
use serde_json::json;
use serenity::all::MessageFlags;
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, timeout};

use super::{InteractionContext, InteractionError, Response, apology, tidying};
use crate::content::{MessageContent, Payload};
use crate::rest::{ApiError, Body, Call, Lane, Reply};
use crate::{Bot, Error, SendError};

/// Work that is not done this long after the interaction was sent is deferred.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// A file that has not been uploaded by then is sent again, after deferring.
const UPLOAD_BY: Duration = Duration::from_secs(2);
/// How long a byte takes at 1 Mbit/s. A file that would be late at that speed is deferred first.
const SLOW_UPLOAD_PER_BYTE: Duration = Duration::from_micros(8);
const GIVE_UP_AFTER: Duration = Duration::from_secs(60);
/// Discord refuses an older interaction's token, and counts that towards a ban.
const TOKEN_LIFE: Duration = Duration::from_mins(15);

/// Discord's interaction response types.
const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;

/// Runs a handler and sends its response, its refusal or an apology.
pub async fn respond(
    bot: &Bot,
    interaction: &InteractionContext,
    handler: impl Future<Output = Result<Response, InteractionError>>,
) {
    let mut responder = Responder::new(bot, interaction);
    match responder.run(handler).await {
        Ok(response) => responder.send(response).await,
        Err(error) => responder.send_error(error).await,
    }
}

pub struct Responder<'a> {
    bot: &'a Bot,
    interaction: &'a InteractionContext,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unanswered,
    /// A deferred press, which shows nothing yet.
    Acknowledged,
    /// A deferred command, which shows a placeholder.
    Thinking(Target),
    /// Answered, or beyond answering.
    Closed,
}

/// Where a response's message goes.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Private,
    Public,
    PressedMessage,
}

impl<'a> Responder<'a> {
    pub const fn new(bot: &'a Bot, interaction: &'a InteractionContext) -> Self {
        Self {
            bot,
            interaction,
            state: State::Unanswered,
        }
    }

    /// Runs a handler within the person's quota. If it is slow, the interaction is deferred.
    pub async fn run<T>(
        &mut self,
        handler: impl Future<Output = Result<T, InteractionError>>,
    ) -> Result<T, InteractionError> {
        let (limits, player) = (&self.bot.limits, self.interaction.player);
        let admitted = async {
            let _permit = limits.admit_interaction(player).await?;
            handler.await
        };
        let guarded = timeout(GIVE_UP_AFTER, AssertUnwindSafe(admitted).catch_unwind());
        match self.defer_if_slow(guarded).await {
            Ok(Ok(result)) => result,
            Ok(Err(_panic)) => Err(Error::Panicked.into()),
            Err(_elapsed) => Err(Error::TimedOut.into()),
        }
    }

    pub async fn send_error(&mut self, error: InteractionError) {
        match error {
            InteractionError::Refused(refusal) => self.send(*refusal).await,
            InteractionError::Failed(error) => {
                self.log(&error, "an interaction failed");
                let apology = apology(self.bot, &error);
                self.send(Response::private(apology)).await;
            }
        }
    }

    pub async fn send(&mut self, response: Response) {
        let (target, content, delete_after) = match response {
            Response::Private(content) => (Target::Private, content, None),
            Response::AutoDelete(content, life) => (Target::Private, content, Some(life)),
            Response::Public(content) => (Target::Public, content, None),
            Response::Update(content) => (Target::PressedMessage, content, None),
            Response::Nothing => return self.defer().await,
        };
        let has_file = content.has_file();
        let mut sent = self.deliver(target, content, delete_after).await;
        if has_file && let Err(error) = &sent {
            self.log(error, "a response's file was not delivered");
            let notice = MessageContent::new(message!("failure-upload"));
            sent = self.deliver(Target::Private, notice, None).await;
        }
        if let Err(error) = sent {
            self.log(&error, "a response was not delivered");
        }
    }

    /// Edits the pressed message again, after an update has been sent.
    pub async fn edit(&self, content: MessageContent) -> Result<(), Error> {
        let payload = content.into_response(self.bot, self.interaction).await?;
        Ok(self.edit_original(payload).await?)
    }

    async fn deliver(
        &mut self,
        target: Target,
        content: MessageContent,
        delete_after: Option<Duration>,
    ) -> Result<(), Error> {
        self.interaction.set_public(target == Target::Public);
        let drawing = content.into_response(self.bot, self.interaction);
        let payload = self.defer_if_slow(drawing).await?;
        if self.state == State::Closed {
            return Ok(());
        }
        let sent_at = Instant::now();
        if self.state == State::Unanswered {
            self.answer_or_defer(target, payload.clone()).await?;
        }
        let mut follow_up = None;
        match self.state {
            State::Unanswered | State::Closed => {}
            State::Acknowledged if target == Target::PressedMessage => {
                self.edit_original(payload).await?;
            }
            State::Acknowledged => follow_up = Some(self.follow_up(target, payload).await?),
            State::Thinking(placeholder) if placeholder == target => {
                self.edit_original(payload).await?;
            }
            State::Thinking(_) => {
                // Who sees the placeholder cannot be changed. It is filled in first, because a
                // follow-up would otherwise take its place, and can fail once it is deleted.
                let notice = MessageContent::new(message!("response-follows"));
                self.edit(notice).await?;
                follow_up = Some(self.follow_up(target, payload).await?);
                self.delete(self.original()).await?;
            }
        }
        if target == Target::Private
            && tidying::until_due(self.bot, self.interaction, sent_at, delete_after).await
            && let Err(error) = self.remove(follow_up).await
        {
            // The player may have dismissed it.
            tracing::debug!(%error, "a response was not removed");
        }
        Ok(())
    }

    /// Deletes the response, which is the original unless Discord's reply to a follow-up is given.
    async fn remove(&self, follow_up: Option<Reply>) -> Result<(), SendError> {
        // Our timers stand still while the host is suspended.
        if self.time_until(TOKEN_LIFE).is_zero() {
            return Ok(());
        }
        let route = match follow_up {
            Some(reply) => Route::WebhookFollowupMessage {
                application_id: self.bot.identity.application,
                token: &self.interaction.token,
                message_id: reply.message_id()?,
            },
            None => self.original(),
        };
        self.delete(route).await
    }

    /// Sends the response as the first callback, unless its file cannot be uploaded in time.
    async fn answer_or_defer(&mut self, target: Target, payload: Payload) -> Result<(), SendError> {
        let upload_time = SLOW_UPLOAD_PER_BYTE * payload.upload_bytes() as u32;
        let body = match target {
            Target::Private => Body::callback(NEW_MESSAGE, payload.private()),
            Target::Public => Body::callback(NEW_MESSAGE, payload),
            Target::PressedMessage => Body::callback(UPDATE, payload),
        };
        if upload_time.is_zero() {
            self.state = State::Closed;
            return self.callback(body).await.map(drop);
        }
        let time_left = self.time_until(UPLOAD_BY);
        if upload_time > time_left {
            self.defer().await;
            return Ok(());
        }
        match timeout(time_left, self.callback(body)).await {
            Ok(Ok(_)) => self.state = State::Closed,
            Ok(Err(error)) => {
                self.log(&error.into(), "an upload failed, and is tried again");
                self.defer().await;
            }
            Err(_elapsed) => {
                let (deferral, state) = self.deferral();
                self.state = State::Closed;
                if self.callback(deferral).await? == Callback::Accepted {
                    self.state = state;
                }
            }
        }
        Ok(())
    }

    async fn defer_if_slow<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = Box::pin(work);
        if let Ok(output) = timeout(self.time_until(DEFER_AFTER), &mut work).await {
            return output;
        }
        // A move that arrived late is deferred at once. Until it is saved, neither a later move
        // nor the turn's timeout may go ahead of it.
        let work = async {
            let output = work.await;
            mark_event_applied();
            output
        };
        tokio::join!(work, keeping_place(self.defer())).0
    }

    async fn defer(&mut self) {
        if self.state != State::Unanswered {
            return;
        }
        let (deferral, state) = self.deferral();
        self.state = match self.callback(deferral).await {
            Ok(_) => state,
            Err(error) => {
                self.log(&error.into(), "an interaction could not be deferred");
                State::Closed
            }
        };
    }

    /// The callback that defers this interaction, and the state that it leads to.
    fn deferral(&self) -> (Body, State) {
        let (callback, state) = if self.interaction.message.is_some() {
            (json!({ "type": DEFERRED_UPDATE }), State::Acknowledged)
        } else if self.interaction.is_public() {
            let callback = json!({ "type": DEFERRED_MESSAGE });
            (callback, State::Thinking(Target::Public))
        } else {
            let data = json!({ "flags": MessageFlags::EPHEMERAL });
            let callback = json!({ "type": DEFERRED_MESSAGE, "data": data });
            (callback, State::Thinking(Target::Private))
        };
        (Body::json(&callback), state)
    }

    /// What is left of a time limit that began when the interaction was sent.
    fn time_until(&self, limit: Duration) -> Duration {
        let sent_at = self.interaction.request.sent_at();
        limit.saturating_sub(self.bot.clock.now().since(sent_at))
    }

    async fn callback(&self, body: Body) -> Result<Callback, SendError> {
        let route = Route::InteractionResponse {
            interaction_id: self.interaction.request.0.into(),
            token: &self.interaction.token,
        };
        let sent = self.request(LightMethod::Post, route, body).await;
        let seconds = self.interaction.arrived.elapsed().as_secs_f64();
        self.bot.metrics.answer_seconds.observe(seconds);
        match sent {
            Ok(_) => Ok(Callback::Accepted),
            Err(SendError::Denied(ApiError::AlreadyAnswered)) => Ok(Callback::AlreadyAnswered),
            Err(error) => Err(error),
        }
    }

    async fn edit_original(&self, payload: Payload) -> Result<(), SendError> {
        self.request(LightMethod::Patch, self.original(), payload.into())
            .await?;
        Ok(())
    }

    async fn delete(&self, route: Route<'_>) -> Result<(), SendError> {
        self.request(LightMethod::Delete, route, Body::default())
            .await?;
        Ok(())
    }

    async fn follow_up(&self, target: Target, mut payload: Payload) -> Result<Reply, SendError> {
        if target == Target::Private {
            payload = payload.private();
        }
        let route = Route::WebhookFollowupMessages {
            application_id: self.bot.identity.application,
            token: &self.interaction.token,
        };
        self.request(LightMethod::Post, route, payload.into()).await
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.bot.identity.application,
            token: &self.interaction.token,
        }
    }

    async fn request(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<Reply, SendError> {
        let call = Call(method, route);
        self.bot.rest.persist(Lane::Interaction, call, body).await
    }

    fn log(&self, error: &Error, what: &str) {
        let InteractionContext { name, channel, .. } = self.interaction;
        // Network faults and late events lose responses as a matter of course. A 400 is our own.
        let is_expected = match error {
            Error::Send(SendError::Denied(ApiError::Other { status: 400, .. })) => false,
            Error::Send(_) => true,
            _ => false,
        };
        if is_expected {
            tracing::warn!(interaction = name, %channel, %error, "{what}");
        } else {
            tracing::error!(interaction = name, %channel, %error, "{what}");
        }
    }
}

#[derive(PartialEq)]
enum Callback {
    Accepted,
    /// An earlier try, which seemed to fail or was given up, had got through.
    AlreadyAnswered,
}

//! Answering an interaction exactly once and within Discord's three seconds, whatever happens.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use serde_json::json;
use serenity::all::MessageFlags;
use serenity::http::{LightMethod, Route};
use tokio::time::{sleep, timeout};

use super::InteractionContext;
use crate::content::{MessageContent, Payload};
use crate::rest::{ApiError, Body, Call, Lane};
use crate::{Bot, Error, SendError, views};
use hexroutes_service::store::StoreError;

/// Work that is not done this long after it was sent is deferred.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(60);

/// Discord's interaction response types.
const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;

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
}

/// Runs `work` and gives its answer, or an apology if it fails or panics.
pub async fn respond(
    bot: &Bot,
    interaction: &InteractionContext,
    work: impl Future<Output = Result<Response, Error>>,
) {
    let responder = Responder { bot, interaction };
    let prepared = async {
        let prepare =
            AssertUnwindSafe(async { responder.prepare(work.await?).await }).catch_unwind();
        let apology = match timeout(GIVE_UP_AFTER, prepare).await {
            Ok(Ok(Ok(prepared))) => return Some(prepared),
            Ok(Ok(Err(error))) => {
                tracing::error!(channel = %interaction.channel, %error, "an interaction failed");
                match error {
                    Error::Store(StoreError::Unreadable(_)) => views::errors::UNREADABLE,
                    Error::Store(_) => views::errors::NOT_SAVED,
                    _ => views::errors::WENT_WRONG,
                }
            }
            Ok(Err(_)) | Err(_) => {
                tracing::error!(channel = %interaction.channel, "an interaction panicked or hung");
                views::errors::WENT_WRONG
            }
        };
        responder.prepare(Response::private(apology)).await.ok()
    };
    let mut prepared = Box::pin(prepared);
    let patience = DEFER_AFTER.saturating_sub(bot.clock.now().since(interaction.request.sent_at()));
    let sent = match timeout(patience, &mut prepared).await {
        Ok(None) => return,
        Ok(Some(prepared)) => responder.answer_at_once(prepared).await,
        Err(_) => match tokio::join!(responder.defer(), prepared) {
            (Ok(()), Some(prepared)) => responder.answer_deferred(prepared).await,
            (deferred, _) => deferred,
        },
    };
    if let Err(error) = sent {
        tracing::warn!(channel = %interaction.channel, %error, "an answer was not delivered");
    }
}

/// An answer with its picture drawn.
enum Prepared {
    Private(Payload, Option<Duration>),
    Public(Payload),
    Update(Payload),
    Nothing,
}

struct Responder<'a> {
    bot: &'a Bot,
    interaction: &'a InteractionContext,
}

impl Responder<'_> {
    async fn prepare(&self, answer: Response) -> Result<Prepared, Error> {
        let payload = |page: MessageContent| {
            if self.interaction.bot_can_attach() {
                page
            } else {
                page.with_text_board()
            }
            .into_payload(self.bot)
        };
        Ok(match answer {
            Response::Private(page) => Prepared::Private(payload(page).await?, None),
            Response::AutoDelete(page, life) => Prepared::Private(payload(page).await?, Some(life)),
            Response::Public(page) => Prepared::Public(payload(page).await?),
            Response::Update(page) => Prepared::Update(payload(page).await?),
            Response::Nothing => Prepared::Nothing,
        })
    }

    async fn answer_at_once(&self, prepared: Prepared) -> Result<(), SendError> {
        match prepared {
            Prepared::Private(payload, life) => {
                self.callback(Body::callback(NEW_MESSAGE, payload.private()))
                    .await?;
                self.remove_after(life).await
            }
            Prepared::Public(payload) => self.callback(Body::callback(NEW_MESSAGE, payload)).await,
            Prepared::Update(payload) => self.callback(Body::callback(UPDATE, payload)).await,
            Prepared::Nothing => self.defer().await,
        }
    }

    /// A command defers privately, because most answers are and that cannot be changed later.
    async fn defer(&self) -> Result<(), SendError> {
        let body = match self.interaction.message {
            Some(_) => json!({ "type": DEFERRED_UPDATE }),
            None => {
                json!({ "type": DEFERRED_MESSAGE, "data": { "flags": MessageFlags::EPHEMERAL } })
            }
        };
        self.callback(Body::json(&body)).await
    }

    async fn answer_deferred(&self, prepared: Prepared) -> Result<(), SendError> {
        let is_press = self.interaction.message.is_some();
        match prepared {
            Prepared::Nothing => Ok(()),
            Prepared::Update(payload) => self.on_original(LightMethod::Patch, payload.into()).await,
            Prepared::Private(payload, _) if is_press => self.follow_up(payload.private()).await,
            Prepared::Public(payload) if is_press => self.follow_up(payload).await,
            Prepared::Private(payload, life) => {
                self.on_original(LightMethod::Patch, payload.into()).await?;
                self.remove_after(life).await
            }
            Prepared::Public(payload) => {
                // Left in place, the private placeholder would be filled by the follow-up.
                self.on_original(LightMethod::Delete, Body::default())
                    .await?;
                self.follow_up(payload).await
            }
        }
    }

    async fn callback(&self, body: Body) -> Result<(), SendError> {
        let (interaction_id, token) = (self.interaction.request.0.into(), &self.interaction.token);
        let call = Call(
            LightMethod::Post,
            Route::InteractionResponse {
                interaction_id,
                token,
            },
        );
        let sent = self.bot.rest.persist(Lane::Interaction, call, body).await;
        self.bot
            .metrics
            .answer_seconds
            .observe(self.interaction.arrived.elapsed().as_secs_f64());
        match sent {
            // A first try that seemed to fail had got through.
            Ok(_) | Err(SendError::Denied(ApiError::AlreadyAnswered)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    async fn on_original(&self, method: LightMethod, body: Body) -> Result<(), SendError> {
        let (application_id, token) = (self.bot.identity.application, &self.interaction.token);
        let call = Call(
            method,
            Route::WebhookOriginalInteractionResponse {
                application_id,
                token,
            },
        );
        self.bot
            .rest
            .persist(Lane::Interaction, call, body)
            .await
            .map(drop)
    }

    async fn follow_up(&self, payload: Payload) -> Result<(), SendError> {
        let (application_id, token) = (self.bot.identity.application, &self.interaction.token);
        let call = Call(
            LightMethod::Post,
            Route::WebhookFollowupMessages {
                application_id,
                token,
            },
        );
        self.bot
            .rest
            .persist(Lane::Interaction, call, payload.into())
            .await
            .map(drop)
    }

    async fn remove_after(&self, life: Option<Duration>) -> Result<(), SendError> {
        let Some(life) = life else { return Ok(()) };
        sleep(life).await;
        self.on_original(LightMethod::Delete, Body::default()).await
    }
}

impl InteractionContext {
    /// Edits the message that an update has already answered.
    pub async fn revise(&self, bot: &Bot, page: MessageContent) -> Result<(), Error> {
        let responder = Responder {
            bot,
            interaction: self,
        };
        Ok(responder
            .answer_deferred(responder.prepare(Response::Update(page)).await?)
            .await?)
    }
}

//! Every REST request goes out through here. serenity builds it; its own limiter is left off,
//! because that ignores a proxy, paces nothing globally and retries without bound.

mod ban;
mod call;
mod error;
mod pacer;

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use hexroutes_matches::ids::ChannelId;
use hexroutes_matches::time::Timestamp;
use hexroutes_service::clock::DiscordClock;
use hexroutes_service::health::mark_event_applied;
use hexroutes_service::metrics::Metrics;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::MessageId;
use tokio_util::sync::CancellationToken;

pub use call::{Body, Call};
pub use error::{ApiError, SendError};
pub use pacer::Lane;

use crate::Options;
use ban::Ban;
use error::ErrorResponse;
use pacer::{Hold, Pacer};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(12);
/// A network fault can leave idle connections half-open, and each would swallow a request.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// How often a request that ends in a 429 is sent again, before it counts as failed.
const RATE_LIMITED_RETRIES: usize = 2;
const TRANSIENT_RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_factor(3.0)
    .with_max_times(3);

pub struct RestClient {
    pub clock: Arc<DiscordClock>,
    pub metrics: Arc<Metrics>,
    /// Fires at the first 401. Nothing is sent after it, since repeating one bans the address.
    pub token_rejected: CancellationToken,
    pub(super) client: reqwest::Client,
    pub(super) authorization: String,
    pub(super) api_url: Option<String>,
    pacer: Pacer,
    ban: Ban,
}

/// The body of a successful response.
pub struct Reply(Vec<u8>);

impl Reply {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, SendError> {
        serde_json::from_slice(&self.0)
            .map_err(|why| SendError::Transient(format!("odd reply: {why}")))
    }

    /// The id of the message that was posted.
    pub fn message_id(&self) -> Result<MessageId, SendError> {
        #[derive(Deserialize)]
        struct Posted {
            id: MessageId,
        }

        Ok(self.json::<Posted>()?.id)
    }

    /// The id of the thread or DM that was opened.
    pub fn channel_id(&self) -> Result<ChannelId, SendError> {
        Ok(ChannelId(self.message_id()?.into()))
    }
}

impl RestClient {
    pub fn new(options: &Options) -> Result<Self, SendError> {
        let mut client = reqwest::Client::builder()
            .timeout(REQUEST_TIMEOUT)
            .pool_idle_timeout(IDLE_TIMEOUT);
        // A configured address is the only one that is spoken to.
        if options.api_url.is_some() {
            client = client.no_proxy();
        }
        Ok(Self {
            clock: Arc::new(DiscordClock::new()),
            metrics: Arc::clone(&options.metrics),
            token_rejected: CancellationToken::new(),
            client: client.build()?,
            authorization: format!("Bot {}", options.token),
            api_url: options.api_url.clone(),
            pacer: Pacer::new(options.rate_limit),
            ban: Ban::default(),
        })
    }

    /// Whether Cloudflare lets nothing through from this address for now.
    pub fn is_blocked(&self) -> bool {
        self.pacer.is_held(Hold::Everything) || self.ban.is_confirmed()
    }

    pub async fn send(&self, lane: Lane, call: Call<'_>, body: Body) -> Result<Reply, SendError> {
        self.send_fresh(lane, call, || std::future::ready(Ok(body.clone())))
            .await
    }

    /// Makes the body only when the request's turn has come, so that a deadline in it is current
    /// and a long queue holds no pictures.
    pub async fn send_fresh<E: From<SendError>, F: Future<Output = Result<Body, E>>>(
        &self,
        lane: Lane,
        call: Call<'_>,
        make_body: impl Fn() -> F,
    ) -> Result<Reply, E> {
        // A change is committed before anyone is told of it, so later events need wait no longer.
        mark_event_applied();
        let mut retries_left = RATE_LIMITED_RETRIES;
        loop {
            let ticket = self.pacer.admit(lane, call.bucket()).await?;
            let body = make_body().await?;
            let error = match ticket.spend(self.attempt(lane, call, body)).await {
                Ok(reply) => return Ok(reply),
                Err(error) => error,
            };
            self.metrics
                .discord_errors
                .get_or_create(&[("kind", error.kind())])
                .inc();
            match error {
                SendError::RateLimited(wait) if retries_left > 0 && wait <= pacer::LONGEST_HOLD => {
                    retries_left -= 1;
                    tokio::time::sleep(wait).await;
                }
                error => return Err(error.into()),
            }
        }
    }

    /// Tries again after a failure that may pass, for a request that no row would remember.
    pub async fn persist(
        &self,
        lane: Lane,
        call: Call<'_>,
        body: Body,
    ) -> Result<Reply, SendError> {
        (|| self.send(lane, call, body.clone()))
            .retry(TRANSIENT_RETRIES)
            .when(|error| matches!(error, SendError::Transient(_)))
            .await
    }

    /// Fetches a file that a player attached, up to `limit` bytes and one chunk.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, SendError> {
        mark_event_applied();
        let mut response = self.client.get(url).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while bytes.len() <= limit
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    async fn attempt(&self, lane: Lane, call: Call<'_>, body: Body) -> Result<Reply, SendError> {
        if self.token_rejected.is_cancelled() {
            return Err(SendError::BadToken);
        }
        let request =
            call.request(body)
                .build(&self.client, &self.authorization, self.api_url.as_deref());
        let response = request.map_err(|_| SendError::BadToken)?.send().await?;
        let header = |name| response.headers().get(name)?.to_str().ok();
        let seconds = |name| error::wait_from_seconds(header(name)?.parse().ok()?);
        // A proxy's date is its own clock's, so it serves only until Discord's ids come in.
        let date = header("date").and_then(|date| jiff::fmt::rfc2822::parse(date).ok());
        if let Some(date) = date
            && (self.api_url.is_none() || !self.clock.is_set())
        {
            self.clock
                .observe(Timestamp::from_millis(date.timestamp().as_millisecond()));
        }
        if lane != Lane::Interaction
            && header("x-ratelimit-remaining") == Some("0")
            && let Some(wait) = seconds("x-ratelimit-reset-after")
        {
            self.pacer.hold(Hold::Route(call.bucket()), wait);
        }
        let (status, retry_after) = (response.status(), seconds("retry-after"));
        let has_scope = header("x-ratelimit-scope").is_some();
        let bytes = response.bytes().await?;
        if status.is_success() {
            return Ok(Reply(bytes.into()));
        }
        let response = ErrorResponse {
            status: status.as_u16(),
            retry_after,
            has_scope,
            body: serde_json::from_slice(&bytes).ok(),
        };
        Err(self.handle_error(lane, call, &response))
    }

    fn handle_error(&self, lane: Lane, call: Call<'_>, response: &ErrorResponse) -> SendError {
        let error = match response.classify() {
            // An interaction's 401 is about its own token.
            SendError::BadToken if lane == Lane::Interaction => {
                SendError::Denied(ApiError::InteractionExpired)
            }
            error => error,
        };
        match error {
            SendError::BadToken => self.token_rejected.cancel(),
            SendError::Denied(_) => tracing::warn!("Discord refused {call}: {response}"),
            SendError::RateLimited(wait) => {
                let (hold, who) = if response.is_block() {
                    (Some(Hold::Everything), "every request must wait")
                } else if lane == Lane::Interaction {
                    (None, "this answer must wait")
                } else if response.is_global() {
                    (
                        Some(Hold::Global),
                        "all but answers to interactions must wait",
                    )
                } else {
                    (Some(Hold::Route(call.bucket())), "this route must wait")
                };
                let seconds = wait.as_secs_f64();
                tracing::warn!("{call} was rate limited, so {who} {seconds:.1} s: {response}");
                if let Some(hold) = hold {
                    self.pacer.hold(hold, wait);
                }
            }
            // Its caller logs it, with what the request was for.
            SendError::Transient(_) if response.is_cloudflare_403() => self.ban.suspect(),
            SendError::Transient(_) => {}
        }
        error
    }
}

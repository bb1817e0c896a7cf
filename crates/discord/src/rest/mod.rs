//! Every REST request goes out through here. serenity builds it; its own limiter is left off,
//! because that ignores a proxy, paces nothing globally and retries without bound.

mod call;
mod error;
mod pacer;

use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use tokio_util::sync::CancellationToken;

pub use call::{Body, Call};
pub use error::{ApiError, SendError};
pub use pacer::Lane;

use hexroutes_matches::time::Timestamp;
use hexroutes_service::clock::DiscordClock;
use hexroutes_service::metrics::Metrics;
use pacer::Pacer;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(12);
/// Tries of one request that end in a 429, before it counts as failed.
const RATE_LIMITED_TRIES: usize = 3;

pub struct RestClient {
    pub clock: Arc<DiscordClock>,
    pub metrics: Arc<Metrics>,
    /// Fires at the first 401. Nothing is sent after it, since repeating one bans the address.
    pub token_rejected: CancellationToken,
    pub(super) client: reqwest::Client,
    pub(super) authorization: String,
    pub(super) api_url: Option<String>,
    pacer: Pacer,
}

/// The body of a successful response.
pub struct Reply(Vec<u8>);

impl Reply {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, SendError> {
        serde_json::from_slice(&self.0)
            .map_err(|why| SendError::Transient(format!("odd reply: {why}")))
    }
}

impl RestClient {
    pub fn new(token: &str, api_url: Option<String>, rate_limit: usize) -> Result<Self, SendError> {
        let client = reqwest::Client::builder().timeout(REQUEST_TIMEOUT);
        // A configured address is the only one that is spoken to.
        let client = if api_url.is_some() {
            client.no_proxy()
        } else {
            client
        };
        Ok(Self {
            clock: Arc::new(DiscordClock::new()),
            metrics: Arc::new(Metrics::new()),
            token_rejected: CancellationToken::new(),
            client: client.build()?,
            authorization: format!("Bot {token}"),
            api_url,
            pacer: Pacer::new(rate_limit),
        })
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
        let mut tries_left = RATE_LIMITED_TRIES;
        loop {
            let ticket = self.pacer.admit(lane, call.bucket()).await;
            let body = make_body().await?;
            let error = match ticket.spend(self.attempt(lane, call, body)).await {
                Ok(reply) => return Ok(reply),
                Err(error) => error,
            };
            self.metrics
                .discord_errors
                .get_or_create(&[("kind", error.kind())])
                .inc();
            tries_left -= 1;
            match error {
                SendError::RateLimited(wait) if tries_left > 0 && lane == Lane::Interaction => {
                    tokio::time::sleep(wait).await;
                }
                SendError::RateLimited(_) if tries_left > 0 => {}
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
        for pause in [100, 400, 1000] {
            match self.send(lane, call, body.clone()).await {
                Err(SendError::Transient(_)) => {
                    tokio::time::sleep(Duration::from_millis(pause)).await
                }
                result => return result,
            }
        }
        self.send(lane, call, body).await
    }

    /// Fetches a file that a player attached, up to `limit` bytes and one chunk.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, SendError> {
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
        if let Some(date) = date.filter(|_| self.api_url.is_none() || !self.clock.is_set()) {
            self.clock
                .observe(Timestamp::from_millis(date.timestamp().as_millisecond()));
        }
        let exhausted_for = seconds("x-ratelimit-reset-after")
            .filter(|_| header("x-ratelimit-remaining") == Some("0"));
        let (status, retry_after) = (response.status(), seconds("retry-after"));
        let bytes = response.bytes().await?;
        if let Some(wait) = exhausted_for.filter(|_| lane != Lane::Interaction) {
            self.pacer.hold(Some(call.bucket()), wait);
        }
        if status.is_success() {
            return Ok(Reply(bytes.into()));
        }
        let details: error::Details = serde_json::from_slice(&bytes).unwrap_or_default();
        let error = details.classify(status.as_u16(), retry_after);
        match error {
            // An interaction's 401 is about its own token.
            SendError::BadToken if lane == Lane::Interaction => {
                return Err(SendError::Denied(ApiError::InteractionExpired));
            }
            _ if lane == Lane::Interaction => {}
            SendError::BadToken => self.token_rejected.cancel(),
            SendError::RateLimited(wait) => self
                .pacer
                .hold((!details.global).then(|| call.bucket()), wait),
            _ => {}
        }
        Err(error)
    }
}

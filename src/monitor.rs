//! `/health` and `/metrics`.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use crate::Failure;
use hexroutes_discord::Bot;
use hexroutes_service::lock;
use hexroutes_service::metrics::Metrics;
use hexroutes_service::queries::lists;
use hexroutes_service::store::{DB_TIMEOUT, within};

#[derive(Clone)]
pub enum Status {
    Starting,
    Standby,
    /// It would not take over from one process, only after all of them, so it is not healthy.
    OtherTotal,
    Serving(Arc<Bot>),
}

struct Watched {
    status: Mutex<Status>,
    metrics: Arc<Metrics>,
}

pub struct Monitor {
    watched: Arc<Watched>,
    _server: Option<AbortOnDropHandle<std::io::Result<()>>>,
}

impl Monitor {
    /// With no address, nothing is served.
    pub async fn start(
        address: Option<SocketAddr>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, Failure> {
        let watched = Arc::new(Watched {
            status: Mutex::new(Status::Starting),
            metrics,
        });
        let mut server = None;
        if let Some(address) = address {
            let listener = TcpListener::bind(address)
                .await
                .map_err(|error| Failure::CannotListen(address, error))?;
            tracing::info!(
                "/health and /metrics are at http://{}",
                listener.local_addr()?
            );
            let routes = Router::new()
                .route("/health", get(health))
                .route("/metrics", get(scrape));
            let serve = axum::serve(listener, routes.with_state(Arc::clone(&watched)));
            server = Some(AbortOnDropHandle::new(tokio::spawn(serve.into_future())));
        }
        Ok(Self {
            watched,
            _server: server,
        })
    }

    pub fn set(&self, status: Status) {
        *lock(&self.watched.status) = status;
    }
}

async fn health(State(watched): State<Arc<Watched>>) -> (StatusCode, String) {
    let status = lock(&watched.status).clone();
    let trouble = match status {
        Status::Starting => "starting".to_owned(),
        Status::Standby => return (StatusCode::OK, "standby\n".to_owned()),
        Status::OtherTotal => "another process uses a different shard total".to_owned(),
        Status::Serving(bot) => {
            let health = &bot.matches.health;
            match health
                .shards()
                .ids()
                .find(|&shard| !health.hears_shard(shard))
            {
                Some(_) if health.lacks_database() => "the database is away".to_owned(),
                Some(shard) => format!("shard {shard} is deaf"),
                None => return (StatusCode::OK, "ok\n".to_owned()),
            }
        }
    };
    (StatusCode::SERVICE_UNAVAILABLE, trouble + "\n")
}

async fn scrape(State(watched): State<Arc<Watched>>) -> impl IntoResponse {
    let status = lock(&watched.status).clone();
    let counted = match status {
        // Without the database, the last counts stand and the other metrics are still served.
        Status::Serving(bot) => {
            let count = lists::count(&bot.store, bot.matches.health.shards());
            within(DB_TIMEOUT, count).await.ok()
        }
        Status::Starting | Status::Standby | Status::OtherTotal => Some((0, 0)),
    };
    if let Some((live, owed)) = counted {
        watched.metrics.live_matches.set(live);
        watched.metrics.owed_boards.set(owed);
    }
    let kind = [(
        header::CONTENT_TYPE,
        "application/openmetrics-text; version=1.0.0; charset=utf-8",
    )];
    watched
        .metrics
        .encode()
        .map(|text| (kind, text))
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

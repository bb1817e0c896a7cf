//! `/health` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use hexroutes_discord::Status;
use hexroutes_service::metrics::Metrics;
use hexroutes_service::queries::lists;
use hexroutes_service::store::{DB_TIMEOUT, within};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use crate::Failure;

struct Watched {
    status: watch::Receiver<Status>,
    metrics: Arc<Metrics>,
}

/// Serves until the handle is dropped.
pub async fn start(
    address: SocketAddr,
    status: watch::Receiver<Status>,
    metrics: Arc<Metrics>,
) -> Result<AbortOnDropHandle<std::io::Result<()>>, Failure> {
    let listener = TcpListener::bind(address)
        .await
        .map_err(|error| Failure::CannotListen(address, error))?;
    tracing::info!(
        "/health and /metrics are at http://{}",
        listener.local_addr()?
    );
    let routes = Router::new()
        .route("/health", get(health))
        .route("/metrics", get(scrape))
        .with_state(Arc::new(Watched { status, metrics }));
    let server = axum::serve(listener, routes).into_future();
    Ok(AbortOnDropHandle::new(tokio::spawn(server)))
}

async fn health(State(watched): State<Arc<Watched>>) -> (StatusCode, String) {
    let status = watched.status.borrow().clone();
    let trouble = match status {
        Status::Starting => "starting".to_owned(),
        Status::Standby => return (StatusCode::OK, "standby\n".to_owned()),
        Status::OtherTotal => "another process uses a different shard total".to_owned(),
        Status::Serving(bot) => {
            let health = &bot.matches.health;
            match health
                .shards()
                .ids()
                .find(|&shard| !health.is_shard_connected(shard))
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
    let status = watched.status.borrow().clone();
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

//! The REST API: a request passes faults, the token check and rate limits, then takes effect.

mod application;
mod body;
mod caps;
mod channels;
mod draft;
mod interactions;
mod limits;
mod outcome;
mod pipeline;
mod route;
mod threads;

use axum::{
    Router,
    extract::{DefaultBodyLimit, Path, Query, State},
    http::{HeaderValue, StatusCode, header},
    middleware::map_response_with_state,
    response::{IntoResponse, Response},
    routing::get,
};
use serde::Deserialize;

pub use self::{limits::Limits, route::RouteKind};
use super::{AttachmentId, ChannelId, world::SharedWorld};

/// The REST API, with every response dated by the sandbox's clock.
pub fn routes(world: SharedWorld) -> Router {
    Router::new()
        .route("/attachments/{channel}/{id}", get(download))
        .fallback(pipeline::handle)
        .layer(DefaultBodyLimit::max(body::REQUEST_BYTES))
        .layer(map_response_with_state(world.clone(), add_date))
        .with_state(world)
}

async fn add_date(State(world): State<SharedWorld>, mut response: Response) -> Response {
    if let Ok(date) = HeaderValue::try_from(world.read(|world| world.clock.now()).http_date()) {
        response.headers_mut().insert(header::DATE, date);
    }
    response
}

#[derive(Deserialize)]
struct Expiry {
    ex: u64,
}

async fn download(
    State(world): State<SharedWorld>,
    Path((channel, id)): Path<(String, String)>,
    Query(Expiry { ex }): Query<Expiry>,
) -> Response {
    tokio::time::sleep(world.read(|world| world.faults.download_delay)).await;
    let file = world.read(|world| {
        let (channel, id): (ChannelId, AttachmentId) = (channel.parse().ok()?, id.parse().ok()?);
        let posted = world
            .channels
            .get(&channel)?
            .messages
            .values()
            .flat_map(|message| &message.files);
        let file = world
            .uploads
            .get(&id)
            .into_iter()
            .chain(posted)
            .find(|file| file.id == id)?;
        (world.clock.now().unix_ms() < ex).then(|| file.clone())
    });
    match file {
        Some(file) => ([(header::CONTENT_TYPE, file.content_type())], file.bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

//! How a request ends, and the HTTP response for each ending.

use std::{io, time::Duration};

use axum::{
    Json,
    body::Bytes,
    http::StatusCode,
    response::{Html, IntoResponse, Response},
};
use futures_util::stream;
use serde_json::{Value, json};

use super::limits::Throttled;
use crate::world::ApiError;

const CLOUDFLARE_PAGE: &str = "<!DOCTYPE html>\n<html><head><title>Access denied | Cloudflare</title></head>\n<body><h1>Access denied</h1></body></html>\n";

pub enum Outcome {
    /// `None` is a 204.
    Done(Option<Value>),
    Failed(ApiError),
    Throttled(Throttled),
    /// Cloudflare answered with this status, and Discord never saw the request.
    Blocked(u16),
    Unanswered,
}

impl Outcome {
    pub fn status(&self) -> Option<u16> {
        match self {
            Self::Done(Some(_)) => Some(200),
            Self::Done(None) => Some(204),
            Self::Failed(error) => Some(error.status),
            Self::Throttled(_) => Some(429),
            Self::Blocked(status) => Some(*status),
            Self::Unanswered => None,
        }
    }
}

impl IntoResponse for Outcome {
    fn into_response(self) -> Response {
        match self {
            Self::Done(Some(json)) => Json(json).into_response(),
            Self::Done(None) => StatusCode::NO_CONTENT.into_response(),
            Self::Failed(error) => (status_code(error.status), Json(error.json())).into_response(),
            Self::Blocked(status) => (status_code(status), Html(CLOUDFLARE_PAGE)).into_response(),
            Self::Throttled(Throttled {
                retry_after,
                global,
            }) => too_many_requests(retry_after, global),
            Self::Unanswered => broken_connection(),
        }
    }
}

fn status_code(status: u16) -> StatusCode {
    StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST)
}

fn too_many_requests(retry_after: Duration, global: bool) -> Response {
    let seconds = retry_after.as_millis() as f64 / 1000.0;
    let headers = [
        ("retry-after", seconds.ceil().to_string()),
        (
            "x-ratelimit-scope",
            if global { "global" } else { "user" }.to_owned(),
        ),
    ];
    let global_header = global.then_some([("x-ratelimit-global", "true")]);
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
    (
        StatusCode::TOO_MANY_REQUESTS,
        headers,
        global_header,
        Json(body),
    )
        .into_response()
}

/// A body that fails at once makes the server drop the connection.
pub fn broken_connection() -> Response {
    let failure = stream::iter([Err::<Bytes, _>(io::Error::from(
        io::ErrorKind::ConnectionReset,
    ))]);
    (
        StatusCode::BAD_GATEWAY,
        axum::body::Body::from_stream(failure),
    )
        .into_response()
}

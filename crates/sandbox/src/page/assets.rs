//! The page's own files, built into the binary.

use axum::{
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/demo/", $name)))),*]
    };
}

const ASSETS: &[(&str, &str)] = embed![
    "index.html",
    "icon.svg",
    "composer.css",
    "controls.css",
    "layout.css",
    "messages.css",
    "api.js",
    "composer.js",
    "controls.js",
    "dom.js",
    "files.js",
    "inline.js",
    "main.js",
    "markdown.js",
    "messages.js",
    "sidebar.js",
    "slash.js",
    "suggestions.js",
    "time.js",
];

pub async fn serve(uri: Uri) -> Response {
    let wanted = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some(&(name, text)) = ASSETS.iter().find(|(name, _)| *name == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    (
        [
            (header::CONTENT_TYPE, content_type),
            (header::CACHE_CONTROL, "no-cache"),
        ],
        text,
    )
        .into_response()
}

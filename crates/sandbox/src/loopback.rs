//! Listening on loopback, and keeping other web sites from reaching it through a browser.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
};

use axum::{
    extract::Request,
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
    serve::{Listener, ListenerExt},
};
use tokio::net::TcpListener;

/// Port 0 picks a free one.
pub async fn listen(port: u16) -> io::Result<impl Listener<Addr = SocketAddr>> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    Ok(listener.tap_io(|socket| {
        // Failing only costs latency.
        socket.set_nodelay(true).ok();
    }))
}

/// `Host` stops a foreign name that resolves to loopback, and `Origin` stops a foreign page.
pub async fn refuse_other_sites(request: Request, next: Next) -> Response {
    let headers = request.headers();
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
        .unwrap_or_default();
    let name = host.rsplit_once(':').map_or(host, |(name, _port)| name);
    let own_origin = headers
        .get(header::ORIGIN)
        .is_none_or(|origin| *origin == format!("http://{host}"));
    if own_origin && ["127.0.0.1", "localhost"].contains(&name) {
        next.run(request).await
    } else {
        (
            StatusCode::FORBIDDEN,
            "This server answers only its own page.",
        )
            .into_response()
    }
}

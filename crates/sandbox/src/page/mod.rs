//! A chat page in which a visitor plays the sandbox's users. It knows nothing of the bot.

mod acts;
mod assets;
mod shortcut;
mod view;

use std::{io, net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::HeaderValue,
    middleware::{from_fn, map_response},
    response::Response,
    routing::{get, post},
    serve::Listener,
};
use include_dir::Dir;
use serde::Deserialize;

pub use shortcut::{CommandShortcut, Shortcut};

use super::{Actor, ChannelId, Permissions, Sandbox, UserId, loopback};

/// Room for the page's largest file, 1 MiB, written out as a JSON array.
const ACT_BYTES: usize = 5 << 20;

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub struct PageSetup {
    /// 0 picks a free one.
    pub port: u16,
    pub title: String,
    /// `index.html`, and the scripts, styles and icon that it loads.
    pub files: &'static Dir<'static>,
    /// Whom the visitor can be. They start as the first.
    pub personas: Vec<Persona>,
    /// Where the visitor starts.
    pub channel: ChannelId,
    pub shortcuts: Vec<Shortcut>,
    /// What the personas' clients can be set to: each locale, and its name.
    pub languages: Vec<(String, String)>,
}

pub struct Persona {
    pub user: UserId,
    /// A word shown beside the name, such as "player".
    pub role: String,
}

struct Page {
    sandbox: Sandbox,
    setup: PageSetup,
}

/// Who the visitor is, and which channel they have open.
#[derive(Clone, Copy, Deserialize)]
struct Seat {
    user: UserId,
    channel: ChannelId,
}

impl Page {
    /// `None` unless the seat is a persona's: the visitor cannot speak as the bot.
    fn actor(&self, seat: Seat) -> Option<Actor> {
        let is_persona = self
            .setup
            .personas
            .iter()
            .any(|persona| persona.user == seat.user);
        is_persona.then(|| self.sandbox.actor(seat.user, seat.channel))
    }

    /// Whether the visitor may delete messages and threads where they are.
    fn moderates(&self, seat: Seat) -> bool {
        let needed = Permissions::MANAGE_MESSAGES | Permissions::MANAGE_THREADS;
        self.sandbox.world.read(|world| {
            let channel = world.channels.get(&seat.channel);
            channel.is_some_and(|channel| world.permissions(channel, seat.user).contains(needed))
        })
    }
}

/// Serves the page on loopback for as long as the runtime lasts, and returns its address.
pub async fn serve(sandbox: Sandbox, setup: PageSetup) -> io::Result<SocketAddr> {
    let listener = loopback::listen(setup.port).await?;
    let address = listener.local_addr()?;
    for persona in &setup.personas {
        sandbox.dm(persona.user);
    }
    let app = Router::new()
        .route("/api/setup", get(view::setup))
        .route("/api/live", get(view::live))
        .route("/api/act", post(acts::handle))
        .route("/files/{channel}/{message}/{file}", get(view::file))
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(ACT_BYTES))
        .layer(from_fn(loopback::refuse_other_sites))
        .layer(map_response(harden))
        .with_state(Arc::new(Page { sandbox, setup }));
    tokio::spawn(axum::serve(listener, app).into_future());
    Ok(address)
}

async fn harden(mut response: Response) -> Response {
    for (name, value) in [
        ("content-security-policy", CONTENT_POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

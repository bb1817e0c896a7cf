//! Listening for browsers, for as long as the process runs.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use hexroutes_service::quota::Quota;
use hexroutes_words::{Language, message};
use serde::Deserialize;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::admission::Admission;
use crate::tournament::Pages;
use crate::{Chat, Files, Services, session, socket};

const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

/// It answers 503 except during [`Server::serve`], so that a proxy tries another process.
pub struct Server<C: Chat> {
    site: watch::Sender<Option<Arc<Site<C>>>>,
    _listening: AbortOnDropHandle<std::io::Result<()>>,
}

/// What the sessions of one running bot share.
pub(crate) struct Site<C: Chat> {
    services: Services<C>,
    pub admission: Admission,
    pub tournament_pages: Pages,
    pub studying: Quota,
    /// For links and posts of positions.
    pub sharing: Quota,
    pub closing: CancellationToken,
}

impl<C: Chat> std::ops::Deref for Site<C> {
    type Target = Services<C>;

    fn deref(&self) -> &Services<C> {
        &self.services
    }
}

struct Routes<C: Chat> {
    site: watch::Receiver<Option<Arc<Site<C>>>>,
    files: Files,
}

impl<C: Chat> Routes<C> {
    fn site(&self) -> Option<Arc<Site<C>>> {
        let site = self.site.borrow().clone();
        site.filter(|site| !site.closing.is_cancelled())
    }
}

impl<C: Chat> Server<C> {
    pub fn start(listener: TcpListener, files: Files) -> Self {
        let (sender, site) = watch::channel(None);
        let router = Router::new()
            .route("/socket", get(open_socket::<C>))
            .fallback(get(file::<C>))
            .layer(map_response(harden))
            .with_state(Arc::new(Routes { site, files }));
        // Failing only costs latency.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let listening = tokio::spawn(axum::serve(listener, router).into_future());
        Self {
            site: sender,
            _listening: AbortOnDropHandle::new(listening),
        }
    }

    /// Serves a running bot's matches until this is dropped, which closes their sockets.
    pub async fn serve(&self, services: Services<C>) {
        let site = Arc::new(Site {
            services,
            admission: Admission::new(),
            tournament_pages: Pages::new(),
            studying: Quota::new(1, 1),
            sharing: Quota::new(1, 1),
            closing: CancellationToken::new(),
        });
        let _closes = site.closing.clone().drop_guard();
        self.site.send_replace(Some(Arc::clone(&site)));
        tokio::join!(
            site.matches.follow_other_processes(),
            site.links.follow_other_processes()
        );
    }
}

fn unavailable(reason: impl Into<String>) -> Response {
    (StatusCode::SERVICE_UNAVAILABLE, reason.into()).into_response()
}

/// The `lang` of an address.
#[derive(Deserialize)]
struct Wanted {
    #[serde(default)]
    lang: String,
}

async fn file<C: Chat>(
    State(routes): State<Arc<Routes<C>>>,
    Query(wanted): Query<Wanted>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let language = Language::of(&wanted.lang);
    match routes.site() {
        Some(_) => routes.files.respond(uri.path(), language, &headers),
        None => unavailable(language.text(&message!("web-not-serving"))),
    }
}

async fn open_socket<C: Chat>(
    State(routes): State<Arc<Routes<C>>>,
    Query(wanted): Query<Wanted>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(site) = routes.site() else {
        return unavailable(message!("web-not-serving"));
    };
    let Some(unknown) = site.admission.admit_unknown() else {
        return unavailable(message!("web-crowded"));
    };
    let language = Language::of(&wanted.lang);
    socket::limited(upgrade)
        .on_upgrade(move |socket| language.scope(session::run(site, socket, unknown)))
}

async fn harden(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}

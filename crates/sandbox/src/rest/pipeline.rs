//! One request from arrival to response.

use std::{future::pending, io, time::Duration};

use axum::{
    Json,
    body::Bytes,
    extract::{Request, State},
    http::{StatusCode, header},
    response::{AppendHeaders, IntoResponse, Response},
};
use futures_util::stream;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    body::Body,
    limits::{Bucket, Throttled},
    route::Route,
};
use crate::{
    ChannelId, Effect, LoggedRequest, TOKEN,
    world::{ApiError, SharedWorld, World},
};

struct Call {
    method: String,
    path: String,
    route: Option<Route>,
    has_token: bool,
    body: Result<Body, ApiError>,
}

enum Outcome {
    /// `None` is a 204.
    Done(Option<Value>),
    Failed(ApiError),
    Throttled(Throttled),
    Unanswered,
}

pub async fn handle(State(world): State<SharedWorld>, request: Request) -> Response {
    let call = Call::read(request).await;
    let effect = world.change(|world| world.draw_fault(&call));
    let settle = move || world.change(|world| world.settle(call, effect));
    match effect {
        Some(Effect::Delay(wait)) => {
            // A task of its own carries on when the bot hangs up.
            let delayed = tokio::spawn(async move {
                sleep(wait).await;
                settle()
            });
            delayed.await.unwrap_or_else(|_| broken_connection())
        }
        Some(Effect::DelayResponse(wait)) => {
            let response = settle();
            sleep(wait).await;
            response
        }
        Some(Effect::Hang) => {
            settle();
            pending().await
        }
        _ => settle(),
    }
}

impl Call {
    async fn read(request: Request) -> Self {
        let method = request.method().to_string();
        let full_path = request.uri().path().replace("%40", "@");
        let path = full_path.strip_prefix("/api/v10");
        let authorization = request.headers().get(header::AUTHORIZATION);
        let token = authorization.and_then(|value| value.to_str().ok()?.strip_prefix("Bot "));
        Self {
            route: path.and_then(|path| Route::parse(&method, path)),
            path: path.unwrap_or(&full_path).to_owned(),
            method,
            has_token: token == Some(TOKEN),
            body: Body::read(request).await,
        }
    }

    fn bucket(&self) -> Option<Bucket> {
        let route = self.route.as_ref()?;
        Some((route.kind(), route.channel()?))
    }

    fn counts_globally(&self) -> bool {
        self.route
            .as_ref()
            .is_none_or(|route| !route.kind().is_for_interaction())
    }
}

impl World {
    fn channel_of(&self, route: &Route) -> Option<ChannelId> {
        route.channel().or_else(|| {
            Some(
                self.interaction_with_token(route.interaction_token()?)?
                    .channel,
            )
        })
    }

    fn draw_fault(&mut self, call: &Call) -> Option<Effect> {
        if let Some(bucket) = call.bucket() {
            self.check_patience(bucket);
        }
        let route = call.route.as_ref()?;
        let effect = self
            .faults
            .draw(&call.method, route.kind(), self.channel_of(route))?;
        self.journal.counters.faults_injected += 1;
        let struck = route
            .interaction_token()
            .and_then(|token| self.interaction_with_token(token));
        if let Some(id) = struck.map(|record| record.origin.interaction) {
            self.interactions
                .entry(id)
                .and_modify(|record| record.excused = true);
        }
        Some(effect)
    }

    fn settle(&mut self, call: Call, effect: Option<Effect>) -> Response {
        let outcome = match effect {
            None | Some(Effect::Delay(_) | Effect::DelayResponse(_)) => self.attempt(&call),
            Some(Effect::RateLimit(retry_after)) => Outcome::Throttled(Throttled {
                retry_after,
                global: false,
            }),
            Some(Effect::Error { status, code }) => {
                Outcome::Failed(ApiError::new(status, code, "Injected fault"))
            }
            Some(Effect::ServerError) => Outcome::Failed(ApiError::SERVER_ERROR),
            Some(Effect::Hang | Effect::Disconnect) => Outcome::Unanswered,
            Some(Effect::ServerErrorAfterEffect) => {
                self.attempt(&call);
                Outcome::Failed(ApiError::SERVER_ERROR)
            }
            Some(Effect::DisconnectAfterEffect) => {
                self.attempt(&call);
                Outcome::Unanswered
            }
        };
        let headers = call.bucket().and_then(|bucket| self.bucket_headers(bucket));
        self.record(call, &outcome);
        (AppendHeaders(headers.into_iter().flatten()), outcome).into_response()
    }

    fn attempt(&mut self, call: &Call) -> Outcome {
        if call.counts_globally() && !matches!(call.route, Some(Route::Gateway)) {
            if !call.has_token || self.token_revoked {
                return Outcome::Failed(ApiError::UNAUTHORIZED);
            }
            if let Err(throttled) = self.admit(call.bucket()) {
                return Outcome::Throttled(throttled);
            }
        }
        let result = match (&call.route, &call.body) {
            (None, _) => Err(ApiError::NO_ROUTE),
            (_, Err(error)) => Err(error.clone()),
            (Some(route), Ok(body)) => self.perform(route, body),
        };
        match result {
            Ok(json) => Outcome::Done(json),
            Err(error) => {
                if error.avoidable {
                    self.journal
                        .blame(format!("{} {}: {}", call.method, call.path, error.message));
                }
                Outcome::Failed(error)
            }
        }
    }

    fn perform(&mut self, route: &Route, body: &Body) -> Result<Option<Value>, ApiError> {
        Ok(Some(match *route {
            Route::Gateway => json!({ "url": self.gateway_url() }),
            Route::GatewayBot => self.gateway_bot_json(),
            Route::CurrentUser => self.user_json(self.bot),
            Route::Application => self.application_json(),
            Route::RegisterCommands(application) => self.register_commands(application, body)?,
            Route::OpenDm => self.create_dm(body)?,
            Route::GetMember(guild, user) => self.get_member(guild, user)?,
            Route::GetChannel(channel) => self.channel_json(self.reach(channel, self.bot)?),
            Route::CreateMessage(channel) => self.create_message(channel, body)?,
            Route::GetMessage(channel, id) => self.get_message(channel, id)?,
            Route::EditMessage(channel, id) => self.edit_message(channel, id, body)?,
            Route::DeleteMessage(channel, id) => {
                return self.delete_message(channel, id).map(|()| None);
            }
            Route::CreateThread(channel, id) => self.create_thread(channel, id, body)?,
            Route::Callback(id, ref token) => return self.callback(id, token, body).map(|()| None),
            Route::GetResponse(ref hook) => self.get_response(hook)?,
            Route::EditResponse(ref hook) => self.edit_response(hook, body)?,
            Route::DeleteResponse(ref hook) => return self.delete_response(hook).map(|()| None),
            Route::FollowUp(ref hook) => self.follow_up(hook, body)?,
        }))
    }

    fn record(&mut self, call: Call, outcome: &Outcome) {
        let (status, counts_globally) = (outcome.status(), call.counts_globally());
        if let (Outcome::Throttled(throttled), Some(bucket)) = (outcome, call.bucket()) {
            self.note_throttled(bucket, throttled.retry_after);
        }
        if let Some(status @ (401 | 403 | 404)) = status {
            self.note_refused(format!("{} {}", call.method, call.path), status);
        }

        let body = call.body.unwrap_or_default();
        let counters = &mut self.journal.counters;
        counters.requests += 1;
        counters.global_requests += u64::from(counts_globally);
        counters.rate_limited += u64::from(status == Some(429));
        counters.uploaded_bytes += body
            .uploads
            .iter()
            .map(|file| file.bytes.len() as u64)
            .sum::<u64>();
        if !self.options.lean {
            let request = LoggedRequest {
                at: self.clock.now(),
                method: call.method,
                path: call.path,
                route: call.route.as_ref().map(Route::kind),
                channel: call.route.and_then(|route| self.channel_of(&route)),
                payload: body.json,
                status,
                counts_globally,
            };
            self.journal.requests.push(request);
        }
    }
}

impl Outcome {
    fn status(&self) -> Option<u16> {
        match self {
            Self::Done(Some(_)) => Some(200),
            Self::Done(None) => Some(204),
            Self::Failed(error) => Some(error.status),
            Self::Throttled(_) => Some(429),
            Self::Unanswered => None,
        }
    }
}

impl IntoResponse for Outcome {
    fn into_response(self) -> Response {
        match self {
            Self::Done(Some(json)) => Json(json).into_response(),
            Self::Done(None) => StatusCode::NO_CONTENT.into_response(),
            Self::Failed(ApiError {
                status,
                code,
                message,
                ..
            }) => {
                let status = StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST);
                (status, Json(json!({ "code": code, "message": message }))).into_response()
            }
            Self::Throttled(Throttled {
                retry_after,
                global,
            }) => too_many_requests(retry_after, global),
            Self::Unanswered => broken_connection(),
        }
    }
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
fn broken_connection() -> Response {
    let failure = stream::iter([Err::<Bytes, _>(io::Error::from(
        io::ErrorKind::ConnectionReset,
    ))]);
    (
        StatusCode::BAD_GATEWAY,
        axum::body::Body::from_stream(failure),
    )
        .into_response()
}

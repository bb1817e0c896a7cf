//! One request from arrival to response.

use std::{future::pending, time::Duration};

use axum::{
    extract::{Request, State},
    http::header,
    response::{AppendHeaders, IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    body::Body,
    limits::{Bucket, Throttled},
    outcome::{Outcome, broken_connection},
    route::Route,
};
use crate::{
    ChannelId, Effect, LoggedRequest, UserId,
    world::{ApiError, SharedWorld, World},
};

struct Call {
    method: String,
    path: String,
    route: Option<Route>,
    token: String,
    body: Result<Body, ApiError>,
}

pub async fn handle(State(world): State<SharedWorld>, request: Request) -> Response {
    let call = Call::read(request).await;
    if let Some(speed) = world.read(|world| world.faults.upload_speed) {
        let bits = call.body.as_ref().map_or(0, Body::uploaded_bytes) * 8;
        sleep(Duration::from_millis(bits * 1000 / speed.max(1))).await;
    }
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
        let query = request.uri().query().unwrap_or_default();
        let authorization = request.headers().get(header::AUTHORIZATION);
        let token = authorization.and_then(|value| value.to_str().ok()?.strip_prefix("Bot "));
        Self {
            route: path.and_then(|path| Route::parse(&method, path, query)),
            path: path.unwrap_or(&full_path).to_owned(),
            method,
            token: token.unwrap_or_default().to_owned(),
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
            self.check_retry_after(bucket);
        }
        let route = call.route.as_ref()?;
        let effect = self
            .faults
            .draw(&call.method, route.kind(), self.channel_of(route))?;
        self.journal.counters.faults_injected += 1;
        self.faults.delayed += usize::from(matches!(effect, Effect::Delay(_)));
        if matches!(effect, Effect::Cloudflare { status: 429 }) {
            self.excuse_while_recovering();
        }
        let affected = route
            .interaction_token()
            .and_then(|token| self.interaction_with_token(token));
        if let Some(id) = affected.map(|record| record.origin.interaction) {
            self.interactions
                .entry(id)
                .and_modify(|record| record.excused = true);
        }
        Some(effect)
    }

    fn settle(&mut self, call: Call, effect: Option<Effect>) -> Response {
        self.faults.delayed -= usize::from(matches!(effect, Some(Effect::Delay(_))));
        let outcome = match effect {
            None | Some(Effect::Delay(_) | Effect::DelayResponse(_)) => self.attempt(&call),
            Some(Effect::RateLimit(retry_after)) => Outcome::Throttled(Throttled {
                retry_after,
                global: false,
            }),
            Some(Effect::Error { status, code }) => {
                Outcome::Failed(ApiError::new(status, code, "Injected fault"))
            }
            Some(Effect::InvalidForm) => {
                Outcome::Failed(ApiError::invalid("Injected fault").violation_if(false))
            }
            Some(Effect::Cloudflare { status }) => Outcome::Blocked(status),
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
        let headers = match outcome {
            Outcome::Blocked(_) => None,
            _ => call.bucket().and_then(|bucket| self.bucket_headers(bucket)),
        };
        self.record(call, &outcome);
        (AppendHeaders(headers.into_iter().flatten()), outcome).into_response()
    }

    fn attempt(&mut self, call: &Call) -> Outcome {
        let application = self.application_of(&call.token);
        if call.counts_globally() && !matches!(call.route, Some(Route::Gateway)) {
            if application.is_none() {
                return Outcome::Failed(ApiError::UNAUTHORIZED);
            }
            if let Err(throttled) = self.admit(call.bucket()) {
                return Outcome::Throttled(throttled);
            }
        }
        let result = match (&call.route, &call.body) {
            (None, _) => Err(ApiError::NO_ROUTE),
            (_, Err(error)) => Err(error.clone()),
            (Some(route), Ok(body)) => self.perform(application.unwrap_or(self.bot), route, body),
        };
        match result {
            Ok(json) => Outcome::Done(json),
            Err(error) => {
                if error.avoidable {
                    self.journal
                        .add_violation(format!("{} {}: {}", call.method, call.path, error.message));
                }
                Outcome::Failed(error)
            }
        }
    }

    fn perform(
        &mut self,
        caller: UserId,
        route: &Route,
        body: &Body,
    ) -> Result<Option<Value>, ApiError> {
        Ok(Some(match *route {
            Route::Gateway => json!({ "url": self.gateway_url() }),
            Route::GatewayBot => self.gateway_bot_json(),
            Route::CurrentUser => {
                self.gateway.last_start = self.clock.now();
                self.user_json(caller)
            }
            Route::CurrentGuilds(after) => self.guilds_json(caller, after),
            Route::Application => self.application_json(caller),
            Route::RegisterCommands(application) if application != caller => {
                return Err(ApiError::UNKNOWN_APPLICATION);
            }
            // The other application is in no server, so nobody could run its commands.
            Route::RegisterCommands(_) if caller != self.bot => json!([]),
            _ if caller != self.bot => return Err(ApiError::MISSING_ACCESS),
            Route::RegisterCommands(_) => self.register_commands(body)?,
            Route::OpenDm => self.create_dm(body)?,
            Route::GetMember(guild, user) => self.get_member(guild, user)?,
            Route::GetChannel(channel) => {
                self.channel_json(self.visible_channel(channel, self.bot)?)
            }
            Route::CreateMessage(channel) => self.create_message(channel, body)?,
            Route::GetMessage(channel, id) => self.get_message(channel, id)?,
            Route::EditMessage(channel, id) => self.edit_message(channel, id, body)?,
            Route::DeleteMessage(channel, id) => {
                return self.delete_message(channel, id).map(|()| None);
            }
            Route::CreateThread(channel, id) => self.create_thread(channel, id, body)?,
            Route::EditThread(thread) => self.edit_thread(thread, body)?,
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
        counters.uploaded_bytes += body.uploaded_bytes();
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

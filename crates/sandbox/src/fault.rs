//! Trouble on request: scripted faults and seeded chaos.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{ChannelId, RouteKind, Time};

/// What becomes of a request. Delays pass in real time.
#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// Waits, then takes effect, even if the bot has given up by then.
    Delay(Duration),
    /// Takes effect at once, but responds only after a wait.
    DelayResponse(Duration),
    /// Never takes effect and never responds.
    Hang,
    /// A 429 with this `retry_after`.
    RateLimit(Duration),
    /// A 500, with nothing done.
    ServerError,
    /// A 500, although the request took effect.
    ServerErrorAfterEffect,
    /// This status with one of Discord's error codes.
    Error { status: u16, code: u32 },
    /// A 400 with code 50035 and nested `errors`, as for a refused command list.
    InvalidForm,
    /// This status from Cloudflare: an HTML page, with no rate-limit headers or `Retry-After`.
    Cloudflare { status: u16 },
    /// The connection breaks, with nothing done.
    Disconnect,
    /// The connection breaks, although the request took effect.
    DisconnectAfterEffect,
}

/// An effect and the requests it matches: by default, the next one of any kind.
#[derive(Clone, Debug)]
pub struct Fault {
    effect: Effect,
    method: Option<&'static str>,
    route: Option<RouteKind>,
    channel: Option<ChannelId>,
    remaining: u64,
}

impl Fault {
    pub fn new(effect: Effect) -> Self {
        Self {
            effect,
            method: None,
            route: None,
            channel: None,
            remaining: 1,
        }
    }

    pub fn on(self, route: RouteKind) -> Self {
        Self {
            route: Some(route),
            ..self
        }
    }

    /// Such as `"PATCH"`.
    pub fn method(self, method: &'static str) -> Self {
        Self {
            method: Some(method),
            ..self
        }
    }

    /// An interaction's endpoints count as being in its channel.
    pub fn in_channel(self, channel: ChannelId) -> Self {
        Self {
            channel: Some(channel),
            ..self
        }
    }

    pub fn times(self, remaining: u64) -> Self {
        Self { remaining, ..self }
    }

    /// Until the faults are cleared.
    pub fn forever(self) -> Self {
        self.times(u64::MAX)
    }

    fn matches(&self, method: &str, route: RouteKind, channel: Option<ChannelId>) -> bool {
        self.remaining > 0
            && self.method.is_none_or(|wanted| wanted == method)
            && self.route.is_none_or(|wanted| wanted == route)
            && self.channel.is_none_or(|wanted| Some(wanted) == channel)
    }
}

/// Random trouble for requests that concern a channel or an interaction. Rates run from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Chaos {
    pub seed: u64,
    pub rate_limits: f64,
    /// Half of these come after the request has taken effect.
    pub server_errors: f64,
    pub delays: f64,
    /// The longest delay, and the longest `retry_after`.
    pub longest_wait: Duration,
    /// The share of users' messages and interactions that are delivered twice.
    pub repeats: f64,
}

impl Chaos {
    /// A few percent of everything.
    pub fn seeded(seed: u64) -> Self {
        Self {
            seed,
            rate_limits: 0.03,
            server_errors: 0.03,
            delays: 0.05,
            longest_wait: Duration::from_millis(300),
            repeats: 0.03,
        }
    }
}

#[derive(Default)]
pub struct Faults {
    pub script: Vec<Fault>,
    /// Bits a second at which each request's files arrive.
    pub upload_speed: Option<u64>,
    /// How long an attachment takes to fetch.
    pub download_delay: Duration,
    /// How many requests are waiting out an [`Effect::Delay`].
    pub delayed: usize,
    /// Until when new interactions may go unanswered.
    pub recovering_until: Time,
    chaos: Option<(Chaos, StdRng)>,
}

impl Faults {
    pub fn set_chaos(&mut self, chaos: Option<Chaos>) {
        self.chaos = chaos.map(|chaos| (chaos, StdRng::seed_from_u64(chaos.seed)));
    }

    /// The effect on a request: the oldest scripted fault that matches it, or else chance.
    pub fn draw(
        &mut self,
        method: &str,
        route: RouteKind,
        channel: Option<ChannelId>,
    ) -> Option<Effect> {
        match self
            .script
            .iter_mut()
            .find(|fault| fault.matches(method, route, channel))
        {
            Some(fault) => {
                fault.remaining -= 1;
                Some(fault.effect)
            }
            None => channel.and_then(|_| self.draw_chaos()),
        }
    }

    pub fn pending(&self) -> usize {
        self.script
            .iter()
            .filter(|fault| fault.remaining > 0)
            .count()
    }

    pub fn repeats_event(&mut self) -> bool {
        self.chaos
            .as_mut()
            .is_some_and(|(chaos, rng)| rng.random::<f64>() < chaos.repeats)
    }

    fn draw_chaos(&mut self) -> Option<Effect> {
        let (chaos, rng) = self.chaos.as_mut()?;
        let wait = chaos.longest_wait.mul_f64(rng.random());
        let mut roll: f64 = rng.random();
        [
            (chaos.rate_limits, Effect::RateLimit(wait)),
            (chaos.server_errors / 2.0, Effect::ServerError),
            (chaos.server_errors / 2.0, Effect::ServerErrorAfterEffect),
            (chaos.delays / 2.0, Effect::Delay(wait)),
            (chaos.delays / 2.0, Effect::DelayResponse(wait)),
        ]
        .into_iter()
        .find_map(|(rate, effect)| {
            roll -= rate;
            (roll < 0.0).then_some(effect)
        })
    }
}

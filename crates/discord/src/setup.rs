//! What the bot asks of Discord before it connects.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use hexroutes_matches::ids::PlayerId;
use hexroutes_service::shards::Shards;
use serde::Deserialize;
use serenity::all::{ApplicationId, BotGateway, SessionStartLimit, UserId};
use serenity::http::{LightMethod, Route};

use super::rest::{Body, Call, Lane};
use super::{RestClient, SendError, commands, permissions};

/// Identifies that are never spent: going over the allowance would reset the token.
const IDENTIFY_RESERVE: u64 = 60;

#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub(super) user: PlayerId,
    pub(super) application: ApplicationId,
}

impl Identity {
    pub async fn fetch(rest: &RestClient) -> Result<Self, SendError> {
        #[derive(Deserialize)]
        struct Named<Id> {
            id: Id,
        }
        let get = |route| rest.persist(Lane::Speed, Call::get(route), Body::default());
        let user: Named<UserId> = get(Route::UserMe).await?.json()?;
        let application: Named<ApplicationId> =
            get(Route::Oauth2ApplicationCurrent).await?.json()?;
        Ok(Self {
            user: PlayerId(user.id.into()),
            application: application.id,
        })
    }

    pub fn invite_link(self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.application,
            permissions::all_needed().bits()
        )
    }

    /// Tries until Discord has accepted or refused the list. Meanwhile, and after a refusal, the
    /// commands that Discord already has go on working.
    pub async fn register_commands(self, rest: &RestClient) {
        let commands = poise::builtins::create_application_commands(&commands::all());
        let call = Call(
            LightMethod::Put,
            Route::Commands {
                application_id: self.application,
            },
        );
        let body = Body::json(&commands);
        let registered = (|| rest.persist(Lane::Speed, call, body.clone()))
            .retry(ExponentialBuilder::new().without_max_times())
            .when(|error| matches!(error, SendError::Transient(_) | SendError::RateLimited(_)))
            .notify(|error, _| tracing::warn!(%error, "the command list is not registered yet"))
            .await;
        if let Err(error) = registered {
            tracing::error!(%error, "the command list was refused, so Discord keeps its old one");
        }
    }
}

/// Where to connect, and with how many shards.
pub struct GatewayInfo {
    pub(super) url: String,
    pub recommended_shards: Shards,
    allowance: SessionStartLimit,
}

impl GatewayInfo {
    pub async fn fetch(rest: &RestClient) -> Result<Self, SendError> {
        let reply = rest
            .persist(Lane::Speed, Call::get(Route::GatewayBot), Body::default())
            .await?;
        let BotGateway {
            url,
            shards,
            session_start_limit,
            ..
        } = reply.json()?;
        Ok(Self {
            url,
            recommended_shards: Shards::all(shards),
            allowance: session_start_limit,
        })
    }

    pub const fn max_concurrency(&self) -> u64 {
        self.allowance.max_concurrency
    }

    /// How long to wait before a round of `shards` identifies, `since_last` after the one before.
    /// Once half of the day's allowance is gone, the rest is spread over the rest of the day, so a
    /// crash loop cannot use it up.
    pub fn identify_delay(&self, shards: u64, since_last: Duration) -> Duration {
        let SessionStartLimit {
            remaining,
            reset_after,
            total,
            ..
        } = self.allowance;
        let spare_starts = remaining.saturating_sub(IDENTIFY_RESERVE.min(total / 2)) / shards;
        if spare_starts == 0 {
            return Duration::from_millis(reset_after);
        }
        if remaining > total / 2 {
            return Duration::ZERO;
        }
        Duration::from_millis(reset_after / (spare_starts + 1)).saturating_sub(since_last)
    }
}

#[cfg(test)]
mod tests {
    use hexroutes_matches::time::HOUR;

    use super::*;

    fn info(remaining: u64, reset_after: u64) -> GatewayInfo {
        let allowance = serde_json::json!({
            "total": 1000, "remaining": remaining, "reset_after": reset_after, "max_concurrency": 1,
        });
        GatewayInfo {
            url: String::new(),
            recommended_shards: Shards::all(1),
            allowance: serde_json::from_value(allowance).unwrap(),
        }
    }

    #[test]
    fn a_long_session_earns_no_identify_that_other_processes_have_spent() {
        let delay = |remaining| info(remaining, 3_600_000).identify_delay(1, 20 * HOUR);
        assert_eq!(delay(IDENTIFY_RESERVE + 1), Duration::ZERO);
        assert_eq!([delay(IDENTIFY_RESERVE), delay(0)], [HOUR; 2]);
    }

    #[test]
    fn a_day_of_crashing_stays_within_the_allowance() {
        for shards in [1, 4, 40] {
            let (mut remaining, mut reset_after) = (1000_u64, 86_400_000_u64);
            loop {
                let info = info(remaining, reset_after);
                let delay = info.identify_delay(shards, Duration::ZERO).as_millis() as u64;
                assert!(
                    remaining <= 500 || delay == 0,
                    "an ordinary restart does not wait"
                );
                let Some(left) = reset_after.checked_sub(delay + 1000) else {
                    break;
                };
                (remaining, reset_after) = (remaining - shards, left);
            }
            assert!(
                remaining >= IDENTIFY_RESERVE,
                "{remaining} left with {shards} shards"
            );
        }
    }
}

//! What the bot asks of Discord before it connects.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, BotGateway, SessionStartLimit, UserId};
use serenity::http::{LightMethod, Route};

use super::rest::{Body, Call, Lane};
use super::{RestClient, SendError, commands, permissions};
use hexroutes_matches::ids::PlayerId;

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

    pub async fn register_commands(self, rest: &RestClient) -> Result<(), SendError> {
        let commands = poise::builtins::create_application_commands(&commands::all());
        let call = Call(
            LightMethod::Put,
            Route::Commands {
                application_id: self.application,
            },
        );
        rest.persist(Lane::Speed, call, Body::json(&commands))
            .await
            .map(drop)
    }
}

/// Where to connect, and with how many shards.
pub struct GatewayInfo {
    pub(super) url: String,
    pub recommended_shards: u32,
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
            recommended_shards: shards,
            allowance: session_start_limit,
        })
    }

    /// How long to wait before identifying `shards` times. Once half of the day's allowance is
    /// gone, the rest is spread over the rest of the day, so a crash loop cannot use it up.
    pub fn identify_delay(&self, shards: u32) -> Duration {
        let SessionStartLimit {
            remaining,
            reset_after,
            total,
            ..
        } = self.allowance;
        let spare_starts =
            remaining.saturating_sub(IDENTIFY_RESERVE.min(total / 2)) / u64::from(shards);
        if remaining > total / 2 && spare_starts > 0 {
            return Duration::ZERO;
        }
        Duration::from_millis(reset_after / (spare_starts + 1))
    }

    /// Whether more has been spent since `earlier` than starting `shards` takes, and so much that
    /// the next start has to wait.
    pub(super) fn is_running_low_since(&self, earlier: &Self, shards: u32) -> bool {
        let (left, before) = (self.allowance.remaining, earlier.allowance.remaining);
        // More is left than before when a new day has begun.
        let is_just_the_start = (before.saturating_sub(shards.into())..=before).contains(&left);
        !is_just_the_start && !self.identify_delay(shards).is_zero()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_crashing_stays_within_the_allowance() {
        for shards in [1, 4, 40] {
            let (mut remaining, mut reset_after) = (1000_u64, 86_400_000_u64);
            loop {
                let allowance = serde_json::json!({
                    "total": 1000, "remaining": remaining, "reset_after": reset_after, "max_concurrency": 1,
                });
                let allowance = serde_json::from_value(allowance).unwrap();
                let info = GatewayInfo {
                    url: String::new(),
                    recommended_shards: 1,
                    allowance,
                };
                let delay = info.identify_delay(shards).as_millis() as u64;
                assert!(
                    remaining <= 500 || delay == 0,
                    "an ordinary restart does not wait"
                );
                let Some(left) = reset_after.checked_sub(delay + 1000) else {
                    break;
                };
                (remaining, reset_after) = (remaining - u64::from(shards), left);
            }
            assert!(
                remaining >= IDENTIFY_RESERVE,
                "{remaining} left with {shards} shards"
            );
        }
    }
}

//! Moving time, and making Discord misbehave.

use std::time::Duration;

use serde_json::json;

use crate::{Chaos, Fault, GuildId, Sandbox, Time, gateway};

impl Sandbox {
    /// Jumps the clock forward, and sends each shard a harmless message that shows the new time.
    pub fn advance(&self, by: Duration) {
        self.world.change(|world| {
            world.clock.advance(by);
            world.extend_tokens_in_flight(by);
            world.show_time();
        });
    }

    /// Queues a fault. A request suffers the oldest one that matches it.
    pub fn inject(&self, fault: Fault) {
        self.world.change(|world| world.faults.script.push(fault));
    }

    /// How many queued faults have yet to be used up.
    pub fn pending_faults(&self) -> usize {
        self.world.read(|world| world.faults.pending())
    }

    pub fn clear_faults(&self) {
        self.world.change(|world| world.faults.script.clear());
    }

    /// `None` restores calm.
    pub fn set_chaos(&self, chaos: Option<Chaos>) {
        self.world.change(|world| world.faults.set_chaos(chaos));
    }

    /// Closes every connection. A resume replays what was missed.
    pub fn drop_gateway(&self) {
        self.world
            .change(|world| world.close_connections(gateway::UNKNOWN_ERROR));
    }

    /// Closes every connection and forgets its session, so that whatever is missed is lost.
    pub fn drop_sessions(&self) {
        self.world.change(|world| {
            world.close_connections(gateway::SESSION_TIMED_OUT);
            world.gateway.forget_sessions();
        });
    }

    /// Leaves the present connections open but passing nothing either way. New ones work, and a
    /// resume replays what was missed.
    pub fn black_hole(&self) {
        self.world.change(|world| world.silence_connections());
    }

    /// Turns new gateway connections away for this long on the sandbox's clock.
    pub fn refuse_connections(&self, duration: Duration) {
        self.world
            .change(|world| world.gateway.refusing_until = world.clock.now() + duration);
    }

    pub fn accept_connections(&self) {
        self.world
            .change(|world| world.gateway.refusing_until = Time::default());
    }

    pub fn revoke_token(&self) {
        self.world.change(|world| {
            world.token_revoked = true;
            world.close_connections(gateway::AUTHENTICATION_FAILED);
        });
    }

    /// Makes a server unavailable: its channels answer 503, and its members can do nothing.
    pub fn begin_outage(&self, guild: GuildId) {
        self.world.change(|world| {
            world
                .guilds
                .entry(guild)
                .and_modify(|guild| guild.available = false);
            world.announce(
                "GUILD_DELETE",
                guild,
                &json!({ "id": guild, "unavailable": true }),
            );
        });
    }

    pub fn end_outage(&self, guild: GuildId) {
        self.world.change(|world| {
            world
                .guilds
                .entry(guild)
                .and_modify(|guild| guild.available = true);
            world.announce_guild(guild);
        });
    }
}

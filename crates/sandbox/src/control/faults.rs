//! Moving time, and making Discord misbehave.

use std::time::Duration;

use serde_json::json;

use crate::{Chaos, Disconnect, Fault, GuildId, Sandbox, Time, gateway};

impl Sandbox {
    /// Jumps the clock forward, and sends each shard a harmless message that shows the new time.
    pub fn advance(&self, by: Duration) {
        self.world.change(|world| {
            world.clock.advance(by);
            world.extend_tokens_in_flight(by);
            world.dispatch_time();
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

    /// `None` turns it off.
    pub fn set_chaos(&self, chaos: Option<Chaos>) {
        self.world.change(|world| world.faults.set_chaos(chaos));
    }

    /// Ends every gateway connection in this way.
    pub fn disconnect(&self, how: Disconnect) {
        self.world.change(|world| world.disconnect_all(how));
    }

    pub fn disconnect_shard(&self, shard: u32, how: Disconnect) {
        self.world
            .change(|world| world.disconnect_shard(shard, how));
    }

    /// Closes every connection. A resume replays what was missed.
    pub fn drop_gateway(&self) {
        self.disconnect(Disconnect::Close(gateway::UNKNOWN_ERROR));
    }

    /// Closes every connection and forgets every session, so that whatever is missed is lost.
    pub fn drop_sessions(&self) {
        self.world.change(|world| {
            world.disconnect_all(Disconnect::Close(gateway::SESSION_TIMED_OUT));
            world.gateway.forget_sessions();
        });
    }

    /// Leaves the present connections half-open. New ones work, and a resume replays what was
    /// missed.
    pub fn black_hole(&self) {
        self.disconnect(Disconnect::HalfOpen);
    }

    /// Leaves every present connection half-open, REST too, as when a router forgets them.
    pub fn black_hole_network(&self) {
        self.world.change(|world| {
            world.rest_port.freeze_all();
            world.disconnect_all(Disconnect::HalfOpen);
            world.limits.forget_refusals();
            world.excuse_while_recovering();
        });
    }

    /// Answers the next `count` resumes with an Invalid Session, and forgets their sessions.
    pub fn fail_resumes(&self, count: u32) {
        self.world
            .change(|world| world.gateway.resumes_to_fail = count);
    }

    /// Closes the gateway's port for this long on the sandbox's clock. Open connections stay.
    pub fn refuse_connections(&self, duration: Duration) {
        self.world.change(|world| {
            world
                .gateway_port
                .refuse_until(world.clock.now() + duration)
        });
    }

    /// Resets every connection, REST and gateway, and refuses new ones for this long on the
    /// sandbox's clock.
    pub fn cut_network(&self, duration: Duration) {
        self.world.change(|world| {
            let until = world.clock.now() + duration;
            for port in [&mut world.rest_port, &mut world.gateway_port] {
                port.refuse_until(until);
                port.reset_all();
            }
            world.disconnect_all(Disconnect::Reset);
            world.limits.forget_refusals();
        });
    }

    /// Ends [`Self::refuse_connections`] or [`Self::cut_network`] early.
    pub fn accept_connections(&self) {
        self.world.change(|world| {
            world.rest_port.refuse_until(Time::default());
            world.gateway_port.refuse_until(Time::default());
        });
    }

    /// Makes all that the gateway sends, heartbeat acknowledgements included, arrive in order but
    /// this much later on the sandbox's clock. Zero releases what is on its way.
    pub fn delay_events(&self, delay: Duration) {
        self.world.change(|world| {
            world.gateway.delay = delay;
            if !delay.is_zero() {
                world.excuse_in_flight(|_| true);
            }
        });
    }

    /// Begins an outage of Discord's own. Heartbeats are acknowledged and REST works, but every
    /// event is lost, so interactions fail and the bot's messages have no echo.
    pub fn stop_dispatches(&self) {
        self.world
            .change(|world| world.gateway.dispatches_stopped = true);
    }

    pub fn resume_dispatches(&self) {
        self.world
            .change(|world| world.gateway.dispatches_stopped = false);
    }

    /// Holds each request for as long as its files take at this speed. `None` is instant. An
    /// answer that is late for this reason is still a violation.
    pub fn set_upload_speed(&self, bits_per_second: Option<u64>) {
        self.world
            .change(|world| world.faults.upload_speed = bits_per_second);
    }

    /// Holds each download of an attachment for this long.
    pub fn set_download_delay(&self, delay: Duration) {
        self.world
            .change(|world| world.faults.download_delay = delay);
    }

    /// Lets a bot that a test restarts identify at once, as if five seconds had passed.
    pub fn reset_identify_limit(&self) {
        self.world
            .change(|world| world.gateway.recent_identifies.clear());
    }

    pub fn revoke_token(&self) {
        self.world.change(|world| {
            world.token_revoked = true;
            world.disconnect_all(Disconnect::Close(gateway::AUTHENTICATION_FAILED));
        });
    }

    /// Makes a server unavailable: its channels answer 503, and its members can do nothing.
    pub fn begin_outage(&self, guild: GuildId) {
        self.world.change(|world| {
            world
                .guilds
                .entry(guild)
                .and_modify(|guild| guild.available = false);
            world.dispatch_to_guild(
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
            world.dispatch_guild_create(guild);
        });
    }
}

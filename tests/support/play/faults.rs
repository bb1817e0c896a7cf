//! The network faults that play must survive.

use std::time::Duration;

use hexroutes_sandbox::{Disconnect, Effect, Fault, RouteKind, Sandbox};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

const RECOVERABLE_CODES: [u16; 9] = [1000, 1001, 4000, 4001, 4002, 4005, 4007, 4008, 4009];
const SLOW_UPLINK: u64 = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub enum NetworkFault {
    Disconnect {
        shard: u32,
        how: Disconnect,
    },
    FailedResume {
        shard: u32,
    },
    /// Every link is half-open for this long, is then reset, and is refused for half as long.
    SilenceThenReset(Duration),
    /// Every link is half-open for good, REST too, but new ones work.
    BlackHole,
    /// Cloudflare answers every request with this status.
    Blocked(u16, Duration),
    /// REST and the gateway are both unreachable.
    Cut(Duration),
    /// Events are this late, for twice as long.
    LateEvents(Duration),
    /// Heartbeats are acknowledged, but no event is sent.
    DiscordOutage(Duration),
    SlowUploads(Duration),
    /// The next post and the next edit suffer this.
    Requests(Effect),
}

impl NetworkFault {
    /// Returns when the network is sound again, which the bot may not yet know.
    pub async fn run(self, sandbox: &Sandbox) {
        match self {
            Self::Disconnect { shard, how } => sandbox.disconnect_shard(shard, how),
            Self::FailedResume { shard } => {
                sandbox.fail_resumes(1);
                sandbox.disconnect_shard(shard, Disconnect::Reset);
            }
            Self::SilenceThenReset(length) => {
                sandbox.disconnect(Disconnect::HalfOpen);
                sleep(length).await;
                sandbox.refuse_connections(length / 2);
                sandbox.disconnect(Disconnect::Reset);
                sleep(length / 2).await;
            }
            Self::BlackHole => sandbox.black_hole_network(),
            Self::Blocked(status, length) => {
                sandbox.inject(Fault::new(Effect::Cloudflare { status }).forever());
                sleep(length).await;
                sandbox.clear_faults();
            }
            Self::Cut(length) => {
                sandbox.cut_network(length);
                sleep(length).await;
            }
            Self::LateEvents(delay) => {
                sandbox.delay_events(delay);
                sleep(2 * delay).await;
                sandbox.delay_events(Duration::ZERO);
            }
            Self::DiscordOutage(length) => {
                sandbox.stop_dispatches();
                sleep(length).await;
                sandbox.resume_dispatches();
            }
            Self::SlowUploads(length) => {
                sandbox.set_upload_speed(Some(SLOW_UPLINK));
                sleep(length).await;
                sandbox.set_upload_speed(None);
            }
            Self::Requests(effect) => {
                for route in [RouteKind::CreateMessage, RouteKind::EditMessage] {
                    sandbox.inject(Fault::new(effect).on(route));
                }
            }
        }
    }
}

/// Faults without end, in shuffled rounds that each hold every kind. A fault that lasts takes
/// between a fifth of `longest` and all of it.
pub fn random(seed: u64, shards: u32, longest: Duration) -> impl Iterator<Item = NetworkFault> {
    let mut rng = StdRng::seed_from_u64(seed);
    std::iter::repeat_with(move || round(&mut rng, shards, longest)).flatten()
}

fn round(rng: &mut StdRng, shards: u32, longest: Duration) -> Vec<NetworkFault> {
    let status = *[403, 429, 502].choose(rng).unwrap();
    let mut length =
        || Duration::from_millis(longest.mul_f64(rng.random_range(0.2..1.0)).as_millis() as u64);
    let mut faults = vec![
        NetworkFault::SilenceThenReset(length() / 2),
        NetworkFault::BlackHole,
        NetworkFault::Blocked(status, length()),
        NetworkFault::Cut(length()),
        NetworkFault::LateEvents(length() / 2),
        NetworkFault::DiscordOutage(length()),
        NetworkFault::SlowUploads(length()),
    ];
    let effects = [
        Effect::DisconnectAfterEffect,
        Effect::ServerErrorAfterEffect,
        Effect::Hang,
    ];
    faults.push(NetworkFault::Requests(*effects.choose(rng).unwrap()));
    faults.push(NetworkFault::FailedResume {
        shard: rng.random_range(0..shards),
    });
    let by_opcode = [
        Disconnect::Reconnect,
        Disconnect::InvalidSession { resumable: true },
        Disconnect::InvalidSession { resumable: false },
    ];
    for how in [
        Disconnect::Reset,
        Disconnect::Eof,
        Disconnect::HalfOpen,
        Disconnect::CloseWithoutCode,
        Disconnect::Close(4003),
        Disconnect::Close(*RECOVERABLE_CODES.choose(rng).unwrap()),
        *by_opcode.choose(rng).unwrap(),
    ] {
        let shard = rng.random_range(0..shards);
        faults.push(NetworkFault::Disconnect { shard, how });
    }
    faults.shuffle(rng);
    faults
}

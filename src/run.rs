//! Starting the bot, standing by for its shards, and stopping it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::Failure;
use crate::config::Config;
use crate::monitor::{Monitor, Status};
use hexroutes_discord::gateway::{Closed, Gateway};
use hexroutes_discord::setup::{GatewayInfo, Identity};
use hexroutes_discord::{Bot, RestClient};
use hexroutes_discord::{health_tick, scheduler::Scheduler};
use hexroutes_game::Size;
use hexroutes_matches::Chance;
use hexroutes_matches::time::SECOND;
use hexroutes_render as render;
use hexroutes_service::Matches;
use hexroutes_service::health::GatewayHealth;
use hexroutes_service::shards::Shards;
use hexroutes_service::store::{Claim, Lease, Store, StoreError, within};

/// How long work in flight may take to finish. Whatever is left stays owed in its row.
const DRAIN: Duration = Duration::from_secs(7);
const RETRY: Duration = Duration::from_secs(5);
const LOADING_PATIENCE: Duration = Duration::from_secs(30);

/// Runs the bot until `stop`, or until something happens that only an operator can mend.
pub async fn run(
    config: Config,
    chance: Arc<dyn Chance>,
    stop: CancellationToken,
) -> Result<(), Failure> {
    let Some(started) = stop
        .run_until_cancelled(Process::start(config, chance))
        .await
    else {
        return Ok(());
    };
    let mut process = started?;
    let result = process.serve(&stop).await;
    timeout(SECOND, process.store.close()).await.ok();
    result
}

/// What lasts as long as the process does.
struct Process {
    read_messages: bool,
    chance: Arc<dyn Chance>,
    store: Store,
    lease: Lease,
    shards: Shards,
    rest: Arc<RestClient>,
    identity: Identity,
    monitor: Monitor,
}

impl Process {
    async fn start(config: Config, chance: Arc<dyn Chance>) -> Result<Self, Failure> {
        let lease = Lease::new(&config.database)?;
        let store = Store::open(&config.database).await?;
        let rest = Arc::new(RestClient::new(
            &config.token,
            config.api_url,
            config.rate_limit,
        )?);
        let monitor = Monitor::start(config.metrics_addr, Arc::clone(&rest.metrics)).await?;
        let identity = Identity::fetch(&rest).await?;
        let shards = match config.shards {
            Some(shards) => shards,
            None => Shards::all(GatewayInfo::fetch(&rest).await?.recommended_shards),
        };
        tracing::info!("Invite the bot with {}", identity.invite_link());
        // Painted now, so that no player waits for it.
        tokio::task::spawn_blocking(|| render::warm_up(Size::Eleven));
        Ok(Self {
            read_messages: config.read_messages,
            chance,
            store,
            lease,
            shards,
            rest,
            identity,
            monitor,
        })
    }

    /// Takes the shards whenever they are free, and serves them for as long as they are its own.
    async fn serve(&mut self, stop: &CancellationToken) -> Result<(), Failure> {
        while let Some(prepared) = stop.run_until_cancelled(self.prepare()).await {
            let reason = match prepared {
                Ok((info, health)) => self.hold_shards(&info, health, stop).await,
                Err(reason) => Some(reason),
            };
            match reason {
                None => break,
                Some(Closed::BadToken) => return Err(Failure::BadToken),
                Some(Closed::IntentRefused) => return Err(Failure::IntentRefused),
                Some(Closed::Transient(why)) => tracing::warn!("starting again shortly: {why}"),
            }
            self.monitor.set(Status::Starting);
            stop.run_until_cancelled(sleep(RETRY)).await;
        }
        Ok(())
    }

    async fn prepare(&mut self) -> Result<(GatewayInfo, GatewayHealth), Closed> {
        self.take_shards().await?;
        self.monitor.set(Status::Starting);
        let info = GatewayInfo::fetch(&self.rest).await?;
        let delay = info.identify_delay(self.shards.count());
        if !delay.is_zero() {
            tracing::warn!(
                "waiting {} s, because today's identify allowance is running out",
                delay.as_secs()
            );
            sleep(delay).await;
        }
        // One process does it for all.
        if self.shards.hold(None) {
            self.identity.register_commands(&self.rest).await?;
        }
        let health = GatewayHealth::load(&self.store, self.shards, self.rest.clock.now());
        Ok((info, within(LOADING_PATIENCE, health).await?))
    }

    /// Stands by until the shards are its own.
    async fn take_shards(&mut self) -> Result<(), StoreError> {
        let mut last_claim = Claim::Held;
        loop {
            let claim = self.lease.claim(self.shards).await?;
            let (status, reason) = match claim {
                Claim::Held => return Ok(()),
                Claim::Taken => (Status::Standby, "another process has these shards"),
                Claim::OtherTotal => (
                    Status::OtherTotal,
                    "another process uses a different shard total, so stop it or give SHARDS the same one",
                ),
            };
            if std::mem::replace(&mut last_claim, claim) != claim {
                tracing::info!(shards = %self.shards, "standing by: {reason}");
            }
            self.monitor.set(status);
            sleep(SECOND).await;
        }
    }

    /// Returns why it had to let go, or `None` if it was told to stop.
    async fn hold_shards(
        &mut self,
        info: &GatewayInfo,
        health: GatewayHealth,
        stop: &CancellationToken,
    ) -> Option<Closed> {
        let (changes, changed) = mpsc::unbounded_channel();
        let (store, rest) = (self.store.clone(), Arc::clone(&self.rest));
        let matches = Matches::new(
            store.clone(),
            Arc::clone(&rest.clock),
            Arc::clone(&self.chance),
            health,
            changes,
        );
        let bot = Arc::new(Bot::new(
            store,
            matches,
            rest,
            self.identity,
            self.read_messages,
        ));
        let (gateway, scheduler) = (
            Gateway::new(Arc::clone(&bot)),
            Scheduler::new(Arc::clone(&bot)),
        );
        self.monitor.set(Status::Serving(Arc::clone(&bot)));

        let mut scheduling = Box::pin(scheduler.run(changed));
        let mut pulse = Box::pin(health_tick::run(&bot, &gateway, &mut self.lease));
        let reason = tokio::select! {
            closed = gateway.run(info) => Some(closed),
            () = bot.rest.token_rejected.cancelled() => Some(Closed::BadToken),
            () = &mut pulse => Some(Closed::Transient("another process took over the shards".to_owned())),
            () = &mut scheduling => None,
            () = stop.cancelled() => None,
        };
        // From here no player is heard, so no clock may run. Boards already owed still go out.
        drop(pulse);
        bot.tasks.close();
        let drain = async {
            tokio::select! {
                _ = async { tokio::join!(gateway.close(), bot.tasks.wait()) } => {}
                () = scheduling => {}
            }
        };
        timeout(DRAIN, drain).await.ok();
        reason
    }
}

//! Starting the bot, standing by for its shards, and stopping it.

use std::sync::Arc;
use std::time::Duration;

use hexroutes_game::Size;
use hexroutes_matches::Chance;
use hexroutes_matches::time::SECOND;
use hexroutes_render::Renderer;
use hexroutes_service::Matches;
use hexroutes_service::health::GatewayHealth;
use hexroutes_service::metrics::Metrics;
use hexroutes_service::scheduler::Scheduler;
use hexroutes_service::shards::Shards;
use hexroutes_service::store::{Claim, Lease, Location, OpenError, Store, StoreError, within};
use hexroutes_service::tournaments::TournamentScheduler;
use serenity::all::ApplicationId;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::gateway::{Framework, Gateway, IdentifyQueue};
use crate::setup::{GatewayInfo, Identity};
use crate::{Bot, RestClient, SendError, application, delivery, health_tick, seeks};

/// How long work in flight may take to finish. Whatever is left stays pending in its row.
const DRAIN: Duration = Duration::from_secs(7);
const RETRY: Duration = Duration::from_secs(5);
const LOAD_TIMEOUT: Duration = Duration::from_secs(30);
/// How long connecting waits for the command list to be registered.
const REGISTRATION_WAIT: Duration = Duration::from_secs(3);

/// It has no `Debug`, so that the token cannot be logged by accident.
#[derive(Clone)]
pub struct Options {
    pub token: String,
    pub database: Location,
    /// A proxy or a sandbox to use instead of Discord.
    pub api_url: Option<String>,
    /// Requests a second.
    pub rate_limit: usize,
    /// `None` for as many as Discord recommends.
    pub shards: Option<Shards>,
    pub read_messages: bool,
    /// Where players reach the web board, if it is on. It has no slash at its end.
    pub web_url: Option<String>,
    pub metrics: Arc<Metrics>,
}

impl Options {
    /// What Discord allows a bot that has not asked for more.
    pub const DEFAULT_RATE_LIMIT: usize = 50;

    pub fn new(token: String, database: Location, api_url: Option<String>) -> Self {
        Self {
            token,
            database,
            api_url,
            rate_limit: Self::DEFAULT_RATE_LIMIT,
            shards: None,
            read_messages: false,
            web_url: None,
            metrics: Arc::new(Metrics::new()),
        }
    }
}

#[derive(Clone, Default)]
pub enum Status {
    #[default]
    Starting,
    Standby,
    /// It would not take over from one process, only after all of them, so it is not healthy.
    OtherTotal,
    Serving(Arc<Bot>),
}

/// Each is one sentence that tells an operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("The database failed ({0}): check it and try again.")]
    Store(#[from] StoreError),
    #[error(
        "Discord rejected the token: copy a new one from the Bot page of the Developer Portal into DISCORD_TOKEN."
    )]
    BadToken,
    #[error(
        "The database belongs to application {stored} and the token to {given}, so its data has not been touched: correct DISCORD_TOKEN or DATABASE_URL, or run `hexroutes change-application` if you mean to change."
    )]
    OtherApplication {
        stored: ApplicationId,
        given: ApplicationId,
    },
    #[error(
        "This token's bot is missing from {missing} of the database's {known} servers, so its data has not been touched: correct DISCORD_TOKEN or DATABASE_URL, or run `hexroutes change-application` if they are right."
    )]
    OtherServers { missing: usize, known: usize },
    #[error(
        "Discord refused the Message Content intent: turn it on in the Developer Portal, or unset READ_MESSAGES."
    )]
    IntentRefused,
    #[error("Discord closed the gateway with code {code}: {advice}.")]
    GatewayRefused { code: u16, advice: &'static str },
    #[error(
        "Cannot get started with Discord ({0}): check the network, and DISCORD_API_URL if it is set."
    )]
    Unreachable(SendError),
    #[error(
        "Cannot open the gateway at {url} ({cause}): check that WebSockets are allowed out, and that this system trusts the certificate."
    )]
    GatewayUnreachable { url: String, cause: String },
    #[error("A shard failed ({0}): start the bot again, and report this as a bug.")]
    ShardPanicked(tokio::task::JoinError),
}

impl RunError {
    /// Whether starting again, with nothing changed, could work.
    pub const fn may_pass(&self) -> bool {
        matches!(
            self,
            Self::Open(OpenError::Unusable(..) | OpenError::InUse(_))
                | Self::Store(_)
                | Self::Unreachable(_)
                | Self::GatewayUnreachable { .. }
                | Self::ShardPanicked(_)
        )
    }
}

impl From<SendError> for RunError {
    fn from(error: SendError) -> Self {
        match error {
            SendError::BadToken => Self::BadToken,
            other => Self::Unreachable(other),
        }
    }
}

/// Runs the bot until `stop`, or until something happens that only an operator can mend.
pub async fn run(
    options: Options,
    renderer: &'static Renderer,
    chance: Arc<dyn Chance>,
    stop: CancellationToken,
    status: watch::Sender<Status>,
) -> Result<(), RunError> {
    let starting = Process::start(options, renderer, chance, status);
    let Some(started) = stop.run_until_cancelled(starting).await else {
        return Ok(());
    };
    let mut process = started?;
    let result = process.serve(&stop).await;
    timeout(SECOND, process.store.close()).await.ok();
    result
}

/// What lasts as long as the process does.
struct Process {
    options: Options,
    chance: Arc<dyn Chance>,
    store: Store,
    lease: Lease,
    shards: Shards,
    rest: Arc<RestClient>,
    renderer: &'static Renderer,
    identity: Identity,
    gateway: Gateway,
    status: watch::Sender<Status>,
}

impl Process {
    async fn start(
        options: Options,
        renderer: &'static Renderer,
        chance: Arc<dyn Chance>,
        status: watch::Sender<Status>,
    ) -> Result<Self, RunError> {
        let lease = Lease::new(&options.database)?;
        let rest = Arc::new(RestClient::new(&options)?);
        let (store, identity) = application::open_database(&options.database, &rest).await?;
        let info = GatewayInfo::fetch(&rest).await?;
        tracing::info!("Using the database at {}", options.database);
        tracing::info!("Invite the bot with {}", identity.invite_link());
        // Painted now, so that no player waits for it.
        tokio::task::spawn_blocking(|| renderer.warm_up(Size::Eleven));
        Ok(Self {
            chance,
            store,
            lease,
            shards: options.shards.unwrap_or(info.recommended_shards),
            rest,
            renderer,
            identity,
            gateway: Gateway {
                framework: Arc::new(Framework::new()),
                identifies: Arc::new(IdentifyQueue::new(&info)),
            },
            status,
            options,
        })
    }

    /// Takes the shards whenever they are free, and serves them for as long as they are its own.
    async fn serve(&mut self, stop: &CancellationToken) -> Result<(), RunError> {
        while let Some(taken) = stop.run_until_cancelled(self.take_shards()).await {
            match taken {
                Ok(health) => self.hold_shards(health, stop).await?,
                Err(error) => tracing::warn!(%error, "the database failed, starting again shortly"),
            }
            self.status.send_replace(Status::Starting);
            stop.run_until_cancelled(sleep(RETRY)).await;
        }
        Ok(())
    }

    /// Stands by until the shards are its own.
    async fn take_shards(&mut self) -> Result<GatewayHealth, StoreError> {
        let mut last_claim = Claim::Held;
        loop {
            let claim = self.lease.claim(self.shards).await?;
            let (status, reason) = match claim {
                Claim::Held => break,
                Claim::Taken => (Status::Standby, "another process has these shards"),
                Claim::OtherTotal => (
                    Status::OtherTotal,
                    "another process uses a different shard total, so stop it or give SHARDS the same one",
                ),
            };
            if std::mem::replace(&mut last_claim, claim) != claim {
                tracing::info!(shards = %self.shards, "standing by: {reason}");
            }
            self.status.send_replace(status);
            sleep(SECOND).await;
        }
        self.status.send_replace(Status::Starting);
        let health = GatewayHealth::load(&self.store, self.shards, self.rest.clock.now());
        within(LOAD_TIMEOUT, health).await
    }

    /// Returns `Ok` when it is told to stop, or another process has taken the shards.
    async fn hold_shards(
        &mut self,
        health: GatewayHealth,
        stop: &CancellationToken,
    ) -> Result<(), RunError> {
        let (store, rest) = (self.store.clone(), Arc::clone(&self.rest));
        let (matches, commits) = Matches::new(
            store.clone(),
            Arc::clone(&rest.clock),
            Arc::clone(&self.chance),
            health,
        );
        let bot = Arc::new(Bot::new(
            store,
            matches,
            rest,
            self.renderer,
            self.identity,
            &self.options,
        ));
        let scheduler = Scheduler::new(
            Arc::clone(&bot.matches),
            Arc::clone(&bot.workers),
            Arc::clone(&bot),
            bot.tasks.clone(),
        );
        let tournaments = TournamentScheduler::new(
            Arc::clone(&bot.tournaments),
            Arc::clone(&bot),
            bot.tasks.clone(),
        );
        self.status.send_replace(Status::Serving(Arc::clone(&bot)));

        let closing = CancellationToken::new();
        let mut scheduling = Box::pin(scheduler.run(commits));
        let result = tokio::select! {
            error = connect(&self.gateway, &bot, &closing) => Err(error),
            () = bot.rest.token_rejected.cancelled() => Err(RunError::BadToken),
            () = health_tick::run(&bot, &mut self.lease) => {
                tracing::warn!("another process took over the shards, starting again shortly");
                Ok(())
            }
            () = &mut scheduling => Ok(()),
            () = tournaments.run() => Ok(()),
            () = seeks::keep_pairing(&bot) => Ok(()),
            () = delivery::daily::keep_posting(&bot, self.options.rate_limit) => Ok(()),
            () = stop.cancelled() => Ok(()),
        };
        // From here no event is read, so no clock may run. Pending boards still go out.
        closing.cancel();
        bot.matches.health.stop();
        bot.tasks.close();
        let drain = async {
            tokio::select! {
                () = bot.tasks.wait() => {}
                () = scheduling => {}
            }
        };
        timeout(DRAIN, drain).await.ok();
        result
    }
}

/// Registers the commands and runs the shards. The shards start whether or not that succeeds.
async fn connect(gateway: &Gateway, bot: &Arc<Bot>, closing: &CancellationToken) -> RunError {
    let registrar = Arc::clone(bot);
    let mut registration = AbortOnDropHandle::new(tokio::spawn(async move {
        // The process with the first shard does it for all.
        if registrar.matches.health.shards().hold(None) {
            registrar.identity.register_commands(&registrar.rest).await;
        }
    }));
    timeout(REGISTRATION_WAIT, &mut registration).await.ok();
    gateway.run(bot, closing).await
}

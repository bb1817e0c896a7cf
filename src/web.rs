//! Joining the web board to the bot.

use std::net::SocketAddr;
use std::sync::Arc;

use hexroutes_discord::{Bot, Messages, Status, TournamentMessages};
use hexroutes_game::Record;
use hexroutes_matches::ids::{ChannelId, RequestId};
use hexroutes_matches::{Challenge, Request};
use hexroutes_service::links::Grant;
use hexroutes_service::store::StoreError;
use hexroutes_service::{MatchView, Verdict};
use hexroutes_web::{Chat, Files, Server, Services};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use crate::Failure;
use crate::assets::{DRAWINGS, FONTS, WEB_PAGE};

pub async fn listen(address: SocketAddr) -> Result<TcpListener, Failure> {
    let listener = TcpListener::bind(address).await;
    let listener = listener.map_err(|error| Failure::CannotListen(address, error))?;
    tracing::info!("The web board listens at http://{}", listener.local_addr()?);
    Ok(listener)
}

/// Serves whenever the bot does, until the handle is dropped.
pub fn start(
    listener: TcpListener,
    public_url: String,
    mut status: watch::Receiver<Status>,
) -> AbortOnDropHandle<()> {
    let server = Server::start(listener, Files::new(&WEB_PAGE, &DRAWINGS, &FONTS));
    AbortOnDropHandle::new(tokio::spawn(async move {
        loop {
            let present = status.borrow_and_update().clone();
            let serve = async {
                match present {
                    Status::Serving(bot) => server.serve(services(bot, public_url.clone())).await,
                    _ => std::future::pending().await,
                }
            };
            tokio::select! {
                () = serve => return,
                changed = status.changed() => if changed.is_err() { return },
            }
        }
    }))
}

fn services(bot: Arc<Bot>, public_url: String) -> Services<Discord> {
    Services {
        store: bot.store.clone(),
        matches: Arc::clone(&bot.matches),
        tournaments: Arc::clone(&bot.tournaments),
        links: Arc::clone(&bot.links),
        puzzles: Arc::clone(&bot.puzzles),
        workers: Arc::clone(&bot.workers),
        clock: Arc::clone(&bot.clock),
        metrics: Arc::clone(&bot.metrics),
        public_url,
        chat: Discord(bot),
    }
}

struct Discord(Arc<Bot>);

impl Chat for Discord {
    type Game = Messages;
    type Tournament = TournamentMessages;

    fn is_seen_from(game: &MatchView<Messages>, channel: ChannelId) -> bool {
        game.channel() == channel || game.view().is_in_thread_of(channel)
    }

    async fn offer_rematch(
        &self,
        request: RequestId,
        challenge: Challenge,
        earlier: &MatchView<Messages>,
    ) -> Result<Verdict<Messages>, StoreError> {
        self.0.offer_rematch(request, challenge, earlier).await
    }

    async fn accept_rematch(
        &self,
        request: Request,
        offer: &MatchView<Messages>,
    ) -> Result<Verdict<Messages>, StoreError> {
        self.0.accept_rematch(request, offer).await
    }

    async fn post_position(
        &self,
        request: RequestId,
        by: &Grant,
        record: &Record,
        url: &str,
    ) -> bool {
        let posted = self.0.post_position(request, by, record, url);
        posted.await.unwrap_or_else(|error| {
            tracing::warn!(channel = %by.place.channel, %error, "a position was not posted");
            false
        })
    }
}

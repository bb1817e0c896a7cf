//! One open page: keeping it up to date, and answering what it asks.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::WebSocket;
use hexroutes_matches::ids::TournamentId;
use hexroutes_matches::time::SECOND;
use hexroutes_service::links::{Pass, Subject};
use hexroutes_service::puzzles::Solver;
use hexroutes_words::Language;
use hexroutes_words::message;
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::play::FollowedMatch;
use crate::protocol::{Answer, Denied, Incoming, Outgoing, PageRequest, Screen};
use crate::puzzle::FollowedPuzzle;
use crate::server::Site;
use crate::socket::{Close, Socket};
use crate::study::{self, Asker};
use crate::views::plain;
use crate::{Chat, sign_in};

const KEEPALIVE: Duration = Duration::from_secs(20);
const LONGEST_SILENCE: Duration = Duration::from_secs(65);
/// A page pings every few seconds, so one that has been quiet for this long may be asleep.
const ATTENTION: Duration = Duration::from_secs(8);
/// Searches and posts run beside the session. The page's own needs are one of each.
const MAX_STUDIES: usize = 4;

enum Followed<C: Chat> {
    Match(Box<FollowedMatch<C>>),
    Tournament { id: TournamentId, page: usize },
    Record(String),
    Puzzle(Box<FollowedPuzzle>),
}

struct Session<'a, C: Chat> {
    site: &'a Arc<Site<C>>,
    socket: &'a mut Socket,
    pass: Pass,
    followed: Followed<C>,
    shown: Option<Screen>,
    shown_at: Instant,
    is_visible: bool,
    studies: JoinSet<(u64, Result<Answer, Denied>)>,
}

pub async fn run<C: Chat>(site: Arc<Site<C>>, socket: WebSocket, unknown: OwnedSemaphorePermit) {
    let mut socket = Socket::new(socket);
    let mut unknown = Some(unknown);
    let session = async {
        let pass = sign_in::sign_in(&site.links, &mut socket).await?;
        let _place = site.admission.admit(&pass)?;
        unknown = None;
        Session::open(&site, &mut socket, pass).await?.serve().await
    };
    if let Err(why) = session.await {
        socket.close(why).await;
    }
}

impl<'a, C: Chat> Session<'a, C> {
    async fn open(
        site: &'a Arc<Site<C>>,
        socket: &'a mut Socket,
        pass: Pass,
    ) -> Result<Self, Close> {
        let followed = match pass.grant.subject {
            Subject::Match(key) => {
                let game = FollowedMatch::open(site, key, pass.grant.player).await?;
                Followed::Match(Box::new(game))
            }
            Subject::Tournament(id) => Followed::Tournament { id, page: 0 },
            Subject::Puzzles => {
                let (player, server) = (pass.grant.player, pass.grant.place.server);
                match FollowedPuzzle::open(site, Solver { player, server }).await {
                    Ok(puzzle) => Followed::Puzzle(Box::new(puzzle)),
                    Err(Denied::Refused(reason)) => return Err(Close::Final(reason)),
                    Err(Denied::Failed(error)) => return Err(error.into()),
                }
            }
            Subject::Record(ref record) | Subject::Shared(ref record) => {
                Followed::Record(record.to_string())
            }
        };
        Ok(Self {
            site,
            socket,
            pass,
            followed,
            shown: None,
            shown_at: Instant::now(),
            is_visible: false,
            studies: JoinSet::new(),
        })
    }

    async fn serve(mut self) -> Result<(), Close> {
        let mut keepalive_at = Instant::now() + KEEPALIVE;
        self.show().await?;
        loop {
            tokio::select! {
                biased;
                () = self.pass.ended() => return Err(Close::Final(message!("web-link-ended"))),
                () = self.site.closing.cancelled() => {
                    return Err(Close::Retry(message!("web-restarting")));
                }
                () = self.followed.changed(self.shown_at) => self.show().await?,
                Some(Ok((id, outcome))) = self.studies.join_next() => self.answer(id, outcome).await?,
                () = sleep_until(keepalive_at) => {
                    keepalive_at = Instant::now() + KEEPALIVE;
                    self.keep_alive().await?;
                }
                incoming = self.socket.receive() => self.handle(incoming?).await?,
            }
        }
    }

    async fn keep_alive(&mut self) -> Result<(), Close> {
        if self.socket.heard_at.elapsed() > LONGEST_SILENCE {
            return Err(Close::Lost);
        }
        self.socket.ping().await?;
        // A tab that was left open out of sight does not keep its link alive.
        if self.is_visible {
            self.site.links.renew(&mut self.pass).await?;
        } else if self.pass.has_lapsed(self.site.clock.now()) {
            return Err(Close::Final(message!("web-link-unknown")));
        }
        if let Followed::Match(game) = &mut self.followed {
            game.read_again(self.site).await?;
        }
        self.show().await
    }

    /// Sends the screen if it has changed, so that its timing gives away no rival's premove.
    async fn show(&mut self) -> Result<(), Close> {
        let site = self.site;
        let screen = match &mut self.followed {
            Followed::Match(game) => Screen::Match(Box::new(game.screen(site).await?)),
            Followed::Tournament { id, page } => {
                Screen::Tournament(site.tournament_pages.get(site, *id, *page).await?)
            }
            Followed::Puzzle(puzzle) => Screen::Puzzle(Box::new(puzzle.screen())),
            Followed::Record(record) => Screen::Study {
                record: record.clone(),
                may_share: !matches!(self.pass.grant.subject, Subject::Shared(_)),
            },
        };
        self.shown_at = Instant::now();
        if self.shown.as_ref() != Some(&screen) {
            let (now, screen) = (site.clock.now(), self.shown.insert(screen));
            self.socket.send(&Outgoing::Screen { now, screen }).await?;
        }
        // A page that may be asleep shows nothing to anyone, so then the chat's board starts the clock.
        if let Followed::Match(game) = &self.followed
            && self.is_visible
            && self.socket.heard_at.elapsed() < ATTENTION
        {
            game.start_clock(site).await?;
        }
        Ok(())
    }

    async fn handle(&mut self, incoming: Incoming) -> Result<(), Close> {
        let (id, request) = match incoming {
            Incoming::Ask { id, request } => (id, request),
            Incoming::Ping { is_visible } => {
                self.is_visible = is_visible;
                let now = self.site.clock.now();
                self.socket.send(&Outgoing::Pong { now }).await?;
                // An outage moves a deadline with no commit.
                return match &self.followed {
                    Followed::Match(game) if game.needs_another_look(self.site) => {
                        self.show().await
                    }
                    _ => Ok(()),
                };
            }
        };
        let (site, request_id) = (self.site, self.pass.request_id(id));
        let outcome = match (request, &mut self.followed) {
            (PageRequest::Act { turn, action }, Followed::Match(game)) => {
                game.act(site, request_id, turn, action).await
            }
            (PageRequest::Rematch, Followed::Match(game)) => {
                game.rematch(site, request_id, &self.pass.grant).await
            }
            (PageRequest::Puzzle { at, action }, Followed::Puzzle(puzzle)) => {
                puzzle.act(site, &at, action).await
            }
            (PageRequest::Boards { page: wanted }, Followed::Tournament { page, .. }) => {
                *page = wanted;
                Ok(Answer::Done)
            }
            (PageRequest::Study { .. }, Followed::Match(game)) if !game.is_over() => {
                Err(message!("web-after-the-end").into())
            }
            (PageRequest::Study { .. }, _) if self.studies.len() >= MAX_STUDIES => {
                Err(message!("limit-at-once").into())
            }
            (PageRequest::Study { record, wanted }, _) => {
                let (site, asker) = (Arc::clone(site), Asker::of(&self.pass, request_id));
                let study = async move { (id, study::answer(&site, asker, &record, wanted).await) };
                self.studies.spawn(Language::current().scope(study));
                return Ok(());
            }
            _ => Err(message!("web-not-now").into()),
        };
        // First, so that a page never hears that its move was played before it has the board.
        self.show().await?;
        self.answer(id, outcome).await
    }

    async fn answer(&mut self, id: u64, outcome: Result<Answer, Denied>) -> Result<(), Close> {
        let message = match outcome {
            Ok(answer) => Outgoing::Answer { id, answer },
            Err(Denied::Refused(reason)) => {
                let text = plain(&reason);
                Outgoing::Refused { id, text }
            }
            Err(Denied::Failed(error)) => return Err(error.into()),
        };
        self.socket.send(&message).await
    }
}

impl<C: Chat> Followed<C> {
    /// Completes when the screen may be out of date.
    async fn changed(&mut self, shown_at: Instant) {
        match self {
            Self::Match(game) => game.changed(shown_at).await,
            Self::Tournament { .. } => sleep_until(shown_at + SECOND).await,
            Self::Record(_) | Self::Puzzle(_) => pending().await,
        }
    }
}

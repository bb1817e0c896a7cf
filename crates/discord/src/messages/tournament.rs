//! The messages and threads that show a tournament: which exist, and which are yet to be made.

use std::time::Duration;

use hexroutes_matches::PAUSE_LIMIT;
use hexroutes_matches::PauseCause;
use hexroutes_matches::ids::ChannelId;
use hexroutes_matches::time::{MINUTE, Timestamp};
use hexroutes_matches::tournament::{self, Command, Event, Finish, GameId, Tournament};
use hexroutes_service::tournaments::TournamentView;
use hexroutes_service::{Place, View};
use serde::{Deserialize, Serialize};

use super::{Audience, MessageVersion, Messages, Occasion, Posted, Slot};

/// The least time between two edits of the standings, so that a rush of results shares one.
const EDIT_SPACING: Duration = Duration::from_secs(2);
const FIRST_RETRY: Duration = Duration::from_millis(250);
/// Refused requests count towards a ban, so they are repeated slowly.
const RETRY_AFTER_REFUSAL: Duration = MINUTE;

/// It is stored as JSON, so a field added later needs a serde default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TournamentMessages {
    /// The sign-up, which becomes the standings.
    pub standings: Slot,
    shown_at: Timestamp,
    announcements: Vec<Announcement>,
    announced: u32,
    /// Threads that no game has taken yet. A channel opens them slowly, so for a fast tournament
    /// they are opened a round ahead.
    threads: Vec<SpareThread>,
    pub message_retry: Retry,
    pub thread_retry: Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    pub number: u32,
    pub event: Event,
    pub raised_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpareThread {
    pub channel: ChannelId,
    /// The game whose players it is named for.
    pub game: Option<GameId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retry {
    failures: u32,
    at: Timestamp,
    /// Why Discord refuses, and since when.
    pub refusal: Option<(PauseCause, Timestamp)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Standings,
    Announce(Announcement),
    /// For a game that waits, or for the next round.
    OpenThread(Option<GameId>),
    CloseThread(ChannelId),
}

#[derive(Clone, Copy, Debug)]
pub enum Report {
    StandingsDelivered(Posted, MessageVersion),
    StandingsDeleted,
    /// The tournament is over, and its message is out of reach.
    StandingsLost,
    /// It has gone out, or never will.
    Announced(Announcement),
    ThreadOpened(SpareThread),
    ThreadClosed(ChannelId),
    /// Discord failed in a way that may pass.
    Failed(Job),
    Refused(Job, PauseCause),
}

impl TournamentMessages {
    /// The most pressing job that has fallen due.
    pub fn job(&self, tournament: &Tournament, now: Timestamp) -> Option<Job> {
        let (job, _) = self.jobs(tournament).find(|&(_, due_at)| due_at <= now)?;
        Some(job)
    }

    fn jobs(&self, tournament: &Tournament) -> impl Iterator<Item = (Job, Timestamp)> {
        let (posts_at, edits_at) = (self.message_retry.at, self.shown_at + EDIT_SPACING);
        [
            (self.standings.is_pending()).then_some((Job::Standings, edits_at.max(posts_at))),
            (self.announcements.first()).map(|&next| (Job::Announce(next), posts_at)),
            self.thread_job(tournament)
                .map(|job| (job, self.thread_retry.at)),
        ]
        .into_iter()
        .flatten()
    }

    fn thread_job(&self, tournament: &Tournament) -> Option<Job> {
        if tournament.ended_at().is_some() {
            return Some(Job::CloseThread(self.threads.first()?.channel));
        }
        let has_own = |game| self.threads.iter().any(|thread| thread.game == Some(game));
        let without: Vec<GameId> = tournament
            .waiting_games()
            .filter(|&game| !has_own(game))
            .collect();
        match without.get(self.unnamed_threads()) {
            Some(&game) => Some(Job::OpenThread(Some(game))),
            None if self.lacks_threads_ahead(tournament) => Some(Job::OpenThread(None)),
            None => None,
        }
    }

    fn unnamed_threads(&self) -> usize {
        self.threads
            .iter()
            .filter(|thread| thread.game.is_none())
            .count()
    }

    fn lacks_threads_ahead(&self, tournament: &Tournament) -> bool {
        tournament.plan().is_fast() && self.unnamed_threads() < tournament.games_ahead()
    }

    fn thread_for(&self, game: GameId) -> Option<usize> {
        let named = |wanted| self.threads.iter().position(|thread| thread.game == wanted);
        named(Some(game)).or_else(|| named(None))
    }

    fn retry_of(&mut self, job: Job) -> &mut Retry {
        match job {
            Job::Standings | Job::Announce(_) => &mut self.message_retry,
            Job::OpenThread(_) | Job::CloseThread(_) => &mut self.thread_retry,
        }
    }

    /// Permissions may be given back, so the tournament waits as long as a paused match would.
    fn record_refusal(&mut self, job: Job, cause: PauseCause, now: Timestamp) -> Option<Command> {
        let was_never_shown = job == Job::Standings && self.standings.posted.is_none();
        let retry = self.retry_of(job);
        let earlier = retry.refusal;
        let since = earlier.map_or(now, |(_, since)| since);
        (retry.refusal, retry.at) = (Some((cause, since)), now + RETRY_AFTER_REFUSAL);
        if earlier.is_none() {
            // The standings say what holds the games up.
            self.standings.request_edit(now);
        }
        let is_hopeless =
            cause == PauseCause::ChannelGone || was_never_shown || since + PAUSE_LIMIT <= now;
        is_hopeless.then_some(Command::LoseChannel)
    }
}

impl TournamentView for TournamentMessages {
    type Report = Report;
    type Game = Messages;

    fn new(now: Timestamp) -> Self {
        let mut messages = Self::default();
        messages.standings.request_post(now);
        messages
    }

    fn follow(&mut self, tournament: &Tournament, events: &[Event], now: Timestamp) {
        self.standings.request_edit(now);
        for &event in events {
            // A cancellation has an announcement of its own, which names the organiser.
            if event != Event::Ended(Finish::Cancelled) {
                self.announced += 1;
                self.announcements.push(Announcement {
                    number: self.announced,
                    event,
                    raised_at: now,
                });
            }
        }
        let is_check_in = matches!(tournament.stage(), tournament::Stage::CheckIn { .. });
        (self.announcements).retain(|next| is_check_in || next.event != Event::CheckInOpened);
        for thread in &mut self.threads {
            (thread.game).take_if(|&mut own| tournament.waiting_games().all(|game| game != own));
        }
        if tournament.finish() == Some(Finish::ChannelUnavailable) {
            self.standings.give_up();
            self.announcements.clear();
            self.threads.clear();
        }
    }

    fn record(&mut self, report: &Report, now: Timestamp) -> Option<Command> {
        match *report {
            Report::StandingsDelivered(posted, version) => {
                (self.message_retry, self.shown_at) = (Retry::default(), now);
                self.standings.record_delivery(posted, version);
            }
            Report::StandingsDeleted => self.standings.request_post(now),
            Report::StandingsLost => self.standings.give_up(),
            Report::Announced(announcement) => {
                self.message_retry = Retry::default();
                self.announcements.retain(|&other| other != announcement);
                if announcement.event == Event::CheckInOpened {
                    return Some(Command::ProlongCheckIn(now));
                }
            }
            Report::ThreadOpened(thread) => {
                if std::mem::take(&mut self.thread_retry).refusal.is_some() {
                    self.standings.request_edit(now);
                }
                self.threads.push(thread);
            }
            Report::ThreadClosed(channel) => {
                self.threads.retain(|thread| thread.channel != channel)
            }
            Report::Failed(job) => {
                let retry = self.retry_of(job);
                retry.at = now + (FIRST_RETRY * 2_u32.pow(retry.failures.min(8))).min(MINUTE);
                retry.failures += 1;
            }
            Report::Refused(job, cause) => return self.record_refusal(job, cause, now),
        }
        None
    }

    fn due_at(&self, tournament: &Tournament) -> Option<Timestamp> {
        self.jobs(tournament).map(|(_, due_at)| due_at).min()
    }

    fn holds_up(&self, job: tournament::Job, tournament: &Tournament) -> bool {
        match job {
            tournament::Job::Begin => {
                (self.announcements.iter()).any(|next| next.event == Event::CheckInOpened)
            }
            // The next sign-up belongs under this edition's podium.
            tournament::Job::MakeNextEdition => !self.announcements.is_empty(),
            tournament::Job::Pair => self.lacks_threads_ahead(tournament),
            tournament::Job::StartGames => {
                (tournament.waiting_games()).all(|game| self.thread_for(game).is_none())
            }
            _ => false,
        }
    }

    fn take_view(
        &mut self,
        game: GameId,
        tournament: &Tournament,
        home: Place,
    ) -> Option<View<Messages>> {
        let thread = self.threads.remove(self.thread_for(game)?);
        let plan = tournament.plan();
        let messages = Messages {
            audience: Audience::ThreadOf(home.channel),
            occasion: Some(Occasion {
                name: plan.name.clone(),
                round: (!plan.is_side_by_side()).then_some(game.round + 1),
            }),
            language: plan.language.clone(),
            needs_thread_name: thread.game.is_none(),
            ..Messages::default()
        };
        let channel = thread.channel;
        Some(View::new(Place { channel, ..home }, messages))
    }
}

//! The messages that show a match in one channel: which exist, and which are yet to be sent.
//!
//! This is the state of a view, which the service stores with the match. It is a pure value, and
//! `delivery` does the sending.

mod alerts;
mod follow;
mod jobs;
mod questions;
mod relocation;
mod report;
mod slot;
pub mod tournament;

use std::ops::Not;

use hexroutes_matches::ids::{ChannelId, MessageId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Command, Event, Match, PauseCause, Seat, Terms};
use hexroutes_service::{Place, ViewState};
use hexroutes_words::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use alerts::QueuedAlert;
pub use alerts::{Alert, Topic};
pub use jobs::Job;
pub use questions::{Settlement, TakebackOutcome, TakebackRequest};
pub use relocation::Relocation;
pub use report::{Receipt, Report};
pub use slot::{MessageVersion, Posted, Slot};

/// It is stored as JSON, so a field added later needs a serde default. The aliases are the names
/// of the first stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Messages {
    pub audience: Audience,
    /// The locale code of its public messages, as it was when the match was made.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    language: String,
    /// Between strangers, whose view this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    /// Its thread was opened before the players were known.
    #[serde(default, skip_serializing_if = "Not::not")]
    needs_thread_name: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    relocation: Option<Relocation>,
    /// The relocation has failed, and waits for a player to resume the match.
    #[serde(default, skip_serializing_if = "Not::not")]
    is_stuck: bool,
    /// Where a stranger can still be warned, until a board has reached their DM.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former_channel: Option<ChannelId>,
    pub invitation: Slot,
    pub board: Slot,
    /// The first version of the board whose delivery starts the clock.
    #[serde(default)]
    awaited_version: MessageVersion,
    /// The first step that the board tells of.
    pub narrate_from: usize,
    pub news: Vec<News>,
    #[serde(alias = "owes_thread")]
    pub needs_thread: bool,
    #[serde(alias = "owes_ping")]
    needs_ping: bool,
    /// Who last moved by hand, until a board shows it. Premoves and sailing home may follow.
    #[serde(default)]
    unshown_mover: Option<Seat>,
    #[serde(alias = "owes_warning")]
    needs_warning: bool,
    #[serde(alias = "owes_followers")]
    needs_followers_told: bool,
    /// Quiet hours put off telling some followers.
    #[serde(default)]
    followers_due_at: Timestamp,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    alerts: Vec<QueuedAlert>,
    /// A pause is announced once, however many attempts to resume it fail.
    #[serde(default)]
    has_announced_pause: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    takebacks: Vec<TakebackRequest>,
    #[serde(default)]
    shows_ready_check: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    to_settle: Vec<(Posted, Settlement)>,
    /// The channel bars files, so boards go as text.
    pub text_only: bool,
    /// When to try a picture again all the same.
    #[serde(default)]
    pub picture_retry_at: Timestamp,
    /// Why Discord last refused a message.
    #[serde(default)]
    pub refusal: Option<PauseCause>,
    failures: u32,
    retry_at: Timestamp,
}

/// The tournament that a match is a game of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occasion {
    pub name: String,
    /// From 1. A league that is played side by side has none.
    pub round: Option<usize>,
}

/// What decides who can see the channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    #[default]
    Channel,
    ThreadOf(ChannelId),
    /// A DM or a private thread.
    Private,
}

/// Something for the board to say that the record does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Outage,
    Excused,
    Resumed,
    Swapped(Seat),
    TookBack(Seat),
    /// This seat's turn went with the one that was taken back.
    ReplyUndone(Seat),
    PremoveDropped(Seat),
    WayHomeBroken(Seat),
}

/// How a match's board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardStyle {
    /// One message is edited in place, with the pad on it and no pings.
    Live,
    /// Each turn has a new message, which pings the mover.
    PerTurn,
}

impl BoardStyle {
    pub fn of(game: &Match) -> Self {
        if game.pace().is_live() {
            Self::Live
        } else {
            Self::PerTurn
        }
    }

    pub fn is_live(self) -> bool {
        self == Self::Live
    }
}

impl Messages {
    /// The view of a match that is about to be made.
    pub fn new(audience: Audience, terms: Terms, language: Language, now: Timestamp) -> Self {
        let is_solo = terms.computer_level.is_some();
        let mut messages = Self {
            audience,
            language: language.code().to_owned(),
            needs_thread: is_solo && terms.thread,
            ..Self::default()
        };
        // A thread hangs from the invitation, so the computer's game needs one only for that.
        if !is_solo || terms.thread {
            messages.invitation.request_post(now);
        }
        messages
    }

    /// Whether this view is the one to tell a seat's player things.
    fn concerns(&self, seat: Seat) -> bool {
        self.seat.is_none_or(|own| own == seat)
    }

    /// What becomes of a stranger's board bears on the clock only when that is their own.
    fn is_awaited(&self, game: &Match) -> bool {
        self.seat.is_none_or(|own| game.waits_for(own))
    }

    pub fn language(&self) -> Language {
        Language::of(&self.language)
    }

    pub fn is_in_thread_of(&self, channel: ChannelId) -> bool {
        self.audience == Audience::ThreadOf(channel)
    }

    pub const fn has_failed(&self) -> bool {
        self.failures > 0
    }

    pub const fn keeps_failing(&self) -> bool {
        self.failures >= 2
    }

    fn stop_backing_off(&mut self) {
        (self.failures, self.retry_at) = (0, Timestamp::AT_ONCE);
    }

    /// Whether a later board has taken the place of this message, so that its buttons are for a
    /// turn that is over. The invitation's last as long as the match.
    pub fn has_replaced(&self, message: MessageId, game: &Match) -> bool {
        match self.invitation.posted {
            Some(invitation) if invitation.message == message => game.ending().is_some(),
            _ => (self.board.posted).is_some_and(|board| message.0 < board.message.0),
        }
    }

    /// Drops what could only be posted in the match's own channel.
    fn give_up_on_channel(&mut self) {
        self.board.give_up();
        (self.relocation, self.needs_thread_name) = (None, false);
        self.takebacks.clear();
    }

    fn give_up(&mut self) {
        self.give_up_on_channel();
        self.invitation.give_up();
        self.needs_followers_told = false;
        self.alerts.clear();
        self.to_settle.clear();
    }
}

impl ViewState for Messages {
    type Report = Report;

    fn from_json(json: &str) -> serde_json::Result<Self> {
        let mut fields: Map<String, Value> = serde_json::from_str(json)?;
        // The first format kept most of the fields one level down.
        if let Some(Value::Object(nested)) = fields.remove("outbound") {
            fields.extend(nested);
        }
        serde_json::from_value(Value::Object(fields))
    }

    fn follow(&mut self, game: &Match, events: &[Event], now: Timestamp) {
        self.start_narration(game, events);
        for &event in events {
            self.follow_event(game, event, now);
        }
        if game.takeback_asked_by().is_none() {
            self.close_takeback(TakebackOutcome::Lapsed);
        }
        self.drop_outdated_alerts(game);
    }

    fn record(
        &mut self,
        report: &Report,
        place: &mut Place,
        game: &Match,
        now: Timestamp,
    ) -> Option<Command> {
        let command = self.record_report(report, place, game, now)?;
        let is_for_clock = matches!(
            command,
            Command::Shown(..) | Command::MaybeShown(..) | Command::Hidden | Command::FoundHidden
        );
        (!is_for_clock || self.is_awaited(game)).then_some(command)
    }

    fn due_at(&self, game: &Match) -> Option<Timestamp> {
        self.jobs(game).map(|(_, due_at)| due_at).min()
    }

    fn retry_at(&self) -> Timestamp {
        self.retry_at
    }

    fn is_placed(&self) -> bool {
        !self.needs_thread && self.relocation != Some(Relocation::Dm)
    }

    fn is_behind(&self) -> bool {
        self.board.is_pending()
    }
}

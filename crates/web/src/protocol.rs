//! What a page and the server say to each other. `assets/web/types.d.ts` has the page's side.

use hexroutes_matches::Turn;
use hexroutes_matches::time::Timestamp;
use hexroutes_service::store::StoreError;
use hexroutes_words::Message;
use serde::{Deserialize, Serialize};

use crate::views::game::MatchScreen;
use crate::views::puzzle::PuzzleScreen;
use crate::views::study::{Advice, Line, StudyPosition};
use crate::views::tournament::TournamentScreen;

#[derive(Deserialize)]
#[serde(
    tag = "type",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Incoming {
    Ping {
        is_visible: bool,
    },
    /// A page that gets no answer sends the same `id` again.
    Ask {
        id: u64,
        request: PageRequest,
    },
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PageRequest {
    Act {
        turn: Turn,
        action: PageAction,
    },
    Rematch,
    Puzzle {
        at: String,
        action: PuzzleAction,
    },
    /// Turns a tournament's live boards to this page.
    Boards {
        page: usize,
    },
    Study {
        record: String,
        wanted: Wanted,
    },
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PageAction {
    Move { cells: Vec<String> },
    Premove { cells: Vec<String> },
    Press { button: Button },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Button {
    Ready,
    Withdraw,
    Swap,
    SailHome,
    ClaimWin,
    CancelPremove,
    AllowTakeback,
    RefuseTakeback,
    Resign,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PuzzleAction {
    Move { cells: Vec<String> },
    Hint,
    Solution,
    TryAgain,
    Next,
}

/// What is wanted of a record.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Wanted {
    Line,
    Position,
    Advice,
    Link,
    Post,
}

#[derive(Serialize)]
#[serde(
    tag = "type",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Outgoing<'a> {
    Pong { now: Timestamp },
    Screen { now: Timestamp, screen: &'a Screen },
    Answer { id: u64, answer: Answer },
    Refused { id: u64, text: String },
    Closed { text: String, is_final: bool },
}

/// All that a page shows of its link's subject. Each replaces the one before.
#[derive(Clone, PartialEq, Serialize)]
#[serde(
    tag = "type",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Screen {
    Match(Box<MatchScreen>),
    Tournament(TournamentScreen),
    Puzzle(Box<PuzzleScreen>),
    Study { record: String, may_share: bool },
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Done,
    /// The secret of a link that takes the place of the page's own.
    Link {
        secret: String,
    },
    Shared {
        url: String,
    },
    Line(Line),
    Position(Box<StudyPosition>),
    Advice(Advice),
}

/// Why a request was not granted.
pub enum Denied {
    Refused(Message),
    Failed(StoreError),
}

impl From<Message> for Denied {
    fn from(reason: Message) -> Self {
        Self::Refused(reason)
    }
}

impl From<StoreError> for Denied {
    fn from(error: StoreError) -> Self {
        Self::Failed(error)
    }
}

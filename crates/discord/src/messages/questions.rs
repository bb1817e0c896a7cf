//! Messages that ask players something, and are rewritten without their buttons once it is settled.

use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Match, Seat};
use serde::{Deserialize, Serialize};

use super::{BoardStyle, Messages, Posted, Topic};

/// What a settled message says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Settlement {
    BothReady,
    /// A later board took the ready check's place, with play not under way.
    ReadyCheckReplaced,
    /// The request of this seat.
    Takeback(Seat, TakebackOutcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TakebackOutcome {
    Allowed { undid_reply: bool },
    Refused,
    Lapsed,
}

/// It can be answered before Discord has confirmed its message, so it is kept until both are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakebackRequest {
    /// Tells a match's requests apart.
    pub number: u32,
    pub asked_by: Seat,
    pub asked_at: Timestamp,
    pub outcome: Option<TakebackOutcome>,
    posted: Option<Posted>,
}

impl Messages {
    pub fn unposted_takeback(&self) -> Option<TakebackRequest> {
        let mut requests = self.takebacks.iter().copied();
        requests.find(|request| request.posted.is_none())
    }

    pub(super) fn open_takeback(&mut self, game: &Match, asked_by: Seat, now: Timestamp) {
        let asked = Seat::BOTH.map(|seat| u32::from(game.seat(seat).takebacks_asked));
        self.takebacks.push(TakebackRequest {
            number: asked.iter().sum(),
            asked_by,
            asked_at: now,
            outcome: None,
            posted: None,
        });
        self.raise(game, asked_by.rival(), Topic::Takeback, now);
    }

    /// Gives the open request, if there is one, its outcome.
    pub(super) fn close_takeback(&mut self, outcome: TakebackOutcome) {
        for request in &mut self.takebacks {
            request.outcome.get_or_insert(outcome);
        }
        self.settle_takebacks();
    }

    pub(super) fn record_takeback(&mut self, number: u32, posted: Posted) {
        for request in &mut self.takebacks {
            if request.number == number {
                request.posted = Some(posted);
            }
        }
        self.settle_takebacks();
    }

    fn settle_takebacks(&mut self) {
        for request in std::mem::take(&mut self.takebacks) {
            match (request.posted, request.outcome) {
                (Some(posted), Some(outcome)) => {
                    let settlement = Settlement::Takeback(request.asked_by, outcome);
                    self.to_settle.push((posted, settlement));
                }
                _ => self.takebacks.push(request),
            }
        }
    }

    /// Settles the last board if it was a ready check and `new` is another message. A live board
    /// needs none of this, since it is edited or deleted.
    pub(super) fn settle_ready_check(&mut self, game: &Match, new: Posted) {
        if let Some(old) = self.board.posted
            && old != new
            && self.shows_ready_check
            && !BoardStyle::of(game).is_live()
        {
            let settlement = if game.is_playing() {
                Settlement::BothReady
            } else {
                Settlement::ReadyCheckReplaced
            };
            self.to_settle.push((old, settlement));
        }
    }
}

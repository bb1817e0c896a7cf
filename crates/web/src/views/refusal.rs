//! Why a request from a page was turned down.

use hexroutes_matches::time::SECOND;
use hexroutes_matches::{Match, Refusal, Seat};
use hexroutes_service::quota::OverQuota;
use hexroutes_words::{Message, illegal, message};

/// A page offers only what can be done, so most refusals mean that the match has just moved on.
pub fn explain(refusal: Refusal, game: &Match, seat: Seat) -> Message {
    match refusal {
        Refusal::MoveError(error) => illegal::explain(&game.position_facing(seat), error),
        Refusal::SentLate => message!("refusal-sent-late"),
        Refusal::Stale | Refusal::NotYourTurn | Refusal::SentEarly | Refusal::PremoveOnOwnTurn => {
            message!("web-stale")
        }
        Refusal::Over | Refusal::NoSuchMatch => message!("refusal-over"),
        Refusal::NotStarted => message!("web-not-begun"),
        Refusal::Paused(_) => message!("web-paused"),
        Refusal::AlreadyReady => message!("refusal-already-ready"),
        Refusal::NoSwap => message!("refusal-no-swap"),
        Refusal::NoWayHome => message!("refusal-no-way-home"),
        Refusal::NothingToClaim => message!("refusal-nothing-to-claim"),
        _ => message!("web-not-now"),
    }
}

pub fn over_quota(reason: OverQuota) -> Message {
    match reason {
        OverQuota::TooManyAtOnce => message!("limit-at-once"),
        OverQuota::TooOften { retry_after } => {
            message!(
                "limit-too-often",
                seconds = (retry_after + SECOND).as_secs()
            )
        }
    }
}

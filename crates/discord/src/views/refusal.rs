//! Why a request was turned down, and what to do next.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::{PauseCause, Refusal, Seat, Stage};
use hexroutes_service::MAX_OPEN_MATCHES;
use hexroutes_words::{Message, message, names};
use serenity::all::Permissions;

use super::{ending, markup, move_error, players};
use crate::messages::Audience;
use crate::messages::BoardStyle;
use crate::{MatchView, permissions};

pub const NOT_YOUR_MATCH: Message = message!("refusal-not-your-match");
pub const NOT_THE_CHALLENGER: Message = message!("refusal-not-the-challenger");
pub const NOT_THE_ONE_BEHIND: Message = message!("refusal-not-the-one-behind");
pub const HINTS_ARE_FOR_COMPUTER_GAMES: Message = message!("refusal-hint");
pub const NO_OPEN_MATCH: Message = message!("refusal-no-open-match");
pub const RIVAL_CANNOT_SEE: Message = message!("refusal-rival-cannot-see");

pub fn no_match_here(nearby: Option<&MatchView>) -> Message {
    let Some(game) = nearby else {
        return message!("refusal-no-match-here");
    };
    match (game.pause_cause(), game.live_channel()) {
        (Some(cause), _) => message!("refusal-own-match-paused", cause = pause_cause(game, cause)),
        (None, Some(channel)) => {
            message!(
                "refusal-match-elsewhere",
                channel = markup::channel(channel)
            )
        }
        (None, None) => not_started(game),
    }
}

pub fn explain(refusal: Refusal, game: Option<&MatchView>, player: PlayerId) -> String {
    match game {
        Some(game) => explain_in(game, refusal, player).into(),
        None => explain_without_match(refusal).into(),
    }
}

fn explain_without_match(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Unwanted(player) => {
            message!("challenge-unwanted", player = markup::mention(player))
        }
        Refusal::TooOften(until) => {
            message!("challenge-too-often", countdown = markup::countdown(until))
        }
        Refusal::JustDeclined(player, until) => {
            let (player, countdown) = (markup::mention(player), markup::countdown(until));
            message!("challenge-just-declined", player, countdown)
        }
        Refusal::WithdrawnTooOften(player, until) => {
            let (player, countdown) = (markup::mention(player), markup::countdown(until));
            message!("challenge-withdrawn-too-often", player, countdown)
        }
        Refusal::TooManyMatches => message!("challenge-too-many", count = MAX_OPEN_MATCHES),
        _ => message!("refusal-gone"),
    }
}

fn explain_in(game: &MatchView, refusal: Refusal, player: PlayerId) -> Message {
    let (own_seat, link) = (game.seat_of(player), markup::link(game));
    match refusal {
        Refusal::Unwanted(_)
        | Refusal::TooOften(_)
        | Refusal::JustDeclined(..)
        | Refusal::WithdrawnTooOften(..)
        | Refusal::TooManyMatches => explain_without_match(refusal),
        Refusal::AlreadyOffered if own_seat == Some(Seat::Challenger) => {
            let player = players::name(game, Seat::Opponent);
            message!("challenge-already-offered", player, link)
        }
        Refusal::AlreadyOffered => {
            let player = players::name(game, Seat::Challenger);
            message!("challenge-already-received", player, link)
        }
        Refusal::NoSuchMatch | Refusal::Over => match game.ending() {
            Some(end) => message!("refusal-over").followed_by(ending::result(game, end)),
            None => message!("refusal-over"),
        },
        Refusal::Repeated => message!("refusal-repeated"),
        Refusal::NotAPlayer => message!("refusal-not-a-player", players = players::both(game)),
        Refusal::NotInvited if game.player(Seat::Opponent).is_none() => NOT_THE_CHALLENGER,
        Refusal::NotInvited => {
            let player = players::name(game, Seat::Opponent);
            message!("refusal-not-invited", player)
        }
        Refusal::OwnChallenge => message!("refusal-own-challenge"),
        Refusal::AlreadyAccepted => message!("refusal-already-accepted"),
        Refusal::NotTheChallenger => {
            let player = players::name(game, Seat::Challenger);
            message!("refusal-not-yours-to-deal", player)
        }
        Refusal::AlreadyDealt => message!("refusal-already-dealt"),
        Refusal::TermsChanged => message!("refusal-terms-changed"),
        Refusal::ChannelBusy => message!("refusal-channel-busy"),
        Refusal::RematchOffered => message!("refusal-rematch-begun", link),
        Refusal::NotStarted => not_started(game),
        Refusal::AlreadyReady => message!("refusal-already-ready"),
        Refusal::Paused(cause) => paused(game, cause),
        Refusal::NotPaused => message!("refusal-not-paused", link),
        Refusal::NotYourTurn => not_your_turn(game, own_seat),
        Refusal::Stale => message!("refusal-stale", link),
        Refusal::SentEarly => message!("refusal-sent-early"),
        Refusal::SentLate => message!("refusal-sent-late"),
        Refusal::BoardNotUp => message!("refusal-board-not-up"),
        Refusal::MoveError(error) => {
            move_error::explain(game, own_seat.unwrap_or(game.seat_to_move()), error)
        }
        Refusal::PremoveOnOwnTurn => message!("refusal-premove-on-own-turn"),
        Refusal::NoPremove => message!("refusal-no-premove"),
        Refusal::NoSwap => message!("refusal-no-swap"),
        Refusal::NoWayHome => message!("refusal-no-way-home"),
        Refusal::NothingToClaim => message!("refusal-nothing-to-claim"),
        Refusal::RatedTakeback => message!("refusal-rated-takeback"),
        Refusal::NoTakebacks => message!("refusal-no-takebacks"),
        Refusal::NothingToTakeBack if game.is_dealt() => message!("refusal-deal-stays"),
        Refusal::NothingToTakeBack => message!("refusal-nothing-to-take-back"),
        Refusal::TakebackOfChance => message!("refusal-takeback-of-chance"),
        Refusal::TooManyTakebacks => message!("refusal-too-many-takebacks"),
        Refusal::TakebackPending => message!("refusal-takeback-pending"),
        Refusal::OwnTakeback => message!("refusal-own-takeback"),
    }
}

fn not_your_turn(game: &MatchView, own_seat: Option<Seat>) -> Message {
    let player = players::name(game, game.seat_to_move());
    if own_seat.is_some_and(|seat| game.seat(seat).voids_in_a_row > 0) {
        message!("refusal-turn-was-void", player)
    } else if BoardStyle::of(game).is_live() {
        message!("refusal-not-your-turn", player)
    } else {
        message!("refusal-not-your-turn-premove", player)
    }
}

pub fn not_started(game: &MatchView) -> Message {
    match game.stage() {
        Stage::ReadyCheck(_) => message!("refusal-not-ready", link = markup::link(game)),
        Stage::Invited => message!("refusal-not-accepted", link = markup::link(game)),
        _ => message!("refusal-thread-pending"),
    }
}

pub fn paused(game: &MatchView, cause: PauseCause) -> Message {
    let (cause, time) = (
        pause_cause(game, cause),
        names::duration(game.pause_limit()),
    );
    match game.unreachable_seat() {
        Some(seat) if game.is_stranger(seat) => message!("refusal-paused-for-rival", cause, time),
        _ => message!("refusal-paused", cause, time),
    }
}

pub fn pause_cause(game: &MatchView, cause: PauseCause) -> Message {
    let in_thread = matches!(
        game.view().audience,
        Audience::ThreadOf(_) | Audience::Private
    );
    let lacking = |missing| {
        message!(
            "pause-lacks-permissions",
            permissions = permissions::names(missing)
        )
    };
    match cause {
        _ if (game.unreachable_seat()).is_some_and(|seat| game.is_stranger(seat)) => {
            message!("pause-rival-unreachable")
        }
        PauseCause::ChannelGone => message!("pause-channel-gone"),
        PauseCause::ServerOutage => message!("pause-server-outage"),
        PauseCause::ThreadLocked => message!("pause-thread-locked"),
        _ if game.server().is_none() => message!("pause-dms-closed"),
        PauseCause::Rejected => message!("pause-rejected"),
        PauseCause::CannotView => lacking(Permissions::VIEW_CHANNEL),
        PauseCause::CannotPost => {
            lacking(permissions::to_post(in_thread) - Permissions::VIEW_CHANNEL)
        }
    }
}

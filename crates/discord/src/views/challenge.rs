//! The challenge message, and why a challenge may not be made.

use std::num::NonZeroU64;

use hexroutes_matches::ids::{ChannelId, PlayerId, creation_time};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Ending, Origin, Pace, PauseCause, Reason, Seat, Stage};
use hexroutes_words::{Message, list, message, names};
use serenity::all::ButtonStyle::{Secondary, Success};
use serenity::all::Permissions;

use super::{ending, markup, players, refusal, seek};
use crate::challenges::ChallengeOptions;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};
use crate::names::Names;
use crate::twins::Outreach;
use crate::{MatchView, permissions};

pub enum ChallengeError {
    Oneself,
    AnotherBot,
    LevelForPerson,
    PersonInDm,
    NotHere(Vec<ChannelId>),
    CannotPost(Permissions),
    /// The channel has a match, and the bot lacks these permissions for a thread, if any would do.
    Busy(Permissions),
    RivalGone,
    OwnRematchPending,
}

pub fn error_text(error: &ChallengeError) -> String {
    let message = match *error {
        ChallengeError::Oneself => message!("challenge-oneself"),
        ChallengeError::AnotherBot => message!("challenge-another-bot"),
        ChallengeError::LevelForPerson => message!("challenge-level-for-person"),
        ChallengeError::PersonInDm => message!("challenge-person-in-dm"),
        ChallengeError::NotHere(ref allowed) => {
            let channels = list::or(allowed.iter().copied().map(markup::channel));
            message!("challenge-not-here", channels)
        }
        ChallengeError::CannotPost(missing) => {
            let permissions = permissions::names(missing);
            message!("challenge-cannot-post", permissions)
        }
        ChallengeError::Busy(missing) if missing.is_empty() => message!("challenge-busy"),
        ChallengeError::Busy(missing) => {
            let permissions = permissions::names(missing);
            message!("challenge-busy-no-thread", permissions)
        }
        ChallengeError::RivalGone => message!("challenge-rival-gone"),
        ChallengeError::OwnRematchPending => message!("challenge-rematch-pending"),
    };
    message.into()
}

/// What the challenger should know about the match just made, if anything.
pub fn caveats(
    game: &MatchView,
    asked: &ChallengeOptions,
    lacks_for_files: Permissions,
    lacks_for_thread: Permissions,
) -> Vec<String> {
    let mut caveats = Vec::new();
    if !lacks_for_files.is_empty() {
        let permissions = permissions::names(lacks_for_files);
        caveats.push(message!("challenge-text-boards", permissions).into());
    }
    if !lacks_for_thread.is_empty() {
        let permissions = permissions::names(lacks_for_thread);
        caveats.push(message!("challenge-no-thread", permissions).into());
    }
    if game.terms().rated && game.terms().computer_level.is_some() {
        caveats.push(message!("challenge-computer-unrated").into());
    }
    if asked.rated == Some(true) && game.pace() == Pace::Unlimited {
        caveats.push(message!("challenge-no-clock-unrated").into());
    }
    if asked.swap == Some(true) && game.is_dealt() {
        caveats.push(message!("challenge-dealt-no-swap").into());
    }
    if asked.thread == Some(false) && game.terms().thread {
        caveats.push(message!("challenge-thread-required").into());
    }
    caveats
}

pub fn made(game: &MatchView) -> Message {
    if game.is_live() {
        message!("challenge-game-on")
    } else {
        message!("challenge-sent")
    }
}

/// Discord refused the first message of a challenge, or of a game against the computer.
pub fn not_posted(game: &MatchView) -> Message {
    let cause = game.view().refusal.unwrap_or(PauseCause::Rejected);
    if game.is_live() {
        refusal::paused(game, cause)
    } else if game.server().is_none() {
        message!("seek-dms-closed")
    } else {
        message!(
            "challenge-not-posted",
            cause = refusal::pause_cause(game, cause)
        )
    }
}

/// Such as `11 × 11 · 1 day a turn · rated`.
pub fn terms(game: &MatchView) -> String {
    let (setup, terms) = (game.record().setup(), game.terms());
    let mut labels = vec![
        message!("terms-size", size = setup.size.span()),
        names::pace(terms.pace),
    ];
    if setup.chance {
        labels.push(message!("terms-chance"));
    }
    if game.is_dealt() {
        labels.push(message!("terms-dealt"));
    }
    if terms.swap {
        labels.push(message!("terms-swap"));
    }
    if terms.rated && terms.computer_level.is_none() {
        labels.push(message!("terms-rated"));
    }
    match terms.first {
        Some(Seat::Opponent) if is_open_to_anyone(game) => {
            labels.push(message!("terms-first-anyone"));
        }
        Some(seat) => labels.push(message!("terms-first", player = players::name(game, seat))),
        None => {}
    }
    markup::labels(labels)
}

pub fn invitation(game: &MatchView, now: Timestamp) -> MessageContent {
    match game.stage() {
        Stage::Invited if game.is_seeking() => seek::invitation(game, now),
        Stage::Invited => waiting(game, now),
        Stage::ReadyCheck(_) | Stage::Playing => accepted(game),
        Stage::Ended(ending) => closed(game, &ending),
    }
}

fn is_open_to_anyone(game: &MatchView) -> bool {
    game.player(Seat::Opponent).is_none() && !game.is_computer(Seat::Opponent)
}

/// A new open challenge, with a line for whoever may want it.
pub fn with_outreach(mut invitation: MessageContent, outreach: &Outreach) -> MessageContent {
    let line = match outreach {
        Outreach::None => return invitation,
        Outreach::Twin { twin, may_ping } => {
            invitation
                .pings
                .extend(twin.player(Seat::Challenger).filter(|_| *may_ping));
            message!(
                "challenge-twin-public",
                player = players::name(twin, Seat::Challenger)
            )
        }
        &Outreach::Role(role) => {
            invitation.pinged_role = Some(role);
            message!("challenge-role", role = markup::role(role))
        }
    };
    invitation.text = format!("{}\n{line}", invitation.text);
    invitation
}

pub fn offer_twin(twin: &MatchView, caveats: &[String]) -> MessageContent {
    let (player, link) = (players::name(twin, Seat::Challenger), markup::link(twin));
    let offer = message!("challenge-twin-private", player, link, terms = terms(twin));
    let accept = Control::of(twin, Press::Accept).button(message!("button-accept-theirs"), Success);
    let lines = caveats.iter().cloned().chain([offer.into()]);
    MessageContent::new(markup::lines(lines)).rows(control::rows([accept]))
}

pub fn rival_found(game: &MatchView, player: PlayerId) -> Message {
    let seat = game.seat_of(player).unwrap_or(Seat::Opponent);
    message!(
        "seek-found",
        rival = players::name(game, seat.rival()),
        link = markup::link(game)
    )
}

fn waiting(game: &MatchView, now: Timestamp) -> MessageContent {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    let [challenger, opponent] = Seat::BOTH.map(|seat| players::name(game, seat));
    let rematch = game.rematch_of().is_some();
    let mut buttons = vec![button(Press::Accept, message!("button-accept"), Success)];
    let heading = if is_open_to_anyone(game) {
        message!("challenge-open", challenger, rematch)
    } else {
        buttons.push(button(
            Press::Decline,
            message!("button-decline"),
            Secondary,
        ));
        message!("challenge-invitation", challenger, opponent, rematch)
    };
    buttons.push(button(
        Press::Withdraw,
        message!("button-withdraw"),
        Secondary,
    ));
    let countdown = markup::countdown(game.deadline(now));
    let opening = if game.is_dealt() {
        message!("challenge-dealt")
    } else {
        buttons.push(button(Press::Deal, message!("button-deal"), Secondary));
        message!("challenge-free", swap = game.terms().swap)
    };
    let expiry = message!("challenge-expires", countdown);
    MessageContent::new(format!("{heading}\n{}\n{opening}\n{expiry}", terms(game)))
        .rows(control::rows(buttons))
}

fn accepted(game: &MatchView) -> MessageContent {
    let [challenger, opponent] = Seat::BOTH.map(|seat| players::name(game, seat));
    let heading = match game.view().invitation.posted {
        Some(posted) if posted.channel != game.channel() => {
            let channel = markup::channel(game.channel());
            message!(
                "challenge-accepted-elsewhere",
                challenger,
                opponent,
                channel
            )
        }
        _ => message!("challenge-accepted", challenger, opponent),
    };
    let (press, label) = match game.is_between_strangers() {
        true => (Press::Block(true), message!("button-block")),
        false => (Press::Watch, message!("button-watch")),
    };
    let button = Control::of(game, press).button(label, Secondary);
    MessageContent::new(format!("{heading}\n-# {}", terms(game))).rows(control::rows([button]))
}

fn closed(game: &MatchView, ending: &Ending) -> MessageContent {
    let [challenger, opponent] = Seat::BOTH.map(|seat| players::name(game, seat));
    let was_seek = matches!(game.terms().origin, Origin::Seek { .. }) && is_open_to_anyone(game);
    match ending.reason {
        Reason::RivalFound if !game.has_begun() => {
            return MessageContent::new(message!("seek-closed", challenger));
        }
        Reason::Lapsed if was_seek => {
            return MessageContent::new(message!("seek-lapsed", challenger));
        }
        _ if was_seek && !game.has_begun() => {
            return MessageContent::new(message!("seek-withdrawn", challenger));
        }
        _ => {}
    }
    let heading = if game.terms().origin != Origin::Challenge {
        message!("seek-was-paired", challenger, opponent)
    } else if is_open_to_anyone(game) {
        message!("challenge-open-closed", challenger)
    } else {
        message!("challenge-closed", challenger, opponent)
    };
    MessageContent::new(markup::lines([heading, ending::result(game, ending)]))
}

pub fn thread_name(game: &MatchView, names: &Names) -> String {
    match Seat::BOTH.map(|seat| players::plain(game, seat, names)) {
        [Some(first), Some(second)] => message!("challenge-thread-players", first, second).into(),
        _ => numbered_thread_name(game.id().0),
    }
}

pub fn numbered_thread_name(id: NonZeroU64) -> String {
    let number = 100 + creation_time(id).millis() % 900;
    message!("challenge-thread-name", number).into()
}

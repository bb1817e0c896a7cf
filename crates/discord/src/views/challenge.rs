//! The challenge message, and why a challenge may not be made.

use serenity::all::{ButtonStyle, Permissions};

use super::ending;
use super::words::{self, who};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};
use crate::permissions;
use hexroutes_matches::ids::{ChannelId, PlayerId, creation_time};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Seat, Stage};

pub enum ChallengeError {
    Oneself,
    AnotherBot,
    LevelForPerson,
    PersonInDm,
    NotHere(Vec<ChannelId>),
    CannotPost(Permissions),
    /// The channel has a match, and the bot lacks these permissions for a thread, if any would do.
    Busy(Permissions),
    Unwanted(PlayerId),
    TooOften(Timestamp),
    RivalGone,
    OwnRematchPending,
}

pub fn objection(objection: &ChallengeError) -> String {
    match objection {
        ChallengeError::Oneself => {
            "You can't play yourself. Name a friend, or name me to play the computer.".to_owned()
        }
        ChallengeError::AnotherBot => {
            "That bot doesn't play HexRoutes. Name me to play the computer.".to_owned()
        }
        ChallengeError::LevelForPerson => {
            "`level` is for games against the computer. Leave it out, or name me as the opponent."
                .to_owned()
        }
        ChallengeError::PersonInDm => {
            "In a DM you can only play the computer. Challenge people in a server.".to_owned()
        }
        ChallengeError::NotHere(channels) => {
            format!(
                "Matches in this server are played in {}.",
                words::series(channels.iter().copied().map(words::channel), "or")
            )
        }
        ChallengeError::CannotPost(missing) => format!(
            "I can't post boards here without {}. Ask a moderator, or try another channel.",
            permissions::names(*missing)
        ),
        ChallengeError::Busy(missing) if missing.is_empty() => {
            "A match is already being played here. Finish it first, or use another channel."
                .to_owned()
        }
        ChallengeError::Busy(missing) => format!(
            "A match is already being played here, and I can't open a thread without {}. Try another channel.",
            permissions::names(*missing)
        ),
        ChallengeError::Unwanted(player) => {
            format!("{} isn't taking this challenge.", words::mention(*player))
        }
        ChallengeError::TooOften(until) => format!(
            "That's too many challenges in a minute. Try again {}.",
            words::countdown(*until)
        ),
        ChallengeError::RivalGone => {
            "Your rival has left HexRoutes. Use `/challenge` to find another.".to_owned()
        }
        ChallengeError::OwnRematchPending => "Your rematch offer is already up.".to_owned(),
    }
}

/// What the challenger should know about the match just made, if anything.
pub fn caveats(
    game: &MatchView,
    lacks_for_files: Permissions,
    lacks_for_thread: Permissions,
) -> Vec<String> {
    let terms = game.terms();
    let without = |missing: Permissions, effect| {
        (!missing.is_empty()).then(|| format!("Without {}, {effect}.", permissions::names(missing)))
    };
    let unrated = (terms.rated && terms.computer_level.is_some())
        .then(|| "Games against the computer are unrated.".to_owned());
    [
        without(lacks_for_files, "boards here are drawn in text"),
        without(lacks_for_thread, "the match stays in this channel"),
        unrated,
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub const fn made(game: &MatchView) -> &'static str {
    if game.is_live() {
        "Game on."
    } else {
        "Challenge sent."
    }
}

/// Such as `11 × 11 · 1 day a turn · rated`.
pub fn terms(game: &MatchView) -> String {
    let (setup, terms) = (game.record().setup(), game.terms());
    let options = [
        (setup.chance, "chance cards"),
        (terms.swap, "swap rule"),
        (terms.rated && terms.computer_level.is_none(), "rated"),
    ];
    let options: String = options
        .iter()
        .filter(|(is_on, _)| *is_on)
        .map(|(_, name)| format!(" · {name}"))
        .collect();
    format!(
        "{0} × {0} · {1} a turn{options}",
        setup.size,
        words::span(terms.pace.turn_time())
    )
}

pub fn invitation(game: &MatchView, now: Timestamp) -> MessageContent {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    let (challenger, opponent) = (who(game, Seat::Challenger), who(game, Seat::Opponent));
    let is_open = game.player(Seat::Opponent).is_none() && !game.is_computer(Seat::Opponent);
    let invited = if is_open { "anyone" } else { &opponent };
    let what = if game.rematch_of().is_some() {
        "a rematch"
    } else {
        "**HexRoutes**"
    };
    match &game.stage() {
        Stage::Invited => {
            let text = format!(
                "⚓ {challenger} challenges {invited} to {what}.\n{}\n-# Expires {}. New to the game? `/help` has a two-minute lesson.",
                terms(game),
                words::countdown(game.deadline(now)),
            );
            let buttons = [
                Some(button(Press::Accept, "Accept", ButtonStyle::Success)),
                (!is_open).then(|| button(Press::Decline, "Decline", ButtonStyle::Secondary)),
                Some(button(Press::Withdraw, "Withdraw", ButtonStyle::Secondary)),
            ];
            MessageContent::new(text).rows(control::rows(buttons.into_iter().flatten()))
        }
        Stage::Ended(end) => MessageContent::new(format!(
            "-# {challenger} challenged {invited}.\n{}",
            ending::result(game, end)
        )),
        Stage::ReadyCheck(_) | Stage::Playing => {
            let has_moved = game
                .view()
                .invitation
                .posted
                .is_some_and(|posted| posted.channel != game.channel());
            let place = if has_moved {
                format!(" in {}", words::channel(game.channel()))
            } else {
                String::new()
            };
            let text = format!(
                "⚓ {challenger} against {opponent}{place}.\n-# {}",
                terms(game)
            );
            MessageContent::new(text).rows(control::rows([button(
                Press::Watch,
                "Watch",
                ButtonStyle::Secondary,
            )]))
        }
    }
}

pub fn thread_name(game: &MatchView) -> String {
    // Names are not kept, so a number tells threads apart.
    format!(
        "HexRoutes match {}",
        100 + creation_time(game.id().0).millis() % 900
    )
}

//! Why a request was turned down, and what to do next.

use super::words::{self, who};
use super::{ending, move_error};
use crate::MatchView;
use crate::permissions;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::{Audience, PauseCause, Refusal, Seat, Stage};

pub const NOT_YOUR_MATCH: &str =
    "I can't find that among your matches. Pick one from the list that appears as you type.";
pub const NOT_THE_CHALLENGER: &str = "Only the challenger can withdraw a challenge.";
pub const NOT_THE_ONE_BEHIND: &str = "That button is for a player whose rival has a sure way across. To give up all the same, use `/resign`.";
pub const HINTS_ARE_FOR_COMPUTER_GAMES: &str = "Hints are only for games against the computer.";
pub const NAME_A_MATCH: &str = "There is no match of yours in this channel. Pick one with the `match` option, or see `/games`.";
pub const RIVAL_CANNOT_SEE: &str =
    "Your rival can't see this channel, so the match can't move here.";

pub fn no_match_here(nearby: Option<&MatchView>) -> String {
    match nearby {
        Some(game) if game.live_channel().is_some() => format!("Your match is in {}. Play there.", words::channel(game.channel())),
        Some(game) => not_started(game),
        None => "There is no match in this channel. Start one with `/challenge`, or find yours with `/games`.".to_owned(),
    }
}

pub fn explain(refusal: Refusal, game: Option<&MatchView>, interaction: PlayerId) -> String {
    let Some(game) = game else {
        return "That challenge or match is over. Start another with `/challenge`.".to_owned();
    };
    let (mover, link) = (who(game, game.seat_to_move()), words::link(game));
    let own = game.seat_of(interaction);
    let reason: &str = match refusal {
        Refusal::NoSuchMatch | Refusal::Over => {
            let result = game.ending().map(|end| ending::result(game, end));
            &format!("That match is over. {}", result.unwrap_or_default())
        }
        Refusal::Repeated => "That is already done.",
        Refusal::NotAPlayer => {
            let players = Seat::BOTH.map(|seat| who(game, seat)).join(" and ");
            &format!("This match is between {players}. Start your own with `/challenge`.")
        }
        Refusal::NotInvited if game.player(Seat::Opponent).is_none() => NOT_THE_CHALLENGER,
        Refusal::NotInvited => {
            let invited = who(game, Seat::Opponent);
            &format!("This challenge is for {invited}. Make your own with `/challenge`.")
        }
        Refusal::OwnChallenge => "This is your own challenge. Someone else has to accept it.",
        Refusal::AlreadyAccepted => "This challenge has already been accepted.",
        Refusal::ChannelBusy => {
            "A match is already being played in this channel. Try again when it ends, or in another channel."
        }
        Refusal::RematchOffered => &format!("The rematch has already begun: {link}"),
        Refusal::NotStarted => &not_started(game),
        Refusal::AlreadyReady => "You're ready. The clock starts when your rival is too.",
        Refusal::Paused(cause) => &paused(game, cause),
        Refusal::NotPaused => &format!("That match isn't paused. It is here: {link}"),
        Refusal::NotYourTurn if own.is_some_and(|seat| game.seat(seat).voids_in_a_row > 0) => {
            &format!("Your time ran out, so your turn was void. It's {mover}'s turn.")
        }
        Refusal::NotYourTurn if game.pace().is_speed() => &format!("It's {mover}'s turn."),
        Refusal::NotYourTurn => {
            &format!("It's {mover}'s turn. You can queue your next one with `/premove`.")
        }
        Refusal::Stale => &format!(
            "That was meant for an earlier turn, so nothing was played. The board now: {link}"
        ),
        Refusal::SentEarly => {
            "That was sent before your turn began, so it wasn't played. Send it again if you still want it."
        }
        Refusal::SentLate => {
            "Too late: your time had run out when that was sent, so it wasn't played."
        }
        Refusal::BoardNotUp => {
            "Your turn begins when the new board is up, so that wasn't played. Your clock isn't running yet."
        }
        Refusal::MoveError(why) => {
            &move_error::explain(game, own.unwrap_or(game.seat_to_move()), why)
        }
        Refusal::PremoveOnOwnTurn => "It's your turn already, so use `/move`.",
        Refusal::NoPremove => {
            "You have no premove queued. Queue one with `/premove` and your two cells."
        }
        Refusal::NoSwap => "A swap is only offered right after the game's first fleet piece.",
        Refusal::NoWayHome => "Sail home is for the player whose own pieces span the sea.",
        Refusal::RatedTakeback => "Rated matches have no takebacks.",
        Refusal::NothingToTakeBack => {
            "You have no turn that can be taken back. A void turn stays, and so does one before a swap."
        }
        Refusal::TakebackOfChance => {
            "A card has been drawn since then, and cards and rolls are never undone."
        }
        Refusal::TooManyTakebacks => "You have used your three takeback requests for this match.",
        Refusal::TakebackPending => "A takeback request is already waiting for an answer.",
        Refusal::OwnTakeback => "Your rival has to answer that.",
    };
    reason.to_owned()
}

pub fn not_started(game: &MatchView) -> String {
    match game.stage() {
        Stage::ReadyCheck(_) => format!(
            "Play goes on once both players have pressed **Ready**: {}",
            words::link(game)
        ),
        Stage::Invited => format!(
            "That challenge hasn't been accepted yet: {}",
            words::link(game)
        ),
        _ => "The match is about to start in its thread.".to_owned(),
    }
}

pub fn paused(game: &MatchView, cause: PauseCause) -> String {
    format!(
        "This match is paused because {}. Use `/resume` once that is fixed, or in another channel to move it there. After 7 days it is abandoned.",
        pause_cause(game, cause)
    )
}

pub fn pause_cause(game: &MatchView, cause: PauseCause) -> String {
    let in_thread = matches!(game.view().audience, Audience::ThreadOf(_))
        || game.view().audience == Audience::Private && game.server().is_some();
    let view = serenity::all::Permissions::VIEW_CHANNEL;
    match cause {
        PauseCause::ChannelGone => "its channel is gone".to_owned(),
        PauseCause::ServerOutage => "Discord has an outage in its server".to_owned(),
        PauseCause::ThreadLocked => "its thread is locked".to_owned(),
        _ if game.server().is_none() => "I can't send you DMs".to_owned(),
        PauseCause::CannotView => format!("I lack {} there", permissions::names(view)),
        PauseCause::CannotPost => format!(
            "I lack {} there",
            permissions::names(permissions::to_post(in_thread) - view)
        ),
    }
}

//! Short confirmations.

use hexroutes_matches::Seat;
use hexroutes_matches::ids::PlayerId;
use hexroutes_words::{Message, message, names, turn};
use serenity::all::ButtonStyle::Secondary;
use serenity::all::Permissions;

use super::example;
use crate::content::MessageContent;
use crate::control::{self, Control, Press};
use crate::messages::News;
use crate::{MatchView, permissions};

pub const BLANK_REPLY: Message = message!("notice-blank-reply");
pub const PREMOVE_CANCELLED: Message = message!("premove-cancelled");
pub const SAILING_HOME: Message = message!("notice-sailing-home");

/// Confirms that the move is saved, and says what is needed if a card grants a choice.
pub fn played(game: &MatchView, player: PlayerId) -> Message {
    let done = game
        .seat_of(player)
        .and_then(|seat| last_turn(game, seat))
        .unwrap_or(message!("notice-swapped"));
    match names::card_choice(game.position().phase()) {
        Some(choice) if game.require_turn_of(player, None).is_ok() => {
            let example = example::move_command(game.position());
            done.followed_by(message!("notice-choice-due", choice, example))
        }
        _ => done,
    }
}

/// The seat's last turn, or `None` if the last thing that it did was to swap.
fn last_turn(game: &MatchView, seat: Seat) -> Option<Message> {
    let turns = game.played_turns();
    let last = turns
        .iter()
        .rfind(|turn| game.seat_at_step(turn.side, turn.steps.start) == seat)?;
    let has_just_swapped = game.view().news.contains(&News::Swapped(seat));
    if has_just_swapped && Some(last.steps.start) < game.swapped_at_step() {
        return None;
    }
    Some(turn::describe_own(last))
}

pub fn cannot_post_next_board(missing: Permissions) -> Message {
    message!(
        "notice-cannot-post",
        permissions = permissions::names(missing)
    )
}

pub fn premove(game: &MatchView, player: PlayerId) -> MessageContent {
    let premove = game
        .seat_of(player)
        .and_then(|seat| game.seat(seat).premove.as_ref());
    let Some(queued) = premove.map(ToString::to_string) else {
        return MessageContent::new(played(game, player));
    };
    let cancel = Control::of(game, Press::CancelQueued(queued.clone()))
        .button(message!("button-cancel-premove"), Secondary);
    let queued = turn::translated(&queued);
    let text = if game.rival_may_swap_next() {
        message!("premove-queued-no-swap", queued)
    } else {
        message!("premove-queued", queued)
    };
    MessageContent::new(text).rows(control::rows([cancel]))
}

pub fn takeback(game: &MatchView) -> Message {
    match game.takeback_asked_by() {
        Some(_) => message!("takeback-asked"),
        None => message!("takeback-done"),
    }
}

pub fn resigned(game: &MatchView) -> Message {
    if game.has_begun() {
        message!("notice-resigned")
    } else {
        message!("notice-called-off")
    }
}

//! A seek's message, and what its author reads.

use hexroutes_game::Size;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Origin, Pace, Seat};
use hexroutes_words::{Message, list, message};
use serenity::all::ButtonStyle::{Secondary, Success};
use serenity::all::CreateButton;

use super::{challenge, help, lists, markup, players};
use crate::MatchView;
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{self, Control, Press};
use crate::names::Names;

const MAX_QUEUES_SHOWN: usize = 5;

/// A seek that has found nobody yet, and who else is waiting.
pub struct Waiting {
    pub seek: MatchView,
    /// Other people's open challenges in the server.
    pub here: Vec<MatchView>,
    pub names: Names,
    pub anywhere: Vec<(Pace, Size, i64)>,
}

fn cancel_button(seek: &MatchView) -> CreateButton {
    Control::of(seek, Press::Withdraw).button(message!("button-cancel"), Secondary)
}

fn is_anywhere(seek: &MatchView) -> bool {
    seek.terms().origin == Origin::Seek { anywhere: true }
}

pub fn invitation(seek: &MatchView, now: Timestamp) -> MessageContent {
    let (player, anywhere) = (players::name(seek, Seat::Challenger), is_anywhere(seek));
    let countdown = markup::countdown(seek.deadline(now));
    let text = markup::lines([
        message!("seek-heading", player, anywhere).into(),
        challenge::terms(seek),
        message!("challenge-expires", countdown).into(),
    ]);
    let accept = Control::of(seek, Press::Accept).button(message!("button-accept"), Success);
    let buttons = seek.server().map(|_| accept).into_iter();
    MessageContent::new(text).rows(control::rows(buttons.chain([cancel_button(seek)])))
}

pub fn waiting(waiting: &Waiting) -> MessageContent {
    let seek = &waiting.seek;
    let countdown = markup::countdown(seek.deadline(seek.turn_opened_at()));
    let (link, in_dm) = (markup::link(seek), seek.server().is_none());
    let mut lines: Vec<String> = vec![message!("seek-waiting", link, countdown, in_dm).into()];
    let here: Vec<Message> = (waiting.here.iter())
        .map(|game| lists::open_line(game, &waiting.names))
        .collect();
    if !here.is_empty() {
        let section = lists::section(&message!("games-open-title"), &here, MAX_CONTENT_CHARS / 2);
        lines.push(section.trim_end().to_owned());
    }
    let queue = |&(pace, size, count): &(Pace, Size, i64)| {
        message!("seek-queue", count, pace = pace.code(), size = size.span())
    };
    if !waiting.anywhere.is_empty() {
        let queues = list::commas(waiting.anywhere.iter().take(MAX_QUEUES_SHOWN).map(queue));
        lines.push(message!("seek-queues", queues).into());
    } else if here.is_empty() {
        lines.push(message!("seek-nobody-else").into());
    }
    let buttons = [help::play_computer_button(), cancel_button(seek)];
    MessageContent::new(markup::lines(lines)).rows(control::rows(buttons))
}

pub fn dm_is_busy(game: &MatchView) -> Message {
    message!("seek-dm-busy", link = markup::link(game))
}

pub fn blocked(game: &MatchView, rival: Seat) -> MessageContent {
    let (rival, is_over) = (players::name(game, rival), game.ending().is_some());
    let undo = Control::of(game, Press::Block(false)).button(message!("button-unblock"), Secondary);
    MessageContent::new(message!("block-done", rival, is_over)).rows(control::rows([undo]))
}

//! Naming one match among several, in a list of choices and in an answer.

use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Occupant, Seat};
use hexroutes_words::{Message, message};
use jiff::tz::TimeZone;
use serenity::all::{
    CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::{lists, markup, players};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::Control;
use crate::names::Names;

/// Discord's limit for a suggestion and for a menu's option.
const MAX_LABEL_CHARS: usize = 100;
const NAME_CHARS: usize = 20;
/// A prime, so that every bit of an id counts towards its code.
const CODES: u64 = 0xff_fffd;
/// The most options that a menu or a list of suggestions takes.
pub const MAX_CHOICES: usize = 25;

/// A match in plain text, since mentions do not work in a list of choices.
#[derive(Clone)]
pub struct Label {
    pub id: MatchId,
    pub description: String,
}

impl Label {
    /// Tells twins apart, and finds the match when the description has gone out of date.
    pub fn code(&self) -> String {
        format!("[{:06x}]", self.id.0.get() % CODES)
    }

    pub fn text(&self) -> String {
        format!("{} {}", self.description, self.code())
    }
}

/// Where a match is, as far as the reader may know. The server is left out if it is this one.
#[derive(Default)]
pub struct Whereabouts {
    pub channel: Option<String>,
    pub is_thread: bool,
    pub server: Option<String>,
}

pub fn label(game: &MatchView, reader: PlayerId, names: &Names, place: &Whereabouts) -> Label {
    let short = |name: &str| format!("{name:.NAME_CHARS$}");
    let name = |seat| match (names.in_seat(game, seat), game.occupant(seat)) {
        (Some(name), _) => Some(short(name)),
        (None, Occupant::Computer { level }) => Some(message!("label-computer", level).into()),
        (None, Occupant::Open) => Some(message!("label-anyone").into()),
        (None, _) => None,
    };
    let mut parts: Vec<String> = Vec::new();
    match (game.seat_of(reader), Seat::BOTH.map(name)) {
        (Some(seat), _) => {
            parts.extend(name(seat.rival()));
            parts.push(lists::status(game, seat).into());
        }
        (None, [Some(first), Some(second)]) => {
            parts.push(message!("players-against", first, second).into());
        }
        (None, known) => parts.extend(known.into_iter().flatten()),
    }
    parts.extend(game.ending().and_then(|end| date(end.at)).map(String::from));
    match (place.channel.as_deref().map(short), game.server()) {
        (Some(channel), _) => {
            parts.push(message!("label-channel", channel, thread = place.is_thread).into());
        }
        (None, None) => parts.push(message!("label-dm").into()),
        (None, Some(_)) => {}
    }
    parts.extend(place.server.as_deref().map(short));
    let (size, pace) = (game.position().size().span(), game.pace().code());
    parts.push(message!("label-terms", size, pace).into());
    if game.terms().rated && game.terms().computer_level.is_none() {
        parts.push(message!("terms-rated").into());
    }
    parts.push(message!("label-turns", count = game.played_turns().len()).into());
    loop {
        let label = Label {
            id: game.id(),
            description: markup::labels(&parts),
        };
        if label.text().encode_utf16().count() <= MAX_LABEL_CHARS {
            return label;
        }
        parts.pop();
    }
}

/// In UTC, for where Discord's own markup for dates does not work.
pub fn date(at: Timestamp) -> Option<Message> {
    let date = at.in_zone(TimeZone::UTC)?;
    let (day, month, year) = (date.day(), date.month(), date.year());
    Some(message!("label-date", day, month, year))
}

/// Asks which match is meant. `menu` says what a pick does.
pub fn ask_which(question: Message, menu: &Control, labels: &[Label]) -> MessageContent {
    let option = |label: &Label| CreateSelectMenuOption::new(label.text(), label.id.to_string());
    let options = labels.iter().take(MAX_CHOICES).map(option).collect();
    let menu = CreateSelectMenu::new(menu.id(), CreateSelectMenuKind::String { options })
        .placeholder(message!("pick-placeholder"));
    MessageContent::new(question).rows(vec![CreateActionRow::SelectMenu(menu)])
}

/// An answer, over a line that says which match it is about.
pub fn about(game: &MatchView, answer: impl Into<String>) -> String {
    let link = markup::link(game);
    let first = players::name(game, Seat::Challenger);
    let second = match game.occupant(Seat::Opponent) {
        Occupant::Open => message!("label-anyone").into(),
        _ => players::name(game, Seat::Opponent),
    };
    let players = message!("players-against", first, second);
    markup::lines([answer.into(), message!("pick-about", players, link).into()])
}

/// The same, unless the answer is given in the match's own channel.
pub fn about_if_elsewhere(game: &MatchView, here: ChannelId, answer: impl Into<String>) -> String {
    if game.channel() == here {
        answer.into()
    } else {
        about(game, answer)
    }
}

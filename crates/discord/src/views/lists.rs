//! `/games`, and where a match stands for one of its players.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Pace, Seat, Stage};
use hexroutes_words::{Message, message};

use super::{markup, players, refusal};
use crate::MatchView;
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::names::Names;

/// `own` comes in the order to show. Lines that do not fit are counted instead.
pub fn games(
    player: PlayerId,
    own: &[MatchView],
    others: &[MatchView],
    names: &Names,
    now: Timestamp,
) -> MessageContent {
    if own.is_empty() && others.is_empty() {
        return MessageContent::new(message!("games-none"));
    }
    let own_lines: Vec<Message> = own
        .iter()
        .filter_map(|game| Some(own_line(game, game.seat_of(player)?, names, now)))
        .collect();
    let (open, live): (Vec<_>, Vec<_>) = others.iter().partition(|game| game.is_open_challenge());
    let open_lines: Vec<Message> = open.iter().map(|game| open_line(game, names)).collect();
    let other_lines: Vec<Message> = live.iter().map(|game| other_line(game, names)).collect();
    let own_room = if others.is_empty() {
        MAX_CONTENT_CHARS
    } else {
        MAX_CONTENT_CHARS * 3 / 4
    };
    let mut text = section(&message!("games-own-title"), &own_lines, own_room);
    let room_left = |text: &str| MAX_CONTENT_CHARS.saturating_sub(text.chars().count());
    let open_room = room_left(&text) / if live.is_empty() { 1 } else { 2 };
    text += &section(&message!("games-open-title"), &open_lines, open_room);
    text += &section(
        &message!("games-others-title"),
        &other_lines,
        room_left(&text),
    );
    MessageContent::new(text.trim_end())
}

pub fn section(title: &Message, lines: &[Message], room: usize) -> String {
    const ROOM_FOR_COUNT: usize = 30;
    if lines.is_empty() {
        return String::new();
    }
    let mut text = format!("{title}\n");
    for (index, line) in lines.iter().map(Message::to_string).enumerate() {
        if text.chars().count() + line.chars().count() + ROOM_FOR_COUNT > room {
            let more = message!("games-more", count = lines.len() - index);
            return format!("{text}{more}\n");
        }
        text = text + &line + "\n";
    }
    text
}

fn own_line(game: &MatchView, seat: Seat, names: &Names, now: Timestamp) -> Message {
    let (status, link) = (status(game, seat), markup::link(game));
    let state = match game.pause_cause() {
        Some(cause) => message!(
            "games-state-paused",
            cause = refusal::pause_cause(game, cause)
        ),
        None if game.is_playing() && game.pace() == Pace::Unlimited => status,
        None if game.waits_for(seat) => {
            let countdown = markup::countdown(game.deadline(now));
            message!("games-state-due", status, countdown)
        }
        None => status,
    };
    if game.stage() == Stage::Invited && game.player(seat.rival()).is_none() {
        message!("games-own-open", state, link)
    } else {
        let rival = players::listed_in_seat(game, seat.rival(), names);
        message!("games-own", rival, state, link)
    }
}

/// Someone else's open challenge.
pub fn open_line(game: &MatchView, names: &Names) -> Message {
    let player = players::listed_in_seat(game, Seat::Challenger, names);
    let (size, pace) = (game.position().size().span(), game.pace().code());
    let terms = message!("label-terms", size, pace);
    message!("games-open", player, terms, link = markup::link(game))
}

fn other_line(game: &MatchView, names: &Names) -> Message {
    let [first, second] = Seat::BOTH.map(|seat| players::listed_in_seat(game, seat, names));
    let players = message!("players-against", first, second);
    message!("games-other", players, link = markup::link(game))
}

pub fn status(game: &MatchView, seat: Seat) -> Message {
    if game.pause_cause().is_some() {
        return message!("status-paused");
    }
    match (game.stage(), game.waits_for(seat)) {
        (Stage::Invited, true) => message!("status-challenged"),
        (Stage::Invited, false) if game.is_seeking() => message!("status-seeking"),
        (Stage::Invited, false) => message!("status-challenge-sent"),
        (Stage::ReadyCheck(_), true) => message!("status-press-ready"),
        (Stage::ReadyCheck(_), false) => message!("status-waiting-for-ready"),
        (Stage::Playing, true) => message!("status-your-turn"),
        (Stage::Playing, false) => message!("status-their-turn"),
        (Stage::Ended(ending), _) => match ending.winner {
            Some(winner) if winner == seat => message!("status-won"),
            Some(_) => message!("status-lost"),
            None => message!("status-abandoned"),
        },
    }
}

//! Lists of matches: `/games`, `/history`, and the choices that appear as one types.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Pace, Reason, Seat, Stage};
use hexroutes_words::{Message, Value, message};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::{markup, players, refusal};
use crate::MatchView;
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{self, Control};
use crate::names::Names;

pub const HISTORY_PAGE: u32 = 8;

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
    let other_lines: Vec<Message> = others.iter().map(|game| other_line(game, names)).collect();
    let own_room = if others.is_empty() {
        MAX_CONTENT_CHARS
    } else {
        MAX_CONTENT_CHARS * 3 / 4
    };
    let mut text = section(&message!("games-own-title"), &own_lines, own_room);
    let room_left = MAX_CONTENT_CHARS - text.chars().count();
    text += &section(&message!("games-others-title"), &other_lines, room_left);
    MessageContent::new(text.trim_end())
}

fn section(title: &Message, lines: &[Message], room: usize) -> String {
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

/// A match in plain text, for menus, where mentions do not work.
pub fn label(game: &MatchView, player: PlayerId, channel_name: Option<&str>) -> String {
    const NAME_CHARS: usize = 30;
    let mut labels: Vec<Value> = Vec::new();
    if let Some(seat) = game.seat_of(player) {
        labels.push(status(game, seat).into());
    }
    if let Some(name) = channel_name {
        labels.push(format!("#{name:.NAME_CHARS$}").into());
    }
    if let Some(level) = game.terms().computer_level {
        labels.push(message!("label-computer", level).into());
    }
    let (size, pace) = (game.position().size().span(), game.pace().code());
    labels.push(message!("label-terms", size, pace).into());
    labels.push(message!("label-turns", count = game.record().turns().len()).into());
    if let Some(ending) = game.ending()
        && let Ok(at) = jiff::Timestamp::from_millisecond(ending.at.millis())
    {
        let date = jiff::tz::Offset::UTC.to_datetime(at);
        let (day, month, year) = (date.day(), date.month(), date.year());
        labels.push(message!("label-date", day, month, year).into());
    }
    markup::labels(labels)
}

/// `matches` holds one more than a page if there is another.
pub fn history(
    player: PlayerId,
    rival: Option<PlayerId>,
    page: u32,
    matches: &[MatchView],
) -> MessageContent {
    let title = match (rival.map(markup::mention), matches.is_empty()) {
        (Some(rival), true) => message!("history-none-against", rival),
        (None, true) => message!("history-none"),
        (Some(rival), false) => message!("history-title-against", rival),
        (None, false) => message!("history-title"),
    };
    if matches.is_empty() {
        return MessageContent::new(title);
    }
    let (mut lines, mut options) = (vec![title], Vec::new());
    let shown = matches.iter().take(HISTORY_PAGE as usize);
    for (number, game) in (page * HISTORY_PAGE + 1..).zip(shown) {
        lines.extend(history_line(number, game, player));
        let label = format!("{number}. {}", label(game, player, None));
        options.push(CreateSelectMenuOption::new(label, game.id().to_string()));
    }
    let kind = CreateSelectMenuKind::String { options };
    let menu =
        CreateSelectMenu::new(Control::PickReplay.id(), kind).placeholder(message!("history-menu"));
    let turn_to = |page, label| Control::History(rival, page).button(label, ButtonStyle::Secondary);
    let mut buttons = Vec::new();
    if page > 0 {
        buttons.push(turn_to(page - 1, message!("button-newer")));
    }
    if matches.len() > HISTORY_PAGE as usize {
        buttons.push(turn_to(page + 1, message!("button-older")));
    }
    let mut rows = vec![CreateActionRow::SelectMenu(menu)];
    rows.extend(control::rows(buttons));
    MessageContent::new(markup::lines(lines)).rows(rows)
}

fn history_line(number: u32, game: &MatchView, player: PlayerId) -> Option<Message> {
    let (seat, ending) = (game.seat_of(player)?, game.ending()?);
    let how = match ending.reason {
        Reason::Route => "route",
        Reason::Stranded => "stranding",
        Reason::Claimed => "claim",
        Reason::Resigned => "resignation",
        Reason::Voids | Reason::OutOfTime | Reason::StayedAway => "forfeit",
        _ => "other",
    };
    let (result, rival) = (status(game, seat), players::name(game, seat.rival()));
    let date = markup::date(ending.at);
    Some(message!("history-line", number, result, how, rival, date))
}

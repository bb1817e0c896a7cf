//! The board message.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::words::{self, who};
use super::{ending, refusal, story};
use crate::common::time::Moment;
use crate::discord::control::{self, Control, Press};
use crate::discord::pad::{self, Entry};
use crate::discord::page::Page;
use crate::game::turn_log::TurnLog;
use crate::game::{Phase, Side, Size};
use crate::matches::queries::spectators::Spectator;
use crate::matches::{BySeat, Match, Seat, Stage};
use crate::render::{self, Scene};

/// How many of a newcomer's fleet pieces come with an example.
const COACHED_PIECES: usize = 3;

/// What a board message needs that the match does not hold.
#[derive(Clone, Default)]
pub struct Extras {
    pub is_for_newcomer: bool,
    pub spectators: Vec<Spectator>,
}

/// Whether an example would be shown if the mover turned out to be a newcomer.
pub fn could_coach(game: &Match) -> bool {
    game.is_playing() && game.position().fleet(game.position().mover()).len() < COACHED_PIECES
}

pub fn scene(game: &Match) -> Scene {
    let scene = Scene::of(&game.record);
    match game.ending() {
        Some(ending) if game.position().outcome().is_none() => {
            scene.ended(ending.winner.map(|seat| game.side_of(seat)))
        }
        _ => scene,
    }
}

/// The message in the channel.
pub fn public(game: &Match, extras: &Extras, now: Moment) -> Page {
    Page::new(text(game, extras, &Entry::default(), now))
        .rows(controls(game))
        .board(scene(game))
}

/// A speed board with a move half entered. Only its text is sent again, and its menus, which
/// otherwise would not report the same pick twice.
pub fn while_tapping(game: &Match, extras: &Extras, entry: Entry, now: Moment) -> Page {
    let rows = (game.position().size() == Size::Thirteen).then(|| controls(game));
    let page = Page {
        rows,
        ..Page::new(text(game, extras, &entry, now))
    };
    if game.state.outbound.text_only {
        page.board(scene(game)).with_text_board()
    } else {
        page.keeping_file()
    }
}

/// The answer to `/board`.
pub fn private(game: &Match, now: Moment) -> Page {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    let has_pad = game.is_playing() && game.state.pause.is_none();
    let buttons = has_pad.then(|| button(Press::OpenPad, "Move", ButtonStyle::Primary));
    let buttons = buttons.into_iter().chain([button(
        Press::TextBoard,
        "Text board",
        ButtonStyle::Secondary,
    )]);
    let mut lines = story::since_last_board(game, &game.record.turns());
    match &game.state.stage {
        _ if let Some(cause) = game.state.pause => lines.push(refusal::paused(game, cause)),
        Stage::Ended(ending) => lines.push(ending::result(game, ending)),
        Stage::Playing => lines.extend([call_to_move(game), clock(game, now), progress(game)]),
        _ => lines.push(refusal::not_started(game)),
    }
    Page::new(lines.join("\n"))
        .rows(control::rows(buttons))
        .board(scene(game))
}

/// The whole position with no picture: in words for a screen reader, then as a diagram.
pub fn as_text(game: &Match) -> Page {
    let scene = scene(game);
    let (listing, diagram) = (render::text_listing(&scene), render::text_board(&scene));
    let both = format!("{listing}\n{diagram}");
    let fits = both.chars().count() <= crate::discord::page::MAX_CONTENT_CHARS;
    Page::new(if fits { both } else { listing })
}

fn text(game: &Match, extras: &Extras, entry: &Entry, now: Moment) -> String {
    let turns = game.record.turns();
    let mut lines = story::since_last_board(game, &turns);
    match &game.state.stage {
        Stage::Ended(end) => lines.extend(ending::lines(game, end, &extras.spectators)),
        Stage::ReadyCheck(ready) => lines.extend(ready_check(game, *ready, now)),
        Stage::Playing | Stage::Invited => {
            lines.extend(turn_lines(game, extras, entry, &turns, now))
        }
    }
    lines.join("\n")
}

fn line_up(game: &Match) -> impl Iterator<Item = String> {
    Side::BOTH.into_iter().map(|side| {
        let player = words::with_emblem(game, game.seat_playing(side));
        format!(
            "{player} is {}, sailing {}.",
            side.company(),
            words::course(side)
        )
    })
}

fn ready_check(game: &Match, ready: BySeat<bool>, now: Moment) -> Vec<String> {
    let awaited = Seat::BOTH
        .into_iter()
        .filter(|&seat| !ready[seat])
        .map(|seat| who(game, seat));
    let (verb, otherwise) = if game.state.began {
        ("is to move", "or forfeit")
    } else {
        ("starts", "or the match is off")
    };
    let mut lines: Vec<String> = line_up(game).collect();
    lines.push(format!(
        "{} {verb}, with {} a turn.",
        who(game, game.seat_to_move()),
        words::span(game.pace().turn_time())
    ));
    lines.push(format!(
        "{}: press **Ready** within {} ({}), {otherwise}.",
        words::series(awaited, "and"),
        words::span(game.time_allowed()),
        words::countdown(game.deadline(now)),
    ));
    lines
}

fn turn_lines(
    game: &Match,
    extras: &Extras,
    entry: &Entry,
    turns: &[TurnLog],
    now: Moment,
) -> Vec<String> {
    let position = game.position();
    let is_first_board = game.state.narrate_from == 0
        && turns.len() <= usize::from(game.state.terms.computer_level.is_some());
    let mut lines: Vec<String> = line_up(game)
        .filter(|_| is_first_board && !game.pace().is_one_sitting())
        .collect();
    lines.extend([call_to_move(game), clock(game, now)]);
    if game.offers_swap() {
        lines.push(
            "Or press **Swap** to take over your rival's company and its first piece.".to_owned(),
        );
    }
    if let Some(seat) = game
        .seat_with_way_home()
        .filter(|&seat| awaits_sail_home(game, seat))
    {
        lines.push(format!(
            "{}'s pieces span the sea: **Sail home** plays out the rest.",
            who(game, seat)
        ));
    }
    if game.pace().is_speed() {
        lines.push(super::pad::entry_line(position, entry));
    }
    if extras.is_for_newcomer && could_coach(game) && position.phase() == Phase::Fleet {
        let by_pad = if game.pace().is_speed() {
            "tap a letter and then a number"
        } else {
            "press **Move**"
        };
        lines.push(format!(
            "-# Type, for example, {}, or {by_pad}.",
            words::example(position)
        ));
    }
    lines.push(progress(game));
    lines
}

fn call_to_move(game: &Match) -> String {
    let (position, player) = (
        game.position(),
        words::with_emblem(game, game.seat_to_move()),
    );
    let pieces = position.fleet(position.mover()).len();
    match story::choice(position.phase()) {
        Some(choice) => format!(
            "{player}, **{choice}**: type its cell, such as {}.",
            words::example(position)
        ),
        None if pieces == 0 => format!(
            "{player}, **your turn**: place your first fleet piece on {}.",
            words::home_side(position)
        ),
        None if pieces < COACHED_PIECES => format!(
            "{player}, **your turn**: a fleet piece next to your fleet, then a blockade on any empty cell."
        ),
        None => format!("{player}, **your turn**."),
    }
}

/// Phones do not tick a countdown, so the length of a turn is always spelt out.
fn clock(game: &Match, now: Moment) -> String {
    let (length, deadline) = (words::span(game.pace().turn_time()), game.deadline(now));
    if game.pace().is_speed() {
        return format!("⏳ {length} a turn, ending {}.", words::countdown(deadline));
    }
    let stands_still = game.pace().stands_still_when_quiet() && game.mover_quiet_hours().is_some();
    let aside = if stands_still {
        ", quiet hours aside"
    } else {
        ""
    };
    format!(
        "⏳ {length} a turn{aside}: move by {} ({}).",
        words::date_and_time(deadline),
        words::countdown(deadline)
    )
}

fn progress(game: &Match) -> String {
    let standing = |side| {
        let player = words::with_emblem(game, game.seat_playing(side));
        match game.position().cells_needed(side) {
            Some(cells) => format!("{player} needs {}", words::count(cells, "more cell")),
            None => format!("{player} is cut off"),
        }
    };
    format!("-# {}", Side::BOTH.map(standing).join(" · "))
}

fn awaits_sail_home(game: &Match, seat: Seat) -> bool {
    !game.is_computer(seat) && !game.state.seats[seat].is_sailing_home
}

fn controls(game: &Match) -> Vec<CreateActionRow> {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    match game.state.stage {
        Stage::Ended(_) => control::rows(ending::buttons(game)),
        Stage::ReadyCheck(_) | Stage::Invited => {
            control::rows([button(Press::Ready, "Ready", ButtonStyle::Success)])
        }
        Stage::Playing if game.pace().is_speed() => pad::layout(
            game.position().size(),
            |key| Control::of(game, Press::Tap(key)),
            offers(game),
        ),
        Stage::Playing => control::rows(
            [button(Press::OpenPad, "Move", ButtonStyle::Primary)]
                .into_iter()
                .chain(offers(game)),
        ),
    }
}

/// The buttons that only some turns have, the most important first.
fn offers(game: &Match) -> Vec<CreateButton> {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    let leader = game.seat_with_way_home();
    let offered = [
        (
            game.offers_swap(),
            Press::Swap,
            "Swap",
            ButtonStyle::Secondary,
        ),
        (
            leader.is_some_and(|seat| awaits_sail_home(game, seat)),
            Press::SailHome,
            "Sail home",
            ButtonStyle::Success,
        ),
        (
            leader.is_some_and(|seat| !game.is_computer(seat.rival())),
            Press::Resign,
            "Resign",
            ButtonStyle::Danger,
        ),
        (
            game.server.is_some(),
            Press::Watch,
            "Watch",
            ButtonStyle::Secondary,
        ),
    ];
    let offered = offered.into_iter().filter(|&(is_offered, ..)| is_offered);
    offered
        .map(|(_, press, label, style)| button(press, label, style))
        .collect()
}

//! The board message.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::{ending, prompt, refusal, story};
use crate::MatchView;
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{self, Control, Press};
use crate::pad::{self, Entry};
use hexroutes_game::Size;
use hexroutes_matches::Stage;
use hexroutes_matches::time::Timestamp;
use hexroutes_render::{self as render, Scene};
use hexroutes_service::queries::spectators::Spectator;

/// What a board message needs that the match does not hold.
#[derive(Clone, Default)]
pub struct Extras {
    pub is_for_newcomer: bool,
    pub spectators: Vec<Spectator>,
}

pub fn scene(game: &MatchView) -> Scene {
    let scene = Scene::of(game.record());
    match game.ending() {
        Some(ending) if game.position().outcome().is_none() => {
            scene.ended(ending.winner.map(|seat| game.side_of(seat)))
        }
        _ => scene,
    }
}

/// The message in the channel.
pub fn public(game: &MatchView, extras: &Extras, entry: &Entry, now: Timestamp) -> MessageContent {
    MessageContent::new(text(game, extras, entry, now))
        .rows(controls(game))
        .board(scene(game))
}

/// A speed board with a move half entered. Only its text is sent again, and its menus, which
/// otherwise would not report the same pick twice.
pub fn while_tapping(
    game: &MatchView,
    extras: &Extras,
    entry: Entry,
    now: Timestamp,
) -> MessageContent {
    let rows = (game.position().size() == Size::Thirteen).then(|| controls(game));
    let page = MessageContent {
        rows,
        ..MessageContent::new(text(game, extras, &entry, now))
    };
    if game.view().text_only {
        page.board(scene(game)).with_text_board()
    } else {
        page.keeping_file()
    }
}

/// The answer to `/board`.
pub fn private(game: &MatchView, now: Timestamp) -> MessageContent {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    let has_pad = game.is_playing() && game.pause_cause().is_none();
    let buttons = has_pad.then(|| button(Press::OpenPad, "Move", ButtonStyle::Primary));
    let buttons = buttons.into_iter().chain([button(
        Press::TextBoard,
        "Text board",
        ButtonStyle::Secondary,
    )]);
    let mut lines = story::since_last_board(game);
    match &game.stage() {
        _ if let Some(cause) = game.pause_cause() => lines.push(refusal::paused(game, cause)),
        Stage::Ended(ending) => lines.push(ending::result(game, ending)),
        Stage::Playing => lines.extend(prompt::turn(game, false, now)),
        _ => lines.push(refusal::not_started(game)),
    }
    MessageContent::new(lines.join("\n"))
        .rows(control::rows(buttons))
        .board(scene(game))
}

/// The whole position with no picture: in words for a screen reader, then as a diagram.
pub fn as_text(game: &MatchView) -> MessageContent {
    let scene = scene(game);
    let (listing, diagram) = (render::text_listing(&scene), render::diagram(&scene));
    let both = format!("{listing}\n{diagram}");
    let fits = both.chars().count() <= MAX_CONTENT_CHARS;
    MessageContent::new(if fits { both } else { listing })
}

fn text(game: &MatchView, extras: &Extras, entry: &Entry, now: Timestamp) -> String {
    let mut lines = story::since_last_board(game);
    match &game.stage() {
        Stage::Ended(end) => lines.extend(ending::lines(game, end, &extras.spectators)),
        Stage::ReadyCheck(ready) => lines.extend(prompt::ready_check(game, *ready, now)),
        Stage::Playing | Stage::Invited => {
            lines.extend(prompt::turn(game, extras.is_for_newcomer, now));
            lines.extend(
                game.pace()
                    .is_speed()
                    .then(|| super::pad::entry_line(game.position(), entry)),
            );
        }
    }
    lines.join("\n")
}

fn controls(game: &MatchView) -> Vec<CreateActionRow> {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    match game.stage() {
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
fn offers(game: &MatchView) -> Vec<CreateButton> {
    use ButtonStyle::{Danger, Secondary, Success};
    let is_solo = game.terms().computer_level.is_some();
    let has_loser = game
        .seat_with_way_home()
        .is_some_and(|seat| !game.is_computer(seat.rival()));
    let may_sail_home = prompt::offered_sail_home(game).is_some();
    [
        (game.offers_swap(), Press::Swap, "Swap", Secondary),
        (may_sail_home, Press::SailHome, "Sail home", Success),
        (has_loser, Press::Resign, "Resign", Danger),
        (is_solo, Press::Hint, "Hint", Secondary),
        (game.server().is_some(), Press::Watch, "Watch", Secondary),
    ]
    .into_iter()
    .filter(|&(is_offered, ..)| is_offered)
    .map(|(_, press, label, style)| Control::of(game, press).button(label, style))
    .collect()
}

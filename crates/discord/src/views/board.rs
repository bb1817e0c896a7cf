//! The board message.

use hexroutes_game::Size;
use hexroutes_game::scene::Scene;
use hexroutes_matches::Stage;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::Timestamp;
use hexroutes_service::queries::spectators::Spectator;
use hexroutes_words::board::{diagram, text_listing};
use hexroutes_words::message;
use serenity::all::ButtonStyle::{Danger, Primary, Secondary, Success};
use serenity::all::{CreateActionRow, CreateButton, Permissions};

use super::{ending, markup, narration, prompt, refusal};
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{self, Control, Press};
use crate::messages::BoardStyle;
use crate::pad::{self, Entry};
use crate::{MatchView, permissions};

/// What a board message needs that the match does not hold.
#[derive(Clone, Default)]
pub struct Extras {
    pub is_for_newcomer: bool,
    /// This is the first board since the channel stopped taking files.
    pub lost_pictures: bool,
    pub spectators: Vec<Spectator>,
    pub has_web_board: bool,
}

pub fn scene(game: &MatchView) -> Scene {
    let scene = Scene::since(game.record(), game.view().narrate_from);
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
        .rows(controls(game, extras))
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
    let has_menus = game.position().size() == Size::Thirteen;
    let content = MessageContent {
        rows: has_menus.then(|| controls(game, extras)),
        ..MessageContent::new(text(game, extras, &entry, now))
    };
    if game.view().text_only {
        content.board(scene(game)).with_text_board()
    } else {
        content.keeping_file()
    }
}

/// The answer to `/board`.
pub fn private(game: &MatchView, now: Timestamp) -> MessageContent {
    let mut lines = narration::since_last_board(game);
    let mut buttons = Vec::new();
    match (game.pause_cause(), game.stage()) {
        (Some(cause), _) => lines.push(refusal::paused(game, cause)),
        (None, Stage::Ended(ending)) => lines.push(ending::result(game, &ending)),
        (None, Stage::Playing) => {
            lines.extend(prompt::turn(game, false, now));
            buttons.push(move_button(game));
        }
        (None, _) => lines.push(refusal::not_started(game)),
    }
    let text_board = Control::of(game, Press::TextBoard);
    buttons.push(text_board.button(message!("button-text-board"), Secondary));
    MessageContent::new(markup::lines(lines))
        .rows(control::rows(buttons))
        .board(scene(game))
}

/// An alert as a DM. Its buttons name the match, which is how a reply to it finds that match.
pub fn in_dm(game: &MatchView, reader: PlayerId, alert: impl Into<String>) -> MessageContent {
    if matches!(game.stage(), Stage::Invited | Stage::ReadyCheck(_)) {
        return MessageContent::new(alert);
    }
    let mut lines: Vec<String> = narration::since_last_board(game)
        .into_iter()
        .map(String::from)
        .collect();
    lines.push(alert.into());
    let mut buttons = Vec::new();
    if game.pause_cause().is_none() && game.require_turn_of(reader, None).is_ok() {
        lines.push(message!("alert-how-to-move").into());
        buttons.push(move_button(game));
    }
    let text_board = Control::of(game, Press::TextBoard);
    buttons.push(text_board.button(message!("button-text-board"), Secondary));
    MessageContent::new(markup::lines(lines))
        .rows(control::rows(buttons))
        .board(scene(game))
}

/// The whole position with no picture: in words for a screen reader, then as a diagram.
pub fn as_text(game: &MatchView) -> MessageContent {
    let scene = scene(game);
    let (listing, diagram) = (text_listing(&scene), diagram(&scene));
    let both = format!("{listing}\n{diagram}");
    let fits = both.chars().count() <= MAX_CONTENT_CHARS;
    MessageContent::new(if fits { both } else { listing })
}

fn text(game: &MatchView, extras: &Extras, entry: &Entry, now: Timestamp) -> String {
    let mut lines = narration::since_last_board(game);
    if extras.lost_pictures {
        let permissions = permissions::names(Permissions::ATTACH_FILES);
        lines.push(message!("challenge-text-boards", permissions));
    }
    match game.stage() {
        Stage::Ended(end) => lines.extend(ending::lines(game, &end, &extras.spectators)),
        Stage::ReadyCheck(ready) => lines.extend(prompt::ready_check(game, ready, now)),
        Stage::Playing | Stage::Invited => {
            lines.extend(prompt::turn(game, extras.is_for_newcomer, now));
            if BoardStyle::of(game).is_live() {
                let entered = super::pad::shared_entry(game, entry);
                return format!("{}\n{entered}", markup::lines(lines));
            }
        }
    }
    markup::lines(lines)
}

fn controls(game: &MatchView, extras: &Extras) -> Vec<CreateActionRow> {
    let button = |press, label, style| Control::of(game, press).button(label, style);
    // A match that never began is not kept.
    let open_board = (extras.has_web_board && (game.is_live() || game.has_begun()))
        .then(|| button(Press::OpenBoard, message!("button-open-board"), Secondary));
    match game.stage() {
        Stage::Ended(_) => control::rows(ending::buttons(game).into_iter().chain(open_board)),
        Stage::ReadyCheck(_) | Stage::Invited => {
            let ready = button(Press::Ready, message!("button-ready"), Success);
            control::rows([ready].into_iter().chain(open_board))
        }
        Stage::Playing if BoardStyle::of(game).is_live() => pad::layout(
            game.position().size(),
            |key| Control::of(game, Press::Tap(key)),
            optional_buttons(game, extras),
        ),
        Stage::Playing => control::rows(
            [move_button(game)]
                .into_iter()
                .chain(optional_buttons(game, extras)),
        ),
    }
}

fn move_button(game: &MatchView) -> CreateButton {
    Control::of(game, Press::OpenPad).button(message!("button-move"), Primary)
}

/// Buttons are in the order in which they first appear, so that none moves under a player's thumb.
/// Where room is short, `Watch` gives way, since players have no use for it, or `Block`, which is
/// on the last board too, then `Open board`, which `/board` has, and then `Sail home`, which
/// `Claim win` makes needless.
fn optional_buttons(game: &MatchView, extras: &Extras) -> Vec<CreateButton> {
    let mut buttons = Vec::new();
    if extras.has_web_board {
        buttons.push((Press::OpenBoard, message!("button-open-board"), Secondary));
    }
    if game.terms().computer_level.is_some() {
        buttons.push((Press::Hint, message!("button-hint"), Secondary));
    }
    if game.is_between_strangers() {
        buttons.push((Press::Block(true), message!("button-block"), Secondary));
    } else if game.server().is_some() {
        buttons.push((Press::Watch, message!("button-watch"), Secondary));
    }
    if game.offers_swap() {
        buttons.push((Press::Swap, message!("button-swap"), Secondary));
    }
    if let Some(leader) = game.seat_with_way_home()
        && !game.is_computer(leader.rival())
    {
        buttons.push((Press::Resign, message!("button-resign"), Danger));
    }
    if prompt::offered_sail_home(game).is_some() {
        buttons.push((Press::SailHome, message!("button-sail-home"), Success));
    }
    if prompt::offered_claim(game).is_some() {
        buttons.push((Press::ClaimWin, message!("button-claim-win"), Success));
    }
    if BoardStyle::of(game).is_live() {
        for spare in [
            Press::Watch,
            Press::Block(true),
            Press::OpenBoard,
            Press::SailHome,
        ] {
            if buttons.len() > pad::room_for_extras(game.position().size()) {
                buttons.retain(|(press, ..)| *press != spare);
            }
        }
    }
    (buttons.into_iter())
        .map(|(press, label, style)| Control::of(game, press).button(label, style))
        .collect()
}

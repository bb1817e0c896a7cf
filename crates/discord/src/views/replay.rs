//! Replays and records.

use serenity::all::ButtonStyle;

use super::words::{self, who};
use super::{ending, story};
use crate::MatchView;
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{self, Control, Replayed};
use hexroutes_game::{Record, RecordError, Side};
use hexroutes_render::Scene;

pub const NOTHING_TO_REPLAY: &str = "You have no finished match here yet. You can also give `/replay` a record, pasted or attached.";
pub const NO_RECORD_HERE: &str = "No match has been played in this channel yet.";
pub const GONE: &str = "I no longer have that game. If you have its record, give it to `/replay`.";
pub const DOWNLOAD_FAILED: &str =
    "I couldn't fetch that file from Discord. Try again, or paste the record.";
pub const ONE_SOURCE_ONLY: &str = "Give `/replay` just one of `match`, `record` and `file`.";

/// A game to replay, with its match if it was played here.
pub struct Source {
    pub id: Replayed,
    pub record: Record,
    pub game: Option<MatchView>,
}

impl Source {
    fn caption(&self) -> String {
        match self
            .game
            .as_ref()
            .and_then(|game| Some((game, game.ending()?)))
        {
            Some((game, end)) => {
                let players =
                    Side::BOTH.map(|side| words::with_emblem(game, game.seat_playing(side)));
                format!(
                    "{}\n{}",
                    players.join(" against "),
                    ending::result(game, end)
                )
            }
            None => format!(
                "A game of {}.",
                words::count(self.record.turns().len(), "turn")
            ),
        }
    }
}

pub fn animation(source: &Source, gif: Vec<u8>) -> MessageContent {
    let step =
        Control::Step(source.id, 1, OPENS_STEPPER).button("Step through", ButtonStyle::Secondary);
    MessageContent::new(source.caption())
        .file("replay.gif", gif, "The whole game, turn by turn.")
        .rows(control::rows([step]))
}

/// The tag of the button that opens a stepper, as opposed to those inside one.
pub const OPENS_STEPPER: u8 = 0;

pub fn stepper(source: &Source, shown: usize) -> MessageContent {
    let turns = source.record.turns();
    let shown = shown.min(turns.len());
    let last = shown.checked_sub(1).map(|index| &turns[index]);
    let told = last.map_or("The empty board.".to_owned(), |turn| {
        let player = source
            .game
            .as_ref()
            .map(|game| who(game, game.seat_at_step(turn.side, turn.steps.start)));
        story::turn(player.as_deref().unwrap_or(turn.side.company()), turn)
    });
    let targets = [
        ("First", 0),
        ("Back", shown.saturating_sub(1)),
        ("Next", turns.len().min(shown + 1)),
        ("Last", turns.len()),
    ];
    let buttons = (OPENS_STEPPER + 1..)
        .zip(targets)
        .map(|(tag, (label, target))| {
            Control::Step(source.id, target, tag)
                .button(label, ButtonStyle::Secondary)
                .disabled(target == shown)
        });
    MessageContent::new(format!("**Turn {shown} of {}**\n{told}", turns.len()))
        .board(Scene::of(
            &source
                .record
                .truncated(last.map_or(0, |turn| turn.steps.end)),
        ))
        .rows(control::rows(buttons))
}

/// The error may quote what was typed, so it goes in a code block that the text cannot close.
pub fn bad_record(error: &RecordError) -> String {
    format!(
        "I can't replay that record:\n```\n{}\n```",
        error.to_string().replace('`', "'")
    )
}

pub fn record(game: &MatchView, can_attach: bool) -> MessageContent {
    let text = format!(
        "The record of {}.",
        Side::BOTH
            .map(|side| words::with_emblem(game, game.seat_playing(side)))
            .join(" against ")
    );
    let in_a_block = format!("{text}\n```\n{}\n```", game.record());
    if !can_attach && in_a_block.chars().count() <= MAX_CONTENT_CHARS {
        return MessageContent::new(in_a_block);
    }
    let file = format!("{}\n", game.record()).into_bytes();
    MessageContent::new(text + " `/replay` can play it back.").file(
        "hexroutes-record.txt",
        file,
        "The match's setup and steps.",
    )
}

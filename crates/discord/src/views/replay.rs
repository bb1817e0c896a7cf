//! Replays and records.

use hexroutes_game::scene::Scene;
use hexroutes_game::turn_log::TurnLog;
use hexroutes_game::{Record, RecordError};
use hexroutes_words::{Message, message, names, record, turn};
use serenity::all::{ButtonStyle, CreateButton};

use super::{board, ending, markup, players};
use crate::MatchView;
use crate::content::{MAX_CONTENT_CHARS, MessageContent};
use crate::control::{self, Control, Replayed};

pub const NOTHING_TO_REPLAY: Message = message!("replay-nothing");
pub const NO_RECORD_HERE: Message = message!("record-none");
pub const GONE: Message = message!("replay-gone");
pub const DOWNLOAD_FAILED: Message = message!("replay-download-failed");
pub const ONE_SOURCE_ONLY: Message = message!("replay-one-source");

/// The tag of the button that opens a stepper, as opposed to those inside one.
pub const OPENS_STEPPER: u8 = 0;

/// A game to replay, with its match if it was played here.
pub struct Source {
    pub id: Replayed,
    pub record: Record,
    pub game: Option<MatchView>,
}

impl Source {
    /// The last picture of a match that ended otherwise than by a move, such as by resignation.
    pub fn ending_off_the_board(&self) -> Option<Scene> {
        match &self.game {
            Some(game) if game.position().outcome().is_none() => Some(board::scene(game)),
            _ => None,
        }
    }

    fn review_button(&self) -> Option<CreateButton> {
        let has_turns = (self.game.as_ref()).map_or(!self.record.steps().is_empty(), |game| {
            game.has_played_turns()
        });
        has_turns.then(|| {
            Control::Review(self.id).button(message!("button-review"), ButtonStyle::Secondary)
        })
    }

    fn caption(&self) -> String {
        if let Some(game) = &self.game
            && let Some(end) = game.ending()
        {
            markup::lines([players::by_side(game), ending::result(game, end)])
        } else {
            message!("replay-caption", count = self.record.turns().len()).into()
        }
    }

    fn describe(&self, turn: &TurnLog) -> Message {
        let player = match &self.game {
            Some(game) if turn.steps.start < game.dealt_steps() => {
                let turn = turn::describe(names::company(turn.side), turn);
                return message!("replay-dealt", turn);
            }
            Some(game) => players::name(game, game.seat_at_step(turn.side, turn.steps.start)),
            None => names::company(turn.side).into(),
        };
        turn::describe(player, turn)
    }
}

pub fn animation(source: &Source, gif: Vec<u8>) -> MessageContent {
    let step = Control::Step(source.id, 1, OPENS_STEPPER)
        .button(message!("button-step-through"), ButtonStyle::Secondary);
    MessageContent::new(source.caption())
        .file("replay.gif", gif, message!("replay-alt"))
        .rows(control::rows(
            [step].into_iter().chain(source.review_button()),
        ))
}

pub fn stepper(source: &Source, shown: usize) -> MessageContent {
    let turns = source.record.turns();
    let (shown, total) = (shown.min(turns.len()), turns.len());
    let (description, steps) = match turns[..shown].last() {
        Some(turn) => (source.describe(turn), turn.steps.end),
        None => (message!("replay-empty-board"), 0),
    };
    let targets = [
        (message!("button-first-turn"), 0),
        (message!("button-previous-turn"), shown.saturating_sub(1)),
        (message!("button-next-turn"), total.min(shown + 1)),
        (message!("button-last-turn"), total),
    ];
    let buttons = (OPENS_STEPPER + 1..)
        .zip(targets)
        .map(|(tag, (label, target))| {
            Control::Step(source.id, target, tag)
                .button(label, ButtonStyle::Secondary)
                .disabled(target == shown)
        });
    let heading = message!("replay-turn", number = shown, total);
    let mut lines = vec![heading, description];
    let scene = match &source.game {
        Some(game) if shown == total => {
            lines.extend(game.ending().map(|end| ending::result(game, end)));
            board::scene(game)
        }
        _ => Scene::of(&source.record.truncated(steps)),
    };
    MessageContent::new(markup::lines(lines))
        .board(scene)
        .rows(control::rows(buttons.chain(source.review_button())))
}

/// The error may quote what was typed, so it goes in a code block that the text cannot close.
pub fn bad_record(error: &RecordError) -> String {
    let reason = record::explain(error).to_string().replace('`', "'");
    format!("{}\n```\n{reason}\n```", message!("replay-bad-record"))
}

pub fn record(game: &MatchView, can_attach: bool) -> MessageContent {
    let players = players::by_side(game);
    let caption = message!("record-caption", players = players.clone());
    let inline = format!("{caption}\n```\n{}\n```", game.record());
    if !can_attach && inline.chars().count() <= MAX_CONTENT_CHARS {
        return MessageContent::new(inline);
    }
    MessageContent::new(message!("record-caption-attached", players)).file(
        "hexroutes-record.txt",
        format!("{}\n", game.record()).into_bytes(),
        message!("record-alt"),
    )
}

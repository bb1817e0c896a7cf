//! A position in sentences, for those who cannot see the picture.

use hexroutes_game::scene::{Scene, Status};
use hexroutes_game::{Cell, Cells, Phase, Side, Step};

use super::sentences::{cards_left, latest_turn, list_or_none, short_name, status};
use crate::{Message, Value, list, message, turn};

/// Discord's limit on an attachment's description.
const ALT_TEXT_LIMIT: usize = 1024;
/// Leaves room for a heading in a message of 2,000 characters.
const LISTING_LIMIT: usize = 1900;

/// The picture's description, in at most 1,024 characters.
pub fn alt_text(scene: &Scene) -> String {
    fit(&sentences(scene), " ", ALT_TEXT_LIMIT)
}

/// The complete position, a sentence to a line, in at most 1,900 characters.
pub fn text_listing(scene: &Scene) -> String {
    let row = scene.position().size().span();
    let column = Cell::column_letter(row - 1);
    let mut sentences = sentences(scene);
    sentences.insert(1, Sentence::fixed(message!("board-courses", column, row)));
    for side in Side::BOTH {
        sentences.extend(distance(scene, side).map(Sentence::fixed));
    }
    fit(&sentences, "\n", LISTING_LIMIT)
}

/// A sentence, and a shorter one to stand in for it when room runs out.
struct Sentence {
    full: String,
    brief: String,
}

impl Sentence {
    fn fixed(text: impl Into<String>) -> Self {
        let full = text.into();
        Self {
            brief: full.clone(),
            full,
        }
    }

    /// Names the cells, or in brief counts them.
    fn listing(cells: Cells, message: impl Fn(Value) -> Message) -> Self {
        let full = message(list_or_none(cells));
        match cells.len() {
            0..=2 => Self::fixed(full),
            count => Self {
                full: full.into(),
                brief: message(message!("board-cell-count", count).into()).into(),
            },
        }
    }
}

/// Gives the earlier sentences in full for as long as all the rest still fit in brief.
fn fit(sentences: &[Sentence], separator: &str, limit: usize) -> String {
    let briefs = sentences
        .iter()
        .map(|sentence| sentence.brief.len() + separator.len());
    let mut length: usize = briefs.sum();
    let mut chosen = Vec::new();
    for Sentence { full, brief } in sentences {
        let length_in_full = length - brief.len() + full.len();
        if length_in_full <= limit {
            length = length_in_full;
            chosen.push(full.as_str());
        } else {
            chosen.push(brief);
        }
    }
    chosen.join(separator)
}

/// Most important first.
fn sentences(scene: &Scene) -> Vec<Sentence> {
    let position = scene.position();
    let mut sentences = vec![
        Sentence::fixed(message!("board-size", span = position.size().span())),
        Sentence::fixed(status(scene)),
    ];
    sentences.extend(latest_turn(scene).map(Sentence::fixed));
    for side in Side::BOTH {
        let fleet = |cells| message!("board-fleet", company = short_name(side), cells);
        sentences.push(Sentence::listing(position.fleet(side), fleet));
    }
    for side in Side::BOTH {
        let blockades = |cells| message!("board-blockades", company = short_name(side), cells);
        sentences.push(Sentence::listing(position.blockades(side), blockades));
    }
    if !scene.targets().is_empty() {
        let targets = |cells| match position.phase() {
            Phase::Sink => message!("board-sinkable", cells),
            _ => message!("board-legal-cells", cells),
        };
        sentences.push(Sentence::listing(scene.targets(), targets));
    }
    if !position.unused_spots().is_empty() {
        let spots = |cells| message!("board-unused-spots", cells);
        sentences.push(Sentence::listing(position.unused_spots(), spots));
    }
    if !scene.suggestion().is_empty() {
        let spelled = |step: &Step| turn::translated(&step.to_string());
        let steps = list::commas(scene.suggestion().iter().map(spelled));
        sentences.push(Sentence::fixed(message!("board-suggested", steps)));
    }
    sentences.extend(cards_left(scene).map(Sentence::fixed));
    sentences
}

/// How far a company is from winning, which a sighted player takes in at a glance.
fn distance(scene: &Scene, side: Side) -> Option<Message> {
    if let Some(route) = scene.position().winning_route(side) {
        return Some(message!("board-winning-route", cells = list::commas(route)));
    }
    if scene.status() != Status::Playing {
        return None;
    }
    let company = short_name(side);
    Some(match scene.position().cells_needed(side) {
        Some(count) => message!("board-cells-needed", company, count),
        None => message!("board-cut-off", company),
    })
}

//! A scene in words, for those who cannot see the picture.

use super::scene::{Scene, Status};
use hexroutes_game::turn_log::Event;
use hexroutes_game::{Card, Cell, Cells, Phase, Side, Victory};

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
    let span = scene.position.size().span();
    let courses = format!(
        "Blueberry sails from column a to column {}, Redington from row 1 to row {span}.",
        Cell::column_letter(span - 1)
    );
    let mut sentences = sentences(scene);
    sentences.insert(1, Sentence::fixed(courses));
    sentences.extend(Side::BOTH.map(|side| Sentence::fixed(distance(scene, side))));
    fit(&sentences, "\n", LISTING_LIMIT)
}

/// A sentence, and a shorter one to stand in for it when room runs out.
struct Sentence {
    full: String,
    brief: String,
}

impl Sentence {
    fn fixed(text: String) -> Self {
        Self {
            brief: text.clone(),
            full: text,
        }
    }

    fn listing(subject: &str, cells: Cells) -> Self {
        let full = format!("{subject}: {}.", names(cells));
        match cells.len() {
            0..=2 => Self::fixed(full),
            count => Self {
                full,
                brief: format!("{subject}: {count} cells."),
            },
        }
    }
}

/// Gives the earlier sentences in full for as long as all the rest still fit in brief.
fn fit(sentences: &[Sentence], separator: &str, limit: usize) -> String {
    let sentences = sentences.iter().filter(|s| !s.full.is_empty());
    let shortest: usize = (sentences.clone().map(|s| s.brief.len() + separator.len())).sum();
    let mut spare = limit.saturating_sub(shortest);
    let chosen = sentences.map(
        |s| match (spare + s.brief.len()).checked_sub(s.full.len()) {
            Some(left) => {
                spare = left;
                s.full.as_str()
            }
            None => s.brief.as_str(),
        },
    );
    chosen.collect::<Vec<_>>().join(separator)
}

/// Most important first.
fn sentences(scene: &Scene) -> Vec<Sentence> {
    let position = &scene.position;
    let size = position.size();
    let mut sentences = vec![
        Sentence::fixed(format!("HexRoutes board, {size} by {size}.")),
        Sentence::fixed(status(scene)),
        Sentence::fixed(latest_turn(scene)),
    ];
    let mut list = |subject: &str, cells| sentences.push(Sentence::listing(subject, cells));
    for side in Side::BOTH {
        list(&format!("{} fleet", name(side)), position.fleet(side));
    }
    for side in Side::BOTH {
        list(
            &format!("{} blockades", name(side)),
            position.blockades(side),
        );
    }
    let choices = match position.phase() {
        Phase::Sink => "Can be sunk",
        _ => "Legal fleet cells",
    };
    for (subject, cells) in [
        (choices, scene.targets()),
        ("Unused chance spots", position.unused_spots()),
    ] {
        if !cells.is_empty() {
            list(subject, cells);
        }
    }
    if !scene.suggestion.is_empty() {
        let steps = joined(scene.suggestion.iter().map(ToString::to_string));
        sentences.push(Sentence::fixed(format!("Suggested: {steps}.")));
    }
    if position.setup().chance {
        let cards = joined(position.deck().cards().map(Card::title));
        sentences.push(Sentence::fixed(format!("Cards left: {cards}.")));
    }
    sentences
}

/// A company's name without its trade.
pub(super) const fn name(side: Side) -> &'static str {
    match side {
        Side::Blueberry => "Blueberry",
        Side::Redington => "Redington",
    }
}

/// Whose step is due, or how the game ended.
pub(super) fn status(scene: &Scene) -> String {
    match scene.status {
        Status::Won(outcome) => {
            let (winner, loser) = (name(outcome.winner), name(outcome.winner.rival()));
            match outcome.victory {
                Victory::Route => format!("{winner} has won by completing a route."),
                Victory::Stranded => format!("{winner} has won: {loser} is stranded."),
            }
        }
        Status::Ended(Some(winner)) => format!("The match is over: {} has won.", name(winner)),
        Status::Unconfirmed(side) => format!("A preview, for {} to confirm.", name(side)),
        Status::Ended(None) => "The match is over, with no result.".to_owned(),
        Status::Playing | Status::Replaying(_) => {
            let duty = match scene.position.phase() {
                Phase::Fleet | Phase::Over(_) => "move",
                Phase::Blockade => "place a blockade",
                Phase::Card => "draw a card",
                Phase::Die => "roll the die",
                Phase::ExtraFleet => "place one more fleet piece",
                Phase::ExtraBlockade => "place one more blockade",
                Phase::Sink => "sink a rival blockade",
            };
            format!("{} to {duty}.", name(scene.position.mover()))
        }
    }
}

/// What was last played, and whether a turn has been void since. Empty before the first turn.
pub(super) fn latest_turn(scene: &Scene) -> String {
    let played = scene.latest.as_ref().map(|turn| {
        let events = joined(scene.events().map(phrase));
        format!("Last played by {}: {events}.", name(turn.side))
    });
    let late = (scene.late).map(|side| format!("{}'s turn was void.", name(side)));
    played.into_iter().chain(late).collect::<Vec<_>>().join(" ")
}

fn phrase(event: Event) -> String {
    match event {
        Event::Fleet(cell) => format!("fleet {cell}"),
        Event::Blockade(cell) => format!("blockade {cell}"),
        Event::Drew { card, had_target } => {
            let effect = if had_target { "" } else { " to no effect" };
            format!("drew {}{effect}", card.title())
        }
        Event::Drifted { roll, from, to } => match to {
            Some(to) => format!("rolled {}, {from} drifted to {to}", roll.face()),
            None => format!("rolled {}, {from} sank", roll.face()),
        },
        Event::Sank { cells, .. } => format!("sank {}", names(cells)),
        Event::Void | Event::ChoiceLost => "ran out of time".to_owned(),
    }
}

/// How far a company is from winning, which a sighted player takes in at a glance.
fn distance(scene: &Scene, side: Side) -> String {
    let (position, company) = (&scene.position, name(side));
    if let Some(route) = position.winning_route(side) {
        return format!(
            "Winning route: {}.",
            joined(route.iter().map(Cell::to_string))
        );
    }
    match (scene.status, position.cells_needed(side)) {
        (Status::Playing, Some(1)) => format!("{company} needs 1 more cell."),
        (Status::Playing, Some(count)) => format!("{company} needs at least {count} more cells."),
        (Status::Playing, None) => format!("{company} is cut off from its far side."),
        _ => String::new(),
    }
}

fn names(cells: Cells) -> String {
    joined(cells.into_iter().map(|cell| cell.to_string()))
}

pub(super) fn joined(items: impl Iterator<Item = impl Into<String>>) -> String {
    let items: Vec<String> = items.map(Into::into).collect();
    if items.is_empty() {
        "none".to_owned()
    } else {
        items.join(", ")
    }
}

//! The sentences that every text form of a position shares.

use hexroutes_game::scene::{Scene, Status};
use hexroutes_game::turn_log::Event;
use hexroutes_game::{Phase, Side, Victory};

use crate::{Message, Value, list, message, names};

/// A company's name in one word.
pub fn short_name(side: Side) -> Message {
    match side {
        Side::Blueberry => message!("board-blueberry"),
        Side::Redington => message!("board-redington"),
    }
}

/// Whose step is due, or how the game ended.
pub fn status(scene: &Scene) -> Message {
    match scene.status() {
        Status::Won(outcome) => {
            let winner = short_name(outcome.winner);
            let loser = short_name(outcome.winner.rival());
            match outcome.victory {
                Victory::Route => message!("board-won-by-route", winner),
                Victory::Stranded => message!("board-won-by-stranding", winner, loser),
            }
        }
        Status::Ended(Some(winner)) => message!("board-match-won", winner = short_name(winner)),
        Status::Ended(None) => message!("board-no-result"),
        Status::Unconfirmed(side) => message!("board-unconfirmed", company = short_name(side)),
        Status::Playing | Status::Replaying(_) => {
            let company = short_name(scene.position().mover());
            match scene.position().phase() {
                Phase::Fleet | Phase::Over(_) => message!("board-fleet-due", company),
                Phase::Blockade => message!("board-blockade-due", company),
                Phase::Card => message!("board-card-due", company),
                Phase::Die => message!("board-die-due", company),
                Phase::ExtraFleet => message!("board-extra-fleet-due", company),
                Phase::ExtraBlockade => message!("board-extra-blockade-due", company),
                Phase::Sink => message!("board-sink-due", company),
            }
        }
    }
}

/// What was last played, and whether a turn has been void since. `None` before the first turn.
pub fn latest_turn(scene: &Scene) -> Option<String> {
    let mut sentences: Vec<String> = Vec::new();
    if let Some(turn) = scene.latest() {
        let company = short_name(turn.side);
        let events = list::commas(turn.events.iter().copied().map(event));
        sentences.push(message!("board-latest-turn", company, events).into());
    }
    if let Some(side) = scene.voided() {
        sentences.push(message!("board-void-turn", company = short_name(side)).into());
    }
    if sentences.is_empty() {
        return None;
    }
    Some(sentences.join(" "))
}

fn event(event: Event) -> Message {
    match event {
        Event::Fleet(cell) => message!("board-event-fleet", cell),
        Event::Blockade(cell) => message!("board-event-blockade", cell),
        Event::Drew { card, had_target } => {
            let card = names::card(card);
            if had_target {
                message!("board-event-drew", card)
            } else {
                message!("board-event-drew-no-effect", card)
            }
        }
        Event::Drifted { roll, from, to } => match to {
            Some(to) => message!("board-event-drifted", face = roll.face(), from, to),
            None => message!("board-event-drift-sank", face = roll.face(), from),
        },
        Event::Sank { cells, .. } => message!("board-event-sank", cells = list::commas(cells)),
        Event::Void | Event::ChoiceLost => message!("board-event-late"),
    }
}

/// `None` in a game without cards.
pub fn cards_left(scene: &Scene) -> Option<Message> {
    if !scene.position().setup().chance {
        return None;
    }
    let cards = list_or_none(scene.position().deck().cards().map(names::card));
    Some(message!("board-cards-left", cards))
}

pub fn list_or_none(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    let mut items = items.into_iter().peekable();
    if items.peek().is_none() {
        return message!("board-none").into();
    }
    list::commas(items)
}

//! A turn in one line.

use hexroutes_game::Card;
use hexroutes_game::turn_log::{Event, TurnLog};

use crate::{Message, Value, list, message, names};

/// A turn as others read of it.
pub fn describe(player: impl Into<Value>, turn: &TurnLog) -> Message {
    line(player.into(), false, turn)
}

/// A turn as its own player reads of it.
pub fn describe_own(turn: &TurnLog) -> Message {
    line(message!("turn-you").into(), true, turn)
}

fn line(player: Value, own: bool, turn: &TurnLog) -> Message {
    let named = player.clone();
    // The first group holds the pieces placed. Each later one is a card, then its effect.
    let mut groups = turn
        .events
        .chunk_by(|_, next| !matches!(next, Event::Drew { .. }));
    let mut summary = match *groups.next().unwrap_or_default() {
        [Event::Fleet(cell), Event::Blockade(blockade)] => {
            message!("turn-sailed-and-blockaded", player, own, cell, blockade)
        }
        [Event::Fleet(cell)] if turn.before.fleet(turn.side).is_empty() => {
            message!("turn-set-sail", player, own, cell)
        }
        [Event::Fleet(cell)] => message!("turn-sailed", player, own, cell),
        _ => message!("turn-void", player, own),
    };
    for group in groups {
        summary = match *group {
            [Event::Drew { card, had_target }] if !had_target => {
                unused_card(summary, named.clone(), own, card)
            }
            [Event::Drew { card, .. }, ref effect @ ..] => {
                used_card(summary, named.clone(), own, card, effect, turn)
            }
            _ => summary,
        };
    }
    message!("turn", emblem = names::emblem(turn.side), summary)
}

fn used_card(
    so_far: Message,
    player: Value,
    own: bool,
    card: Card,
    effect: &[Event],
    turn: &TurnLog,
) -> Message {
    match *effect {
        [Event::Fleet(cell)] => message!("turn-winds", so_far, own, cell),
        [Event::Blockade(cell)] => message!("turn-treasure", so_far, own, cell),
        [Event::Sank { cells, .. }] if card == Card::Kraken => {
            let (count, cells) = (cells.len(), list::and(cells));
            message!("turn-kraken", so_far, player, own, count, cells)
        }
        [Event::Sank { cells, .. }] => {
            message!("turn-privateers", so_far, own, cells = list::and(cells))
        }
        [Event::Drifted { roll, from, to }] => {
            let board = turn.before.size().cells();
            let next = from.neighbour(roll).filter(|&cell| board.contains(cell));
            let (roll, direction) = (roll.face(), names::direction(roll));
            match (to, next) {
                (Some(to), _) => message!("turn-storm", so_far, own, roll, from, direction, to),
                (None, Some(to)) => {
                    message!(
                        "turn-storm-collision",
                        so_far,
                        own,
                        roll,
                        from,
                        direction,
                        to
                    )
                }
                (None, None) => {
                    message!("turn-storm-off-board", so_far, own, roll, from, direction)
                }
            }
        }
        [Event::ChoiceLost] => message!("turn-choice-lost", so_far, own, card = names::card(card)),
        _ => message!("turn-drew", so_far, own, card = names::card(card)),
    }
}

fn unused_card(so_far: Message, player: Value, own: bool, card: Card) -> Message {
    match card {
        Card::Winds => message!("turn-winds-unused", so_far, player, own),
        Card::Treasure => message!("turn-treasure-unused", so_far, own),
        Card::Privateers => message!("turn-privateers-unused", so_far, own),
        Card::Storm => message!("turn-storm-unused", so_far, own),
        Card::Kraken => message!("turn-kraken-unused", so_far, player, own),
    }
}

/// A move that was written in English, in the reader's words for it.
pub fn translated(typed: &str) -> String {
    let translate = |word: &str| {
        let synonyms = match word {
            "fleet" => message!("typing-fleet").to_string(),
            "blockade" => message!("typing-blockade").to_string(),
            "sink" => message!("typing-sink").to_string(),
            cell => cell.to_owned(),
        };
        synonyms.split(',').take(1).collect::<String>()
    };
    Vec::from_iter(typed.split(' ').map(translate)).join(" ")
}

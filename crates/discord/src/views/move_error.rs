//! Why a move was not played, and what would do instead.

use hexroutes_game::typed::MoveError;
use hexroutes_game::{Cells, Illegal, Phase, Position};
use hexroutes_matches::Seat;
use hexroutes_words::{Message, Value, illegal, list, message, names};

use super::example;
use crate::MatchView;

/// The most cells that a list of choices names.
const MAX_NAMED: usize = 13;

pub fn not_a_move(game: &MatchView, seat: Seat) -> Message {
    message!("move-unreadable").followed_by(how_to_move(game, seat))
}

pub fn explain(game: &MatchView, seat: Seat, error: MoveError) -> Message {
    let position = &game.position_facing(seat);
    let try_this = |typed| message!("advice-try", example = command(game, seat, typed));
    let advice = match error {
        MoveError::Illegal(Illegal::NotHome(_)) => try_this(example::typed(position)),
        MoveError::Illegal(_) => legal_cells(position),
        MoveError::FleetMissing => legal_cells(position).followed_by(how_to_move(game, seat)),
        MoveError::BlockadeMissing(fleet)
        | MoveError::SameCell(fleet)
        | MoveError::IllegalBlockade(fleet, _) => try_this(example::sailing_to(position, fleet)),
        _ => how_to_move(game, seat),
    };
    illegal::explain(position, error).followed_by(advice)
}

/// The command that would take this move from this player now.
fn command(game: &MatchView, seat: Seat, typed: String) -> String {
    if game.seat_to_move() == seat {
        format!("`/move {typed}`")
    } else {
        format!("`/premove {typed}`")
    }
}

fn how_to_move(game: &MatchView, seat: Seat) -> Message {
    let position = &game.position_facing(seat);
    let example = command(game, seat, example::typed(position));
    if let Some(choice) = names::card_choice(position.phase()) {
        message!("advice-choice", choice, example)
    } else if position.fleet(position.mover()).is_empty() {
        let home = names::home_side(position);
        message!("advice-first-turn", home, example)
    } else {
        message!("advice-turn", example)
    }
}

pub fn legal_cells(position: &Position) -> Message {
    let cells = choices(position.targets());
    match position.phase() {
        Phase::Sink => message!("advice-sink-cells", cells),
        Phase::Blockade | Phase::ExtraBlockade => {
            message!(
                "advice-empty-cell",
                example = example::move_command(position)
            )
        }
        _ => message!("advice-fleet-cells", cells),
    }
}

/// Cells to choose from, cut short if there are many.
fn choices(cells: Cells) -> Value {
    let mut named: Vec<Value> = cells.into_iter().take(MAX_NAMED).map(Value::from).collect();
    if cells.len() > MAX_NAMED {
        named.push(message!("advice-more-cells", count = cells.len() - MAX_NAMED).into());
    }
    list::or(named)
}

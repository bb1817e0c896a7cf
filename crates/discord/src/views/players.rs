//! The players of a match, as messages name them.

use hexroutes_game::Side;
use hexroutes_matches::Seat;
use hexroutes_matches::ids::PlayerId;
use hexroutes_words::{Message, Value, list, message, names};

use super::markup;
use crate::MatchView;
use crate::names::Names;

/// Whoever is in a seat, as a name that fits anywhere in a sentence.
pub fn name(game: &MatchView, seat: Seat) -> Value {
    match (game.player(seat), game.terms().computer_level) {
        (Some(_), _) if game.is_stranger(seat) => match game.stranger_name() {
            Some(name) => markup::name(name.as_str()).into(),
            None => message!("player-stranger").into(),
        },
        (Some(player), _) => markup::mention(player).into(),
        (None, Some(level)) if game.is_computer(seat) => message!("player-computer", level).into(),
        _ => message!("player-former").into(),
    }
}

/// For lists. A client may show the mention of someone whom it has not met as a number.
pub fn listed(player: PlayerId, name: Option<&str>) -> Value {
    let mention = markup::mention(player);
    match name.map(markup::name) {
        Some(name) => message!("player-listed", mention, name).into(),
        None => mention.into(),
    }
}

pub fn listed_in_seat(game: &MatchView, seat: Seat, names: &Names) -> Value {
    match game.player(seat) {
        Some(player) if !game.is_stranger(seat) => listed(player, names.in_seat(game, seat)),
        _ => name(game, seat),
    }
}

/// For menus and threads' names, which have no markup. `None` if their name is not known.
pub fn plain(game: &MatchView, seat: Seat, names: &Names) -> Option<Value> {
    match game.player(seat) {
        Some(_) => names.in_seat(game, seat).map(Value::from),
        None => Some(name(game, seat)),
    }
}

pub fn with_emblem(game: &MatchView, seat: Seat) -> Value {
    let emblem = names::emblem(game.side_of(seat));
    message!("player-with-emblem", emblem, player = name(game, seat)).into()
}

/// Such as `Ann and Bob`.
pub fn both(game: &MatchView) -> Value {
    list::and(Seat::BOTH.map(|seat| name(game, seat)))
}

/// Such as `🔵 Ann against 🟥 Bob`.
pub fn by_side(game: &MatchView) -> Message {
    let [first, second] = Side::BOTH.map(|side| with_emblem(game, game.seat_playing(side)));
    message!("players-against", first, second)
}

//! The lines at the top of a board, which say what has happened since the last one.

use hexroutes_game::turn_log::{Event, TurnLog};
use hexroutes_matches::VOIDS_TO_FORFEIT;
use hexroutes_words::{Message, message, names, turn};

use super::players;
use crate::MatchView;
use crate::messages::News;

/// Premoves and sailing home can put many turns between two boards. Of the earlier ones, only
/// those that drew a card are told.
const MAX_TURNS: usize = 3;

/// A line for each turn and each piece of news since the last board.
pub fn since_last_board(game: &MatchView) -> Vec<Message> {
    let (turns, view) = (game.played_turns(), game.view());
    let first_of_latest = turns.len().saturating_sub(MAX_TURNS);
    let (earlier, latest) = turns.split_at(first_of_latest);
    let drew_card = |turn: &&TurnLog| turn.before.deck() != turn.after.deck();
    let mut lines: Vec<Message> = (earlier.iter().filter(drew_card))
        .chain(latest)
        .filter(|turn| turn.steps.end > view.narrate_from)
        .map(|turn| turn_line(game, turn))
        .collect();
    lines.extend(view.news.iter().map(|&news| news_line(game, news)));
    lines
}

fn turn_line(game: &MatchView, turn: &TurnLog) -> Message {
    let seat = game.seat_at_step(turn.side, turn.steps.start);
    let line = turn::describe(players::name(game, seat), turn);
    let voids = game.seat(seat).voids_in_a_row;
    if voids == 0 || turn.events != [Event::Void] {
        line
    } else if voids + 1 == VOIDS_TO_FORFEIT {
        line.followed_by(message!("void-last-warning"))
    } else {
        line.followed_by(message!("void-warning"))
    }
}

fn news_line(game: &MatchView, news: News) -> Message {
    let name = |seat| players::name(game, seat);
    match news {
        News::Excused => message!("news-excused"),
        News::Outage => message!("news-outage"),
        News::Resumed => message!("news-resumed"),
        News::Swapped(seat) => message!(
            "news-swapped",
            player = name(seat),
            swapper = players::with_emblem(game, seat),
            course = names::course(game.side_of(seat)),
            rival = players::with_emblem(game, seat.rival()),
            rival_course = names::course(game.side_of(seat.rival())),
        ),
        News::TookBack(seat) => message!("news-took-back", player = name(seat)),
        News::ReplyUndone(seat) => message!("news-reply-undone", player = name(seat)),
        News::PremoveDropped(seat) => message!("news-premove-dropped", player = name(seat)),
        News::WayHomeBroken(seat) => message!("news-way-home-broken", player = name(seat)),
    }
}

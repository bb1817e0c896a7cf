//! What has just happened, in words.

use super::words::{self, series};
use crate::MatchView;
use hexroutes_game::turn_log::{Event, TurnLog};
use hexroutes_game::{Card, Phase};
use hexroutes_matches::{News, VOIDS_TO_FORFEIT};

/// Premoves and sailing home can put many turns between two boards.
const MOST_TURNS: usize = 3;

/// A line for each turn and each piece of news since the last board.
pub fn since_last_board(game: &MatchView) -> Vec<String> {
    let turns = game.record().turns();
    let untold = turns
        .iter()
        .filter(|turn| turn.steps.end > game.view().narrate_from)
        .count();
    let tell = |turn: &TurnLog| {
        let seat = game.seat_at_step(turn.side, turn.steps.start);
        let caution = match game.seat(seat).voids_in_a_row {
            0 => "",
            _ if turn.events != [Event::Void] => "",
            voids if voids + 1 == VOIDS_TO_FORFEIT => " One more in a row ends the match.",
            _ => " Three in a row end the match.",
        };
        format!("{}{caution}", self::turn(&words::who(game, seat), turn))
    };
    let told = turns[turns.len() - untold.min(MOST_TURNS)..]
        .iter()
        .map(tell);
    told.chain(game.view().news.iter().map(|&news| self::news(game, news)))
        .collect()
}

/// A turn as others read of it.
pub fn turn(who: &str, turn: &TurnLog) -> String {
    narrate(who, "their", turn)
}

/// A turn as its own player reads of it.
pub fn own_turn(turn: &TurnLog) -> String {
    narrate("You", "your", turn)
}

fn narrate(who: &str, whose: &str, turn: &TurnLog) -> String {
    let mut text = format!("{} {who}", words::emblem(turn.side));
    let mut previous = None;
    for &event in &turn.events {
        text += &match (previous, event) {
            (None, Event::Fleet(cell)) if turn.before.fleet(turn.side).is_empty() => {
                format!(" set sail from **{cell}**")
            }
            (None, Event::Fleet(cell)) => format!(" sailed to **{cell}**"),
            (Some(Event::Fleet(_)), Event::Blockade(cell)) => format!(" and blockaded **{cell}**"),
            (_, Event::Fleet(cell)) => format!(" and sailed on to **{cell}**"),
            (_, Event::Blockade(cell)) => format!(" and also blockaded **{cell}**"),
            (_, Event::Drew { card, had_target }) if had_target => {
                format!(", then drew **{}**", card.title())
            }
            (_, Event::Drew { card, .. }) => {
                let (title, why) = (card.title(), missing_target(card, whose));
                format!(", then drew **{title}**, which did nothing: {why}")
            }
            (_, Event::Drifted { roll, from, to }) => {
                let board = turn.before.size().cells();
                let fate = match (
                    to,
                    from.neighbour(roll).filter(|&cell| board.contains(cell)),
                ) {
                    (Some(to), _) => format!("to **{to}**"),
                    (None, Some(taken)) => format!("into the piece on {taken}, and sank"),
                    (None, None) => "off the board".to_owned(),
                };
                format!(
                    " and rolled {}: the blockade on {from} drifted {} {fate}",
                    roll.face(),
                    roll.name()
                )
            }
            (_, Event::Sank { owner, cells }) if owner == turn.side => {
                let noun = if cells.len() == 1 {
                    "blockade"
                } else {
                    "blockades"
                };
                format!(
                    ", which sank {whose} own {noun} on **{}**",
                    series(cells, "and")
                )
            }
            (_, Event::Sank { cells, .. }) => {
                format!(" and sank the blockade on **{}**", series(cells, "and"))
            }
            (_, Event::Void) => " ran out of time, so the turn was void".to_owned(),
            (_, Event::ChoiceLost) => " but ran out of time to use it".to_owned(),
        };
        previous = Some(event);
    }
    text + "."
}

fn missing_target(card: Card, whose: &str) -> String {
    match card {
        Card::Winds => format!("{whose} fleet had nowhere to sail"),
        Card::Treasure => "no cell was empty".to_owned(),
        Card::Privateers => format!("{whose} rival had no blockade"),
        Card::Storm => "there was no new blockade to move".to_owned(),
        Card::Kraken => format!("none of {whose} own blockades was next to the spot"),
    }
}

/// What a card's choice asks of the mover.
pub const fn choice(phase: Phase) -> Option<&'static str> {
    match phase {
        Phase::ExtraFleet => Some("place one more fleet piece"),
        Phase::ExtraBlockade => Some("place one more blockade"),
        Phase::Sink => Some("sink one rival blockade"),
        _ => None,
    }
}

fn news(game: &MatchView, news: News) -> String {
    let who = |seat| words::who(game, seat);
    match news {
        News::Outage => {
            "I was offline for a while. Nothing was lost, and the clock starts afresh.".to_owned()
        }
        News::Resumed => "The match is back on, with a fresh clock.".to_owned(),
        News::Swapped(seat) => {
            let course = |seat| {
                format!(
                    "{} sails {}",
                    words::with_emblem(game, seat),
                    words::course(game.side_of(seat))
                )
            };
            format!(
                "{} swapped sides. Now {} and {}.",
                who(seat),
                course(seat),
                course(seat.rival())
            )
        }
        News::TookBack(seat) => format!("{} took back their last turn.", who(seat)),
        News::PremoveDropped(seat) => {
            format!("{}'s premove could no longer be played.", who(seat))
        }
        News::WayHomeBroken(seat) => format!(
            "{}'s way home is broken, so they steer by hand again.",
            who(seat)
        ),
    }
}

//! How a match ended. Each front end has its own way to name the players.

use hexroutes_game::turn_log::Event;
use hexroutes_matches::{Ending, IDLE_LIMIT, Match, Pace, RatingChange, RatingNote, Reason, Seat};

use crate::{Message, Value, list, message, names};

/// Who won and why, in one line.
pub fn result(game: &Match, ending: &Ending, name: impl Fn(Seat) -> Value) -> Message {
    let (winner, loser) = match ending.winner {
        Some(seat) => (
            message!(
                "player-with-emblem",
                emblem = names::emblem(game.side_of(seat)),
                player = name(seat)
            )
            .into(),
            name(seat.rival()),
        ),
        None => (Value::from(""), Value::from("")),
    };
    let (begun, players) = (game.has_begun(), list::and(Seat::BOTH.map(&name)));
    match ending.reason {
        Reason::Route => message!("ending-route", winner, loser),
        Reason::Stranded => message!("ending-stranded", winner, loser),
        Reason::Claimed => message!("ending-claimed", winner, loser),
        Reason::OutOfTime => message!("ending-out-of-time", winner, loser),
        Reason::Resigned => message!("ending-resigned", winner, loser),
        Reason::Voids => message!("ending-voids", winner, loser),
        Reason::StayedAway => message!("ending-stayed-away", winner, loser),
        Reason::NoShow if ending.winner.is_none() => message!("ending-both-absent", players),
        Reason::NoShow => message!("ending-no-show", begun, winner, loser),
        Reason::Organiser => message!("ending-organiser", players),
        Reason::RivalFound => message!("ending-rival-found", player = name(Seat::Challenger)),
        Reason::Idle => idle(game, name),
        Reason::ChannelUnavailable => message!("ending-channel-unavailable", begun, players),
        Reason::Moderator => message!("ending-moderator", begun, players),
        Reason::BotRemoved => message!("ending-bot-removed", begun, players),
        Reason::NotReady => message!("ending-not-ready", begun, players),
        Reason::NoRoom => message!("ending-no-room", begun, players),
        Reason::BackedOut(seat @ Seat::Challenger) => {
            message!("ending-withdrawn", player = name(seat))
        }
        Reason::BackedOut(seat @ Seat::Opponent) => {
            message!("ending-declined", player = name(seat))
        }
        Reason::Lapsed => message!("ending-lapsed"),
    }
}

/// Who stopped playing.
fn idle(game: &Match, name: impl Fn(Seat) -> Value) -> Message {
    let (begun, players) = (game.has_begun(), list::and(Seat::BOTH.map(&name)));
    // With no clock the turn never passes, so the rival had no chance to play on.
    if game.pace() == Pace::Unlimited {
        let player = name(game.seat_to_move());
        let time = names::duration(IDLE_LIMIT);
        return message!("ending-no-move", begun, players, player, time);
    }
    let turns = game.played_turns();
    let has_placed = |seat| {
        turns.iter().any(|turn| {
            turn.events != [Event::Void] && game.seat_at_step(turn.side, turn.steps.start) == seat
        })
    };
    let absent = Seat::BOTH.into_iter().find(|&seat| !has_placed(seat));
    match absent {
        Some(seat) if has_placed(seat.rival()) => {
            let player = name(seat);
            message!("ending-never-came", begun, players, player)
        }
        Some(_) => message!("ending-nobody-came", begun, players),
        None => message!("ending-idle", begun, players),
    }
}

/// The new rating of each player whom `name` names, or why there is none.
pub fn rating(
    note: RatingNote,
    daily_limit: impl Into<Value>,
    name: impl Fn(Seat) -> Option<Value>,
) -> Vec<Message> {
    match note {
        RatingNote::Changed(changes) => {
            let line = |seat| Some(new_rating(name(seat)?, changes[seat as usize]));
            Seat::BOTH.into_iter().filter_map(line).collect()
        }
        RatingNote::Computer => vec![message!("unrated-computer")],
        RatingNote::Abandoned => vec![message!("unrated-abandoned")],
        RatingNote::EarlyResignation => vec![message!("unrated-early-resignation")],
        RatingNote::Empty => vec![message!("unrated-empty")],
        RatingNote::DailyLimit => vec![message!("unrated-daily-limit", count = daily_limit)],
    }
}

fn new_rating(player: Value, new: RatingChange) -> Message {
    let (rating, change) = (new.after, format!("{:+}", new.after - new.before));
    if new.is_provisional {
        message!("rating-changed-provisional", player, rating, change)
    } else {
        message!("rating-changed", player, rating, change)
    }
}

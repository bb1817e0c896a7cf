//! What a board asks of its players. The most urgent line comes last, since on a phone the
//! picture and the pad push the first ones off the screen.

use hexroutes_game::{Phase, Side};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{BySeat, Seat, TimeControl};
use hexroutes_words::{Message, list, message, names};

use super::{example, markup, players};
use crate::MatchView;
use crate::messages::BoardStyle;

/// How many of a newcomer's fleet pieces come with an example.
const COACHED_PIECES: usize = 3;

/// Whether an example would be shown if the mover turned out to be a newcomer.
pub fn could_coach(game: &MatchView) -> bool {
    let position = game.position();
    game.is_playing()
        && position.phase() == Phase::Fleet
        && position.fleet(position.mover()).len() < COACHED_PIECES
}

/// The person whose pieces span the sea, until they have taken the offer.
pub fn offered_sail_home(game: &MatchView) -> Option<Seat> {
    game.seat_with_way_home()
        .filter(|&seat| !game.is_computer(seat) && !game.seat(seat).is_sailing_home)
}

/// The person who may end the match as its winner.
pub fn offered_claim(game: &MatchView) -> Option<Seat> {
    game.seat_with_sure_way()
        .filter(|&seat| !game.is_computer(seat))
}

/// Who plays each side, and in which tournament.
fn sides(game: &MatchView) -> Vec<Message> {
    let occasion = game.view().occasion.as_ref().map(|occasion| {
        let name = markup::name(&occasion.name);
        match occasion.round {
            Some(round) => message!("prompt-occasion-round", name, round),
            None => message!("prompt-occasion", name),
        }
    });
    let sides = Side::BOTH.map(|side| {
        let player = players::with_emblem(game, game.seat_playing(side));
        let (company, course) = (names::company(side), names::course(side));
        message!("prompt-side", player, company, course)
    });
    occasion.into_iter().chain(sides).collect()
}

pub fn ready_check(game: &MatchView, ready: BySeat<bool>, now: Timestamp) -> Vec<Message> {
    let player = players::name(game, game.seat_to_move());
    let awaited = Seat::BOTH.into_iter().filter(|&seat| !ready[seat]);
    let players = list::and(awaited.map(|seat| players::name(game, seat)));
    let countdown = markup::countdown(game.deadline(now));

    let mut lines = sides(game);
    if game.has_begun() {
        let time = names::time_left(game.turn_time());
        lines.push(message!("ready-continues", player, time));
        if game.is_long_ready_check() {
            lines.push(message!("ready-together"));
        }
        lines.push(message!("ready-or-forfeit", players, countdown));
    } else {
        lines.push(message!(
            "ready-starts",
            player,
            pace = names::pace(game.pace())
        ));
        if BoardStyle::of(game).is_live() {
            lines.push(message!("ready-pad"));
        }
        lines.push(match game.tournament() {
            Some(_) => message!("ready-or-forfeit", players, countdown),
            None => message!("ready-or-called-off", players, countdown),
        });
    }
    lines
}

pub fn turn(game: &MatchView, is_for_newcomer: bool, now: Timestamp) -> Vec<Message> {
    let mut lines = Vec::new();
    let is_first_board =
        game.view().narrate_from <= game.dealt_steps() && !game.seat(Seat::Challenger).has_placed;
    // A ready check has already said who plays each side.
    let had_ready_check = game.pace().is_one_sitting() && game.terms().computer_level.is_none();
    if is_first_board && !had_ready_check {
        lines.extend(sides(game));
    }
    if is_first_turn_after_deal(game) {
        lines.push(message!("prompt-dealt"));
    }
    lines.push(progress(game));
    if let Some(seat) = offered_sail_home(game) {
        let player = players::name(game, seat);
        lines.push(if offered_claim(game) == Some(seat) {
            message!("prompt-may-claim", player)
        } else {
            message!("prompt-may-sail-home", player)
        });
    }
    let is_sailing_home = |&seat: &Seat| game.seat(seat).is_sailing_home;
    if let Some(seat) = Seat::BOTH.into_iter().find(is_sailing_home) {
        let player = players::name(game, seat);
        lines.push(message!("prompt-sailing-home", player));
    }
    lines.push(call_to_move(game));
    if game.offers_swap() {
        lines.push(message!("prompt-swap"));
    }
    if is_for_newcomer && could_coach(game) {
        let (pad, example) = (
            BoardStyle::of(game).is_live(),
            example::for_board(game.position(), game.terms().swap),
        );
        lines.push(message!("prompt-example", pad, example));
    }
    if game.is_first_tournament_turn() {
        lines.push(message!("prompt-first-turn-counts"));
    }
    lines.push(clock(game, now));
    lines
}

fn is_first_turn_after_deal(game: &MatchView) -> bool {
    game.is_dealt() && !game.seat(game.seat_to_move()).has_placed
}

fn call_to_move(game: &MatchView) -> Message {
    let position = game.position();
    let player = players::with_emblem(game, game.seat_to_move());
    if let Some(choice) = names::card_choice(position.phase()) {
        let (pad, example) = (
            BoardStyle::of(game).is_live(),
            example::move_command(position),
        );
        return message!("prompt-choice", player, choice).followed_by(message!(
            "prompt-choice-example",
            pad,
            example
        ));
    }
    match position.fleet(position.mover()).len() {
        0 => message!(
            "prompt-first-turn",
            player,
            home = names::home_side(position)
        ),
        1 => message!("prompt-second-turn", player),
        _ if is_first_turn_after_deal(game) => message!("prompt-second-turn", player),
        _ => message!("prompt-turn", player),
    }
}

/// Phones do not tick a countdown, so a turn's length is spelt out and a slow one gets a date.
fn clock(game: &MatchView, now: Timestamp) -> Message {
    let (pace, due) = (game.pace(), game.deadline(now));
    let deadline = if pace.is_one_sitting() {
        markup::countdown(due)
    } else {
        markup::date_and_time(due)
    };
    match pace.control() {
        TimeControl::PerTurn(time) => {
            let time = names::duration(time);
            if pace.stands_still_when_quiet() && game.quiet_hours().is_some() {
                message!("prompt-clock-quiet", time, deadline)
            } else {
                message!("prompt-clock", time, deadline)
            }
        }
        TimeControl::Bank { .. } => {
            let [blueberry, redington] = Side::BOTH.map(|side| {
                let bank = game.bank(game.seat_playing(side), now).unwrap_or_default();
                let (emblem, time) = (names::emblem(side), names::time_left(bank));
                message!("prompt-bank", emblem, time)
            });
            message!("prompt-clock-banks", blueberry, redington, deadline)
        }
        TimeControl::Unlimited => message!("prompt-no-clock", deadline = markup::date(due)),
    }
}

fn progress(game: &MatchView) -> Message {
    let [blueberry, redington] = Side::BOTH.map(|side| {
        let emblem = names::emblem(side);
        match game.position().cells_needed(side) {
            Some(count) => message!("progress-needs", emblem, count),
            None => message!("progress-cut-off", emblem),
        }
    });
    let starts_turn = game.position().phase() == Phase::Fleet;
    let turn = game.record().turns().len() + usize::from(starts_turn);
    message!("progress", turn, blueberry, redington)
}

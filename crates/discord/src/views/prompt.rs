//! What a board asks of its players. The most urgent line comes last, since on a phone the
//! picture and the pad push the first ones off the screen.

use super::words::{self, who};
use super::{example, story};
use crate::MatchView;
use hexroutes_game::{Phase, Side};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{BySeat, Seat};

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

fn line_up(game: &MatchView) -> [String; 2] {
    Side::BOTH.map(|side| {
        let player = words::with_emblem(game, game.seat_playing(side));
        format!(
            "{player} is {}, sailing {}.",
            side.company(),
            words::course(side)
        )
    })
}

pub fn ready_check(game: &MatchView, ready: BySeat<bool>, now: Timestamp) -> Vec<String> {
    let mut lines = line_up(game).to_vec();
    let (mover, length) = (
        who(game, game.seat_to_move()),
        words::span(game.pace().turn_time()),
    );
    let (verb, otherwise) = match game.has_begun() {
        true => ("is to move", "Whoever has not forfeits"),
        false => ("starts", "Otherwise the match is called off"),
    };
    lines.push(format!("{mover} {verb}, with {length} a turn."));
    if game.pace().is_speed() && !game.has_begun() {
        lines.push(
            "-# On the pad, a letter and a number name each cell. The last tap plays the turn."
                .to_owned(),
        );
    }
    let awaited = Seat::BOTH
        .into_iter()
        .filter(|&seat| !ready[seat])
        .map(|seat| who(game, seat));
    lines.push(format!(
        "{}: press **Ready**. {otherwise} {}.",
        words::series(awaited, "and"),
        words::countdown(game.deadline(now)),
    ));
    lines
}

pub fn turn(game: &MatchView, is_for_newcomer: bool, now: Timestamp) -> Vec<String> {
    let mut lines = Vec::new();
    // A ready check has said it already.
    let has_had_ready_check = game.pace().is_one_sitting() && game.terms().computer_level.is_none();
    if game.view().narrate_from == 0
        && !game.seat(Seat::Challenger).has_placed
        && !has_had_ready_check
    {
        lines.extend(line_up(game));
    }
    lines.push(progress(game));
    lines.extend(offered_sail_home(game).map(|seat| {
        format!(
            "{}'s own pieces span the sea. They can press **Sail home** to have me play the rest.",
            who(game, seat)
        )
    }));
    let is_sailing = |&seat: &Seat| game.seat(seat).is_sailing_home;
    lines.extend(Seat::BOTH.into_iter().find(is_sailing).map(|seat| {
        format!(
            "{} is sailing home, so I play their turns. Play on, or **Resign**.",
            who(game, seat)
        )
    }));
    lines.push(call_to_move(game));
    if game.offers_swap() {
        lines.push(
            "Or press **Swap** to change sides and take that first piece as yours.".to_owned(),
        );
    }
    if is_for_newcomer && could_coach(game) {
        let example = example::line(game.position());
        lines.push(format!(
            "-# {} or type, for example, {example}",
            by_pad(game)
        ));
    }
    lines.push(clock(game, now));
    lines
}

fn by_pad(game: &MatchView) -> &'static str {
    if game.pace().is_speed() {
        "Tap"
    } else {
        "Press **Move**"
    }
}

fn call_to_move(game: &MatchView) -> String {
    let position = game.position();
    let player = words::with_emblem(game, game.seat_to_move());
    match (
        story::choice(position.phase()),
        position.fleet(position.mover()).len(),
    ) {
        (Some(choice), _) => {
            format!(
                "{player}, **{choice}**. {} or type its cell, such as {}",
                by_pad(game),
                example::line(position)
            )
        }
        (None, 0) => format!(
            "{player}, **your turn**: one fleet piece on {}.",
            words::home_side(position)
        ),
        (None, 1) => format!(
            "{player}, **your turn**: a fleet piece on a white cell, then a blockade anywhere."
        ),
        (None, _) => format!("{player}, **your turn**."),
    }
}

/// Phones do not tick a countdown, so a turn's length is spelt out and a slow one gets a date.
fn clock(game: &MatchView, now: Timestamp) -> String {
    let (length, deadline) = (words::span(game.pace().turn_time()), game.deadline(now));
    let stands_still = game.pace().stands_still_when_quiet() && game.quiet_hours().is_some();
    let aside = if stands_still {
        ", not counting quiet hours"
    } else {
        ""
    };
    match game.pace().is_speed() {
        true => format!("⏳ {length} a turn, due {}", words::countdown(deadline)),
        false => format!(
            "⏳ {length} a turn{aside}, due {}",
            words::date_and_time(deadline)
        ),
    }
}

fn progress(game: &MatchView) -> String {
    let standing = |side| match game.position().cells_needed(side) {
        Some(cells) => format!(
            "{} needs {}",
            words::emblem(side),
            words::count(cells, "more cell")
        ),
        None => format!("{} is cut off", words::emblem(side)),
    };
    format!("-# To cross: {}", Side::BOTH.map(standing).join(" · "))
}

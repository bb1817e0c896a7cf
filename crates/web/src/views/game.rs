//! A match, as one player or a spectator sees it.

use hexroutes_game::Side;
use hexroutes_game::scene::Scene;
use hexroutes_game::turn_log::{Event, TurnLog};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{BySeat, Match, Occupant, Pace, Seat, Stage, Turn, VOIDS_TO_FORFEIT};
use hexroutes_service::players::names::DisplayName;
use hexroutes_service::players::results::DAILY_RATED_GAMES;
use hexroutes_words::board::{short_name, status};
use hexroutes_words::{Message, Value, ending, message, names, turn};
use serde::Serialize;

use super::board::{Board, Choice, cell_names};
use super::plain;
use crate::protocol::Button;
use crate::rematch::RematchState;

pub struct Viewer<'a> {
    pub seat: Option<Seat>,
    pub names: &'a BySeat<Option<DisplayName>>,
    pub rematch: RematchState,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MatchScreen {
    turn: Turn,
    board: Board,
    /// Blueberry's, then Redington's.
    players: [Player; 2],
    own_side: Option<&'static str>,
    prompt: String,
    /// The latest turn, or after the end the ratings.
    news: String,
    /// For this turn if the viewer is to move, and otherwise for a premove.
    choice: Option<Choice>,
    is_own_turn: bool,
    /// A move waits for Confirm.
    is_slow: bool,
    /// Their own, since a rival's is secret.
    premove: Vec<String>,
    buttons: Vec<Offer>,
    /// The label of the button that leads to a rematch.
    rematch: Option<String>,
    /// Once it is over.
    record: Option<String>,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    side: &'static str,
    name: String,
    company: String,
    is_awaited: bool,
    /// When their running clock runs out.
    deadline: Option<Timestamp>,
    /// What their stopped clock shows, in milliseconds.
    time_left: Option<u128>,
}

#[derive(Clone, PartialEq, Serialize)]
struct Offer {
    button: Button,
    label: String,
}

pub fn screen(game: &Match, viewer: &Viewer) -> MatchScreen {
    let turns = game.record().turns();
    let active = (viewer.seat).filter(|&seat| {
        let is_held = game.pause_cause().is_some() && game.pace().is_one_sitting();
        game.is_playing() && !is_held && !game.seat(seat).is_sailing_home
    });
    let premove =
        (viewer.seat.filter(|_| game.is_live())).and_then(|seat| game.seat(seat).premove.as_ref());
    let offer = |(button, label): (Button, Message)| Offer {
        button,
        label: label.into(),
    };
    MatchScreen {
        turn: game.turn(),
        board: Board::of(game.record(), &turns),
        players: Side::BOTH.map(|side| player(game, game.seat_playing(side), viewer)),
        own_side: viewer.seat.map(|seat| game.side_of(seat).keyword()),
        prompt: plain(&prompt(game, viewer.seat)),
        news: news(game, &turns, viewer.seat),
        choice: active.and_then(|seat| {
            let position = game.position_facing(seat);
            Choice::of(&position).filter(|_| position.mover() == game.side_of(seat))
        }),
        is_own_turn: active == Some(game.seat_to_move()),
        is_slow: !game.pace().is_live(),
        premove: cell_names(premove.into_iter().flat_map(|premove| premove.cells())),
        buttons: (viewer
            .seat
            .into_iter()
            .flat_map(|seat| buttons(game, seat))
            .map(offer))
        .collect(),
        rematch: match viewer.rematch {
            RematchState::Unavailable => None,
            RematchState::NotOffered { .. } => Some(message!("button-rematch").into()),
            RematchState::Received => Some(message!("web-rematch-accept").into()),
        },
        record: game.ending().map(|_| game.record().to_string()),
    }
}

fn player(game: &Match, seat: Seat, viewer: &Viewer) -> Player {
    let name = match (game.occupant(seat), &viewer.names[seat]) {
        (Occupant::Person(_), Some(name)) => name.as_str().to_owned(),
        (Occupant::Computer { level }, _) => message!("player-computer", level).into(),
        (Occupant::Forgotten, _) => message!("player-former").into(),
        (Occupant::Person(_) | Occupant::Open, _) => message!("web-unnamed").into(),
    };
    let is_awaited = game.waits_for(seat);
    let has_clock = game.ending().is_none()
        && !game.is_computer(seat)
        && !(game.is_playing() && game.pace() == Pace::Unlimited);
    let timer = game.timer().filter(|_| has_clock && is_awaited);
    let time_left = match is_awaited {
        true => Some(game.time_allowed()),
        false => game.bank(seat, Timestamp::AT_ONCE),
    };
    Player {
        side: game.side_of(seat).keyword(),
        name,
        company: short_name(game.side_of(seat)).into(),
        is_awaited,
        deadline: timer.map(|timer| timer.deadline),
        time_left: (time_left.filter(|_| has_clock && timer.is_none()))
            .map(|time| time.as_millis()),
    }
}

/// Sentences name companies, not people, so that no name is mistaken for markup.
fn company(game: &Match, seat: Seat) -> Value {
    short_name(game.side_of(seat)).into()
}

fn prompt(game: &Match, own: Option<Seat>) -> Message {
    let is_awaited = own.is_some_and(|seat| game.waits_for(seat));
    match (game.stage(), own) {
        (Stage::Ended(end), _) => ending::result(game, &end, |seat| company(game, seat)),
        _ if game.pause_cause().is_some() => message!("web-paused"),
        (Stage::Invited, _) => message!("web-awaiting-answer"),
        (Stage::ReadyCheck(_), _) if is_awaited => message!("web-press-ready"),
        (Stage::ReadyCheck(_), _) => message!("web-awaiting-ready"),
        (Stage::Playing, Some(seat)) => prompt_in_play(game, seat),
        (Stage::Playing, None) => status(&Scene::of(game.record())),
    }
}

fn prompt_in_play(game: &Match, seat: Seat) -> Message {
    let position = game.position();
    if game.takeback_asked_by() == Some(seat.rival()) {
        message!("web-takeback-asked")
    } else if game.seat(seat).is_sailing_home {
        message!("web-sailing-home")
    } else if game.seat_to_move() != seat {
        let company = company(game, seat.rival());
        match game.seat(seat).premove {
            Some(_) => message!("web-premove-queued", company),
            None => message!("web-rivals-turn", company),
        }
    } else if let Some(choice) = names::card_choice(position.phase()) {
        message!("web-your-choice", choice)
    } else if game.offers_swap() {
        message!("web-your-first-turn").followed_by(message!("web-may-swap"))
    } else if position.fleet(position.mover()).is_empty() {
        message!("web-your-first-turn")
    } else {
        message!("web-your-turn")
    }
}

fn news(game: &Match, turns: &[TurnLog], own: Option<Seat>) -> String {
    let lines = match (game.ending(), turns.last()) {
        (Some(end), _) => {
            let is_shown = |seat| !game.is_between_strangers() || own == Some(seat);
            let name = |seat| is_shown(seat).then(|| company(game, seat));
            let rating = |note| ending::rating(note, DAILY_RATED_GAMES, name);
            end.rating.map(rating).unwrap_or_default()
        }
        _ if game.swapped_at_step() == Some(game.record().steps().len()) => {
            vec![message!("web-swapped")]
        }
        _ if game.is_dealt() && !game.has_played_turns() => vec![message!("prompt-dealt")],
        (None, Some(turn)) => vec![latest_turn(game, turn, own)],
        (None, None) => vec![names::pace(game.pace())],
    };
    lines.iter().map(plain).collect::<Vec<_>>().join(" · ")
}

fn latest_turn(game: &Match, turn: &TurnLog, own: Option<Seat>) -> Message {
    let seat = game.seat_at_step(turn.side, turn.steps.start);
    let line = match own == Some(seat) {
        true => turn::describe_own(turn),
        false => turn::describe(short_name(turn.side), turn),
    };
    match game.seat(seat).voids_in_a_row + 1 {
        VOIDS_TO_FORFEIT if turn.events == [Event::Void] => {
            line.followed_by(message!("void-last-warning"))
        }
        _ => line,
    }
}

fn buttons(game: &Match, seat: Seat) -> Vec<(Button, Message)> {
    let (own, is_playing) = (game.seat(seat), game.is_playing());
    let is_invitation = game.stage() == Stage::Invited;
    let may_claim = is_playing && game.seat_with_sure_way() == Some(seat);
    let may_sail_home =
        is_playing && !may_claim && !own.is_sailing_home && game.seat_with_way_home() == Some(seat);
    let is_asked = is_playing && game.takeback_asked_by() == Some(seat.rival());
    let is_called = matches!(game.stage(), Stage::ReadyCheck(_)) && game.waits_for(seat);
    let may_swap = is_playing && game.waits_for(seat) && game.offers_swap();
    let all = [
        (is_called, Button::Ready, message!("button-ready")),
        (may_swap, Button::Swap, message!("button-swap")),
        (may_claim, Button::ClaimWin, message!("button-claim-win")),
        (
            may_sail_home,
            Button::SailHome,
            message!("button-sail-home"),
        ),
        (
            is_asked,
            Button::AllowTakeback,
            message!("button-allow-takeback"),
        ),
        (
            is_asked,
            Button::RefuseTakeback,
            message!("button-refuse-takeback"),
        ),
        (
            is_playing && own.premove.is_some(),
            Button::CancelPremove,
            message!("button-cancel-premove"),
        ),
        (is_invitation, Button::Withdraw, message!("button-withdraw")),
        (game.is_live(), Button::Resign, message!("button-resign")),
    ];
    (all.into_iter())
        .filter_map(|(is_offered, button, label)| is_offered.then_some((button, label)))
        .collect()
}

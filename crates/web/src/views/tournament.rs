//! A tournament's standings and live boards.

use hexroutes_game::Side;
use hexroutes_game::scene::Scene;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::tournament::{Format, Standing, Tournament};
use hexroutes_service::players::names::DisplayName;
use hexroutes_service::{MatchView, ViewState};
use hexroutes_words::board::{alt_text, status};
use hexroutes_words::{message, tournament as words};
use serde::Serialize;

use super::board::Board;
use super::plain;

#[derive(Clone, PartialEq, Serialize)]
pub struct TournamentScreen {
    name: String,
    terms: String,
    status: String,
    rows: Vec<Row>,
    explanation: String,
    games: Vec<LiveBoard>,
    page: usize,
    pages: usize,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    place: usize,
    name: String,
    note: String,
    points: u32,
    tie_breaks: Option<[u32; 2]>,
}

#[derive(Clone, PartialEq, Serialize)]
struct LiveBoard {
    id: String,
    /// Blueberry's, then Redington's.
    names: [String; 2],
    status: String,
    description: String,
    board: Board,
}

pub fn screen<'a, V: ViewState>(
    tournament: &Tournament,
    games: &[MatchView<V>],
    stored_name: impl Fn(PlayerId) -> Option<&'a DisplayName>,
    (page, pages): (usize, usize),
) -> TournamentScreen {
    let plan = tournament.plan();
    let name = |player: Option<PlayerId>| match player.map(&stored_name) {
        Some(Some(name)) => name.as_str().to_owned(),
        Some(None) => message!("web-unnamed").into(),
        None => message!("player-former").into(),
    };
    let row = |standing: &Standing| Row {
        place: standing.place,
        name: name(tournament.entrant(standing.seed).player),
        note: words::note(tournament, standing)
            .map(String::from)
            .unwrap_or_default(),
        points: standing.points,
        tie_breaks: (plan.format != Format::Knockout).then_some(standing.tie_breaks),
    };
    let live_board = |game: &MatchView<V>| {
        let scene = Scene::of(game.record());
        LiveBoard {
            id: game.id().to_string(),
            names: Side::BOTH.map(|side| name(game.player(game.seat_playing(side)))),
            status: match game.has_begun() {
                true => status(&scene).into(),
                false => message!("web-not-begun").into(),
            },
            description: alt_text(&scene),
            board: Board::of(game.record(), &game.record().turns()),
        }
    };
    let terms: Vec<String> = words::terms(plan).iter().map(plain).collect();
    TournamentScreen {
        name: plan.name.clone(),
        terms: terms.join(" · "),
        status: plain(&words::progress(tournament)),
        rows: tournament.standings().iter().map(row).collect(),
        explanation: words::tie_breaks(plan.format)
            .as_ref()
            .map(plain)
            .unwrap_or_default(),
        games: games.iter().map(live_board).collect(),
        page,
        pages,
    }
}

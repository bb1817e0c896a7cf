//! What a tournament posts in its channel besides the standings.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::tournament::{Event, Format, GameId, Standing};
use hexroutes_words::{Message, list, message};
use serenity::all::ButtonStyle;

use super::{button, finish_line, link, name, player};
use crate::Tournament;
use crate::content::MessageContent;
use crate::control::{self, TournamentPress};
use crate::names::Names;
use crate::views::markup;

/// The most who are named for one shared place.
const MAX_NAMED: usize = 6;

pub fn content(tournament: &Tournament, event: Event, names: &Names) -> MessageContent {
    let name = name(tournament);
    MessageContent::new(match event {
        Event::CheckInOpened => return check_in(tournament, &[]),
        Event::Ended(finish) => return ending(tournament, finish_line(finish), names),
        Event::PodiumCorrected => return ending(tournament, message!("announce-corrected"), names),
        Event::ResultSet { game, by } => result(tournament, game, by, names),
        Event::Removed { player, by } => {
            let [player, organiser] = [player, by].map(markup::mention);
            message!("announce-removed", name, player, organiser)
        }
        Event::Cancelled { by } => {
            message!("announce-cancelled", name, organiser = markup::mention(by))
        }
    })
}

fn result(tournament: &Tournament, id: GameId, by: PlayerId, names: &Names) -> Message {
    let (name, organiser) = (name(tournament), markup::mention(by));
    let game = tournament.game(id);
    let mut seeds = game.map(|game| game.players.0.to_vec()).unwrap_or_default();
    let winner = game.and_then(|game| game.winner());
    seeds.sort_by_key(|&seed| Some(seed) != winner);
    let players: Vec<_> = seeds
        .iter()
        .map(|&seed| player(tournament, seed, names))
        .collect();
    match (&players[..], winner) {
        ([winner, loser], Some(_)) => {
            let (winner, loser) = (winner.clone(), loser.clone());
            message!("announce-result", name, organiser, winner, loser)
        }
        _ => {
            let knockout = tournament.plan().format == Format::Knockout;
            message!(
                "announce-void",
                name,
                organiser,
                knockout,
                players = list::and(players)
            )
        }
    }
}

fn ending(tournament: &Tournament, status: Message, names: &Names) -> MessageContent {
    let title = message!("tournament-title", name = name(tournament));
    let mut lines = vec![title, status];
    let podium = tournament.podium();
    lines.extend(
        podium
            .chunk_by(|a, b| a.place == b.place)
            .map(|level| place(tournament, level, names)),
    );
    let is_tie_broken = podium.first().is_some_and(|first| {
        (podium.iter()).any(|other| other.points == first.points && other.place != first.place)
    });
    if is_tie_broken {
        lines.push(message!("announce-tie-break"));
    }
    if tournament.is_decided() && podium.is_empty() {
        lines.push(message!("announce-no-podium"));
    }
    if tournament.is_series_over() {
        lines.push(message!("announce-series-over"));
    }
    let standings = button(
        tournament,
        TournamentPress::Standings,
        message!("button-standings"),
        ButtonStyle::Secondary,
    );
    let buttons = tournament.is_decided().then_some(standings);
    MessageContent::new(markup::lines(lines)).rows(control::rows(buttons))
}

/// One line for those who share a place.
fn place(tournament: &Tournament, level: &[Standing], names: &Names) -> Message {
    let named = level.iter().take(MAX_NAMED);
    let mut players: Vec<_> = named
        .map(|each| player(tournament, each.seed, names))
        .collect();
    if level.len() > MAX_NAMED {
        players.push(message!("tables-more", count = level.len() - MAX_NAMED).into());
    }
    let (players, Standing { place, points, .. }) = (list::and(players), level[0]);
    let line = message!("announce-place", place, players);
    match tournament.plan().format {
        Format::Knockout => line,
        Format::Swiss | Format::League => message!("announce-place-points", line, points),
    }
}

pub fn check_in(tournament: &Tournament, players: &[PlayerId]) -> MessageContent {
    let mentions = markup::join(players.iter().copied().map(markup::mention), " ");
    let text = message!(
        "announce-check-in",
        name = name(tournament),
        players = mentions
    );
    let button = button(
        tournament,
        TournamentPress::CheckIn,
        message!("button-check-in"),
        ButtonStyle::Success,
    );
    MessageContent::new(text)
        .rows(control::rows([button]))
        .pinging(players.to_vec())
}

pub fn check_in_dm(tournament: &Tournament) -> MessageContent {
    MessageContent::new(message!(
        "announce-check-in-dm",
        name = name(tournament),
        link = link(tournament)
    ))
}

/// For a game's players, or with none for a game to come.
pub fn thread_name(tournament: &Tournament, players: &[PlayerId], names: &Names) -> String {
    let known = players
        .iter()
        .filter_map(|&player| names.get(Some(tournament.server), player));
    match known.collect::<Vec<_>>()[..] {
        [first, second] => message!("challenge-thread-players", first, second).into(),
        _ => message!("tournament-spare-thread", name = &tournament.plan().name).into(),
    }
}

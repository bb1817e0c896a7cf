//! What goes on the picture of a tournament.

use hexroutes_matches::tournament::{Format, Pairing, Seed, Standing};
use hexroutes_render::{
    Bracket, BracketEntry, Crosstable, CrosstableRow, Mark, RenderError, Renderer,
};
use hexroutes_words::message;
use unicode_normalization::UnicodeNormalization;

use super::format_name;
use crate::Tournament;
use crate::content::MessageContent;
use crate::names::Names;

/// More would be too small to read on a phone.
const MAX_ROWS: usize = 24;
const MAX_BRACKET_ROUNDS: usize = 4;

pub enum Chart {
    Crosstable(Crosstable),
    Bracket(Bracket),
}

struct Labels<'a> {
    tournament: &'a Tournament,
    names: &'a Names,
    renderer: &'a Renderer,
}

impl Chart {
    pub fn of(tournament: &Tournament, names: &Names, renderer: &Renderer) -> Self {
        let labels = Labels {
            tournament,
            names,
            renderer,
        };
        match tournament.plan().format {
            Format::Knockout => Self::Bracket(bracket(tournament, &labels)),
            Format::Swiss | Format::League => Self::Crosstable(crosstable(tournament, &labels)),
        }
    }

    pub fn draw(&self, renderer: &Renderer) -> Result<Vec<u8>, RenderError> {
        match self {
            Self::Crosstable(table) => renderer.crosstable_png(table),
            Self::Bracket(bracket) => renderer.bracket_png(bracket),
        }
    }
}

pub fn attach(content: MessageContent, tournament: &Tournament, png: Vec<u8>) -> MessageContent {
    match tournament.plan().format {
        Format::Knockout => content.file("bracket.png", png, message!("bracket-alt")),
        Format::Swiss | Format::League => {
            content.file("crosstable.png", png, message!("crosstable-alt"))
        }
    }
}

impl Labels<'_> {
    /// The text in letters that the fonts have, without accents where need be. `None` if no letter
    /// or digit is left.
    fn drawable(&self, text: &str) -> Option<String> {
        let mut kept = String::new();
        for letter in text.nfkc() {
            if self.renderer.can_draw(letter) {
                kept.push(letter);
            } else {
                kept.extend(letter.nfkd().filter(|&part| self.renderer.can_draw(part)));
            }
        }
        kept.chars()
            .any(char::is_alphanumeric)
            .then(|| kept.trim().to_owned())
    }

    fn title(&self) -> String {
        let plan = self.tournament.plan();
        self.drawable(&plan.name)
            .unwrap_or_else(|| format_name(plan.format).into())
    }

    fn player(&self, seed: Seed) -> String {
        let Some(player) = self.tournament.entrant(seed).player else {
            return message!("player-former").into();
        };
        let name = self.names.get(Some(self.tournament.server), player);
        let name = name.and_then(|name| self.drawable(name));
        name.unwrap_or_else(|| message!("picture-unnamed", seed = seed.0 + 1).into())
    }
}

/// A league has a column for each rival, and a Swiss one for each round.
fn crosstable(tournament: &Tournament, labels: &Labels) -> Crosstable {
    let standings = tournament.standings();
    let is_league = tournament.plan().format == Format::League;
    let row = |standing: &Standing| CrosstableRow {
        name: labels.player(standing.seed),
        marks: match is_league {
            true => league_marks(tournament, standing.seed, &standings),
            false => swiss_marks(tournament, standing.seed, &standings),
        },
        totals: [
            standing.points,
            standing.tie_breaks[0],
            standing.tie_breaks[1],
        ],
    };
    let (first_tie_break, legend) = match is_league {
        true => (
            message!("picture-head-to-head"),
            message!("picture-league-legend"),
        ),
        false => (
            message!("picture-buchholz"),
            message!("picture-swiss-legend"),
        ),
    };
    let column = |number: usize| match is_league {
        true => number.to_string(),
        false => message!("picture-round", number).into(),
    };
    let columns = if is_league {
        standings.len()
    } else {
        tournament.rounds().len()
    };
    let mut notes = vec![legend.into()];
    if standings.len() > MAX_ROWS {
        notes.push(message!("picture-top", count = MAX_ROWS, players = standings.len()).into());
    }
    let totals = [
        message!("picture-points"),
        first_tie_break,
        message!("picture-sonneborn-berger"),
    ];
    Crosstable {
        title: labels.title(),
        columns: (1..=columns).map(column).collect(),
        totals: totals.map(String::from),
        rows: standings.iter().take(MAX_ROWS).map(row).collect(),
        notes,
    }
}

fn league_marks(tournament: &Tournament, seed: Seed, standings: &[Standing]) -> Vec<Mark> {
    let against = |rival: &Standing| {
        let game = tournament
            .games()
            .find(|(_, game)| game.rival_of(seed) == Some(rival.seed));
        match game {
            _ if rival.seed == seed => Mark::Own,
            Some((_, game)) if game.winner() == Some(seed) => Mark::Won("1".into()),
            Some((_, game)) if game.result.is_some() => Mark::Lost("0".into()),
            _ => Mark::Other(String::new()),
        }
    };
    standings.iter().map(against).collect()
}

fn swiss_marks(tournament: &Tournament, seed: Seed, standings: &[Standing]) -> Vec<Mark> {
    let mark = |pairing: &Pairing| {
        let Some(game) = pairing.game() else {
            return (*pairing == Pairing::Bye(seed))
                .then(|| Mark::Won(message!("picture-bye").into()));
        };
        let rival = game.rival_of(seed)?;
        let number = standings.iter().position(|row| row.seed == rival)? + 1;
        Some(match game.result {
            None => Mark::Other(number.to_string()),
            Some(_) if game.winner() == Some(seed) => Mark::Won(format!("+{number}")),
            Some(_) => Mark::Lost(format!("-{number}")),
        })
    };
    let in_round = |round: &Vec<Pairing>| {
        round
            .iter()
            .find_map(mark)
            .unwrap_or(Mark::Other(String::new()))
    };
    tournament.rounds().iter().map(in_round).collect()
}

/// Only the last rounds of a large one are drawn.
fn bracket(tournament: &Tournament, labels: &Labels) -> Bracket {
    let (rounds, planned) = (tournament.rounds(), tournament.planned_rounds());
    let first = planned.saturating_sub(MAX_BRACKET_ROUNDS);
    let entry = |seed: Option<Seed>| {
        seed.map(|seed| BracketEntry {
            id: seed.0,
            name: labels.player(seed),
        })
    };
    let qualifiers = |round: usize| -> Vec<_> {
        match rounds.get(round) {
            Some(pairings) => pairings
                .iter()
                .map(|each| entry(each.qualifier()))
                .collect(),
            None => (0..1 << (planned - round - 1)).map(|_| None).collect(),
        }
    };
    let entrants = |pairing: &Pairing| match *pairing {
        // In the order of the bracket, whoever starts.
        Pairing::Game(game) => [
            game.players.0.into_iter().min(),
            game.players.0.into_iter().max(),
        ],
        Pairing::Bye(seed) => [Some(seed), None],
    };
    let mut columns = vec![match first.checked_sub(1) {
        Some(round) => qualifiers(round),
        None => rounds
            .iter()
            .take(1)
            .flatten()
            .flat_map(entrants)
            .map(entry)
            .collect(),
    }];
    columns.extend((first..planned).map(qualifiers));
    let players = tournament.entrants().len();
    let note = message!("picture-last", count = columns[0].len(), players);
    Bracket {
        title: labels.title(),
        notes: Vec::from_iter((first > 0).then(|| note.into())),
        columns,
    }
}

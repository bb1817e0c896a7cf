//! Who stands where.

use std::cmp::Reverse;

use super::{Encounter, Format, Pairing, Presence, Seed, Tournament, buchholz, sonneborn_berger};

const PODIUM_PLACES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seed: Seed,
    /// From 1. Players who are level on everything share a place.
    pub place: usize,
    /// In a knockout, the rounds that they have come through.
    pub points: u32,
    /// In a Swiss, Buchholz and then Sonneborn–Berger. In a league, wins against those on the same
    /// points and then Sonneborn–Berger. A knockout has none.
    pub tie_breaks: [u32; 2],
}

impl Tournament {
    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let points = self.points();
        let mut encounters = vec![Vec::new(); points.len()];
        for (_, game) in self.games().filter(|(_, game)| game.result.is_some()) {
            let [first, second] = game.players.0;
            for (seed, rival) in [(first, second), (second, first)] {
                encounters[seed.0].push(Encounter {
                    points: u32::from(game.winner() == Some(seed)),
                    rival_total: points[rival.0],
                });
            }
        }
        let standing = |seed: Seed| {
            let (points, games) = (points[seed.0], &encounters[seed.0][..]);
            let against_equals = games.iter().filter(|game| game.rival_total == points);
            let tie_breaks = match self.plan.format {
                Format::Swiss => [buchholz(games), sonneborn_berger(games)],
                Format::League => [
                    against_equals.map(|game| game.points).sum(),
                    sonneborn_berger(games),
                ],
                Format::Knockout => [0, 0],
            };
            Standing {
                seed,
                place: 0,
                points,
                tie_breaks,
            }
        };
        let mut standings: Vec<Standing> = self.seeds().map(standing).collect();
        // Whoever the organiser has removed comes last, and so can win nothing.
        let merit = |standing: &Standing| {
            let is_removed = self.entrant(standing.seed).presence == Presence::Removed;
            (!is_removed, standing.points, standing.tie_breaks)
        };
        standings.sort_by_key(|standing| Reverse(merit(standing)));
        let mut place = 1;
        for level in standings.chunk_by_mut(|a, b| merit(a) == merit(b)) {
            level.iter_mut().for_each(|standing| standing.place = place);
            place += level.len();
        }
        standings
    }

    /// The first three places of a decided tournament. It takes a point, or a knockout's final.
    /// Someone who stayed away must also have won a game.
    pub fn podium(&self) -> Vec<Standing> {
        if !self.is_decided() {
            return Vec::new();
        }
        let mut podium = self.standings();
        podium.retain(|standing| {
            let is_finalist = self.plan.format == Format::Knockout && standing.place <= 2;
            let is_eligible = match self.entrant(standing.seed).presence {
                Presence::Removed => false,
                Presence::Absent => self.has_won_a_game(standing.seed),
                _ => true,
            };
            standing.place <= PODIUM_PLACES && (standing.points > 0 || is_finalist) && is_eligible
        });
        podium
    }

    fn has_won_a_game(&self, seed: Seed) -> bool {
        self.games().any(|(_, game)| game.winner() == Some(seed))
    }

    pub fn is_knocked_out(&self, seed: Seed) -> bool {
        let puts_out = |pairing: &Pairing| {
            pairing
                .game()
                .is_some_and(|game| game.seat_of(seed).is_some())
                && pairing
                    .qualifier()
                    .is_some_and(|qualifier| qualifier != seed)
        };
        self.plan.format == Format::Knockout && self.rounds.iter().flatten().any(puts_out)
    }

    /// By seed.
    pub(super) fn points(&self) -> Vec<u32> {
        let mut points = vec![0; self.entrants.len()];
        for pairing in self.rounds.iter().flatten() {
            let scorer = match (self.plan.format, pairing) {
                (Format::Knockout, _) | (Format::Swiss, Pairing::Bye(_)) => pairing.qualifier(),
                (_, Pairing::Game(game)) => game.winner(),
                (Format::League, Pairing::Bye(_)) => None,
            };
            if let Some(seed) = scorer {
                points[seed.0] += 1;
            }
        }
        points
    }
}

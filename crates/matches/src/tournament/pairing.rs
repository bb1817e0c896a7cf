//! Making a round, in each format.

use super::{
    Finish, Format, Game, GameResult, Pairing, Progress, Refusal, Round, Seed, Stage, Tournament,
};
use crate::ids::PlayerId;
use crate::time::Timestamp;
use crate::{BySeat, Seat};

impl Tournament {
    pub(super) fn pair(&mut self, blocks: &[[PlayerId; 2]], now: Timestamp) -> Result<(), Refusal> {
        if !matches!(self.stage, Stage::Break(_)) {
            return Err(Refusal::Stale);
        }
        self.stage = Stage::Playing;
        match self.plan.format {
            Format::Swiss => {
                self.take_in_blocks(blocks);
                match self.swiss_round() {
                    Some(round) => self.rounds.push(round),
                    None => self.end(Finish::NoPairingLeft, now),
                }
            }
            Format::League if self.plan.is_side_by_side() => {
                let rounds = 0..self.planned_rounds;
                self.rounds = rounds.map(|round| self.league_round(round)).collect();
            }
            Format::League => self.rounds.push(self.league_round(self.rounds.len())),
            Format::Knockout => self.rounds.push(self.knockout_round()),
        }
        Ok(())
    }

    /// At most how many games the next round will have, if one is in sight.
    pub fn games_ahead(&self) -> usize {
        let is_in_sight = match self.stage {
            Stage::SignUp | Stage::Ended(..) => false,
            Stage::CheckIn { .. } | Stage::Starting | Stage::Break(_) => true,
            Stage::Playing => self.rounds.len() < self.planned_rounds,
        };
        let players = self.present().count();
        match (self.plan.format, self.rounds.last()) {
            _ if !is_in_sight || players < Self::MIN_PLAYERS => 0,
            (Format::Knockout, Some(round)) => round.len() / 2,
            (Format::Knockout, None) => {
                let seeded = if self.has_begun() {
                    self.entrants.len()
                } else {
                    players
                };
                seeded - seeded.next_power_of_two() / 2
            }
            (Format::Swiss | Format::League, _) => players / 2,
        }
    }

    fn take_in_blocks(&mut self, blocks: &[[PlayerId; 2]]) {
        for pair in blocks {
            if let [Some(first), Some(second)] = pair.map(|player| self.seed_of(player))
                && first.max(second).0 >= self.blocks_read
            {
                self.blocks.push([first, second]);
            }
        }
        self.blocks_read = self.entrants.len();
    }

    /// Two seeds meet in the round that their sum gives. Whoever would meet themselves rests, or
    /// with an even number of players meets the last seed.
    fn league_round(&self, round: usize) -> Round {
        let (circle, last) = (self.planned_rounds, self.entrants.len() - 1);
        let pairing = |seed: usize| {
            let rival = match (2 * circle - 1 - round - seed) % circle {
                rival if rival != seed => rival,
                _ if last == circle => last,
                _ => return Some(Pairing::Bye(Seed(seed))),
            };
            // This gives everyone the start in every other game, by the order of their rivals.
            let players = match (seed + rival) % 2 {
                1 => [seed, rival],
                _ => [rival, seed],
            };
            (seed < rival).then(|| game(players.map(Seed)))
        };
        (0..circle).filter_map(pairing).collect()
    }

    fn knockout_round(&self) -> Round {
        let slots: Vec<Seed> = match self.rounds.last() {
            Some(round) => round.iter().filter_map(Pairing::qualifier).collect(),
            None => bracket(self.planned_rounds),
        };
        let starts = self.start_balances();
        let pairing = |(table, &[high, low]): (usize, &[Seed; 2])| match low.0 < starts.len() {
            true => share_start([high, low], &starts, self.rounds.len() + table),
            false => Pairing::Bye(high),
        };
        slots
            .as_chunks()
            .0
            .iter()
            .enumerate()
            .map(pairing)
            .collect()
    }

    /// For each seed, how many more games they have started than not.
    pub fn start_balances(&self) -> Vec<i32> {
        let mut balances = vec![0; self.entrants.len()];
        for (_, game) in self.games() {
            if !matches!(game.result, Some(GameResult::Walkover(_))) {
                balances[game.players[Seat::Challenger].0] += 1;
                balances[game.players[Seat::Opponent].0] -= 1;
            }
        }
        balances
    }
}

/// The seeds from the top of a full bracket to its foot, so that the best meet as late as possible.
fn bracket(rounds: usize) -> Vec<Seed> {
    let mut slots = vec![Seed(0)];
    for _ in 0..rounds {
        let lowest = 2 * slots.len() - 1;
        let with_rival = |seed: Seed| [seed, Seed(lowest - seed.0)];
        slots = slots.into_iter().flat_map(with_rival).collect();
    }
    slots
}

/// Whoever has started less often starts. Between equals, it alternates with `turn`.
pub(super) fn share_start(mut players: [Seed; 2], balances: &[i32], turn: usize) -> Pairing {
    players.rotate_left(turn % 2);
    players.sort_by_key(|seed| balances[seed.0]);
    game(players)
}

const fn game(players: [Seed; 2]) -> Pairing {
    Pairing::Game(Game {
        players: BySeat(players),
        progress: Progress::Waiting,
        result: None,
    })
}

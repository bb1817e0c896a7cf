//! Tournaments as plain values.

mod entries;
mod pairings;
mod results;
mod tie_breaks;

use std::collections::HashMap;
use std::num::NonZeroU64;

use hexroutes_matches::ids::{MatchId, PlayerId, TournamentId};
use hexroutes_matches::time::{DAY, Timestamp};
use hexroutes_matches::tournament::*;
use hexroutes_matches::{Pace, Seat};

const ORGANISER: PlayerId = PlayerId(NonZeroU64::MAX);

/// Players are numbered from 0, and unless ratings say otherwise that is their seed.
fn player(number: usize) -> PlayerId {
    PlayerId(NonZeroU64::MIN.saturating_add(number as u64))
}

fn plan(format: Format, pace: Pace) -> Plan {
    Plan {
        name: "Cup".into(),
        format,
        pace,
        span: 7,
        rounds: None,
        rated: false,
        starts_at: None,
        series: None,
        language: String::new(),
    }
}

struct Club {
    cup: Tournament,
    now: Timestamp,
    matches: NonZeroU64,
}

impl Club {
    const OPENED_AT: Timestamp = Timestamp::from_millis(20_000 * DAY.as_millis() as i64);

    fn signed_up(plan: Plan, players: usize) -> Self {
        let mut club = Self {
            cup: Tournament::new(TournamentId(NonZeroU64::MIN), plan),
            now: Self::OPENED_AT,
            matches: NonZeroU64::MIN,
        };
        for number in 0..players {
            club.apply(Command::Join(player(number))).unwrap();
        }
        club
    }

    /// With the first round yet to be paired.
    fn begun(plan: Plan, players: usize) -> Self {
        let mut club = Self::signed_up(plan, players);
        club.apply(Command::Start).unwrap();
        club.apply(Command::Begin(HashMap::new())).unwrap();
        club
    }

    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let before = self.cup.clone();
        let outcome = self.cup.apply(&command, self.now);
        if outcome.is_err() {
            assert_eq!(self.cup, before, "{command:?} was refused");
        }
        outcome
    }

    /// Pairs a round and starts its games.
    fn start_round(&mut self) -> Vec<(MatchId, Game)> {
        self.apply(Command::Pair(Vec::new())).unwrap();
        self.start_games()
    }

    fn start_games(&mut self) -> Vec<(MatchId, Game)> {
        for game in self.cup.waiting_games().collect::<Vec<_>>() {
            self.matches = self.matches.saturating_add(1);
            self.apply(Command::GameStarted(game, MatchId(self.matches)))
                .unwrap();
        }
        self.cup
            .live_games()
            .map(|(id, game)| (id, *game))
            .collect()
    }

    fn end_games(
        &mut self,
        games: &[(MatchId, Game)],
        mut result: impl FnMut(&Game) -> GameResult,
    ) {
        for (id, game) in games {
            self.apply(Command::GameEnded(*id, result(game))).unwrap();
        }
    }

    fn play_round(&mut self, result: impl FnMut(&Game) -> GameResult) {
        let games = self.start_round();
        self.end_games(&games, result);
    }

    fn play_out(&mut self, mut result: impl FnMut(&Game) -> GameResult) {
        while self.cup.is_running() {
            self.play_round(&mut result);
        }
    }

    fn set_result(&mut self, winner: usize, loser: usize) -> Result<Vec<Event>, Refusal> {
        self.apply(Command::SetResult {
            winner: player(winner),
            loser: player(loser),
            is_void: false,
            by: ORGANISER,
        })
    }

    /// Each seed with its place.
    fn podium(&self) -> Vec<(usize, usize)> {
        self.cup
            .podium()
            .iter()
            .map(|each| (each.seed.0, each.place))
            .collect()
    }

    fn job(&self) -> Option<Job> {
        self.cup
            .jobs()
            .find(|&(_, at)| at <= self.now)
            .map(|(job, _)| job)
    }
}

fn favourite_wins(game: &Game) -> GameResult {
    let best = game.players.0.into_iter().min().unwrap();
    GameResult::Won(game.seat_of(best).unwrap())
}

/// The seeds that meet in a round, the better first.
fn meetings(round: &Round) -> Vec<[usize; 2]> {
    let seeds = |game: &Game| {
        let [first, second] = Seat::BOTH.map(|seat| game.players[seat].0);
        [first.min(second), first.max(second)]
    };
    round.iter().filter_map(Pairing::game).map(seeds).collect()
}

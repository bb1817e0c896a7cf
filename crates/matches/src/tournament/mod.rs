//! A tournament as a value: who is in it, its rounds, and what it needs next.
//!
//! Its games are ordinary matches, which whoever runs it starts and reports on.

mod command;
mod entry;
mod pairing;
mod plan;
mod progress;
mod round;
mod standings;
mod swiss;
mod tie_breaks;

use serde::{Deserialize, Serialize};

pub use command::{Command, Event, Job, Refusal};
pub use entry::{Entrant, Presence, SHORTEST_CHECK_IN};
pub use plan::{BadPlan, Format, Plan, Repeat, Series};
pub use round::{Game, GameId, GameResult, Pairing, Progress, Round, Seed};
pub use standings::Standing;
pub use tie_breaks::{Encounter, buchholz, sonneborn_berger};

use crate::ids::{MatchId, PlayerId, TournamentId};
use crate::time::Timestamp;

/// It is stored as JSON, so a field added later needs a serde default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    id: TournamentId,
    plan: Plan,
    stage: Stage,
    /// In the order of joining, and from the start in the order of their seeds.
    entrants: Vec<Entrant>,
    /// Known from the start.
    planned_rounds: usize,
    rounds: Vec<Round>,
    /// Pairs of whom one had blocked the other before both were first paired. A later block would
    /// be a way to dodge the leader.
    blocks: Vec<[Seed; 2]>,
    /// How many entrants' blocks have been taken in.
    blocks_read: usize,
    has_next_edition: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    SignUp,
    CheckIn {
        closes_at: Timestamp,
        /// The organiser has pressed Start, so it also closes once everyone is there.
        is_hurried: bool,
    },
    /// Sign-up is closed, and the players have yet to be seeded.
    Starting,
    /// The next round is paired at this time.
    Break(Timestamp),
    Playing,
    Ended(Timestamp, Finish),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Completed,
    /// A Swiss ended before its last round.
    NoPairingLeft,
    TooFewPlayers,
    Cancelled,
    /// Its channel is gone, or out of the bot's reach.
    ChannelUnavailable,
}

impl Tournament {
    pub const fn new(id: TournamentId, plan: Plan) -> Self {
        Self {
            id,
            plan,
            stage: Stage::SignUp,
            entrants: Vec::new(),
            planned_rounds: 0,
            rounds: Vec::new(),
            blocks: Vec::new(),
            blocks_read: 0,
            has_next_edition: false,
        }
    }

    pub const fn id(&self) -> TournamentId {
        self.id
    }

    pub const fn plan(&self) -> &Plan {
        &self.plan
    }

    pub const fn stage(&self) -> Stage {
        self.stage
    }

    pub const fn ended_at(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Ended(at, _) => Some(at),
            _ => None,
        }
    }

    pub const fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Break(_) | Stage::Playing)
    }

    /// Whether it was played to its end, so that its places are final.
    pub const fn is_decided(&self) -> bool {
        matches!(
            self.stage,
            Stage::Ended(_, Finish::Completed | Finish::NoPairingLeft)
        )
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    pub fn entrant(&self, seed: Seed) -> &Entrant {
        &self.entrants[seed.0]
    }

    pub fn seed_of(&self, player: PlayerId) -> Option<Seed> {
        self.seeds()
            .find(|&seed| self.entrant(seed).player == Some(player))
    }

    pub const fn planned_rounds(&self) -> usize {
        self.planned_rounds
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Every game so far, in the order of the rounds.
    pub fn games(&self) -> impl Iterator<Item = (GameId, &Game)> {
        self.rounds
            .iter()
            .enumerate()
            .flat_map(|(round, pairings)| {
                let tables = pairings.iter().enumerate();
                tables.filter_map(move |(table, pairing)| {
                    Some((GameId { round, table }, pairing.game()?))
                })
            })
    }

    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.rounds.get(id.round)?.get(id.table)?.game()
    }

    /// The games that are paired and have no match yet.
    pub fn waiting_games(&self) -> impl Iterator<Item = GameId> {
        let waiting = self
            .games()
            .filter(|(_, game)| game.progress == Progress::Waiting);
        waiting.map(|(id, _)| id)
    }

    pub fn live_games(&self) -> impl Iterator<Item = (MatchId, &Game)> {
        self.games().filter_map(|(_, game)| match game.progress {
            Progress::Live(id) => Some((id, game)),
            Progress::Waiting | Progress::Over => None,
        })
    }

    fn games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        self.rounds
            .iter_mut()
            .flatten()
            .filter_map(Pairing::game_mut)
    }

    fn game_mut(&mut self, id: GameId) -> Option<&mut Game> {
        self.rounds.get_mut(id.round)?.get_mut(id.table)?.game_mut()
    }

    fn seeds(&self) -> impl Iterator<Item = Seed> + use<> {
        (0..self.entrants.len()).map(Seed)
    }

    /// Those who are to be paired.
    fn present(&self) -> impl Iterator<Item = Seed> {
        self.seeds().filter(|&seed| self.entrant(seed).is_present())
    }
}

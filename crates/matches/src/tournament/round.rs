//! Rounds, their games, and how a game turned out.

use serde::{Deserialize, Serialize};

use crate::ids::MatchId;
use crate::{BySeat, Match, Reason, Seat};

/// An entrant's number, from 0 for the highest rated. Late joiners come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seed(pub usize);

/// In a knockout, the pairings are in the order of the bracket.
pub type Round = Vec<Pairing>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pairing {
    Game(Game),
    /// A point in a Swiss, a pass in a knockout, and a round off in a league.
    Bye(Seed),
}

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId {
    pub round: usize,
    pub table: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// The challenger starts.
    pub players: BySeat<Seed>,
    pub progress: Progress,
    /// The organiser can set it while the match is still live.
    pub result: Option<GameResult>,
}

/// How far a game's match has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Waiting,
    Live(MatchId),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Won(Seat),
    /// This seat wins, because the other had withdrawn.
    Walkover(Seat),
    /// This seat wins, and the other is withdrawn for not being there.
    RivalAbsent(Seat),
    /// Neither scores, and both are withdrawn.
    BothAbsent,
    /// Neither scores.
    Abandoned,
}

impl Pairing {
    pub const fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Bye(_) => None,
        }
    }

    pub(super) const fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Bye(_) => None,
        }
    }

    /// Who goes on in a knockout, once that is known. With no winner, the higher seed does.
    pub fn qualifier(&self) -> Option<Seed> {
        match *self {
            Self::Bye(seed) => Some(seed),
            Self::Game(game) => match game.result?.winner() {
                Some(seat) => Some(game.players[seat]),
                None => game.players.0.into_iter().min(),
            },
        }
    }
}

impl Game {
    pub fn seat_of(&self, seed: Seed) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.players[seat] == seed)
    }

    pub fn rival_of(&self, seed: Seed) -> Option<Seed> {
        Some(self.players[self.seat_of(seed)?.rival()])
    }

    pub fn winner(&self) -> Option<Seed> {
        Some(self.players[self.result?.winner()?])
    }
}

impl GameResult {
    /// `None` until the match has ended.
    pub fn of(game: &Match) -> Option<Self> {
        let ending = game.ending()?;
        Some(match (ending.winner, ending.reason) {
            (Some(seat), Reason::NoShow | Reason::StayedAway) => Self::RivalAbsent(seat),
            (Some(seat), _) if game.has_begun() => Self::Won(seat),
            (Some(seat), _) => Self::Walkover(seat),
            (None, Reason::NoShow | Reason::Idle) => Self::BothAbsent,
            (None, _) => Self::Abandoned,
        })
    }

    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) | Self::Walkover(seat) | Self::RivalAbsent(seat) => Some(seat),
            Self::BothAbsent | Self::Abandoned => None,
        }
    }

    pub(super) fn was_absent(self, seat: Seat) -> bool {
        self == Self::BothAbsent || self == Self::RivalAbsent(seat.rival())
    }
}

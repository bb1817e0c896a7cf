//! What can be asked of a tournament, what comes of it, and what it needs done.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Finish, GameId, GameResult, Seed, Tournament};
use crate::Seat;
use crate::ids::{MatchId, PlayerId};
use crate::time::Timestamp;

#[derive(Clone, Debug)]
pub enum Command {
    /// Signs up, checks in, or comes back.
    Join(PlayerId),
    Leave(PlayerId),
    /// Withdraws someone, and erases who they were.
    Forget(PlayerId),
    /// The organiser does not want to wait for the planned time.
    Start,
    /// The organiser withdraws a player, who cannot come back.
    Remove {
        player: PlayerId,
        by: PlayerId,
    },
    /// The organiser decides the game between two players.
    SetResult {
        winner: PlayerId,
        loser: PlayerId,
        /// Neither scores after all.
        is_void: bool,
        by: PlayerId,
    },
    Cancel {
        by: PlayerId,
    },
    LoseChannel,
    /// The planned time has come, or the time to check in for it.
    CloseSignUp,
    /// Players have not been able to check in until this time.
    ProlongCheckIn(Timestamp),
    /// Seeds the players by these ratings.
    Begin(HashMap<PlayerId, i32>),
    /// Pairs the next round, given who has blocked whom. A large Swiss makes this slow.
    Pair(Vec<[PlayerId; 2]>),
    GameStarted(GameId, MatchId),
    GameEnded(MatchId, GameResult),
    NextEditionMade,
}

/// What people should be told. Lesser changes show only in the tournament itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    CheckInOpened,
    ResultSet {
        game: GameId,
        by: PlayerId,
    },
    Removed {
        player: PlayerId,
        by: PlayerId,
    },
    Cancelled {
        by: PlayerId,
    },
    Ended(Finish),
    /// A result that was set after the end has changed the podium.
    PodiumCorrected,
}

/// Something that whoever runs the tournament has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// End this match, whose result is no longer needed.
    StopGame(MatchId),
    /// Resign this match for a player who has left.
    Forfeit(MatchId, Seat),
    StartGames,
    CloseSignUp,
    Begin,
    Pair,
    MakeNextEdition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    Full,
    AlreadyIn,
    NotIn(PlayerId),
    /// It has started, and takes no more players.
    EntryClosed,
    KnockedOut,
    WasRemoved,
    AlreadyStarted,
    TooFewPlayers,
    NoSuchGame,
    SameResult,
    /// The knockout's next round has been paired on this game's result.
    ResultIsBuiltOn,
    /// It would stop a rated game that the organiser is playing.
    OwnRatedGame,
    /// The job has been done already.
    Stale,
}

impl Tournament {
    /// Applies a command, and returns what to tell.
    ///
    /// # Errors
    ///
    /// Returns why the command does not apply. The tournament is then unchanged.
    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        let was_over = self.ended_at().is_some();
        let mut events = Vec::new();
        match *command {
            Command::Forget(player) => self.forget(player)?,
            Command::GameEnded(id, result) => self.score(id, result)?,
            Command::NextEditionMade if self.has_next_edition => return Err(Refusal::Stale),
            Command::NextEditionMade => self.has_next_edition = true,
            Command::SetResult {
                winner,
                loser,
                is_void,
                by,
            } => {
                self.require_impartial(by, [winner, loser])?;
                let podium = self.podium();
                let game = self.set_result(winner, loser, is_void)?;
                events.push(Event::ResultSet { game, by });
                if self.podium() != podium {
                    events.push(Event::PodiumCorrected);
                }
            }
            _ if was_over => return Err(Refusal::Over),
            Command::Join(player) => self.join(player, now)?,
            Command::Leave(player) => self.leave(player)?,
            Command::Remove { player, by } => {
                self.require_impartial(by, [by, player])?;
                self.remove(player)?;
                events.push(Event::Removed { player, by });
            }
            Command::Start => events.extend(self.start(now)?),
            Command::CloseSignUp => events.extend(self.close_sign_up(now)?),
            Command::ProlongCheckIn(since) => self.prolong_check_in(since),
            Command::Cancel { by } => {
                self.end(Finish::Cancelled, now);
                events.push(Event::Cancelled { by });
            }
            Command::LoseChannel => self.end(Finish::ChannelUnavailable, now),
            Command::Begin(ref ratings) => self.begin(ratings, now)?,
            Command::Pair(ref blocks) => self.pair(blocks, now)?,
            Command::GameStarted(game, id) => self.start_game(game, id)?,
        }
        self.award_walkovers();
        self.close_round(now);
        if !was_over {
            events.extend(self.finish().map(Event::Ended));
        }
        Ok(events)
    }

    fn require_impartial(
        &self,
        organiser: PlayerId,
        players: [PlayerId; 2],
    ) -> Result<(), Refusal> {
        if let [Some(first), Some(second)] = players.map(|player| self.seed_of(player))
            && self.plan.rated
            && players.contains(&organiser)
            && self
                .live_games()
                .any(|(_, game)| game.rival_of(first) == Some(second))
        {
            return Err(Refusal::OwnRatedGame);
        }
        Ok(())
    }

    pub(super) fn require_seed(&self, player: PlayerId) -> Result<Seed, Refusal> {
        self.seed_of(player).ok_or(Refusal::NotIn(player))
    }
}

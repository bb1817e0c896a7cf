//! Joining, checking in and leaving, up to the start and after it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Event, Finish, Format, GameResult, Progress, Refusal, Seed, Stage, Tournament};
use crate::ids::PlayerId;
use crate::time::Timestamp;

/// How long before a fast tournament its check-in opens. Anyone who joins as late is checked in.
const CHECK_IN: Duration = Duration::from_mins(10);
/// The least time that players get to check in, however late they are asked.
pub const SHORTEST_CHECK_IN: Duration = Duration::from_mins(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// `None` once they have had their data erased.
    pub player: Option<PlayerId>,
    pub presence: Presence,
    joined_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Present,
    NotCheckedIn,
    /// They were withdrawn for missing a game. Any other that they have goes on.
    Absent,
    Left,
    Removed,
}

impl Entrant {
    pub fn is_present(&self) -> bool {
        self.presence == Presence::Present
    }

    /// Whether they are out by their own choice or the organiser's, which ends their games in play.
    pub const fn has_gone(&self) -> bool {
        matches!(self.presence, Presence::Left | Presence::Removed)
    }
}

impl Tournament {
    pub const MIN_PLAYERS: usize = 2;

    /// Whether the players have been seeded.
    pub const fn has_begun(&self) -> bool {
        self.planned_rounds > 0
    }

    /// A Swiss takes new players until more than half of its rounds have been paired.
    pub fn takes_new_players(&self) -> bool {
        let is_early = 2 * self.rounds.len() <= self.planned_rounds;
        self.ended_at().is_none()
            && (!self.has_begun() || self.plan.format == Format::Swiss && is_early)
    }

    /// Whether Join would work for anyone, be it only someone who was withdrawn.
    pub fn can_be_joined(&self) -> bool {
        let may_return = |seed| {
            matches!(
                self.entrant(seed).presence,
                Presence::Absent | Presence::Left
            ) && !self.is_knocked_out(seed)
        };
        self.takes_new_players() || self.is_running() && self.seeds().any(may_return)
    }

    pub(super) fn join(&mut self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        let Some(seed) = self.seed_of(player) else {
            return self.add_entrant(player, now);
        };
        match self.entrant(seed).presence {
            Presence::Removed => return Err(Refusal::WasRemoved),
            _ if self.is_knocked_out(seed) => return Err(Refusal::KnockedOut),
            Presence::Present => return Err(Refusal::AlreadyIn),
            Presence::NotCheckedIn | Presence::Absent | Presence::Left => {}
        }
        self.entrants[seed.0].presence = Presence::Present;
        Ok(())
    }

    fn add_entrant(&mut self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        if !self.takes_new_players() {
            return Err(Refusal::EntryClosed);
        }
        if self.players().count() >= self.plan.format.max_players() {
            return Err(Refusal::Full);
        }
        self.entrants.push(Entrant {
            player: Some(player),
            presence: Presence::Present,
            joined_at: now,
        });
        Ok(())
    }

    /// The entrants who take up a place. Someone who was removed before the start does not.
    pub fn players(&self) -> impl Iterator<Item = &Entrant> {
        (self.entrants.iter()).filter(|entrant| self.has_begun() || !entrant.has_gone())
    }

    pub(super) fn leave(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let seed = self.require_seed(player)?;
        if self.entrant(seed).has_gone() {
            return Err(Refusal::NotIn(player));
        }
        if self.is_knocked_out(seed) {
            return Err(Refusal::KnockedOut);
        }
        self.withdraw(seed);
        Ok(())
    }

    pub(super) fn remove(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let seed = self.require_seed(player)?;
        if self.entrant(seed).presence == Presence::Removed {
            return Err(Refusal::NotIn(player));
        }
        self.entrants[seed.0].presence = Presence::Removed;
        // Their games are stopped and not resigned, so that no organiser can move a rating.
        for game in self
            .games_mut()
            .filter(|game| matches!(game.progress, Progress::Live(_)))
        {
            if let Some(seat) = game.seat_of(seed) {
                game.result
                    .get_or_insert(GameResult::Walkover(seat.rival()));
            }
        }
        Ok(())
    }

    pub(super) fn forget(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let seed = self.require_seed(player)?;
        self.entrants[seed.0].player = None;
        if self.ended_at().is_none() && !self.entrant(seed).has_gone() {
            self.withdraw(seed);
        }
        Ok(())
    }

    /// Someone who was never paired leaves no trace, if no later seed depends on their number.
    fn withdraw(&mut self, seed: Seed) {
        let is_unpaired_latecomer = self.plan.format == Format::Swiss && seed.0 >= self.blocks_read;
        if !self.has_begun() || is_unpaired_latecomer {
            self.entrants.remove(seed.0);
        } else {
            self.entrants[seed.0].presence = Presence::Left;
        }
    }

    pub(super) fn start(&mut self, now: Timestamp) -> Result<Option<Event>, Refusal> {
        let closes_at = match self.stage {
            Stage::SignUp => now + SHORTEST_CHECK_IN,
            Stage::CheckIn {
                closes_at,
                is_hurried: false,
            } => closes_at.min(now + SHORTEST_CHECK_IN),
            _ => return Err(Refusal::AlreadyStarted),
        };
        if self.players().count() < Self::MIN_PLAYERS {
            return Err(Refusal::TooFewPlayers);
        }
        Ok(self.call_players(closes_at, true, now))
    }

    pub(super) fn sign_up_closes_at(&self) -> Option<Timestamp> {
        let starts_at = self.plan.starts_at?;
        Some(match self.plan.is_fast() {
            true => starts_at - CHECK_IN,
            false => starts_at,
        })
    }

    pub(super) fn close_sign_up(&mut self, now: Timestamp) -> Result<Option<Event>, Refusal> {
        let (Stage::SignUp, Some(starts_at)) = (self.stage, self.plan.starts_at) else {
            return Err(Refusal::Stale);
        };
        let event = self.call_players(starts_at, false, now);
        if event.is_some() {
            self.prolong_check_in(now);
        }
        Ok(event)
    }

    /// Opens the check-in or changes its end. A slow tournament needs none.
    fn call_players(
        &mut self,
        closes_at: Timestamp,
        is_hurried: bool,
        now: Timestamp,
    ) -> Option<Event> {
        if !self.plan.is_fast() {
            self.stage = Stage::Starting;
            return None;
        }
        let was_sign_up = self.stage == Stage::SignUp;
        self.stage = Stage::CheckIn {
            closes_at,
            is_hurried,
        };
        if !was_sign_up {
            return None;
        }
        let starts_at = closes_at.max(now);
        // Those who signed up for a later time are not known to be here now.
        let is_early = self.is_before_its_time(now);
        for entrant in &mut self.entrants {
            if entrant.is_present() && (is_early || entrant.joined_at + CHECK_IN < starts_at) {
                entrant.presence = Presence::NotCheckedIn;
            }
        }
        self.awaits_check_ins().then_some(Event::CheckInOpened)
    }

    /// Whether it is planned for so much later that nobody expects it to start now.
    pub fn is_before_its_time(&self, now: Timestamp) -> bool {
        (self.plan.starts_at).is_some_and(|starts_at| now + CHECK_IN < starts_at)
    }

    pub fn awaits_check_ins(&self) -> bool {
        (self.entrants.iter()).any(|entrant| entrant.presence == Presence::NotCheckedIn)
    }

    pub(super) fn prolong_check_in(&mut self, since: Timestamp) {
        if let Stage::CheckIn { closes_at, .. } = &mut self.stage {
            *closes_at = (*closes_at).max(since + SHORTEST_CHECK_IN);
        }
    }

    /// Those of equal rating, and those with none, keep the order in which they joined.
    pub(super) fn begin(
        &mut self,
        ratings: &HashMap<PlayerId, i32>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if self.begins_at().is_none_or(|at| now < at) {
            return Err(Refusal::Stale);
        }
        self.entrants.retain(Entrant::is_present);
        let rating = |entrant: &Entrant| ratings.get(&entrant.player?).copied();
        self.entrants
            .sort_by_key(|entrant| Reverse(rating(entrant)));
        let players = self.entrants.len();
        if players < Self::MIN_PLAYERS {
            self.end(Finish::TooFewPlayers, now);
            return Ok(());
        }
        let to_one_unbeaten = players.next_power_of_two().ilog2() as usize;
        self.planned_rounds = match (self.plan.format, self.plan.rounds) {
            (Format::League, _) => players - 1 + players % 2,
            (Format::Swiss, Some(rounds)) => rounds.into(),
            (Format::Swiss | Format::Knockout, _) => to_one_unbeaten,
        };
        self.stage = Stage::Break(now);
        Ok(())
    }

    pub(super) fn begins_at(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::CheckIn {
                is_hurried: true, ..
            } if !self.awaits_check_ins() => Some(Timestamp::AT_ONCE),
            Stage::CheckIn { closes_at, .. } => Some(closes_at),
            Stage::Starting => Some(Timestamp::AT_ONCE),
            _ => None,
        }
    }
}

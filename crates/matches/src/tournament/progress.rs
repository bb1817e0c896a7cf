//! From one round to the next: results, the end, and what has to be done when.

use std::time::Duration;

use super::{
    Finish, Format, Game, GameId, GameResult, Job, Plan, Presence, Progress, Refusal, Series,
    Stage, Tournament,
};
use crate::Seat;
use crate::ids::{MatchId, PlayerId};
use crate::time::Timestamp;

/// Lets the last players to finish see their result before they are called again.
const BREAK: Duration = Duration::from_secs(15);
/// If an edition is still going on this long before the next, the next one's sign-up opens anyway.
const LEAST_NOTICE: Duration = Duration::from_hours(2 * 24);

impl Tournament {
    /// Every job and its time, the most pressing first.
    pub fn jobs(&self) -> impl Iterator<Item = (Job, Timestamp)> {
        let to_end = self
            .live_games()
            .find_map(|(id, game)| self.job_to_end(id, game));
        let to_start = self.waiting_games().next().map(|_| Job::StartGames);
        let at_once = [to_end, to_start].into_iter().flatten();
        let timed = match self.stage {
            Stage::SignUp => Some(Job::CloseSignUp).zip(self.sign_up_closes_at()),
            Stage::CheckIn { .. } | Stage::Starting => Some(Job::Begin).zip(self.begins_at()),
            Stage::Break(until) => Some((Job::Pair, until)),
            Stage::Playing | Stage::Ended(..) => None,
        };
        (at_once.map(|job| (job, Timestamp::AT_ONCE)))
            .chain(timed)
            .chain(Some(Job::MakeNextEdition).zip(self.next_edition_due_at()))
    }

    fn job_to_end(&self, id: MatchId, game: &Game) -> Option<Job> {
        if game.result.is_some() || self.ended_at().is_some() {
            return Some(Job::StopGame(id));
        }
        let has_gone = |&seat: &Seat| self.entrant(game.players[seat]).has_gone();
        let leaver = Seat::BOTH.into_iter().find(has_gone)?;
        Some(Job::Forfeit(id, leaver))
    }

    pub(super) fn start_game(&mut self, game: GameId, id: MatchId) -> Result<(), Refusal> {
        match self.game_mut(game) {
            Some(game) if game.progress == Progress::Waiting => game.progress = Progress::Live(id),
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    /// A result that the organiser has set stands, and a cancelled tournament takes none.
    pub(super) fn score(&mut self, id: MatchId, result: GameResult) -> Result<(), Refusal> {
        let is_over = self.ended_at().is_some();
        let game = (self.games_mut())
            .find(|game| game.progress == Progress::Live(id))
            .ok_or(Refusal::Stale)?;
        game.progress = Progress::Over;
        if game.result.is_some() || is_over {
            return Ok(());
        }
        game.result = Some(result);
        let players = game.players;
        for seat in Seat::BOTH {
            let entrant = &mut self.entrants[players[seat].0];
            if entrant.is_present() && result.was_absent(seat) {
                entrant.presence = Presence::Absent;
            }
        }
        Ok(())
    }

    /// Two players meet once at most, so their names are enough to find the game.
    pub(super) fn set_result(
        &mut self,
        winner: PlayerId,
        loser: PlayerId,
        is_void: bool,
    ) -> Result<GameId, Refusal> {
        if self.ended_at().is_some() && !self.is_decided() {
            return Err(Refusal::Over);
        }
        let (winner, loser) = (self.require_seed(winner)?, self.require_seed(loser)?);
        let (id, _) = (self.games())
            .find(|(_, game)| game.rival_of(winner) == Some(loser))
            .ok_or(Refusal::NoSuchGame)?;
        let is_built_on = self.plan.format == Format::Knockout && id.round + 1 < self.rounds.len();
        let game = self.game_mut(id).ok_or(Refusal::NoSuchGame)?;
        let result = match game.seat_of(winner) {
            Some(seat) if !is_void => GameResult::Won(seat),
            _ => GameResult::Abandoned,
        };
        if game.result.map(GameResult::winner) == Some(result.winner()) {
            return Err(Refusal::SameResult);
        }
        if is_built_on {
            return Err(Refusal::ResultIsBuiltOn);
        }
        game.result = Some(result);
        if game.progress == Progress::Waiting {
            game.progress = Progress::Over;
        }
        // Someone who is given the game was evidently not to blame for missing it.
        let entrant = &mut self.entrants[winner.0];
        if entrant.presence == Presence::Absent && !is_void {
            entrant.presence = Presence::Present;
        }
        Ok(id)
    }

    /// No match is started for someone who has been withdrawn.
    pub(super) fn award_walkovers(&mut self) {
        let entrants = &self.entrants;
        let games = self
            .rounds
            .iter_mut()
            .flatten()
            .filter_map(|pairing| pairing.game_mut());
        for game in games.filter(|game| game.progress == Progress::Waiting) {
            game.result = match game.players.0.map(|seed| entrants[seed.0].is_present()) {
                [true, true] => continue,
                [true, false] => Some(GameResult::Walkover(Seat::Challenger)),
                [false, true] => Some(GameResult::Walkover(Seat::Opponent)),
                [false, false] => Some(GameResult::Abandoned),
            };
            game.progress = Progress::Over;
        }
    }

    pub(super) fn close_round(&mut self, now: Timestamp) {
        let is_on = |(_, game): (GameId, &Game)| game.progress != Progress::Over;
        if self.stage != Stage::Playing || self.games().any(is_on) {
            return;
        }
        if self.rounds.len() >= self.planned_rounds {
            self.end(Finish::Completed, now);
        } else if self.present().count() < Self::MIN_PLAYERS {
            self.stage = Stage::Break(now);
        } else {
            self.stage = Stage::Break(now + BREAK);
        }
    }

    pub(super) fn end(&mut self, finish: Finish, now: Timestamp) {
        self.stage = Stage::Ended(now, finish);
        self.blocks.clear();
        for game in self.games_mut() {
            if game.progress == Progress::Waiting {
                game.progress = Progress::Over;
            }
        }
    }

    pub const fn finish(&self) -> Option<Finish> {
        match self.stage {
            Stage::Ended(_, finish) => Some(finish),
            _ => None,
        }
    }

    /// Whether this edition is the one that will open the next.
    pub fn will_repeat(&self) -> bool {
        self.next_edition_due_at().is_some()
    }

    /// Whether it belongs to a series that ends with it.
    pub fn is_series_over(&self) -> bool {
        self.plan.series.is_some() && !self.has_next_edition && !self.will_repeat()
    }

    fn next_edition_due_at(&self) -> Option<Timestamp> {
        let series = self.plan.series.as_ref()?;
        match self.finish() {
            _ if self.has_next_edition => None,
            None => Some(series.start_after(self.plan.starts_at?)? - LEAST_NOTICE),
            Some(Finish::Cancelled | Finish::ChannelUnavailable) => None,
            Some(_) if self.empty_editions(series) >= Series::MAX_EMPTY_EDITIONS => None,
            Some(_) => Some(Timestamp::AT_ONCE),
        }
    }

    /// How many editions in a row have had too few players, this one included.
    fn empty_editions(&self, series: &Series) -> u8 {
        match self.finish() {
            Some(Finish::TooFewPlayers) => series.empty_editions + 1,
            _ => 0,
        }
    }

    /// Dates that have passed meanwhile are skipped.
    pub fn next_edition(&self, now: Timestamp) -> Option<Plan> {
        let series = self.plan.series.as_ref()?;
        Some(Plan {
            starts_at: Some(series.start_after(self.plan.starts_at?.max(now))?),
            series: Some(Series {
                empty_editions: self.empty_editions(series),
                ..series.clone()
            }),
            ..self.plan.clone()
        })
    }
}

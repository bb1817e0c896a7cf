//! What a match holds, and what can be read from it. Only [`Match::apply`] changes it.

use std::time::Duration;

use hexroutes_game::turn_log::TurnLog;
use hexroutes_game::{Position, Record, Side, Step};
use serde::{Deserialize, Serialize};

use crate::clock::{Allowance, PAUSE_LIMIT, PRESENCE};
use crate::ids::{MatchId, PlayerId, RequestId, TournamentId};
use crate::outage::Credited;
use crate::quiet::QuietHours;
use crate::time::{DAY, MINUTE, Timestamp};
use crate::transition::Transition;
use crate::{
    BySeat, Challenge, Clock, Command, DealtOpening, Ending, Event, Finished, Occupant, Origin,
    Pace, Pool, Refusal, Seat, SeatState, Terms, TimeControl, Timer, VOIDS_TO_FORFEIT, World,
    has_sure_way,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub(crate) id: MatchId,
    pub(crate) occupants: BySeat<Occupant>,
    pub(crate) rematch_of: Option<MatchId>,
    pub(crate) record: Record,
    pub(crate) state: State,
}

/// The part of a match that is stored as JSON. A field added later needs a serde default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) terms: Terms,
    pub(crate) stage: Stage,
    pub(crate) began: bool,
    pub(crate) turn: Turn,
    pub(crate) turn_opened_at: Timestamp,
    pub(crate) clock: Clock,
    /// When this turn's board was first sent without an answer, so that it may have been seen.
    #[serde(default)]
    pub(crate) maybe_shown_at: Option<Timestamp>,
    /// What was left of this turn when its clock was interrupted. A bank is kept with its seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) turn_time_left: Option<Duration>,
    /// The same for a ready check.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ready_time_left: Option<Duration>,
    /// When a long pause ended, if play has not gone on since. The players may have left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) resumed_at: Option<Timestamp>,
    /// When the player who is ready said so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ready_at: Option<Timestamp>,
    pub(crate) credited_until: Timestamp,
    #[serde(default)]
    pub(crate) credited: Credited,
    pub(crate) pause: Option<PauseCause>,
    /// The stranger for whom the match is paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unreachable: Option<Seat>,
    pub(crate) seats: BySeat<SeatState>,
    /// How many of the record's steps were dealt.
    #[serde(default)]
    pub(crate) dealt_steps: usize,
    pub(crate) swapped_at_step: Option<usize>,
    pub(crate) takeback_asked_by: Option<Seat>,
    /// The latest requests applied, so that a repeated one is harmless.
    pub(crate) recent_requests: Vec<RequestId>,
}

/// Counts what players have been asked for: each ready check, turn and card's choice.
/// It never repeats, even after a takeback, so a stale button is always recognised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Invited,
    ReadyCheck(BySeat<bool>),
    Playing,
    Ended(Ending),
}

/// Why a match cannot be shown to its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PauseCause {
    ChannelGone,
    CannotView,
    CannotPost,
    ThreadLocked,
    /// The whole server is unavailable.
    ServerOutage,
    /// A message was refused, and not for lack of a permission.
    Rejected,
}

impl Match {
    /// Opens a challenge. A game against the computer needs no answer, and so begins.
    pub fn new(id: MatchId, challenge: &Challenge, world: World) -> (Self, Vec<Event>) {
        Transition::open(id, challenge, world).finish()
    }

    /// Puts a stored match together again. A seat with no person is told apart by the state.
    pub fn restore(
        id: MatchId,
        players: BySeat<Option<PlayerId>>,
        rematch_of: Option<MatchId>,
        record: Record,
        state: State,
    ) -> Self {
        let occupant = |seat| match (players[seat], seat, state.terms.computer_level) {
            (Some(player), ..) => Occupant::Person(player),
            (None, Seat::Opponent, Some(level)) => Occupant::Computer { level },
            (None, Seat::Opponent, None) if !state.began => Occupant::Open,
            (None, ..) => Occupant::Forgotten,
        };
        Self {
            id,
            occupants: BySeat(Seat::BOTH.map(occupant)),
            rematch_of,
            record,
            state,
        }
    }

    /// Applies a command, and returns what happened.
    ///
    /// # Errors
    ///
    /// Returns why the command does not apply. The match is then unchanged.
    pub fn apply(&mut self, command: &Command, world: World) -> Result<Vec<Event>, Refusal> {
        let mut transition = Transition::new(self.clone(), world);
        transition.run(command)?;
        let (next, events) = transition.finish();
        *self = next;
        Ok(events)
    }

    pub const fn id(&self) -> MatchId {
        self.id
    }

    pub const fn state(&self) -> &State {
        &self.state
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    pub const fn position(&self) -> &Position {
        self.record.position()
    }

    pub const fn terms(&self) -> Terms {
        self.state.terms
    }

    pub const fn pace(&self) -> Pace {
        self.state.terms.pace
    }

    pub const fn tournament(&self) -> Option<TournamentId> {
        match self.state.terms.origin {
            Origin::Tournament(id) => Some(id),
            _ => None,
        }
    }

    pub const fn is_between_strangers(&self) -> bool {
        matches!(self.state.terms.origin, Origin::Strangers)
    }

    /// Whether it is a challenge that anyone may still accept.
    pub fn is_open_challenge(&self) -> bool {
        self.stage() == Stage::Invited && self.occupant(Seat::Opponent) == Occupant::Open
    }

    /// Whether it is a seek that has yet to find a rival.
    pub fn is_seeking(&self) -> bool {
        self.is_open_challenge() && matches!(self.terms().origin, Origin::Seek { .. })
    }

    /// Whether it is a tournament's game or between strangers, and so not a friendly one.
    pub const fn is_formal(&self) -> bool {
        self.tournament().is_some() || self.is_between_strangers()
    }

    pub const fn rematch_of(&self) -> Option<MatchId> {
        self.rematch_of
    }

    pub const fn stage(&self) -> Stage {
        self.state.stage
    }

    pub const fn turn(&self) -> Turn {
        self.state.turn
    }

    pub const fn turn_opened_at(&self) -> Timestamp {
        self.state.turn_opened_at
    }

    /// Whether this is among the latest requests that were applied.
    pub fn has_applied(&self, request: RequestId) -> bool {
        self.state.recent_requests.contains(&request)
    }

    /// Whether play ever started.
    pub const fn has_begun(&self) -> bool {
        self.state.began
    }

    pub const fn is_playing(&self) -> bool {
        matches!(self.state.stage, Stage::Playing)
    }

    /// Accepted and not yet over.
    pub const fn is_live(&self) -> bool {
        matches!(self.state.stage, Stage::ReadyCheck(_) | Stage::Playing)
    }

    pub const fn pause_cause(&self) -> Option<PauseCause> {
        self.state.pause
    }

    pub const fn unreachable_seat(&self) -> Option<Seat> {
        self.state.unreachable
    }

    pub const fn ending(&self) -> Option<&Ending> {
        match &self.state.stage {
            Stage::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    /// The result to record, for a match that began and has ended.
    pub fn finished(&self) -> Option<Finished> {
        let ending = self.ending()?;
        if !self.has_begun() {
            return None;
        }
        let counts = self.terms().rated && ending.rating.is_none();
        let pool = match self.is_between_strangers() {
            true => Pool::Anywhere,
            false => self.pace().pool(),
        };
        Some(Finished {
            id: self.id,
            ended_at: ending.at,
            players: Seat::BOTH.map(|seat| self.player(seat)),
            computer_level: self.terms().computer_level,
            winner: ending.winner.map(|seat| seat as usize),
            adds_to_totals: !self.is_empty() && !self.is_between_strangers(),
            pool: counts.then_some(pool),
        })
    }

    /// Whether a company has yet to place a piece of its own choice, in a game that is undecided.
    pub(crate) fn is_empty(&self) -> bool {
        let turns = self.played_turns();
        let is_placement = |turn: &&TurnLog| self.record.steps()[turn.steps.start] != Step::Void;
        let has_placed = |side| {
            turns
                .iter()
                .filter(is_placement)
                .any(|turn| turn.side == side)
        };
        self.position().outcome().is_none() && !Side::BOTH.into_iter().all(has_placed)
    }

    pub const fn dealt_steps(&self) -> usize {
        self.state.dealt_steps
    }

    pub const fn is_dealt(&self) -> bool {
        self.dealt_steps() > 0
    }

    pub fn dealt_opening(&self) -> Option<DealtOpening> {
        let steps = self.record.steps().get(..self.dealt_steps())?;
        let starter = self.record.setup().starter;
        (self.is_dealt()).then(|| DealtOpening::new(starter, steps.to_vec()))
    }

    /// Whether anything has been played beyond the dealt steps.
    pub fn has_played_turns(&self) -> bool {
        self.record.steps().len() > self.dealt_steps()
    }

    /// The record's turns without the dealt ones, which are nobody's.
    pub fn played_turns(&self) -> Vec<TurnLog> {
        let mut turns = self.record.turns();
        turns.retain(|turn| turn.steps.start >= self.dealt_steps());
        turns
    }

    /// How many steps at the start were meant to be even: dealt ones, or a piece open to a swap.
    pub fn even_steps(&self) -> usize {
        let first_piece = (self.record.steps().iter()).position(|&step| step != Step::Void);
        match first_piece {
            Some(step) if self.terms().swap => step + 1,
            _ => self.dealt_steps(),
        }
    }
}

/// The seats.
impl Match {
    pub fn occupant(&self, seat: Seat) -> Occupant {
        self.occupants[seat]
    }

    /// The person in a seat, if it holds one.
    pub fn player(&self, seat: Seat) -> Option<PlayerId> {
        match self.occupants[seat] {
            Occupant::Person(player) => Some(player),
            _ => None,
        }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        matches!(self.occupants[seat], Occupant::Computer { .. })
    }

    pub fn seat(&self, seat: Seat) -> &SeatState {
        &self.state.seats[seat]
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.player(seat) == Some(player))
    }

    /// How many steps had been played when the companies were swapped.
    pub const fn swapped_at_step(&self) -> Option<usize> {
        self.state.swapped_at_step
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        if (seat == Seat::Challenger) == self.swapped_at_step().is_none() {
            Side::Blueberry
        } else {
            Side::Redington
        }
    }

    pub fn seat_playing(&self, side: Side) -> Seat {
        if self.side_of(Seat::Challenger) == side {
            Seat::Challenger
        } else {
            Seat::Opponent
        }
    }

    /// Who played a step of the record, allowing for a swap since.
    pub fn seat_at_step(&self, side: Side, step: usize) -> Seat {
        let swapped_since = self.swapped_at_step().is_some_and(|swap| step < swap);
        self.seat_playing(if swapped_since { side.rival() } else { side })
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat_playing(self.position().mover())
    }

    /// The seat whose clock is on: the mover's, or before that the one invited.
    pub fn called_seat(&self) -> Seat {
        match self.stage() {
            Stage::Invited => Seat::Opponent,
            _ => self.seat_to_move(),
        }
    }

    /// Whether nothing happens until this seat acts.
    pub fn waits_for(&self, seat: Seat) -> bool {
        match self.stage() {
            Stage::Invited | Stage::Playing => self.called_seat() == seat,
            Stage::ReadyCheck(ready) => !ready[seat],
            Stage::Ended(_) => false,
        }
    }

    /// The challenge to a rematch that a seat's player would make, if their rival is still there.
    pub fn rematch(&self, seat: Seat) -> Option<Challenge> {
        let (setup, opponent) = (self.record.setup(), self.player(seat.rival()));
        if opponent.is_none() && !self.is_computer(seat.rival()) {
            return None;
        }
        Some(Challenge {
            challenger: self.player(seat)?,
            opponent,
            terms: Terms {
                first: None,
                origin: Origin::Challenge,
                ..self.terms()
            },
            size: setup.size,
            chance: setup.chance,
            opening: self.dealt_opening(),
            rematch: Some((self.id, self.rematch_starter(seat))),
            quiet: BySeat::default(),
        })
    }

    /// Who starts a rematch in which `challenger` challenges: the person who did not start this.
    pub fn rematch_starter(&self, challenger: Seat) -> Seat {
        if self.seat_at_step(self.record.setup().starter, 0) == challenger {
            Seat::Opponent
        } else {
            Seat::Challenger
        }
    }
}

/// What may be done now.
impl Match {
    /// Whether the mover may take over the opener's company instead of moving.
    pub fn offers_swap(&self) -> bool {
        let steps = self.record.steps().iter();
        let placed = steps.skip_while(|&&step| step == Step::Void).count();
        self.terms().swap && self.swapped_at_step().is_none() && placed == 1
    }

    /// Whether the move that is due would be the game's first piece, open to a swap.
    pub fn rival_may_swap_next(&self) -> bool {
        self.terms().swap && self.record.steps().iter().all(|&step| step == Step::Void)
    }

    pub const fn takeback_asked_by(&self) -> Option<Seat> {
        self.state.takeback_asked_by
    }

    /// Whether the rival has placed anything since `seat`'s last turn.
    pub fn takeback_undoes_reply(&self, seat: Seat) -> bool {
        self.record.turns().last().is_some_and(|turn| {
            turn.side != self.side_of(seat) && self.record.steps()[turn.steps.start] != Step::Void
        })
    }

    /// The position that a seat's move is judged in. For a premove, that is as if the rival passed.
    pub fn position_facing(&self, seat: Seat) -> Position {
        let position = *self.position();
        if self.seat_to_move() == seat {
            position
        } else {
            position.play(Step::Void).unwrap_or(position)
        }
    }

    /// The seat whose own pieces span the sea.
    pub fn seat_with_way_home(&self) -> Option<Seat> {
        let has_way = |&seat: &Seat| self.position().way_home(self.side_of(seat)).is_some();
        Seat::BOTH.into_iter().find(has_way)
    }

    /// The seat whose way across nothing can undo.
    pub fn seat_with_sure_way(&self) -> Option<Seat> {
        let is_sure = |&seat: &Seat| has_sure_way(self.position(), self.side_of(seat));
        Seat::BOTH.into_iter().find(is_sure)
    }

    /// Whether the turn is played without asking anyone.
    pub fn moves_automatically(&self) -> bool {
        let seat = self.seat_to_move();
        self.is_playing() && (self.is_computer(seat) || self.seat(seat).is_sailing_home)
    }

    /// Checks that `player` may enter a move for `turn`, which a pad asks before any is complete.
    ///
    /// # Errors
    ///
    /// Returns the refusal that any move of theirs would get.
    pub fn require_turn_of(&self, player: PlayerId, turn: Option<Turn>) -> Result<Seat, Refusal> {
        let seat = self.seat_of(player).ok_or(Refusal::NotAPlayer)?;
        self.require_playing()?;
        self.require_current(turn)?;
        if self.seat_to_move() != seat {
            return Err(Refusal::NotYourTurn);
        }
        Ok(seat)
    }

    pub(crate) fn require_playing(&self) -> Result<(), Refusal> {
        match (self.stage(), self.pause_cause()) {
            (Stage::Ended(_), _) => Err(Refusal::Over),
            // At these paces the rival cannot be assumed to be there after a pause.
            (_, Some(cause)) if self.pace().is_one_sitting() => Err(Refusal::Paused(cause)),
            (Stage::Playing, _) => Ok(()),
            _ => Err(Refusal::NotStarted),
        }
    }

    pub(crate) fn require_current(&self, turn: Option<Turn>) -> Result<(), Refusal> {
        match turn {
            Some(turn) if turn != self.turn() => Err(Refusal::Stale),
            _ => Ok(()),
        }
    }
}

/// The clock.
impl Match {
    pub const fn clock(&self) -> Clock {
        self.state.clock
    }

    pub const fn timer(&self) -> Option<Timer> {
        match self.state.clock {
            Clock::Running(timer) => Some(timer),
            Clock::Waiting { .. } => None,
        }
    }

    /// The deadline, or what it would be if the board went up `now`.
    pub fn deadline(&self, now: Timestamp) -> Timestamp {
        match self.timer() {
            Some(timer) => timer.deadline,
            None => self.allowance().start(now).deadline,
        }
    }

    pub fn time_allowed(&self) -> Duration {
        match self.stage() {
            Stage::Invited => self.pace().challenge_life(),
            Stage::ReadyCheck(_) => match self.state.ready_time_left {
                Some(left) => left,
                None if self.is_long_ready_check() => DAY,
                None if self.has_begun() => PRESENCE,
                None => 2 * MINUTE,
            },
            Stage::Playing | Stage::Ended(_) => self.turn_time(),
        }
    }

    /// Whether the ready check lasts a day, with a press of Ready counting for only part of it.
    pub const fn is_long_ready_check(&self) -> bool {
        self.state.resumed_at.is_some()
    }

    /// The time that the mover's clock starts with.
    pub fn turn_time(&self) -> Duration {
        (self.stored_bank(self.seat_to_move()))
            .or(self.state.turn_time_left)
            .unwrap_or(self.pace().time_per_turn())
    }

    /// What is left of a seat's time bank, at a pace that has them.
    pub fn bank(&self, seat: Seat, now: Timestamp) -> Option<Duration> {
        let stored = self.stored_bank(seat)?;
        match self.timer() {
            Some(timer) if self.is_playing() && self.seat_to_move() == seat => {
                Some(stored.min(timer.deadline.since(now)))
            }
            _ => Some(stored),
        }
    }

    pub(crate) fn stored_bank(&self, seat: Seat) -> Option<Duration> {
        match self.pace().control() {
            TimeControl::Bank { initial, .. } => Some(self.seat(seat).bank.unwrap_or(initial)),
            TimeControl::PerTurn(_) | TimeControl::Unlimited => None,
        }
    }

    /// When the present stage or turn runs out. Everything but the end has such a time.
    pub fn expires_at(&self) -> Option<Timestamp> {
        match self.clock() {
            _ if self.ending().is_some() => None,
            Clock::Running(timer) => Some(timer.expires_at()),
            Clock::Waiting { since } => Some(since + self.pause_limit()),
        }
    }

    /// How long the match waits for a place where it can be shown. A round of quick games, or a
    /// stranger, cannot be kept waiting for days.
    pub fn pause_limit(&self) -> Duration {
        let can_be_mended =
            (self.pause_cause()).is_some_and(|cause| cause != PauseCause::ServerOutage);
        if can_be_mended && self.is_formal() && self.pace().is_one_sitting() {
            PRESENCE
        } else {
            PAUSE_LIMIT
        }
    }

    /// Whether the mover has yet to play in a tournament game, and loses it if they do not.
    pub fn is_first_tournament_turn(&self) -> bool {
        self.tournament().is_some() && !self.seat(self.seat_to_move()).has_placed
    }

    /// Whether running out of time now would cost a player the match, and not just a turn.
    pub fn is_last_chance(&self) -> bool {
        match self.stage() {
            Stage::ReadyCheck(_) => self.has_begun() || self.tournament().is_some(),
            Stage::Playing if self.pace().has_bank() || self.is_first_tournament_turn() => true,
            Stage::Playing => self.seat(self.seat_to_move()).voids_in_a_row + 1 >= VOIDS_TO_FORFEIT,
            Stage::Invited | Stage::Ended(_) => false,
        }
    }

    /// Outages that ended by this time have been accounted for.
    pub const fn credited_until(&self) -> Timestamp {
        self.state.credited_until
    }

    /// Those of the person whose clock is on.
    pub fn quiet_hours(&self) -> Option<&QuietHours> {
        self.seat(self.called_seat()).quiet.as_ref()
    }

    pub(crate) fn allowance(&self) -> Allowance<'_> {
        Allowance {
            time: self.time_allowed(),
            warns: self.is_playing() && !self.pace().is_live(),
            still_hours: match self.pace().stands_still_when_quiet() {
                true => self.quiet_hours(),
                false => None,
            },
        }
    }
}

//! From a challenge to the first turn.

use hexroutes_game::{Record, Setup, Side};

use super::Transition;
use crate::clock::{PAUSE_LIMIT, PRESENCE};
use crate::ids::{MatchId, PlayerId};
use crate::outage::Credited;
use crate::quiet::QuietHours;
use crate::time::Timestamp;
use crate::{
    BySeat, Challenge, Clock, DealtOpening, Event, Match, Occupant, Origin, Pace, Reason, Refusal,
    Request, Seat, Stage, State, Timer, Turn, World,
};

impl<'a> Transition<'a> {
    pub fn open(id: MatchId, challenge: &Challenge, world: World<'a>) -> Self {
        let (mut terms, now) = (challenge.terms, world.now);
        // With no clock, a player who is losing could wait for the match to be abandoned.
        terms.rated &= terms.pace != Pace::Unlimited;
        let rematch_starter = challenge.rematch.map(|(_, starter)| starter);
        let challenger_starts = match terms.first.or(rematch_starter) {
            Some(starter) => starter == Seat::Challenger,
            None => world.chance.roll().face() <= 3,
        };
        let setup = Setup {
            size: challenge.size,
            starter: if challenger_starts {
                Side::Blueberry
            } else {
                Side::Redington
            },
            chance: challenge.chance,
        };
        let state = State {
            terms,
            stage: Stage::Invited,
            began: false,
            turn: Turn::default(),
            turn_opened_at: now,
            clock: Clock::Running(Timer {
                started: now,
                deadline: now + terms.pace.challenge_life(),
                warn_at: None,
            }),
            maybe_shown_at: None,
            turn_time_left: None,
            ready_time_left: None,
            resumed_at: None,
            ready_at: None,
            credited_until: now,
            credited: Credited::default(),
            pause: None,
            unreachable: None,
            seats: BySeat::default(),
            dealt_steps: 0,
            swapped_at_step: None,
            takeback_asked_by: None,
            recent_requests: Vec::new(),
        };
        let players = BySeat([Some(challenge.challenger), challenge.opponent]);
        let rematch_of = challenge.rematch.map(|(earlier, _)| earlier);
        let game = Match::restore(id, players, rematch_of, Record::new(setup), state);

        let mut opening = Self::new(game, world);
        if let Some(dealt) = &challenge.opening {
            opening.deal(dealt);
        }
        opening.set_quiet_hours(&challenge.quiet);
        if opening.game.tournament().is_some() {
            opening.get_under_way();
        } else if terms.computer_level.is_none() {
            opening.events.push(Event::Invited);
        } else if terms.thread && terms.pace.is_one_sitting() {
            // A quick clock must not start before its player has found the thread.
            opening.open_ready_check(now);
        } else {
            opening.begin_play();
        }
        opening
    }

    fn deal(&mut self, opening: &DealtOpening) {
        if let Some(record) = opening.record(self.game.record.setup()) {
            self.game.state.dealt_steps = record.steps().len();
            self.game.state.terms.swap = false;
            self.game.record = record;
        }
    }

    pub(super) fn switch_to_dealt(
        &mut self,
        seat: Seat,
        opening: &DealtOpening,
    ) -> Result<(), Refusal> {
        if self.game.stage() != Stage::Invited {
            return Err(Refusal::AlreadyAccepted);
        }
        if seat != Seat::Challenger {
            return Err(Refusal::NotTheChallenger);
        }
        if self.game.is_dealt() {
            return Err(Refusal::AlreadyDealt);
        }
        self.deal(opening);
        // So that an Accept from before the switch is known for one.
        self.game.state.turn.0 += 1;
        self.events.push(Event::Dealt);
        Ok(())
    }

    pub(super) fn accept(
        &mut self,
        request: &Request,
        quiet: &BySeat<Option<QuietHours>>,
    ) -> Result<(), Refusal> {
        if self.game.stage() != Stage::Invited {
            return Err(Refusal::AlreadyAccepted);
        }
        let player = request.player;
        match (
            self.game.seat_of(player),
            self.game.occupant(Seat::Opponent),
        ) {
            (Some(Seat::Challenger), _) => return Err(Refusal::OwnChallenge),
            (Some(Seat::Opponent), _) | (None, Occupant::Open) => {}
            (None, _) => return Err(Refusal::NotInvited),
        }
        if self.game.is_dealt() && self.game.require_current(request.turn).is_err() {
            return Err(Refusal::TermsChanged);
        }
        self.seat_opponent(player, quiet);
        Ok(())
    }

    pub(super) fn pair(
        &mut self,
        opponent: PlayerId,
        quiet: &BySeat<Option<QuietHours>>,
        as_strangers: bool,
    ) -> Result<(), Refusal> {
        if !self.game.is_seeking() {
            return Err(Refusal::AlreadyAccepted);
        }
        if as_strangers {
            self.game.state.terms.origin = Origin::Strangers;
        }
        self.seat_opponent(opponent, quiet);
        Ok(())
    }

    fn seat_opponent(&mut self, player: PlayerId, quiet: &BySeat<Option<QuietHours>>) {
        self.game.occupants[Seat::Opponent] = Occupant::Person(player);
        self.set_quiet_hours(quiet);
        self.events.push(Event::Accepted);
        self.get_under_way();
    }

    fn get_under_way(&mut self) {
        if self.game.pace().is_one_sitting() {
            self.open_ready_check(self.world.now);
        } else {
            self.begin_play();
        }
    }

    fn set_quiet_hours(&mut self, quiet: &BySeat<Option<QuietHours>>) {
        if !self.game.pace().is_one_sitting() {
            for seat in Seat::BOTH {
                self.game.state.seats[seat].quiet = quiet[seat].clone();
            }
        }
    }

    pub(super) fn decline(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.game.stage() != Stage::Invited {
            return Err(Refusal::AlreadyAccepted);
        }
        self.resign(seat);
        Ok(())
    }

    pub(super) fn open_ready_check(&mut self, now: Timestamp) {
        let ready = BySeat(Seat::BOTH.map(|seat| self.game.is_computer(seat)));
        self.game.state.stage = Stage::ReadyCheck(ready);
        self.game.state.ready_time_left = None;
        self.open_turn(now);
        self.events.push(Event::ReadyCheckOpened);
    }

    pub(super) fn ready(&mut self, seat: Seat, request: &Request) -> Result<(), Refusal> {
        if let Some(cause) = self.game.pause_cause() {
            return Err(Refusal::Paused(cause));
        }
        self.game.require_current(request.turn)?;
        let Stage::ReadyCheck(ready) = self.game.stage() else {
            return Err(Refusal::Stale);
        };
        let (now, is_long) = (self.world.now, self.game.is_long_ready_check());
        if ready[seat] && !is_long {
            return Err(Refusal::AlreadyReady);
        }
        let state = &self.game.state;
        let rival_may_have_left = is_long && state.ready_at.is_some_and(|at| at + PRESENCE < now);
        let is_out_of_days = state.resumed_at.is_some_and(|at| at + PAUSE_LIMIT < now);
        if !ready[seat.rival()] {
            self.events.push(Event::Ready(seat));
        } else if rival_may_have_left && is_out_of_days {
            self.abandon_unless_decided(Reason::Idle);
            return Ok(());
        } else if rival_may_have_left {
            self.open_ready_check(now);
        } else {
            self.begin_play();
            return Ok(());
        }
        self.game.state.stage = Stage::ReadyCheck(BySeat(Seat::BOTH.map(|each| each == seat)));
        self.game.state.ready_at = Some(now);
        Ok(())
    }

    fn begin_play(&mut self) {
        self.game.state.stage = Stage::Playing;
        self.game.state.began = true;
        self.game.state.resumed_at = None;
        self.game.state.ready_at = None;
        self.events.push(Event::PlayBegan);
        self.change_mover();
        self.open_turn(self.world.now);
    }
}

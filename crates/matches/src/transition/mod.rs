//! Applying one command to a copy of a match. The copy is kept only if nothing is refused.

mod ending;
mod interruption;
mod invitation;
mod play;
mod takeback;
mod timing;

use crate::outage::Credited;
use crate::time::Timestamp;
use crate::{Action, Clock, Command, Event, Match, Refusal, Request, Seat, Stage, World};

const REMEMBERED_REQUESTS: usize = 6;

pub(crate) struct Transition<'a> {
    game: Match,
    world: World<'a>,
    events: Vec<Event>,
}

impl<'a> Transition<'a> {
    pub fn new(game: Match, world: World<'a>) -> Self {
        Self {
            game,
            world,
            events: Vec::new(),
        }
    }

    pub fn finish(self) -> (Match, Vec<Event>) {
        (self.game, self.events)
    }

    pub fn run(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Request(ref request) => self.request(request)?,
            Command::PlayAutomatically(turn, ref choice) => self.play_automatic(turn, choice)?,
            Command::Shown(turn, at) => self.start_clock(turn, at),
            Command::MaybeShown(turn, at) => self.allow_moves_from(turn, at),
            Command::Hidden => self.lose_sight(),
            Command::FoundHidden => self.find_hidden(),
            Command::Expire(seen) => self.expire(seen)?,
            Command::Excuse(seen) => self.excuse(seen)?,
            Command::Credit(outage) => self.credit(outage),
            Command::Pause(cause) => self.pause(cause),
            Command::Unreachable(seat, cause) => self.lose_stranger(seat, cause),
            Command::Unpause(cause) if self.game.pause_cause() == Some(cause) => self.unpause(),
            Command::Unpause(_) => return Err(Refusal::NotPaused),
            Command::Abandon(reason) => self.end(None, reason),
            Command::CallOff(reason) if self.game.stage() == Stage::Invited => {
                self.end(None, reason)
            }
            Command::CallOff(_) => return Err(Refusal::AlreadyAccepted),
            Command::Withdraw(player) => {
                self.resign(self.game.seat_of(player).ok_or(Refusal::NotAPlayer)?);
            }
            Command::Forfeit(seat) => self.resign(seat),
            Command::Pair {
                opponent,
                ref quiet,
                as_strangers,
            } => self.pair(opponent, quiet, as_strangers)?,
            Command::Rate(changes) => self.rate(changes),
        }
        Ok(())
    }

    fn request(&mut self, request: &Request) -> Result<(), Refusal> {
        if self.game.has_applied(request.id) {
            return Err(Refusal::Repeated);
        }
        if self.game.ending().is_some() {
            return Err(Refusal::Over);
        }
        match (&request.action, self.game.seat_of(request.player)) {
            (Action::Accept(quiet), _) => self.accept(request, quiet)?,
            (Action::Deal(_), None) => return Err(Refusal::NotTheChallenger),
            (_, Some(seat)) => self.act(seat, request)?,
            (_, None) if self.game.stage() == Stage::Invited => return Err(Refusal::NotInvited),
            (_, None) => return Err(Refusal::NotAPlayer),
        }
        let recent = &mut self.game.state.recent_requests;
        recent.push(request.id);
        recent.drain(..recent.len().saturating_sub(REMEMBERED_REQUESTS));
        Ok(())
    }

    fn act(&mut self, seat: Seat, request: &Request) -> Result<(), Refusal> {
        match &request.action {
            Action::Accept(_) => Err(Refusal::AlreadyAccepted),
            Action::Decline => self.decline(seat),
            Action::Deal(opening) => self.switch_to_dealt(seat, opening),
            Action::Ready => self.ready(seat, request),
            Action::Move(typed) => self.play_typed(seat, typed, request),
            Action::Premove(typed) => self.premove(seat, typed, request),
            Action::CancelPremove => self.cancel_premove(seat),
            Action::Swap => self.swap(seat, request),
            Action::SailHome => self.sail_home(seat),
            Action::ClaimWin => self.claim_win(seat, request),
            Action::AskTakeback => self.ask_takeback(seat, request),
            Action::AnswerTakeback { allow } => self.answer_takeback(seat, *allow, request),
            Action::Resign => {
                self.resign(seat);
                Ok(())
            }
            Action::ResumeElsewhere if self.game.pause_cause().is_none() => Err(Refusal::NotPaused),
            Action::Resume | Action::ResumeElsewhere => self.resume(seat),
        }
    }

    /// Asks players for something new. Its clock starts when the board is up.
    fn open_turn(&mut self, now: Timestamp) {
        let state = &mut self.game.state;
        state.turn.0 += 1;
        state.turn_opened_at = now;
        state.takeback_asked_by = None;
        state.maybe_shown_at = None;
        self.events.push(Event::TurnOpened);
        self.stop_clock(now);
    }

    fn stop_clock(&mut self, now: Timestamp) {
        self.game.state.clock = Clock::Waiting { since: now };
        self.game.state.credited = Credited::default();
        self.events.push(Event::ClockStopped);
    }

    fn change_mover(&mut self) {
        let mover = self.game.seat_to_move();
        self.events.push(Event::MoverChanged(mover));
    }
}

//! Turns: moves, premoves, the swap, sailing home and voids.

use super::{Clock, Match, News, Reason, Refusal, Request, Seat, Turn, World};
use hexroutes_game::typed::{MoveError, TypedMove};
use hexroutes_game::{Phase, Position, Step, Victory};

pub const VOIDS_TO_FORFEIT: u8 = 3;

/// What the computer chose, for itself or for a player who is sailing home.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AutomaticMove {
    Steps(Vec<Step>),
    Swap,
}

impl Match {
    /// Whether the mover may take over the opener's company instead of moving.
    pub fn offers_swap(&self) -> bool {
        let placed = self
            .record
            .steps()
            .iter()
            .skip_while(|&&step| step == Step::Void);
        self.state.terms.swap && self.state.swapped_at_step.is_none() && placed.count() == 1
    }

    /// Whether the move that is due would be the game's first piece, open to a swap.
    pub fn rival_may_swap_next(&self) -> bool {
        self.state.terms.swap && self.record.steps().iter().all(|&step| step == Step::Void)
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

    /// Whether the turn is played without asking anyone.
    pub fn moves_automatically(&self) -> bool {
        let seat = self.seat_to_move();
        self.is_playing() && (self.is_computer(seat) || self.state.seats[seat].is_sailing_home)
    }

    pub(super) fn play_typed(
        &mut self,
        seat: Seat,
        typed: &TypedMove,
        request: &Request,
        world: World,
    ) -> Result<(), Refusal> {
        self.require_in_time(seat, request)?;
        let steps = typed.fit(self.position()).map_err(Refusal::MoveError)?;
        self.start_new_story();
        // They are here, so a card's choice needs no call.
        self.state.outbound.owes_ping = false;
        self.play_steps(
            &steps,
            World {
                now: request.id.sent_at(),
                ..world
            },
        )?;
        self.hand_over(World {
            now: world.now.max(request.id.sent_at()),
            ..world
        })
    }

    /// Plays what the computer chose, if the turn that it thought about is still on.
    pub fn play_automatic(
        &mut self,
        turn: Turn,
        choice: &AutomaticMove,
        world: World,
    ) -> Result<(), Refusal> {
        self.require_playing()?;
        self.require_current(Some(turn))?;
        self.start_new_story();
        match choice {
            AutomaticMove::Steps(steps) => self.play_steps(steps, world)?,
            AutomaticMove::Swap => self.swap_companies()?,
        }
        self.hand_over(world)
    }

    pub(super) fn premove(
        &mut self,
        seat: Seat,
        typed: &TypedMove,
        request: &Request,
        world: World,
    ) -> Result<(), Refusal> {
        self.require_playing()?;
        let sent_at = request.id.sent_at();
        if sent_at < self.state.seats[seat].last_turn_at {
            return Err(Refusal::Stale);
        }
        if self.seat_to_move() != seat {
            let steps = typed
                .fit(&self.position_facing(seat))
                .map_err(Refusal::MoveError)?;
            let spelt_out: Vec<String> = steps.iter().map(Step::to_string).collect();
            self.state.seats[seat].premove = Some(spelt_out.join(" "));
            return Ok(());
        }
        let turn_was_shown =
            matches!(self.state.clock, Clock::Running(timer) if timer.started <= sent_at);
        if turn_was_shown || self.position().phase() != Phase::Fleet {
            return Err(Refusal::PremoveOnOwnTurn);
        }
        // It crossed with the rival's move, so the turn that it was meant for is this one.
        let steps = typed.fit(self.position()).map_err(Refusal::MoveError)?;
        self.start_new_story();
        self.play_steps(&steps, world)?;
        self.hand_over(world)
    }

    pub(super) fn swap(
        &mut self,
        seat: Seat,
        request: &Request,
        world: World,
    ) -> Result<(), Refusal> {
        self.require_in_time(seat, request)?;
        self.start_new_story();
        self.swap_companies()?;
        self.hand_over(world)
    }

    fn swap_companies(&mut self) -> Result<(), Refusal> {
        if !self.offers_swap() {
            return Err(Refusal::NoSwap);
        }
        self.announce(News::Swapped(self.seat_to_move()));
        self.state.swapped_at_step = Some(self.record.steps().len());
        self.clear_premoves();
        self.call_mover();
        Ok(())
    }

    pub(super) fn clear_premoves(&mut self) {
        for seat in Seat::BOTH {
            if self.state.seats[seat].premove.take().is_some() {
                self.announce(News::PremoveDropped(seat));
            }
        }
    }

    pub(super) fn sail_home(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.require_playing()?;
        if self.seat_with_way_home() != Some(seat) {
            return Err(Refusal::NoWayHome);
        }
        self.state.seats[seat].is_sailing_home = true;
        Ok(())
    }

    /// The clock ran out on the mover.
    pub(super) fn void_turn(&mut self, world: World) -> Result<(), Refusal> {
        let seat = self.seat_to_move();
        self.start_new_story();
        self.play_steps(&[Step::Void], world)?;
        let (own, rival) = (&self.state.seats[seat], &self.state.seats[seat.rival()]);
        if own.voids_in_a_row < VOIDS_TO_FORFEIT || self.position().outcome().is_some() {
            return self.hand_over(world);
        }
        if own.has_placed && rival.voids_in_a_row < VOIDS_TO_FORFEIT - 1 {
            self.end(Some(seat.rival()), Reason::Voids, world.now);
        } else {
            self.end(None, Reason::Idle, world.now);
        }
        Ok(())
    }

    /// Plays the mover's steps, and the card and the roll that they cause.
    fn play_steps(&mut self, steps: &[Step], world: World) -> Result<(), Refusal> {
        let seat = self.seat_to_move();
        let starts_turn = self.position().phase() == Phase::Fleet;
        let own = &mut self.state.seats[seat];
        own.last_turn_at = world.now;
        match steps {
            [Step::Void] => own.voids_in_a_row += u8::from(starts_turn),
            _ => (own.voids_in_a_row, own.has_placed) = (0, true),
        }
        let mut steps = steps.iter().copied();
        while let Some(step) = steps.next().or_else(|| self.chance_step(world)) {
            self.record
                .play(step)
                .map_err(|why| Refusal::MoveError(MoveError::Illegal(why)))?;
        }
        if self.seat_to_move() != seat {
            self.call_mover();
        }
        Ok(())
    }

    fn chance_step(&self, world: World) -> Option<Step> {
        match self.position().phase() {
            Phase::Card => world.chance.draw(self.position().deck()).map(Step::Card),
            Phase::Die => Some(Step::Die(world.chance.roll())),
            _ => None,
        }
    }

    /// Plays any premove that has come due, then ends the match or opens the next turn.
    pub(super) fn hand_over(&mut self, world: World) -> Result<(), Refusal> {
        while self.position().phase() == Phase::Fleet {
            let seat = self.seat_to_move();
            let Some(premove) = self.state.seats[seat].premove.take() else {
                break;
            };
            let typed = premove.parse::<TypedMove>().ok();
            match typed.and_then(|typed| typed.fit(self.position()).ok()) {
                Some(steps) => self.play_steps(&steps, world)?,
                None => self.announce(News::PremoveDropped(seat)),
            }
        }
        if let Some(outcome) = self.position().outcome() {
            let reason = match outcome.victory {
                Victory::Route => Reason::Route,
                Victory::Stranded => Reason::Stranded,
            };
            self.end(Some(self.seat_playing(outcome.winner)), reason, world.now);
            return Ok(());
        }
        for seat in Seat::BOTH {
            if self.state.seats[seat].is_sailing_home && self.seat_with_way_home() != Some(seat) {
                self.state.seats[seat].is_sailing_home = false;
                self.announce(News::WayHomeBroken(seat));
            }
        }
        self.state.pause = None;
        self.open_turn(world.now);
        Ok(())
    }
}

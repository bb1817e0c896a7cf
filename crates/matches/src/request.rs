//! What a player can ask of a match, and why it may say no.

use super::{Audience, Match, PauseCause, Seat, Stage, Turn, World};
use crate::BySeat;
use crate::ids::{ChannelId, PlayerId, RequestId};
use crate::quiet::QuietHours;
use hexroutes_game::typed::{MoveError, TypedMove};

const REMEMBERED_REQUESTS: usize = 6;

#[derive(Clone, Debug)]
pub struct Request {
    /// Its snowflake also dates it.
    pub id: RequestId,
    pub player: PlayerId,
    /// The turn that a button was made for. Typed actions name theirs by when they were sent.
    pub turn: Option<Turn>,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    Accept {
        quiet: BySeat<Option<QuietHours>>,
        in_thread: bool,
        /// The answer to the press redraws the invitation, which saves a request.
        redraws_invitation: bool,
    },
    /// Declines a challenge, or withdraws one's own.
    Decline,
    Ready,
    Move(TypedMove),
    Premove(TypedMove),
    CancelPremove,
    Swap,
    SailHome,
    AskTakeback,
    AnswerTakeback {
        allow: bool,
    },
    Resign,
    /// Posts the board again where the match is, and ends a pause.
    Resume,
    /// Ends a pause in another channel.
    MoveTo(ChannelId, Audience),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchMatch,
    /// This very request has been applied.
    Repeated,
    NotAPlayer,
    NotInvited,
    OwnChallenge,
    AlreadyAccepted,
    ChannelBusy,
    RematchOffered,
    NotStarted,
    AlreadyReady,
    Over,
    Paused(PauseCause),
    NotPaused,
    NotYourTurn,
    /// It was meant for another turn.
    Stale,
    SentEarly,
    SentLate,
    /// The turn begins with a board that Discord has not accepted yet.
    BoardNotUp,
    MoveError(MoveError),
    PremoveOnOwnTurn,
    NoPremove,
    NoSwap,
    NoWayHome,
    RatedTakeback,
    NothingToTakeBack,
    TakebackOfChance,
    TooManyTakebacks,
    TakebackPending,
    OwnTakeback,
}

impl Match {
    /// Applies a player's request. After a refusal the value must be thrown away.
    pub fn apply(&mut self, request: &Request, world: World) -> Result<(), Refusal> {
        if self.state.recent_requests.contains(&request.id) {
            return Err(Refusal::Repeated);
        }
        if self.ending().is_some() {
            return Err(Refusal::Over);
        }
        if let Action::Accept {
            quiet,
            in_thread,
            redraws_invitation,
        } = &request.action
        {
            self.accept(request.player, quiet.clone(), *in_thread, world)?;
            if !redraws_invitation {
                self.state.outbound.invitation.owe_edit();
            }
        } else {
            let seat = self.seat_of(request.player).ok_or(match self.state.stage {
                Stage::Invited => Refusal::NotInvited,
                _ => Refusal::NotAPlayer,
            })?;
            self.apply_for(seat, request, world)?;
        }
        let recent = &mut self.state.recent_requests;
        recent.push(request.id);
        recent.drain(..recent.len().saturating_sub(REMEMBERED_REQUESTS));
        Ok(())
    }

    fn apply_for(&mut self, seat: Seat, request: &Request, world: World) -> Result<(), Refusal> {
        match &request.action {
            Action::Accept { .. } => Err(Refusal::AlreadyAccepted),
            Action::Decline => self.decline(seat, world.now),
            Action::Ready => self.ready(seat, request, world),
            Action::Move(typed) => self.play_typed(seat, typed, request, world),
            Action::Premove(typed) => self.premove(seat, typed, request, world),
            Action::CancelPremove => {
                let premove = self.state.seats[seat].premove.take();
                premove.map(drop).ok_or(Refusal::NoPremove)
            }
            Action::Swap => self.swap(seat, request, world),
            Action::SailHome => self.sail_home(seat),
            Action::AskTakeback => self.ask_takeback(seat, request, world),
            Action::AnswerTakeback { allow } => self.answer_takeback(seat, *allow, request, world),
            Action::Resign => {
                self.resign(seat, world.now);
                Ok(())
            }
            // A new board would pull the pad from under the mover's thumb.
            Action::Resume
                if self.pace().is_speed() && self.timer().is_some() && !self.waits_for(seat) =>
            {
                Err(Refusal::NotPaused)
            }
            Action::Resume => self.resume(world.now),
            Action::MoveTo(channel, audience) => self.move_to(*channel, *audience, world.now),
        }
    }

    pub(super) fn require_playing(&self) -> Result<(), Refusal> {
        match (&self.state.stage, self.state.pause) {
            (Stage::Ended(_), _) => Err(Refusal::Over),
            // At these paces the rival cannot be assumed to be there after a pause.
            (_, Some(cause)) if self.pace().is_one_sitting() => Err(Refusal::Paused(cause)),
            (Stage::Playing, _) if !self.state.outbound.owes_thread => Ok(()),
            _ => Err(Refusal::NotStarted),
        }
    }

    /// Whether `player` may enter a move for `turn`, which a pad asks before any is complete.
    pub fn require_turn_of(&self, player: PlayerId, turn: Option<Turn>) -> Result<Seat, Refusal> {
        let seat = self.seat_of(player).ok_or(Refusal::NotAPlayer)?;
        self.require_playing()?;
        self.require_current(turn)?;
        (self.seat_to_move() == seat)
            .then_some(seat)
            .ok_or(Refusal::NotYourTurn)
    }

    pub(super) fn require_current(&self, turn: Option<Turn>) -> Result<(), Refusal> {
        turn.is_none_or(|turn| turn == self.state.turn)
            .then_some(())
            .ok_or(Refusal::Stale)
    }
}

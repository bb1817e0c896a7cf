//! From a challenge to the first turn.

use super::{
    Audience, BySeat, Clock, Match, Outbound, Refusal, Request, Revision, Seat, Stage, State,
    Terms, Timer, Turn, World,
};
use crate::ids::{ChannelId, MatchId, PlayerId, RequestId, ServerId};
use crate::quiet::QuietHours;
use crate::time::Timestamp;
use hexroutes_game::{Record, Setup, Side, Size};

#[derive(Clone, Debug)]
pub struct Challenge {
    pub request: RequestId,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub audience: Audience,
    pub challenger: PlayerId,
    /// `None` invites anyone, or the computer if the terms name a level.
    pub opponent: Option<PlayerId>,
    pub terms: Terms,
    pub size: Size,
    pub chance: bool,
    /// The match that this one follows, and who starts now.
    pub rematch: Option<(MatchId, Seat)>,
    /// Those of the people known so far. Accepting brings them up to date.
    pub quiet: BySeat<Option<QuietHours>>,
}

impl Match {
    pub fn new(challenge: &Challenge, world: World) -> Self {
        let challenger_starts = match challenge.rematch {
            Some((_, starter)) => starter == Seat::Challenger,
            None => world.chance.roll().face() <= 3,
        };
        let starter = if challenger_starts {
            Side::Blueberry
        } else {
            Side::Redington
        };
        let (terms, now) = (challenge.terms, world.now);
        let mut game = Self {
            id: MatchId(challenge.request.0),
            revision: Revision::default(),
            server: challenge.server,
            channel: challenge.channel,
            players: BySeat([Some(challenge.challenger), challenge.opponent]),
            rematch_of: challenge.rematch.map(|(id, _)| id),
            record: Record::new(Setup {
                size: challenge.size,
                starter,
                chance: challenge.chance,
            }),
            state: State {
                terms,
                audience: challenge.audience,
                stage: Stage::Invited,
                began: false,
                turn: Turn::default(),
                turn_opened_at: now,
                clock: Clock::Running(Timer {
                    started: now,
                    deadline: now + terms.pace.challenge_life(),
                    warn_at: None,
                }),
                credited_until: now,
                pause: None,
                seats: BySeat::default(),
                swapped_at_step: None,
                takeback_asked_by: None,
                narrate_from: 0,
                news: Vec::new(),
                outbound: Outbound::default(),
                recent_requests: Vec::new(),
            },
        };
        // A thread hangs from the invitation, so the computer's game needs one only for that.
        if terms.computer_level.is_none() || terms.thread {
            game.state.outbound.invitation.owe_post();
        }
        let is_solo = terms.computer_level.is_some();
        game.seat_players(challenge.quiet.clone(), is_solo && terms.thread);
        match is_solo {
            false => game.state.outbound.owes_ping = challenge.opponent.is_some(),
            // A quick clock must not start before its player has found the thread.
            true if terms.thread && terms.pace.is_one_sitting() => game.begin_ready_check(now),
            true => game.begin_play(now),
        }
        game
    }

    /// Who starts a rematch in which `challenger` challenges: the person who did not start this.
    pub fn rematch_starter(&self, challenger: Seat) -> Seat {
        let started = self.seat_at_step(self.record.setup().starter, 0);
        if started == challenger {
            Seat::Opponent
        } else {
            Seat::Challenger
        }
    }

    pub(super) fn accept(
        &mut self,
        player: PlayerId,
        quiet: BySeat<Option<QuietHours>>,
        in_thread: bool,
        world: World,
    ) -> Result<(), Refusal> {
        if self.state.stage != Stage::Invited {
            return Err(Refusal::AlreadyAccepted);
        }
        if self.players[Seat::Challenger] == Some(player) {
            return Err(Refusal::OwnChallenge);
        }
        if *self.players[Seat::Opponent].get_or_insert(player) != player {
            return Err(Refusal::NotInvited);
        }
        self.seat_players(quiet, in_thread);
        if self.pace().is_one_sitting() {
            self.begin_ready_check(world.now);
        } else {
            self.begin_play(world.now);
        }
        Ok(())
    }

    fn seat_players(&mut self, mut quiet: BySeat<Option<QuietHours>>, in_thread: bool) {
        self.state.outbound.owes_thread = in_thread;
        if !self.pace().is_one_sitting() {
            for seat in Seat::BOTH {
                self.state.seats[seat].quiet = quiet[seat].take();
            }
        }
    }

    pub(super) fn decline(&mut self, seat: Seat, now: Timestamp) -> Result<(), Refusal> {
        if self.state.stage != Stage::Invited {
            return Err(Refusal::AlreadyAccepted);
        }
        self.resign(seat, now);
        Ok(())
    }

    pub(super) fn begin_ready_check(&mut self, now: Timestamp) {
        self.state.stage = Stage::ReadyCheck(BySeat(Seat::BOTH.map(|seat| self.is_computer(seat))));
        self.open_turn(now);
        // Even at speed this is a new message, since an edit calls nobody.
        self.state.outbound.board.owe_post();
        self.state.outbound.owes_ping = true;
    }

    pub(super) fn ready(
        &mut self,
        seat: Seat,
        request: &Request,
        world: World,
    ) -> Result<(), Refusal> {
        if let Some(cause) = self.state.pause {
            return Err(Refusal::Paused(cause));
        }
        self.require_current(request.turn)?;
        let Stage::ReadyCheck(ready) = &mut self.state.stage else {
            return Err(Refusal::Stale);
        };
        if std::mem::replace(&mut ready[seat], true) {
            return Err(Refusal::AlreadyReady);
        }
        if ready[seat.rival()] {
            self.state.news.clear();
            self.begin_play(world.now);
        } else {
            self.state.outbound.board.owe_edit();
        }
        Ok(())
    }

    fn begin_play(&mut self, now: Timestamp) {
        self.state.stage = Stage::Playing;
        self.state.began = true;
        self.call_mover();
        self.open_turn(now);
    }
}

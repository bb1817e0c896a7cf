//! A match between Ann and Bob on 7 × 7, with a time that the test sets. Ann starts.

use std::num::NonZeroU64;
use std::time::Duration;

use hexroutes_game::Size;
use hexroutes_matches::ids::{MatchId, PlayerId, RequestId};
use hexroutes_matches::time::{DAY, Timestamp};
use hexroutes_matches::*;

pub const ANN: PlayerId = PlayerId(NonZeroU64::MIN);
pub const BOB: PlayerId = PlayerId(NonZeroU64::MAX);

pub struct Fixture {
    pub game: Match,
    pub now: Timestamp,
    requests: NonZeroU64,
}

pub fn challenge(pace: Pace) -> Challenge {
    Challenge {
        challenger: ANN,
        opponent: Some(BOB),
        terms: Terms {
            pace,
            rated: false,
            swap: false,
            thread: false,
            computer_level: None,
            first: None,
            origin: Origin::Challenge,
        },
        size: Size::Seven,
        chance: false,
        opening: None,
        rematch: Some((MatchId(NonZeroU64::MIN), Seat::Challenger)),
        quiet: BySeat::default(),
    }
}

pub fn typed(text: &str) -> Action {
    Action::Move(text.parse().unwrap())
}

impl Fixture {
    pub fn invited(challenge: &Challenge) -> Self {
        // Midnight, UTC.
        let now = Timestamp::AT_ONCE + 20_000 * DAY;
        let world = World {
            now,
            chance: &RandomChance,
        };
        let (game, _) = Match::new(MatchId(NonZeroU64::MAX), challenge, world);
        Self {
            game,
            now,
            requests: NonZeroU64::MIN,
        }
    }

    /// With Ann's first turn shown, and her clock running.
    pub fn playing(pace: Pace) -> Self {
        Self::accepted(&challenge(pace))
    }

    pub fn accepted(challenge: &Challenge) -> Self {
        let mut fixture = Self::invited(challenge);
        fixture
            .act(BOB, Action::Accept(challenge.quiet.clone()))
            .unwrap();
        fixture.carry_on();
        fixture
    }

    /// Passes any ready check, and shows the board.
    pub fn carry_on(&mut self) {
        if matches!(self.game.stage(), Stage::ReadyCheck(_)) {
            self.act(ANN, Action::Ready).unwrap();
            self.act(BOB, Action::Ready).unwrap();
        }
        self.show();
    }

    /// Locks the match's thread for a while, and carries on.
    pub fn lock_for(&mut self, time: Duration) {
        self.apply(Command::Pause(PauseCause::ThreadLocked))
            .unwrap();
        self.wait(time);
        self.apply(Command::Unpause(PauseCause::ThreadLocked))
            .unwrap();
        self.carry_on();
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.game.apply(
            &command,
            World {
                now: self.now,
                chance: &RandomChance,
            },
        )
    }

    pub fn request(&mut self, player: PlayerId, action: Action) -> Request {
        self.requests = self.requests.saturating_add(1);
        Request {
            id: RequestId(self.requests),
            sent_at: self.now,
            player,
            turn: None,
            action,
        }
    }

    pub fn act(&mut self, player: PlayerId, action: Action) -> Result<Vec<Event>, Refusal> {
        let request = self.request(player, action);
        self.apply(Command::Request(request))
    }

    pub fn show(&mut self) {
        self.apply(Command::Shown(self.game.turn(), self.now))
            .unwrap();
    }

    pub fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
    }

    /// Plays turns for whoever is to move, showing each board.
    pub fn play(&mut self, turns: &[&str]) {
        for turn in turns {
            let mover = self.game.player(self.game.seat_to_move()).unwrap();
            self.act(mover, typed(turn)).unwrap();
            self.show();
        }
    }

    /// Lets the clock run out, and shows the next board.
    pub fn time_out(&mut self) {
        self.now = self.game.expires_at().unwrap();
        self.apply(Command::Expire(self.game.clock())).unwrap();
        self.show();
    }

    pub fn time_left(&self) -> Duration {
        self.game.timer().unwrap().deadline.since(self.now)
    }

    pub fn result(&self) -> Option<(Option<Seat>, Reason)> {
        self.game
            .ending()
            .map(|ending| (ending.winner, ending.reason))
    }
}

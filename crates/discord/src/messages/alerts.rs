//! What each player has yet to be told.

use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Ending, Match, Reason, Seat, Stage, Turn};
use serde::{Deserialize, Serialize};

use super::{BoardStyle, Messages};

/// One thing to tell one player. `delivery` chooses how, by their settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alert {
    pub seat: Seat,
    pub topic: Topic,
    pub turn: Turn,
    pub raised_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Their clock is on, for a challenge or a turn.
    Turn,
    Warning,
    Ready,
    Takeback,
    Pause,
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct QueuedAlert {
    pub alert: Alert,
    /// Quiet hours put it off.
    pub due_at: Timestamp,
}

impl Alert {
    /// A turn's ping and its warning follow the clock, so they are flags rather than queued.
    pub(super) fn of_turn(game: &Match, topic: Topic) -> Self {
        Self {
            seat: game.called_seat(),
            topic,
            turn: game.turn(),
            raised_at: game.turn_opened_at(),
        }
    }

    fn is_still_true(self, game: &Match) -> bool {
        match self.topic {
            Topic::Turn | Topic::Warning | Topic::Ready => {
                self.turn == game.turn() && game.waits_for(self.seat)
            }
            Topic::Takeback => game.takeback_asked_by() == Some(self.seat.rival()),
            // An attempt to resume may fail, so it holds until a board is up.
            Topic::Pause => game.is_live(),
            Topic::Result => true,
        }
    }
}

impl Messages {
    /// The alerts that a new invitation or board gives by itself, if it pings their players.
    pub fn alerts_for_board(&self, game: &Match) -> Vec<Alert> {
        match game.stage() {
            Stage::Invited | Stage::Playing if self.needs_ping => {
                vec![Alert::of_turn(game, Topic::Turn)]
            }
            Stage::Invited | Stage::Playing => Vec::new(),
            Stage::ReadyCheck(_) => self.alerts_about(Topic::Ready),
            Stage::Ended(_) => self.alerts_about(Topic::Result),
        }
    }

    pub fn alerts_about(&self, topic: Topic) -> Vec<Alert> {
        let alerts = self.alerts.iter().map(|queued| queued.alert);
        alerts.filter(|alert| alert.topic == topic).collect()
    }

    pub(super) fn raise(&mut self, game: &Match, seat: Seat, topic: Topic, now: Timestamp) {
        if game.player(seat).is_none() || !self.concerns(seat) {
            return;
        }
        let alert = Alert {
            seat,
            topic,
            turn: game.turn(),
            raised_at: now,
        };
        let due_at = Timestamp::AT_ONCE;
        self.alerts.push(QueuedAlert { alert, due_at });
    }

    /// Whether the channel was lost, and has taken no board since.
    pub const fn is_out_of_sight(&self) -> bool {
        self.has_announced_pause
    }

    pub(super) fn announce_pause(&mut self, game: &Match, now: Timestamp) {
        if game.is_live() && !self.has_announced_pause {
            self.has_announced_pause = true;
            for seat in Seat::BOTH {
                self.raise(game, seat, Topic::Pause, now);
            }
        }
    }

    pub(super) fn end_pause(&mut self) {
        (self.has_announced_pause, self.former_channel) = (false, None);
        self.alerts
            .retain(|queued| queued.alert.topic != Topic::Pause);
    }

    /// Tells the result to those who are not looking at the board.
    pub(super) fn raise_result(&mut self, game: &Match, ending: &Ending, now: Timestamp) {
        let is_watched = BoardStyle::of(game).is_live() || game.is_computer(Seat::Opponent);
        if is_watched && !self.has_announced_pause && !game.is_long_ready_check() {
            return;
        }
        let last_to_act = self.last_to_act(game, ending);
        for seat in Seat::BOTH {
            if Some(seat) != last_to_act {
                self.raise(game, seat, Topic::Result, now);
            }
        }
    }

    /// Who ended the match by hand, and so knows already.
    fn last_to_act(&self, game: &Match, ending: &Ending) -> Option<Seat> {
        match ending.reason {
            // A pause that runs out makes the claim on the winner's behalf.
            Reason::Claimed if !self.has_announced_pause && !game.is_long_ready_check() => {
                ending.winner
            }
            Reason::Resigned => ending.winner.map(Seat::rival),
            Reason::Route | Reason::Stranded => self.unshown_mover,
            _ => None,
        }
    }

    pub(super) fn drop_outdated_alerts(&mut self, game: &Match) {
        self.alerts
            .retain(|queued| queued.alert.is_still_true(game));
    }

    pub(super) fn postpone_alert(&mut self, alert: Alert, until: Timestamp) {
        if let Some(queued) = self.alerts.iter_mut().find(|queued| queued.alert == alert) {
            queued.due_at = until;
        }
    }

    pub(super) fn finish_alerts(&mut self, alerts: &[Alert], game: &Match) {
        self.alerts.retain(|queued| !alerts.contains(&queued.alert));
        if alerts.contains(&Alert::of_turn(game, Topic::Turn)) {
            self.needs_ping = false;
        }
        if alerts.contains(&Alert::of_turn(game, Topic::Warning)) {
            self.needs_warning = false;
        }
    }
}

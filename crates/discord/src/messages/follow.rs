//! Which messages each event of a match calls for.

use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Event, Match, PlayedBy, Reason, RestartCause, Seat};

use super::{Audience, BoardStyle, Messages, News, Relocation, TakebackOutcome, Topic};

impl Messages {
    /// The next board tells of what these events did. If the last board was never shown, its
    /// account is kept and added to.
    pub(super) fn start_narration(&mut self, game: &Match, events: &[Event]) {
        let first_step = events.iter().find_map(|event| match event {
            Event::Played { from_step, .. } => Some(*from_step),
            Event::Swapped(_) => game.swapped_at_step(),
            Event::Ended { .. } => Some(game.record().steps().len()),
            _ => None,
        });
        if let Some(first_step) = first_step
            && !self.board.is_pending()
        {
            self.narrate_from = first_step;
            self.news.clear();
        }
    }

    pub(super) fn follow_event(&mut self, game: &Match, event: Event, now: Timestamp) {
        match event {
            Event::Invited => self.needs_ping = game.player(Seat::Opponent).is_some(),
            Event::Dealt => self.invitation.request_edit(now),
            Event::ReadyCheckOpened => {
                // Even a live board is posted anew, since an edit pings nobody.
                self.board.request_post(now);
                for seat in Seat::BOTH {
                    self.raise(game, seat, Topic::Ready, now);
                }
            }
            Event::Ready(_) => self.board.request_edit(now),
            Event::PlayBegan => self.news.clear(),
            // They are here, so a card's choice needs no ping.
            Event::Played {
                seat,
                by: PlayedBy::Player,
                ..
            } => (self.needs_ping, self.unshown_mover) = (false, Some(seat)),
            Event::Played {
                by: PlayedBy::Clock,
                ..
            } => self.unshown_mover = None,
            Event::Swapped(seat) => self.announce(News::Swapped(seat)),
            Event::TakebackAsked(seat) => self.open_takeback(game, seat, now),
            Event::TakebackRefused => self.close_takeback(TakebackOutcome::Refused),
            Event::TookBack {
                seat,
                to_step,
                undid_reply,
            } => {
                self.close_takeback(TakebackOutcome::Allowed { undid_reply });
                self.narrate_from = to_step;
                self.news = vec![News::TookBack(seat)];
                if undid_reply {
                    self.announce(News::ReplyUndone(seat.rival()));
                }
            }
            Event::PremoveDropped(seat) => self.announce(News::PremoveDropped(seat)),
            Event::WayHomeBroken(seat) => self.announce(News::WayHomeBroken(seat)),
            Event::MoverChanged(_) => self.request_reminders(game),
            Event::TurnOpened => self.request_next_board(game, now),
            Event::ClockStopped => self.awaited_version = self.board.version,
            Event::Restarted(cause) => self.restart(game, cause, now),
            Event::BoardRequested => {
                self.try_afresh();
                self.board.request_post(now);
            }
            Event::Unreachable(_) => self.announce_pause(game, now),
            Event::Ended { was_accepted } => self.end(game, was_accepted, now),
            Event::Accepted | Event::Played { .. } | Event::ClockStarted | Event::Paused => {}
        }
    }

    fn announce(&mut self, news: News) {
        self.news.retain(|&earlier| earlier != news);
        self.news.push(news);
    }

    /// A new person is to move: one ping and one warning are theirs.
    fn request_reminders(&mut self, game: &Match) {
        let has_reminders = !BoardStyle::of(game).is_live() && self.concerns(game.seat_to_move());
        // The computer answers while its rival is still looking, once they have found its thread.
        let is_new_thread = game.terms().thread && self.board.posted.is_none();
        self.needs_ping = has_reminders && (!game.is_computer(Seat::Opponent) || is_new_thread);
        self.needs_warning = has_reminders;
    }

    fn request_next_board(&mut self, game: &Match, now: Timestamp) {
        self.stop_backing_off();
        // A slow match takes a move during a pause, which ends it.
        self.is_stuck = false;
        match BoardStyle::of(game) {
            BoardStyle::Live => self.board.request_edit(now),
            BoardStyle::PerTurn => self.board.request_post(now),
        }
    }

    fn restart(&mut self, game: &Match, cause: RestartCause, now: Timestamp) {
        match cause {
            RestartCause::Outage => self.announce(News::Outage),
            RestartCause::Excused => self.announce(News::Excused),
            RestartCause::Resumed => {
                self.try_afresh();
                self.announce(News::Resumed);
            }
        }
        // At the other paces a ready check follows, with a board and a ping of its own.
        if !game.pace().is_one_sitting() {
            // The notice stands in for the turn's warning, so that pings never pile up.
            if !self.needs_ping {
                self.needs_ping = std::mem::take(&mut self.needs_warning);
            }
            self.board.request_post(now);
        }
    }

    /// Whatever stood in the way may have been mended.
    fn try_afresh(&mut self) {
        self.stop_backing_off();
        self.text_only = false;
        (self.refusal, self.is_stuck) = (None, false);
    }

    fn end(&mut self, game: &Match, was_accepted: bool, now: Timestamp) {
        let had_board = was_accepted && !self.needs_thread;
        let was_played = had_board && game.has_begun();
        if was_played && let Some(ending) = game.ending() {
            self.request_next_board(game, now);
            self.raise_result(game, ending, now);
            // It is all that the channel shows of a match in a thread.
            if (self.invitation.posted)
                .is_some_and(|posted| self.audience == Audience::ThreadOf(posted.channel))
            {
                self.invitation.request_edit(now);
            }
        } else {
            // A tournament's game has no invitation, and a stranger's may be in a server left behind.
            if self.invitation.posted.is_some() || !game.is_formal() {
                self.invitation.request_edit(now);
            }
            if had_board {
                self.board.request_edit(now);
            } else {
                self.board.give_up();
            }
        }
        self.needs_followers_told = was_played;
        (self.needs_thread, self.needs_ping, self.needs_warning) = (false, false, false);
        (self.is_stuck, self.former_channel) = (false, None);
        if matches!(self.relocation, Some(Relocation::ThreadOf(_))) {
            self.give_up_on_channel();
        }
        match game.ending().map(|ending| ending.reason) {
            Some(Reason::BotRemoved) => self.give_up(),
            Some(Reason::ChannelUnavailable) if !was_accepted => self.give_up(),
            _ => {}
        }
    }
}

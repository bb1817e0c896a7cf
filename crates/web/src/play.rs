//! A match as one page follows it, and what its player does there.

use std::future::pending;

use hexroutes_game::typed::TypedMove;
use hexroutes_game::{Cell, Phase};
use hexroutes_matches::ids::{PlayerId, RequestId};
use hexroutes_matches::time::SECOND;
use hexroutes_matches::{Action, BySeat, Command, Refusal, Request, Seat, Turn};
use hexroutes_service::players::names::{self, DisplayName};
use hexroutes_service::store::{DB_TIMEOUT, StoreError, within};
use hexroutes_service::{MatchKey, MatchView, Subscription, Verdict};
use hexroutes_words::message;
use tokio::time::{Instant, sleep_until};

use crate::protocol::{Answer, Button, Denied, PageAction};
use crate::rematch::RematchState;
use crate::server::Site;
use crate::socket::Close;
use crate::views::game::{MatchScreen, Viewer};
use crate::{Chat, views};

pub struct FollowedMatch<C: Chat> {
    pub(crate) game: MatchView<C::Game>,
    pub(crate) player: PlayerId,
    /// As the link has it.
    key: MatchKey,
    changes: Subscription<C::Game>,
    names: BySeat<Option<DisplayName>>,
    pub(crate) rematch: RematchState,
}

impl<C: Chat> FollowedMatch<C> {
    pub async fn open(site: &Site<C>, key: MatchKey, player: PlayerId) -> Result<Self, Close> {
        let game = read(site, key).await?.for_player(player);
        let mut followed = Self {
            changes: site.matches.subscribe(&game),
            names: within(DB_TIMEOUT, names_in(site, &game)).await?,
            rematch: RematchState::Unavailable,
            game,
            player,
            key,
        };
        followed.adopt(read(site, key).await?);
        Ok(followed)
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        self.game.seat_of(self.player)
    }

    fn adopt(&mut self, game: MatchView<C::Game>) {
        if game.is_newer_than(&self.game) {
            self.game = game.for_player(self.player);
        }
    }

    /// A match that never began may be deleted before this process has seen it end.
    pub async fn read_again(&mut self, site: &Site<C>) -> Result<(), Close> {
        if !self.game.has_begun() && !self.is_over() {
            self.adopt(read(site, self.key).await?);
        }
        Ok(())
    }

    /// Completes when the match has changed, or it is time to look for a rematch.
    pub async fn changed(&mut self, shown_at: Instant) {
        let looks_for_rematch = self.rematch.is_awaited();
        tokio::select! {
            next = self.changes.next() => match next {
                Some(game) => self.adopt(game),
                None => pending().await,
            },
            () = sleep_until(shown_at + SECOND), if looks_for_rematch => {}
        }
    }

    /// Whether its clock has yet to start, or may have been moved by an outage.
    pub fn needs_another_look(&self, site: &Site<C>) -> bool {
        self.game.is_playing() && self.game.timer().is_none()
            || site.matches.up_to_date(&self.game).clock() != self.game.clock()
    }

    pub async fn screen(&mut self, site: &Site<C>) -> Result<MatchScreen, Close> {
        // Its new channel may be one that a spectator cannot see.
        if self.seat().is_none() && self.game.channel() != self.key.channel {
            return Err(Close::Final(message!("web-moved")));
        }
        self.rematch = within(DB_TIMEOUT, self.rematch_state(site)).await?;
        let viewer = Viewer {
            seat: self.seat(),
            names: &self.names,
            rematch: self.rematch,
        };
        Ok(views::game::screen(
            &site.matches.up_to_date(&self.game),
            &viewer,
        ))
    }

    /// Starts this player's clock if it waits for a board, which they have just been sent.
    pub async fn start_clock(&self, site: &Site<C>) -> Result<(), StoreError> {
        let game = &self.game;
        let is_waiting = game.timer().is_none() && game.pause_cause().is_none();
        if is_waiting
            && game.require_turn_of(self.player, None).is_ok()
            && !game.moves_automatically()
        {
            let shown = Command::Shown(game.turn(), site.clock.now().max(game.turn_opened_at()));
            site.matches.apply(game.key(), &shown).await?;
        }
        Ok(())
    }

    pub async fn act(
        &mut self,
        site: &Site<C>,
        id: RequestId,
        turn: Turn,
        action: PageAction,
    ) -> Result<Answer, Denied> {
        let seat = self.seat().ok_or(message!("web-only-watching"))?;
        let mut request = Request {
            id,
            // Our estimate of the time may lag behind the move that opened this turn.
            sent_at: site.clock.now().max(self.game.turn_opened_at()),
            player: self.player,
            turn: Some(turn),
            action: action_of(action).ok_or(message!("web-bad-message"))?,
        };
        let next_turn = Turn(turn.0.saturating_add(1));
        // A match takes a premove for whichever turn comes next, so one that was held up by a lost
        // connection has to be stopped here.
        if matches!(request.action, Action::Premove(_)) && !self.game.has_applied(id) {
            if turn == self.game.turn() {
                // The match then knows if this player has had a turn since.
                request.sent_at = self.game.turn_opened_at();
            } else if next_turn != self.game.turn() || self.game.seat_to_move() != seat {
                return Err(message!("web-stale").into());
            }
        }
        let mut verdict = site.matches.act(self.game.key(), &request, None).await?;
        // It crossed with the rival's move, so the turn that it was meant for has just begun.
        if let Verdict::Refused(Refusal::PremoveOnOwnTurn, Some(game)) = &verdict
            && let Action::Premove(typed) = request.action.clone()
            && game.position().phase() == Phase::Fleet
        {
            request.sent_at = site.clock.now().max(game.turn_opened_at());
            (request.turn, request.action) = (Some(next_turn), Action::Move(typed));
            verdict = site.matches.act(self.game.key(), &request, None).await?;
        }
        match verdict {
            Verdict::Done(game) => {
                if matches!(request.action, Action::Move(_)) {
                    site.metrics.moves.inc();
                }
                self.adopt(game);
                Ok(Answer::Done)
            }
            Verdict::Refused(Refusal::Repeated, _) => Ok(Answer::Done),
            Verdict::Refused(..) if site.matches.health.lacks_database() => {
                Err(message!("error-not-saved").into())
            }
            Verdict::Refused(refusal, game) => {
                let game = game.as_ref().unwrap_or(&self.game);
                Err(views::refusal::explain(refusal, game, seat).into())
            }
        }
    }
}

async fn read<C: Chat>(site: &Site<C>, key: MatchKey) -> Result<MatchView<C::Game>, Close> {
    (site.matches.get(key).await?).ok_or(Close::Final(message!("web-gone")))
}

async fn names_in<C: Chat>(
    site: &Site<C>,
    game: &MatchView<C::Game>,
) -> Result<BySeat<Option<DisplayName>>, StoreError> {
    let member = |seat| game.server().zip(game.player(seat));
    let stored = names::load(&site.store, Seat::BOTH.into_iter().filter_map(member)).await?;
    Ok(BySeat(Seat::BOTH.map(
        |seat| match game.is_stranger(seat) {
            true => game.stranger_name().cloned(),
            false => stored.get(&member(seat)?).cloned(),
        },
    )))
}

pub fn typed_move(cells: &[String]) -> Option<TypedMove> {
    let cells: Option<Vec<Cell>> = cells.iter().map(|cell| cell.parse().ok()).collect();
    TypedMove::from_cells(cells?)
}

fn action_of(action: PageAction) -> Option<Action> {
    Some(match action {
        PageAction::Move { cells } => Action::Move(typed_move(&cells)?),
        PageAction::Premove { cells } => Action::Premove(typed_move(&cells)?),
        PageAction::Press { button } => match button {
            Button::Ready => Action::Ready,
            Button::Withdraw => Action::Decline,
            Button::Swap => Action::Swap,
            Button::SailHome => Action::SailHome,
            Button::ClaimWin => Action::ClaimWin,
            Button::CancelPremove => Action::CancelPremove,
            Button::AllowTakeback => Action::AnswerTakeback { allow: true },
            Button::RefuseTakeback => Action::AnswerTakeback { allow: false },
            Button::Resign => Action::Resign,
        },
    })
}

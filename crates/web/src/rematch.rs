//! From a finished match to the next. The challenge is posted in chat, as any other is.

use std::time::Duration;

use hexroutes_matches::ids::RequestId;
use hexroutes_matches::{Action, BySeat, Refusal, Request, Seat, Stage};
use hexroutes_service::links::{Grant, Subject};
use hexroutes_service::store::StoreError;
use hexroutes_service::{MatchView, Verdict};
use hexroutes_words::message;

use crate::Chat;
use crate::play::FollowedMatch;
use crate::protocol::{Answer, Denied};
use crate::server::Site;

/// How long after the end a rival's offer is looked for every second.
const EAGER_TIME: Duration = Duration::from_mins(5);

#[derive(Clone, Copy, PartialEq)]
pub enum RematchState {
    Unavailable,
    NotOffered { is_likely: bool },
    Received,
}

impl RematchState {
    pub const fn is_awaited(self) -> bool {
        matches!(self, Self::NotOffered { is_likely: true } | Self::Received)
    }
}

impl<C: Chat> FollowedMatch<C> {
    pub(crate) async fn rematch_state(&self, site: &Site<C>) -> Result<RematchState, StoreError> {
        let game = &self.game;
        let (Some(ending), Some(_)) = (game.ending(), self.seat()) else {
            return Ok(RematchState::Unavailable);
        };
        if !game.has_begun() || game.is_formal() {
            return Ok(RematchState::Unavailable);
        }
        Ok(match site.matches.lists().rematch_of(game.id()).await? {
            Some(offer) if self.is_invited_to(&offer) => RematchState::Received,
            Some(_) => RematchState::Unavailable,
            None => RematchState::NotOffered {
                is_likely: site.clock.now().since(ending.at) < EAGER_TIME,
            },
        })
    }

    fn is_invited_to(&self, offer: &MatchView<C::Game>) -> bool {
        offer.stage() == Stage::Invited && offer.seat_of(self.player) == Some(Seat::Opponent)
    }

    /// Offers the rematch or accepts it, and answers with a link to it. One that was arranged in chat
    /// is opened from chat, or a leaked link would lead from each match into the next.
    pub async fn rematch(
        &self,
        site: &Site<C>,
        id: RequestId,
        grant: &Grant,
    ) -> Result<Answer, Denied> {
        let seat = self.seat().ok_or(message!("web-only-watching"))?;
        let (game, in_chat) = (&self.game, message!("web-rematch-in-chat"));
        if game.ending().is_none() || !game.has_begun() || game.is_formal() {
            return Err(message!("web-not-now").into());
        }
        if site.clock.now() > grant.posts_until || !C::is_seen_from(game, grant.place.channel) {
            return Err(in_chat.into());
        }
        let next = match site.matches.lists().rematch_of(self.game.id()).await? {
            Some(offer) if self.is_invited_to(&offer) || offer.has_applied(id) => offer,
            Some(_) => return Err(in_chat.into()),
            None => {
                let challenge = self.game.rematch(seat).ok_or(in_chat.clone())?;
                match site.chat.offer_rematch(id, challenge, &self.game).await? {
                    Verdict::Done(offer) => offer,
                    // Both asked at once.
                    Verdict::Refused(Refusal::RematchOffered, Some(offer))
                        if self.is_invited_to(&offer) =>
                    {
                        offer
                    }
                    Verdict::Refused(..) => return Err(in_chat.into()),
                }
            }
        };
        if next.ending().is_some() {
            return Err(message!("web-rematch-over").into());
        }
        if self.is_invited_to(&next) {
            let request = Request {
                id,
                sent_at: site.clock.now().max(next.turn_opened_at()),
                player: self.player,
                turn: None,
                action: Action::Accept(BySeat::default()),
            };
            // The button promises the same terms.
            if next.is_dealt() != self.game.is_dealt()
                || matches!(
                    site.chat.accept_rematch(request, &next).await?,
                    Verdict::Refused(..)
                )
            {
                return Err(in_chat.into());
            }
        }
        let grant = Grant {
            subject: Subject::Match(next.key()),
            ..grant.clone()
        };
        let secret = site.links.issue(&grant).await?;
        Ok(Answer::Link { secret })
    }
}

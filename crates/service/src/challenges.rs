//! Making and accepting challenges: who may, and how often.

use std::sync::{Arc, Mutex};

use hexroutes_matches::ids::{PlayerId, RequestId};
use hexroutes_matches::quiet::QuietHours;
use hexroutes_matches::time::{MINUTE, Timestamp};
use hexroutes_matches::{Action, BySeat, Challenge, Occupant, Refusal, Request, Seat, Stage};
use moka::sync::Cache;

use crate::players::settings;
use crate::store::StoreError;
use crate::view::{View, ViewState};
use crate::{MatchView, Matches, Verdict, lock};

const CHALLENGES_A_MINUTE: usize = 6;
/// A person's live matches and their own unanswered challenges, together.
pub const MAX_OPEN_MATCHES: usize = 50;

pub struct Challenges<V> {
    matches: Arc<Matches<V>>,
    /// When each person made their latest challenges.
    recent: Cache<PlayerId, Arc<Mutex<Vec<Timestamp>>>>,
}

impl<V: ViewState> Challenges<V> {
    pub fn new(matches: Arc<Matches<V>>) -> Self {
        Self {
            matches,
            recent: Cache::builder()
                .max_capacity(20_000)
                .time_to_idle(MINUTE)
                .build(),
        }
    }

    /// Opens a match that is shown in `views`. The people's quiet hours are filled in here.
    pub async fn make(
        &self,
        request: RequestId,
        mut challenge: Challenge,
        views: Vec<View<V>>,
    ) -> Result<Verdict<V>, StoreError> {
        if let Some(refusal) = self.why_not(&challenge).await? {
            return Ok(Verdict::Refused(refusal, None));
        }
        challenge.quiet = self
            .quiet_hours([Some(challenge.challenger), challenge.opponent])
            .await?;
        self.matches.create(request, &challenge, views).await
    }

    /// Accepts a challenge for whoever sent `request`, with their quiet hours filled in.
    pub async fn accept(
        &self,
        game: &MatchView<V>,
        mut request: Request,
        report: &V::Report,
    ) -> Result<Verdict<V>, StoreError> {
        let (challenger, player) = (game.player(Seat::Challenger), request.player);
        let is_open = game.occupant(Seat::Opponent) == Occupant::Open;
        if let Some(challenger) = challenger
            && is_open
            && self.has_blocked(challenger, player).await?
        {
            return Ok(Verdict::Refused(Refusal::Unwanted(challenger), None));
        }
        let is_invited = game.stage() == Stage::Invited
            && challenger != Some(player)
            && (is_open || game.seat_of(player).is_some());
        if is_invited && self.is_at_limit(player).await? {
            return Ok(Verdict::Refused(Refusal::TooManyMatches, None));
        }
        request.action = Action::Accept(self.quiet_hours([challenger, Some(player)]).await?);
        self.matches.act(game.key(), &request, Some(report)).await
    }

    async fn why_not(&self, challenge: &Challenge) -> Result<Option<Refusal>, StoreError> {
        if let Some(opponent) = challenge.opponent {
            let settings = settings::load(&self.matches.store, opponent).await?;
            if settings.refuses_challenges
                || self.has_blocked(opponent, challenge.challenger).await?
            {
                return Ok(Some(Refusal::Unwanted(opponent)));
            }
        }
        if self.is_at_limit(challenge.challenger).await? {
            return Ok(Some(Refusal::TooManyMatches));
        }
        Ok(self.count(challenge.challenger).err())
    }

    /// Challenges that others have sent a person do not count, so nobody can use up their share.
    async fn is_at_limit(&self, player: PlayerId) -> Result<bool, StoreError> {
        let open = self.matches.lists().open_for(player).await?;
        let counts =
            |game: &&MatchView<V>| game.is_live() || game.player(Seat::Challenger) == Some(player);
        Ok(open.iter().filter(counts).count() >= MAX_OPEN_MATCHES)
    }

    /// Counts a challenge against its maker's rate, unless that is already reached.
    fn count(&self, player: PlayerId) -> Result<(), Refusal> {
        let (now, times) = (
            self.matches.clock.now(),
            self.recent.get_with(player, Arc::default),
        );
        let mut times = lock(&times);
        times.retain(|&at| now < at + MINUTE);
        if times.len() >= CHALLENGES_A_MINUTE {
            return Err(Refusal::TooOften(times[0] + MINUTE));
        }
        times.push(now);
        Ok(())
    }

    async fn has_blocked(&self, player: PlayerId, other: PlayerId) -> Result<bool, StoreError> {
        let blocked = settings::blocked_by(&self.matches.store, player).await?;
        Ok(blocked.contains(&other))
    }

    async fn quiet_hours(
        &self,
        players: [Option<PlayerId>; 2],
    ) -> Result<BySeat<Option<QuietHours>>, StoreError> {
        let mut quiet = BySeat::default();
        for (seat, player) in Seat::BOTH.into_iter().zip(players) {
            if let Some(player) = player {
                quiet[seat] = settings::load(&self.matches.store, player).await?.quiet;
            }
        }
        Ok(quiet)
    }
}

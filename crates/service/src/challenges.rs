//! Making and accepting challenges: who may, and how often.

use std::sync::Arc;

use hexroutes_engine::dealt_opening;
use hexroutes_game::{Setup, Side, Size};
use hexroutes_matches::ids::{PlayerId, RequestId};
use hexroutes_matches::quiet::QuietHours;
use hexroutes_matches::time::{MINUTE, Timestamp};
use hexroutes_matches::{
    Action, BySeat, Challenge, DealtOpening, Match, Occupant, Refusal, Request, Seat, Stage,
};
use moka::sync::Cache;
use tokio::sync::Mutex;

use crate::players::settings;
use crate::store::StoreError;
use crate::view::{View, ViewState};
use crate::{MatchView, Matches, Verdict};

const CHALLENGES_A_MINUTE: usize = 6;
/// A person's live matches and their own unanswered challenges, together.
pub const MAX_OPEN_MATCHES: usize = 50;

pub struct Challenges<V> {
    matches: Arc<Matches<V>>,
    /// When each person made their latest challenges. It is locked while they make another, so
    /// that several sent at once are judged one by one.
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
        let recent = self.recent.get_with(challenge.challenger, Arc::default);
        let mut recent = recent.lock().await;
        if let Some(refusal) = self.why_unwelcome(&challenge).await? {
            return Ok(Verdict::Refused(refusal, None));
        }
        let open = self.matches.lists().open_for(challenge.challenger).await?;
        if let Some(offer) = open
            .iter()
            .find(|game| is_same_pairs_offer(game, &challenge))
        {
            let rematch_of = challenge.rematch.map(|(earlier, _)| earlier);
            let refusal = if rematch_of.is_some() && offer.rematch_of() == rematch_of {
                Refusal::RematchOffered
            } else {
                Refusal::AlreadyOffered
            };
            return Ok(Verdict::Refused(refusal, Some(offer.clone())));
        }
        if is_at_limit(&open, challenge.challenger) {
            return Ok(Verdict::Refused(Refusal::TooManyMatches, None));
        }
        let now = self.matches.clock.now();
        recent.retain(|&at| now < at + MINUTE);
        if recent.len() >= CHALLENGES_A_MINUTE {
            let refusal = Refusal::TooOften(recent[0] + MINUTE);
            return Ok(Verdict::Refused(refusal, None));
        }
        recent.push(now);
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
        if is_invited && is_at_limit(&self.matches.lists().open_for(player).await?, player) {
            return Ok(Verdict::Refused(Refusal::TooManyMatches, None));
        }
        request.action = Action::Accept(self.quiet_hours([challenger, Some(player)]).await?);
        self.matches.act(game.key(), &request, Some(report)).await
    }

    async fn why_unwelcome(&self, challenge: &Challenge) -> Result<Option<Refusal>, StoreError> {
        let (challenger, Some(opponent)) = (challenge.challenger, challenge.opponent) else {
            return Ok(None);
        };
        let settings = settings::load(&self.matches.store, opponent).await?;
        if settings.refuses_challenges || self.has_blocked(opponent, challenger).await? {
            return Ok(Some(Refusal::Unwanted(opponent)));
        }
        let now = self.matches.clock.now();
        Ok(self.matches.rebuffs.refusal(challenger, opponent, now))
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

/// Draws one of the even openings for a board.
pub fn draw_opening(size: Size, chance: bool) -> DealtOpening {
    let starter = Side::Blueberry;
    let setup = Setup {
        size,
        starter,
        chance,
    };
    DealtOpening::new(starter, dealt_opening(setup, rand::random()))
}

/// Whether one of the challenger's matches is an unanswered challenge to or from the same person.
fn is_same_pairs_offer(game: &Match, challenge: &Challenge) -> bool {
    let has_opponent = |opponent| game.seat_of(opponent).is_some();
    game.stage() == Stage::Invited && challenge.opponent.is_some_and(has_opponent)
}

/// Challenges that others have sent a person do not count, so nobody can use up their share.
fn is_at_limit<V>(open: &[MatchView<V>], player: PlayerId) -> bool {
    let counts =
        |game: &&MatchView<V>| game.is_live() || game.player(Seat::Challenger) == Some(player);
    open.iter().filter(counts).count() >= MAX_OPEN_MATCHES
}

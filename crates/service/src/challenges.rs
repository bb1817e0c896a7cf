//! Making and accepting challenges: who may, and how often.

use std::sync::Arc;

use hexroutes_engine::dealt_opening;
use hexroutes_game::{Setup, Side, Size};
use hexroutes_matches::ids::{PlayerId, RequestId, ServerId};
use hexroutes_matches::time::{MINUTE, Timestamp};
use hexroutes_matches::{
    Action, Challenge, Command, DealtOpening, Match, Occupant, Reason, Refusal, Request, Seat,
    Stage,
};
use moka::sync::Cache;
use tokio::sync::Mutex;

use crate::players::settings;
use crate::queries::seeks::{self, QueueEntry};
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
        challenge: Challenge,
        views: Vec<View<V>>,
    ) -> Result<Verdict<V>, StoreError> {
        self.open(request, challenge, views, &[]).await
    }

    /// Opens a challenge that waits for its like in `server`, and anywhere if its terms say so.
    /// It takes the place of the person's earlier seek, unless that is the same.
    pub async fn seek(
        &self,
        request: RequestId,
        challenge: Challenge,
        server: Option<ServerId>,
        view: View<V>,
    ) -> Result<Verdict<V>, StoreError> {
        let queues = seeks::queues_for(&self.matches.store, &challenge, server).await?;
        self.open(request, challenge, vec![view], &queues).await
    }

    async fn open(
        &self,
        request: RequestId,
        mut challenge: Challenge,
        views: Vec<View<V>>,
        queues: &[QueueEntry],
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
        let earlier_seek = open
            .iter()
            .find(|game| game.is_seeking() && !queues.is_empty());
        if let Some(seek) = earlier_seek
            && is_same_seek(seek, &challenge, &views)
        {
            return Ok(Verdict::Refused(
                Refusal::AlreadyOffered,
                Some(seek.clone()),
            ));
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
        if let Some(seek) = earlier_seek {
            let command = Command::CallOff(Reason::BackedOut(Seat::Challenger));
            self.matches.apply(seek.key(), &command).await?;
        }
        let players = [Some(challenge.challenger), challenge.opponent];
        challenge.quiet = settings::quiet_hours(&self.matches.store, players).await?;
        let stored = self.matches.open(&challenge, views)?;
        self.matches.create(request, stored, queues).await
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
        let own = match is_invited {
            true => self.matches.lists().open_for(player).await?,
            false => Vec::new(),
        };
        if is_at_limit(&own, player) {
            return Ok(Verdict::Refused(Refusal::TooManyMatches, None));
        }
        let quiet = settings::quiet_hours(&self.matches.store, [challenger, Some(player)]).await?;
        request.action = Action::Accept(quiet);
        let verdict = self.matches.act(game.key(), &request, Some(report)).await?;
        // They have the game that their own open challenge asked for.
        if matches!(verdict, Verdict::Done(_)) {
            for twin in own.iter().filter(|own| are_twins(own, game)) {
                let command = Command::CallOff(Reason::RivalFound);
                self.matches.apply(twin.key(), &command).await?;
            }
        }
        Ok(verdict)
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

    /// Whether either of two people has blocked the other.
    pub async fn are_apart(&self, one: PlayerId, other: PlayerId) -> Result<bool, StoreError> {
        Ok(self.has_blocked(one, other).await? || self.has_blocked(other, one).await?)
    }

    async fn has_blocked(&self, player: PlayerId, other: PlayerId) -> Result<bool, StoreError> {
        settings::has_blocked(&self.matches.store, player, other).await
    }
}

/// Whether two open challenges in one server ask for the same game.
pub fn are_twins<V: ViewState>(one: &MatchView<V>, other: &MatchView<V>) -> bool {
    let game = |game: &Match| {
        (
            game.pace(),
            game.position().size(),
            game.record().setup().chance,
        )
    };
    one.is_open_challenge()
        && other.is_open_challenge()
        && one.id() != other.id()
        && one.server() == other.server()
        && game(one) == game(other)
}

fn is_same_seek<V: ViewState>(seek: &MatchView<V>, wanted: &Challenge, views: &[View<V>]) -> bool {
    (seek.terms().origin, seek.pace()) == (wanted.terms.origin, wanted.terms.pace)
        && seek.position().size() == wanted.size
        && views.iter().any(|view| view.place.server == seek.server())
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

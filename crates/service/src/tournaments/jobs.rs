//! What is done for each of a tournament's jobs.

use hexroutes_matches::ids::{MatchId, TournamentId};
use hexroutes_matches::tournament::{Command, GameId, GameResult, Job, SHORTEST_CHECK_IN, Stage};
use hexroutes_matches::{self as matches, Challenge, Origin, Reason, Seat, Terms};

use super::{Draft, StoredTournament, TournamentView, Tournaments};
use crate::players::settings;
use crate::queries::tournaments as queries;
use crate::scheduler::JobError;
use crate::store::StoreError;
use crate::view::Place;
use crate::{MatchKey, Verdict, draw_opening};

/// So few that their transaction holds up no move for long.
const GAMES_AT_ONCE: usize = 32;

impl<T: TournamentView> Tournaments<T> {
    /// Takes in the results that wait, or else does the most pressing job. Returns false if there
    /// was nothing to do.
    pub(super) async fn advance(&self, id: TournamentId) -> Result<bool, JobError> {
        let Some(mut draft) = self.draft(id).await? else {
            return Ok(false);
        };
        if !draft.taken_endings.is_empty() {
            self.save(&mut draft).await?;
            return Ok(true);
        }
        let now = self.matches.clock.now();
        match draft.next.job(now) {
            None => return Ok(false),
            Some(Job::StopGame(game)) => {
                let stop = matches::Command::Abandon(Reason::Organiser);
                self.end_match(&draft.next, game, &stop).await?;
            }
            Some(Job::Forfeit(game, seat)) => {
                let forfeit = matches::Command::Forfeit(seat);
                self.end_match(&draft.next, game, &forfeit).await?;
            }
            Some(Job::StartGames) => self.start_games(draft).await?,
            Some(Job::CloseSignUp) => drop(self.apply(id, &Command::CloseSignUp).await?),
            Some(Job::Begin) => self.begin(&draft.next).await?,
            Some(Job::Pair) => self.pair(draft).await?,
            Some(Job::MakeNextEdition) => {
                let StoredTournament {
                    server, channel, ..
                } = draft.next;
                let plan = draft.next.next_edition(now);
                draft.next_edition =
                    plan.map(|plan| StoredTournament::new(plan, server, channel, now));
                if draft.next.apply(&Command::NextEditionMade, now).is_ok() {
                    self.save(&mut draft).await?;
                }
            }
        }
        Ok(true)
    }

    /// The match's ending then comes back like any other. One that cannot be read sends none.
    async fn end_match(
        &self,
        tournament: &StoredTournament<T>,
        id: MatchId,
        command: &matches::Command,
    ) -> Result<(), StoreError> {
        let channel = tournament.channel;
        match self.matches.apply(MatchKey { id, channel }, command).await {
            Ok(Verdict::Done(_)) => Ok(()),
            Ok(Verdict::Refused(..)) | Err(StoreError::Unreadable(_)) => {
                let ended = Command::GameEnded(id, GameResult::Abandoned);
                self.apply(tournament.id(), &ended).await.map(drop)
            }
            Err(error) => Err(error),
        }
    }

    /// Nobody is left out for a press that the bot could not hear, or has yet to read.
    async fn begin(&self, tournament: &StoredTournament<T>) -> Result<(), StoreError> {
        let (id, server) = (tournament.id(), Some(tournament.server));
        let (health, now) = (&self.matches.health, self.matches.clock.now());
        if let Stage::CheckIn { closes_at, .. } = tournament.stage()
            && tournament.awaits_check_ins()
        {
            for outage in health.outages(server, closes_at - SHORTEST_CHECK_IN, now) {
                self.apply(id, &Command::ProlongCheckIn(outage.ended_at))
                    .await?;
            }
            if !health.has_read_up_to(server, closes_at).await {
                return Ok(());
            }
        }
        let ratings = queries::ratings(&self.matches.store, tournament).await?;
        self.apply(id, &Command::Begin(ratings)).await.map(drop)
    }

    /// If the tournament changes while the round is worked out, it is worked out again.
    async fn pair(&self, mut draft: Draft<T>) -> Result<(), JobError> {
        let blocks = queries::blocks(&self.matches.store, draft.next.id()).await?;
        let now = self.matches.clock.now();
        let pair = move || {
            draft
                .next
                .apply(&Command::Pair(blocks), now)
                .map(|()| draft)
        };
        if let Ok(mut draft) = tokio::task::spawn_blocking(pair).await? {
            self.save(&mut draft).await?;
        }
        Ok(())
    }

    async fn start_games(&self, mut draft: Draft<T>) -> Result<(), StoreError> {
        let home = Place {
            server: Some(draft.next.server),
            channel: draft.next.channel,
        };
        let waiting: Vec<GameId> = draft.next.waiting_games().collect();
        for game in waiting {
            let StoredTournament {
                view, tournament, ..
            } = &mut draft.next;
            if draft.new_matches.len() < GAMES_AT_ONCE
                && let Some(view) = view.take_view(game, tournament, home)
                // Someone may have begun a match of their own there. The game then gets another place.
                && self.matches.stored_in(view.place.channel).await?.is_none()
            {
                let challenge = self.challenge(&draft.next, game).await?;
                let stored = self.matches.open(&challenge, vec![view])?;
                let started = Command::GameStarted(game, stored.game.id());
                if draft.next.apply(&started, self.matches.clock.now()).is_ok() {
                    draft.new_matches.push(stored);
                }
            }
        }
        self.save(&mut draft).await.map(drop)
    }

    async fn challenge(
        &self,
        tournament: &StoredTournament<T>,
        game: GameId,
    ) -> Result<Challenge, StoreError> {
        let players = (tournament.game(game))
            .map(|game| game.players.0.map(|seed| tournament.entrant(seed).player));
        let Some(players @ [Some(challenger), opponent @ Some(_)]) = players else {
            return Err(StoreError::Unreadable(
                "a waiting game lacks a player".into(),
            ));
        };
        let plan = tournament.plan();
        Ok(Challenge {
            challenger,
            opponent,
            terms: Terms {
                pace: plan.pace,
                rated: plan.rated,
                swap: false,
                thread: true,
                computer_level: None,
                first: Some(Seat::Challenger),
                origin: Origin::Tournament(tournament.id()),
            },
            size: plan.size(),
            chance: true,
            opening: Some(draw_opening(plan.size(), true)),
            rematch: None,
            quiet: settings::quiet_hours(&self.matches.store, players).await?,
        })
    }
}

//! A private board to try turns on: `/explore` for both sides, and `Retry` against the computer.

use std::sync::Arc;
use std::time::Duration;

use hexroutes_engine::{Budget, Level, Network, Search, analyse, choose_turn};
use hexroutes_game::typed::TypedMove;
use hexroutes_game::{Phase, Position, Record, Side, Step};
use hexroutes_matches::ids::RequestId;
use hexroutes_service::priority::at_idle_priority;
use hexroutes_words::{Message, illegal, message};
use rand::seq::IndexedRandom;

use crate::Bot;
use crate::analysis::require_unguarded;
use crate::control::StudyPress;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::pad::Entry;
use crate::views::study as view;

const THINKING_TIME: Duration = Duration::from_millis(900);
/// A turn that comes this close to the better one's chance is as good.
const MARGIN: f32 = 0.05;

#[derive(Clone)]
pub struct Study {
    pub id: RequestId,
    /// Counts its changes, so that a button pressed twice acts once.
    pub version: u32,
    /// The game that it began from.
    game: Arc<Record>,
    pub record: Record,
    pub retry: Option<Retry>,
}

/// A mistake that is being played again.
#[derive(Clone)]
pub struct Retry {
    pub side: Side,
    /// How many steps came before it.
    pub start: usize,
    pub played: Vec<Step>,
    pub better: Vec<Step>,
}

impl Study {
    /// How many steps there would be after the game's next turn, for as long as the board has kept to the game.
    pub fn next_in_game(&self) -> Option<usize> {
        let played = self.record.steps();
        let mut ends = self.game.turns().into_iter().map(|turn| turn.steps.end);
        let next = ends.find(|&end| end > played.len());
        next.filter(|_| self.retry.is_none() && self.game.steps().starts_with(played))
    }

    /// How many steps would be left after taking back the last turn that the person played.
    pub fn before_last_turn(&self) -> Option<usize> {
        let is_own = |side| self.retry.as_ref().is_none_or(|retry| retry.side == side);
        let last = self
            .record
            .turns()
            .into_iter()
            .rfind(|turn| is_own(turn.side))?;
        let earliest = self.retry.as_ref().map_or(0, |retry| retry.start);
        Some(last.steps.start).filter(|&steps| steps >= earliest)
    }
}

/// Opens a board after the first `steps` of a game.
pub fn open(
    bot: &Bot,
    interaction: &InteractionContext,
    game: Record,
    steps: usize,
    retry: Option<Retry>,
) -> Response {
    let mut record = game.truncated(steps);
    play_chance(&mut record);
    let study = Study {
        id: interaction.request,
        version: 0,
        game: Arc::new(game),
        record,
        retry,
    };
    bot.caches.studies.insert(study.id, study.clone());
    Response::Private(view::board(&study, &[], &Entry::default()))
}

pub fn find(bot: &Bot, id: RequestId) -> Result<Study, InteractionError> {
    (bot.caches.studies.get(&id)).ok_or(InteractionError::refused(message!("explore-gone")))
}

pub async fn press(
    bot: &Bot,
    interaction: &InteractionContext,
    (id, version): (RequestId, u32),
    press: StudyPress,
) -> Result<Response, InteractionError> {
    let _permit = bot.limits.admit_study(interaction.player).await?;
    let mut study = find(bot, id)?;
    let mut news = Vec::new();
    match press {
        _ if version != study.version => {}
        StudyPress::Draft(_) => {}
        StudyPress::Post => {
            return interaction
                .post_once(bot, || view::posted(interaction.player, &study), version)
                .await;
        }
        StudyPress::Hint => {
            let position = *study.record.position();
            let analysis = think(bot, interaction, &position, move |limit| {
                analyse(&position, limit)
            })
            .await?;
            return Ok(Response::Update(view::hinted(&study, &analysis)));
        }
        StudyPress::TakeBack => {
            let steps = study
                .before_last_turn()
                .ok_or_else(InteractionError::outdated)?;
            study.record = study.record.truncated(steps);
        }
        StudyPress::Forward => {
            let steps = study
                .next_in_game()
                .ok_or_else(InteractionError::outdated)?;
            study.record = study.game.truncated(steps);
            play_chance(&mut study.record);
        }
        StudyPress::Confirm(typed) => news = play(bot, interaction, &mut study, &typed).await?,
    }
    study.version += 1;
    bot.caches.studies.insert(id, study.clone());
    Ok(Response::Update(view::board(
        &study,
        &news,
        &Entry::default(),
    )))
}

/// Plays the person's move, and in a retry the computer's answer. Returns what to tell them.
async fn play(
    bot: &Bot,
    interaction: &InteractionContext,
    study: &mut Study,
    typed: &str,
) -> Result<Vec<Message>, InteractionError> {
    let (before, from_step) = (*study.record.position(), study.record.steps().len());
    let typed: TypedMove = typed.parse().map_err(|_| InteractionError::outdated())?;
    let steps = (typed.fit(&before))
        .map_err(|error| InteractionError::refused(illegal::explain(&before, error)))?;
    play_all(&mut study.record, &steps);
    let Some(retry) = study.retry.clone() else {
        return Ok(Vec::new());
    };
    let mut record = study.record.clone();
    let answer = move |limit: Duration| {
        let chances = (from_step == retry.start)
            .then(|| [&steps, &retry.better].map(|turn| chance_after(&before, turn, limit / 3)));
        while record.position().mover() != retry.side && record.position().outcome().is_none() {
            let reply = choose_turn(
                record.position(),
                Level::MAX,
                false,
                limit / 3,
                &mut rand::rng(),
            );
            play_all(&mut record, &reply);
        }
        (
            record,
            chances.map(|[own, best]| (own, best, steps == retry.better || own + MARGIN >= best)),
        )
    };
    let (record, judged) = think(bot, interaction, study.record.position(), answer).await?;
    study.record = record;
    Ok(view::after_retry(study, from_step, judged))
}

/// Runs a search on a position, unless a live match has one like it.
async fn think<T: Send + 'static>(
    bot: &Bot,
    interaction: &InteractionContext,
    position: &Position,
    search: impl FnOnce(Duration) -> T + Send + 'static,
) -> Result<T, InteractionError> {
    require_unguarded(bot, interaction, position).await?;
    let politely = move |limit| at_idle_priority(|| search(limit));
    Ok((bot
        .workers
        .hints
        .run_within(interaction.player, THINKING_TIME, politely))
    .await?)
}

fn chance_after(position: &Position, turn: &[Step], limit: Duration) -> f32 {
    let after = turn.iter().try_fold(*position, |now, &step| now.play(step));
    let mut search = Search::new(Network::trained());
    after.map_or(0.0, |after| {
        search.chance(&after, position.mover(), Budget::of_time(limit))
    })
}

/// The steps are known to be legal.
fn play_all(record: &mut Record, steps: &[Step]) {
    steps.iter().try_for_each(|&step| record.play(step)).ok();
    play_chance(record);
}

fn play_chance(record: &mut Record) {
    while matches!(record.position().phase(), Phase::Card | Phase::Die)
        && let Some(&step) = record.position().legal_steps().choose(&mut rand::rng())
    {
        record.play(step).ok();
    }
}

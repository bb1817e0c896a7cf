//! Asking Discord whether a board is still there, since no event tells of what happened while
//! the bot was away.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::ThreadMetadata;
use serenity::http::{LightMethod, Route};

use super::{pause, pause_cause};
use crate::rest::{ApiError, Body, Call, Lane};
use crate::{Bot, Error, SendError};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Match, MatchKey, PauseCause};

/// Boards are swept no faster than this, which leaves the rate limit for play.
const SWEEP_SPACING: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The player could see the board and answer it.
    InOrder,
    /// They could not. The match has been paused, or owes a new board.
    Remedied,
}

pub async fn inspect(bot: &Bot, game: &Match) -> Result<Finding, Error> {
    #[derive(serde::Deserialize)]
    struct Channel {
        thread_metadata: Option<ThreadMetadata>,
    }
    let Some(posted) = game.state.outbound.board.posted else {
        return Ok(Finding::InOrder);
    };
    if !bot.matches.health.is_server_available(game.server) {
        return Err(SendError::Transient("the server is unavailable".to_owned()).into());
    }
    let get = |call| bot.rest.send(Lane::Slow, call, Body::default());
    let thread = match get(Call::get(Route::Channel {
        channel_id: game.channel.0.into(),
    }))
    .await
    {
        Ok(reply) => reply.json::<Channel>()?.thread_metadata,
        Err(SendError::Denied(ApiError::Other { .. })) => None,
        Err(SendError::Denied(refusal)) => {
            return remedy(pause(bot, game, pause_cause(refusal))).await;
        }
        Err(error) => return Err(error.into()),
    };
    if thread.is_some_and(|thread| thread.locked) {
        return remedy(pause(bot, game, PauseCause::ThreadLocked)).await;
    }
    // If Discord was failing as the deadline passed, the player may not have got through either.
    let was_out_of_reach = game.state.outbound.keeps_failing();
    // A post reopens an archived thread.
    let needs_new_board = was_out_of_reach
        || thread.is_some_and(|thread| thread.archived)
        || match get(Call::on_message(LightMethod::Get, posted)).await {
            Err(SendError::Denied(refusal)) => refusal == ApiError::MessageGone,
            reply => reply.map(|_| false)?,
        };
    if !needs_new_board {
        return Ok(Finding::InOrder);
    }
    bot.matches
        .note(game.key(), |game, now| game.lose_board(posted.message, now))
        .await?;
    Ok(Finding::Remedied)
}

/// Inspects, slowly and one server at a time, the boards that went up before `absence_ended`.
pub async fn sweep(bot: Arc<Bot>, matches: Vec<MatchKey>, absence_ended: Timestamp) {
    let _only_sweeper = bot.caches.sweep.lock().await;
    for key in matches.into_iter().take_while(|_| !bot.tasks.is_closed()) {
        let is_unproven = |game: &Arc<Match>| {
            game.is_live()
                && game
                    .timer()
                    .is_some_and(|timer| timer.started < absence_ended)
        };
        if let Some(game) = bot
            .matches
            .get(key)
            .await
            .ok()
            .flatten()
            .filter(is_unproven)
        {
            if let Err(error) = inspect(&bot, &game).await {
                tracing::warn!(match_id = %key.id, %error, "a board was not checked");
            }
            tokio::time::sleep(SWEEP_SPACING).await;
        }
    }
}

async fn remedy(action: impl Future<Output = Result<(), Error>>) -> Result<Finding, Error> {
    action.await.map(|()| Finding::Remedied)
}

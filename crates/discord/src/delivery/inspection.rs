//! Asking Discord whether a board is still there, since no event tells of what happened while
//! the bot was away.

use std::sync::Arc;
use std::time::Duration;

use hexroutes_matches::PauseCause;
use hexroutes_matches::time::Timestamp;
use hexroutes_service::MatchKey;
use serenity::all::ThreadMetadata;
use serenity::http::{LightMethod, Route};

use super::alerts::pause;
use super::send::pause_cause;
use crate::messages::Report;
use crate::rest::{ApiError, Body, Call, Lane};
use crate::{Bot, Error, MatchView, SendError};

/// Boards are swept no faster than this, which leaves the rate limit for play.
const SWEEP_SPACING: Duration = Duration::from_millis(250);

/// Whether a deadline may be enforced, as far as this view can tell.
pub async fn before_deadline(bot: &Bot, game: &MatchView) -> Result<bool, Error> {
    let messages = game.view();
    // Nobody runs out of time on a board that Discord will not show.
    if game.is_live() && messages.board.pending_post().is_some() && messages.has_failed() {
        bot.matches.report(game, &Report::BoardUnusable).await?;
        return Ok(false);
    }
    // A speed board was seen seconds ago, and any loss since has come as an event.
    if game.pace().is_speed() {
        return Ok(true);
    }
    inspect(bot, game).await
}

/// Whether the player could see the board and answer it. If not, the match is paused or gets a new
/// board.
async fn inspect(bot: &Bot, game: &MatchView) -> Result<bool, Error> {
    #[derive(serde::Deserialize)]
    struct Channel {
        thread_metadata: Option<ThreadMetadata>,
    }

    let Some(posted) = game.view().board.posted else {
        return Ok(true);
    };
    if !bot.matches.health.is_server_available(game.server()) {
        return Err(SendError::Transient("the server is unavailable".to_owned()).into());
    }
    let get = |call| bot.rest.send(Lane::Slow, call, Body::default());
    let channel_id = game.channel().0.into();
    let thread = match get(Call::get(Route::Channel { channel_id })).await {
        Ok(reply) => reply.json::<Channel>()?.thread_metadata,
        Err(SendError::Denied(ApiError::Other { .. })) => None,
        Err(SendError::Denied(refusal)) => {
            pause(bot, game, pause_cause(refusal)).await?;
            return Ok(false);
        }
        Err(error) => return Err(error.into()),
    };
    if thread.is_some_and(|thread| thread.locked) {
        pause(bot, game, PauseCause::ThreadLocked).await?;
        return Ok(false);
    }
    // If Discord was failing as the deadline passed, the player may not have got through either.
    // An archived thread takes no commands until a post reopens it.
    if !game.view().keeps_failing() && !thread.is_some_and(|thread| thread.archived) {
        match get(Call::on_message(LightMethod::Get, posted)).await {
            Err(SendError::Denied(ApiError::MessageGone)) => {}
            Ok(_) | Err(SendError::Denied(_)) => return Ok(true),
            Err(error) => return Err(error.into()),
        }
    }
    bot.matches
        .report(game, &Report::FoundMissing(posted.message))
        .await?;
    Ok(false)
}

/// Inspects, slowly and one server at a time, the boards that went up before `absence_ended`.
pub async fn sweep(bot: Arc<Bot>, matches: Vec<MatchKey>, absence_ended: Timestamp) {
    let _only_sweeper = bot.caches.sweep.lock().await;
    for key in matches.into_iter().take_while(|_| !bot.tasks.is_closed()) {
        let Ok(Some(game)) = bot.matches.get(key).await else {
            continue;
        };
        if game.is_live()
            && game
                .timer()
                .is_some_and(|timer| timer.started < absence_ended)
        {
            if let Err(error) = inspect(&bot, &game).await {
                tracing::warn!(match_id = %key.id, %error, "a board was not checked");
            }
            tokio::time::sleep(SWEEP_SPACING).await;
        }
    }
}

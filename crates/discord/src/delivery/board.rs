//! Getting the board into its channel.

use std::sync::{Arc, Mutex};

use hexroutes_matches::Stage;
use hexroutes_service::lock;
use hexroutes_service::players::profile;
use hexroutes_service::queries::spectators;
use serenity::http::LightMethod;

use super::alerts::{Attached, attach, pause};
use super::send::{Destination, Outcome, lane, nonce, pause_cause, send};
use crate::content::MessageContent;
use crate::messages::{BoardStyle, Posted, Receipt, Report};
use crate::pad::{DraftKey, Entry};
use crate::rest::{ApiError, Body, Call, Lane};
use crate::views::board::{self as view, Extras};
use crate::views::prompt;
use crate::{Bot, Error, MatchView, SendError};

/// This many messages under a live board push it off a phone's screen.
const BURYING_MESSAGES: u32 = 4;

pub async fn extras(bot: &Bot, game: &MatchView) -> Result<Extras, Error> {
    let mut extras = Extras {
        has_web_board: bot.web_url.is_some(),
        ..Extras::default()
    };
    if prompt::could_coach(game)
        && let Some(mover) = game.player(game.seat_to_move())
    {
        extras.is_for_newcomer = profile::is_newcomer(&bot.store, mover).await?;
    }
    if game.ending().is_some() {
        extras.spectators = spectators::of(&bot.store, game.id()).await?;
    }
    Ok(extras)
}

pub async fn deliver(bot: &Bot, game: &MatchView) -> Result<(), Error> {
    let (messages, slot) = (game.view(), game.view().board);
    let (destination, version) = match (slot.pending_post(), slot.posted) {
        (Some(version), _) => {
            let nonce = nonce(game, 'b', version.0, slot.post_requested_at);
            (Destination::Post(game.channel(), nonce), version)
        }
        (None, Some(posted)) if !needs_fresh_board(bot, game) => {
            (Destination::Edit(posted), slot.version)
        }
        (None, _) => return replace(bot, game).await,
    };
    let is_post = matches!(destination, Destination::Post(..));
    let Attached { pings, alerts } = match is_post {
        true => attach(bot, game, messages.alerts_for_board(game)).await?,
        false => Attached::default(),
    };
    let mut extras = extras(bot, game).await?;
    let mut as_text = messages.text_only && bot.clock.now() < messages.picture_retry_at;
    let composed_at = Mutex::new(bot.clock.now());
    let (posted, accepted_at) = loop {
        let content = || {
            *lock(&composed_at) = bot.clock.now();
            compose(bot, game, &extras, as_text).pinging(pings.clone())
        };
        match send(bot, lane(game), &destination, content).await {
            Ok(Outcome::Accepted(posted, at)) => break (posted, at),
            Ok(Outcome::Refused(refusal))
                if !is_post && (as_text || refusal != ApiError::MissingPermission) =>
            {
                return replace(bot, game).await;
            }
            // The refusal does not say whether it is files or messages that are barred.
            Ok(Outcome::Refused(
                refusal @ (ApiError::MissingPermission | ApiError::Other { .. }),
            )) if !as_text => {
                as_text = true;
                extras.lost_pictures =
                    refusal == ApiError::MissingPermission && !messages.text_only;
            }
            Ok(Outcome::Refused(refusal)) => return pause(bot, game, pause_cause(refusal)).await,
            Err(Error::Send(SendError::Transient(error))) => {
                tracing::warn!(match_id = %game.id(), %error, "a board was not confirmed, and will be sent again");
                let report = Report::BoardUnconfirmed(game.turn(), *lock(&composed_at));
                bot.matches.report(game, &report).await?;
                return Ok(());
            }
            Err(error) => return Err(error),
        }
    };

    let composed_at = *lock(&composed_at);
    let receipt = Receipt {
        posted,
        version,
        // A retry gets the first attempt's message back, but time spent retrying is not the player's.
        accepted_at: accepted_at.max(composed_at),
        shown_deadline: game.deadline(accepted_at.min(composed_at)),
        alerts,
        is_ready_check: matches!(game.stage(), Stage::ReadyCheck(_)),
        as_text,
    };
    bot.matches
        .report(game, &Report::BoardDelivered(receipt))
        .await?;
    if bot.caches.deleted.contains_key(&posted.message) {
        let report = Report::Deleted(vec![posted.message]);
        bot.matches.report(game, &report).await?;
    }
    if game.timer().is_none() {
        let delay = accepted_at.since(game.turn_opened_at());
        bot.metrics.board_seconds.observe(delay.as_secs_f64());
    }
    if is_post && BoardStyle::of(game).is_live() {
        bot.caches.chatter.invalidate(&game.channel());
        if let Some(old) = slot.posted
            && old != posted
        {
            // Its pad would go on looking usable. If this fails, a press on it is still refused.
            remove_message(bot, old);
        }
    }
    Ok(())
}

fn compose(bot: &Bot, game: &MatchView, extras: &Extras, as_text: bool) -> MessageContent {
    // Half a move on the pad still counts, so it must still show.
    let taps = bot
        .caches
        .drafts
        .get(DraftKey::Board(game.id(), game.turn()));
    let entry = taps.unwrap_or_default().entry(game.position(), false);
    let content = view::public(game, extras, &entry, bot.clock.now());
    if as_text {
        content.with_text_board()
    } else {
        content
    }
}

/// Edits the board to say what it already says, which the gateway echoes.
pub async fn rewrite(bot: &Bot, game: &MatchView) -> Result<(), Error> {
    let Some(posted) = game.view().board.posted else {
        return Ok(());
    };
    let extras = extras(bot, game).await?;
    let content = || view::while_tapping(game, &extras, Entry::default(), bot.clock.now());
    match send(bot, lane(game), &Destination::Edit(posted), content).await? {
        Outcome::Accepted(..) => Ok(()),
        Outcome::Refused(refusal) => Err(SendError::Denied(refusal).into()),
    }
}

/// Whether chat has buried the board, or edits keep failing. It waits for a new turn, because a
/// pad must not move while a player is using it.
fn needs_fresh_board(bot: &Bot, game: &MatchView) -> bool {
    let messages_since = bot.caches.chatter.get(&game.channel()).unwrap_or(0);
    game.timer().is_none() && (messages_since >= BURYING_MESSAGES || game.view().keeps_failing())
}

async fn replace(bot: &Bot, game: &MatchView) -> Result<(), Error> {
    bot.matches.report(game, &Report::BoardUnusable).await?;
    Ok(())
}

/// Deletes a message that a newer one has replaced, without waiting.
pub fn remove_message(bot: &Bot, old: Posted) {
    let rest = Arc::clone(&bot.rest);
    bot.tasks.spawn(async move {
        let call = Call::on_message(LightMethod::Delete, old);
        match rest.persist(Lane::Slow, call, Body::default()).await {
            Ok(_) | Err(SendError::Denied(ApiError::MessageGone)) => {}
            Err(error) => {
                tracing::warn!(channel = %old.channel, %error, "an old message was not deleted")
            }
        }
    });
}

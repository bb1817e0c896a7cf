//! The challenge message, and the thread that may hang from it.

use serenity::all::{AutoArchiveDuration, CreateThread};
use serenity::http::{LightMethod, Route};

use super::{Destination, lane, nonce, pause_cause, ping_in_passing, send};
use crate::rest::{ApiError, Body, Call};
use crate::views::challenge as view;
use crate::{Bot, Error, SendError};
use hexroutes_matches::ids::ChannelId;
use hexroutes_matches::{Job, Match, Reason, Refusal, Stage};
use hexroutes_service::Verdict;

pub async fn deliver_invitation(bot: &Bot, game: &Match) -> Result<(), Error> {
    let slot = game.state.outbound.invitation;
    let (destination, edition) = match slot.posted {
        Some(posted) => (Destination::Edit(posted), slot.edition),
        None => {
            let edition = slot.pending_post().unwrap_or(slot.edition);
            (
                Destination::Post(game.channel, nonce(game, 'i', edition.0)),
                edition,
            )
        }
    };
    let is_news = slot.posted.is_none() && game.state.stage == Stage::Invited;
    let (pings, settles_ping) = if is_news {
        ping_in_passing(bot, game).await?
    } else {
        (Vec::new(), false)
    };
    let page = || view::invitation(game, bot.clock.now()).pinging(pings.clone());
    let sent = send(bot, lane(game), &destination, page).await?;
    let record = |game: &mut Match, now| match sent {
        Ok(accepted) => game.invitation_delivered(accepted.posted, edition, settles_ping),
        Err(refusal) if game.state.stage == Stage::Invited => game.pause(pause_cause(refusal), now),
        Err(_) => game.discharge(Job::Invitation),
    };
    bot.matches.note(game.key(), record).await?;
    Ok(())
}

/// A thread takes the id of the message that it hangs from, so opening it twice is harmless.
pub async fn open_thread(bot: &Bot, game: &Match) -> Result<(), Error> {
    let mut thread = None;
    if let Some(posted) = game.state.outbound.invitation.posted {
        let route = Route::ChannelMessageThreads {
            channel_id: posted.channel.0.into(),
            message_id: posted.message.0.into(),
        };
        let options = CreateThread::new(view::thread_name(game))
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        match bot
            .rest
            .send(
                lane(game),
                Call(LightMethod::Post, route),
                Body::json(&options),
            )
            .await
        {
            Ok(_) | Err(SendError::Denied(ApiError::ThreadExists)) => {
                thread = Some(ChannelId(posted.message.0))
            }
            Err(SendError::Denied(_)) => {}
            Err(error) => return Err(error.into()),
        }
    }
    let settled = bot
        .matches
        .note(game.key(), |game, _| game.settle_in(thread))
        .await?;
    if let Verdict::Refused(Refusal::ChannelBusy, _) = settled {
        bot.matches
            .note(game.key(), |game, now| game.abandon(Reason::NoRoom, now))
            .await?;
    }
    Ok(())
}

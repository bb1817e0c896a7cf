//! The challenge message, and the thread that may hang from it.

use hexroutes_matches::ids::ChannelId;
use hexroutes_matches::{Command, Reason, Refusal, Stage};
use serenity::all::{AutoArchiveDuration, CreateThread};
use serenity::http::{LightMethod, Route};

use super::alerts::{Attached, attach};
use super::send::{Destination, Outcome, lane, nonce, pause_cause, send};
use crate::messages::Report;
use crate::names::Names;
use crate::rest::{ApiError, Body, Call};
use crate::views::challenge as view;
use crate::{Bot, Error, MatchView, SendError, Verdict};

pub async fn deliver(bot: &Bot, game: &MatchView) -> Result<(), Error> {
    let slot = game.view().invitation;
    let (destination, version) = match slot.posted {
        Some(posted) => (Destination::Edit(posted), slot.version),
        None => {
            let version = slot.pending_post().unwrap_or(slot.version);
            let nonce = nonce(game, 'i', version.0, slot.post_requested_at);
            (Destination::Post(game.channel(), nonce), version)
        }
    };
    let is_invited = game.stage() == Stage::Invited;
    let Attached { pings, alerts } = match is_invited && slot.posted.is_none() {
        true => attach(bot, game, game.view().alerts_for_board(game)).await?,
        false => Attached::default(),
    };
    let content = || view::invitation(game, bot.clock.now()).pinging(pings.clone());
    let report = match send(bot, lane(game), &destination, content).await? {
        Outcome::Accepted(posted, _) => Report::InvitationDelivered(posted, version, alerts),
        Outcome::Refused(refusal) if is_invited => Report::Refused(pause_cause(refusal)),
        Outcome::Refused(_) => Report::InvitationLost,
    };
    bot.matches.report(game, &report).await?;
    Ok(())
}

/// Discord gives a thread the id of the message that it starts from, so opening it twice is harmless.
pub async fn open_thread(bot: &Bot, game: &MatchView) -> Result<(), Error> {
    let mut thread = None;
    if let Some(posted) = game.view().invitation.posted {
        let create = |name: String| async move {
            let route = Route::ChannelMessageThreads {
                channel_id: posted.channel.0.into(),
                message_id: posted.message.0.into(),
            };
            let options =
                CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
            let call = Call(LightMethod::Post, route);
            bot.rest.send(lane(game), call, Body::json(&options)).await
        };
        let names = Names::in_matches(bot, [game]).await?;
        let mut created = create(view::thread_name(game, &names)).await;
        // A server may forbid a word that is in a player's name.
        if let Err(SendError::Denied(ApiError::Other { .. })) = created {
            created = create(view::numbered_thread_name(game)).await;
        }
        match created {
            Ok(_) | Err(SendError::Denied(ApiError::ThreadExists)) => {
                thread = Some(ChannelId(posted.message.0))
            }
            Err(SendError::Denied(_)) => {}
            Err(error) => return Err(error.into()),
        }
    }
    let verdict = bot
        .matches
        .report(game, &Report::ThreadOpened(thread))
        .await?;
    if let Verdict::Refused(Refusal::ChannelBusy, _) = verdict {
        bot.matches
            .apply(game.key(), &Command::Abandon(Reason::NoRoom))
            .await?;
    }
    Ok(())
}

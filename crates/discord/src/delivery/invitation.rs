//! The challenge message, and the thread that may hang from it.

use hexroutes_matches::{Command, PauseCause, Reason, Refusal, Stage};

use super::alerts::{Attached, attach, pause};
use super::send::{Destination, Outcome, lane, nonce, pause_cause, send};
use super::threads;
use crate::messages::Report;
use crate::twins::{self, Outreach};
use crate::views::challenge as view;
use crate::{Bot, Error, MatchView, Verdict};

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
    let outreach = match game.is_open_challenge() && slot.posted.is_none() {
        true => twins::outreach(bot, game).await?,
        false => Outreach::None,
    };
    let content = || {
        let invitation = view::invitation(game, bot.clock.now()).pinging(pings.clone());
        view::with_outreach(invitation, &outreach)
    };
    let report = match send(bot, lane(game), &destination, content).await? {
        Outcome::Accepted(posted, _) => Report::InvitationDelivered(posted, version, alerts),
        Outcome::Refused(refusal) if is_invited => {
            Report::Refused(game.channel(), pause_cause(refusal))
        }
        Outcome::Refused(_) => Report::InvitationLost,
    };
    bot.matches.report(game, &report).await?;
    Ok(())
}

pub async fn open_thread(bot: &Bot, game: &MatchView) -> Result<(), Error> {
    let thread = match game.view().invitation.posted {
        Some(posted) => threads::open_for(bot, game, posted.channel, Some(posted.message)).await?,
        None => None,
    };
    let verdict = bot
        .matches
        .report(game, &Report::ThreadOpened(thread))
        .await?;
    if let Verdict::Refused(Refusal::ChannelBusy, _) = verdict {
        if game.is_between_strangers() {
            return pause(bot, game, PauseCause::Rejected).await;
        }
        bot.matches
            .apply(game.key(), &Command::Abandon(Reason::NoRoom))
            .await?;
    }
    Ok(())
}

//! Posting takeback requests, and settling messages whose buttons have no more use.

use std::sync::Arc;

use serde_json::json;
use serenity::http::LightMethod;

use super::alerts::{Attached, attach, pause};
use super::send::{Destination, Outcome, lane, nonce, pause_cause, send};
use crate::messages::{Posted, Report, Settlement, TakebackRequest, Topic};
use crate::rest::{Body, Call, Lane};
use crate::views::questions as view;
use crate::{Bot, Error, MatchView};

pub async fn ask_takeback(
    bot: &Bot,
    game: &MatchView,
    request: TakebackRequest,
) -> Result<(), Error> {
    let Attached { pings, alerts } = match request.outcome {
        None => attach(bot, game, game.view().alerts_about(Topic::Takeback)).await?,
        Some(_) => Attached::default(),
    };
    let nonce = nonce(game, 't', request.number, request.asked_at);
    let destination = Destination::Post(game.channel(), nonce);
    let content = || view::takeback(game, request).pinging(pings.clone());
    match send(bot, lane(game), &destination, content).await? {
        Outcome::Accepted(posted, _) => {
            let report = Report::TakebackDelivered(request.number, posted, alerts);
            bot.matches.report(game, &report).await?;
            Ok(())
        }
        Outcome::Refused(refusal) => pause(bot, game, pause_cause(refusal)).await,
    }
}

pub async fn settle(
    bot: &Bot,
    game: &MatchView,
    posted: Posted,
    settlement: Settlement,
) -> Result<(), Error> {
    let content = || view::settled(game, settlement);
    // If Discord refuses the edit, the message is gone or out of reach.
    send(bot, lane(game), &Destination::Edit(posted), content).await?;
    bot.matches.report(game, &Report::Settled(posted)).await?;
    Ok(())
}

/// Takes the buttons off a message and leaves the rest. If that fails, they still only refuse.
pub fn remove_buttons(bot: &Bot, posted: Posted) {
    let rest = Arc::clone(&bot.rest);
    bot.tasks.spawn(async move {
        let call = Call::on_message(LightMethod::Patch, posted);
        let edit = json!({ "components": [], "allowed_mentions": { "parse": [] } });
        if let Err(error) = rest.send(Lane::Background, call, Body::json(&edit)).await {
            tracing::warn!(channel = %posted.channel, %error, "old buttons were not removed");
        }
    });
}

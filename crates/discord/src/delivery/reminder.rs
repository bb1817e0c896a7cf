//! Messages for one person or a few: pings, warnings, and news for followers.

use hexroutes_matches::ids::{ChannelId, PlayerId};
use hexroutes_matches::{PauseCause, Seat};
use hexroutes_service::players::settings::{self, Alerts};
use hexroutes_service::queries::spectators;
use serde_json::json;
use serenity::http::{LightMethod, Route};

use super::send::{Destination, Outcome, nonce, pause_cause, send};
use crate::content::MessageContent;
use crate::messages::{Job, Ping, Report};
use crate::rest::{Body, Call, Lane};
use crate::views::{board, notices};
use crate::{Bot, Error, MatchView, SendError};

/// Who a new invitation or board pings, if the turn's ping can go with it.
pub async fn ping_with_message(
    bot: &Bot,
    game: &MatchView,
) -> Result<(Vec<PlayerId>, Ping), Error> {
    let (true, Some(player)) = (game.view().needs_ping, game.player(game.called_seat())) else {
        return Ok((Vec::new(), Ping::Settled));
    };
    Ok(match settings::load(&bot.store, player).await?.alerts {
        Alerts::Silence => (Vec::new(), Ping::Settled),
        Alerts::Ping if !game.is_quiet_at(bot.clock.now()) => (vec![player], Ping::Settled),
        Alerts::Ping | Alerts::Dm => (Vec::new(), Ping::Pending),
    })
}

/// Sends the turn's ping or its warning, in the way that the player has chosen by now.
pub async fn remind(bot: &Bot, game: &MatchView, job: Job) -> Result<(), Error> {
    let now = bot.clock.now();
    let (kind, text) = match job {
        Job::Warning => ('w', notices::warning(game, now)),
        _ => ('p', notices::ping(game, now)),
    };
    let nonce = nonce(game, kind, game.turn().0, game.turn_opened_at());
    if let Some(player) = game.player(game.called_seat())
        && !game.is_quiet_at(now)
        && now <= game.deadline(now)
    {
        let needs_ping = match settings::load(&bot.store, player).await?.alerts {
            Alerts::Silence => false,
            Alerts::Dm => !send_dm(bot, game, player, &text, &nonce).await?,
            Alerts::Ping => true,
        };
        let destination = Destination::Post(game.channel(), nonce);
        let content = || MessageContent::new(&text).pinging(vec![player]);
        if needs_ping
            && let Outcome::Refused(refusal) = send(bot, Lane::Slow, &destination, content).await?
        {
            return pause(bot, game, pause_cause(refusal)).await;
        }
    }
    bot.matches
        .report(game, &Report::Finished(job, game.turn()))
        .await?;
    Ok(())
}

/// Whether it arrived. A person's DMs may be closed.
async fn send_dm(
    bot: &Bot,
    game: &MatchView,
    player: PlayerId,
    text: &str,
    nonce: &str,
) -> Result<bool, Error> {
    #[derive(serde::Deserialize)]
    struct Opened {
        id: serenity::all::ChannelId,
    }

    let channel = match bot.caches.dm_channels.get(&player) {
        Some(channel) => channel,
        None => {
            let call = Call(LightMethod::Post, Route::UserMeDmChannels);
            let body = Body::json(&json!({ "recipient_id": player.to_string() }));
            match bot.rest.send(Lane::Slow, call, body).await {
                Ok(reply) => ChannelId(reply.json::<Opened>()?.id.into()),
                Err(SendError::Denied(_)) => return Ok(false),
                Err(error) => return Err(error.into()),
            }
        }
    };
    bot.caches.dm_channels.insert(player, channel);
    let destination = Destination::Post(channel, nonce.to_owned());
    let outcome = send(bot, Lane::Slow, &destination, || {
        board::in_dm(game, player, text)
    })
    .await?;
    Ok(matches!(outcome, Outcome::Accepted(..)))
}

/// Pauses a match, and tells the players who take DMs, since the channel cannot.
pub async fn pause(bot: &Bot, game: &MatchView, cause: PauseCause) -> Result<(), Error> {
    bot.matches.report(game, &Report::Refused(cause)).await?;
    if !game.is_live() || game.pause_cause().is_some() || game.server().is_none() {
        return Ok(());
    }
    tracing::info!(match_id = %game.id(), ?cause, "paused");
    for (kind, seat) in ['x', 'y'].into_iter().zip(Seat::BOTH) {
        if let Some(player) = game.player(seat)
            && settings::load(&bot.store, player).await?.alerts == Alerts::Dm
        {
            let nonce = nonce(
                game,
                kind,
                game.view().board.version.0,
                game.turn_opened_at(),
            );
            send_dm(bot, game, player, &notices::paused(game, cause), &nonce).await?;
        }
    }
    Ok(())
}

pub async fn tell_followers(bot: &Bot, game: &MatchView) -> Result<(), Error> {
    let spectators = spectators::of(&bot.store, game.id()).await?;
    let followers: Vec<PlayerId> = spectators
        .iter()
        .filter(|s| s.follows)
        .map(|s| s.player)
        .collect();
    if let Some(ending) = game.ending()
        && !followers.is_empty()
    {
        let destination = Destination::Post(game.channel(), nonce(game, 'f', 0, ending.at));
        let content = || notices::for_followers(game, ending, followers.clone());
        // If Discord refuses it, there is no other way to tell them.
        send(bot, Lane::Slow, &destination, content).await?;
    }
    bot.matches
        .report(game, &Report::Finished(Job::Followers, game.turn()))
        .await?;
    Ok(())
}

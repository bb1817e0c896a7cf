//! Messages for one person or a few: pings, warnings, and news for followers.

use serde_json::json;
use serenity::http::{LightMethod, Route};

use super::{Destination, nonce, pause_cause, send};
use crate::content::MessageContent;
use crate::rest::{Body, Call, Lane};
use crate::views::notices;
use crate::{Bot, Error, SendError};
use hexroutes_matches::ids::{ChannelId, PlayerId};
use hexroutes_matches::{Job, Match, PauseCause};
use hexroutes_service::players::settings::{self, Alerts};
use hexroutes_service::queries::spectators;

/// Sends the turn's ping or its warning, in the way that the player has chosen by now.
pub async fn remind(bot: &Bot, game: &Match, duty: Job) -> Result<(), Error> {
    let now = bot.clock.now();
    let (kind, text) = match duty {
        Job::Warning => ('w', notices::warning(game, now)),
        _ => ('p', notices::ping(game, now)),
    };
    let nonce = nonce(game, kind, game.state.turn.0);
    let is_moot = game.is_quiet_at(now) || now > game.deadline(now);
    if let Some(player) = game.players[game.called_seat()].filter(|_| !is_moot) {
        let is_settled = match settings::load(&bot.store, player).await?.alerts {
            Alerts::Silence => true,
            Alerts::Dm => send_dm(bot, player, &text, &nonce).await?,
            Alerts::Ping => false,
        };
        let page = || MessageContent::new(&text).pinging(vec![player]);
        if !is_settled
            && let Err(refusal) = send(
                bot,
                Lane::Slow,
                &Destination::Post(game.channel, nonce),
                page,
            )
            .await?
        {
            return pause(bot, game, pause_cause(refusal)).await;
        }
    }
    let turn = game.state.turn;
    let settle = |game: &mut Match, _| {
        if game.state.turn == turn {
            game.discharge(duty);
        }
    };
    bot.matches.note(game.key(), settle).await?;
    Ok(())
}

/// Whether it arrived. A person's DMs may be closed.
async fn send_dm(bot: &Bot, player: PlayerId, text: &str, nonce: &str) -> Result<bool, Error> {
    #[derive(serde::Deserialize)]
    struct Opened {
        id: serenity::all::ChannelId,
    }
    let channel = match bot.caches.dm_channels.get(player) {
        Some(channel) => channel,
        None => {
            let body = Body::json(&json!({ "recipient_id": player.to_string() }));
            match bot
                .rest
                .send(
                    Lane::Slow,
                    Call(LightMethod::Post, Route::UserMeDmChannels),
                    body,
                )
                .await
            {
                Ok(reply) => ChannelId(reply.json::<Opened>()?.id.into()),
                Err(SendError::Denied(_)) => return Ok(false),
                Err(error) => return Err(error.into()),
            }
        }
    };
    bot.caches.dm_channels.set(player, Some(channel));
    let destination = Destination::Post(channel, nonce.to_owned());
    Ok(
        send(bot, Lane::Slow, &destination, || MessageContent::new(text))
            .await?
            .is_ok(),
    )
}

/// Pauses a match, and tells the players who take DMs, since the channel cannot.
pub async fn pause(bot: &Bot, game: &Match, cause: PauseCause) -> Result<(), Error> {
    bot.matches
        .note(game.key(), |game, now| game.pause(cause, now))
        .await?;
    if !game.is_live() || game.state.pause.is_some() || game.server.is_none() {
        return Ok(());
    }
    tracing::info!(match_id = %game.id, ?cause, "paused");
    for (kind, player) in ['x', 'y'].into_iter().zip(game.players.0) {
        if let Some(player) = player
            && settings::load(&bot.store, player).await?.alerts == Alerts::Dm
        {
            let nonce = nonce(game, kind, game.state.outbound.board.edition.0);
            send_dm(bot, player, &notices::paused(game, cause), &nonce).await?;
        }
    }
    Ok(())
}

pub async fn tell_followers(bot: &Bot, game: &Match) -> Result<(), Error> {
    let spectators = spectators::of(&bot.store, game.id).await?;
    let followers: Vec<PlayerId> = spectators
        .iter()
        .filter(|s| s.follows)
        .map(|s| s.player)
        .collect();
    if let Some(ending) = game.ending().filter(|_| !followers.is_empty()) {
        let page = || notices::for_followers(game, ending, followers.clone());
        // If Discord refuses it, there is no other way to tell them.
        send(
            bot,
            Lane::Slow,
            &Destination::Post(game.channel, nonce(game, 'f', 0)),
            page,
        )
        .await?
        .ok();
    }
    bot.matches
        .note(game.key(), |game, _| game.discharge(Job::Followers))
        .await?;
    Ok(())
}

//! Posting or editing one message of a match.

use hexroutes_game::scene::Scene;
use hexroutes_matches::PauseCause;
use hexroutes_matches::ids::{ChannelId, MessageId, PlayerId, TournamentId, creation_time};
use hexroutes_matches::time::Timestamp;
use serde::Deserialize;
use serde_json::json;
use serenity::http::{LightMethod, Route};

use crate::content::MessageContent;
use crate::messages::Posted;
use crate::rest::{ApiError, Body, Call, Lane};
use crate::{Bot, Error, MatchView, SendError};

#[derive(Clone)]
pub enum Destination {
    /// A new message, with the nonce that makes a retry harmless.
    Post(ChannelId, String),
    Edit(Posted),
}

/// Discord's answer. A failure that may pass is an error instead.
pub enum Outcome {
    /// When it was accepted is by Discord's own clock.
    Accepted(Posted, Timestamp),
    Refused(ApiError),
}

pub fn lane(game: &MatchView) -> Lane {
    if game.pace().is_live() {
        Lane::Speed
    } else {
        Lane::Slow
    }
}

/// At most 16 + 1 + 8 characters, which is Discord's limit. The time at which the message became
/// necessary keeps it from repeating when `number` does, after a backup is restored.
pub fn nonce(game: &MatchView, kind: char, number: u32, since: Timestamp) -> String {
    let unique = fingerprint(game.id().0.get(), game.number() as u64, since);
    format!("{unique:x}{kind}{number:x}")
}

pub fn tournament_nonce(id: TournamentId, kind: char, number: u32, since: Timestamp) -> String {
    format!("{:x}{kind}{number:x}", fingerprint(id.0.get(), 0, since))
}

/// Discord compares nonces across channels. Close ids are spread apart first, or two close times
/// could cancel their difference, and one match would be handed the other's message.
fn fingerprint(id: u64, view: u64, since: Timestamp) -> u64 {
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    id.wrapping_mul(SPREAD) ^ view << 48 ^ since.millis().cast_unsigned()
}

/// Posts a board that belongs to no match, as text if the channel takes no files.
pub async fn post_board(
    bot: &Bot,
    destination: &Destination,
    picture: &MessageContent,
    scene: &Scene,
) -> Result<Outcome, Error> {
    match send(bot, Lane::Background, destination, || picture.clone()).await? {
        Outcome::Refused(ApiError::MissingPermission) => {
            let as_text = || picture.clone().board(scene.clone()).with_text_board();
            send(bot, Lane::Background, destination, as_text).await
        }
        outcome => Ok(outcome),
    }
}

/// `content` is called when the request's turn has come, so that a deadline in it is current.
pub async fn send(
    bot: &Bot,
    lane: Lane,
    destination: &Destination,
    content: impl Fn() -> MessageContent,
) -> Result<Outcome, Error> {
    #[derive(Deserialize)]
    struct Sent {
        id: serenity::all::MessageId,
        edited_timestamp: Option<serenity::all::Timestamp>,
    }

    let (call, channel) = match destination {
        Destination::Post(channel, _) => (Call::post_in(*channel), *channel),
        Destination::Edit(posted) => (
            Call::on_message(LightMethod::Patch, *posted),
            posted.channel,
        ),
    };
    let body = || {
        let payload = content().into_payload(bot);
        async {
            Ok::<Body, Error>(match destination {
                Destination::Post(_, nonce) => payload.await?.once(nonce.clone()).into(),
                Destination::Edit(_) => payload.await?.into(),
            })
        }
    };
    let sent: Sent = match bot.rest.send_fresh(lane, call, body).await {
        Ok(reply) => reply.json()?,
        Err(Error::Send(SendError::Denied(refusal))) => return Ok(Outcome::Refused(refusal)),
        Err(error) => return Err(error),
    };
    let edited_at = sent
        .edited_timestamp
        .and_then(|time| time.to_string().parse::<jiff::Timestamp>().ok());
    let at = match edited_at {
        Some(time) => Timestamp::from_millis(time.as_millisecond()),
        None => creation_time(sent.id.into()),
    };
    bot.clock.observe(at);
    let message = MessageId(sent.id.into());
    Ok(Outcome::Accepted(Posted { channel, message }, at))
}

/// Returns whether it arrived. A person's DMs may be closed.
pub async fn send_dm(
    bot: &Bot,
    person: PlayerId,
    nonce: &str,
    content: impl Fn() -> MessageContent,
) -> Result<bool, Error> {
    let Some(channel) = open_dm(bot, person).await? else {
        return Ok(false);
    };
    let destination = Destination::Post(channel, nonce.to_owned());
    let outcome = send(bot, Lane::Slow, &destination, content).await?;
    Ok(matches!(outcome, Outcome::Accepted(..)))
}

/// Having the channel does not mean that the person takes DMs.
pub async fn open_dm(bot: &Bot, person: PlayerId) -> Result<Option<ChannelId>, SendError> {
    if let Some(channel) = bot.caches.dm_channels.get(&person) {
        return Ok(Some(channel));
    }
    let call = Call(LightMethod::Post, Route::UserMeDmChannels);
    let body = Body::json(&json!({ "recipient_id": person.to_string() }));
    let channel = match bot.rest.send(Lane::Slow, call, body).await {
        Ok(reply) => reply.channel_id()?,
        Err(SendError::Denied(_)) => return Ok(None),
        Err(error) => return Err(error),
    };
    bot.caches.dm_channels.insert(person, channel);
    Ok(Some(channel))
}

pub const fn pause_cause(refusal: ApiError) -> PauseCause {
    match refusal {
        ApiError::ChannelGone => PauseCause::ChannelGone,
        ApiError::NoAccess => PauseCause::CannotView,
        ApiError::ThreadLocked => PauseCause::ThreadLocked,
        ApiError::MissingPermission => PauseCause::CannotPost,
        _ => PauseCause::Rejected,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn matches_with_close_ids_and_times_share_no_nonce() {
        let mut seen = HashSet::new();
        for id in (1_587_349_206_132_064_256..).take(200) {
            for millis in (1_798_523_954_772..).take(200) {
                assert!(seen.insert(fingerprint(id, 0, Timestamp::from_millis(millis))));
            }
        }
    }
}

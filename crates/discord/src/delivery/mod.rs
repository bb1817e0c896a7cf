//! Carrying out the messages that a match owes, and reporting back what became of each.

mod board;
mod inspection;
mod invitation;
mod reminder;

use serde::Deserialize;
use serenity::http::LightMethod;

pub use board::{deliver_board, extras as board_extras};
pub use inspection::{Finding, inspect, sweep};
pub use invitation::{deliver_invitation, open_thread};
pub use reminder::{pause, remind, tell_followers};

use super::content::MessageContent;
use super::rest::{ApiError, Body, Call, Lane};
use super::{Bot, Error, SendError};
use hexroutes_matches::ids::{ChannelId, MessageId, PlayerId, creation_time};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Match, PauseCause, Posted};
use hexroutes_service::players::settings::{self, Alerts};

/// Where a page goes.
#[derive(Clone)]
enum Destination {
    /// A new message, with the nonce that makes a retry harmless.
    Post(ChannelId, String),
    Edit(Posted),
}

/// What Discord accepted, and when by its own clock.
#[derive(Clone, Copy)]
struct Accepted {
    posted: Posted,
    at: Timestamp,
}

fn lane(game: &Match) -> Lane {
    if game.pace().is_speed() {
        Lane::Speed
    } else {
        Lane::Slow
    }
}

/// At most 16 + 1 + 8 characters, which is Discord's limit.
fn nonce(game: &Match, kind: char, number: u32) -> String {
    format!("{:x}{kind}{number:x}", game.id.0)
}

/// Sends a page. Discord's refusal is an answer, while a failure that may pass is a error.
async fn send(
    bot: &Bot,
    lane: Lane,
    destination: &Destination,
    page: impl Fn() -> MessageContent,
) -> Result<Result<Accepted, ApiError>, Error> {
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
        let payload = page().into_payload(bot);
        async {
            Ok::<Body, Error>(match destination {
                Destination::Post(_, nonce) => payload.await?.once(nonce.clone()).into(),
                Destination::Edit(_) => payload.await?.into(),
            })
        }
    };
    let sent: Sent = match bot.rest.send_fresh(lane, call, body).await {
        Ok(reply) => reply.json()?,
        Err(Error::Send(SendError::Denied(refusal))) => return Ok(Err(refusal)),
        Err(error) => return Err(error),
    };
    let edited_at = sent
        .edited_timestamp
        .and_then(|time| time.to_string().parse::<jiff::Timestamp>().ok());
    let at = edited_at.map_or(creation_time(sent.id.into()), |time| {
        Timestamp::from_millis(time.as_millisecond())
    });
    bot.clock.observe(at);
    Ok(Ok(Accepted {
        posted: Posted {
            channel,
            message: MessageId(sent.id.into()),
        },
        at,
    }))
}

const fn pause_cause(refusal: ApiError) -> PauseCause {
    match refusal {
        ApiError::ChannelGone => PauseCause::ChannelGone,
        ApiError::NoAccess => PauseCause::CannotView,
        ApiError::ThreadLocked => PauseCause::ThreadLocked,
        _ => PauseCause::CannotPost,
    }
}

/// Whether the ping that is owed goes with the message itself: who it pings, and whether that
/// leaves none to send later, by DM or after quiet hours.
async fn ping_in_passing(bot: &Bot, game: &Match) -> Result<(Vec<PlayerId>, bool), Error> {
    let Some(player) = game.players[game.called_seat()].filter(|_| game.state.outbound.owes_ping)
    else {
        return Ok((Vec::new(), true));
    };
    Ok(match settings::load(&bot.store, player).await?.alerts {
        Alerts::Silence => (Vec::new(), true),
        Alerts::Ping if !game.is_quiet_at(bot.clock.now()) => (vec![player], true),
        Alerts::Ping | Alerts::Dm => (Vec::new(), false),
    })
}

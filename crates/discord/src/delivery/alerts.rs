//! The one way to alert a player: as their settings say, and failing that wherever they can be
//! reached.

use hexroutes_matches::PauseCause;
use hexroutes_matches::ids::{ChannelId, PlayerId};
use hexroutes_matches::time::Timestamp;
use hexroutes_service::players::settings::{self, Alerts, Settings};

use super::send::{Destination, Outcome, lane, nonce, pause_cause, send, send_dm};
use crate::content::MessageContent;
use crate::control::{Control, Press};
use crate::messages::{Alert, Audience, Report, Topic};
use crate::views::{alerts as view, board};
use crate::{Bot, Error, MatchView, languages, web_board};

/// How someone wants to be alerted at this moment.
pub enum Preference {
    Ping,
    Dm,
    Silence,
    /// Their quiet hours end at this time.
    Later(Timestamp),
}

pub async fn preference(
    bot: &Bot,
    game: &MatchView,
    person: PlayerId,
) -> Result<Preference, Error> {
    let settings = settings::load(&bot.store, person).await?;
    Ok(preference_in(&settings, game, person, bot.clock.now()))
}

/// A live match keeps the quiet hours that it began with. After that, the person's own apply.
fn preference_in(
    settings: &Settings,
    game: &MatchView,
    person: PlayerId,
    now: Timestamp,
) -> Preference {
    let quiet = match game.seat_of(person) {
        _ if game.pace().is_one_sitting() => None,
        Some(seat) if game.ending().is_none() => game.seat(seat).quiet.as_ref(),
        _ => settings.quiet.as_ref(),
    };
    let quiet_period = quiet.and_then(|quiet| quiet.period_at(now));
    match (settings.alerts, quiet_period) {
        (Alerts::Silence, _) => Preference::Silence,
        (_, Some(period)) => Preference::Later(period.end),
        (Alerts::Ping, None) => Preference::Ping,
        // The match is in their DM already.
        (Alerts::Dm, None) if game.own_seat().is_some() && game.server().is_none() => {
            Preference::Ping
        }
        (Alerts::Dm, None) => Preference::Dm,
    }
}

/// The alerts that go with a message in the channel, and so cost no request of their own.
#[derive(Default)]
pub struct Attached {
    pub pings: Vec<PlayerId>,
    /// Those that need nothing more once the message is up.
    pub alerts: Vec<Alert>,
}

pub async fn attach(bot: &Bot, game: &MatchView, alerts: Vec<Alert>) -> Result<Attached, Error> {
    let mut attached = Attached::default();
    for alert in alerts {
        if let Some(player) = game.player(alert.seat) {
            match preference(bot, game, player).await? {
                Preference::Ping => attached.pings.push(player),
                Preference::Silence => {}
                Preference::Dm | Preference::Later(_) => continue,
            }
        }
        attached.alerts.push(alert);
    }
    Ok(attached)
}

/// Sends an alert as a message of its own.
pub async fn deliver(bot: &Bot, game: &MatchView, alert: Alert) -> Result<(), Error> {
    let now = bot.clock.now();
    let is_for_clock = matches!(alert.topic, Topic::Turn | Topic::Warning);
    let is_too_late = is_for_clock && game.deadline(now) < now;
    let report = match game.player(alert.seat) {
        Some(player) if !is_too_late => {
            let settings = settings::load(&bot.store, player).await?;
            match preference_in(&settings, game, player, now) {
                way @ (Preference::Ping | Preference::Dm) => {
                    let telling = tell(bot, game, alert, player, matches!(way, Preference::Dm));
                    languages::in_settings(&settings).scope(telling).await?
                }
                // A turn's alerts are already timed around quiet hours.
                Preference::Later(until) if !is_for_clock => Report::AlertPostponed(alert, until),
                Preference::Later(_) | Preference::Silence => Report::Alerted(alert),
            }
        }
        _ => Report::Alerted(alert),
    };
    match report {
        Report::Refused(_, cause) => pause(bot, game, cause).await,
        report => Ok(bot.matches.report(game, &report).await.map(drop)?),
    }
}

async fn tell(
    bot: &Bot,
    game: &MatchView,
    alert: Alert,
    player: PlayerId,
    prefers_dm: bool,
) -> Result<Report, Error> {
    let text = view::text(game, alert, bot.clock.now());
    let nonce = alert_nonce(game, alert);
    let open_board = Control::of(game, Press::OpenBoard);
    let in_dm = || match board::in_dm(game, player, &text) {
        alert if game.is_live() => web_board::offered(bot, alert, &open_board),
        alert => alert,
    };
    if prefers_dm && send_dm(bot, player, &nonce, in_dm).await? {
        return Ok(Report::Alerted(alert));
    }
    for channel in channels(game, alert.topic) {
        let destination = Destination::Post(channel, nonce.clone());
        let content = || MessageContent::new(&text).pinging(vec![player]);
        match send(bot, lane(game), &destination, content).await? {
            Outcome::Accepted(..) => return Ok(Report::Alerted(alert)),
            Outcome::Refused(_) if matches!(alert.topic, Topic::Pause | Topic::Result) => {}
            Outcome::Refused(refusal) => return Ok(Report::Refused(channel, pause_cause(refusal))),
        }
    }
    // A match that is played in the DM has just been refused there.
    if !prefers_dm && game.server().is_some() {
        send_dm(bot, player, &nonce, in_dm).await?;
    }
    Ok(Report::Alerted(alert))
}

/// Where to try a ping. News that outlives a thread may go in the channel that held it.
pub fn channels(game: &MatchView, topic: Topic) -> Vec<ChannelId> {
    let parent = match game.view().audience {
        Audience::ThreadOf(parent) => Some(parent),
        Audience::Channel | Audience::Private => None,
    };
    match topic {
        Topic::Turn | Topic::Warning | Topic::Ready | Topic::Takeback => vec![game.channel()],
        Topic::Pause if game.own_seat().is_some() => match game.unreachable_seat() {
            Some(seat) if game.is_stranger(seat) => vec![game.channel()],
            _ => Vec::from_iter(game.view().former_channel),
        },
        Topic::Pause => parent.into_iter().collect(),
        Topic::Result => [game.channel()].into_iter().chain(parent).collect(),
    }
}

fn alert_nonce(game: &MatchView, alert: Alert) -> String {
    let kind = match alert.topic {
        Topic::Turn => 'p',
        Topic::Warning => 'w',
        Topic::Ready => 'r',
        Topic::Takeback => 'u',
        Topic::Pause => 'x',
        Topic::Result => 'z',
    };
    let number = 2 * alert.turn.0 + alert.seat as u32;
    nonce(game, kind, number, alert.raised_at)
}

/// Reports that the channel cannot be used, which pauses a live match and alerts its players.
pub async fn pause(bot: &Bot, game: &MatchView, cause: PauseCause) -> Result<(), Error> {
    let report = Report::Refused(game.channel(), cause);
    bot.matches.report(game, &report).await?;
    if game.is_live() && game.pause_cause().is_none() {
        tracing::info!(match_id = %game.id(), ?cause, "paused");
    }
    Ok(())
}

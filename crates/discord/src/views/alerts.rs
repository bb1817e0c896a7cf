//! What an alert says when it is a message of its own, in a channel or a DM.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Ending, Pace, PauseCause, Seat, TimeControl};
use hexroutes_words::{Message, message, names};

use super::{ending, markup, players, refusal};
use crate::MatchView;
use crate::content::MessageContent;
use crate::messages::{Alert, Topic};

pub fn text(game: &MatchView, alert: Alert, now: Timestamp) -> String {
    let [player, rival] = [alert.seat, alert.seat.rival()].map(|seat| players::name(game, seat));
    let (link, due) = (markup::link(game), game.deadline(now));
    let (deadline, countdown) = (markup::date_and_time(due), markup::countdown(due));
    let message = match alert.topic {
        Topic::Turn if !game.is_playing() => message!("alert-challenged", player, rival, link),
        Topic::Turn if game.pace() == Pace::Unlimited => {
            message!("alert-your-turn-no-clock", player, rival, link)
        }
        Topic::Turn => message!("alert-your-turn", player, rival, deadline, countdown, link),
        Topic::Warning => match game.pace().control() {
            TimeControl::PerTurn(_) => {
                message!("alert-running-out", player, deadline, countdown, link)
            }
            TimeControl::Bank { .. } => {
                message!("alert-bank-running-out", player, deadline, countdown, link)
            }
            TimeControl::Unlimited => message!("alert-idle", player, deadline, countdown, link),
        },
        Topic::Ready => message!("alert-ready", player, rival, countdown, link),
        Topic::Takeback => {
            let undoes_reply = game.takeback_undoes_reply(alert.seat.rival());
            message!("alert-takeback", player, rival, undoes_reply, link)
        }
        Topic::Pause => pause(game, alert.seat),
        Topic::Result if game.view().is_out_of_sight() => {
            message!("alert-over-no-link", player, rival)
        }
        Topic::Result => message!("alert-over", player, rival, link),
    };
    let result = game.ending().map(|end| ending::lines(game, end, &[]));
    markup::lines([message].into_iter().chain(result.into_iter().flatten()))
}

fn pause(game: &MatchView, seat: Seat) -> Message {
    let [player, rival] = [seat, seat.rival()].map(|seat| players::name(game, seat));
    let time = names::duration(game.pause_limit());
    match (game.unreachable_seat(), game.pause_cause()) {
        (Some(own), _) if own == seat => message!("alert-unreachable", player, rival, time),
        _ if game.is_between_strangers() => {
            message!("alert-rival-unreachable", player, rival, time)
        }
        (_, Some(PauseCause::ChannelGone) | None) => {
            message!("alert-channel-gone", player, rival, time)
        }
        (_, Some(cause)) => {
            let channel = markup::channel(game.channel());
            let cause = refusal::pause_cause(game, cause);
            message!("alert-paused", player, rival, channel, cause, time)
        }
    }
}

pub fn for_followers(game: &MatchView, end: &Ending, followers: &[PlayerId]) -> MessageContent {
    let followers = markup::join(followers.iter().copied().map(markup::mention), " ");
    let alert = if game.view().is_out_of_sight() {
        message!("alert-followers-no-link", followers)
    } else {
        message!("alert-followers", followers, link = markup::link(game))
    };
    MessageContent::new(format!("{alert}\n-# {}", ending::result(game, end)))
}

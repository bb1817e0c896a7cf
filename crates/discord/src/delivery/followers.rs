//! Telling a match's followers its result. Each stops following once told, so a retry or the end
//! of someone's quiet hours reaches only the rest.

use hexroutes_matches::Ending;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::Timestamp;
use hexroutes_service::queries::spectators;

use super::alerts::{Preference, channels, preference};
use super::send::{Destination, Outcome, nonce, send, send_dm};
use crate::messages::{Report, Topic};
use crate::rest::Lane;
use crate::views::alerts as view;
use crate::{Bot, Error, MatchView, languages};

pub async fn deliver(bot: &Bot, game: &MatchView) -> Result<(), Error> {
    let waking_at = match game.ending() {
        Some(ending) => tell(bot, game, ending).await?,
        None => None,
    };
    let report = Report::FollowersTold { rest_at: waking_at };
    bot.matches.report(game, &report).await?;
    Ok(())
}

/// Returns when the first of those in their quiet hours can be told.
async fn tell(bot: &Bot, game: &MatchView, ending: &Ending) -> Result<Option<Timestamp>, Error> {
    let (mut named, mut pinged, mut waking_times) = (Vec::new(), Vec::new(), Vec::new());
    let spectators = spectators::of(&bot.store, game.id()).await?;
    for follower in spectators.iter().filter(|s| s.follows).map(|s| s.player) {
        match preference(bot, game, follower).await? {
            Preference::Later(until) => waking_times.push(until),
            Preference::Silence => named.push(follower),
            Preference::Dm if tell_by_dm(bot, game, ending, follower).await? => {
                spectators::unfollow(&bot.store, game.id(), &[follower]).await?;
            }
            Preference::Dm | Preference::Ping => {
                named.push(follower);
                pinged.push(follower);
            }
        }
    }
    if let Some(&first) = named.first() {
        let content = || view::for_followers(game, ending, &named).pinging(pinged.clone());
        // If Discord refuses it they go untold, since many unasked DMs can get a bot blocked.
        for channel in channels(game, Topic::Result) {
            let destination = Destination::Post(channel, nonce_for(game, ending, first));
            if let Outcome::Accepted(..) = send(bot, Lane::Slow, &destination, content).await? {
                break;
            }
        }
        spectators::unfollow(&bot.store, game.id(), &named).await?;
    }
    Ok(waking_times.into_iter().min())
}

async fn tell_by_dm(
    bot: &Bot,
    game: &MatchView,
    ending: &Ending,
    follower: PlayerId,
) -> Result<bool, Error> {
    let language = languages::of_person(bot, follower).await;
    let content = || language.within(|| view::for_followers(game, ending, &[follower]));
    send_dm(bot, follower, &nonce_for(game, ending, follower), content).await
}

/// The low bits of a follower's id tell the messages of one match apart.
fn nonce_for(game: &MatchView, ending: &Ending, follower: PlayerId) -> String {
    nonce(game, 'f', follower.0.get() as u32, ending.at)
}

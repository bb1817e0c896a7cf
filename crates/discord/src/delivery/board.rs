//! Getting the board into its channel.

use std::sync::{Arc, Mutex};

use serenity::http::LightMethod;

use super::{Destination, lane, nonce, pause, pause_cause, ping_in_passing, send};
use crate::pad::DraftKey;
use crate::rest::{ApiError, Body, Call, Lane};
use crate::views::board::{self as view, Extras};
use crate::views::prompt;
use crate::{Bot, Error};
use hexroutes_game::turn_log::Event;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Ending, Match, Posted, Reason, Receipt, Seat};
use hexroutes_service::lock;
use hexroutes_service::players::profile;
use hexroutes_service::players::settings::{self, Alerts};
use hexroutes_service::queries::spectators;

/// This many messages under a speed board push it off a phone's screen.
const BURYING_MESSAGES: u32 = 4;

pub async fn extras(bot: &Bot, game: &Match) -> Result<Extras, Error> {
    let mut extras = Extras::default();
    if let Some(mover) = game.players[game.seat_to_move()].filter(|_| prompt::could_coach(game)) {
        extras.is_for_newcomer = profile::is_newcomer(&bot.store, mover).await?;
    }
    if game.ending().is_some() {
        extras.spectators = spectators::of(&bot.store, game.id).await?;
    }
    Ok(extras)
}

pub async fn deliver_board(bot: &Bot, game: &Match) -> Result<(), Error> {
    let slot = game.state.outbound.board;
    let (destination, edition) = match (slot.pending_post(), slot.posted) {
        (Some(edition), _) => (
            Destination::Post(game.channel, nonce(game, 'b', edition.0)),
            edition,
        ),
        (None, Some(posted)) if !needs_fresh_board(bot, game) => {
            (Destination::Edit(posted), slot.edition)
        }
        (None, _) => return replace(bot, game).await,
    };
    let is_post = matches!(destination, Destination::Post(..));
    let (pings, settles_ping) = if is_post {
        pings(bot, game).await?
    } else {
        (Vec::new(), false)
    };
    let (extras, composed_at) = (extras(bot, game).await?, Mutex::new(Timestamp::AT_ONCE));
    let mut as_text = game.state.outbound.text_only;
    let accepted = loop {
        let page = || {
            let now = bot.clock.now();
            *lock(&composed_at) = now;
            // Half a move on the pad still counts, so it must still show.
            let taps = bot
                .caches
                .drafts
                .get(DraftKey::Board(game.id, game.state.turn));
            let entry = taps.unwrap_or_default().entry(game.position(), false);
            let page = view::public(game, &extras, &entry, now).pinging(pings.clone());
            if as_text {
                page.with_text_board()
            } else {
                page
            }
        };
        match send(bot, lane(game), &destination, page).await? {
            Ok(accepted) => break accepted,
            Err(_) if !is_post => return replace(bot, game).await,
            // The refusal does not say whether it is files or messages that are barred.
            Err(ApiError::MissingPermission | ApiError::Other { .. }) if !as_text => as_text = true,
            Err(refusal) => return pause(bot, game, pause_cause(refusal)).await,
        }
    };
    let composed_at = *lock(&composed_at);
    let receipt = Receipt {
        posted: accepted.posted,
        edition,
        // A retry gets the first attempt's message back, but time spent retrying is not the player's.
        accepted_at: accepted.at.max(composed_at),
        shown_deadline: game.deadline(accepted.at.min(composed_at)),
        settles_ping,
        as_text,
    };
    bot.matches
        .note(game.key(), |game, _| game.board_delivered(receipt))
        .await?;
    if game.timer().is_none() {
        bot.metrics
            .board_seconds
            .observe(accepted.at.since(game.state.turn_opened_at).as_secs_f64());
    }
    if is_post && game.pace().is_speed() {
        bot.caches.chatter.set(game.channel, None);
        remove_old_board(bot, slot.posted.filter(|&old| old != accepted.posted));
    }
    Ok(())
}

/// Whether chat has buried the board, or edits keep failing. It waits for a new turn, because a
/// pad must not move under a player's thumb.
fn needs_fresh_board(bot: &Bot, game: &Match) -> bool {
    let is_buried = bot
        .caches
        .chatter
        .get(game.channel)
        .is_some_and(|count| count >= BURYING_MESSAGES);
    game.timer().is_none() && (is_buried || game.state.outbound.keeps_failing())
}

async fn replace(bot: &Bot, game: &Match) -> Result<(), Error> {
    bot.matches.note(game.key(), Match::replace_board).await?;
    Ok(())
}

/// Its pad would go on looking usable. If this fails, a press on it is still refused.
fn remove_old_board(bot: &Bot, old: Option<Posted>) {
    let Some(old) = old else { return };
    let rest = Arc::clone(&bot.rest);
    bot.tasks.spawn(async move {
        let call = Call::on_message(LightMethod::Delete, old);
        rest.send(Lane::Slow, call, Body::default()).await.ok();
    });
}

/// Who a new board pings, and whether that leaves no ping to send later.
async fn pings(bot: &Bot, game: &Match) -> Result<(Vec<PlayerId>, bool), Error> {
    let is_concerned = |&seat: &Seat| match game.ending() {
        None => game.state.outbound.owes_ping && game.waits_for(seat),
        Some(_) if game.pace().is_speed() || game.state.terms.computer_level.is_some() => false,
        Some(ending) => Some(seat) != last_to_act(game, ending),
    };
    if game.is_playing() {
        return ping_in_passing(bot, game).await;
    }
    let mut willing = Vec::new();
    for player in Seat::BOTH
        .into_iter()
        .filter(is_concerned)
        .filter_map(|seat| game.players[seat])
    {
        let settings = settings::load(&bot.store, player).await?;
        let quiet = settings.quiet.filter(|_| !game.pace().is_one_sitting());
        let is_quiet = quiet.is_some_and(|quiet| quiet.period_at(bot.clock.now()).is_some());
        willing.extend((settings.alerts != Alerts::Silence && !is_quiet).then_some(player));
    }
    Ok((willing, true))
}

/// Who ended the match by hand, and so is looking already.
fn last_to_act(game: &Match, ending: &Ending) -> Option<Seat> {
    match ending.reason {
        Reason::Resigned => ending.winner.map(Seat::rival),
        // Any turns after the first that this board tells of were premoves, or sailed home.
        Reason::Route | Reason::Stranded => {
            let turns = game.record.turns();
            let first = turns
                .iter()
                .find(|turn| turn.steps.end > game.state.narrate_from)?;
            (first.events != [Event::Void]).then(|| game.seat_playing(first.side))
        }
        _ => None,
    }
}

//! What is done for each duty.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use hexroutes_engine::{self as engine, Level};
use crate::discord::courier::{self, Finding};
use crate::discord::{Bot, Fault, think};
use crate::matches::hearing::SETTLING;
use crate::matches::{AutomaticMove, Duty, GRACE, Match, Verdict};

/// How often to look whether a probe has been answered.
const PROOF_POLL: Duration = Duration::from_millis(20);

/// A failure of the database is returned. Any other makes the match try again later.
pub async fn perform(bot: &Bot, game: &Match, duty: Duty) -> Result<(), Fault> {
    let done = match duty {
        Duty::Expire => expire(bot, game).await,
        Duty::AutomaticTurn => play_automatically(bot, game).await,
        Duty::Invitation => courier::deliver_invitation(bot, game).await,
        Duty::Thread => courier::open_thread(bot, game).await,
        Duty::Board => courier::deliver_board(bot, game).await,
        Duty::Ping | Duty::Warning => courier::nudge(bot, game, duty).await,
        Duty::Followers => courier::tell_followers(bot, game).await,
    };
    match done {
        Ok(()) | Err(Fault::Store(_)) => done,
        Err(fault) => {
            tracing::warn!(match_id = %game.id, ?duty, %fault, "will try again");
            bot.matches.note(game.key(), Match::back_off).await?;
            Ok(())
        }
    }
}

/// Asks early for the proof that a void will need, so that it is not late.
pub fn prepare(bot: &Bot, game: &Match) {
    let last_call = game.timer().map(|timer| timer.deadline + GRACE);
    if let Some(last_call) = last_call.filter(|&moment| moment <= bot.clock.now()) {
        bot.matches.hearing.has_heard_since(game.server, last_call);
    }
}

/// A deadline is enforced only on proof that a player could have met it.
async fn expire(bot: &Bot, game: &Match) -> Result<(), Fault> {
    if let Some(timer) = game.timer() {
        let hearing = &bot.matches.hearing;
        let has_proof = || hearing.has_heard_since(game.server, timer.deadline + GRACE);
        if !has_proof() {
            let asked = Instant::now();
            while hearing.hears(game.server) && !has_proof() {
                sleep(PROOF_POLL).await;
            }
            // A slow answer may be the start of a replay, whose events need time to land.
            sleep(asked.elapsed().min(SETTLING)).await;
            return Ok(());
        }
        // A speed board was seen seconds ago, and any loss since has come as an event.
        if !game.pace().is_speed() && courier::inspect(bot, game).await? == Finding::Remedied {
            return Ok(());
        }
    }
    let seen = game.state.clock;
    bot.matches
        .change(game.key(), |game, world| game.expire(seen, world))
        .await?;
    Ok(())
}

async fn play_automatically(bot: &Bot, game: &Match) -> Result<(), Fault> {
    let way_home = engine::sail_home(game.position());
    let choice = match way_home.filter(|_| !game.is_computer(game.seat_to_move())) {
        Some(steps) => AutomaticMove::Steps(steps),
        None => {
            let level = game.state.terms.computer_level.and_then(Level::new);
            think(bot, game, level.unwrap_or(Level::DEFAULT)).await?
        }
    };
    let turn = game.state.turn;
    let verdict = bot
        .matches
        .change(game.key(), |game, world| {
            game.play_automatic(turn, &choice, world)
        })
        .await?;
    if let Verdict::Refused(refusal, Some(game)) = verdict
        && game.state.turn == turn
    {
        tracing::warn!(match_id = %game.id, ?refusal, "the computer's turn was refused");
        bot.matches.note(game.key(), Match::back_off).await?;
    }
    Ok(())
}

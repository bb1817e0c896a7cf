//! What is done for each duty.

use crate::delivery::{self, Finding};
use crate::{Bot, Error, think};
use hexroutes_engine::{self as engine, Level};
use hexroutes_matches::{AutomaticMove, GRACE, Job, Match};
use hexroutes_service::Verdict;

/// A failure of the database is returned. Any other makes the match try again later.
pub async fn perform(bot: &Bot, game: &Match, duty: Job) -> Result<(), Error> {
    let done = match duty {
        Job::Expire => expire(bot, game).await,
        Job::AutomaticTurn => play_automatically(bot, game).await,
        Job::Invitation => delivery::deliver_invitation(bot, game).await,
        Job::Thread => delivery::open_thread(bot, game).await,
        Job::Board => delivery::deliver_board(bot, game).await,
        Job::Ping | Job::Warning => delivery::remind(bot, game, duty).await,
        Job::Followers => delivery::tell_followers(bot, game).await,
    };
    match done {
        Ok(()) | Err(Error::Store(_)) => done,
        Err(error) => {
            tracing::warn!(match_id = %game.id, ?duty, %error, "will try again");
            bot.matches.note(game.key(), Match::back_off).await?;
            Ok(())
        }
    }
}

/// Asks early for the proof that a void will need, so that it is not late.
pub fn prepare(bot: &Bot, game: &Match) {
    if let Some(timer) = game.timer() {
        let health = &bot.matches.health;
        health.request_evidence(game.server, timer.deadline + GRACE);
    }
}

/// A deadline is enforced only on proof that a player could have met it.
async fn expire(bot: &Bot, game: &Match) -> Result<(), Error> {
    if let Some(timer) = game.timer() {
        let health = &bot.matches.health;
        if !health
            .has_read_up_to(game.server, timer.deadline + GRACE)
            .await
        {
            return Ok(());
        }
        // A speed board was seen seconds ago, and any loss since has come as an event.
        if !game.pace().is_speed() && delivery::inspect(bot, game).await? == Finding::Remedied {
            return Ok(());
        }
    }
    let seen = game.state.clock;
    bot.matches
        .change(game.key(), |game, world| game.expire(seen, world))
        .await?;
    Ok(())
}

async fn play_automatically(bot: &Bot, game: &Match) -> Result<(), Error> {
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

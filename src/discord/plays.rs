//! Taking a player's action to the match service, and turning its verdict into an answer.

use std::time::Duration;

use super::interaction::{Answer, Asker};
use super::page::Page;
use super::{Bot, Fault, views};
use hexroutes_game::typed::TypedMove;
use crate::matches::{Action, Match, MatchKey, Refusal, Request, Verdict};

/// How long private answers stay under a speed board.
const SPEED_CONFIRMATION_LIFE: Duration = Duration::from_secs(1);
const SPEED_REFUSAL_LIFE: Duration = Duration::from_secs(10);

pub fn refused(refusal: Refusal, game: Option<&Match>, asker: &Asker) -> Answer {
    let page = Page::new(views::refusal::explain(refusal, game, asker.player));
    match game {
        Some(game) if is_speeding(game) => Answer::Fleeting(page, SPEED_REFUSAL_LIFE),
        _ => Answer::Private(page),
    }
}

fn is_speeding(game: &Match) -> bool {
    game.pace().is_speed() && game.is_live() && game.state.pause.is_none()
}

pub fn answer(verdict: Verdict, asker: &Asker, done: impl FnOnce(&Match) -> Answer) -> Answer {
    match verdict {
        Verdict::Done(game) => done(&game),
        Verdict::Refused(refusal, game) => refused(refusal, game.as_deref(), asker),
    }
}

pub async fn act(
    bot: &Bot,
    asker: &Asker,
    key: MatchKey,
    action: Action,
    done: impl FnOnce(&Match) -> Answer,
) -> Result<Answer, Fault> {
    let verdict = submit(bot, key, &asker.asks(action)).await?;
    Ok(answer(verdict, asker, done))
}

/// The one way in for a command, a button, a pad and a chat message alike.
pub async fn submit(bot: &Bot, key: MatchKey, request: &Request) -> Result<Verdict, Fault> {
    let verdict = bot.matches.act(key, request).await;
    let verdict = verdict.inspect_err(
        |error| tracing::error!(match_id = %key.id, %error, "an action was not saved"),
    )?;
    if matches!(
        (&verdict, &request.action),
        (Verdict::Done(_), Action::Move(_))
    ) {
        bot.metrics.moves.inc();
    }
    Ok(verdict)
}

/// Reads a typed move, or says why it is none. Someone who could not move anyway is told that.
pub fn read_move(text: &str, game: &Match, asker: &Asker) -> Result<TypedMove, Box<Answer>> {
    text.parse().map_err(|_| {
        Box::new(match game.require_turn_of(asker.player, None) {
            Ok(seat) => Answer::private(views::misfit::not_a_move(game, seat)),
            Err(refusal) => refused(refusal, Some(game), asker),
        })
    })
}

/// Tells the mover that their move is saved.
pub fn confirmation(game: &Match, asker: &Asker) -> Answer {
    let (text, missing) = (
        views::notices::played(game, asker.player),
        asker.bot_lacks_to_post(),
    );
    if !missing.is_empty() && game.is_live() {
        Answer::private(format!(
            "{text}\n{}",
            views::notices::cannot_post_next_board(missing)
        ))
    } else if game.pace().is_speed() {
        Answer::Fleeting(Page::new(text), SPEED_CONFIRMATION_LIFE)
    } else {
        Answer::private(text)
    }
}

/// Notices that a channel which barred files allows them again.
pub async fn restore_pictures(bot: &Bot, asker: &Asker, game: &Match) -> Result<(), Fault> {
    if game.state.outbound.text_only && asker.bot_can_attach() {
        bot.matches
            .note(game.key(), |game, _| game.state.outbound.text_only = false)
            .await?;
    }
    Ok(())
}

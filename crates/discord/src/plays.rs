//! Taking a player's action to the match service, and turning its verdict into an answer.

use std::time::Duration;

use super::content::MessageContent;
use super::interaction::{InteractionContext, Response};
use super::{Bot, Error, views};
use crate::MatchView;
use hexroutes_game::typed::TypedMove;
use hexroutes_matches::{Action, MatchKey, Refusal, Request};
use hexroutes_service::Verdict;

/// How long private answers stay under a speed board.
const SPEED_CONFIRMATION_LIFE: Duration = Duration::from_secs(1);
const SPEED_REFUSAL_LIFE: Duration = Duration::from_secs(10);

pub fn refused(
    refusal: Refusal,
    game: Option<&MatchView>,
    interaction: &InteractionContext,
) -> Response {
    let page = MessageContent::new(views::refusal::explain(refusal, game, interaction.player));
    match game {
        Some(game) if is_speeding(game) => Response::AutoDelete(page, SPEED_REFUSAL_LIFE),
        _ => Response::Private(page),
    }
}

fn is_speeding(game: &MatchView) -> bool {
    game.pace().is_speed() && game.is_live() && game.pause_cause().is_none()
}

pub fn answer(
    verdict: Verdict,
    interaction: &InteractionContext,
    done: impl FnOnce(&MatchView) -> Response,
) -> Response {
    match verdict {
        Verdict::Done(game) => done(&game),
        Verdict::Refused(refusal, game) => refused(refusal, game.as_deref(), interaction),
    }
}

pub async fn act(
    bot: &Bot,
    interaction: &InteractionContext,
    key: MatchKey,
    action: Action,
    done: impl FnOnce(&MatchView) -> Response,
) -> Result<Response, Error> {
    let verdict = submit(bot, key, &interaction.asks(action)).await?;
    Ok(answer(verdict, interaction, done))
}

/// The one way in for a command, a button, a pad and a chat message alike.
pub async fn submit(bot: &Bot, key: MatchKey, request: &Request) -> Result<Verdict, Error> {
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
pub fn read_move(
    text: &str,
    game: &MatchView,
    interaction: &InteractionContext,
) -> Result<TypedMove, Box<Response>> {
    text.parse().map_err(|_| {
        Box::new(match game.require_turn_of(interaction.player, None) {
            Ok(seat) => Response::private(views::move_error::not_a_move(game, seat)),
            Err(refusal) => refused(refusal, Some(game), interaction),
        })
    })
}

/// Tells the mover that their move is saved.
pub fn confirmation(game: &MatchView, interaction: &InteractionContext) -> Response {
    let (text, missing) = (
        views::notices::played(game, interaction.player),
        interaction.bot_lacks_to_post(),
    );
    if !missing.is_empty() && game.is_live() {
        Response::private(format!(
            "{text}\n{}",
            views::notices::cannot_post_next_board(missing)
        ))
    } else if game.pace().is_speed() {
        Response::AutoDelete(MessageContent::new(text), SPEED_CONFIRMATION_LIFE)
    } else {
        Response::private(text)
    }
}

/// Notices that a channel which barred files allows them again.
pub async fn restore_pictures(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<(), Error> {
    if game.view().text_only && interaction.bot_can_attach() {
        bot.matches
            .note(game.key(), |game, _| game.state.outbound.text_only = false)
            .await?;
    }
    Ok(())
}

//! Taking a player's action to the match service, and wording what came of it.

use std::time::Duration;

use crate::content::MessageContent;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::messages::{BoardStyle, Report};
use crate::{Bot, Error, MatchView, Verdict, views};
use hexroutes_matches::{Action, Refusal, Request};
use hexroutes_service::MatchKey;
use hexroutes_words::message;

/// How long private responses stay under a speed board.
const SPEED_CONFIRMATION_LIFE: Duration = Duration::from_secs(1);
const SPEED_REFUSAL_LIFE: Duration = Duration::from_secs(10);

/// Applies the action of whoever made the interaction, and returns the match after it.
pub async fn act(
    bot: &Bot,
    interaction: &InteractionContext,
    key: MatchKey,
    action: Action,
) -> Result<MatchView, InteractionError> {
    let report = if key.channel == interaction.channel {
        permission_report(interaction)
    } else {
        None
    };
    act_and_report(bot, interaction, key, action, report).await
}

/// The same, with a report on the view that is committed with the action.
pub async fn act_and_report(
    bot: &Bot,
    interaction: &InteractionContext,
    key: MatchKey,
    action: Action,
    report: Option<Report>,
) -> Result<MatchView, InteractionError> {
    match submit(bot, key, &interaction.request_for(action), report.as_ref()).await? {
        Verdict::Done(game) => Ok(game),
        Verdict::Refused(refusal, game) => Err(refused(refusal, game.as_ref(), interaction).into()),
    }
}

/// The one way in for a command, a button, a pad and a chat message alike.
pub async fn submit(
    bot: &Bot,
    key: MatchKey,
    request: &Request,
    report: Option<&Report>,
) -> Result<Verdict, Error> {
    let verdict = bot.matches.act(key, request, report).await.inspect_err(
        |error| tracing::error!(match_id = %key.id, %error, "an action was not saved"),
    )?;
    match (&verdict, &request.action) {
        (Verdict::Done(_), Action::Move(_)) => {
            bot.metrics.moves.inc();
        }
        (Verdict::Done(_) | Verdict::Refused(Refusal::Repeated, _), _) => {}
        // While the database is away, a match is judged in a state that nobody has been shown,
        // such as the ready check that will follow the outage.
        (Verdict::Refused(..), _) if bot.matches.health.lacks_database() => {
            return Err(Error::DatabaseAway);
        }
        (Verdict::Refused(..), _) => {}
    }
    Ok(verdict)
}

/// Refuses to show a live match while the database is away, since what the outage does to its
/// clock is not settled yet.
pub fn require_database(bot: &Bot) -> Result<(), InteractionError> {
    if bot.matches.health.lacks_database() {
        return Err(InteractionError::refused(message!("failure-database-away")));
    }
    Ok(())
}

pub fn refused(
    refusal: Refusal,
    game: Option<&MatchView>,
    interaction: &InteractionContext,
) -> Response {
    let content = MessageContent::new(views::refusal::explain(refusal, game, interaction.player));
    match game {
        Some(game)
            if BoardStyle::of(game).is_live() && game.is_live() && game.pause_cause().is_none() =>
        {
            Response::AutoDelete(content, SPEED_REFUSAL_LIFE)
        }
        _ => Response::Private(content),
    }
}

/// Tells the mover that their move is saved.
pub fn confirmation(game: &MatchView, interaction: &InteractionContext) -> Response {
    let played = views::notices::played(game, interaction.player);
    let missing = interaction.bot_lacks_to_post();
    if !missing.is_empty() && game.is_live() {
        let warning = views::notices::cannot_post_next_board(missing);
        Response::private(format!("{played}\n{warning}"))
    } else if BoardStyle::of(game).is_live() {
        Response::AutoDelete(MessageContent::new(played), SPEED_CONFIRMATION_LIFE)
    } else {
        Response::private(played)
    }
}

/// Each interaction says whether the channel takes files, which it may have stopped barring.
pub fn permission_report(interaction: &InteractionContext) -> Option<Report> {
    interaction
        .bot_can_attach()
        .then_some(Report::PicturesAllowed)
}

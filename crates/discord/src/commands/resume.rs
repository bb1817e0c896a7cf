//! `/resume`.

use std::time::Duration;

use hexroutes_matches::ids::MatchId;
use hexroutes_matches::{Action, PauseCause};
use hexroutes_service::health::mark_event_applied;
use hexroutes_service::queries::servers;
use hexroutes_words::{Message, message};
use tokio::time::{Instant, timeout_at};

use super::games::{named_match, only_match, own_match, suggest_own};
use super::{Context, Invocation, reply};
use crate::control::Control;
use crate::guild_cache::Viewer;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::messages::Report;
use crate::views::challenge::{ChallengeError, error_text};
use crate::views::markup;
use crate::{Bot, MatchView, members, plays, views};

/// How long the answer waits to learn whether a board went up in another channel.
const POST_WAIT: Duration = Duration::from_secs(5);

#[poise::command(slash_command)]
pub async fn resume(
    context: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "suggest_own"]
    named: Option<String>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let is_paused = |game: &MatchView| game.pause_cause().is_some();
    let game = match named {
        Some(typed) => named_match(bot, interaction, &typed, &Control::PickResume).await?,
        None => match bot.matches.stored_in(interaction.channel).await? {
            Some(game) if game.seat_of(interaction.player).is_some() => game,
            _ => only_match(bot, interaction, is_paused, &Control::PickResume).await?,
        },
    };
    reply(
        context,
        Response::private(resume_match(bot, interaction, &game).await?),
    )
}

pub async fn resume_picked(
    bot: &Bot,
    interaction: &InteractionContext,
    id: MatchId,
) -> Result<Response, InteractionError> {
    let game = own_match(bot, interaction, id).await?;
    Ok(Response::update(
        resume_match(bot, interaction, &game).await?,
    ))
}

async fn resume_match(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<String, InteractionError> {
    bot.limits.spend_request(interaction.player)?;
    let may_move_here = match game.own_seat() {
        Some(seat) => game.unreachable_seat() == Some(seat),
        None => game.server() == interaction.server && game.pause_cause().is_some(),
    };
    let resumes_here = game.channel() == interaction.channel || may_move_here;
    if !resumes_here {
        let outcome = resume_from_afar(bot, interaction, game).await?;
        return Ok(views::naming::about(game, outcome));
    }
    require_posting(bot, interaction).await?;
    let (mut action, mut report) = (Action::Resume, None);
    if game.channel() != interaction.channel {
        require_fit_to_move_here(bot, interaction, game).await?;
        action = Action::ResumeElsewhere;
        report = Some(Report::Moved(interaction.place(), interaction.audience));
    }
    let game = plays::act_and_report(bot, interaction, game.key(), action, report).await?;
    let channel = markup::channel(game.channel());
    Ok(views::naming::about(
        &game,
        message!("notice-resumed", channel),
    ))
}

/// Nothing here says whether the match's own channel takes a board, so the answer waits to see.
async fn resume_from_afar(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<Message, InteractionError> {
    if game.pause_cause() == Some(PauseCause::ChannelGone) && !game.is_formal() {
        return Ok(still_paused(game, PauseCause::ChannelGone));
    }
    let mut changes = bot.matches.subscribe(game);
    let mut game =
        plays::act_and_report(bot, interaction, game.key(), Action::Resume, None).await?;
    mark_event_applied();
    let (channel, give_up_at) = (markup::channel(game.channel()), Instant::now() + POST_WAIT);
    loop {
        if let Some(cause) = game.pause_cause() {
            return Ok(still_paused(&game, cause));
        }
        if !game.view().board.is_pending() {
            return Ok(message!("resume-posted", channel));
        }
        match timeout_at(give_up_at, changes.next()).await {
            Ok(Some(changed)) => game = changed,
            _ => return Ok(message!("resume-trying", channel)),
        }
    }
}

fn still_paused(game: &MatchView, cause: PauseCause) -> Message {
    let cause = views::refusal::pause_cause(game, cause);
    match game.server() {
        Some(_) => message!("resume-impossible", cause),
        None => message!("resume-impossible-dm", cause),
    }
}

async fn require_posting(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<(), InteractionError> {
    members::require_bot(bot, interaction).await?;
    let missing = interaction.bot_lacks_to_post();
    if !missing.is_empty() {
        let reason = error_text(&ChallengeError::CannotPost(missing));
        return Err(InteractionError::refused(reason));
    }
    Ok(())
}

/// The channel must be allowed, and in the rival's sight, or one could move there to win on time.
async fn require_fit_to_move_here(
    bot: &Bot,
    interaction: &InteractionContext,
    game: &MatchView,
) -> Result<(), InteractionError> {
    let (channel, audience) = (interaction.channel, interaction.audience);
    let settings = servers::settings(&bot.store, interaction.server).await?;
    if !settings.allows(channel, interaction.parent) {
        let reason = error_text(&ChallengeError::NotHere(settings.channels));
        return Err(InteractionError::refused(reason));
    }
    // A stranger has a view of their own.
    if game.is_between_strangers() {
        return match settings.allows_strangers || interaction.server.is_none() {
            true => Ok(()),
            false => Err(InteractionError::refused(message!("resume-no-strangers"))),
        };
    }
    // A rival who has left the server can see no channel, so this one is no worse.
    if let Some(seat) = game.seat_of(interaction.player)
        && let Some(player) = game.player(seat.rival())
        && let Some(server) = interaction.server
        && let Some(roles) = &members::roles(bot, server, player).await?
        && !(bot.caches.guilds).can_see(Viewer { player, roles }, server, channel, audience)
    {
        return Err(InteractionError::refused(views::refusal::RIVAL_CANNOT_SEE));
    }
    Ok(())
}

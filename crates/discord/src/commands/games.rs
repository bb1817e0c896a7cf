//! Commands that reach a player's matches from anywhere.

use hexroutes_matches::Action;
use hexroutes_service::queries::servers;
use serenity::all::CreateAutocompleteResponse;

use super::suggestions::suggest_matches;
use super::{Context, Invocation, reply};
use crate::guild_cache::Viewer;
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::messages::Report;
use crate::names::Names;
use crate::views::challenge::{ChallengeError, objection};
use crate::{Bot, MatchView, members, plays, views};

/// How many of a server's newest open matches are looked through for a list.
const SERVER_MATCHES: u32 = 200;

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    plays::require_database(bot)?;
    let own = own_matches(bot, interaction).await?;
    let mut others = server_matches(bot, interaction).await?;
    others.retain(|game| {
        game.live_channel().is_some()
            && game.seat_of(interaction.player).is_none()
            && interaction.can_see(bot, game)
    });
    let names = Names::in_matches(bot, own.iter().chain(&others)).await?;
    let list = views::lists::games(interaction.player, &own, &others, &names, bot.clock.now());
    reply(context, Response::Private(list))
}

#[poise::command(slash_command)]
pub async fn resign(
    context: Context<'_>,
    #[rename = "match"]
    #[autocomplete = "suggest_own"]
    named: Option<String>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let is_here = |game: &MatchView| game.channel() == interaction.channel;
    let game = pick(bot, interaction, named, is_here).await?;
    let game = plays::act(bot, interaction, game.key(), Action::Resign).await?;
    reply(context, Response::private(views::notices::resigned(&game)))
}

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
    let game = pick(bot, interaction, named, is_paused).await?;
    bot.limits.spend_request(interaction.player)?;
    let resumes_here = game.server() == interaction.server
        && (game.channel() == interaction.channel || is_paused(&game));
    let (mut action, mut report) = (Action::Resume, None);
    if resumes_here {
        require_posting(bot, interaction).await?;
        if game.channel() != interaction.channel {
            require_fit_to_move_here(bot, interaction, &game).await?;
            action = Action::ResumeElsewhere;
            report = Some(Report::Moved(interaction.channel, interaction.audience));
        }
    }
    let was_paused_elsewhere = is_paused(&game) && !resumes_here;
    let game = plays::act_and_report(bot, interaction, game.key(), action, report).await?;
    let notice = views::notices::resumed(&game, was_paused_elsewhere);
    reply(context, Response::private(notice))
}

async fn suggest_own(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    suggest_matches(context, typed, own_matches(bot, interaction)).await
}

/// The person's open matches: first those that wait for them, and the most urgent on top.
pub async fn own_matches(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Vec<MatchView>, InteractionError> {
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let stored = bot.matches.lists().open_for(interaction.player).await?;
    bot.limits.charge_listed(interaction.player, stored.len());
    let mut own: Vec<MatchView> = stored
        .iter()
        .map(|game| bot.matches.up_to_date(game))
        .collect();
    let now = bot.clock.now();
    own.sort_by_cached_key(|game| {
        let seat = game.seat_of(interaction.player);
        let is_waiting = seat.is_some_and(|seat| game.waits_for(seat));
        (!is_waiting, game.deadline(now))
    });
    Ok(own)
}

/// The server's newest open matches, or none in a DM.
pub async fn server_matches(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<Vec<MatchView>, InteractionError> {
    let Some(server) = interaction.server else {
        return Ok(Vec::new());
    };
    let _permit = bot.limits.admit_list(interaction.player).await?;
    let open = bot.matches.lists().open_in(server, SERVER_MATCHES).await?;
    bot.limits.charge_listed(interaction.player, open.len());
    Ok(open)
}

/// The match that was named, else the person's live one here, else their only one that `fits`.
async fn pick(
    bot: &Bot,
    interaction: &InteractionContext,
    named: Option<String>,
    fits: impl Fn(&MatchView) -> bool,
) -> Result<MatchView, InteractionError> {
    let is_own = |game: &MatchView| game.seat_of(interaction.player).is_some();
    if let Some(named) = named {
        if let Ok(id) = named.trim().parse()
            && let Some(game) = bot.matches.get(interaction.key(id)).await?
            && is_own(&game)
            && game.ending().is_none()
        {
            return Ok(game);
        }
        return Err(InteractionError::refused(views::refusal::NOT_YOUR_MATCH));
    }
    let here = match bot.matches.stored_in(interaction.channel).await? {
        Some(game) if is_own(&game) => return Ok(game),
        here => here,
    };
    let own = own_matches(bot, interaction).await?;
    let fitting: Vec<&MatchView> = own.iter().filter(|game| fits(game)).collect();
    match (&fitting[..], here) {
        (&[only], _) => Ok(only.clone()),
        // Someone with no match to name is told whose the one here is.
        (_, Some(game)) if own.is_empty() => Ok(game),
        _ => Err(InteractionError::refused(views::refusal::NAME_A_MATCH)),
    }
}

async fn require_posting(
    bot: &Bot,
    interaction: &InteractionContext,
) -> Result<(), InteractionError> {
    members::require_bot(bot, interaction).await?;
    let missing = interaction.bot_lacks_to_post();
    if !missing.is_empty() {
        let reason = objection(&ChallengeError::CannotPost(missing));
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
        let reason = objection(&ChallengeError::NotHere(settings.channels));
        return Err(InteractionError::refused(reason));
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

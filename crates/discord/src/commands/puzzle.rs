//! `/puzzle`, and `/admin puzzle` for its daily post.

use hexroutes_matches::puzzle::Schedule;
use hexroutes_service::players::settings;
use hexroutes_service::puzzles::daily;
use hexroutes_words::Language;
use hexroutes_words::message;

use super::admin::managed_server;
use super::settings::{find_zone, suggest_zones};
use super::{Context, Invocation, reply};
use crate::interaction::{InteractionError, Response};
use crate::views::markup;
use crate::{members, permissions, puzzles, zones};

#[poise::command(slash_command)]
pub async fn puzzle(context: Context<'_>, answer: Option<String>) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    reply(
        context,
        puzzles::command(bot, interaction, answer.as_deref()).await?,
    )
}

#[poise::command(slash_command, rename = "puzzle")]
pub async fn daily_post(
    context: Context<'_>,
    #[min = 0]
    #[max = 23]
    hour: Option<u8>,
    #[autocomplete = "suggest_zones"] timezone: Option<String>,
    off: Option<bool>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let (server, store, now) = (managed_server(interaction)?, &bot.store, bot.clock.now());
    let present = daily::post_of(store, server)
        .await?
        .map(|post| post.schedule);
    let is_change = hour.is_some() || timezone.is_some();
    if off == Some(true) {
        daily::stop(store, server).await?;
    } else if let Some(hour) = hour
        .or(present.as_ref().map(|schedule| schedule.hour))
        .filter(|_| is_change)
    {
        members::require_bot(bot, interaction).await?;
        let missing = interaction.bot_lacks_to_post();
        if !missing.is_empty() {
            let permissions = permissions::names(missing);
            return Err(InteractionError::refused(message!(
                "daily-cannot-post",
                permissions
            )));
        }
        let own = settings::load(store, interaction.player).await?;
        let typed = timezone.map(|typed| find_zone(bot, &typed)).transpose()?;
        let zone = typed.or(present.map(|schedule| schedule.zone));
        let zone = zone.as_deref().or(own.zone());
        let schedule =
            zone.and_then(|zone| Schedule::new(zone, hour, Language::current().code(), now));
        let first = schedule
            .as_ref()
            .and_then(|schedule| Some((schedule, schedule.next_after(now)?)));
        let (schedule, due_at) =
            first.ok_or(InteractionError::refused(message!("daily-needs-zone")))?;
        daily::schedule(store, (server, interaction.channel), schedule, due_at).await?;
    }
    let answer = match daily::post_of(store, server).await? {
        Some(post) => message!(
            "daily-on",
            channel = markup::channel(post.channel),
            hour = post.schedule.hour,
            zone = zones::display_name(&post.schedule.zone),
            date = markup::date_and_time(post.due_at),
        ),
        None => message!("daily-off"),
    };
    reply(context, Response::private(answer))
}

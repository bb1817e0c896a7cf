//! `/settings` and `/forgetme`.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, UserId};

use super::options::{Chosen, MAX_SUGGESTIONS};
use super::{Context, answer};
use crate::Error;
use crate::interaction::Response;
use crate::views::settings as view;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::quiet::QuietHours;
use hexroutes_matches::zones;
use hexroutes_service::players::settings::{self as stored, Alerts};

/// Most cities have no zone named after them, so their people pick a common one by its time.
async fn suggest_zones(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let mut names = zones::named_like(typed);
    if names.is_empty() || typed.trim().is_empty() {
        names = zones::COMMON.map(String::from).into();
    }
    let now = context.data().clock.now();
    let choice = |zone: String| {
        Some(AutocompleteChoice::new(
            view::zone(&zone, &zones::time_in(&zone, now)?),
            zone,
        ))
    };
    let choices = names.into_iter().take(MAX_SUGGESTIONS).filter_map(choice);
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// See or change your alerts, your quiet hours and who may challenge you
#[poise::command(slash_command)]
#[allow(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
pub async fn settings(
    context: Context<'_>,
    #[description = "How to hear that it is your turn"] alerts: Option<Chosen<Alerts>>,
    #[description = "The hour when your quiet hours begin, such as 23"]
    #[min = 0]
    #[max = 24]
    quiet_from: Option<u8>,
    #[description = "The hour when they end, up to 10 later. The same hour twice turns them off"]
    #[min = 0]
    #[max = 24]
    quiet_until: Option<u8>,
    #[description = "Your time zone, for quiet hours: type a city, or pick the one that shows your time"]
    #[autocomplete = "suggest_zones"]
    timezone: Option<String>,
    #[description = "Whether people may challenge you at all"] challenges: Option<bool>,
    #[description = "Refuse challenges from this person"] block: Option<UserId>,
    #[description = "Take challenges from this person again"] unblock: Option<UserId>,
) -> Result<(), Error> {
    answer(context, async |bot, interaction| {
        let mut settings = stored::load(&bot.store, interaction.player).await?;
        let quiet = match revised_quiet_hours(
            settings.quiet.as_ref(),
            quiet_from,
            quiet_until,
            timezone.as_deref(),
        ) {
            Ok(quiet) => quiet,
            Err(reason) => return Ok(Response::private(reason)),
        };
        if alerts.is_some() || challenges.is_some() || quiet != settings.quiet {
            let change = |own: &mut stored::Settings| {
                own.alerts = alerts.map_or(own.alerts, |chosen| chosen.0);
                own.refuses_challenges =
                    challenges.map_or(own.refuses_challenges, |allowed| !allowed);
                own.quiet = quiet;
            };
            (_, settings) = stored::update(&bot.store, interaction.player, change).await?;
        }
        for (other, is_blocked) in [(block, true), (unblock, false)] {
            if let Some(other) = other {
                stored::set_blocked(
                    &bot.store,
                    interaction.player,
                    PlayerId(other.into()),
                    is_blocked,
                )
                .await?;
            }
        }
        let blocked = stored::blocked_by(&bot.store, interaction.player).await?;
        Ok(Response::private(view::summary(&settings, &blocked)))
    })
    .await
}

/// Options that are left out keep their present values.
fn revised_quiet_hours(
    present: Option<&QuietHours>,
    from: Option<u8>,
    until: Option<u8>,
    zone: Option<&str>,
) -> Result<Option<QuietHours>, String> {
    let from = from.or(present.map(QuietHours::start_hour));
    let until = until.or(present.map(QuietHours::end_hour));
    match (from, until, zone.or(present.map(QuietHours::zone))) {
        (Some(from), Some(until), Some(zone)) => {
            QuietHours::new(zone, from, until).map_err(view::bad_quiet_hours)
        }
        (from, until, None) if from == until => Ok(None),
        _ => Err(view::QUIET_HOURS_INCOMPLETE.into()),
    }
}

/// Delete what I keep about you
#[poise::command(slash_command)]
pub async fn forgetme(context: Context<'_>) -> Result<(), Error> {
    answer(context, async |_, _| {
        Ok(Response::Private(view::confirm_forgetting()))
    })
    .await
}

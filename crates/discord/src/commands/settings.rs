//! `/settings` and `/forgetme`.

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::quiet::QuietHours;
use hexroutes_service::players::settings::{self as stored, Alerts, Block};
use hexroutes_words::Language;
use hexroutes_words::message;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, UserId};

use super::options::Chosen;
use super::suggestions::MAX_SUGGESTIONS;
use super::{Context, Invocation, reply};
use crate::interaction::{InteractionError, Response};
use crate::views::{confirm, settings as view};
use crate::{Bot, typing, zones};

/// How many people one person may refuse by name.
const MAX_BLOCKED: usize = 1000;

pub fn find_zone(bot: &Bot, typed: &str) -> Result<String, InteractionError> {
    zones::find(typed).ok_or_else(|| {
        let likeliest = zones::candidates(typed, bot.clock.now());
        InteractionError::refused(view::unknown_zone(&likeliest))
    })
}

pub async fn suggest_zones(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let now = context.data().bot.clock.now();
    let names = zones::suggestions(typed, now);
    let choice = |zone: String| {
        Some(AutocompleteChoice::new(
            view::zone(&zone, &zones::time_in(&zone, now)?),
            zone,
        ))
    };
    let choices = names.into_iter().take(MAX_SUGGESTIONS).filter_map(choice);
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

#[poise::command(slash_command)]
#[allow(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
pub async fn settings(
    context: Context<'_>,
    alerts: Option<Chosen<Alerts>>,
    #[min = 0]
    #[max = 24]
    quiet_from: Option<u8>,
    #[min = 0]
    #[max = 24]
    quiet_until: Option<u8>,
    #[autocomplete = "suggest_zones"] timezone: Option<String>,
    challenges: Option<bool>,
    block: Option<UserId>,
    unblock: Option<UserId>,
    language: Option<Chosen<Option<Language>>>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    let (store, player) = (&bot.store, interaction.player);
    let [block, unblock] = [block, unblock].map(|user| user.map(|id| PlayerId(id.into())));
    // Everything is read before anything is written, so that a failed read has saved nothing.
    let mut settings = stored::load(store, player).await?;
    let mut blocked = stored::blocked_by(store, player).await?;
    let strangers = stored::blocked_strangers(store, player).await?;
    let clears_zone = (timezone.as_deref()).is_some_and(|typed| typing::is_word(typed, "none"));
    let zone = timezone
        .filter(|_| !clears_zone)
        .map(|typed| find_zone(bot, &typed))
        .transpose()?;
    // A zone that came only with quiet hours goes when they do.
    let is_for_quiet_hours = quiet_from.or(quiet_until).is_some() && settings.zone.is_none();
    let own_zone = match clears_zone || is_for_quiet_hours {
        true => None,
        false => zone.clone().or(settings.zone.clone()),
    };
    let zone = zone.as_deref();
    let quiet = revised_quiet_hours(&settings, quiet_from, quiet_until, zone)?;
    blocked.extend(block);
    blocked.retain(|&other| Some(other) != unblock);
    blocked.sort();
    blocked.dedup();
    if block.is_some() && blocked.len() > MAX_BLOCKED {
        return Err(InteractionError::refused(message!(
            "limit-blocked",
            count = MAX_BLOCKED
        )));
    }

    let mut has_saved = false;
    if alerts.is_some()
        || challenges.is_some()
        || language.is_some()
        || own_zone != settings.zone
        || quiet != settings.quiet
    {
        let change = |own: &mut stored::Settings| {
            own.alerts = alerts.map_or(own.alerts, |chosen| chosen.0);
            own.refuses_challenges = challenges.map_or(own.refuses_challenges, |allowed| !allowed);
            own.zone = own_zone;
            own.quiet = quiet;
            if let Some(Chosen(language)) = language {
                own.language = language.map(|language| language.code().to_owned());
            }
        };
        (_, settings) = stored::update(store, player, change).await?;
        bot.caches.languages.invalidate(&player);
        has_saved = true;
    }
    for (other, kind) in [(block, Block::ByName), (unblock, Block::None)] {
        let Some(other) = other else { continue };
        match stored::set_block(store, player, other, kind).await {
            Ok(()) => has_saved = true,
            Err(error) if has_saved => {
                tracing::error!(%error, "settings were only partly saved");
                return reply(context, Response::private(message!("failure-settings")));
            }
            Err(error) => return Err(error.into()),
        }
    }
    reply(
        context,
        Response::private(
            Language::of(
                settings
                    .language
                    .as_deref()
                    .unwrap_or(&context.interaction.locale),
            )
            .within(|| view::summary(&settings, &blocked, strangers)),
        ),
    )
}

/// Options that are left out keep their present values.
fn revised_quiet_hours(
    settings: &stored::Settings,
    from: Option<u8>,
    until: Option<u8>,
    zone: Option<&str>,
) -> Result<Option<QuietHours>, InteractionError> {
    let present = settings.quiet.as_ref();
    let from = from.or(present.map(QuietHours::start_hour));
    let until = until.or(present.map(QuietHours::end_hour));
    match (from, until, zone.or(settings.zone())) {
        (Some(from), Some(until), Some(zone)) => QuietHours::new(zone, from, until)
            .map_err(|why| InteractionError::refused(view::bad_quiet_hours(why))),
        (from, until, _) if from == until => Ok(None),
        _ => Err(InteractionError::refused(view::QUIET_HOURS_INCOMPLETE)),
    }
}

#[poise::command(slash_command)]
pub async fn forgetme(context: Context<'_>) -> Result<(), InteractionError> {
    let question = confirm::forget(context.data().interaction.player);
    reply(context, Response::Private(question))
}

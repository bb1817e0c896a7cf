//! `/tournament create`.

use hexroutes_game::Size;
use hexroutes_matches::Pace;
use hexroutes_matches::tournament::{Format, Plan, Repeat, Series};
use hexroutes_service::players::names::visible_line;
use hexroutes_service::players::settings;
use hexroutes_service::queries::servers::{self, ServerSettings};
use hexroutes_service::tournaments::{Creation, MAX_OPEN_TOURNAMENTS};
use hexroutes_words::message;
use strum::VariantArray;

use crate::commands::options::{Choice, Chosen};
use crate::commands::{Context, Invocation, reply};
use crate::interaction::{InteractionContext, InteractionError, Response};
use crate::start_time::{self, Start};
use crate::tournaments::require_organiser;
use crate::views::challenge::{ChallengeError, error_text};
use crate::views::tournament::creation as view;
use crate::{Bot, languages, members, permissions};

impl Choice for Format {
    const ALL: &[Self] = Self::VARIANTS;

    fn value(self) -> String {
        self.to_string()
    }
}

impl Choice for Repeat {
    const ALL: &[Self] = Self::VARIANTS;

    fn value(self) -> String {
        self.to_string()
    }
}

#[poise::command(slash_command)]
#[allow(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
pub async fn create(
    context: Context<'_>,
    name: String,
    format: Chosen<Format>,
    pace: Option<Chosen<Pace>>,
    size: Option<Chosen<Size>>,
    rounds: Option<i32>,
    #[max_length = 100] starts: Option<String>,
    repeat: Option<Chosen<Repeat>>,
    rated: Option<bool>,
) -> Result<(), InteractionError> {
    let Invocation {
        bot, interaction, ..
    } = context.data();
    require_organiser(interaction)?;
    members::require_bot(bot, interaction).await?;
    bot.limits.spend_list(interaction.player)?;
    let server = interaction.server.ok_or_else(InteractionError::outdated)?;
    let defaults = servers::settings(&bot.store, Some(server)).await?;
    require_fit_channel(interaction, &defaults)?;
    let start = match &starts {
        Some(typed) => Some(read_start(bot, interaction, typed).await?),
        None => None,
    };
    let series = match (repeat, &start) {
        (None, Some(start)) if start.is_recurring => {
            return Err(InteractionError::refused(message!(
                "plan-every-needs-repeat"
            )));
        }
        (None, _) => None,
        (Some(_), None) => {
            return Err(InteractionError::refused(message!(
                "plan-repeat-needs-start"
            )));
        }
        (Some(Chosen(repeat)), Some(start)) => Some(Series {
            repeat,
            zone: start.zone.as_deref().unwrap_or("UTC").to_owned(),
            first_start: start.at,
            empty_editions: 0,
        }),
    };
    let plan = Plan {
        name: visible_line(&name),
        format: format.0,
        pace: pace.map_or(defaults.default_pace, |chosen| chosen.0),
        span: size
            .map_or(defaults.default_size(), |chosen| chosen.0)
            .span(),
        // A number that does not fit is out of range like any other.
        rounds: rounds.map(|rounds| u8::try_from(rounds).unwrap_or(u8::MAX)),
        rated: rated.unwrap_or(defaults.rated),
        starts_at: start.map(|start| start.at),
        series,
        language: languages::public(&defaults).code().to_owned(),
    };
    let creating = (bot.tournaments).create(interaction.request, plan, server, interaction.channel);
    let answer = match creating.await? {
        Creation::Done(tournament) => view::created(&tournament, interaction.bot_can_attach()),
        Creation::BadPlan(why) => view::bad_plan(why),
        Creation::NameTaken => message!("plan-name-taken"),
        Creation::TooMany => message!("plan-too-many", count = MAX_OPEN_TOURNAMENTS),
    };
    reply(context, Response::private(answer))
}

fn require_fit_channel(
    interaction: &InteractionContext,
    server: &ServerSettings,
) -> Result<(), InteractionError> {
    let missing =
        interaction.bot_lacks(permissions::to_post(false) | permissions::TO_OPEN_A_THREAD);
    let reason = if !interaction.has_threads() {
        message!("plan-needs-threads").into()
    } else if !server.allows(interaction.channel, None) {
        error_text(&ChallengeError::NotHere(server.channels.clone()))
    } else if !missing.is_empty() {
        message!(
            "plan-lacks-permissions",
            permissions = permissions::names(missing)
        )
        .into()
    } else {
        return Ok(());
    };
    Err(InteractionError::refused(reason))
}

async fn read_start(
    bot: &Bot,
    interaction: &InteractionContext,
    typed: &str,
) -> Result<Start, InteractionError> {
    let settings = settings::load(&bot.store, interaction.player).await?;
    start_time::read(typed, settings.zone(), bot.clock.now())
        .map_err(|why| InteractionError::refused(view::bad_start(why)))
}

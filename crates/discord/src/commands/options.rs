//! Options with fixed choices, and options that suggest as one types.

use std::time::Duration;

use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    self as api, AutocompleteChoice, CommandInteraction, CommandOptionType,
    CreateAutocompleteResponse, CreateCommandOption, ResolvedValue,
};

use super::Context;
use crate::interaction::InteractionContext;
use crate::{Bot, Error, MatchView, views};
use hexroutes_game::Size;
use hexroutes_matches::{Audience, Pace};
use hexroutes_service::players::settings::Alerts;

pub const MAX_SUGGESTIONS: usize = 25;
const SUGGESTION_PATIENCE: Duration = Duration::from_secs(2);

/// poise's own choices send list positions. These send their values, which stay true if the list
/// ever changes.
pub struct Chosen<T>(pub T);

pub trait Choice: Copy + Send + Sync + 'static {
    const ALL: &[Self];
    const KIND: CommandOptionType = CommandOptionType::String;
    fn value(self) -> String;
}

impl Choice for Pace {
    const ALL: &[Self] = &Self::ALL;

    fn value(self) -> String {
        self.code().to_owned()
    }
}

impl Choice for Size {
    const ALL: &[Self] = &Self::ALL;
    const KIND: CommandOptionType = CommandOptionType::Integer;

    fn value(self) -> String {
        self.to_string()
    }
}

impl Choice for Alerts {
    const ALL: &[Self] = &[Self::Ping, Self::Dm, Self::Silence];

    fn value(self) -> String {
        ["ping", "dm", "silence"][self as usize].to_owned()
    }
}

#[serenity::async_trait]
impl<T: Choice> SlashArgument for Chosen<T> {
    async fn extract(
        _: &api::Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let sent = match value {
            ResolvedValue::String(text) => text.to_string(),
            ResolvedValue::Integer(number) => number.to_string(),
            _ => String::new(),
        };
        let choice = T::ALL.iter().find(|choice| choice.value() == sent);
        choice
            .map(|&choice| Self(choice))
            .ok_or(SlashArgError::new_command_structure_mismatch(
                "not one of the choices",
            ))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::ALL
            .iter()
            .map(|choice| choice.value())
            .fold(option.kind(T::KIND), |option, value| match value.parse() {
                Ok(number) => option.add_int_choice(value, number),
                Err(_) => option.add_string_choice(&value, &value),
            })
    }
}

/// Suggests the matches that `find` returns, by labels that contain what has been typed.
pub async fn suggest_matches(
    context: Context<'_>,
    typed: &str,
    find: impl AsyncFnOnce(&Bot, &InteractionContext) -> Result<Vec<MatchView>, Error>,
) -> CreateAutocompleteResponse {
    let (bot, interaction) = (
        context.data(),
        InteractionContext::from(context.interaction),
    );
    let found = tokio::time::timeout(SUGGESTION_PATIENCE, find(bot, &interaction)).await;
    let matches = found.ok().and_then(Result::ok).unwrap_or_default();
    let labelled = matches.iter().map(|game| {
        let channel = match game.view().audience {
            Audience::ThreadOf(parent) => parent,
            Audience::Channel | Audience::Private => game.channel(),
        };
        let may_name = game.seat_of(interaction.player).is_some() || interaction.can_see(bot, game);
        let name = game
            .server()
            .filter(|_| may_name)
            .and_then(|server| bot.caches.guilds.channel_name(server, channel));
        (
            views::lists::label(game, interaction.player, name.as_deref()),
            game.id(),
        )
    });
    let typed = typed.trim().to_lowercase();
    let fitting = labelled.filter(|(label, _)| label.to_lowercase().contains(&typed));
    let choices = fitting
        .take(MAX_SUGGESTIONS)
        .map(|(label, id)| AutocompleteChoice::new(label, id.to_string()));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

//! Options with fixed choices.

use hexroutes_game::Size;
use hexroutes_matches::Pace;
use hexroutes_service::players::settings::Alerts;
use hexroutes_service::queries::servers::Opening;
use hexroutes_words::{Language, Message};
use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    self as api, CommandInteraction, CommandOptionType, CreateCommandOption, ResolvedValue,
};
use strum::VariantArray;

use super::descriptions::translations;

/// poise's own choices send list positions. These send their values, which stay true if the list
/// ever changes.
pub struct Chosen<T>(pub T);

pub trait Choice: Copy + Send + Sync + 'static {
    const ALL: &[Self];
    const KIND: CommandOptionType = CommandOptionType::String;
    fn value(self) -> String;

    /// For choices that are not known until the program runs.
    fn all() -> Vec<Self> {
        Self::ALL.to_vec()
    }

    /// What an English client shows.
    fn name(self) -> String {
        self.value()
    }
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
    const ALL: &[Self] = Self::VARIANTS;

    fn value(self) -> String {
        self.to_string()
    }
}

impl Choice for Opening {
    const ALL: &[Self] = Self::VARIANTS;

    fn value(self) -> String {
        self.to_string()
    }
}

/// `None` follows a client, or whoever starts something.
impl Choice for Option<Language> {
    const ALL: &[Self] = &[None];

    fn all() -> Vec<Self> {
        Language::all().map(Some).chain([None]).collect()
    }

    fn value(self) -> String {
        self.map_or("auto", Language::code).to_owned()
    }

    fn name(self) -> String {
        self.map_or(self.value(), Language::name)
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
        match T::all().into_iter().find(|choice| choice.value() == sent) {
            Some(choice) => Ok(Self(choice)),
            None => Err(SlashArgError::new_command_structure_mismatch(
                "not one of the choices",
            )),
        }
    }

    fn create(mut option: CreateCommandOption) -> CreateCommandOption {
        for choice in T::all() {
            let (name, value) = (choice.name(), choice.value());
            let label = Message::new(format!("choice-{value}"));
            option = match value.parse() {
                Ok(number) => option.add_int_choice(name, number),
                Err(_) if label.exists() => {
                    option.add_string_choice_localized(name, value, translations(&label))
                }
                Err(_) => option.add_string_choice(name, value),
            };
        }
        option.kind(T::KIND)
    }
}

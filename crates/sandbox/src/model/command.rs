//! Slash commands as the bot registered them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{CommandId, Permissions};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Command {
    /// Given at registration.
    pub id: Option<CommandId>,
    pub name: String,
    pub description: String,
    #[serde(default)]
    pub description_localizations: Localizations,
    #[serde(default)]
    pub options: Vec<CommandOption>,
    pub default_member_permissions: Option<Permissions>,
    /// 0 for servers, 1 for DMs with the bot. Everywhere when absent.
    pub contexts: Option<Vec<u8>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CommandOption {
    #[serde(rename = "type")]
    pub kind: OptionKind,
    pub name: String,
    pub description: String,
    #[serde(default)]
    pub description_localizations: Localizations,
    #[serde(default)]
    pub required: bool,
    #[serde(default)]
    pub autocomplete: bool,
    #[serde(default)]
    pub choices: Vec<Choice>,
    #[serde(default)]
    pub options: Vec<CommandOption>,
    pub min_value: Option<f64>,
    pub max_value: Option<f64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub name: String,
    #[serde(default)]
    pub name_localizations: Localizations,
    pub value: Value,
}

/// A text's translations, by locale.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Localizations(Option<BTreeMap<String, String>>);

impl Localizations {
    pub fn iter(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.iter().flatten()
    }

    fn apply(&self, locale: &str, text: &mut String) {
        if let Some((_, translation)) = self.iter().find(|(own, _)| *own == locale) {
            text.clone_from(translation);
        }
    }
}

impl Command {
    /// As a client in this locale shows it.
    pub(crate) fn localized(&self, locale: &str) -> Self {
        let mut shown = self.clone();
        (self.description_localizations).apply(locale, &mut shown.description);
        shown
            .options
            .iter_mut()
            .for_each(|option| option.localize(locale));
        shown
    }
}

impl CommandOption {
    fn localize(&mut self, locale: &str) {
        self.description_localizations
            .apply(locale, &mut self.description);
        for choice in &mut self.choices {
            choice.name_localizations.apply(locale, &mut choice.name);
        }
        self.options
            .iter_mut()
            .for_each(|option| option.localize(locale));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum OptionKind {
    Subcommand = 1,
    Group = 2,
    Text = 3,
    Integer = 4,
    Boolean = 5,
    User = 6,
    Channel = 7,
    Role = 8,
    Attachment = 11,
}

impl OptionKind {
    /// Whether an option of this kind holds further options rather than a value.
    pub fn nests(self) -> bool {
        matches!(self, Self::Subcommand | Self::Group)
    }
}

impl From<OptionKind> for u8 {
    fn from(kind: OptionKind) -> Self {
        kind as Self
    }
}

impl TryFrom<u8> for OptionKind {
    type Error = String;

    fn try_from(code: u8) -> Result<Self, String> {
        use OptionKind::*;
        [
            Subcommand, Group, Text, Integer, Boolean, User, Channel, Role, Attachment,
        ]
        .into_iter()
        .find(|&kind| kind as u8 == code)
        .ok_or_else(|| format!("option type {code} is not modelled"))
    }
}

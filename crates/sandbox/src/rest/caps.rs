//! Discord's caps on the size and shape of messages and commands.

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

use crate::{
    model::{Button, Choice, Command, CommandOption, Component, Localizations, Menu, Message},
    world::ApiError,
};

type Checked = Result<(), ApiError>;

const LINK_STYLE: u8 = 5;
#[rustfmt::skip]
const LOCALES: [&str; 32] = [
    "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl", "no",
    "pl", "pt-BR", "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th",
    "zh-CN", "ja", "zh-TW", "ko",
];

pub fn ensure(holds: bool, rule: &str) -> Checked {
    if holds {
        Ok(())
    } else {
        Err(ApiError::invalid(rule))
    }
}

fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> Checked {
    if allowed.contains(&found) {
        return Ok(());
    }
    Err(ApiError::invalid(format!(
        "{what}: {found}, outside {} to {}",
        allowed.start(),
        allowed.end()
    )))
}

pub fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Checked {
    count(what, text.chars().count(), allowed)
}

fn distinct<'a>(what: &str, mut names: impl Iterator<Item = &'a str>) -> Checked {
    let mut seen = HashSet::new();
    match names.find(|name| !seen.insert(*name)) {
        Some(name) => Err(ApiError::invalid(format!(
            "the {what} `{name}` is repeated"
        ))),
        None => Ok(()),
    }
}

pub fn check_message(message: &Message) -> Checked {
    let Message {
        content,
        files,
        rows,
        embeds,
        ..
    } = message;
    if content.trim().is_empty() && files.is_empty() && rows.is_empty() && embeds.is_empty() {
        return Err(ApiError::EMPTY_MESSAGE);
    }
    length("content length", content, 0..=2000)?;
    count("files", files.len(), 0..=10)?;
    for alt in files.iter().filter_map(|file| file.alt.as_ref()) {
        length("alt text length", alt, 0..=1024)?;
    }
    count("embeds", embeds.len(), 0..=10)?;
    count(
        "embed text length",
        embeds.iter().map(embed_length).sum(),
        0..=6000,
    )?;
    count("rows", rows.len(), 0..=5)?;
    for row in rows {
        count("components in a row", row.len(), 1..=5)?;
        for component in row {
            match component {
                Component::Button(button) => check_button(button)?,
                Component::Menu(menu) => {
                    ensure(row.len() == 1, "a menu needs a row to itself")?;
                    check_menu(menu)?;
                }
            }
        }
    }
    let of_buttons = message
        .buttons()
        .filter_map(|button| button.custom_id.as_deref());
    distinct(
        "custom_id",
        of_buttons.chain(message.menus().map(|menu| menu.custom_id.as_str())),
    )
}

fn embed_length(embed: &Value) -> usize {
    let fields = embed["fields"].as_array().into_iter().flatten();
    [
        &embed["title"],
        &embed["description"],
        &embed["footer"]["text"],
        &embed["author"]["name"],
    ]
    .into_iter()
    .chain(fields.flat_map(|field| [&field["name"], &field["value"]]))
    .filter_map(Value::as_str)
    .map(|text| text.chars().count())
    .sum()
}

fn check_button(button: &Button) -> Checked {
    length(
        "button label length",
        &button.label,
        usize::from(button.emoji.is_none())..=80,
    )?;
    match (button.style, &button.custom_id, &button.url) {
        (LINK_STYLE, None, Some(url)) => length("button url length", url, 1..=512),
        (1..LINK_STYLE, Some(id), None) => length("custom_id length", id, 1..=100),
        _ => Err(ApiError::invalid(
            "a link button needs a url, and any other a custom_id",
        )),
    }
}

fn check_menu(menu: &Menu) -> Checked {
    length("custom_id length", &menu.custom_id, 1..=100)?;
    length(
        "placeholder length",
        menu.placeholder.as_deref().unwrap_or_default(),
        0..=150,
    )?;
    count("menu options", menu.options.len(), 1..=25)?;
    let most = menu.max_values.unwrap_or(1);
    count("max_values", most, 1..=menu.options.len())?;
    count("min_values", menu.min_values.unwrap_or(1), 0..=most)?;
    count(
        "default options",
        menu.options.iter().filter(|option| option.default).count(),
        0..=most,
    )?;
    for option in &menu.options {
        length("option label length", &option.label, 1..=100)?;
        length("option value length", &option.value, 1..=100)?;
        length(
            "option description length",
            option.description.as_deref().unwrap_or_default(),
            0..=100,
        )?;
    }
    distinct(
        "option value",
        menu.options.iter().map(|option| option.value.as_str()),
    )
}

/// Checks a description or a choice's name in every locale, and gives its greatest length.
fn check_text(what: &str, text: &str, translations: &Localizations) -> Result<usize, ApiError> {
    length(what, text, 1..=100)?;
    let mut longest = text.chars().count();
    for (locale, text) in translations.iter() {
        ensure(
            LOCALES.contains(&locale.as_str()),
            &format!("`{locale}` is not a locale"),
        )?;
        length(&format!("{what} in {locale}"), text, 1..=100)?;
        longest = longest.max(text.chars().count());
    }
    Ok(longest)
}

/// Also counts their characters.
pub fn check_choices(choices: &[Choice]) -> Result<usize, ApiError> {
    count("choices", choices.len(), 0..=25)?;
    let mut characters = 0;
    for choice in choices {
        let value = choice.value.as_str().unwrap_or_default();
        length("choice value length", value, 0..=100)?;
        characters += check_text(
            "choice name length",
            &choice.name,
            &choice.name_localizations,
        )?;
        characters += value.chars().count();
    }
    Ok(characters)
}

pub fn check_commands(commands: &[Command]) -> Checked {
    count("commands", commands.len(), 0..=100)?;
    distinct(
        "command",
        commands.iter().map(|command| command.name.as_str()),
    )?;
    commands.iter().try_for_each(|command| {
        let characters = check_entry(
            &command.name,
            &command.description,
            &command.description_localizations,
            &command.options,
        )?;
        count("characters in a command", characters, 0..=8000)
    })
}

/// Checks a command or an option with everything under it, and counts their characters.
fn check_entry(
    name: &str,
    description: &str,
    translations: &Localizations,
    options: &[CommandOption],
) -> Result<usize, ApiError> {
    let fits = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    ensure(
        name.chars().all(fits),
        &format!("`{name}` is not a lower-case word"),
    )?;
    length(&format!("length of the name `{name}`"), name, 1..=32)?;
    let what = format!("description length of `{name}`");
    let mut characters = name.chars().count() + check_text(&what, description, translations)?;
    count(&format!("options of `{name}`"), options.len(), 0..=25)?;
    distinct("option", options.iter().map(|option| option.name.as_str()))?;
    ensure(
        options.is_sorted_by_key(|option| !option.required),
        "required options must come first",
    )?;
    let nested = options.iter().filter(|option| option.kind.nests()).count();
    ensure(
        nested == 0 || nested == options.len(),
        "subcommands cannot stand beside plain options",
    )?;

    for option in options {
        characters += check_choices(&option.choices)?;
        ensure(
            !option.autocomplete || option.choices.is_empty(),
            "autocomplete excludes choices",
        )?;
        characters += check_entry(
            &option.name,
            &option.description,
            &option.description_localizations,
            &option.options,
        )?;
    }
    Ok(characters)
}

//! The descriptions of commands and options, which are Fluent messages named after them.

use std::borrow::Cow;

use hexroutes_words::{Language, Message};

use super::Command;

/// `/admin end` is described by `command-admin-end`, and its option by `command-admin-end-match`.
pub fn describe(command: &mut Command) {
    let id = format!("command-{}", command.qualified_name.replace(' ', "-"));
    for option in &mut command.parameters {
        let description = Message::new(format!("{id}-{}", option.name));
        option.description = Some(Language::ENGLISH.text(&description).into());
        option.description_localizations = localizations(&description).collect();
    }
    let description = Message::new(id);
    command.description = Some(Language::ENGLISH.text(&description).into());
    command.description_localizations = localizations(&description).collect();
    command.subcommands.iter_mut().for_each(describe);
}

/// A message in each language but English, with Discord's code for it.
pub fn translations(message: &Message) -> impl Iterator<Item = (&'static str, String)> {
    let others = Language::all().filter(|&language| language != Language::ENGLISH);
    others.map(|language| (language.code(), language.text(message)))
}

fn localizations(
    message: &Message,
) -> impl Iterator<Item = (Cow<'static, str>, Cow<'static, str>)> {
    translations(message).map(|(code, text)| (code.into(), text.into()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_and_option_has_a_description_that_discord_accepts() {
        let commands = crate::commands::all();
        let subcommands = commands.iter().flat_map(|command| &command.subcommands);
        for command in commands.iter().chain(subcommands) {
            let options = command.parameters.iter().map(|option| &option.description);
            for description in options.chain([&command.description]) {
                // A missing message would be one character, an ellipsis.
                let length = description.as_ref().unwrap().chars().count();
                assert!(
                    (2..=100).contains(&length),
                    "in /{}",
                    command.qualified_name
                );
            }
        }
    }
}

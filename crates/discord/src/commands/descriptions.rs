//! The descriptions of commands and options, which are Fluent messages named after them.

use hexroutes_words::Message;

use super::Command;

/// `/admin end` is described by `command-admin-end`, and its option by `command-admin-end-match`.
pub fn describe(command: &mut Command) {
    let id = format!("command-{}", command.qualified_name.replace(' ', "-"));
    for option in &mut command.parameters {
        let description = Message::new(format!("{id}-{}", option.name));
        option.description = Some(description.to_string().into());
    }
    command.description = Some(Message::new(id).to_string().into());
    command.subcommands.iter_mut().for_each(describe);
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

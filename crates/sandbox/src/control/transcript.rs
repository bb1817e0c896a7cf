//! A channel as plain text.

use crate::{ChannelId, Component, Message, Sandbox, UserId};

impl Sandbox {
    /// What this user sees in a channel, with mentions turned into names.
    pub fn transcript(&self, channel: ChannelId, reader: UserId) -> String {
        let messages = self.messages(channel, reader);
        messages
            .iter()
            .map(|message| self.describe(message))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn describe(&self, message: &Message) -> String {
        let mut lines = vec![self.heading(message)];
        lines.extend(
            self.name_mentions(&message.content)
                .lines()
                .map(str::to_owned),
        );
        lines.extend(
            message
                .embeds
                .iter()
                .map(|embed| format!("<embed {embed}>")),
        );
        lines.extend(message.files.iter().map(|file| match &file.alt {
            Some(alt) => format!("<{}: {alt}>", file.name),
            None => format!("<{}>", file.name),
        }));
        lines.extend(
            message
                .rows
                .iter()
                .map(|row| row.iter().map(control).collect::<Vec<_>>().join(" ")),
        );
        lines.join("\n    ") + "\n"
    }

    fn heading(&self, message: &Message) -> String {
        let name = |user| self.user_name(user).unwrap_or_default();
        let pinged: Vec<String> = message.pinged.iter().map(|&user| name(user)).collect();
        let used = message.origin.as_ref().and_then(|origin| {
            Some(format!(
                "{} used /{}",
                name(origin.user),
                origin.command.as_ref()?
            ))
        });
        let notes = [
            used,
            message.reply_to.map(|_| "reply".to_owned()),
            message.is_ephemeral().then(|| "private".to_owned()),
            message.loading.then(|| "thinking".to_owned()),
            (message.edits > 0).then(|| format!("edited {}x", message.edits)),
            (!pinged.is_empty()).then(|| format!("pings {}", pinged.join(", "))),
        ];
        let notes: String = notes
            .iter()
            .flatten()
            .map(|note| format!(" ({note})"))
            .collect();
        format!("{}{notes}:", name(message.author))
    }

    fn name_mentions(&self, text: &str) -> String {
        let mut pieces = text.split("<@");
        let mut named = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let mention = piece
                .split_once('>')
                .and_then(|(id, rest)| Some((self.user_name(id.parse().ok()?)?, rest)));
            named += &match mention {
                Some((name, rest)) => format!("@{name}{rest}"),
                None => format!("<@{piece}"),
            };
        }
        named
    }
}

/// Square brackets for a button, round ones if it is disabled, and braces for a menu.
fn control(component: &Component) -> String {
    match component {
        Component::Button(button) => {
            let emoji = button.emoji.as_ref().map_or("", |emoji| &emoji.name);
            let face = format!("{emoji} {}", button.label);
            if button.disabled {
                format!("({})", face.trim())
            } else {
                format!("[{}]", face.trim())
            }
        }
        Component::Menu(menu) => {
            let labels: Vec<&str> = menu
                .options
                .iter()
                .map(|option| option.label.as_str())
                .collect();
            format!(
                "{{{}: {}}}",
                menu.placeholder.as_deref().unwrap_or("menu"),
                labels.join(" | ")
            )
        }
    }
}

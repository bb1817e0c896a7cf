//! Checking a user's command against what the bot registered, as Discord's client does.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Refused;
use crate::{
    model::{
        AttachmentId, Channel, ChannelId, Command, CommandOption, File, OptionKind, Permissions,
        Role, UserId,
    },
    world::{ApiError, World, role_json},
};

const TAKES_A_ROLE: &str = "takes a role of this server";

/// The value of an option. Text also serves for a choice's or a role's name, a number or a boolean.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arg {
    Text(String),
    Integer(i64),
    Boolean(bool),
    User(UserId),
    Channel(ChannelId),
    File { name: String, bytes: Vec<u8> },
}

macro_rules! args_from {
    ($($variant:ident($source:ty)),*) => {$(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

args_from!(
    Text(&str),
    Text(String),
    Integer(i32),
    Integer(i64),
    Boolean(bool),
    User(UserId),
    Channel(ChannelId)
);

pub struct Invocation<'a> {
    pub name: &'a str,
    pub args: &'a [(&'a str, Arg)],
    /// For autocomplete: the option being typed, and its text so far.
    pub focus: Option<(&'a str, &'a str)>,
}

fn bad_option(name: &str, problem: impl Into<String>) -> Refused {
    Refused::BadOption {
        name: name.to_owned(),
        problem: problem.into(),
    }
}

impl World {
    /// Whether the command's contexts and default permissions let this user run it here.
    pub fn offers(&self, command: &Command, channel: &Channel, user: UserId) -> bool {
        let guild = channel.guild.and_then(|guild| self.guilds.get(&guild));
        let context = u8::from(guild.is_none());
        let needed = match command.default_member_permissions {
            _ if guild.is_none_or(|guild| guild.commands_open) => Permissions::NONE,
            Some(Permissions::NONE) => Permissions::ADMINISTRATOR,
            needed => needed.unwrap_or_default(),
        };
        command
            .contexts
            .as_ref()
            .is_none_or(|contexts| contexts.contains(&context))
            && self
                .require(
                    channel,
                    user,
                    needed | Permissions::USE_APPLICATION_COMMANDS,
                )
                .is_ok()
    }
}

impl Invocation<'_> {
    /// The `data` of the interaction.
    pub fn data(
        &self,
        world: &mut World,
        user: UserId,
        channel: ChannelId,
    ) -> Result<Value, Refused> {
        let unknown = || Refused::NoSuchCommand(self.name.to_owned());
        let mut words = self.name.split_whitespace();
        let first = words.next().ok_or_else(unknown)?;
        let command = world
            .commands
            .iter()
            .find(|command| command.name == first)
            .ok_or_else(unknown)?
            .clone();
        let here = world.visible_channel(channel, user)?;
        world.check_active(here, user)?;
        if !world.offers(&command, here, user) {
            return Err(Refused::NotPermitted(self.name.to_owned()));
        }

        let (mut path, mut declared) = (Vec::new(), &command.options);
        for word in words {
            let nested = declared
                .iter()
                .find(|option| option.kind.nests() && option.name == word);
            let nested = nested.ok_or_else(unknown)?;
            path.push(nested);
            declared = &nested.options;
        }
        if declared.iter().any(|option| option.kind.nests()) {
            return Err(unknown());
        }

        let mut resolver = Resolver {
            world,
            user,
            channel,
            resolved: json!({}),
        };
        let options =
            path.iter()
                .rfold(self.options(declared, &mut resolver)?, |options, nested| {
                    vec![json!({ "type": nested.kind, "name": nested.name, "options": options })]
                });
        Ok(
            json!({ "id": command.id, "name": command.name, "type": 1, "options": options, "resolved": resolver.resolved }),
        )
    }

    fn options(
        &self,
        declared: &[CommandOption],
        resolver: &mut Resolver,
    ) -> Result<Vec<Value>, Refused> {
        let find = |name: &str| {
            declared
                .iter()
                .find(|option| option.name == name)
                .ok_or_else(|| bad_option(name, "does not exist"))
        };
        let mut options = Vec::new();
        for (index, (name, arg)) in self.args.iter().enumerate() {
            if self.args[..index]
                .iter()
                .any(|(earlier, _)| earlier == name)
            {
                return Err(bad_option(name, "is given twice"));
            }
            let option = find(name)?;
            options.push(
                json!({ "type": option.kind, "name": name, "value": resolver.value(option, arg)? }),
            );
        }
        if let Some((name, typed)) = self.focus {
            let option = find(name)?;
            if !option.autocomplete {
                return Err(bad_option(name, "has no autocomplete"));
            }
            options.push(
                json!({ "type": option.kind, "name": name, "value": typed, "focused": true }),
            );
            return Ok(options);
        }
        let is_given =
            |option: &CommandOption| self.args.iter().any(|(name, _)| *name == option.name);
        match declared
            .iter()
            .find(|option| option.required && !is_given(option))
        {
            Some(missing) => Err(bad_option(&missing.name, "is required")),
            None => Ok(options),
        }
    }
}

/// Turns arguments into values, and gathers the objects that they name.
struct Resolver<'a> {
    world: &'a mut World,
    user: UserId,
    channel: ChannelId,
    resolved: Value,
}

impl Resolver<'_> {
    fn value(&mut self, option: &CommandOption, arg: &Arg) -> Result<Value, Refused> {
        let world = &mut *self.world;
        match (option.kind, arg) {
            (OptionKind::User, &Arg::User(user)) if world.users.contains_key(&user) => {
                self.resolved["users"][user.to_string()] = world.user_json(user);
                let channel = world
                    .channels
                    .get(&self.channel)
                    .ok_or(ApiError::UNKNOWN_CHANNEL)?;
                if let Some(Value::Object(mut member)) = world.member_json_in(channel, user) {
                    member.retain(|field, _| !["user", "deaf", "mute"].contains(&field.as_str()));
                    self.resolved["members"][user.to_string()] = member.into();
                }
                Ok(json!(user))
            }
            (OptionKind::Channel, &Arg::Channel(id)) => {
                self.resolved["channels"][id.to_string()] =
                    world.channel_json_for(world.visible_channel(id, self.user)?, self.user);
                Ok(json!(id))
            }
            (OptionKind::Role, Arg::Text(name)) => {
                let guild = world
                    .channels
                    .get(&self.channel)
                    .and_then(|channel| channel.guild);
                let roles = guild
                    .and_then(|guild| world.guilds.get(&guild))
                    .map(|guild| &guild.roles);
                let is_named =
                    |role: &Role| role.name.trim_start_matches('@') == name.trim_start_matches('@');
                let found = roles.into_iter().flatten().find(|(_, role)| is_named(role));
                let (&id, role) = found.ok_or_else(|| bad_option(&option.name, TAKES_A_ROLE))?;
                self.resolved["roles"][id.to_string()] = role_json(id, role);
                Ok(json!(id))
            }
            (OptionKind::Attachment, Arg::File { name, bytes }) => {
                let id = AttachmentId(world.clock.snowflake());
                let file = File::new(id, name.clone(), bytes.clone().into());
                self.resolved["attachments"][id.to_string()] = world.file_json(self.channel, &file);
                world.uploads.insert(id, file);
                Ok(json!(id))
            }
            _ => plain_value(option, arg).map_err(|problem| bad_option(&option.name, problem)),
        }
    }
}

fn plain_value(option: &CommandOption, arg: &Arg) -> Result<Value, String> {
    let text = match arg {
        Arg::Text(text) => text.clone(),
        Arg::Integer(number) => number.to_string(),
        Arg::Boolean(truth) => truth.to_string(),
        _ => return Err("takes another kind of value".to_owned()),
    };
    if !option.choices.is_empty() {
        let choices = || option.choices.iter();
        let by_name = choices().find(|choice| {
            let translations = choice.name_localizations.iter().map(|(_, name)| name);
            (translations.chain([&choice.name])).any(|name| name.eq_ignore_ascii_case(&text))
        });
        let number = text.parse::<i64>().ok();
        let by_value = || {
            choices()
                .find(|choice| choice.value == text || number.is_some_and(|n| choice.value == n))
        };
        return by_name
            .or_else(by_value)
            .map(|choice| choice.value.clone())
            .ok_or_else(|| {
                let names: Vec<&str> = choices().map(|choice| choice.name.as_str()).collect();
                format!("must be one of {}", names.join(", "))
            });
    }
    match option.kind {
        OptionKind::Text => {
            let (least, most) = (
                option.min_length.unwrap_or(1),
                option.max_length.unwrap_or(6000),
            );
            let fits = (least..=most).contains(&text.chars().count());
            fits.then(|| json!(text))
                .ok_or_else(|| format!("takes {least} to {most} characters"))
        }
        OptionKind::Integer => {
            let number: i64 = text.parse().or(Err("takes a whole number"))?;
            match (option.min_value, option.max_value) {
                (Some(least), _) if (number as f64) < least => {
                    Err(format!("must be at least {least}"))
                }
                (_, Some(most)) if number as f64 > most => Err(format!("must be at most {most}")),
                _ => Ok(json!(number)),
            }
        }
        OptionKind::Boolean => Ok(json!(
            text.to_lowercase()
                .parse::<bool>()
                .or(Err("takes True or False"))?
        )),
        OptionKind::User => Err("takes a member of this server".to_owned()),
        OptionKind::Role => Err(TAKES_A_ROLE.to_owned()),
        OptionKind::Channel => Err("takes a channel".to_owned()),
        OptionKind::Attachment | OptionKind::Subcommand | OptionKind::Group => {
            Err("takes a file".to_owned())
        }
    }
}

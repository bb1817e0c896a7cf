//! A message with its arguments, which has no language until it is turned into text.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use hexroutes_game::Cell;

use crate::Language;
use crate::catalog::{self, ENGLISH};

/// Stands in for a message that cannot be formatted. Discord refuses empty text.
const PLACEHOLDER: &str = "…";

/// Makes a [`Message`] from its id and arguments. As in a struct literal, `count` is short for
/// `count = count`. A test checks each use against the Fluent files.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::from_static($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
}

/// The id of a Fluent message, and its arguments. It displays in the current [`Language`].
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Value)>,
}

/// An argument of a message. A `bool` becomes `yes` or `no`, for use as a selector.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// The same in every language, such as a cell, a mention or a link.
    Text(String),
    /// Only a number selects a plural form.
    Number(f64),
    Message(Message),
    /// Items separated by commas. See [`crate::list`] for "and" and "or".
    List(Vec<Value>),
}

impl Message {
    /// Prefer [`message!`], whose ids are checked. This is for ids that are computed.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self {
            id: id.into(),
            args: Vec::new(),
        }
    }

    /// Lets [`message!`] make a constant.
    #[doc(hidden)]
    pub const fn from_static(id: &'static str) -> Self {
        Self {
            id: Cow::Borrowed(id),
            args: Vec::new(),
        }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// This sentence and another, on one line.
    #[must_use]
    pub fn followed_by(self, next: Self) -> Self {
        message!("two-sentences", first = self, second = next)
    }

    /// Whether the English files have a message with this id.
    pub fn exists(&self) -> bool {
        catalog::format(ENGLISH, &self.id, &FluentArgs::new()).is_some()
    }

    /// The text for a locale such as `pt-BR`, or in English if that locale lacks the message.
    /// Formatting errors are logged and never shown.
    pub fn text(&self, locale: &str) -> String {
        let id = &*self.id;
        match catalog::format(locale, id, &self.fluent_args(locale)) {
            Some((text, errors)) if errors.is_empty() => return text,
            Some((_, errors)) => tracing::error!(id, locale, ?errors, "cannot format a message"),
            None if locale == ENGLISH => tracing::error!(id, "no such message"),
            None => {}
        }
        if locale == ENGLISH {
            PLACEHOLDER.to_owned()
        } else {
            self.text(ENGLISH)
        }
    }

    /// Whether an English text contains this message, so that a test can name a message instead
    /// of quoting it. An argument that was left out matches anything within a line, and a
    /// selector that was left out picks the default variant.
    ///
    /// # Panics
    /// If there is no such message, or if it would match every text.
    pub fn occurs_in(&self, text: &str) -> bool {
        let (template, _) = catalog::format(ENGLISH, &self.id, &self.fluent_args(ENGLISH))
            .unwrap_or_else(|| panic!("there is no message {}", self.id));
        // Fluent writes a missing argument as `{$name}`.
        let mut parts = template.split("{$");
        let first = parts.next().unwrap_or_default();
        let rest: Vec<&str> = parts
            .map(|part| part.split_once('}').map_or(part, |(_, literal)| literal))
            .collect();
        let has_text = !(first.trim().is_empty() && rest.concat().trim().is_empty());
        assert!(has_text, "{} has only arguments", self.id);
        text.match_indices(first)
            .any(|(start, _)| continues_with(&text[start + first.len()..], &rest))
    }

    fn fluent_args(&self, locale: &str) -> FluentArgs<'_> {
        let mut args = FluentArgs::with_capacity(self.args.len());
        for (name, value) in &self.args {
            let value = match value {
                Value::Number(number) => FluentValue::from(number),
                Value::Text(text) => FluentValue::from(text.as_str()),
                other => FluentValue::from(other.text(locale)),
            };
            args.set(*name, value);
        }
        args
    }
}

/// Whether each of the literals follows in turn, after a gap that holds no line break.
fn continues_with(text: &str, literals: &[&str]) -> bool {
    let Some((literal, rest)) = literals.split_first() else {
        return true;
    };
    text.match_indices(literal)
        .take_while(|&(start, _)| !text[..start].contains('\n'))
        .any(|(start, _)| continues_with(&text[start + literal.len()..], rest))
}

impl Value {
    pub fn text(&self, locale: &str) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Message(message) => message.text(locale),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(|item| item.text(locale)).collect();
                items.join(&message!("list-separator").text(locale))
            }
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::current().code()))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::current().code()))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        Language::current().text(&message)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<bool> for Value {
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

macro_rules! text_from {
    ($($type:ty),+) => {$(
        impl From<$type> for Value {
            fn from(text: $type) -> Self {
                Self::Text(text.to_string())
            }
        }
    )+};
}
text_from!(&str, String, &String, char, Cell);

macro_rules! number_from {
    ($($type:ty),+) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )+};
}
number_from!(u8, u16, u32, u64, usize, i8, i16, i32, i64, f32);

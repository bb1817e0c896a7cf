//! What one click on the page can do, as the present persona in the open channel.

use crate::{Actor, Arg};

pub struct Shortcut {
    pub(super) label: String,
    pub(super) effect: Effect,
}

pub(super) enum Effect {
    Command(CommandShortcut),
    Call(Box<dyn Fn(Actor) + Send + Sync>),
}

pub struct CommandShortcut {
    pub(super) name: String,
    pub(super) args: Vec<(String, Arg)>,
    pub(super) press: Option<String>,
}

impl Shortcut {
    pub fn command(label: &str, command: CommandShortcut) -> Self {
        Self {
            label: label.to_owned(),
            effect: Effect::Command(command),
        }
    }

    /// For what takes more than the visitor alone. `start` must not block.
    pub fn call(label: &str, start: impl Fn(Actor) + Send + Sync + 'static) -> Self {
        Self {
            label: label.to_owned(),
            effect: Effect::Call(Box::new(start)),
        }
    }
}

impl CommandShortcut {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            args: Vec::new(),
            press: None,
        }
    }

    pub fn arg(mut self, name: &str, value: impl Into<Arg>) -> Self {
        self.args.push((name.to_owned(), value.into()));
        self
    }

    /// Goes on to press the button with this label, if the answer has one.
    pub fn then_press(self, label: &str) -> Self {
        Self {
            press: Some(label.to_owned()),
            ..self
        }
    }
}
